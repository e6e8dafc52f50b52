tape 1
cartridge tetris
seed 400081715
variant 1
level 1
repeat 10 2
cartridge tetris
seed 100
variant 10
level 1
players 2
tap start
wait 200
check 0 ddf01171
wait 1
tap right
tap right
tap right
tap right
tap up
wait 41
tap up
wait 41
player 2
tap right
tap right
tap right
tap right
tap up
wait 40
check 0 520a3e29
wait 1
player 1
tap right
tap right
tap right
tap right
tap up
wait 41
tap action
tap right
tap right
tap up
wait 41
player 2
tap up
wait 40
check 0 9984e0a9
wait 1
player 1
tap up
wait 41
tap left
tap left
tap left
tap left
tap up
wait 41
player 2
tap right
tap right
tap right
tap right
tap up
wait 40
check 0 0a5adde7
wait 1
player 1
tap alt
tap left
tap up
wait 41
tap alt
tap left
tap left
tap left
tap left
tap up
wait 41
player 2
tap action
tap right
tap right
tap up
wait 40
check 0 740f8c8c
wait 1
player 1
tap left
tap left
tap left
tap up
wait 41
tap right
tap up
wait 41
player 2
tap up
wait 40
check 0 1776da8b
wait 1
player 1
tap right
tap up
wait 41
tap left
tap left
tap up
wait 41
player 2
tap left
tap left
tap left
tap left
tap up
wait 40
check 0 e37cd8bd
wait 1
player 1
tap right
tap right
tap right
tap right
tap up
wait 41
tap left
tap up
wait 41
player 2
tap alt
tap left
tap up
wait 40
check 0 d1a18418
wait 1
player 1
tap action
tap left
tap up
wait 41
tap right
tap right
tap up
wait 41
player 2
tap alt
tap left
tap left
tap left
tap left
tap up
wait 40
check 0 33a0cfef
wait 1
player 1
tap action
tap right
tap right
tap right
tap up
wait 41
tap left
tap left
tap left
tap left
tap up
wait 41
player 2
tap left
tap left
tap left
tap up
wait 40
check 0 c51e2e65
wait 1
player 1
tap alt
tap right
tap right
tap right
tap right
tap right
tap up
wait 41
tap left
tap left
tap left
tap left
tap up
wait 41
player 2
tap right
tap up
wait 40
check 0 73be9bb6
wait 1
player 1
tap left
tap left
tap left
tap left
tap up
wait 41
tap extra
tap right
tap up
wait 41
player 2
tap right
tap up
wait 40
check 0 61476ee6
wait 1
player 1
tap left
tap left
tap left
tap left
tap up
wait 41
tap action
tap right
tap right
tap up
wait 41
player 2
tap left
tap left
tap up
wait 40
check 10 cd6aef82
wait 1
player 1
tap alt
tap right
tap right
tap right
tap right
tap right
tap up
wait 41
tap left
tap up
wait 41
player 2
tap right
tap right
tap right
tap right
tap up
wait 40
check 20 ac7f7102
cartridge tetris
seed 101
variant 10
level 1
players 2
tap start
player 1
hold down 24
tap action
wait 21
player 2
tap right
wait 20
hold down 13
tap aux
wait 14
tap down
wait 13
player 1
hold action 13
player 2
tap right
wait 18
check 0 f9bbcd89
tap down
wait 25
player 1
hold right 8
player 2
tap extra
wait 16
player 1
tap extra
wait 6
tap down
wait 16
hold action 8
hold left 26
player 2
tap left
wait 25
check 0 8ef22811
tap aux
wait 10
tap alt
wait 20
player 1
hold up 24
tap down
wait 23
hold extra 7
hold down 22
player 2
tap right
wait 22
check 0 4c5aad41
player 1
tap extra
wait 9
hold down 22
player 2
hold extra 17
player 1
tap alt
wait 7
player 2
tap right
wait 8
player 1
tap action
wait 22
player 2
hold down 23
hold alt 18
check 0 a8a1b481
tap up
wait 7
tap alt
wait 10
player 1
hold down 12
tap right
wait 19
player 2
tap left
wait 18
hold down 9
player 1
hold left 26
tap up
wait 15
player 2
tap left
wait 13
check 0 865145a1
player 1
tap down
wait 22
player 2
tap right
wait 17
player 1
tap action
wait 13
player 2
hold right 7
player 1
tap extra
wait 19
tap aux
wait 23
hold action 7
player 2
tap up
wait 11
tap extra
wait 18
check 0 67d0bf71
player 1
tap up
wait 8
tap up
wait 16
player 2
tap aux
wait 10
tap left
wait 19
player 1
tap up
wait 20
player 2
tap up
wait 17
player 1
tap extra
wait 9
tap left
wait 21
check 0 9cc0cb29
player 2
tap alt
wait 25
player 1
hold up 10
hold up 11
hold alt 17
player 2
tap action
wait 19
tap extra
wait 13
tap action
wait 9
player 1
hold action 25
check 0 e4070259
player 2
tap right
wait 18
player 1
tap down
wait 19
hold aux 18
player 2
tap action
wait 21
player 1
hold down 25
hold up 7
player 2
tap up
wait 7
player 1
tap extra
wait 11
check 0 2b0f6351
player 2
tap extra
wait 26
hold aux 25
player 1
tap alt
wait 11
tap left
wait 24
player 2
tap right
wait 18
player 1
tap up
wait 15
hold extra 12
check 0 20d03039
hold left 25
check 0 be999a59
cartridge tetris
seed 102
variant 10
level 1
players 2
tap start
player 2
tap action
wait 11
tap left
wait 20
player 1
tap right
wait 23
player 2
hold alt 25
player 1
hold right 13
player 2
hold aux 7
player 1
hold up 18
player 2
tap up
wait 10
check 0 30958971
player 1
tap down
wait 7
player 2
hold right 21
hold right 19
player 1
hold extra 15
hold alt 26
hold right 21
tap action
wait 25
check 0 18b75391
tap right
wait 20
player 2
tap extra
wait 22
tap right
wait 21
tap action
wait 7
player 1
tap left
wait 13
tap down
wait 21
hold left 26
check 0 5bb596f9
tap down
wait 22
hold right 24
player 2
tap up
wait 8
player 1
hold right 13
tap right
wait 20
hold left 12
tap up
wait 24
check 0 f8aa6cb9
tap action
wait 25
tap left
wait 23
tap right
wait 10
tap aux
wait 25
player 2
tap left
wait 25
tap right
wait 22
check 0 fb14c4a1
player 1
hold left 6
tap aux
wait 7
hold alt 8
player 2
tap left
wait 15
player 1
tap down
wait 26
player 2
tap right
wait 23
tap right
wait 9
player 1
tap down
wait 7
player 2
tap extra
wait 23
check 0 1a88f139
tap action
wait 26
hold alt 21
tap alt
wait 6
player 1
hold left 10
hold alt 15
hold right 20
player 2
hold aux 9
tap extra
wait 24
check 0 5566f741
player 1
tap right
wait 19
tap extra
wait 15
tap action
wait 22
player 2
tap action
wait 24
player 1
hold alt 14
player 2
hold right 23
tap extra
wait 17
check 0 fef0dfc1
player 1
hold up 25
player 2
tap alt
wait 10
player 1
tap down
wait 24
player 2
tap down
wait 12
player 1
hold right 7
player 2
tap up
wait 12
tap alt
wait 16
hold right 11
hold down 6
check 0 dca38a59
hold aux 21
player 1
hold up 10
tap aux
wait 7
player 2
tap down
wait 23
tap down
wait 6
tap up
wait 24
player 1
hold left 26
player 2
tap extra
wait 24
check 0 def33291
hold down 24
check 0 7f7b553d
cartridge tetris
seed 103
variant 10
level 1
players 2
tap start
tap up
wait 23
player 1
tap extra
wait 22
player 2
tap alt
wait 7
player 1
tap up
wait 19
tap right
wait 13
hold alt 9
player 2
tap up
wait 11
player 1
tap left
wait 15
tap left
wait 16
check 0 9e0c4bd1
player 2
tap down
wait 8
tap alt
wait 13
player 1
hold right 20
player 2
tap right
wait 17
hold alt 8
tap extra
wait 17
player 1
tap extra
wait 16
hold right 16
tap action
wait 7
check 0 2749f8f1
player 2
tap aux
wait 23
hold action 18
player 1
tap right
wait 12
tap right
wait 22
player 2
hold left 15
tap aux
wait 10
tap right
wait 6
player 1
tap left
wait 10
player 2
tap alt
wait 25
check 0 44dcb269
player 1
hold up 6
tap aux
wait 26
tap right
wait 18
tap action
wait 22
player 2
tap down
wait 17
player 1
hold right 24
player 2
hold action 20
check 0 9ffb2079
tap extra
wait 26
tap left
wait 20
player 1
tap up
wait 15
player 2
hold action 11
tap aux
wait 23
tap down
wait 22
player 1
hold down 15
check 0 6dbffe91
tap action
wait 15
tap left
wait 9
player 2
tap left
wait 24
player 1
tap left
wait 11
player 2
tap left
wait 13
hold left 26
tap aux
wait 15
player 1
hold right 10
check 0 0e01c179
tap right
wait 14
player 2
tap left
wait 19
player 1
tap extra
wait 10
player 2
hold extra 19
player 1
hold action 17
tap up
wait 7
hold right 25
player 2
hold left 11
check 0 9cb9a839
player 1
hold left 17
player 2
tap down
wait 22
player 1
tap up
wait 14
tap aux
wait 17
player 2
tap left
wait 7
player 1
tap up
wait 6
tap alt
wait 8
player 2
hold up 8
tap left
wait 11
tap left
wait 18
check 0 cd98bfc5
tap right
wait 17
player 1
tap down
wait 8
tap action
wait 20
player 2
tap up
wait 14
hold action 18
player 1
tap alt
wait 15
hold alt 26
tap extra
wait 14
check 0 3aac0bc1
player 2
hold right 18
player 1
tap action
wait 22
player 2
tap up
wait 26
player 1
tap extra
wait 13
tap left
wait 14
tap right
wait 7
tap left
wait 18
tap down
wait 22
check 0 489e6cf5
cartridge tetris
seed 104
variant 10
level 1
players 2
tap start
player 2
tap right
wait 12
tap right
wait 24
player 1
tap alt
wait 15
player 2
tap aux
wait 17
tap left
wait 16
player 1
tap left
wait 21
player 2
tap aux
wait 20
check 0 3c24df09
player 1
tap left
wait 21
tap left
wait 10
player 2
tap down
wait 21
player 1
tap action
wait 24
player 2
tap alt
wait 14
tap action
wait 16
tap aux
wait 7
tap left
wait 17
check 0 01ba95e1
player 1
tap left
wait 24
player 2
hold extra 21
player 1
hold action 18
player 2
hold right 11
hold action 22
hold aux 12
player 1
tap action
wait 15
check 0 1916d731
player 2
hold right 26
hold alt 6
player 1
tap alt
wait 9
tap aux
wait 13
player 2
hold right 11
player 1
hold down 6
hold alt 17
hold action 8
player 2
hold aux 16
player 1
tap action
wait 17
check 0 ca9c8221
player 2
tap extra
wait 23
player 1
tap up
wait 10
hold right 17
hold alt 26
tap left
wait 11
player 2
hold action 17
tap extra
wait 13
player 1
tap left
wait 14
check 0 7ff9e301
tap left
wait 18
player 2
hold down 13
player 1
tap right
wait 23
hold right 10
player 2
tap down
wait 11
player 1
tap left
wait 12
player 2
tap aux
wait 9
player 1
hold down 16
tap left
wait 25
check 0 77a54bc1
tap aux
wait 8
tap left
wait 24
hold alt 7
tap left
wait 6
player 2
tap aux
wait 20
player 1
tap down
wait 6
tap down
wait 6
player 2
hold action 16
tap right
wait 20
player 1
tap down
wait 8
check 0 9faa0951
hold left 21
player 2
tap left
wait 6
player 1
hold left 20
tap alt
wait 25
hold right 25
tap action
wait 18
player 2
tap right
wait 14
check 0 7edd4c41
player 1
tap right
wait 18
hold aux 23
tap action
wait 22
player 2
hold action 9
player 1
tap down
wait 7
player 2
tap left
wait 7
tap left
wait 15
hold aux 20
check 0 43cd2d61
player 1
tap alt
wait 24
tap left
wait 15
hold extra 12
tap left
wait 23
tap alt
wait 7
player 2
tap alt
wait 23
player 1
tap action
wait 22
check 0 d82784c1
player 2
hold action 20
player 1
tap left
wait 25
check 0 cfa1037b
cartridge tetris
seed 105
variant 10
level 1
players 2
tap start
player 2
tap up
wait 24
hold right 7
hold extra 10
player 1
hold left 21
hold alt 21
player 2
tap action
wait 21
player 1
tap aux
wait 10
hold left 19
check 0 65572f39
tap down
wait 21
player 2
tap extra
wait 22
player 1
tap action
wait 7
tap right
wait 12
tap alt
wait 18
tap aux
wait 12
hold left 22
player 2
tap extra
wait 15
check 0 669d95b9
player 1
tap left
wait 14
player 2
tap left
wait 22
hold extra 26
player 1
tap extra
wait 13
tap extra
wait 20
player 2
hold alt 16
player 1
hold down 6
tap left
wait 23
check 0 5ed8ecf9
player 2
tap right
wait 10
hold extra 15
player 1
hold right 12
tap action
wait 15
player 2
tap up
wait 12
tap left
wait 15
player 1
tap left
wait 15
tap aux
wait 7
player 2
hold right 6
player 1
tap right
wait 17
check 0 8f88f5c9
player 2
tap extra
wait 16
tap down
wait 6
player 1
hold alt 11
tap extra
wait 8
player 2
hold aux 12
tap right
wait 21
tap left
wait 16
player 1
tap left
wait 6
hold up 12
player 2
tap up
wait 23
check 0 eb997da9
hold action 12
hold action 23
hold right 17
player 1
tap alt
wait 25
hold extra 24
tap action
wait 8
tap up
wait 16
check 0 d9601b09
player 2
hold right 16
player 1
tap alt
wait 25
tap left
wait 20
tap left
wait 17
player 2
tap extra
wait 23
player 1
tap right
wait 16
hold right 24
check 0 a4b283a9
tap left
wait 14
player 2
hold extra 16
player 1
tap extra
wait 14
player 2
tap alt
wait 26
player 1
tap right
wait 25
player 2
tap left
wait 14
tap left
wait 25
check 0 ee55e749
tap action
wait 24
tap alt
wait 22
player 1
tap aux
wait 25
player 2
hold aux 19
hold right 15
hold alt 15
check 0 4ab6cd31
player 1
tap left
wait 22
player 2
hold action 22
tap down
wait 16
tap alt
wait 9
hold left 18
hold up 14
player 1
tap left
wait 8
hold extra 25
check 0 400a5639
