tape 1
cartridge sokoban
seed 3488832467
variant 1
level 1
repeat 10 2
cartridge sokoban
seed 1
variant 1
level 8
repeat 10 2
tap start
wait 45
tap down
wait 15
tap left
wait 15
tap up
wait 15
tap down
wait 15
tap left
wait 15
check 5 450a4039
tap left
wait 15
tap up
wait 15
tap right
wait 15
tap right
wait 15
tap right
wait 15
tap up
wait 15
tap up
wait 15
tap left
wait 15
check 13 69373e51
tap down
wait 15
tap down
wait 15
tap right
wait 15
tap down
wait 15
tap left
wait 15
tap left
wait 15
tap right
wait 15
tap right
wait 15
check 21 e44e5d0a
tap right
wait 15
tap up
wait 160
check 23 c201b68c
cartridge sokoban
seed 101
variant 1
level 1
memory a16462657374a10817
tap start
tap down
wait 19
tap down
wait 26
tap right
wait 15
tap right
wait 9
tap right
wait 8
tap action
wait 18
tap up
wait 11
hold left 9
tap left
wait 11
check 5 f39e8bf6
hold up 11
tap left
wait 16
tap right
wait 15
tap left
wait 11
tap left
wait 24
hold down 10
tap action
wait 22
tap up
wait 18
check 10 f5a2c36a
tap right
wait 21
tap up
wait 24
tap down
wait 9
tap alt
wait 26
hold left 7
hold up 21
tap down
wait 12
check 13 d9aeb564
hold down 22
tap up
wait 7
hold down 21
tap down
wait 24
tap up
wait 9
hold up 25
hold right 9
tap right
wait 21
check 13 71fb5e43
hold left 16
tap left
wait 7
tap right
wait 22
tap right
wait 19
tap up
wait 15
tap left
wait 10
tap down
wait 14
tap down
wait 18
check 13 e0749666
hold down 13
tap up
wait 19
hold down 6
hold left 6
tap left
wait 20
tap left
wait 11
tap action
wait 13
tap up
wait 8
tap alt
wait 10
hold up 10
tap right
wait 6
check 0 91a6fb11
tap up
wait 17
tap right
wait 10
tap action
wait 13
tap down
wait 22
hold down 26
tap alt
wait 17
tap down
wait 7
tap left
wait 8
check 1 91a6fb11
tap right
wait 19
hold action 19
hold up 20
hold right 26
tap up
wait 16
hold up 8
hold right 14
check 2 07e33052
tap left
wait 10
hold up 12
tap down
wait 26
tap up
wait 6
tap up
wait 12
tap up
wait 25
tap left
wait 17
tap action
wait 20
check 3 f68391a1
hold action 21
tap right
wait 23
hold alt 25
hold left 23
hold left 11
tap down
wait 24
check 1 2e00f61f
tap right
wait 9
tap down
wait 26
hold down 21
tap down
wait 9
tap down
wait 22
hold right 13
hold action 14
tap down
wait 7
check 1 22e0fd18
tap left
wait 20
hold left 21
tap left
wait 22
hold up 15
tap down
wait 15
hold left 24
tap up
wait 8
check 10 faea961d
tap down
wait 26
tap action
wait 24
hold down 20
tap alt
wait 25
hold left 20
tap up
wait 11
check 9 2e00f61f
hold down 12
tap left
wait 19
tap up
wait 6
tap right
wait 22
hold left 11
tap left
wait 12
tap left
wait 18
tap up
wait 17
tap down
wait 22
check 9 2e00f61f
hold left 19
hold left 14
tap action
wait 21
hold right 15
tap down
wait 9
hold left 11
tap right
wait 12
hold down 18
tap up
wait 11
check 9 c1ddf03d
hold alt 9
tap left
wait 23
tap left
wait 19
hold right 21
hold up 8
hold left 23
tap right
wait 12
hold action 11
check 0 e695fd2d
hold right 13
tap up
wait 9
tap left
wait 12
hold left 16
tap action
wait 14
tap left
wait 13
hold left 9
tap down
wait 8
tap down
wait 26
check 3 73b25129
tap up
wait 10
hold right 13
tap up
wait 20
hold up 19
tap action
wait 21
tap up
wait 16
tap up
wait 19
tap down
wait 10
check 6 722d9419
tap right
wait 6
hold action 22
tap alt
wait 22
tap action
wait 18
hold left 22
hold right 8
tap alt
wait 14
hold right 7
tap right
wait 23
check 2 678b2dc7
cartridge sokoban
seed 102
variant 1
level 40
memory a16462657374a10817
tap start
tap action
wait 18
tap up
wait 12
tap right
wait 6
hold up 9
tap action
wait 21
hold alt 20
hold down 8
hold left 25
tap left
wait 25
check 2 0fd2092c
hold right 20
tap down
wait 22
tap up
wait 7
hold right 9
tap right
wait 11
tap left
wait 17
hold left 8
hold action 12
tap up
wait 20
check 0 1e1ae35d
hold left 9
hold up 24
tap up
wait 13
hold right 22
hold left 17
tap down
wait 20
hold up 15
check 10 3727b5de
tap right
wait 25
tap down
wait 19
tap down
wait 12
tap right
wait 19
tap right
wait 10
tap up
wait 13
tap right
wait 12
tap right
wait 24
check 16 e1cd5939
tap right
wait 20
tap up
wait 6
hold down 21
tap up
wait 8
tap alt
wait 6
hold right 18
hold down 15
hold alt 6
tap right
wait 15
tap up
wait 6
check 20 e98cc469
tap left
wait 20
tap left
wait 20
tap left
wait 10
tap left
wait 8
tap up
wait 24
hold alt 10
tap right
wait 26
tap up
wait 25
check 22 f24e2a7c
tap up
wait 24
hold right 11
hold right 16
tap right
wait 24
hold right 19
tap alt
wait 17
hold down 16
check 25 aa10a361
tap right
wait 13
hold right 11
tap up
wait 21
tap action
wait 8
tap alt
wait 21
hold up 21
tap up
wait 8
tap up
wait 10
tap alt
wait 19
check 26 e1cd5939
hold alt 12
hold up 12
hold right 19
tap up
wait 23
hold alt 19
tap down
wait 10
hold left 21
hold up 17
check 30 cd14a8be
tap left
wait 20
tap left
wait 19
tap down
wait 11
hold down 13
tap action
wait 19
hold up 15
tap right
wait 21
tap right
wait 13
check 34 d74fcb61
hold down 16
tap alt
wait 24
tap down
wait 25
hold right 25
tap left
wait 10
hold down 7
hold down 24
check 35 18608a24
tap down
wait 12
hold up 7
tap up
wait 25
tap down
wait 12
hold left 26
hold alt 12
tap right
wait 13
hold up 16
check 40 99a764c9
tap down
wait 13
hold up 7
tap up
wait 22
tap right
wait 18
tap down
wait 15
tap left
wait 13
tap down
wait 6
tap up
wait 26
check 46 227574e1
tap up
wait 9
tap action
wait 14
hold alt 20
tap action
wait 17
hold down 10
tap left
wait 26
hold down 21
hold left 10
check 3 f7582b3a
hold down 17
tap left
wait 22
hold up 16
hold action 11
hold alt 22
tap alt
wait 23
tap up
wait 22
check 3 e0d8f0fa
tap down
wait 26
hold alt 12
tap down
wait 20
tap down
wait 7
hold down 21
tap left
wait 10
tap up
wait 9
tap alt
wait 17
check 4 4bc89f76
tap left
wait 7
tap up
wait 12
tap alt
wait 14
tap left
wait 15
tap up
wait 16
tap action
wait 13
tap alt
wait 14
tap action
wait 25
tap up
wait 10
check 1 cfbbfec2
tap up
wait 12
tap up
wait 9
tap alt
wait 19
tap alt
wait 16
tap down
wait 11
tap down
wait 24
hold right 24
hold left 16
check 4 7080c47e
tap left
wait 23
tap action
wait 17
hold left 19
tap up
wait 18
check 5 90d88cb2
cartridge sokoban
seed 103
variant 1
level 20
memory a16462657374a10817
tap start
hold down 8
tap down
wait 19
tap right
wait 25
tap right
wait 19
tap action
wait 22
tap up
wait 25
tap action
wait 13
check 0 324a1616
tap action
wait 13
tap up
wait 25
tap up
wait 14
tap alt
wait 17
hold action 15
tap down
wait 19
tap down
wait 26
check 0 324a1616
hold left 24
tap up
wait 26
hold action 26
hold down 18
tap right
wait 15
tap left
wait 10
tap right
wait 15
check 3 3285276e
tap down
wait 21
hold down 25
tap down
wait 23
tap down
wait 17
tap left
wait 18
hold down 22
check 5 627c5916
tap right
wait 6
hold action 6
tap left
wait 26
tap right
wait 9
hold up 22
tap right
wait 9
tap down
wait 23
tap down
wait 22
check 11 20379a72
hold action 8
tap right
wait 6
tap down
wait 8
tap down
wait 11
tap down
wait 13
tap alt
wait 26
hold down 26
hold down 25
check 12 acbdc273
tap down
wait 17
hold down 13
hold left 14
hold up 10
tap up
wait 24
tap left
wait 8
hold left 18
tap up
wait 6
tap left
wait 24
check 12 992db283
tap right
wait 18
tap down
wait 10
tap up
wait 12
tap left
wait 11
tap left
wait 20
tap right
wait 9
hold left 25
tap left
wait 18
check 12 992db283
hold up 12
tap up
wait 6
hold alt 21
hold up 18
tap right
wait 11
tap down
wait 26
tap down
wait 9
tap down
wait 10
tap left
wait 15
check 16 809f686d
hold right 10
hold down 26
hold right 13
tap down
wait 7
tap alt
wait 11
tap down
wait 10
tap right
wait 6
hold left 6
hold up 6
hold alt 11
tap down
wait 25
check 18 93d80431
hold left 20
tap left
wait 11
tap left
wait 23
hold right 14
tap down
wait 14
tap right
wait 23
tap right
wait 9
hold right 24
check 22 93d80431
tap down
wait 11
tap alt
wait 16
hold up 11
tap down
wait 26
hold down 7
hold right 14
tap right
wait 20
tap right
wait 6
hold left 21
check 22 c18347ff
tap down
wait 22
tap down
wait 26
tap left
wait 26
tap alt
wait 23
tap alt
wait 16
hold action 21
check 0 324a1616
tap left
wait 15
hold left 22
tap left
wait 24
tap down
wait 19
hold up 17
tap action
wait 6
hold down 7
tap left
wait 8
tap right
wait 18
check 4 02fa5ce2
tap left
wait 19
tap right
wait 11
hold action 16
tap left
wait 11
tap down
wait 16
tap right
wait 19
tap right
wait 26
tap right
wait 19
check 6 656d2b72
tap down
wait 21
tap action
wait 17
hold action 13
tap down
wait 24
hold down 13
tap up
wait 21
tap right
wait 12
check 5 078457ee
hold right 10
tap down
wait 21
tap left
wait 13
tap left
wait 14
hold up 13
tap down
wait 22
tap left
wait 21
tap left
wait 6
check 14 65e48645
tap left
wait 12
tap right
wait 20
hold left 11
hold left 19
tap down
wait 15
tap action
wait 8
hold right 19
tap action
wait 24
check 13 4fa2a20a
tap up
wait 18
tap down
wait 23
tap action
wait 7
tap down
wait 21
hold up 9
check 15 4fa2a20a
