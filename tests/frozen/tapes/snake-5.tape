tape 1
cartridge snake
seed 1303495879
variant 1
level 1
repeat 10 2
cartridge snake
seed 101
variant 5
level 1
players 2
tap start
player 2
hold up 16
tap up
wait 25
player 1
hold down 20
player 2
tap up
wait 26
tap up
wait 23
tap left
wait 14
check 0 20a3f18a
hold left 21
player 1
tap up
wait 19
player 2
hold right 25
player 1
hold right 17
tap right
wait 26
tap left
wait 23
check 0 ef9dc1be
tap up
wait 18
player 2
tap down
wait 25
hold right 19
player 1
tap right
wait 23
player 2
hold left 16
tap down
wait 15
player 1
tap left
wait 23
check 1 26b59b2d
player 2
tap right
wait 7
player 1
hold down 20
hold right 17
tap right
wait 22
player 2
tap down
wait 23
player 1
tap right
wait 10
player 2
hold down 11
hold up 21
check 1 0e63bd12
player 1
hold down 20
tap up
wait 26
hold up 16
tap up
wait 16
hold up 12
player 2
tap down
wait 25
hold left 21
check 1 a9a2ea23
hold left 11
tap right
wait 23
hold up 11
player 1
tap up
wait 19
player 2
tap left
wait 7
player 1
tap up
wait 9
hold left 25
player 2
hold left 23
check 1 6d349a3f
player 1
tap left
wait 9
tap right
wait 21
hold right 8
player 2
tap right
wait 22
player 1
tap left
wait 13
player 2
hold up 12
player 1
hold right 23
tap left
wait 12
check 1 c11068ac
hold down 6
player 2
tap down
wait 21
tap right
wait 14
player 1
tap down
wait 26
tap right
wait 8
player 2
tap down
wait 23
player 1
hold right 9
player 2
hold right 15
check 1 8be1b47c
tap down
wait 25
tap up
wait 18
hold down 26
hold up 8
player 1
tap right
wait 8
player 2
tap up
wait 22
tap down
wait 9
player 1
tap down
wait 13
check 1 27c89714
player 2
hold up 8
player 1
hold down 18
player 2
tap left
wait 26
tap up
wait 6
player 1
tap right
wait 26
player 2
tap left
wait 18
tap left
wait 26
check 2 4f2983be
player 1
tap down
wait 8
player 2
tap down
wait 11
hold left 16
tap down
wait 8
tap down
wait 11
player 1
tap right
wait 19
tap up
wait 20
tap up
wait 12
hold right 6
player 2
hold down 23
check 2 3459d3e8
player 1
hold left 7
tap left
wait 14
player 2
hold down 10
player 1
hold right 13
hold left 18
player 2
tap up
wait 21
player 1
hold right 13
player 2
tap up
wait 26
check 2 017b2853
hold up 20
player 1
hold up 10
tap up
wait 8
player 2
tap down
wait 20
player 1
tap up
wait 6
hold left 23
player 2
tap up
wait 20
tap down
wait 17
check 2 309d5496
player 1
tap right
wait 18
hold left 6
player 2
hold left 7
player 1
tap left
wait 26
tap down
wait 20
check 2 83da91aa
cartridge snake
seed 102
variant 5
level 10
players 2
tap start
tap up
wait 10
tap up
wait 10
player 2
tap right
wait 23
player 1
hold left 8
player 2
tap right
wait 15
tap left
wait 9
hold left 20
player 1
tap up
wait 25
check 1 60e1cfe8
player 2
tap up
wait 8
player 1
tap right
wait 16
player 2
hold up 9
player 1
tap up
wait 18
tap up
wait 25
player 2
hold up 8
tap right
wait 12
player 1
hold left 26
check 1 cc47f3ed
player 2
tap right
wait 19
player 1
tap right
wait 13
player 2
hold left 10
player 1
tap right
wait 23
tap down
wait 24
player 2
tap up
wait 26
player 1
tap up
wait 7
check 1 d4b8eb23
player 2
tap down
wait 9
tap left
wait 16
player 1
tap left
wait 7
tap right
wait 17
player 2
hold right 17
player 1
hold right 19
tap down
wait 11
tap down
wait 10
hold up 15
check 1 f72a2572
player 2
tap down
wait 19
hold up 23
player 1
tap up
wait 20
player 2
tap left
wait 10
player 1
hold up 26
tap right
wait 25
check 1 9a16abac
player 2
tap right
wait 24
player 1
tap up
wait 15
player 2
tap right
wait 24
player 1
hold down 12
hold right 17
player 2
tap up
wait 14
player 1
hold right 9
tap left
wait 7
check 1 2eb9ed47
hold right 17
player 2
hold down 15
tap left
wait 23
player 1
hold up 23
tap down
wait 14
player 2
hold up 16
player 1
tap right
wait 8
player 2
tap down
wait 23
check 2 71e212fa
player 1
hold up 10
tap up
wait 7
tap down
wait 12
player 2
tap down
wait 22
player 1
hold right 25
player 2
tap up
wait 8
tap down
wait 16
tap up
wait 25
check 2 082c8698
hold right 9
hold left 15
player 1
tap left
wait 25
hold left 19
hold left 25
check 2 45f7fd78
cartridge snake
seed 103
variant 5
level 5
players 2
tap start
player 2
tap left
wait 8
tap left
wait 25
tap left
wait 24
player 1
tap up
wait 24
hold left 15
tap down
wait 11
player 2
tap up
wait 14
check 0 34ae98ea
tap up
wait 15
player 1
tap down
wait 21
tap right
wait 17
tap left
wait 26
tap left
wait 22
player 2
tap left
wait 26
check 1 fb886a74
player 1
hold up 22
hold left 24
player 2
tap up
wait 8
player 1
tap down
wait 16
player 2
tap down
wait 12
hold left 9
player 1
hold right 17
tap right
wait 20
check 1 acf5014e
player 2
hold right 24
hold right 16
tap right
wait 10
player 1
hold left 16
player 2
tap down
wait 14
tap left
wait 13
hold left 13
player 1
tap left
wait 13
hold down 8
check 2 52ad7104
hold up 16
tap down
wait 8
player 2
hold right 19
hold right 22
tap left
wait 18
player 1
tap left
wait 6
hold right 9
tap up
wait 20
player 2
tap right
wait 11
check 2 fe26960d
player 1
hold left 15
hold down 26
player 2
hold up 19
tap up
wait 10
tap right
wait 20
hold left 22
player 1
tap right
wait 15
check 2 6a5ce87a
player 2
tap down
wait 22
tap right
wait 17
player 1
hold left 14
tap right
wait 26
player 2
hold right 22
hold left 16
hold right 8
check 3 8ada8074
tap up
wait 11
check 3 851289f1
cartridge snake
seed 104
variant 5
level 1
players 2
tap start
player 1
tap right
wait 12
hold right 6
player 2
tap right
wait 26
tap up
wait 15
tap down
wait 11
tap right
wait 17
hold right 25
player 1
hold right 24
check 0 983f3816
player 2
tap right
wait 9
hold up 17
tap left
wait 8
player 1
tap up
wait 13
player 2
hold left 23
player 1
tap up
wait 21
player 2
hold left 20
player 1
hold down 22
check 0 95e92b3e
tap right
wait 17
hold down 7
tap down
wait 22
hold left 21
player 2
hold up 23
tap down
wait 7
player 1
tap right
wait 21
hold down 14
check 1 42b4ae48
hold right 12
player 2
hold right 19
tap right
wait 10
player 1
hold up 18
player 2
tap up
wait 12
player 1
tap right
wait 24
player 2
hold down 22
hold down 17
check 1 1468807d
player 1
hold left 21
player 2
tap down
wait 9
player 1
tap left
wait 11
tap right
wait 19
player 2
tap left
wait 6
player 1
hold up 25
player 2
tap right
wait 16
tap down
wait 15
check 1 0a6a6e8a
hold up 17
player 1
hold left 11
hold left 8
player 2
hold right 16
player 1
tap down
wait 24
tap up
wait 8
player 2
tap left
wait 12
player 1
tap up
wait 21
player 2
tap up
wait 6
check 1 f8c003c6
player 1
tap down
wait 6
player 2
tap right
wait 17
player 1
tap down
wait 8
tap up
wait 8
tap right
wait 10
tap up
wait 15
hold up 9
tap down
wait 16
hold down 21
tap up
wait 9
tap right
wait 10
check 2 ced91410
player 2
tap up
wait 6
tap up
wait 13
hold down 14
player 1
hold left 16
player 2
hold up 22
player 1
tap up
wait 13
player 2
tap left
wait 10
hold right 19
tap down
wait 9
check 2 350dbbaa
tap up
wait 19
tap right
wait 11
hold down 22
tap left
wait 11
player 1
tap up
wait 6
player 2
tap right
wait 13
player 1
hold up 7
hold right 13
player 2
tap up
wait 19
check 2 0ecbf4a6
player 1
tap down
wait 22
tap right
wait 11
player 2
hold left 23
player 1
hold left 19
tap left
wait 23
tap right
wait 14
hold left 9
check 2 00f16fde
hold down 9
tap up
wait 20
hold down 12
player 2
hold down 16
tap down
wait 15
tap right
wait 9
player 1
hold left 17
tap right
wait 18
player 2
tap down
wait 9
check 3 0a1348bd
cartridge snake
seed 105
variant 5
level 10
players 2
tap start
hold right 9
player 1
hold left 10
player 2
tap right
wait 18
tap up
wait 10
hold down 16
tap left
wait 14
player 1
tap left
wait 25
tap right
wait 15
hold up 23
check 0 d32cba0f
player 2
tap down
wait 8
tap down
wait 16
tap down
wait 10
player 1
tap left
wait 18
player 2
tap down
wait 22
player 1
hold down 11
hold left 12
player 2
hold up 25
check 0 59e5d1ac
tap right
wait 9
player 1
tap up
wait 7
player 2
tap right
wait 15
tap up
wait 23
player 1
tap up
wait 15
tap right
wait 8
player 2
tap up
wait 23
tap down
wait 15
player 1
tap up
wait 8
check 1 658c3311
tap down
wait 9
player 2
tap right
wait 13
hold up 26
player 1
tap up
wait 7
player 2
tap down
wait 23
tap right
wait 16
player 1
tap up
wait 9
player 2
hold left 18
check 1 21e16747
tap up
wait 21
tap up
wait 14
player 1
hold left 25
player 2
tap up
wait 26
hold right 6
player 1
hold down 24
tap right
wait 14
check 2 3ed3168c
tap down
wait 23
tap up
wait 9
player 2
tap down
wait 18
player 1
tap down
wait 25
tap left
wait 16
hold down 23
player 2
tap down
wait 13
check 2 ea8d7950
player 1
tap down
wait 20
player 2
tap left
wait 24
player 1
tap right
wait 10
player 2
tap up
wait 22
player 1
tap left
wait 24
tap up
wait 11
player 2
hold left 13
check 2 c9f2ed49
hold left 7
tap left
wait 18
player 1
hold left 13
player 2
tap down
wait 17
player 1
hold down 24
player 2
tap down
wait 22
hold up 20
check 2 d7612979
tap down
wait 15
tap up
wait 16
player 1
tap down
wait 11
player 2
hold right 26
check 2 99700639
cartridge snake
seed 106
variant 5
level 5
players 2
tap start
tap left
wait 21
hold down 22
tap up
wait 19
tap down
wait 15
tap down
wait 15
player 1
tap right
wait 11
hold left 20
check 0 ccf45556
player 2
tap up
wait 26
hold right 23
tap up
wait 26
player 1
tap up
wait 17
player 2
tap right
wait 20
tap right
wait 13
check 0 a40d3a6f
tap up
wait 21
hold up 23
tap left
wait 21
tap up
wait 12
player 1
tap down
wait 18
player 2
hold left 7
player 1
tap right
wait 22
check 0 0a591c5c
player 2
tap down
wait 6
player 1
tap left
wait 9
hold right 12
tap right
wait 12
tap up
wait 11
tap right
wait 24
player 2
tap up
wait 22
hold left 10
tap up
wait 14
check 0 3c8b6654
tap left
wait 20
player 1
hold down 7
tap up
wait 19
hold left 19
player 2
hold down 13
player 1
hold right 7
player 2
tap right
wait 16
player 1
tap up
wait 19
check 0 08967b3f
tap left
wait 21
tap up
wait 22
player 2
hold up 17
player 1
tap up
wait 17
tap up
wait 22
hold right 25
check 0 665e1720
hold up 14
tap up
wait 19
player 2
tap down
wait 22
hold right 15
tap right
wait 7
player 1
hold up 7
player 2
tap up
wait 8
hold left 15
tap left
wait 21
check 0 b0d3659f
player 1
hold left 18
player 2
tap up
wait 21
hold down 9
player 1
tap left
wait 20
player 2
hold left 11
player 1
tap right
wait 24
tap right
wait 12
tap right
wait 20
check 0 56531832
player 2
tap right
wait 17
check 0 28881d76
