tape 1
cartridge fill
seed 1
variant 1
level 1
repeat 10 2
seed 101
variant 1
level 1
repeat 10 2
tap start
wait 12
tap action
wait 27
tap left
wait 12
tap action
wait 27
tap action
wait 27
tap right
wait 12
tap right
wait 12
check 2 3f96a124
tap right
wait 12
tap action
wait 27
tap right
wait 12
tap action
wait 27
tap action
wait 27
tap left
wait 12
tap left
wait 12
check 4 b04b72a4
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap left
wait 12
check 6 5e550174
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
check 7 8ce93864
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
check 9 c985804a
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap action
wait 27
check 11 0093a364
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
check 12 9f36e187
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap left
wait 12
check 13 f9c973e4
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap action
wait 27
check 14 08d68645
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
check 15 e780e332
tap left
wait 12
tap action
wait 27
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
check 16 38431b54
tap action
wait 27
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
check 19 bf628a97
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 19 997a429a
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
check 21 74694ed2
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 21 252dbd34
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
check 22 e5cb5682
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap action
wait 27
tap left
wait 12
check 23 8e190434
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap left
wait 12
check 25 c62d73f2
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 26 9969d7f4
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
check 28 caa5856c
tap right
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 29 22f95cec
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 30 a73a293c
tap action
wait 27
tap right
wait 12
tap action
wait 27
tap action
wait 27
tap action
wait 27
check 31 5bd5e7a4
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 32 ad960264
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap right
wait 12
check 34 f7062084
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 35 d7c97f74
tap action
wait 27
tap action
wait 27
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap action
wait 27
check 37 4cdc3e54
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap action
wait 27
tap action
wait 27
tap right
wait 12
check 38 d05b0f22
tap action
wait 27
tap action
wait 27
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 40 c1ba0ac7
tap action
wait 27
tap right
wait 12
tap action
wait 27
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
check 42 d4860125
tap action
wait 27
tap action
wait 27
tap action
wait 27
tap action
wait 27
tap right
wait 12
check 42 2955a9aa
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 43 15f19cd7
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap left
wait 12
check 45 0080db9c
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap right
wait 12
tap action
wait 27
check 47 e911c952
tap right
wait 12
tap action
wait 27
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
check 48 32f69767
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap action
wait 27
tap action
wait 27
tap left
wait 12
tap left
wait 12
check 49 5082550a
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap right
wait 12
check 50 8b94679c
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap action
wait 27
tap left
wait 12
tap left
wait 12
check 51 efff7a2c
tap action
wait 27
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 52 55b1b2ec
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap action
wait 27
check 53 b13a7a62
tap action
wait 27
tap left
wait 12
tap action
wait 27
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap action
wait 27
check 56 764a248a
tap left
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
check 56 956b0755
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 57 5659cf24
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
check 58 b7a5adb4
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
check 59 40f74ad4
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap action
wait 27
tap right
wait 12
check 60 88eb3274
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap action
wait 27
check 62 e197cfe7
tap left
wait 12
tap action
wait 27
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 62 c5c14d1c
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 63 07c82b5a
tap action
wait 27
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
check 64 b021affc
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
check 65 754f6cc7
tap action
wait 27
tap right
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
check 67 7169c10c
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 67 a7f9089c
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
check 69 5d4ac1c4
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 69 b7c78332
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap left
wait 12
tap action
wait 27
tap action
wait 27
check 70 ed4ae127
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 71 97f86652
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 72 ff1f2604
tap action
wait 27
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 73 4fade082
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap right
wait 12
tap action
wait 27
tap right
wait 12
check 75 932cd8d4
tap right
wait 12
tap action
wait 27
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 75 55d3da84
tap action
wait 27
tap action
wait 27
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 75 c45152c5
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
check 77 10c65a34
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 77 aa3ba675
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 78 0f68eb52
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap action
wait 27
check 80 f8ac7b9c
tap left
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap left
wait 12
tap action
wait 27
check 81 7c281a5c
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
check 81 ba36404c
tap action
wait 27
tap left
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
check 83 de9b317c
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 84 8d741ccc
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap action
wait 27
check 85 778542a5
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
check 86 276b9c5a
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
check 86 eb3e6f04
tap action
wait 27
tap left
wait 12
tap action
wait 27
tap left
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
check 88 26256612
tap action
wait 27
tap action
wait 27
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 88 bda8ffd5
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 90 59a3a8f4
tap right
wait 12
tap action
wait 27
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
check 91 228b5dbc
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
check 92 fae196dc
tap right
wait 12
tap action
wait 27
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
check 93 7af30975
tap action
wait 27
tap left
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
check 95 4a398282
tap right
wait 12
tap action
wait 27
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
check 96 fd27c26a
tap left
wait 12
tap action
wait 27
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 96 08d9318a
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap action
wait 27
check 98 435d086c
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap right
wait 12
tap action
wait 27
check 99 f8c7e0b5
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap left
wait 12
check 99 d06cd94c
tap left
wait 12
tap action
wait 27
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 100 0907c23a
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
check 101 71d3557a
tap action
wait 27
tap action
wait 27
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 102 5a5d93e7
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap left
wait 12
check 103 874867ba
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 104 381f8b65
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap action
wait 27
tap right
wait 12
check 104 0d4205da
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 105 669b53bc
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap left
wait 12
tap action
wait 27
tap action
wait 6
check 106 0a271a93
seed 110
check 106 0a271a93
variant 1
level 10
repeat 10 2
tap start
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 0 d0455d94
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 1 b3bdd972
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap left
wait 12
tap action
wait 27
tap action
wait 27
check 2 9c89370c
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap left
wait 12
check 4 3b92c35a
tap action
wait 27
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
check 6 8d11b12a
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 6 6cdae91c
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 7 1600ac8c
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap action
wait 27
check 8 3dff5494
tap action
wait 27
tap left
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 8 f8efb1a5
tap action
wait 27
tap right
wait 12
tap action
wait 27
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 9 ca3358d4
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 10 cfbfebd4
tap action
wait 27
tap right
wait 12
tap action
wait 27
tap action
wait 27
tap action
wait 27
check 11 e775968c
tap action
wait 27
tap right
wait 12
tap action
wait 27
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
check 12 744cd60c
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 13 cd0340fc
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap action
wait 27
tap action
wait 27
check 14 2f7bbc3c
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap left
wait 12
check 15 b4ebe11c
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
check 16 dc259e7a
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap action
wait 27
check 17 74de8094
tap left
wait 12
tap action
wait 27
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 18 43c4c39b
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap right
wait 12
tap action
wait 27
tap action
wait 27
tap left
wait 12
check 19 2476e575
tap left
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap right
wait 12
check 19 69546124
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
check 20 745c3434
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
check 21 9f62cf64
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap left
wait 12
check 22 5018b412
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap left
wait 12
tap action
wait 27
tap right
wait 12
check 23 fb5962f2
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 23 075d8ef3
tap action
wait 27
tap right
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 24 718b5844
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 25 11212c82
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap action
wait 27
tap action
wait 27
check 26 ec919bfc
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
check 27 eaced39c
tap left
wait 12
tap action
wait 27
tap left
wait 12
tap action
wait 27
tap left
wait 12
tap action
wait 27
tap left
wait 12
check 28 58ee855a
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
check 29 e312ea72
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 29 c95b3b9b
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap action
wait 27
check 31 bad2ccbd
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 31 84a4b964
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 31 a43401d2
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
check 32 b4b52932
tap action
wait 27
tap right
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 32 2aa05e82
tap action
wait 27
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 33 3881bd92
tap action
wait 27
tap right
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap action
wait 27
check 34 fc5032aa
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap action
wait 27
check 36 659726c4
tap left
wait 12
tap action
wait 27
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 36 e87fd7f2
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap action
wait 27
tap left
wait 12
check 37 1613ba22
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
check 38 faa9b444
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap right
wait 12
tap action
wait 27
tap action
wait 27
check 39 a5d00f82
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap action
wait 27
tap right
wait 12
tap right
wait 12
check 39 f183c2f5
tap right
wait 12
tap right
wait 12
tap left
wait 12
tap action
wait 27
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 39 5f3fd212
tap left
wait 12
tap action
wait 27
tap action
wait 27
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
check 40 32623f42
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 41 321aebc2
tap action
wait 27
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
check 42 44375583
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 43 b9f72a0c
tap action
wait 27
tap action
wait 27
tap action
wait 27
tap action
wait 27
tap left
wait 12
check 44 847cb772
tap left
wait 12
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 44 1d3f3864
tap right
wait 12
tap action
wait 27
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 27
check 46 ecbdd4fc
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 46 ec52ec4a
tap left
wait 12
tap left
wait 12
tap action
wait 27
tap action
wait 27
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 27
check 47 69595063
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 8
check 47 2b184125
wait 40
rewind 700
tap alt
wait 20
point 6 6
tap action
wait 110
check 43 69b0435c
point 3 0
tap action
wait 20
tap action
wait 45
repeat 6 3
seed 7
check 43 0cb61cdc
variant 1
level 6
tap start
tap alt
wait 7
hold action 11
wait 110
check 0 5ba8885c
hold action 3
wait 7
tap action
wait 7
hold up 10
wait 110
check 0 5c3e13ba
hold aux 25
wait 110
check 0 71674d1a
hold right 25
wait 45
hold action 25
wait 7
hold alt 10
wait 1
hold alt 14
check 0 f1258f67
wait 45
tap alt
wait 20
tap action
wait 45
hold up 60
check 0 0336e077
wait 45
hold left 3
wait 20
press right
hold aux 38
release right
wait 45
check 0 d3158287
tap left
wait 1
hold alt 14
wait 20
hold aux 25
wait 45
tap action
wait 45
check 0 375bb5c2
tap up
wait 20
hold action 11
wait 45
tap right
wait 45
check 0 2c6588a5
hold left 3
wait 7
tap right
wait 20
tap up
wait 110
check 0 93d4af97
tap aux
wait 45
press action
hold down 26
release action
wait 1
hold down 11
wait 7
tap alt
wait 45
check 0 6d6d7b45
tap action
wait 110
point 6 1
tap action
wait 110
check 0 00085d6c
point 1 5
tap action
wait 110
press action
hold left 30
check 0 82c7b663
release action
wait 45
hold down 60
wait 110
check 0 3609af73
tap right
wait 7
hold right 3
wait 110
check 0 50d38804
tap down
wait 110
point 1 2
tap action
wait 110
check 1 91a4f0c2
tap action
wait 110
hold down 14
check 1 5e509794
wait 7
point 1 2
tap action
wait 110
hold action 14
check 1 3f6b3f84
wait 7
tap right
wait 7
hold up 25
wait 45
tap alt
wait 7
hold aux 11
wait 1
press right
hold aux 39
check 1 2aa5f1d9
release right
wait 7
press up
hold alt 30
release up
wait 20
hold action 25
wait 45
check 2 60e08d39
tap action
wait 1
hold action 60
wait 7
hold up 60
check 2 1af32273
wait 7
hold down 60
wait 1
hold aux 11
wait 45
check 2 e4762803
hold action 25
wait 20
tap aux
wait 7
tap action
wait 45
tap action
wait 45
check 2 3ed990d3
hold left 10
wait 110
check 2 562b89aa
tap down
wait 7
press down
hold right 35
release down
wait 20
tap right
wait 1
hold right 10
wait 20
hold right 9
wait 7
point 8 6
tap action
wait 45
check 2 32602d77
hold down 3
wait 20
press right
hold alt 27
release right
wait 45
hold action 60
check 2 838b0d85
wait 1
tap down
wait 7
hold action 10
wait 110
check 2 57468577
hold down 60
wait 20
point 7 5
tap action
wait 110
check 2 31eb6ed5
hold up 10
wait 20
tap aux
wait 45
hold up 11
wait 1
tap left
wait 20
tap up
wait 110
check 2 6f2e5c94
tap aux
wait 110
point 7 7
tap action
wait 7
point 0 3
tap action
wait 7
check 2 bffa87f4
hold up 9
wait 110
tap left
wait 1
check 2 814decda
hold aux 14
wait 45
hold action 14
wait 1
tap alt
wait 1
hold left 3
wait 1
hold aux 3
wait 7
hold down 10
wait 110
check 2 e35f7fac
press down
hold aux 27
release down
wait 1
point 0 5
tap action
wait 7
tap aux
wait 7
press action
hold right 20
release action
wait 20
tap down
wait 45
check 2 3368d5d3
tap right
wait 1
point 6 4
tap action
wait 20
hold left 9
wait 20
hold alt 11
wait 20
tap right
wait 20
tap up
wait 110
check 2 2a92c6bc
hold aux 9
wait 1
tap action
wait 20
hold alt 10
wait 110
check 2 fa3b592a
tap action
wait 110
hold aux 10
check 2 4c55b92c
wait 45
point 8 5
tap action
wait 110
check 2 8220a8da
tap aux
wait 110
press right
hold action 39
check 2 2f1b4a03
release right
wait 20
tap down
wait 7
tap action
wait 20
hold left 25
wait 45
tap aux
wait 7
check 2 093c4aba
press action
hold alt 36
release action
wait 45
tap down
wait 110
check 2 4c26896c
hold right 11
wait 20
hold up 60
wait 20
point 6 10
tap action
wait 45
check 2 1c6477a4
point 0 1
tap action
wait 1
tap aux
wait 110
hold aux 9
check 2 396064c2
wait 7
tap action
wait 1
hold aux 14
wait 20
tap right
wait 7
tap right
wait 45
tap aux
wait 1
tap left
wait 1
hold up 60
check 2 abdc77b5
wait 45
check 2 ec141255
wait 150
rewind 90
check 2 a960d7da
wait 20
press left
hold right 19
release left
wait 45
hold action 10
check 2 ec141255
wait 130
tap start
point 4 1
tap action
wait 1
check 0 c2f921b1
hold action 11
wait 45
tap right
wait 110
check 0 10e43832
tap action
wait 20
repeat 10 2
seed 3
check 0 7c0ebfa4
variant 1
level 2
tap start
wait 50
press left
press action
wait 11
tap pause
wait 120
check 0 8a92f4ec
wait 10
release left
press right
tap pause
wait 120
check 0 8a92f4ec
wait 10
release action
release right
hold left 9
wait 7
hold aux 9
wait 20
tap action
wait 7
rewind 5
wait 120
check 0 e24c9292
wait 5
check 0 e24c9292
restart
wait 60
press down
wait 12
rewind 30
wait 125
release down
tap pause
rewind 40
wait 130
tap start
wait 120
check 0 30d3ddfc
wait 5
rewind 100000
wait 120
check 0 5524727a
wait 5
tap action
wait 45
hold aux 3
wait 110
check 0 faf8913a
tap aux
wait 110
check 0 faf8913a
restart
hold action 11
wait 20
press aux
hold left 28
release aux
wait 110
check 0 8008f7b7
tap left
wait 110
tap down
wait 1
tap up
wait 110
check 0 a321cad5
point 8 3
tap action
wait 121
check 0 5b353db7
wait 5
check 0 5b353db7
