tape 1
cartridge pong
seed 164525330
variant 1
level 1
repeat 10 2
cartridge pong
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
check 0 128bf54b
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
check 0 3e50f721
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
check 0 29466990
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
check 0 8a01fb57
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
check 1 730f6d1f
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
check 11 23e73df7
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
check 21 c8992ca1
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
check 21 ba5729cf
tap action
wait 22
tap left
wait 25
hold action 10
tap action
wait 9
hold action 20
player 2
tap left
wait 25
tap action
wait 11
check 31 c906d899
player 1
hold action 19
player 2
hold action 12
player 1
hold action 16
tap left
wait 6
player 2
tap right
wait 18
tap action
wait 9
player 1
hold left 6
player 2
hold action 16
tap left
wait 20
check 31 d87f4236
hold right 21
player 1
tap left
wait 9
hold left 12
player 2
tap left
wait 11
player 1
tap action
wait 26
player 2
tap action
wait 6
player 1
hold action 17
player 2
tap action
wait 19
check 32 9c589d5e
player 1
tap left
wait 15
tap right
wait 21
tap action
wait 23
player 2
tap right
wait 14
tap action
wait 26
player 1
hold left 26
check 32 d6428fc5
tap action
wait 6
player 2
tap action
wait 11
hold left 21
tap left
wait 22
tap action
wait 19
hold action 23
player 1
tap left
wait 19
check 32 e4ab815d
tap action
wait 7
hold left 18
player 2
tap right
wait 10
player 1
tap left
wait 7
player 2
tap right
wait 7
player 1
tap right
wait 21
tap right
wait 11
tap right
wait 26
player 2
tap left
wait 10
tap left
wait 16
check 33 9f4d52a3
tap action
wait 14
tap action
wait 7
player 1
tap left
wait 12
player 2
tap action
wait 19
tap right
wait 10
player 1
tap right
wait 20
player 2
hold right 16
tap action
wait 12
tap left
wait 13
check 33 5d714e0a
player 1
hold right 11
hold right 7
player 2
hold left 17
hold action 17
hold right 14
player 1
tap action
wait 10
tap left
wait 26
tap right
wait 18
check 34 4752e57a
player 2
hold left 21
tap right
wait 21
tap action
wait 12
player 1
tap action
wait 12
tap action
wait 7
tap left
wait 23
player 2
hold left 13
hold action 14
check 34 9e2ef2f1
player 1
tap action
wait 21
hold right 25
player 2
tap right
wait 23
player 1
tap action
wait 11
player 2
tap action
wait 12
tap left
wait 7
tap action
wait 16
player 1
hold left 12
check 35 9ab227b9
player 2
tap left
wait 8
tap action
wait 6
hold action 13
tap action
wait 15
hold left 23
tap left
wait 17
player 1
hold left 6
player 2
tap action
wait 9
player 1
tap right
wait 7
tap left
wait 23
check 45 eb851761
hold action 21
check 45 5de44c41
cartridge pong
seed 102
variant 2
level 10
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
check 0 d0d8c7f2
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
check 0 5f4881d7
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
check 0 102c6d83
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
check 0 3de92214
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
check 0 49533290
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
check 10 ce78ce46
tap right
wait 6
hold right 16
hold left 18
player 2
hold right 18
check 10 dd3f8adc
cartridge pong
seed 103
variant 2
level 5
players 2
tap start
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
check 0 33ae631b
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
check 0 b96eabf1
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
check 0 0dd331a1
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
check 0 8543a352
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
check 0 651596a5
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
check 5 5123253d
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
check 55 f17f28a5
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
check 105 d51e143b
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
check 105 2d6f3b9d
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
check 105 a5e87834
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
check 105 226fc136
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
check 160 8add0bb4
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
check 160 15196796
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
check 210 dc2d5616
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
check 210 a0a157c1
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
check 210 03af4942
cartridge pong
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
check 0 60cf2663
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
check 0 ba2eb5d1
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
check 0 11aebf7c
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
check 0 2eca7887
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
check 0 273d0383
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
check 1 f9b28f85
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
check 11 232b16f7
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
check 11 6b6a6655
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
check 21 a1fb4295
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
check 31 85efc513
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
check 31 79d7bd4d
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
hold right 17
player 2
tap right
wait 16
check 31 3bf1ec5c
tap action
wait 22
player 1
tap action
wait 22
player 2
hold left 24
tap action
wait 14
tap left
wait 10
player 1
tap left
wait 21
tap right
wait 7
check 32 47a9dd7c
tap action
wait 15
tap action
wait 24
player 2
tap right
wait 15
tap action
wait 6
tap right
wait 20
player 1
tap action
wait 20
tap right
wait 17
player 2
hold right 11
check 42 a9261f9c
player 1
tap action
wait 14
player 2
tap action
wait 19
player 1
hold action 11
player 2
tap action
wait 24
player 1
tap action
wait 9
player 2
tap right
wait 13
player 1
hold right 24
hold right 19
check 42 c4e2573b
tap left
wait 9
tap left
wait 21
player 2
tap left
wait 15
hold action 19
tap left
wait 9
player 1
hold left 24
player 2
tap left
wait 18
player 1
tap right
wait 13
check 42 6acc045b
player 2
tap right
wait 6
player 1
tap action
wait 6
player 2
hold right 23
player 1
tap right
wait 18
player 2
tap left
wait 22
player 1
tap right
wait 18
player 2
tap action
wait 17
tap left
wait 10
check 43 720aa401
tap right
wait 18
tap right
wait 19
hold left 19
player 1
tap left
wait 8
tap right
wait 13
player 2
tap left
wait 11
hold left 18
player 1
tap left
wait 25
check 53 6a50d043
