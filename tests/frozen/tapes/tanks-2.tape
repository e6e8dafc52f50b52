tape 1
cartridge tanks
seed 1522578474
variant 1
level 1
repeat 10 2
cartridge tanks
seed 101
variant 2
level 1
tap start
tap left
wait 16
tap up
wait 16
tap action
wait 21
tap up
wait 20
tap action
wait 25
hold action 21
tap right
wait 12
check 0 6cfa84e6
hold right 6
hold right 23
tap right
wait 26
tap action
wait 6
tap left
wait 26
tap action
wait 23
tap action
wait 15
check 0 b2c5b457
tap action
wait 15
hold action 18
tap down
wait 20
hold down 14
tap down
wait 10
hold right 22
tap action
wait 24
check 0 57672ce4
hold left 14
tap right
wait 15
tap right
wait 21
tap up
wait 24
tap left
wait 8
tap action
wait 11
tap right
wait 7
tap up
wait 21
check 0 9e96ecb7
tap left
wait 13
tap down
wait 24
tap up
wait 17
tap down
wait 11
tap right
wait 20
hold left 12
tap up
wait 19
tap left
wait 26
check 0 0f9222da
hold up 12
tap action
wait 7
tap right
wait 11
tap down
wait 13
tap right
wait 25
hold right 13
tap action
wait 7
tap action
wait 8
tap action
wait 25
check 0 e9c336f0
tap right
wait 15
hold action 22
hold left 22
tap left
wait 12
hold action 14
tap action
wait 23
hold up 21
check 0 56791d98
tap down
wait 6
tap left
wait 19
tap left
wait 10
tap action
wait 11
hold left 14
hold down 9
tap up
wait 6
tap action
wait 6
hold up 24
hold down 7
tap right
wait 14
check 0 5ed86f92
hold action 15
tap left
wait 18
tap up
wait 24
tap up
wait 15
tap action
wait 7
hold right 18
hold down 16
tap left
wait 22
check 0 198ceaee
hold down 7
tap action
wait 25
tap right
wait 6
hold action 17
tap down
wait 12
hold right 8
tap action
wait 21
hold up 13
tap up
wait 21
check 0 2fb7811f
tap up
wait 26
tap action
wait 14
check 0 c84c0d96
cartridge tanks
seed 102
variant 2
level 10
tap start
tap down
wait 26
tap right
wait 12
tap left
wait 19
tap down
wait 7
hold up 12
tap action
wait 25
hold action 22
check 0 e17d9e5c
tap down
wait 16
tap down
wait 20
tap action
wait 7
tap up
wait 20
tap down
wait 14
tap right
wait 26
hold left 18
check 100 fa303f82
tap right
wait 12
hold left 17
hold right 26
tap right
wait 15
hold up 12
tap up
wait 20
tap right
wait 17
tap action
wait 12
check 100 2a1b14aa
tap down
wait 22
tap up
wait 17
tap right
wait 23
tap up
wait 9
hold action 16
tap action
wait 22
hold up 9
hold action 11
check 100 9beec984
tap action
wait 21
tap up
wait 26
hold right 23
hold action 20
hold left 6
tap action
wait 26
check 200 e9929b76
hold action 25
hold down 9
hold right 26
tap left
wait 26
tap left
wait 21
tap up
wait 12
hold action 8
check 200 6fab6382
tap down
wait 7
tap up
wait 19
tap action
wait 13
hold down 25
tap right
wait 20
tap right
wait 8
check 300 850dbb48
cartridge tanks
seed 103
variant 2
level 5
tap start
tap left
wait 7
hold action 12
tap action
wait 14
tap action
wait 6
hold up 26
hold right 9
tap action
wait 17
tap action
wait 18
hold down 9
tap left
wait 20
check 0 b6c38ea8
hold up 25
tap left
wait 18
tap right
wait 21
tap up
wait 8
tap down
wait 15
hold up 26
tap right
wait 11
check 0 eb75da4c
tap left
wait 26
hold left 8
hold right 14
tap up
wait 21
hold action 8
tap right
wait 19
tap action
wait 7
tap left
wait 16
tap up
wait 17
check 0 e9c42bb2
tap action
wait 12
hold down 18
hold right 20
tap right
wait 21
tap action
wait 13
hold down 8
tap right
wait 13
tap action
wait 6
hold right 9
check 0 2e6caed0
tap left
wait 14
hold action 8
tap right
wait 15
hold action 19
tap action
wait 14
tap left
wait 19
tap left
wait 8
tap action
wait 19
tap up
wait 16
check 0 a6e86a0e
tap left
wait 8
tap up
wait 13
hold right 9
tap left
wait 21
tap action
wait 26
hold action 13
tap action
wait 9
tap action
wait 24
check 0 1fc8c0b6
tap action
wait 15
hold down 9
hold down 19
tap left
wait 19
tap action
wait 15
tap action
wait 21
tap action
wait 23
check 0 0c463603
hold up 11
tap up
wait 9
hold left 17
tap up
wait 20
tap up
wait 10
tap up
wait 12
tap right
wait 20
hold down 11
tap action
wait 15
check 0 cd433a78
tap down
wait 26
tap left
wait 19
tap action
wait 7
hold left 14
hold action 18
tap action
wait 18
tap up
wait 14
tap down
wait 13
check 0 d5077050
hold action 14
tap up
wait 25
check 0 51cab2cd
cartridge tanks
seed 104
variant 2
level 1
tap start
tap down
wait 8
tap right
wait 10
tap up
wait 9
tap right
wait 16
hold left 20
tap action
wait 22
hold right 12
hold right 12
tap up
wait 20
check 0 b7bff470
hold up 14
hold action 25
tap right
wait 24
tap down
wait 18
tap action
wait 8
tap up
wait 11
tap up
wait 6
tap action
wait 10
tap down
wait 22
check 0 f3da965c
tap down
wait 18
tap up
wait 19
tap left
wait 25
tap right
wait 8
tap right
wait 23
tap action
wait 20
tap action
wait 7
check 0 d47b0722
tap action
wait 24
hold up 17
tap down
wait 9
tap action
wait 14
hold up 12
tap down
wait 12
tap right
wait 18
tap right
wait 21
check 0 904abf5c
hold right 9
hold down 15
tap action
wait 19
hold down 12
tap up
wait 14
tap down
wait 6
hold down 24
hold right 20
tap left
wait 22
check 0 37565914
hold action 6
tap up
wait 9
tap action
wait 17
tap down
wait 11
hold action 17
hold up 23
hold action 22
hold up 11
hold left 16
check 0 9ee7f690
tap action
wait 20
tap action
wait 14
hold right 26
hold left 20
tap up
wait 22
tap up
wait 9
hold left 18
check 0 9b220660
tap action
wait 22
tap down
wait 12
hold action 8
hold right 25
hold action 6
tap up
wait 14
hold up 18
tap action
wait 20
check 0 df146deb
tap right
wait 22
hold action 16
tap left
wait 24
tap right
wait 13
tap action
wait 15
hold down 21
hold action 17
check 0 9e953cde
tap left
wait 22
tap action
wait 23
tap right
wait 19
hold action 6
tap action
wait 10
tap action
wait 24
hold action 18
check 0 c36404be
tap action
wait 24
hold left 13
tap left
wait 18
hold left 16
tap action
wait 9
tap left
wait 21
hold action 22
check 0 5e54697d
hold up 20
tap action
wait 17
tap action
wait 15
tap action
wait 19
check 0 18d43c98
cartridge tanks
seed 105
variant 2
level 10
tap start
tap down
wait 21
tap action
wait 21
tap action
wait 13
hold action 11
hold action 13
tap action
wait 12
tap action
wait 16
hold left 22
check 0 5de1dccf
tap action
wait 14
hold left 9
hold up 13
tap action
wait 23
tap right
wait 15
tap up
wait 9
tap action
wait 15
tap action
wait 15
hold left 12
check 0 60c2b0ea
tap action
wait 10
tap action
wait 17
hold up 19
tap action
wait 9
tap right
wait 23
hold action 14
tap down
wait 22
tap action
wait 22
check 0 acd03678
tap down
wait 20
hold down 8
tap up
wait 20
hold down 14
hold up 24
hold right 16
tap right
wait 25
check 0 247ec060
hold left 11
tap action
wait 14
hold right 16
tap action
wait 17
tap down
wait 20
hold left 11
hold action 21
hold action 17
check 0 15030e0a
tap action
wait 20
tap up
wait 13
hold action 18
tap action
wait 22
tap right
wait 7
tap right
wait 18
tap right
wait 8
tap action
wait 12
tap up
wait 15
check 0 394ce181
tap up
wait 8
tap action
wait 10
hold action 25
check 0 d7a53d88
cartridge tanks
seed 106
variant 2
level 5
tap start
hold left 8
tap action
wait 13
hold right 13
hold up 22
hold action 12
tap right
wait 14
tap down
wait 26
hold down 19
check 0 9f62b1aa
tap action
wait 23
tap left
wait 17
tap action
wait 9
tap action
wait 12
hold right 9
tap action
wait 22
hold left 23
hold left 7
check 0 2d4969c2
tap up
wait 26
tap down
wait 11
hold right 9
tap left
wait 9
tap action
wait 26
tap right
wait 11
tap action
wait 16
tap left
wait 9
tap left
wait 23
check 0 e78ced84
hold action 16
hold action 23
hold action 11
tap right
wait 26
tap action
wait 18
tap action
wait 26
check 0 ac8a9493
hold left 19
hold up 15
hold left 13
tap right
wait 26
tap right
wait 17
tap down
wait 13
tap right
wait 14
hold right 9
check 0 ae4062a2
hold action 14
tap left
wait 11
hold down 26
hold left 22
hold up 9
hold action 26
hold down 12
check 50 f74aa015
tap left
wait 24
tap action
wait 17
tap right
wait 26
tap up
wait 26
tap action
wait 23
tap action
wait 24
check 50 eb718d26
tap left
wait 21
tap left
wait 10
tap right
wait 12
tap left
wait 21
tap down
wait 14
tap action
wait 7
hold action 26
hold left 9
check 100 d1c63c9b
hold left 13
tap left
wait 22
hold action 19
check 100 afa5a976
