tape 1
cartridge snake
seed 1
variant 1
level 1
repeat 10 2
seed 301
variant 3
level 1
repeat 10 2
tap start
wait 108
tap right
wait 24
check 1 1dd6ab51
tap up
wait 48
tap right
wait 96
check 2 a989163b
tap down
wait 120
check 2 d963e607
wait 120
check 2 7b5bff97
wait 72
tap left
wait 120
check 3 1b367521
wait 96
tap up
wait 120
check 3 3964a41d
wait 120
check 3 952e7dfd
wait 120
check 4 bd957543
wait 24
tap right
wait 24
tap down
wait 88
check 5 3eb3710d
tap right
wait 88
tap down
wait 110
check 6 e7b46b1f
tap right
wait 66
tap up
wait 120
check 6 7bc787b3
wait 34
tap left
wait 120
check 7 c4595005
wait 34
tap down
wait 120
check 8 f0394b8f
wait 120
check 8 91ed200f
wait 24
tap left
wait 22
tap up
wait 120
check 9 056a2c9d
wait 120
check 10 1dffec9b
wait 38
tap right
wait 120
check 11 fa092fbd
wait 40
tap down
wait 120
check 12 69bf0827
wait 40
tap left
wait 120
check 12 d81e2e17
wait 20
tap up
wait 120
check 12 032849ab
wait 20
tap left
wait 20
tap down
wait 120
check 13 07942fbd
wait 40
tap right
wait 120
check 14 df5a8dc7
wait 60
tap up
wait 120
check 14 5e4fd72b
wait 116
tap left
wait 72
check 16 6ea441bb
tap down
wait 120
check 16 d009fcd7
wait 120
check 17 afa4f865
wait 12
tap left
wait 90
tap down
wait 54
check 18 da96e6bf
tap right
wait 120
check 18 86ea8aa7
wait 24
tap up
wait 120
check 18 d5f8a40b
wait 120
check 18 9028197b
wait 84
tap left
wait 120
check 19 fe1f7175
wait 24
tap down
wait 88
tap right
wait 48
check 21 cfcffddd
tap up
wait 16
tap left
wait 32
tap up
wait 48
tap right
wait 120
check 22 88b61547
wait 8
tap down
wait 120
check 23 f145012d
wait 56
tap left
wait 120
check 24 f6dd2af7
wait 8
tap down
wait 112
check 25 b055c32d
tap left
wait 15
tap up
wait 120
check 25 b7f456e9
wait 90
tap right
wait 60
check 26 c9c56f7b
tap up
wait 15
tap right
wait 60
tap down
wait 120
check 28 f004682b
wait 90
tap right
wait 15
tap up
wait 120
check 29 2afd6aed
wait 120
check 30 2b357d8b
wait 3
tap left
wait 104
tap down
wait 65
check 31 04c10d01
tap right
wait 91
tap down
wait 13
tap left
wait 91
check 32 96652d5b
tap down
wait 65
tap right
wait 104
check 33 f67ccb3d
tap up
wait 104
tap left
wait 65
check 34 b85aa0f3
tap up
wait 52
tap left
wait 45
check 35 38d9975d
seed 304
variant 3
level 4
repeat 10 2
tap start
wait 48
tap right
wait 90
check 0 a57fd5cf
tap up
wait 90
tap left
wait 90
check 1 dbd4aad5
tap down
wait 54
tap left
wait 54
tap up
wait 120
check 3 0522be95
wait 24
tap right
wait 120
check 4 c8a54607
wait 6
tap down
wait 90
tap left
wait 72
check 4 1b9399f7
tap down
wait 72
tap left
wait 64
check 5 587fdead
tap up
wait 96
tap right
wait 16
tap down
wait 120
check 6 a8633527
wait 120
check 6 7591d677
wait 16
tap right
wait 112
check 7 b971f2dd
tap up
wait 120
check 7 bc4c632d
wait 8
tap left
wait 64
tap down
wait 48
check 8 d8b7a5ef
tap left
wait 48
tap up
wait 80
check 8 2a33e9c3
tap right
wait 64
tap down
wait 16
tap right
wait 48
check 8 ce13225f
tap up
wait 48
tap right
wait 16
tap down
wait 61
check 10 69c768e7
tap left
wait 60
tap up
wait 105
check 10 65c6dc43
tap right
wait 45
tap up
wait 45
tap left
wait 105
check 11 64efcaed
tap down
wait 120
check 11 62da7cad
wait 75
tap right
wait 60
check 12 65bd7007
tap up
wait 45
tap right
wait 45
tap down
wait 15
tap right
wait 15
check 13 7e17f021
tap up
wait 105
tap left
wait 75
check 14 70bfbcbb
tap down
wait 120
check 14 57085cd7
wait 15
tap left
wait 39
tap up
wait 120
check 15 6ab9a23d
wait 49
tap right
wait 91
check 16 991d576f
tap down
wait 120
check 16 26358d37
wait 10
tap left
wait 52
tap up
wait 26
tap left
wait 39
check 17 935656c9
tap down
wait 26
tap left
wait 13
tap up
wait 39
tap right
wait 65
check 18 715c1177
tap up
wait 52
tap right
wait 39
tap down
wait 91
check 19 990f6d2d
tap left
wait 52
tap down
wait 39
tap left
wait 44
check 20 84e2fed7
tap up
wait 88
tap right
wait 21
check 20 9f1e2b2f
seed 307
variant 3
level 7
repeat 10 2
tap start
wait 103
tap left
wait 39
check 1 2bcd927d
tap down
wait 117
tap right
wait 39
check 3 8fa723ed
tap up
wait 26
tap left
wait 39
tap up
wait 120
check 4 2a46fc6b
wait 36
tap right
wait 78
tap down
wait 55
check 5 254819f5
tap left
wait 44
tap up
wait 22
tap right
wait 21
check 5 642b3ae9
wait 40
rewind 700
point 4 6
tap action
wait 7
hold up 11
wait 1
press up
hold action 20
release up
wait 110
check 0 bf9df00b
hold aux 25
wait 7
seed 304
variant 3
level 4
repeat 10 2
tap start
wait 48
tap right
wait 90
check 0 a57fd5cf
tap up
wait 90
tap left
wait 90
check 1 dbd4aad5
tap down
wait 54
tap left
wait 54
tap up
wait 120
check 3 0522be95
wait 24
tap right
wait 120
check 4 c8a54607
wait 6
tap down
wait 90
tap left
wait 72
check 4 1b9399f7
tap down
wait 72
tap left
wait 64
check 5 587fdead
tap up
wait 96
tap right
wait 16
tap down
wait 120
check 6 a8633527
wait 120
check 6 7591d677
wait 16
tap right
wait 112
check 7 b971f2dd
tap up
wait 120
check 7 bc4c632d
wait 8
tap left
wait 64
tap down
wait 48
check 8 d8b7a5ef
tap left
wait 48
tap up
wait 80
check 8 2a33e9c3
tap right
wait 64
tap down
wait 16
tap right
wait 48
check 8 ce13225f
tap up
wait 48
tap right
wait 16
tap down
wait 61
check 10 69c768e7
tap left
wait 60
tap up
wait 105
check 10 65c6dc43
tap right
wait 45
tap up
wait 45
tap left
wait 105
check 11 64efcaed
tap down
wait 120
check 11 62da7cad
wait 75
tap right
wait 60
check 12 65bd7007
tap up
wait 45
tap right
wait 45
tap down
wait 15
tap right
wait 15
check 13 7e17f021
tap up
wait 105
tap left
wait 75
check 14 70bfbcbb
tap down
wait 120
check 14 57085cd7
wait 15
tap left
wait 39
tap up
wait 120
check 15 6ab9a23d
wait 49
tap right
wait 91
check 16 991d576f
tap down
wait 120
check 16 26358d37
wait 10
tap left
wait 52
tap up
wait 26
tap left
wait 39
check 17 935656c9
tap down
wait 26
tap left
wait 13
tap up
wait 39
tap right
wait 65
check 18 715c1177
tap up
wait 52
tap right
wait 39
tap down
wait 91
check 19 990f6d2d
tap left
wait 52
tap down
wait 39
tap left
wait 44
check 20 84e2fed7
tap up
wait 88
tap right
wait 21
check 20 9f1e2b2f
wait 150
rewind 90
wait 20
check 20 253dfc17
press down
hold up 26
release down
wait 110
check 20 2fed3c83
wait 130
tap start
tap down
wait 110
check 1 1e893fd5
tap up
wait 1
tap alt
wait 20
tap up
wait 7
repeat 10 2
seed 3
check 1 a4164925
variant 3
level 2
tap start
wait 50
press left
press action
wait 11
check 0 2c02e5d3
tap pause
wait 130
release left
press right
tap pause
wait 130
release action
release right
hold alt 14
wait 7
press up
hold right 32
release up
wait 1
tap right
wait 110
rewind 5
wait 120
check 0 1f559193
wait 5
check 0 1f559193
restart
wait 60
press down
wait 12
rewind 30
wait 120
check 0 482fbe83
wait 5
release down
tap pause
rewind 40
wait 130
tap start
wait 120
check 0 bd171e03
wait 5
rewind 100000
wait 120
check 0 431893a3
wait 5
press aux
hold left 23
check 0 431893a3
release aux
wait 45
press alt
hold action 25
release alt
wait 20
hold down 25
wait 20
restart
check 0 8f583a23
hold alt 3
wait 110
tap alt
wait 45
check 0 81f79a93
hold right 9
wait 1
tap aux
wait 7
tap alt
wait 1
tap action
wait 110
check 0 42f86367
wait 125
