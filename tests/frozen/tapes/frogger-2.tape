tape 1
cartridge frogger
seed 1
variant 1
level 1
repeat 10 2
seed 201
variant 2
level 1
repeat 10 2
tap start
wait 120
check 0 268a3547
wait 73
tap up
wait 21
tap left
wait 40
check 1 0997216b
tap up
wait 40
tap up
wait 20
tap up
wait 19
tap up
wait 21
tap up
wait 18
tap up
wait 20
check 7 eaf90efc
tap up
wait 20
tap up
wait 20
tap up
wait 20
tap up
wait 40
tap up
wait 22
check 12 f24c73a2
tap right
wait 18
tap up
wait 62
tap right
wait 20
tap up
wait 19
tap up
wait 20
check 15 7fdc451e
tap right
wait 19
tap up
wait 22
tap up
wait 19
tap up
wait 20
tap up
wait 120
check 59 0d963c84
wait 21
tap up
wait 19
tap left
wait 20
tap up
wait 19
tap up
wait 21
tap up
wait 20
check 67 6b78e8b7
tap up
wait 21
tap up
wait 19
tap up
wait 20
tap up
wait 20
tap up
wait 20
tap up
wait 41
check 79 3129dcb4
tap left
wait 60
tap up
wait 20
tap up
wait 19
tap up
wait 21
check 85 cb91a499
tap up
wait 20
tap up
wait 19
tap up
wait 39
tap up
wait 100
check 93 0654cca5
tap up
wait 22
tap up
wait 118
check 177 4a119bb0
tap up
wait 22
tap up
wait 18
tap left
wait 22
tap up
wait 20
tap up
wait 19
tap up
wait 20
check 192 73f5487b
tap left
wait 20
tap up
wait 20
tap up
wait 20
tap up
wait 19
tap up
wait 20
tap up
wait 21
check 207 ecd69674
tap up
wait 20
tap up
wait 81
tap left
wait 19
check 213 f810a4d5
tap up
wait 19
tap up
wait 20
tap up
wait 20
tap right
wait 20
tap up
wait 22
tap up
wait 20
check 228 42a1365d
tap up
wait 19
tap up
wait 120
check 354 af6b3747
wait 19
tap up
wait 20
tap up
wait 21
tap up
wait 20
tap up
wait 21
tap up
wait 39
check 374 f4854380
tap up
wait 41
tap left
wait 18
tap up
wait 21
tap up
wait 20
tap up
wait 19
tap up
wait 61
check 394 192746ef
tap left
wait 19
tap up
wait 22
tap up
wait 18
tap up
wait 40
tap up
wait 21
check 410 bcf6bf86
tap up
wait 19
tap right
wait 21
tap up
wait 20
tap up
wait 21
tap up
wait 19
tap up
wait 120
check 590 2064d48c
wait 20
tap up
wait 19
tap up
wait 21
tap up
wait 61
check 605 f8198a5b
tap right
wait 20
tap up
wait 19
tap up
wait 20
tap up
wait 20
tap left
wait 21
tap up
wait 20
check 625 5f42f2bf
tap up
wait 19
tap up
wait 21
tap up
wait 38
tap left
wait 120
check 640 85d85f4c
wait 21
tap up
wait 19
tap up
wait 41
tap left
wait 21
tap up
wait 19
check 655 17fa8f5d
tap up
wait 19
tap up
wait 22
tap up
wait 19
tap left
wait 19
tap up
wait 22
tap up
wait 20
check 680 f55d4531
tap up
wait 99
tap up
wait 19
tap left
wait 20
check 891 65604334
tap left
wait 20
tap left
wait 21
tap up
wait 19
tap left
wait 22
tap up
wait 19
tap up
wait 21
check 909 ad4f39db
tap up
wait 20
tap up
wait 19
tap up
wait 19
tap up
wait 20
tap up
wait 22
tap up
wait 79
check 945 cd5d86ec
tap up
wait 80
tap up
wait 19
tap right
wait 20
tap up
wait 20
check 963 910340f9
tap up
wait 22
tap up
wait 39
tap up
wait 21
tap up
wait 20
tap up
wait 19
check 993 59840fd5
tap up
wait 119
tap up
wait 22
check 1246 b1ea78f0
tap up
wait 19
tap up
wait 20
tap up
wait 21
tap right
wait 19
tap up
wait 20
tap up
wait 21
check 1281 81be8903
tap up
wait 18
tap up
wait 20
tap up
wait 21
tap up
wait 19
tap up
wait 22
tap up
wait 120
check 1323 ae794c2d
tap up
wait 18
tap up
wait 20
tap up
wait 82
check 1344 c84e5c3d
tap up
wait 18
tap up
wait 62
tap up
wait 18
tap up
wait 102
check 1652 5ca4d76c
tap up
wait 19
tap up
wait 21
tap up
wait 19
tap up
wait 19
tap up
wait 61
check 1692 323cbd93
tap up
wait 39
tap up
wait 20
tap right
wait 21
tap up
wait 19
tap up
wait 22
check 1724 b5e44ddc
tap up
wait 18
tap up
wait 20
tap up
wait 42
tap left
wait 18
tap up
wait 21
tap up
wait 21
check 1764 e58f20ad
tap up
wait 40
tap up
wait 18
tap up
wait 20
tap up
wait 21
tap up
wait 100
check 2124 8f9754ec
tap up
wait 19
tap up
wait 20
tap up
wait 20
tap up
wait 20
tap left
wait 20
tap left
wait 22
check 2160 3be206a7
tap left
wait 18
tap up
wait 21
tap up
wait 20
tap left
wait 20
tap up
wait 40
tap up
wait 20
check 2196 70d47c93
tap up
wait 20
tap up
wait 21
tap up
wait 60
tap up
wait 19
check 2232 33d91349
tap up
wait 21
tap right
wait 19
tap up
wait 21
tap up
wait 18
tap up
wait 20
tap up
wait 22
check 2277 e0ee32d1
tap up
wait 18
tap up
wait 82
tap up
wait 18
tap up
wait 60
check 2675 361bf69f
tap up
wait 21
tap up
wait 39
tap up
wait 22
tap right
wait 18
tap up
wait 20
check 2715 34a175cb
tap up
wait 20
tap up
wait 21
tap up
wait 21
tap up
wait 18
tap up
wait 20
tap up
wait 42
check 2775 ca927591
tap up
wait 20
tap up
wait 120
check 2785 5b7ed2dd
wait 18
tap up
wait 62
tap left
wait 20
tap left
wait 18
tap left
wait 20
check 2785 94fb2306
tap left
wait 21
tap up
wait 19
tap up
wait 40
tap right
wait 20
tap right
wait 20
check 2785 da0dac61
tap right
wait 21
tap up
wait 19
tap up
wait 20
tap up
wait 22
tap left
wait 18
tap up
wait 20
check 2785 28dba4a1
tap up
wait 21
tap up
wait 19
tap up
wait 22
tap up
wait 40
tap up
wait 20
check 2785 762ca24b
tap up
wait 6
seed 210
check 2785 1f0e3e8b
variant 2
level 10
repeat 10 2
tap start
wait 94
tap up
wait 18
tap left
wait 21
check 10 ec275428
tap left
wait 20
tap up
wait 20
tap left
wait 20
tap up
wait 20
tap up
wait 20
tap left
wait 19
tap up
wait 20
check 50 58f4eeef
tap right
wait 22
tap up
wait 18
tap up
wait 22
tap up
wait 20
tap up
wait 18
tap up
wait 20
check 100 53f8cbe8
tap up
wait 22
tap up
wait 60
tap up
wait 40
check 130 5e98b76d
tap right
wait 19
tap up
wait 20
tap up
wait 19
tap up
wait 20
tap up
wait 21
tap up
wait 20
tap up
wait 80
check 590 ff4c2d48
tap up
wait 20
tap left
wait 20
tap up
wait 20
tap up
wait 20
tap up
wait 41
check 630 0ad3527b
tap up
wait 20
tap up
wait 20
tap left
wait 19
tap up
wait 21
tap up
wait 18
tap up
wait 22
check 680 54899d08
tap up
wait 19
tap left
wait 19
tap up
wait 21
tap up
wait 19
tap right
wait 22
tap up
wait 60
check 720 8a2da6d9
tap up
wait 18
tap up
wait 61
tap up
wait 20
tap up
wait 60
check 760 b536ed99
tap up
wait 20
tap up
wait 81
tap up
wait 60
check 1190 42106814
tap up
wait 20
tap up
wait 19
tap up
wait 21
tap up
wait 19
tap up
wait 20
tap left
wait 21
check 1240 80cb20d7
tap up
wait 38
tap up
wait 22
tap up
wait 20
tap up
wait 19
tap up
wait 40
check 1290 944a9d41
tap up
wait 79
tap up
wait 21
tap up
wait 20
check 1320 bfd06add
tap up
wait 21
tap up
wait 18
tap up
wait 42
tap up
wait 20
tap up
wait 58
check 1770 b738c068
tap up
wait 22
tap left
wait 19
tap left
wait 20
tap left
wait 19
tap up
wait 21
tap left
wait 19
check 1790 741d24ef
tap up
wait 20
tap up
wait 42
tap up
wait 39
tap up
wait 59
check 1830 a31f66e7
tap up
wait 41
tap right
wait 19
tap up
wait 20
tap up
wait 21
tap up
wait 21
check 1870 1f4c25bc
tap up
wait 40
tap up
wait 20
tap up
wait 19
tap up
wait 21
tap up
wait 19
tap up
wait 41
check 1930 304c23c9
tap up
wait 20
tap up
wait 18
tap up
wait 60
tap up
wait 21
tap right
wait 21
check 2370 d34cdad4
tap up
wait 19
tap up
wait 21
tap up
wait 20
tap up
wait 20
tap up
wait 20
tap up
wait 38
check 2430 bf4d5117
tap right
wait 22
tap up
wait 19
tap up
wait 20
tap up
wait 21
tap up
wait 18
tap up
wait 41
check 2480 8ec31c31
tap up
wait 19
tap up
wait 62
tap left
wait 18
tap left
wait 21
check 2500 65e23531
tap up
wait 19
tap up
wait 40
tap up
wait 21
tap up
wait 19
tap up
wait 61
check 2950 1b3d3ce8
tap up
wait 21
tap up
wait 38
tap left
wait 22
tap up
wait 18
tap up
wait 22
check 2990 988ec987
tap left
wait 18
tap up
wait 20
tap up
wait 22
tap left
wait 18
tap up
wait 21
tap left
wait 20
tap up
wait 19
check 3030 17a2d41b
tap up
wait 22
tap up
wait 59
tap up
wait 39
check 3060 e087e071
tap up
wait 41
tap up
wait 60
tap up
wait 39
check 3090 e4e0a821
tap up
wait 22
tap up
wait 40
tap up
wait 19
tap up
wait 20
tap up
wait 61
check 3540 280cae74
tap up
wait 59
tap up
wait 21
tap left
wait 20
tap up
wait 19
tap up
wait 19
check 3580 6c492907
tap left
wait 20
tap up
wait 40
tap right
wait 21
tap up
wait 21
tap up
wait 19
check 3610 9062f447
tap right
wait 20
tap up
wait 20
tap up
wait 21
tap up
wait 20
tap left
wait 18
tap left
wait 20
tap up
wait 21
check 3650 2f2e2c21
tap up
wait 21
tap up
wait 20
tap up
wait 20
tap right
wait 20
tap up
wait 19
tap up
wait 20
check 3700 c835cd11
tap up
wait 21
tap up
wait 18
tap up
wait 61
tap up
wait 20
check 4140 6cd80638
tap up
wait 40
tap up
wait 20
tap up
wait 21
tap left
wait 18
tap up
wait 21
check 4180 0b23d1af
tap up
wait 21
tap up
wait 40
tap right
wait 20
tap up
wait 20
tap up
wait 18
tap up
wait 21
check 4230 2899e388
tap left
wait 20
tap up
wait 19
tap up
wait 21
tap up
wait 20
tap up
wait 120
check 4260 df6e8219
wait 1
tap up
wait 18
tap up
wait 22
tap up
wait 20
tap up
wait 20
tap up
wait 20
tap up
wait 19
check 4260 e0a4f1d1
tap up
wait 39
tap right
wait 20
tap up
wait 20
tap up
wait 21
tap up
wait 21
check 4260 64ffd6e6
tap up
wait 20
tap up
wait 19
tap up
wait 41
tap up
wait 39
tap up
wait 40
check 4280 87bb4aef
tap up
wait 21
tap up
wait 40
tap up
wait 119
check 4300 4196f61b
tap up
wait 19
tap up
wait 20
tap left
wait 22
tap up
wait 19
tap up
wait 21
tap left
wait 19
check 4300 04bc629f
tap up
wait 41
tap right
wait 18
tap up
wait 21
tap up
wait 40
check 4300 63c927df
tap up
wait 21
tap up
wait 20
tap up
wait 18
tap up
wait 22
tap up
wait 60
check 4300 01e84a01
tap up
wait 18
tap up
wait 42
tap up
wait 19
tap right
wait 19
tap up
wait 22
check 4300 df88549d
tap up
wait 40
tap up
wait 18
tap up
wait 61
tap up
wait 20
check 4530 eccbcbc8
tap up
wait 41
tap up
wait 19
tap up
wait 20
tap up
wait 19
tap up
wait 41
check 4580 e3046cff
tap up
wait 21
tap up
wait 20
tap up
wait 19
tap up
wait 19
tap up
wait 42
check 4630 68f63f8d
tap up
wait 38
tap up
wait 40
tap up
wait 42
check 4660 03cc3051
tap up
wait 20
tap up
wait 19
tap up
wait 21
tap up
wait 20
tap up
wait 39
tap up
wait 20
check 4920 1b132184
tap up
wait 21
tap down
wait 39
tap up
wait 21
tap up
wait 19
tap up
wait 20
check 4950 13e816db
tap up
wait 20
tap up
wait 19
tap left
wait 21
tap left
wait 20
tap up
wait 21
tap up
wait 19
check 4990 085fe53b
tap up
wait 21
tap up
wait 18
tap up
wait 42
tap up
wait 20
tap up
wait 20
check 5040 4046e435
tap up
wait 19
tap up
wait 19
tap up
wait 42
tap up
wait 6
seed 1
check 5080 2ec4dd95
variant 2
level 2
repeat 10 2
tap start
wait 120
check 0 0c807d3b
wait 54
tap up
wait 20
tap up
wait 18
tap up
wait 22
tap up
wait 38
check 8 23cc34d8
tap left
wait 21
tap left
wait 21
tap up
wait 19
tap left
wait 19
tap left
wait 20
tap up
wait 22
check 12 01fef550
tap up
wait 19
tap up
wait 19
tap up
wait 21
tap up
wait 19
tap up
wait 20
tap up
wait 21
tap up
wait 40
check 26 781bd762
tap up
wait 21
tap up
wait 19
tap up
wait 19
tap up
wait 22
tap up
wait 18
tap up
wait 120
check 118 c29506a4
wait 1
tap up
wait 19
tap up
wait 21
tap up
wait 19
tap up
wait 22
tap right
wait 19
tap right
wait 21
check 130 21d806d7
tap up
wait 19
tap up
wait 20
tap left
wait 20
tap up
wait 20
tap up
wait 21
tap up
wait 18
tap up
wait 20
check 148 bf5985ac
tap left
wait 22
tap up
wait 20
tap up
wait 20
tap up
wait 19
tap up
wait 40
check 160 d0e03401
tap up
wait 20
tap up
wait 21
tap up
wait 19
tap up
wait 20
tap up
wait 120
check 295 d879e340
wait 20
tap up
wait 19
tap up
wait 40
tap left
wait 20
tap up
wait 22
check 307 8e9d2dbf
tap up
wait 19
tap left
wait 19
tap left
wait 20
tap up
wait 21
tap up
wait 20
tap up
wait 19
tap up
wait 20
check 327 e04516c3
tap up
wait 21
tap up
wait 19
tap up
wait 40
tap up
wait 21
tap up
wait 21
check 347 107e326d
tap left
wait 19
tap up
wait 87
rewind 700
hold up 3
wait 45
check 160 077ac9fc
hold action 10
wait 1
hold action 25
wait 110
check 160 bf86e3f1
tap up
wait 7
repeat 6 3
seed 7
check 160 75454a32
variant 2
level 6
tap start
tap action
wait 7
point 5 0
tap action
wait 45
hold alt 3
wait 1
point 1 0
tap action
wait 7
tap left
wait 7
hold right 9
wait 20
hold alt 14
wait 1
point 1 2
tap action
wait 7
check 0 9175d1b8
hold aux 25
wait 20
tap down
wait 110
check 0 c3c5d654
press right
hold alt 37
release right
wait 1
press up
hold action 40
release up
wait 1
hold right 11
wait 20
hold right 14
check 6 d64dc0b4
wait 45
hold action 3
wait 110
check 6 ddb96e50
hold alt 60
wait 1
tap action
wait 110
check 6 d44483a0
point 2 6
tap action
wait 1
tap aux
wait 20
hold aux 3
wait 45
tap action
wait 45
hold down 3
wait 20
check 6 694d3df0
hold down 11
wait 110
check 6 473be9fc
hold right 25
wait 20
tap aux
wait 20
point 8 11
tap action
wait 110
check 6 7cea04d4
hold left 10
wait 45
tap left
wait 20
hold down 9
wait 7
hold action 10
wait 1
hold action 11
wait 20
check 6 ec3e5c30
hold action 11
wait 45
tap action
wait 7
tap aux
wait 110
check 6 97fa3e90
tap action
wait 1
tap up
wait 1
tap aux
wait 1
hold down 10
wait 7
point 1 6
tap action
wait 7
tap left
wait 45
press action
hold down 31
release action
wait 45
check 6 8ba5d030
tap down
wait 1
tap aux
wait 7
hold up 14
wait 20
hold aux 60
wait 1
hold right 60
check 6 0af23aa4
wait 110
tap action
wait 110
check 6 dc9bddec
hold alt 11
wait 110
check 6 273db930
hold aux 14
wait 45
tap action
wait 110
check 6 3ce1cc90
tap alt
wait 1
hold action 11
wait 45
point 4 1
tap action
wait 1
hold left 11
wait 1
hold alt 11
wait 20
hold alt 25
check 6 582c9994
wait 1
tap action
wait 110
tap aux
wait 110
check 6 c1f1fca4
tap alt
wait 20
tap alt
wait 1
tap up
wait 1
tap right
wait 20
press left
hold down 38
release left
wait 7
tap action
wait 20
hold down 11
wait 20
check 6 bb5ef92d
tap right
wait 20
hold right 25
wait 110
check 6 2176228e
hold action 3
wait 7
tap up
wait 1
tap aux
wait 110
check 6 68c62e22
hold alt 25
wait 45
hold action 60
check 6 b29a434a
wait 45
hold up 10
wait 20
point 2 3
tap action
wait 1
hold down 9
wait 1
point 6 2
tap action
wait 1
tap alt
wait 7
hold down 10
wait 45
check 6 47bea6cb
point 3 8
tap action
wait 45
tap down
wait 7
tap action
wait 1
hold up 10
wait 110
check 6 c0888648
hold down 9
wait 45
hold up 25
wait 7
tap action
wait 7
point 4 10
tap action
wait 7
tap right
wait 45
check 6 78775c04
tap action
wait 20
tap down
wait 7
press action
hold down 13
release action
wait 7
hold action 60
wait 20
check 6 84220d5c
tap action
wait 20
tap up
wait 110
check 6 2c15d5e4
tap action
wait 7
press down
hold up 34
release down
wait 7
tap right
wait 45
tap right
wait 20
hold right 3
wait 20
check 6 8aba44b0
point 7 1
tap action
wait 20
point 0 8
tap action
wait 1
tap alt
wait 45
tap right
wait 45
hold up 3
wait 110
check 6 db547fc9
hold down 10
wait 1
tap alt
wait 1
tap action
wait 20
tap up
wait 45
hold alt 3
wait 7
tap up
wait 110
check 12 b5bdc824
wait 150
rewind 90
wait 20
check 6 8c5b761e
press alt
hold action 25
release alt
wait 110
check 6 371968e2
point 9 0
tap action
wait 110
hold aux 25
check 6 c388ff06
wait 1
tap down
wait 110
tap up
wait 7
tap alt
wait 7
check 6 1613357a
hold action 9
wait 7
tap right
wait 1
tap aux
wait 110
check 6 fe0adb56
press right
hold aux 6
release right
wait 20
point 0 8
tap action
wait 45
tap action
wait 110
check 6 2825d62e
hold down 25
wait 1
tap alt
wait 20
hold up 9
wait 7
tap action
wait 110
check 6 ccf6c2fa
tap up
wait 7
press right
hold action 38
release right
wait 1
tap left
wait 110
check 12 2edcfee0
wait 130
tap start
tap up
wait 1
check 6 5a93f42c
tap up
wait 45
tap alt
wait 110
check 6 083cfec9
hold down 25
wait 20
repeat 10 2
seed 3
check 6 9fec30b9
variant 2
level 2
tap start
wait 50
press left
press action
wait 11
tap pause
wait 120
check 0 ac3c4343
wait 10
release left
press right
tap pause
wait 120
check 0 7ad6fef3
wait 10
release action
release right
tap up
wait 20
tap action
wait 1
point 6 6
tap action
wait 7
rewind 5
wait 120
check 2 0db7a763
wait 5
check 2 ad7c44cb
restart
wait 60
press down
wait 12
rewind 30
wait 120
check 0 d017ac5f
wait 5
release down
tap pause
rewind 40
wait 130
tap start
wait 120
check 0 f1aca473
wait 5
rewind 100000
wait 120
check 0 171a56af
wait 5
tap left
wait 110
tap down
wait 1
hold up 60
check 2 3501fc33
wait 20
check 2 fe2c41bb
restart
hold left 11
wait 45
hold down 9
wait 110
check 0 b1aaf048
tap action
wait 110
hold right 25
check 0 da6a48a8
wait 20
hold up 10
wait 20
tap left
wait 140
check 2 1fa18a38
wait 5
check 2 5dba4c44
