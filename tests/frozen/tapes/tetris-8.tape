tape 1
cartridge tetris
seed 3363319253
variant 1
level 1
repeat 10 2
cartridge tetris
seed 100
variant 8
level 1
tap start
wait 3
tap left
tap left
tap left
tap left
hold down 36
wait 2
tap left
hold down 36
wait 2
tap right
tap right
hold down 36
wait 2
tap action
press down
wait 32
check 0 9bd0f383
release down
wait 2
tap right
tap right
tap right
tap right
hold down 36
wait 2
tap action
tap action
tap action
tap right
tap right
tap right
tap right
tap right
hold down 32
wait 2
tap action
tap left
tap left
tap left
tap left
hold down 34
wait 2
tap right
tap right
press down
wait 36
check 200 eeaf5293
release down
wait 2
tap action
tap action
tap action
tap left
hold down 34
wait 2
tap action
tap action
tap right
tap right
hold down 32
wait 2
tap action
tap action
tap action
tap left
tap left
hold down 32
wait 2
tap action
tap action
tap right
press down
wait 32
check 300 cd849fa3
release down
wait 2
tap action
tap right
tap right
tap right
tap right
hold down 34
wait 2
tap action
tap left
tap left
tap left
tap left
hold down 32
wait 2
tap action
tap right
tap right
tap right
hold down 34
wait 2
tap action
tap action
tap left
press down
wait 32
check 500 fd5a4013
release down
wait 2
tap action
tap left
tap left
tap left
hold down 34
wait 2
tap right
tap right
hold down 36
wait 2
tap action
tap right
tap right
tap right
tap right
hold down 34
wait 2
tap left
press down
wait 36
check 700 846c4293
release down
wait 2
tap action
tap right
hold down 34
wait 2
tap action
tap action
tap action
tap left
tap left
hold down 32
wait 1
check 700 2693fb23
cartridge tetris
seed 101
variant 8
level 1
option garbage 6
tap start
tap action
wait 26
tap action
wait 16
tap right
wait 16
tap down
wait 6
hold left 17
tap down
wait 6
tap right
wait 18
tap left
wait 6
tap right
wait 24
check 0 56fbdae3
hold right 21
hold down 7
tap left
wait 16
hold down 25
tap down
wait 8
hold down 18
tap right
wait 22
tap down
wait 18
check 0 8a986523
hold down 17
tap left
wait 17
hold down 14
tap left
wait 6
hold down 21
hold right 19
hold down 14
tap right
wait 23
check 0 456f83f3
tap left
wait 9
hold right 25
tap action
wait 15
hold left 10
hold down 22
tap left
wait 26
tap left
wait 21
check 0 d5b4d5e3
tap right
wait 10
hold down 12
tap down
wait 24
hold left 12
tap action
wait 10
hold down 14
hold down 7
hold left 19
tap down
wait 6
tap down
wait 25
check 0 8ab7bf93
tap left
wait 18
hold right 16
tap down
wait 10
tap left
wait 6
tap down
wait 24
tap down
wait 24
tap left
wait 20
tap down
wait 9
check 0 40635ad3
tap down
wait 9
tap right
wait 23
tap left
wait 23
hold action 26
hold down 7
tap down
wait 13
tap down
wait 10
tap down
wait 26
check 0 4b6085f3
tap down
wait 23
check 0 4b6085f3
cartridge tetris
seed 102
variant 8
level 10
option small-pieces on
option large-pieces on
tap start
hold down 17
tap action
wait 11
tap down
wait 7
hold down 22
tap action
wait 12
tap left
wait 16
tap down
wait 13
hold right 24
check 0 00fe6093
hold left 8
tap right
wait 12
tap down
wait 7
hold left 13
tap right
wait 6
tap right
wait 7
tap right
wait 23
tap down
wait 24
tap action
wait 18
hold down 23
check 0 b7678b23
hold right 6
tap action
wait 9
tap left
wait 18
tap action
wait 12
hold down 8
hold right 8
tap action
wait 6
tap left
wait 13
tap down
wait 6
tap left
wait 16
hold down 11
tap down
wait 17
check 0 5bd2ad83
tap down
wait 6
tap down
wait 18
tap left
wait 7
hold action 19
tap down
wait 14
tap right
wait 25
tap left
wait 20
tap action
wait 24
check 0 7f7a9333
tap left
wait 21
hold action 19
hold right 11
hold left 13
hold action 22
hold right 24
tap down
wait 10
check 0 c4d7bbf3
tap right
wait 9
hold down 11
tap right
wait 15
tap down
wait 13
tap down
wait 19
check 0 520a5273
cartridge tetris
seed 103
variant 8
level 5
option specials on
tap start
tap right
wait 10
hold right 18
tap left
wait 7
tap left
wait 6
tap down
wait 20
tap left
wait 8
tap down
wait 17
tap down
wait 25
tap action
wait 19
check 0 1e5b5063
hold action 21
tap action
wait 8
tap down
wait 19
tap right
wait 8
tap right
wait 13
hold down 15
tap action
wait 8
hold right 8
tap down
wait 15
tap down
wait 11
check 0 183245f4
tap left
wait 21
tap right
wait 25
hold down 19
tap left
wait 24
tap right
wait 15
tap left
wait 10
tap action
wait 13
check 0 a8dbdd24
tap right
wait 9
tap action
wait 9
hold down 26
tap down
wait 12
hold action 9
tap down
wait 24
tap action
wait 14
tap left
wait 23
check 0 a4866d79
hold down 19
tap action
wait 22
tap down
wait 11
tap left
wait 12
hold down 23
tap action
wait 18
hold down 13
tap left
wait 15
check 0 89d528a5
tap down
wait 16
hold down 9
hold left 16
hold left 20
hold down 10
hold right 13
tap action
wait 14
tap right
wait 6
tap action
wait 6
tap down
wait 13
check 0 a1351645
hold down 21
hold action 15
tap action
wait 25
hold right 22
hold down 18
hold action 22
check 0 e97cd8a2
hold left 7
hold down 26
tap action
wait 14
tap down
wait 26
tap left
wait 19
tap action
wait 6
hold left 7
hold left 26
check 0 86f48a8f
hold action 23
hold right 14
hold left 16
hold action 8
tap down
wait 24
tap action
wait 21
hold down 6
tap action
wait 6
tap action
wait 9
check 0 bef39caf
tap right
wait 20
hold left 16
hold down 12
hold left 24
hold right 15
tap right
wait 13
tap left
wait 18
tap right
wait 20
check 0 7072e1a3
tap action
wait 22
check 0 dc49aac3
cartridge tetris
seed 104
variant 8
level 1
option rising-floor on
option shift left
tap start
tap down
wait 24
hold left 12
tap right
wait 17
tap down
wait 24
hold action 9
tap left
wait 13
hold down 10
hold left 19
check 0 f8befd63
hold down 15
hold right 6
hold left 22
tap left
wait 18
hold down 26
hold action 20
tap action
wait 13
check 0 e45b0463
hold action 25
tap left
wait 16
tap down
wait 12
tap down
wait 12
tap right
wait 20
hold down 12
tap down
wait 17
tap down
wait 15
check 0 e0210a33
tap down
wait 26
tap right
wait 14
tap down
wait 26
tap down
wait 11
tap down
wait 17
tap left
wait 12
hold left 7
tap right
wait 19
check 0 49cce203
hold right 26
hold action 20
hold right 15
tap down
wait 7
tap action
wait 21
hold left 25
hold right 8
check 0 2578f203
tap down
wait 25
tap left
wait 21
tap down
wait 15
tap right
wait 21
tap down
wait 7
hold down 22
tap down
wait 25
check 0 6b788f23
hold down 20
tap down
wait 19
tap right
wait 18
tap right
wait 12
tap right
wait 19
tap action
wait 26
tap left
wait 25
check 0 5ed44723
tap left
wait 21
tap down
wait 15
hold down 26
tap right
wait 23
tap down
wait 24
tap right
wait 22
check 0 57def4f3
hold down 16
tap right
wait 14
tap down
wait 11
tap action
wait 19
tap right
wait 17
hold right 23
tap action
wait 11
tap right
wait 22
check 0 1bae4953
hold action 19
hold right 25
tap right
wait 19
tap down
wait 7
tap left
wait 11
tap action
wait 14
hold action 20
hold down 17
check 0 37620893
cartridge tetris
seed 105
variant 8
level 10
option button change
option shift right
tap start
tap right
wait 14
tap action
wait 16
tap action
wait 23
tap action
wait 7
tap down
wait 18
tap left
wait 16
hold down 13
hold action 14
check 0 a350b393
tap left
wait 19
tap down
wait 14
hold left 18
tap action
wait 15
tap action
wait 11
tap down
wait 24
tap down
wait 18
hold action 6
check 0 42715783
tap down
wait 16
tap left
wait 22
tap down
wait 16
tap left
wait 16
tap down
wait 22
tap down
wait 20
hold down 16
check 0 c162c023
tap down
wait 13
tap right
wait 26
tap left
wait 14
hold left 11
hold left 14
tap down
wait 8
tap right
wait 9
tap down
wait 11
hold left 22
check 0 3ebb1743
hold down 16
hold down 23
tap down
wait 6
tap down
wait 12
tap down
wait 8
tap down
wait 12
tap right
wait 10
hold down 16
tap down
wait 13
tap right
wait 23
check 0 d4289163
hold right 6
tap down
wait 6
tap down
wait 22
check 0 7b251c63
cartridge tetris
seed 106
variant 8
level 5
option upside-down on
option specials on
tap start
tap down
wait 14
tap down
wait 14
tap down
wait 11
tap down
wait 17
tap right
wait 9
hold down 10
tap right
wait 12
hold right 6
tap left
wait 9
tap down
wait 20
check 0 03488137
tap left
wait 25
tap left
wait 12
hold left 26
hold left 19
tap right
wait 17
hold down 12
hold down 25
check 0 29b92073
hold down 25
tap down
wait 22
tap action
wait 26
hold action 16
hold left 8
hold down 13
tap left
wait 17
check 0 667ab054
tap right
wait 26
tap action
wait 17
tap right
wait 18
tap down
wait 8
hold down 16
tap down
wait 18
tap right
wait 11
tap action
wait 21
check 0 fb4c2029
tap down
wait 7
hold action 25
tap down
wait 22
hold down 26
tap down
wait 12
tap action
wait 14
hold down 16
check 0 bd905145
hold action 15
tap down
wait 13
tap action
wait 24
tap right
wait 9
tap right
wait 17
tap down
wait 20
tap left
wait 25
check 0 388a1845
tap down
wait 13
tap down
wait 26
tap action
wait 17
tap down
wait 26
tap left
wait 14
tap down
wait 12
hold right 22
check 0 af28bfb5
tap down
wait 9
hold action 9
hold down 20
tap action
wait 22
hold action 10
tap right
wait 16
hold down 21
tap action
wait 25
check 0 e6f11865
hold down 12
hold down 12
hold action 7
tap action
wait 13
tap action
wait 6
tap down
wait 20
tap left
wait 26
check 0 089483f5
cartridge tetris
seed 107
variant 8
level 1
tap start
tap down
wait 25
tap right
wait 21
tap down
wait 17
tap left
wait 17
tap right
wait 9
hold right 6
tap right
wait 23
tap action
wait 18
check 0 3db2b213
tap action
wait 26
hold down 24
hold action 10
hold left 20
hold down 12
hold down 14
tap right
wait 18
check 0 cc655c33
tap right
wait 23
hold left 17
hold down 9
tap right
wait 14
hold left 13
hold right 25
hold right 19
check 0 521415b3
tap down
wait 16
tap down
wait 24
tap action
wait 6
hold down 26
tap left
wait 16
tap right
wait 10
tap action
wait 21
tap down
wait 26
check 0 c7591a73
tap left
wait 17
tap right
wait 10
tap right
wait 17
hold right 16
hold right 6
tap down
wait 15
hold right 6
tap down
wait 10
tap right
wait 18
tap left
wait 25
check 0 106239f3
tap action
wait 8
hold down 9
tap left
wait 24
tap down
wait 7
tap down
wait 15
hold down 6
tap down
wait 16
tap down
wait 19
hold action 19
check 0 88f99b93
tap left
wait 7
tap down
wait 26
tap down
wait 6
tap down
wait 15
hold down 19
hold down 12
tap down
wait 8
tap down
wait 8
hold left 18
tap down
wait 20
check 0 d4a83f73
tap down
wait 15
hold left 24
hold down 10
tap down
wait 14
tap right
wait 6
tap action
wait 17
tap right
wait 20
tap right
wait 18
check 0 360c2113
tap down
wait 16
hold action 14
hold down 11
hold down 21
tap down
wait 17
tap down
wait 19
tap down
wait 9
tap down
wait 24
check 0 de241633
hold down 18
hold down 18
hold right 20
tap action
wait 6
tap down
wait 10
tap down
wait 9
hold down 19
tap action
wait 16
hold down 17
check 0 1ff3edd3
