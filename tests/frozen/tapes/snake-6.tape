tape 1
cartridge snake
seed 579488502
variant 1
level 1
repeat 10 2
cartridge snake
seed 101
variant 6
level 1
players 2
tap start
player 2
tap down
wait 9
tap up
wait 24
tap up
wait 11
player 1
tap down
wait 11
tap left
wait 14
hold left 21
player 2
tap left
wait 11
hold right 22
check 0 38377cea
tap down
wait 17
player 1
tap left
wait 18
tap right
wait 25
player 2
tap right
wait 16
tap up
wait 22
tap up
wait 25
check 0 6f808c44
hold left 24
tap down
wait 11
player 1
tap up
wait 26
player 2
tap left
wait 25
player 1
tap right
wait 16
tap left
wait 24
check 0 7e5e9383
player 2
tap down
wait 26
player 1
hold down 6
tap left
wait 15
player 2
hold down 6
tap left
wait 16
player 1
tap left
wait 20
tap right
wait 6
player 2
hold down 8
hold left 21
check 0 2b84252c
tap right
wait 17
player 1
tap down
wait 6
player 2
hold left 10
tap down
wait 11
tap up
wait 26
player 1
hold up 6
player 2
hold up 10
tap right
wait 13
player 1
tap right
wait 19
player 2
hold up 14
check 0 60054977
player 1
hold left 12
player 2
tap right
wait 11
player 1
tap left
wait 19
tap left
wait 15
player 2
tap down
wait 17
tap left
wait 14
hold down 7
tap down
wait 10
hold left 17
check 1 5fd78a5a
player 1
hold down 11
player 2
tap down
wait 19
hold up 23
tap down
wait 15
player 1
tap left
wait 16
hold left 21
tap right
wait 13
player 2
hold left 13
check 1 60054977
player 1
hold down 23
tap left
wait 12
tap right
wait 10
tap right
wait 17
player 2
hold up 15
player 1
tap left
wait 18
hold right 11
player 2
tap up
wait 10
tap right
wait 24
check 1 d195f599
tap right
wait 20
player 1
hold left 10
player 2
tap right
wait 25
tap left
wait 16
tap down
wait 18
player 1
tap right
wait 24
player 2
tap right
wait 10
check 1 a95b8be1
hold right 20
tap left
wait 24
player 1
tap left
wait 19
player 2
tap up
wait 21
tap right
wait 17
tap left
wait 22
check 2 293a2f72
player 1
tap left
wait 24
hold down 7
player 2
tap down
wait 12
hold down 21
player 1
tap right
wait 21
check 2 954a95af
cartridge snake
seed 102
variant 6
level 10
players 2
tap start
player 2
tap down
wait 9
tap down
wait 19
tap right
wait 6
player 1
tap down
wait 11
tap up
wait 21
tap down
wait 6
player 2
tap down
wait 14
player 1
tap left
wait 25
player 2
tap up
wait 23
check 0 8b1d730f
player 1
tap up
wait 26
tap down
wait 24
player 2
hold right 10
player 1
hold up 7
tap down
wait 16
hold down 11
player 2
tap right
wait 18
player 1
tap right
wait 7
tap down
wait 23
check 0 6f808c44
player 2
hold down 9
player 1
tap down
wait 6
player 2
tap down
wait 11
player 1
tap right
wait 13
player 2
hold left 18
player 1
hold up 20
tap right
wait 23
hold left 8
player 2
tap up
wait 6
player 1
tap down
wait 10
check 0 ba4e9a00
player 2
tap left
wait 22
hold right 13
hold up 23
player 1
tap down
wait 6
player 2
tap up
wait 13
hold down 13
tap up
wait 10
tap left
wait 22
check 0 60054977
player 1
tap up
wait 15
player 2
tap right
wait 13
tap right
wait 16
player 1
hold down 13
player 2
tap up
wait 8
player 1
tap up
wait 24
player 2
hold left 21
tap right
wait 18
check 1 edd2ee46
tap up
wait 18
tap left
wait 16
tap up
wait 24
hold down 11
tap left
wait 23
player 1
tap up
wait 17
player 2
hold right 24
check 1 60054977
player 1
tap down
wait 17
tap left
wait 25
tap down
wait 14
tap up
wait 16
player 2
tap down
wait 23
hold up 26
check 1 d693dc5d
tap up
wait 9
check 1 41006f9d
cartridge snake
seed 103
variant 6
level 5
players 2
tap start
hold right 25
hold right 14
hold down 17
tap left
wait 26
hold right 10
player 1
tap down
wait 20
tap down
wait 13
check 0 b50bf84a
player 2
hold right 17
player 1
hold up 25
player 2
tap down
wait 6
player 1
tap down
wait 24
tap left
wait 8
player 2
tap right
wait 8
tap down
wait 18
hold left 26
check 0 b5016ffb
player 1
tap right
wait 16
player 2
hold right 8
tap right
wait 12
player 1
tap right
wait 17
player 2
hold left 9
hold right 14
player 1
hold down 13
tap down
wait 15
hold right 7
tap up
wait 18
check 0 6f808c44
player 2
hold up 15
player 1
tap up
wait 23
player 2
hold down 22
player 1
tap down
wait 18
tap down
wait 12
player 2
tap left
wait 24
player 1
tap down
wait 19
check 0 cb890797
tap right
wait 11
player 2
tap down
wait 9
player 1
hold down 8
player 2
tap right
wait 24
player 1
tap right
wait 8
tap left
wait 19
tap left
wait 10
hold up 23
player 2
tap down
wait 26
check 0 60054977
player 1
tap down
wait 17
player 2
tap right
wait 16
hold left 20
tap left
wait 23
player 1
tap down
wait 10
hold down 26
tap right
wait 22
check 1 2fc59dfe
tap left
wait 20
player 2
hold left 6
player 1
tap right
wait 18
player 2
tap right
wait 14
tap down
wait 21
tap down
wait 25
player 1
hold right 19
check 1 60054977
player 2
tap left
wait 19
hold left 16
player 1
tap up
wait 7
player 2
tap up
wait 8
player 1
tap up
wait 13
player 2
hold left 26
player 1
tap left
wait 20
player 2
tap left
wait 21
check 1 d720dc28
player 1
hold left 26
player 2
hold left 7
player 1
tap up
wait 22
tap right
wait 23
tap up
wait 10
player 2
tap down
wait 25
player 1
tap up
wait 22
check 1 a95b8be1
tap down
wait 8
tap right
wait 17
hold left 17
player 2
tap right
wait 20
player 1
hold right 17
player 2
tap right
wait 16
tap down
wait 9
player 1
hold right 20
check 2 e9bd2232
hold down 24
player 2
tap down
wait 12
player 1
tap right
wait 21
check 2 33af93ef
cartridge snake
seed 104
variant 6
level 1
players 2
tap start
tap left
wait 18
tap left
wait 16
player 2
hold left 6
player 1
hold left 11
player 2
tap right
wait 15
tap left
wait 14
player 1
hold right 8
player 2
tap down
wait 20
player 1
tap down
wait 9
player 2
hold up 6
check 0 f471ccf2
tap up
wait 12
player 1
tap right
wait 20
player 2
hold up 22
hold left 10
hold left 21
player 1
tap up
wait 24
player 2
tap up
wait 23
check 0 6f808c44
player 1
tap up
wait 26
tap right
wait 24
player 2
hold left 14
player 1
hold left 19
player 2
tap down
wait 12
player 1
hold right 19
tap right
wait 19
check 0 02c60cdb
player 2
tap down
wait 9
tap down
wait 21
tap down
wait 12
player 1
tap up
wait 17
hold up 22
hold up 22
hold left 21
check 0 572cea9f
tap left
wait 8
tap left
wait 13
tap up
wait 7
hold down 21
tap left
wait 21
player 2
tap right
wait 13
hold down 6
player 1
tap down
wait 14
player 2
tap up
wait 17
check 0 6f808c44
tap down
wait 22
tap down
wait 10
tap right
wait 25
tap up
wait 11
tap down
wait 11
tap up
wait 8
tap right
wait 18
player 1
hold right 21
check 0 94d12eeb
hold right 10
player 2
hold down 10
player 1
tap left
wait 26
tap left
wait 19
tap up
wait 23
player 2
tap up
wait 21
tap up
wait 24
check 1 6f808c44
hold down 23
tap up
wait 26
player 1
tap left
wait 18
tap left
wait 10
player 2
tap up
wait 22
tap down
wait 24
check 1 69ac7b34
player 1
hold right 14
tap right
wait 26
tap down
wait 18
tap left
wait 9
tap up
wait 7
tap down
wait 23
player 2
tap up
wait 11
tap right
wait 24
check 1 a95b8be1
player 1
tap left
wait 15
tap up
wait 20
tap left
wait 15
tap left
wait 23
player 2
tap down
wait 8
player 1
tap left
wait 8
player 2
tap left
wait 25
player 1
tap up
wait 22
check 1 ec47b009
player 2
hold right 18
player 1
tap down
wait 15
tap down
wait 25
hold up 9
player 2
tap down
wait 18
check 1 b5149229
cartridge snake
seed 105
variant 6
level 10
players 2
tap start
tap left
wait 11
hold left 18
tap right
wait 22
tap down
wait 22
player 1
tap up
wait 15
tap up
wait 18
tap down
wait 7
player 2
tap left
wait 19
check 0 c7e62eea
player 1
tap down
wait 26
player 2
tap down
wait 14
player 1
hold left 24
tap left
wait 21
tap down
wait 21
tap left
wait 10
player 2
tap left
wait 23
check 0 bfaccb55
player 1
tap right
wait 19
hold left 9
player 2
hold down 25
player 1
tap up
wait 17
hold left 22
player 2
hold up 12
player 1
hold right 8
player 2
hold right 7
tap up
wait 6
check 0 5bbcdf13
hold left 15
player 1
tap right
wait 10
player 2
tap down
wait 14
player 1
tap left
wait 8
player 2
tap right
wait 8
player 1
tap down
wait 6
player 2
tap down
wait 9
player 1
tap right
wait 21
player 2
hold right 22
hold right 26
check 0 3e8ddeff
hold right 19
player 1
tap down
wait 17
player 2
tap left
wait 25
player 1
hold up 22
player 2
hold right 12
player 1
tap down
wait 16
tap right
wait 17
check 1 6f808c44
player 2
hold up 6
tap right
wait 9
tap right
wait 10
tap right
wait 21
tap right
wait 10
hold left 25
tap right
wait 16
player 1
tap right
wait 26
check 2 9990e321
hold right 24
player 2
tap down
wait 13
tap right
wait 8
tap left
wait 9
player 1
hold right 23
player 2
hold left 7
player 1
tap down
wait 25
player 2
tap down
wait 12
check 2 f987caf2
player 1
tap up
wait 20
player 2
tap down
wait 17
player 1
hold up 25
player 2
tap right
wait 26
player 1
tap right
wait 14
hold down 20
check 2 26092b7c
tap up
wait 13
tap left
wait 13
hold down 18
check 2 79ced35c
cartridge snake
seed 106
variant 6
level 5
players 2
tap start
player 2
tap down
wait 19
player 1
hold left 10
tap up
wait 8
player 2
tap right
wait 25
player 1
tap right
wait 26
tap right
wait 7
tap up
wait 13
player 2
tap down
wait 19
check 0 ffa77c32
tap down
wait 10
tap down
wait 13
hold left 8
player 1
hold right 21
tap right
wait 15
player 2
hold right 8
player 1
hold left 10
tap left
wait 8
tap left
wait 14
tap down
wait 25
check 0 3209d272
hold down 6
player 2
tap left
wait 24
player 1
tap left
wait 15
player 2
hold left 15
player 1
hold left 26
player 2
tap right
wait 16
player 1
tap up
wait 7
player 2
tap right
wait 26
check 1 bfaccb55
player 1
tap left
wait 11
player 2
tap up
wait 13
tap right
wait 6
hold right 22
tap right
wait 16
player 1
hold left 24
tap left
wait 11
tap right
wait 13
player 2
tap up
wait 9
check 1 b0828507
hold up 25
player 1
hold right 7
player 2
hold right 17
tap left
wait 8
tap up
wait 12
hold left 14
player 1
tap up
wait 12
player 2
tap down
wait 11
hold right 8
hold down 20
check 1 6f808c44
player 1
hold right 17
tap right
wait 24
player 2
tap down
wait 19
player 1
tap up
wait 24
player 2
tap left
wait 12
player 1
tap up
wait 21
player 2
tap down
wait 17
check 1 69b9af33
tap left
wait 20
tap up
wait 22
player 1
hold left 14
player 2
hold left 12
tap down
wait 26
player 1
hold up 24
player 2
tap down
wait 18
check 1 4f7712a0
tap right
wait 9
player 1
tap up
wait 7
player 2
tap up
wait 14
player 1
tap left
wait 10
player 2
hold down 19
player 1
tap left
wait 26
player 2
hold right 11
hold down 17
tap left
wait 19
check 1 734aea31
hold up 10
player 1
tap up
wait 15
tap left
wait 10
player 2
tap right
wait 6
player 1
hold right 7
player 2
hold left 18
tap down
wait 19
check 1 9aaba5d1
