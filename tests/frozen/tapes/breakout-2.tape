tape 1
cartridge breakout
seed 1
variant 1
level 1
repeat 10 2
seed 201
variant 2
level 1
repeat 10 2
tap start
wait 12
tap action
wait 21
tap left
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 45
tap right
wait 63
check 1 0bd4af31
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 36
tap right
wait 63
check 2 f9a97948
tap right
wait 9
tap right
wait 18
tap right
wait 120
check 3 d0f32899
wait 6
tap left
wait 9
tap left
wait 9
tap left
wait 63
tap right
wait 9
tap right
wait 9
tap right
wait 54
check 4 20a3121c
tap left
wait 9
tap left
wait 9
tap left
wait 120
check 4 86d4ab04
wait 120
check 5 b5ab8019
wait 57
tap right
wait 108
check 6 258958bc
tap left
wait 45
tap right
wait 120
check 6 c710abc4
wait 33
tap right
wait 120
check 6 b5ebe20c
wait 33
tap left
wait 9
tap left
wait 63
tap left
wait 9
tap left
wait 72
check 7 df402d71
tap right
wait 120
check 7 7e4e3fa1
wait 15
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 117
check 8 f9da9d44
tap left
wait 54
tap left
wait 9
tap left
wait 9
tap left
wait 45
tap right
wait 120
check 9 7a60a45d
wait 42
tap left
wait 120
check 9 65b913ed
wait 24
tap left
wait 9
tap left
wait 81
tap right
wait 9
check 10 4e95341c
tap right
wait 9
tap right
wait 54
tap right
wait 120
check 10 76853b04
wait 33
tap left
wait 9
tap left
wait 9
tap left
wait 54
tap left
wait 63
check 11 3287a6dd
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 120
check 12 b6144984
wait 120
check 12 689e667c
wait 39
tap left
wait 9
tap left
wait 18
tap left
wait 120
check 12 5fd6878c
wait 15
tap right
wait 9
tap right
wait 9
tap right
wait 45
tap left
wait 9
tap left
wait 54
check 13 0e364fb5
tap right
wait 120
check 13 f56c2c5d
wait 42
tap left
wait 120
check 13 4c9a96d5
wait 33
tap right
wait 9
tap right
wait 9
tap right
wait 54
tap right
wait 72
check 14 10e7fee4
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 120
check 14 1a617984
wait 6
tap right
wait 120
check 14 4da8264c
wait 42
tap right
wait 9
tap right
wait 9
tap right
wait 63
check 15 58eea0f9
tap left
wait 9
tap left
wait 9
tap left
wait 54
tap left
wait 120
check 15 d5c2ad49
wait 33
tap right
wait 9
tap right
wait 9
tap right
wait 120
check 15 cd4f7971
wait 15
tap left
wait 9
tap left
wait 120
check 15 cf135a19
wait 24
tap right
wait 9
tap left
wait 9
tap left
wait 120
check 15 036b43d1
wait 15
tap right
wait 9
tap right
wait 120
check 36 a8ad7db1
wait 3
tap action
tap left
wait 20
tap right
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 29
tap left
wait 64
check 38 a6bfb7bb
tap right
wait 40
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 36
tap left
wait 9
check 40 c608c92c
tap left
wait 31
tap right
wait 9
tap right
wait 71
tap left
wait 9
check 44 d2863cd8
tap left
wait 55
tap left
wait 9
tap left
wait 15
tap left
wait 32
tap right
wait 9
check 46 1efc191b
tap right
wait 47
tap right
wait 120
check 46 740aec37
wait 8
tap left
wait 9
tap left
wait 9
tap left
wait 118
check 46 8a6d61eb
tap right
wait 9
tap right
wait 9
tap right
wait 54
tap left
wait 9
tap left
wait 31
tap left
wait 32
check 48 9b4e6a12
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 100
check 50 c9a30e27
tap left
wait 40
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 36
tap right
wait 9
check 52 de835633
tap right
wait 31
tap left
wait 9
tap left
wait 31
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 53
check 56 61db1dc6
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 37
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 36
check 58 e2eceb2b
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 28
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 100
check 58 5dc5c6d7
tap left
wait 9
tap left
wait 71
tap right
wait 9
tap right
wait 55
check 60 d188e61e
tap left
wait 9
tap left
wait 9
tap left
wait 120
check 60 9c7670ea
wait 120
check 60 32a066fe
wait 14
tap right
wait 9
tap right
wait 15
tap right
wait 32
tap right
wait 64
check 62 0b176a61
tap left
wait 40
tap left
wait 9
tap right
wait 9
tap right
wait 46
tap left
wait 120
check 64 c0568a6e
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 100
check 64 7142d712
tap right
wait 9
tap right
wait 9
tap right
wait 54
tap left
wait 9
tap left
wait 9
tap left
wait 70
check 68 3fb5343c
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 13
tap right
wait 56
tap left
wait 9
tap left
wait 120
check 68 4959bec4
wait 15
tap right
wait 9
tap right
wait 55
tap left
wait 80
check 70 cec7a411
tap left
wait 9
tap left
wait 9
tap left
wait 110
check 70 67d7e089
tap right
wait 9
tap right
wait 9
tap right
wait 118
check 70 d4fe2919
tap left
wait 9
tap left
wait 55
tap right
wait 9
tap right
wait 47
check 72 9a4c8d8c
tap left
wait 120
check 72 eaa7a95c
wait 24
tap right
wait 120
check 72 48915484
wait 16
tap left
wait 9
tap left
wait 9
tap left
wait 46
tap left
wait 64
check 74 e829e039
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 109
check 74 0a5e2129
tap left
wait 120
check 74 a33fc359
wait 16
tap right
wait 9
tap right
wait 115
check 116 b59b3d34
tap action
tap left
wait 9
tap left
wait 11
tap right
wait 16
tap left
wait 120
check 119 b01f8b39
wait 8
tap right
wait 120
check 122 b6d23e81
wait 24
tap left
wait 9
tap left
wait 15
tap left
wait 32
tap left
wait 64
check 125 5fcfef32
tap right
wait 40
tap right
wait 9
tap left
wait 9
tap left
wait 46
tap right
wait 48
check 134 fb222077
tap right
wait 9
tap left
wait 9
tap left
wait 54
tap right
wait 48
check 137 db716022
tap right
wait 9
tap left
wait 9
tap left
wait 54
tap right
wait 56
check 140 4212a90f
tap right
wait 9
tap left
wait 9
tap left
wait 62
tap right
wait 120
check 143 01c45dbf
wait 16
tap right
wait 9
tap right
wait 9
tap right
wait 54
tap left
wait 9
tap left
wait 9
tap left
wait 46
check 149 ba268e47
tap right
wait 9
tap right
wait 9
tap right
wait 120
check 149 89e3f22b
wait 120
check 149 e6cdc527
wait 14
tap left
wait 9
tap left
wait 15
tap left
wait 48
tap right
wait 9
tap right
wait 63
check 152 f242d55e
tap right
wait 120
check 152 a4539e8a
wait 8
tap left
wait 9
tap left
wait 9
tap left
wait 46
tap right
wait 9
tap right
wait 9
tap right
wait 14
tap left
wait 9
tap left
wait 9
check 161 9bc23f2b
tap left
wait 9
tap left
wait 45
tap right
wait 40
tap right
wait 9
tap right
wait 9
tap right
wait 9
check 164 62da1abf
tap right
wait 9
tap right
wait 36
tap left
wait 9
tap left
wait 31
tap left
wait 9
tap left
wait 9
tap left
wait 38
check 167 eb8cc6d6
tap right
wait 9
tap right
wait 63
tap left
wait 16
tap left
wait 16
tap right
wait 9
tap right
wait 9
check 170 94bddcb2
tap right
wait 9
tap right
wait 9
tap right
wait 100
tap left
wait 9
check 170 738e6046
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 100
check 170 bd3795e2
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 100
check 173 9b646a77
tap left
wait 120
check 173 07fbb9d3
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 13
tap left
wait 13
tap left
wait 13
tap left
wait 13
tap left
wait 13
tap left
wait 13
tap left
wait 3
tap action
wait 6
tap right
wait 9
check 236 838963f8
tap right
wait 39
tap right
wait 9
tap right
wait 9
tap left
wait 45
tap left
wait 91
check 244 b293c02b
tap left
wait 28
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 69
check 248 448a83ef
tap left
wait 35
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 27
tap right
wait 9
tap right
wait 26
check 256 c94f365f
tap left
wait 9
tap left
wait 26
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 29
tap left
wait 9
tap left
wait 9
tap left
wait 17
check 264 940a0aa2
tap left
wait 14
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 32
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 15
check 272 0d73cb27
tap left
wait 9
tap right
wait 9
tap right
wait 38
tap right
wait 9
tap right
wait 9
tap right
wait 38
tap left
wait 49
check 280 36215fde
tap left
wait 9
tap right
wait 9
tap right
wait 52
tap left
wait 105
check 280 2bec6e4e
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 69
tap right
wait 35
check 288 167bedf2
tap right
wait 9
tap left
wait 9
tap left
wait 38
tap right
wait 49
tap right
wait 9
tap right
wait 9
check 296 a4e033f4
tap right
wait 31
tap right
wait 9
tap left
wait 9
tap left
wait 87
check 304 149ccbc1
tap right
wait 14
tap right
wait 14
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 97
check 308 cae7ed3e
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 88
check 308 c22bdc9a
tap left
wait 42
tap left
wait 9
tap left
wait 9
tap left
wait 31
tap left
wait 9
tap right
wait 9
tap right
wait 101
check 312 d2a8d5af
tap right
wait 56
tap right
wait 35
tap right
wait 14
tap left
wait 9
tap left
wait 9
check 316 1e90462e
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 88
tap right
wait 105
check 316 b13b40de
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 34
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 15
tap left
wait 21
check 320 85cedd4d
tap right
wait 9
tap right
wait 117
check 320 b765625d
tap right
wait 119
tap left
wait 9
check 320 8ff63df5
tap left
wait 9
tap left
wait 98
tap action
tap right
wait 18
check 404 4c4d9ea4
tap right
wait 12
tap right
wait 48
tap left
wait 9
tap left
wait 9
tap right
wait 42
check 414 72a4a2e8
tap left
wait 9
tap left
wait 27
tap left
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 12
tap left
wait 48
check 419 66858215
tap left
wait 66
tap left
wait 18
tap right
wait 9
tap right
wait 9
tap right
wait 90
check 434 739ad93c
tap left
wait 9
tap left
wait 9
tap left
wait 96
tap right
wait 9
check 439 30053cdc
tap right
wait 9
tap right
wait 9
tap right
wait 21
tap right
wait 54
tap left
wait 36
check 449 ef891fb8
tap left
wait 9
tap left
wait 9
tap left
wait 24
tap left
wait 9
tap right
wait 15
tap right
wait 96
check 454 70535020
tap right
wait 36
tap right
wait 9
tap right
wait 27
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 72
check 474 fa7c252e
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 15
tap right
wait 30
tap left
wait 9
tap left
wait 9
tap left
wait 36
check 484 04486a4f
tap left
wait 96
tap right
wait 9
tap right
wait 9
tap right
wait 24
check 489 a1e5e5eb
tap right
wait 48
tap left
wait 30
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 18
check 494 021dd927
tap right
wait 9
tap right
wait 21
tap left
wait 9
tap left
wait 21
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 21
tap left
wait 9
tap left
wait 51
check 504 92142fef
tap right
wait 102
tap right
wait 48
check 509 c42c430f
tap left
wait 9
tap left
wait 51
tap right
wait 102
check 509 532d790b
tap right
wait 48
tap left
wait 42
tap left
wait 102
check 514 e4857b7e
tap right
wait 102
tap left
wait 9
tap left
wait 39
check 519 c9958aae
tap right
wait 9
tap left
wait 51
tap right
wait 9
tap right
wait 9
tap right
wait 36
tap left
wait 9
check 524 47128bc3
tap left
wait 9
tap left
wait 30
tap right
wait 9
tap right
wait 9
tap right
wait 48
tap left
wait 9
tap left
wait 9
check 529 b5e87cf7
tap left
wait 9
tap left
wait 15
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 75
check 529 58663fa3
tap left
wait 102
tap right
wait 9
tap right
wait 39
check 534 71cbdf06
tap left
wait 9
tap left
wait 33
tap right
wait 9
tap left
wait 9
tap left
wait 84
check 534 2415666a
tap right
wait 108
tap right
wait 9
tap right
wait 9
check 534 1f773626
tap right
wait 36
tap left
wait 9
tap left
wait 9
tap left
wait 30
tap left
wait 102
check 539 7bf337ef
tap right
wait 9
tap right
wait 9
tap right
wait 84
tap left
wait 9
tap left
wait 33
check 544 ad6faf1c
tap right
wait 9
tap right
wait 27
tap right
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 120
check 544 8e4ce094
wait 48
tap right
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 27
tap right
wait 9
tap right
wait 39
check 549 e157917d
tap right
wait 9
tap right
wait 9
tap right
wait 84
tap left
wait 9
tap left
wait 9
check 549 4ac25d55
tap left
wait 9
tap left
wait 9
tap left
wait 66
tap right
wait 9
tap right
wait 81
check 654 850f16d3
seed 210
variant 2
level 10
repeat 10 2
tap start
wait 12
tap action
wait 15
tap left
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap left
wait 9
tap left
wait 15
tap left
wait 9
tap left
wait 9
tap left
wait 9
check 20 f47971f0
tap right
wait 9
tap right
wait 9
tap left
wait 9
tap left
wait 12
tap left
wait 9
tap right
wait 9
tap right
wait 12
tap left
wait 21
tap left
wait 9
tap right
wait 9
tap right
wait 27
check 60 2393b56c
tap right
wait 9
tap right
wait 12
tap right
wait 30
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap right
wait 9
tap right
wait 12
tap right
wait 9
tap left
wait 48
check 80 e8c360ec
tap left
wait 9
tap left
wait 12
tap left
wait 30
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap left
wait 9
tap left
wait 12
tap left
wait 9
tap right
wait 48
check 100 49fc06d4
tap right
wait 9
tap right
wait 12
tap right
wait 30
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 15
tap right
wait 12
tap left
wait 9
check 110 6fce3d4e
tap right
wait 9
tap left
wait 9
tap right
wait 9
tap action
wait 15
tap left
wait 9
tap right
wait 9
tap right
wait 33
tap right
wait 51
check 110 3e3811d3
tap left
wait 51
tap left
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 18
tap left
wait 9
tap left
wait 9
check 130 53f537af
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap right
wait 9
tap right
wait 18
tap right
wait 9
tap right
wait 12
tap right
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 13
tap left
wait 9
check 310 a243b8be
tap left
wait 13
tap left
wait 9
tap left
wait 13
tap left
wait 3
tap action
wait 6
tap left
wait 9
tap right
wait 21
tap right
wait 9
tap right
wait 9
tap left
wait 9
tap left
wait 12
tap left
wait 9
check 330 f16cec99
tap left
wait 9
tap left
wait 9
tap right
wait 9
tap left
wait 9
tap right
wait 9
tap left
wait 9
tap right
wait 9
tap action
wait 13
tap left
wait 11
tap right
wait 42
check 330 0bb1592c
tap left
wait 9
tap left
wait 9
tap left
wait 39
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 15
tap left
wait 9
tap left
wait 13
check 350 7c36dd39
tap left
wait 9
tap right
wait 9
tap left
wait 8
tap action
wait 1
tap left
wait 14
tap right
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap right
wait 9
tap right
wait 13
tap left
wait 9
tap left
wait 5
check 360 706ea376
wait 40
rewind 700
tap action
wait 20
tap aux
wait 20
hold alt 10
wait 110
check 120 1c69032a
hold action 3
wait 7
repeat 6 3
seed 7
check 120 bf207728
variant 2
level 6
tap start
hold left 60
wait 7
tap alt
wait 110
check 0 9daede2e
tap action
wait 1
tap left
wait 1
hold alt 11
wait 45
hold action 60
wait 45
check 6 a0bfb467
hold aux 60
wait 1
tap action
wait 110
check 24 69266fe6
tap down
wait 45
hold aux 60
wait 1
press right
hold down 21
check 24 7076d3c2
release right
wait 1
hold alt 9
wait 20
tap alt
wait 45
hold right 25
wait 45
check 24 44ccb950
hold left 14
wait 1
hold down 9
wait 20
hold right 14
wait 45
tap down
wait 20
check 30 f9341cdb
hold down 3
wait 110
tap aux
wait 20
check 30 f9341cdb
hold action 10
wait 1
hold down 60
wait 20
hold action 10
wait 7
hold left 25
check 36 c24543f9
wait 20
check 36 03c42017
wait 150
rewind 90
check 36 33c279ee
wait 20
point 4 4
tap action
wait 20
hold down 11
wait 45
check 36 03c42017
wait 130
tap start
tap action
wait 1
check 0 cc1bab15
tap action
wait 1
hold right 10
wait 110
check 0 dcd92296
hold right 10
wait 20
repeat 10 2
seed 3
check 0 43e61dfc
variant 2
level 2
tap start
wait 50
press left
press action
wait 11
tap pause
wait 120
check 0 06a262fc
wait 10
release left
press right
tap pause
wait 120
check 2 c4d002e1
wait 10
release action
release right
tap action
wait 1
hold aux 10
wait 110
check 4 aa169ee4
hold alt 14
wait 45
rewind 5
wait 120
check 6 33d1f413
wait 5
check 6 b7d78bf3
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
check 2 d02459c1
wait 5
rewind 100000
wait 120
check 0 ac708d5e
wait 5
hold right 14
wait 110
check 2 a22bedb1
tap left
wait 20
hold up 14
wait 1
check 2 93a95939
restart
tap alt
wait 1
tap up
wait 1
tap right
wait 7
tap right
wait 7
hold action 11
wait 110
check 2 b37daf89
tap alt
wait 230
check 6 342aaced
wait 5
check 6 7b71c1e5
