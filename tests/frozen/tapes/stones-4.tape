tape 1
cartridge stones
seed 2888155281
variant 1
level 1
repeat 10 2
cartridge stones
seed 101
variant 4
level 1
players 2
tap start
player 2
tap alt
wait 26
hold down 25
player 1
hold down 22
player 2
hold aux 23
tap up
wait 15
tap down
wait 25
check 0 271e08ba
player 1
tap left
wait 6
player 2
hold action 12
hold left 25
hold action 11
tap aux
wait 15
tap left
wait 9
tap right
wait 24
hold action 22
check 0 271e08ba
player 1
tap up
wait 24
tap alt
wait 13
hold right 9
player 2
hold action 14
tap alt
wait 23
hold up 16
tap action
wait 11
player 1
tap aux
wait 10
check 0 271e08ba
hold right 25
player 2
tap left
wait 24
tap down
wait 23
player 1
hold action 18
player 2
tap up
wait 21
tap alt
wait 9
check 1 7067189e
hold right 23
player 1
tap right
wait 22
player 2
tap action
wait 10
player 1
tap alt
wait 16
player 2
hold down 12
hold up 7
hold action 13
player 1
tap up
wait 7
player 2
tap aux
wait 7
hold up 15
check 1 1394430a
player 1
hold right 24
tap down
wait 18
tap up
wait 6
player 2
tap action
wait 6
hold action 24
player 1
tap right
wait 25
player 2
tap up
wait 16
hold action 23
check 1 1394430a
player 1
tap aux
wait 24
player 2
tap left
wait 11
tap down
wait 12
player 1
tap up
wait 9
player 2
tap alt
wait 20
tap action
wait 9
player 1
tap action
wait 16
hold action 26
check 2 311503be
player 2
hold up 7
tap action
wait 12
tap up
wait 9
tap action
wait 18
player 1
hold up 7
player 2
tap left
wait 25
tap up
wait 11
player 1
tap down
wait 22
player 2
tap aux
wait 15
check 2 c22e1f71
hold right 10
hold left 24
player 1
tap aux
wait 26
hold alt 16
player 2
hold left 26
player 1
hold left 8
player 2
tap right
wait 25
check 2 19599287
player 1
tap up
wait 10
tap aux
wait 26
player 2
tap up
wait 6
player 1
tap down
wait 12
tap aux
wait 6
tap up
wait 6
tap up
wait 7
player 2
tap alt
wait 12
player 1
hold action 8
player 2
tap up
wait 21
player 1
tap down
wait 23
check 3 fb31df9c
tap right
wait 7
player 2
tap aux
wait 10
player 1
hold left 15
tap action
wait 6
tap alt
wait 16
player 2
tap action
wait 14
tap action
wait 7
tap aux
wait 13
tap up
wait 25
player 1
hold action 16
check 4 52558475
tap aux
wait 12
player 2
hold alt 24
player 1
hold up 26
hold left 14
player 2
tap down
wait 23
tap right
wait 13
player 1
tap left
wait 26
check 4 52558475
player 2
tap aux
wait 13
tap down
wait 14
player 1
hold alt 23
player 2
tap alt
wait 17
player 1
tap down
wait 10
player 2
tap up
wait 20
player 1
hold down 20
tap aux
wait 12
check 4 52558475
tap up
wait 17
tap aux
wait 22
tap left
wait 11
tap right
wait 21
player 2
hold down 19
player 1
tap up
wait 20
tap left
wait 19
check 4 52558475
player 2
tap down
wait 17
player 1
tap left
wait 18
hold left 19
tap up
wait 18
tap left
wait 13
hold aux 26
tap action
wait 7
hold aux 13
check 4 52558475
player 2
tap down
wait 6
player 1
hold alt 25
player 2
tap right
wait 16
player 1
tap up
wait 20
tap down
wait 13
hold down 8
player 2
tap aux
wait 17
player 1
tap up
wait 20
check 4 52558475
tap action
wait 23
tap aux
wait 19
tap action
wait 26
player 2
hold left 17
hold alt 26
tap action
wait 14
check 4 7f2ebe2a
player 1
tap right
wait 22
tap alt
wait 18
tap left
wait 15
tap action
wait 16
player 2
tap action
wait 15
player 1
tap left
wait 6
player 2
hold action 10
hold action 26
check 5 9b68e2c3
hold aux 7
player 1
tap right
wait 11
player 2
tap up
wait 19
player 1
hold down 9
hold right 17
player 2
hold down 12
check 5 9b68e2c3
cartridge stones
seed 102
variant 4
level 1
players 2
tap start
player 1
tap alt
wait 21
tap alt
wait 18
tap alt
wait 16
tap left
wait 26
tap left
wait 23
player 2
tap alt
wait 21
check 1 41cc6a7b
tap aux
wait 18
hold right 7
tap action
wait 13
player 1
hold alt 26
tap down
wait 6
player 2
hold alt 8
player 1
tap left
wait 21
player 2
hold up 12
player 1
hold up 21
check 1 cceded0b
player 2
hold left 26
player 1
hold alt 15
player 2
hold action 18
hold up 14
player 1
tap up
wait 20
tap action
wait 23
tap up
wait 21
check 2 db93bc4d
player 2
tap alt
wait 13
tap aux
wait 13
hold aux 9
tap left
wait 7
player 1
tap action
wait 23
player 2
tap left
wait 13
player 1
tap aux
wait 23
player 2
tap up
wait 16
player 1
hold aux 9
check 2 db93bc4d
tap action
wait 16
tap action
wait 8
player 2
tap left
wait 15
tap left
wait 11
player 1
tap up
wait 19
player 2
tap aux
wait 26
tap alt
wait 21
tap down
wait 23
check 2 db93bc4d
tap action
wait 10
tap right
wait 16
player 1
tap action
wait 20
hold action 16
player 2
tap down
wait 14
hold left 26
player 1
tap right
wait 19
check 3 34bdc307
hold down 19
tap up
wait 26
player 2
tap right
wait 22
player 1
hold right 15
player 2
tap left
wait 23
tap action
wait 24
check 3 1ff8caba
hold aux 10
hold alt 12
tap action
wait 25
hold action 7
player 1
tap down
wait 13
hold action 14
tap right
wait 14
tap action
wait 20
player 2
tap action
wait 11
check 4 ab203e5a
tap left
wait 25
hold alt 25
player 1
tap up
wait 25
player 2
hold action 26
player 1
tap aux
wait 10
hold aux 21
check 4 87527ae4
player 2
tap left
wait 22
hold up 13
hold down 18
tap aux
wait 16
hold action 18
hold down 18
tap aux
wait 20
check 4 87527ae4
tap down
wait 10
tap down
wait 9
tap aux
wait 15
tap right
wait 15
hold action 21
player 1
hold left 10
player 2
tap alt
wait 25
tap action
wait 11
player 1
tap up
wait 8
check 4 87527ae4
tap alt
wait 24
hold action 18
hold aux 19
player 2
tap aux
wait 13
player 1
tap action
wait 10
tap down
wait 7
tap alt
wait 14
player 2
tap right
wait 18
check 5 3bc80a94
tap left
wait 19
hold aux 26
player 1
tap aux
wait 25
tap right
wait 23
tap alt
wait 18
player 2
hold left 17
check 5 3bc80a94
player 1
hold action 26
hold left 7
tap right
wait 17
player 2
tap right
wait 23
player 1
hold aux 22
player 2
tap action
wait 11
hold up 23
check 5 0e39e5b9
player 1
tap action
wait 26
player 2
tap action
wait 9
player 1
tap right
wait 10
tap up
wait 12
tap left
wait 15
tap alt
wait 9
tap aux
wait 21
hold left 14
player 2
tap action
wait 25
check 6 5fa399fa
hold action 11
tap left
wait 21
tap up
wait 12
tap left
wait 19
hold action 19
hold action 16
player 1
hold aux 6
player 2
tap action
wait 6
player 1
tap aux
wait 11
check 6 5fa399fa
player 2
tap action
wait 8
hold left 17
tap down
wait 8
hold aux 21
player 1
hold action 14
player 2
hold up 12
hold left 18
player 1
tap aux
wait 9
hold action 9
player 2
tap right
wait 13
check 7 616cbf51
player 1
tap right
wait 8
tap left
wait 8
tap aux
wait 12
player 2
tap action
wait 17
hold right 8
player 1
tap right
wait 12
hold action 23
tap right
wait 7
tap left
wait 22
player 2
tap right
wait 11
check 8 516005a6
player 1
tap aux
wait 22
hold aux 12
player 2
tap up
wait 12
player 1
tap up
wait 17
player 2
tap down
wait 22
check 8 516005a6
cartridge stones
seed 103
variant 4
level 1
players 2
tap start
player 1
hold left 13
player 2
hold action 24
player 1
hold aux 24
tap left
wait 25
player 2
tap up
wait 21
player 1
hold alt 14
check 1 820cacb7
hold action 10
tap action
wait 9
tap action
wait 22
player 2
tap left
wait 14
player 1
tap up
wait 17
player 2
tap aux
wait 11
player 1
tap up
wait 9
hold up 18
tap down
wait 11
check 1 820cacb7
player 2
hold left 9
player 1
tap action
wait 12
hold left 14
tap action
wait 12
tap left
wait 21
player 2
tap right
wait 8
tap down
wait 22
player 1
tap alt
wait 16
tap aux
wait 19
check 1 820cacb7
player 2
hold action 18
player 1
tap aux
wait 22
hold aux 23
player 2
tap up
wait 10
player 1
tap action
wait 26
tap aux
wait 14
player 2
tap action
wait 13
check 2 198fc871
player 1
tap action
wait 22
player 2
tap action
wait 14
player 1
tap left
wait 10
player 2
tap right
wait 14
player 1
tap alt
wait 18
tap left
wait 15
player 2
hold up 18
tap aux
wait 26
check 3 f6fcc569
tap action
wait 11
player 1
tap action
wait 23
hold alt 8
player 2
tap down
wait 21
player 1
tap down
wait 20
player 2
tap action
wait 10
player 1
tap aux
wait 20
hold up 22
check 4 593de54f
hold right 21
player 2
tap right
wait 20
player 1
tap alt
wait 16
player 2
hold right 14
hold alt 18
tap action
wait 13
player 1
tap action
wait 26
check 5 206f013d
hold left 8
tap right
wait 24
hold down 12
player 2
tap action
wait 14
player 1
tap alt
wait 11
tap aux
wait 18
player 2
hold action 25
tap action
wait 15
check 5 aa6d03c6
tap down
wait 22
hold alt 24
tap action
wait 14
tap alt
wait 6
player 1
hold up 22
player 2
hold aux 9
player 1
hold action 8
player 2
hold left 13
player 1
hold action 18
check 6 55a92e27
hold aux 22
player 2
tap up
wait 24
tap down
wait 7
hold left 20
player 1
tap up
wait 14
player 2
tap left
wait 22
hold action 19
check 6 ca7d70fe
player 1
tap left
wait 24
player 2
hold left 21
player 1
tap right
wait 6
player 2
tap aux
wait 11
player 1
hold down 14
player 2
tap action
wait 25
tap down
wait 16
tap left
wait 18
check 6 ca7d70fe
tap left
wait 15
player 1
tap action
wait 15
tap left
wait 8
player 2
tap up
wait 24
player 1
tap aux
wait 12
player 2
tap aux
wait 6
player 1
tap up
wait 25
player 2
hold action 7
tap action
wait 9
check 7 bced9df4
player 1
hold right 25
tap up
wait 6
player 2
tap right
wait 21
hold up 15
player 1
tap aux
wait 24
hold action 17
hold aux 9
tap down
wait 21
check 8 fce519b3
player 2
tap alt
wait 22
player 1
hold action 17
player 2
tap right
wait 22
player 1
hold right 23
tap down
wait 14
tap action
wait 20
tap up
wait 13
check 8 fce519b3
tap action
wait 25
player 2
hold left 26
hold action 13
player 1
hold aux 13
tap action
wait 18
player 2
hold alt 17
player 1
tap up
wait 25
check 9 58ac38d3
hold down 13
hold aux 11
tap aux
wait 9
player 2
hold up 12
player 1
hold aux 22
player 2
tap up
wait 15
hold aux 11
player 1
tap up
wait 16
hold down 16
check 9 58ac38d3
player 2
hold up 15
tap aux
wait 12
tap left
wait 14
tap right
wait 26
tap action
wait 9
hold up 13
hold action 17
tap action
wait 23
check 9 1291a867
player 1
tap right
wait 19
tap down
wait 8
tap down
wait 14
hold left 10
player 2
tap down
wait 11
player 1
hold down 12
tap alt
wait 18
tap action
wait 11
player 2
tap action
wait 6
tap up
wait 25
check 10 d8cea923
player 1
hold left 21
tap alt
wait 17
tap up
wait 16
player 2
hold action 24
check 10 d8cea923
