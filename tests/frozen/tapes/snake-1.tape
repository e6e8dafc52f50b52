tape 1
cartridge snake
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
tap left
wait 48
tap down
wait 48
tap right
wait 96
check 1 13eaab7d
tap up
wait 120
check 1 1aab1a6d
wait 48
tap left
wait 120
check 2 a7cfaa9b
tap down
wait 120
check 3 c6a7d435
wait 72
tap right
wait 120
check 4 4bde00a7
wait 48
tap down
wait 48
tap left
wait 120
check 5 27b0c13d
wait 56
tap up
wait 120
check 5 0089708d
wait 120
check 6 fe1426fb
wait 90
tap right
wait 88
check 7 d5954505
tap down
wait 120
check 7 5896bbe5
wait 56
tap left
wait 66
check 8 74748243
tap up
wait 110
tap right
wait 22
check 9 7c75a641
tap up
wait 22
tap left
wait 44
tap down
wait 120
check 9 74140235
wait 120
check 9 42b7afd5
wait 46
tap right
wait 22
tap up
wait 120
check 10 cfb0343f
wait 120
check 10 8fb0269b
wait 100
tap right
wait 120
check 11 1ab3661d
wait 40
tap down
wait 120
check 12 cde9b66f
wait 120
check 12 eae5c277
tap left
wait 120
check 13 bc67d5a5
wait 60
tap up
wait 120
check 14 85650733
wait 60
tap right
wait 120
check 14 84f4dc43
wait 20
tap down
wait 120
check 14 427ebef7
wait 100
tap right
wait 18
tap up
wait 120
check 16 1726b1b7
wait 114
tap right
wait 18
check 17 ee1acbb9
tap up
wait 18
tap left
wait 54
tap down
wait 120
check 18 b3ffd52f
wait 120
check 18 b781219f
wait 66
tap right
wait 54
check 19 80a398e5
tap down
wait 18
tap left
wait 120
check 19 e1744611
wait 6
tap up
wait 120
check 19 5b50321d
wait 96
tap right
wait 16
tap down
wait 120
check 21 49e1ae39
wait 24
tap right
wait 64
tap up
wait 120
check 22 7aa4ad43
wait 104
tap left
wait 112
check 23 e67d936d
tap down
wait 120
check 24 9b1316bb
wait 56
tap right
wait 120
check 24 7d4f48df
wait 8
tap up
wait 120
check 24 37dcba8b
wait 72
tap left
wait 47
tap down
wait 75
check 26 48d6cff3
tap left
wait 15
tap down
wait 15
tap right
wait 30
tap up
wait 60
check 28 d8e55eb7
tap right
wait 15
tap down
wait 120
check 28 a5a8969f
wait 90
tap left
wait 105
check 29 40143f09
tap up
wait 120
check 29 2649ec29
wait 105
tap right
wait 97
check 30 16cb5417
tap down
wait 52
tap left
wait 26
tap down
wait 13
tap right
wait 52
check 32 ee78bf9f
tap up
wait 78
tap left
wait 118
check 33 0578349d
seed 104
variant 1
level 4
repeat 10 2
tap start
wait 120
check 0 3ebdd103
wait 90
tap right
wait 90
check 1 4005872d
tap down
wait 120
check 1 532ff57d
wait 120
check 2 78a0ed27
wait 12
tap left
wait 18
tap up
wait 120
check 2 2177e54b
wait 120
check 3 eda9290d
wait 12
tap left
wait 36
tap down
wait 120
check 4 0a6aa1a7
wait 120
check 4 1526c337
wait 30
tap left
wait 64
tap up
wait 120
check 6 93f16cbb
wait 40
tap left
wait 32
tap up
wait 80
check 7 88b83fd5
tap right
wait 80
tap down
wait 120
check 8 684aa5c7
wait 72
tap left
wait 32
tap down
wait 45
check 10 0a673e3f
tap right
wait 90
tap down
wait 15
tap left
wait 105
check 12 47db049b
tap up
wait 105
tap left
wait 15
check 13 3a39555d
tap down
wait 120
check 13 8fccbc0d
wait 15
tap right
wait 90
tap up
wait 120
check 14 2e1f7d4b
wait 120
check 15 a136360d
wait 14
tap left
wait 91
tap down
wait 120
check 16 7e781077
wait 101
tap right
wait 78
check 17 6e1767cd
tap up
wait 120
check 18 8be61d3b
wait 88
tap right
wait 39
check 19 d4747399
tap down
wait 120
check 19 667a9c9d
wait 62
tap left
wait 109
check 20 848138eb
seed 107
variant 1
level 7
repeat 10 2
tap start
wait 25
tap right
wait 65
tap up
wait 65
check 2 98dfddab
tap left
wait 26
tap down
wait 117
check 3 3e5d38ed
tap left
wait 13
tap up
wait 120
check 3 baa31f35
wait 49
tap right
wait 13
tap down
wait 120
check 5 a73810cd
wait 64
tap left
wait 33
tap up
wait 22
tap right
wait 22
check 5 8de24545
tap down
wait 21
check 5 54c71ac5
seed 2
variant 1
level 4
repeat 10 2
tap start
wait 12
tap left
wait 36
tap down
wait 54
tap right
wait 36
check 1 6ad7b88d
tap up
wait 90
tap right
wait 90
check 2 c4554a57
tap down
wait 36
tap left
wait 54
tap up
wait 120
check 4 708949e3
wait 6
tap right
wait 54
tap down
wait 120
check 5 25a70595
wait 48
tap left
wait 80
check 6 3eb239bb
tap up
wait 120
check 6 ab05ca5b
wait 24
tap right
wait 80
tap down
wait 120
check 8 4c36fd8f
wait 8
tap left
wait 64
tap up
wait 80
check 9 debab585
tap left
wait 16
tap down
wait 120
check 10 ad96cb5f
wait 8
tap right
wait 30
tap up
wait 120
check 11 ab9493e5
tap left
wait 75
tap down
wait 90
check 12 6b20c897
tap right
wait 105
tap up
wait 30
check 13 8c47f3fd
tap right
wait 15
tap down
wait 60
tap left
wait 60
check 14 14b8e047
tap down
wait 30
tap left
wait 49
rewind 700
tap aux
wait 1
tap right
wait 1
tap action
wait 1
tap action
wait 1
repeat 6 3
seed 7
check 9 680eb93d
variant 1
level 6
tap start
tap aux
wait 1
hold aux 3
wait 7
hold up 25
wait 1
tap down
wait 20
tap alt
wait 1
tap up
wait 20
press action
hold left 8
release action
wait 7
point 0 10
tap action
wait 20
tap left
wait 20
check 0 7f8674bb
wait 150
rewind 90
wait 20
check 0 04dd261b
hold aux 10
wait 110
check 0 d622599b
hold action 60
check 0 00ed203b
wait 130
tap start
hold action 11
check 0 8fdb849b
wait 20
point 3 2
tap action
wait 7
point 9 2
tap action
wait 45
hold alt 14
wait 7
repeat 10 2
seed 3
check 1 deccd2bd
variant 1
level 2
tap start
wait 50
press left
press action
wait 11
tap pause
wait 120
check 0 1efe8353
wait 10
release left
press right
tap pause
wait 120
check 0 cd226eab
wait 10
release action
release right
hold right 60
wait 45
point 7 10
tap action
wait 45
tap left
wait 1
rewind 5
wait 120
check 0 cd226eab
wait 5
restart
wait 60
press down
wait 12
rewind 30
wait 120
check 0 14cb9a2b
wait 5
release down
tap pause
rewind 40
wait 130
tap start
wait 120
check 0 84d6056b
wait 5
rewind 100000
wait 120
check 0 8ea4048b
wait 5
hold action 60
check 0 55c706bb
wait 1
tap down
wait 7
press alt
hold action 21
release alt
wait 20
restart
tap action
wait 7
tap aux
wait 1
press left
hold down 19
release left
wait 7
hold alt 3
wait 110
check 0 7564fb1f
point 2 4
tap action
wait 45
tap action
wait 7
check 0 1370e93f
wait 125
