tape 1
cartridge four
seed 3825260892
variant 1
level 1
repeat 10 2
cartridge four
seed 2
variant 1
level 4
repeat 10 2
tap start
wait 63
tap right
wait 12
tap action
wait 81
check 0 ff7ce646
tap action
wait 69
tap left
wait 12
tap action
wait 72
check 0 9b7c5f7e
tap action
wait 66
tap left
wait 12
tap action
wait 75
check 0 e706f62a
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 84
check 0 bd3fce92
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 78
tap left
wait 12
check 0 1945276d
tap action
wait 69
tap left
wait 12
tap left
wait 12
tap action
wait 63
check 0 0cdd5e82
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 78
tap left
wait 12
check 0 cb941699
tap left
wait 12
tap left
wait 12
tap action
wait 12
check 800 48d14801
cartridge four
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
check 0 bcc72186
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
check 0 be917743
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
check 0 d9cab65e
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
check 0 dd04b9cf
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
check 230 5b534141
cartridge four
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
check 0 46f475f2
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
check 0 56a8b9e6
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
check 0 2331dd73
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
check 0 a2cd7052
tap right
wait 24
check 0 1bbe8a56
cartridge four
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
check 0 dc5bae7a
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
check 0 1f47df4a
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
check 0 e2ea3304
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
check 0 cc65b5d6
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
check 0 06cbb956
tap right
wait 26
hold left 26
hold action 25
tap left
wait 17
hold left 13
hold left 14
check 0 c8c917a2
cartridge four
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
check 0 8553ffc2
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
check 0 ba3f2352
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
check 0 136d0fc6
hold right 14
hold left 15
hold right 23
tap left
wait 23
hold left 10
hold action 14
tap action
wait 22
check 0 dd65cc2a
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
check 0 ebf656be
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
check 0 814c27e2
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
check 0 ee17df5a
hold left 16
tap action
wait 13
tap left
wait 14
hold left 25
hold action 13
check 0 61688fda
cartridge four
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
check 0 a0203d03
hold left 26
hold left 22
hold action 24
hold left 21
tap action
wait 24
tap left
wait 9
check 0 104b6482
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
check 0 86dad8e6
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
check 0 e48e61fe
tap right
wait 25
check 0 7ac5f69e
cartridge four
seed 106
variant 1
level 5
tap start
tap right
wait 19
hold left 17
tap left
wait 10
hold right 18
hold left 8
tap left
wait 20
tap action
wait 18
tap left
wait 24
check 0 30f7fbda
hold right 9
tap right
wait 7
tap action
wait 10
hold right 11
hold left 13
hold left 20
tap left
wait 17
tap action
wait 9
tap action
wait 13
tap left
wait 6
tap left
wait 16
check 0 43950cd2
tap action
wait 10
hold right 18
tap left
wait 22
tap left
wait 16
tap action
wait 9
tap right
wait 20
tap action
wait 25
check 0 ce44b96a
hold left 22
tap left
wait 25
hold action 14
hold right 10
hold right 19
hold action 24
tap action
wait 10
check 0 c72473c3
hold action 6
tap right
wait 15
tap left
wait 19
tap action
wait 14
tap left
wait 17
tap left
wait 19
tap action
wait 24
hold left 13
check 0 d4b29d72
hold left 25
tap left
wait 10
tap left
wait 18
tap right
wait 10
tap action
wait 19
tap action
wait 23
hold right 20
check 0 f9fc580e
tap right
wait 7
hold right 18
tap action
wait 18
hold left 24
hold right 10
hold right 13
tap left
wait 16
tap right
wait 6
tap action
wait 7
hold right 9
check 0 5ff8d692
hold action 13
hold left 7
hold action 16
hold right 12
check 0 fa2b8952
cartridge four
seed 107
variant 1
level 1
tap start
hold action 21
hold left 6
tap left
wait 16
hold left 11
hold left 6
tap action
wait 18
hold right 23
tap right
wait 11
tap left
wait 26
check 0 0b40abb2
tap left
wait 16
tap right
wait 24
tap left
wait 14
hold right 17
hold left 23
tap action
wait 6
tap action
wait 26
check 0 1f093f43
hold action 16
tap action
wait 17
tap left
wait 21
hold left 14
hold action 25
hold right 7
tap action
wait 21
check 0 f24131b3
tap action
wait 8
check 0 8a4da597
cartridge four
seed 108
variant 1
level 10
tap start
tap action
wait 13
tap left
wait 7
tap right
wait 26
tap left
wait 8
hold left 23
tap left
wait 8
hold action 23
tap left
wait 26
check 0 dadb3212
hold right 13
tap right
wait 23
hold left 11
tap action
wait 10
tap action
wait 9
hold action 15
hold action 15
tap right
wait 15
tap action
wait 11
check 0 5a68ffa7
tap right
wait 19
hold right 11
hold action 23
tap left
wait 19
tap right
wait 10
tap left
wait 16
tap left
wait 14
tap action
wait 25
check 0 706d1fda
hold action 7
tap left
wait 8
tap right
wait 24
hold right 13
tap left
wait 20
tap left
wait 25
hold right 19
hold action 7
check 0 c073c74b
tap left
wait 12
tap right
wait 17
tap action
wait 14
hold right 17
tap right
wait 7
hold left 23
tap action
wait 19
hold action 25
check 0 534108fe
tap action
wait 19
tap action
wait 19
check 0 7ef483ca
