tape 1
cartridge columns
seed 1845084669
variant 1
level 1
repeat 10 2
cartridge columns
seed 1
variant 1
level 4
repeat 10 2
tap start
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 12
tap action
wait 12
tap up
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 12
check 0 00869a5e
tap up
wait 12
tap right
wait 12
tap action
wait 12
tap action
wait 12
tap up
wait 12
tap action
wait 42
tap up
wait 12
tap left
wait 12
check 0 17259201
tap action
wait 12
tap action
wait 12
tap up
wait 42
tap left
wait 12
tap left
wait 12
tap action
wait 12
tap action
wait 12
tap up
wait 44
check 24 bdb933f8
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 12
tap up
wait 44
tap right
wait 12
tap action
wait 29
check 36 2e681b28
tap up
wait 43
tap right
wait 12
tap right
wait 12
tap action
wait 12
tap action
wait 12
tap up
wait 52
check 60 8a47e951
tap right
wait 12
tap right
wait 12
tap action
wait 12
tap action
wait 12
tap up
wait 44
tap left
wait 12
tap left
wait 12
tap action
wait 12
check 72 bd9312c6
tap action
wait 12
tap up
wait 40
tap action
wait 34
tap up
wait 12
tap left
wait 12
tap action
wait 12
check 88 bcd8907f
tap action
wait 12
tap up
wait 12
tap right
wait 24
tap up
wait 82
check 124 4a4dbb74
tap right
wait 23
tap up
wait 41
tap right
wait 12
tap right
wait 12
tap action
wait 12
tap up
wait 52
check 151 b7207590
tap left
wait 12
tap left
wait 12
tap action
wait 12
tap up
wait 52
tap right
wait 12
tap right
wait 12
tap up
wait 12
check 166 095f3291
tap right
wait 19
tap up
wait 69
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 211 e81fdd83
tap action
wait 12
tap action
wait 12
tap up
wait 44
tap right
wait 12
tap action
wait 12
tap action
wait 12
tap up
wait 63
check 241 6963dcbd
tap up
wait 49
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 12
check 256 c715ef03
tap action
wait 12
tap up
wait 44
tap right
wait 27
tap up
wait 41
check 286 ef1ef38b
tap right
wait 12
tap right
wait 12
tap action
wait 12
tap action
wait 12
tap up
wait 52
tap right
wait 12
tap right
wait 12
check 301 a1a6a45f
tap right
wait 12
tap action
wait 12
tap up
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 12
tap up
wait 12
tap action
wait 12
tap action
wait 8
check 301 5465ab44
cartridge columns
seed 101
variant 1
level 1
tap start
tap alt
wait 19
tap alt
wait 26
tap action
wait 15
tap down
wait 9
tap down
wait 8
tap up
wait 15
tap down
wait 17
hold right 10
hold right 11
check 0 23bc90b6
hold up 7
hold up 9
hold alt 15
tap alt
wait 22
hold alt 20
tap left
wait 16
tap down
wait 24
tap up
wait 9
check 0 1d3a3aa2
hold up 19
tap down
wait 13
tap alt
wait 26
hold down 7
hold alt 21
tap right
wait 12
hold alt 22
check 0 7dbedf2f
tap up
wait 7
hold alt 21
tap up
wait 24
tap right
wait 9
hold up 25
hold down 9
tap down
wait 21
hold down 16
check 0 1e9c3a5b
tap action
wait 7
check 0 bd034727
cartridge columns
seed 102
variant 1
level 10
tap start
hold up 26
tap right
wait 8
hold left 26
tap action
wait 21
tap up
wait 13
hold right 8
hold down 25
check 0 ab896783
tap action
wait 25
hold action 20
tap right
wait 22
tap up
wait 7
hold left 9
tap left
wait 11
tap left
wait 17
hold down 8
tap right
wait 16
check 0 81c3cda6
hold up 26
hold left 16
tap down
wait 16
tap alt
wait 13
hold action 22
hold action 17
tap alt
wait 20
check 0 fe8ff357
hold up 15
tap left
wait 25
tap right
wait 19
tap up
wait 12
tap down
wait 19
tap left
wait 10
tap right
wait 13
tap left
wait 12
check 0 8a9bedb2
tap action
wait 24
tap down
wait 20
tap up
wait 6
hold alt 21
tap up
wait 8
hold left 17
tap up
wait 14
tap action
wait 11
check 0 b15584b9
cartridge columns
seed 103
variant 1
level 5
tap start
hold up 8
tap alt
wait 19
tap down
wait 25
tap action
wait 19
hold down 22
tap alt
wait 25
tap right
wait 13
check 0 5a88b42e
tap alt
wait 25
tap alt
wait 14
hold action 15
tap alt
wait 19
tap up
wait 26
hold left 24
check 0 736eca5a
tap right
wait 26
hold alt 7
hold up 11
tap action
wait 17
hold down 9
tap right
wait 20
hold up 25
tap up
wait 23
check 15 fcdb3b26
tap right
wait 17
tap action
wait 18
hold alt 22
tap action
wait 6
hold left 9
tap alt
wait 19
tap left
wait 21
tap down
wait 13
check 15 eb2d0bda
tap alt
wait 9
tap up
wait 23
tap alt
wait 22
tap left
wait 14
tap left
wait 26
tap alt
wait 17
hold right 13
check 15 e33525c0
tap action
wait 26
hold right 26
hold alt 25
tap right
wait 17
hold right 13
hold left 14
check 15 20a0671c
hold alt 10
tap alt
wait 24
tap action
wait 8
hold left 18
tap up
wait 6
tap left
wait 24
tap down
wait 18
tap alt
wait 10
tap alt
wait 12
check 15 5e786523
tap left
wait 11
tap left
wait 20
tap left
wait 9
hold down 25
tap down
wait 18
hold right 12
tap alt
wait 6
tap up
wait 9
tap up
wait 14
check 15 fd0053dc
hold right 26
tap alt
wait 26
tap alt
wait 9
tap right
wait 10
tap down
wait 15
hold action 10
hold right 26
check 15 8424b728
hold left 13
tap up
wait 7
tap right
wait 6
tap action
wait 24
hold left 24
tap action
wait 17
hold alt 6
tap right
wait 12
tap down
wait 23
check 15 36026393
tap left
wait 11
tap down
wait 23
hold down 14
tap right
wait 14
tap action
wait 23
tap down
wait 9
hold down 24
tap right
wait 11
check 40 92a9fffb
tap action
wait 19
hold up 11
tap alt
wait 26
hold alt 7
hold left 14
tap left
wait 20
tap left
wait 6
hold action 21
check 40 b6520be7
tap right
wait 22
tap right
wait 26
tap down
wait 26
tap down
wait 20
tap alt
wait 16
hold up 10
check 40 f86c3156
hold action 18
tap down
wait 14
tap down
wait 22
tap up
wait 20
check 55 af54d7bf
cartridge columns
seed 104
variant 1
level 1
tap start
tap right
wait 18
tap right
wait 20
tap up
wait 14
tap up
wait 26
tap alt
wait 7
tap up
wait 22
tap left
wait 18
check 0 fb9415b4
tap up
wait 20
hold down 8
tap action
wait 11
hold action 15
hold down 21
tap down
wait 14
tap right
wait 7
tap down
wait 9
hold left 25
check 0 79b93567
tap down
wait 15
tap alt
wait 6
hold alt 13
tap up
wait 18
tap down
wait 13
tap alt
wait 17
tap left
wait 13
tap down
wait 19
tap left
wait 13
check 0 531b14ea
hold up 14
hold right 15
hold action 23
tap right
wait 23
hold right 10
hold down 14
tap alt
wait 22
check 0 60bc173f
hold up 10
hold right 18
tap action
wait 15
tap left
wait 17
tap left
wait 20
tap up
wait 18
tap action
wait 7
hold right 9
tap right
wait 8
check 0 612bc6af
hold left 10
tap alt
wait 13
tap right
wait 15
tap left
wait 26
tap left
wait 23
tap right
wait 24
tap down
wait 8
hold action 15
check 0 764d2857
tap left
wait 11
hold down 25
tap left
wait 21
tap up
wait 6
tap up
wait 23
tap down
wait 19
hold right 12
hold action 20
check 3 b3199800
hold left 16
tap down
wait 13
tap right
wait 14
hold right 25
hold alt 13
tap left
wait 7
hold up 26
tap alt
wait 6
check 3 d5b8d156
tap action
wait 12
check 3 5b8ca402
cartridge columns
seed 105
variant 1
level 10
tap start
tap down
wait 22
tap action
wait 19
tap up
wait 24
tap right
wait 26
hold left 24
hold down 8
check 0 1cb899a8
hold right 26
hold left 22
hold down 24
hold left 21
tap down
wait 24
tap left
wait 9
check 30 bed6a522
hold action 24
tap down
wait 15
tap up
wait 20
tap left
wait 25
hold left 11
tap down
wait 22
hold right 16
check 30 24e99a10
tap up
wait 17
hold up 24
tap right
wait 19
tap action
wait 9
hold down 25
tap down
wait 18
tap right
wait 6
hold action 8
check 30 c8f0d4fd
tap action
wait 25
tap left
wait 21
hold action 15
tap right
wait 15
hold up 24
tap down
wait 6
tap left
wait 16
check 30 27dc4e29
hold up 15
tap up
wait 23
hold up 23
tap down
wait 7
hold action 19
hold left 20
tap action
wait 17
check 120 b86c2a73
tap up
wait 18
hold up 22
tap up
wait 19
tap right
wait 17
tap alt
wait 7
tap action
wait 12
tap alt
wait 12
tap alt
wait 17
check 120 f04334f2
tap right
wait 8
tap action
wait 10
tap action
wait 19
tap up
wait 15
tap right
wait 11
tap right
wait 13
hold left 24
tap alt
wait 7
tap up
wait 9
hold down 8
check 120 0607bd9d
hold action 6
tap left
wait 15
tap up
wait 6
tap up
wait 6
tap up
wait 24
check 120 6c05329b
cartridge columns
seed 106
variant 1
level 5
tap start
tap up
wait 19
hold right 17
tap right
wait 10
hold up 18
hold right 8
tap left
wait 20
tap down
wait 18
tap left
wait 24
check 0 e6bbb129
hold action 9
tap action
wait 7
tap down
wait 10
hold up 11
hold left 13
hold right 20
tap right
wait 17
tap down
wait 9
tap down
wait 13
tap left
wait 6
tap right
wait 16
check 0 cbb68800
tap down
wait 10
hold action 18
tap left
wait 22
tap left
wait 16
tap alt
wait 9
tap action
wait 20
tap alt
wait 25
check 0 38b6ab30
hold left 22
tap right
wait 25
hold down 14
hold up 10
hold action 19
hold alt 24
tap down
wait 10
check 0 328a1b0f
hold alt 6
tap up
wait 15
tap right
wait 19
tap down
wait 14
tap right
wait 17
tap left
wait 19
tap down
wait 24
hold left 13
check 0 b1e4c571
hold right 25
tap right
wait 10
tap left
wait 18
tap action
wait 10
tap alt
wait 19
tap alt
wait 23
hold action 20
check 0 8e97655d
tap action
wait 7
hold action 18
tap alt
wait 18
hold left 24
hold up 10
hold action 13
tap left
wait 16
tap up
wait 6
tap alt
wait 7
hold action 9
check 0 6cbf136f
hold down 13
hold right 7
hold down 16
hold action 12
tap alt
wait 11
tap down
wait 7
hold down 13
tap up
wait 23
tap left
wait 20
check 15 d501c8e0
hold right 24
tap up
wait 14
tap down
wait 14
check 30 f049a217
