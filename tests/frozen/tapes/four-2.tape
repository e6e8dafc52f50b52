tape 1
cartridge four
seed 4201154864
variant 1
level 1
repeat 10 2
cartridge four
seed 101
variant 2
level 1
players 2
tap start
player 2
hold left 16
tap right
wait 16
tap right
wait 20
player 1
tap action
wait 21
hold right 7
hold action 12
player 2
tap left
wait 23
player 1
tap action
wait 21
check 0 6d5112a7
player 2
tap left
wait 26
hold action 15
tap action
wait 15
player 1
tap right
wait 12
player 2
tap action
wait 7
player 1
tap right
wait 6
hold action 13
player 2
hold action 26
check 0 1b8b45ed
player 1
hold right 16
player 2
tap left
wait 11
player 1
hold right 24
tap action
wait 22
player 2
tap left
wait 7
player 1
tap left
wait 7
player 2
hold right 24
player 1
hold right 11
check 0 6ff4e9be
hold left 9
tap right
wait 19
hold action 16
player 2
tap action
wait 7
tap left
wait 11
player 1
tap left
wait 19
hold action 26
tap action
wait 7
player 2
tap action
wait 25
check 0 985a6af5
hold right 17
player 1
tap left
wait 22
player 2
hold left 15
tap action
wait 23
player 1
tap right
wait 6
tap right
wait 9
hold action 11
hold right 21
check 0 24910e4d
player 2
hold right 6
tap action
wait 6
hold action 13
tap action
wait 12
player 1
tap action
wait 15
player 2
tap action
wait 18
tap action
wait 22
player 1
tap action
wait 17
hold left 18
check 0 ba058e85
hold right 6
player 2
tap action
wait 23
player 1
hold left 24
player 2
hold right 24
player 1
tap right
wait 12
player 2
tap left
wait 25
tap right
wait 13
check 0 8b2bfb03
hold right 21
tap action
wait 14
tap action
wait 18
tap left
wait 25
tap action
wait 13
hold left 14
player 1
tap right
wait 11
tap action
wait 17
check 0 5e3fc49e
tap action
wait 22
check 250 0e0aa836
cartridge four
seed 102
variant 2
level 1
players 2
tap start
player 2
tap right
wait 26
tap left
wait 12
hold right 20
player 1
hold action 16
tap action
wait 25
tap right
wait 21
check 0 f430aab0
tap action
wait 7
player 2
hold right 21
player 1
hold left 11
hold right 6
player 2
hold left 9
player 1
tap left
wait 26
player 2
hold left 15
tap right
wait 16
player 1
tap left
wait 17
check 0 9db0dd37
player 2
hold right 18
tap left
wait 13
hold left 12
tap action
wait 22
tap right
wait 9
tap left
wait 14
player 1
tap right
wait 26
player 2
hold action 23
check 0 3115b71d
player 1
hold left 6
player 2
tap action
wait 20
hold left 6
player 1
tap action
wait 11
player 2
tap action
wait 8
player 1
hold right 12
player 2
tap right
wait 7
player 1
tap right
wait 13
hold right 25
hold right 21
check 0 02b7a101
tap left
wait 6
player 2
tap left
wait 26
tap action
wait 25
tap right
wait 24
player 1
hold right 10
player 2
tap action
wait 23
player 1
hold action 23
check 0 1a82b610
player 2
tap left
wait 26
tap action
wait 9
tap right
wait 25
player 1
tap left
wait 7
tap right
wait 16
hold action 12
tap right
wait 14
tap right
wait 12
check 0 7817d2f8
tap right
wait 6
hold right 16
hold left 18
player 2
hold right 18
player 1
tap left
wait 18
tap right
wait 17
player 2
hold right 23
tap action
wait 12
check 0 0489846e
tap action
wait 12
player 1
hold right 20
player 2
tap left
wait 26
player 1
hold left 23
tap action
wait 12
hold action 25
player 2
hold left 17
check 0 cc3cbaf5
tap right
wait 24
tap right
wait 24
player 1
tap left
wait 8
tap action
wait 13
player 2
tap action
wait 13
player 1
tap right
wait 13
player 2
hold left 8
hold left 16
tap right
wait 12
check 0 780b7d20
player 1
hold action 17
player 2
tap right
wait 23
tap left
wait 22
hold left 17
player 1
hold left 6
player 2
tap left
wait 19
hold action 14
player 1
hold right 14
check 0 839aa063
tap right
wait 24
tap left
wait 20
player 2
tap action
wait 22
player 1
tap right
wait 10
player 2
hold left 18
player 1
hold right 7
player 2
hold action 8
player 1
hold left 22
check 0 aba72f49
tap right
wait 23
player 2
tap left
wait 23
tap action
wait 15
tap action
wait 8
player 1
tap right
wait 6
player 2
hold right 13
player 1
tap action
wait 10
hold right 11
tap action
wait 26
check 0 9501760c
tap right
wait 15
player 2
tap left
wait 10
tap left
wait 24
hold action 24
player 1
tap right
wait 10
player 2
tap action
wait 18
tap right
wait 23
check 0 657ed455
tap action
wait 7
tap left
wait 7
hold right 21
player 1
tap right
wait 19
tap left
wait 19
player 2
tap right
wait 11
tap right
wait 16
player 1
hold left 19
player 2
tap action
wait 11
check 0 ed181341
player 1
hold left 26
hold right 13
player 2
tap action
wait 12
player 1
tap action
wait 26
hold right 9
tap right
wait 13
player 2
tap action
wait 21
check 0 26bb47d8
tap left
wait 22
tap left
wait 7
tap action
wait 23
tap action
wait 24
tap right
wait 8
player 1
tap action
wait 6
player 2
tap action
wait 26
tap left
wait 6
check 0 494c2c08
player 1
tap action
wait 20
player 2
hold action 9
player 1
tap right
wait 7
player 2
tap right
wait 23
tap action
wait 13
player 1
tap right
wait 12
tap right
wait 19
player 2
hold action 11
player 1
tap right
wait 17
check 0 4bd87617
player 2
tap left
wait 9
hold action 16
tap left
wait 11
tap left
wait 25
player 1
tap left
wait 16
player 2
hold left 23
tap right
wait 8
player 1
tap action
wait 7
tap action
wait 14
check 0 9f3dc924
tap right
wait 16
player 2
tap right
wait 23
tap left
wait 21
player 1
hold action 22
check 0 9f3dc924
cartridge four
seed 103
variant 2
level 1
players 2
tap start
player 2
tap left
wait 7
tap left
wait 6
player 1
hold action 6
hold left 10
player 2
tap action
wait 17
tap right
wait 12
tap right
wait 8
player 1
hold right 25
tap right
wait 25
player 2
hold right 8
check 0 c5e29263
hold right 16
player 1
tap left
wait 11
hold left 8
player 2
tap left
wait 14
player 1
hold right 22
tap left
wait 19
tap left
wait 16
tap right
wait 7
player 2
tap right
wait 18
check 0 c5e29263
player 1
hold right 15
tap action
wait 21
hold left 20
tap left
wait 13
hold action 13
player 2
tap left
wait 14
player 1
hold left 14
tap left
wait 19
check 0 7097ad7a
player 2
tap action
wait 14
player 1
tap left
wait 19
player 2
hold action 19
hold left 8
player 1
hold left 11
hold left 21
player 2
tap action
wait 9
tap action
wait 26
check 0 66ca311d
player 1
hold right 9
tap right
wait 7
player 2
tap right
wait 17
tap action
wait 21
player 1
hold action 14
tap right
wait 9
player 2
tap right
wait 10
hold right 23
player 1
tap right
wait 17
check 0 6678eba7
tap left
wait 20
player 2
tap right
wait 22
player 1
tap right
wait 26
player 2
tap right
wait 7
hold left 14
player 1
tap right
wait 11
player 2
hold right 21
check 0 6678eba7
player 1
tap left
wait 21
player 2
tap action
wait 14
player 1
hold action 15
hold left 10
player 2
hold right 13
player 1
hold left 22
tap right
wait 24
hold left 7
check 0 e0060fd1
tap right
wait 26
tap left
wait 12
hold action 9
player 2
tap left
wait 14
player 1
hold right 25
tap left
wait 20
player 2
tap left
wait 18
check 0 fd7fd613
player 1
hold action 6
tap right
wait 15
hold right 19
player 2
hold action 17
player 1
hold action 8
tap left
wait 14
tap right
wait 24
hold action 17
check 0 7ad5dfd8
player 2
hold left 15
player 1
hold action 9
player 2
tap right
wait 6
player 1
hold left 13
tap left
wait 9
tap right
wait 16
hold right 16
player 2
tap right
wait 13
hold left 6
player 1
tap right
wait 7
player 2
hold left 19
check 0 b65dc7d5
hold right 18
tap right
wait 26
tap action
wait 11
tap right
wait 7
tap left
wait 14
player 1
tap right
wait 25
tap right
wait 9
hold action 7
player 2
tap left
wait 20
check 0 12bd2c20
player 1
tap action
wait 16
player 2
tap right
wait 12
hold left 24
player 1
tap right
wait 22
player 2
tap left
wait 19
tap left
wait 23
hold right 8
check 0 924539be
tap action
wait 24
tap action
wait 10
player 1
hold action 14
hold left 18
player 2
tap right
wait 24
player 1
hold left 10
tap right
wait 24
check 0 cbd10415
player 2
tap right
wait 24
tap right
wait 20
player 1
tap left
wait 22
tap action
wait 10
player 2
tap left
wait 21
player 1
hold left 13
player 2
tap left
wait 17
check 0 cbd10415
hold action 7
player 1
hold left 24
player 2
tap right
wait 19
tap right
wait 10
player 1
hold action 8
player 2
hold right 17
player 1
tap left
wait 16
hold left 20
check 0 473f903f
player 2
tap right
wait 9
player 1
tap right
wait 14
player 2
hold left 10
hold action 16
player 1
tap action
wait 10
tap action
wait 25
check 235 a2711c6d
cartridge four
seed 104
variant 2
level 1
players 2
tap start
hold right 8
tap right
wait 16
player 2
hold left 16
tap left
wait 20
player 1
hold left 12
tap left
wait 12
hold right 18
tap action
wait 14
tap action
wait 25
check 0 51361388
player 2
tap left
wait 24
player 1
tap right
wait 22
player 2
hold right 11
player 1
tap left
wait 20
player 2
tap right
wait 22
player 1
tap right
wait 19
tap right
wait 12
check 0 9997b412
player 2
tap left
wait 23
tap action
wait 7
tap action
wait 24
hold right 9
tap right
wait 17
hold left 11
player 1
tap left
wait 18
hold left 12
check 0 cc8de201
tap right
wait 15
player 2
tap right
wait 20
tap action
wait 12
hold right 14
hold action 21
player 1
tap action
wait 20
hold action 25
check 0 4d9d6f80
player 2
tap right
wait 9
hold action 25
hold action 23
player 1
tap right
wait 23
player 2
hold action 7
hold right 6
tap action
wait 20
player 1
tap right
wait 18
check 0 7c25b43e
player 2
hold action 8
hold right 22
hold left 7
tap action
wait 22
player 1
hold left 23
tap left
wait 25
player 2
hold left 12
hold left 15
check 0 0c33958d
player 1
tap action
wait 20
player 2
hold left 26
player 1
hold left 24
player 2
tap left
wait 23
player 1
tap right
wait 21
hold right 15
check 0 1e9a0041
player 2
tap right
wait 22
player 1
hold right 25
tap action
wait 10
player 2
hold action 26
player 1
hold action 24
tap left
wait 8
player 2
hold right 8
check 0 fcc336a5
player 1
tap action
wait 9
tap right
wait 24
player 2
tap right
wait 13
player 1
tap action
wait 15
player 2
hold action 20
hold action 16
player 1
tap action
wait 19
player 2
tap left
wait 10
check 0 ba3fdd53
player 1
tap left
wait 18
tap right
wait 21
tap action
wait 22
tap right
wait 13
player 2
tap right
wait 21
tap right
wait 13
player 1
tap left
wait 22
check 0 cb34c34d
tap left
wait 23
tap right
wait 14
player 2
tap action
wait 20
player 1
tap action
wait 12
player 2
tap right
wait 12
hold action 23
player 1
tap right
wait 16
check 0 089824a5
tap action
wait 12
player 2
tap left
wait 6
player 1
hold right 9
player 2
tap action
wait 20
player 1
tap left
wait 17
tap action
wait 9
tap action
wait 21
check 235 cc2da359
