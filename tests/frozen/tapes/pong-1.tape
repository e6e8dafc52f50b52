tape 1
cartridge pong
seed 420265351
variant 1
level 1
repeat 10 2
cartridge pong
seed 1
variant 1
level 4
repeat 10 2
tap start
wait 87
tap left
wait 8
tap right
wait 12
tap left
wait 8
tap right
wait 12
check 0 d680a65b
tap right
wait 8
tap left
wait 12
tap right
wait 8
tap left
wait 282
check 44 e1507763
tap right
wait 8
tap right
wait 8
tap right
wait 59
tap left
wait 8
tap left
wait 8
tap left
wait 79
check 48 f80f95c3
tap left
wait 8
tap left
wait 8
tap right
wait 8
tap left
wait 16
tap left
wait 10
tap right
wait 10
tap left
wait 15
tap right
wait 8
tap right
wait 8
tap right
wait 79
check 52 92ca4b63
tap left
wait 8
tap left
wait 8
tap left
wait 14
tap left
wait 45
tap right
wait 8
tap right
wait 8
tap right
wait 8
tap right
wait 52
check 56 dd159653
tap right
wait 8
tap left
wait 8
tap right
wait 8
tap left
wait 8
tap right
wait 8
tap left
wait 8
tap right
wait 12
tap left
wait 76
check 60 10239f23
tap left
wait 60
tap right
wait 80
check 64 2680036b
tap left
wait 8
tap left
wait 8
tap left
wait 12
tap right
wait 12
tap left
wait 16
tap right
wait 8
tap right
wait 8
tap right
wait 41
tap right
wait 8
check 68 ca4627c3
tap left
wait 10
tap left
wait 8
tap right
wait 76
tap right
wait 8
tap left
wait 10
tap left
wait 8
check 72 dd327613
tap right
wait 76
tap left
wait 8
tap left
wait 8
tap left
wait 11
tap left
wait 8
tap right
wait 10
check 80 16765fc3
tap right
wait 8
tap right
wait 8
tap right
wait 22
tap left
wait 8
tap left
wait 8
tap left
wait 14
tap right
wait 8
tap right
wait 8
tap right
wait 22
tap right
wait 8
tap left
wait 12
check 88 50d796e3
tap left
wait 8
tap right
wait 100
check 92 6830452b
cartridge pong
seed 101
variant 1
level 1
tap start
tap action
wait 19
tap action
wait 26
tap right
wait 15
tap action
wait 9
tap action
wait 8
tap right
wait 15
tap action
wait 17
hold left 10
hold left 11
check 0 d8bc91fb
hold right 7
hold right 9
hold action 15
tap action
wait 22
hold action 20
tap left
wait 16
tap action
wait 24
tap right
wait 9
check 0 0be92b6b
hold right 19
tap action
wait 13
tap action
wait 26
hold action 7
hold action 21
tap left
wait 12
hold action 22
check 0 a1b04782
tap right
wait 7
hold action 21
tap right
wait 24
tap left
wait 9
hold right 25
hold action 9
tap action
wait 21
hold action 16
check 0 91f038b3
tap right
wait 7
tap left
wait 22
tap left
wait 19
tap action
wait 15
tap left
wait 10
tap action
wait 14
tap left
wait 18
hold right 13
tap action
wait 19
check 1 732c3953
hold left 6
hold action 6
tap left
wait 20
tap right
wait 11
hold left 22
tap action
wait 8
hold left 23
tap left
wait 13
tap left
wait 19
check 11 644e10fb
hold right 23
tap left
wait 13
tap left
wait 22
hold right 26
tap action
wait 17
tap left
wait 7
tap action
wait 8
tap right
wait 19
check 21 9577c7bd
tap right
wait 13
tap right
wait 16
hold right 26
tap right
wait 16
hold left 8
hold action 14
tap right
wait 10
hold right 12
tap right
wait 26
check 21 03b62313
tap action
wait 6
tap action
wait 12
tap action
wait 25
tap right
wait 17
tap action
wait 20
tap right
wait 13
tap action
wait 23
hold action 7
check 21 869d70da
tap action
wait 8
hold left 12
tap action
wait 24
tap action
wait 9
tap action
wait 26
hold left 21
tap action
wait 9
tap left
wait 22
check 21 a7c5d22b
hold action 13
hold right 16
tap left
wait 13
hold right 13
hold right 7
hold right 7
hold right 11
tap action
wait 15
hold action 24
tap left
wait 8
check 22 345464e3
tap left
wait 26
hold action 24
tap left
wait 25
hold left 20
tap right
wait 11
hold right 12
tap action
wait 19
check 32 6856b64b
tap left
wait 6
tap right
wait 22
hold left 11
tap action
wait 12
tap action
wait 18
tap action
wait 17
tap right
wait 22
hold action 19
check 32 96237f4b
hold action 14
tap right
wait 17
tap right
wait 6
tap left
wait 17
tap left
wait 10
hold left 18
tap action
wait 11
hold left 11
tap action
wait 26
check 32 ab186b11
tap right
wait 18
hold right 6
tap left
wait 8
tap action
wait 7
tap left
wait 23
hold left 10
tap left
wait 9
tap left
wait 21
tap action
wait 12
hold right 16
check 32 e40e58cb
hold right 23
tap left
wait 22
check 32 4a8fe4ed
cartridge pong
seed 102
variant 1
level 10
tap start
hold right 26
tap left
wait 8
hold left 26
tap right
wait 21
tap right
wait 13
hold left 8
hold action 25
check 10 bc3154eb
tap right
wait 25
hold right 20
tap left
wait 22
tap right
wait 7
hold left 9
tap left
wait 11
tap left
wait 17
hold action 8
tap left
wait 16
check 10 9e9ce313
hold right 26
hold left 16
tap action
wait 16
tap action
wait 13
hold right 22
hold right 17
tap action
wait 20
check 10 153ca53d
hold right 15
tap left
wait 25
tap left
wait 19
tap right
wait 12
tap action
wait 19
tap left
wait 10
tap left
wait 13
tap left
wait 12
check 20 98b5d793
tap right
wait 24
tap action
wait 20
tap right
wait 6
hold action 21
tap right
wait 8
hold left 17
tap right
wait 14
tap right
wait 11
check 20 cd137b1d
tap left
wait 7
hold right 11
tap right
wait 20
tap right
wait 20
tap action
wait 10
tap right
wait 8
tap right
wait 24
tap left
wait 11
tap action
wait 10
check 20 a1b04782
tap left
wait 24
hold left 11
hold action 16
tap right
wait 24
hold right 19
tap action
wait 17
hold right 16
check 20 41cc5053
tap action
wait 13
hold right 11
tap left
wait 21
check 20 b1e2faa1
cartridge pong
seed 103
variant 1
level 5
tap start
hold right 8
tap action
wait 19
tap action
wait 25
tap right
wait 19
hold action 22
tap action
wait 25
tap left
wait 13
check 0 b69f2513
tap action
wait 25
tap action
wait 14
hold right 15
tap action
wait 19
tap right
wait 26
hold left 24
check 0 c872266b
tap left
wait 26
hold action 7
hold right 11
tap right
wait 17
hold action 9
tap left
wait 20
hold right 25
tap right
wait 23
check 0 7d90f595
tap left
wait 17
tap right
wait 18
hold action 22
tap right
wait 6
hold left 9
tap action
wait 19
tap left
wait 21
tap action
wait 13
check 5 230ebe53
tap action
wait 9
tap right
wait 23
tap action
wait 22
tap left
wait 14
tap left
wait 26
tap action
wait 17
hold left 13
check 5 829e45f3
tap right
wait 26
hold left 26
hold action 25
tap left
wait 17
hold left 13
hold left 14
check 10 b22fc3b3
hold action 10
tap action
wait 24
tap right
wait 8
hold left 18
tap right
wait 6
tap left
wait 24
tap action
wait 18
tap action
wait 10
tap action
wait 12
check 60 28c6215b
tap left
wait 11
tap left
wait 20
tap left
wait 9
hold action 25
tap action
wait 18
hold left 12
tap action
wait 6
tap right
wait 9
tap right
wait 14
check 60 a85318bb
hold left 26
tap action
wait 26
tap action
wait 9
tap left
wait 10
tap action
wait 15
hold right 10
hold left 26
check 60 97189c7b
hold left 13
tap right
wait 7
tap left
wait 6
tap right
wait 24
hold left 24
tap right
wait 17
hold action 6
tap left
wait 12
tap action
wait 23
check 60 da4065c1
tap left
wait 11
tap action
wait 23
hold action 14
tap left
wait 14
tap right
wait 23
tap action
wait 9
hold action 24
tap left
wait 11
check 60 7474a886
tap right
wait 19
hold right 11
check 60 8a279d6d
cartridge pong
seed 104
variant 1
level 1
tap start
tap left
wait 18
tap left
wait 20
tap right
wait 14
tap right
wait 26
tap action
wait 7
tap right
wait 22
tap left
wait 18
check 0 d5b3be6b
tap right
wait 20
hold action 8
tap right
wait 11
hold right 15
hold action 21
tap action
wait 14
tap left
wait 7
tap action
wait 9
hold left 25
check 0 861ae7cb
tap action
wait 15
tap action
wait 6
hold action 13
tap right
wait 18
tap action
wait 13
tap action
wait 17
tap left
wait 13
tap action
wait 19
tap left
wait 13
check 0 20d02666
hold right 14
hold left 15
hold right 23
tap left
wait 23
hold left 10
hold action 14
tap action
wait 22
check 0 3e42442b
hold right 10
hold left 18
tap right
wait 15
tap left
wait 17
tap left
wait 20
tap right
wait 18
tap right
wait 7
hold left 9
tap left
wait 8
check 0 e574cf7d
hold left 10
tap action
wait 13
tap left
wait 15
tap left
wait 26
tap left
wait 23
tap left
wait 24
tap action
wait 8
hold right 15
check 0 8309c43b
tap left
wait 11
hold action 25
tap left
wait 21
tap right
wait 6
tap right
wait 23
tap action
wait 19
hold left 12
hold right 20
check 0 57907d13
hold left 16
tap action
wait 13
tap left
wait 14
hold left 25
hold action 13
tap left
wait 7
hold right 26
check 0 045629bd
cartridge pong
seed 105
variant 1
level 10
tap start
tap action
wait 22
tap right
wait 19
tap right
wait 24
tap left
wait 26
hold left 24
hold action 8
check 0 982d0ad6
hold left 26
hold left 22
hold action 24
hold left 21
tap action
wait 24
tap left
wait 9
check 0 289c43db
hold right 24
tap action
wait 15
tap right
wait 20
tap left
wait 25
hold left 11
tap action
wait 22
hold left 16
check 20 86db2d03
tap right
wait 17
hold right 24
tap left
wait 19
tap right
wait 9
hold action 25
tap action
wait 18
tap left
wait 6
hold right 8
check 20 4355dc0d
tap right
wait 25
tap left
wait 21
hold right 15
tap left
wait 15
hold right 24
tap action
wait 6
tap left
wait 16
check 20 fc289f2a
hold right 15
tap right
wait 23
hold right 23
tap action
wait 7
hold right 19
hold left 20
tap right
wait 17
check 20 a660a2c6
tap right
wait 18
hold right 22
tap right
wait 19
tap left
wait 17
tap action
wait 7
tap right
wait 12
tap action
wait 12
tap action
wait 17
check 20 c6d56abb
tap left
wait 8
tap right
wait 10
tap right
wait 19
tap right
wait 15
check 20 484dc6f9
