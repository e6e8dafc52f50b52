tape 1
cartridge tanks
seed 4098474905
variant 1
level 1
repeat 10 2
cartridge tanks
seed 101
variant 4
level 1
players 2
tap start
player 2
tap down
wait 26
hold action 13
player 1
hold right 22
player 2
hold down 23
tap action
wait 11
player 1
tap up
wait 21
tap down
wait 6
check 0 592e1293
player 2
hold left 20
player 1
tap up
wait 11
hold action 16
hold right 18
player 2
tap action
wait 15
player 1
hold action 6
player 2
tap down
wait 8
hold up 22
player 1
tap right
wait 24
check 0 7bb7f03f
tap down
wait 13
hold left 9
player 2
hold up 14
tap action
wait 19
hold right 16
tap up
wait 11
player 1
tap down
wait 10
tap action
wait 22
tap left
wait 10
check 0 f3c12695
player 2
tap action
wait 13
hold action 17
player 1
tap action
wait 26
player 2
tap up
wait 22
tap left
wait 22
hold left 23
check 0 f639a28b
player 1
tap left
wait 22
player 2
tap up
wait 10
player 1
tap down
wait 16
player 2
hold right 12
player 1
tap action
wait 10
player 2
tap up
wait 6
player 1
hold up 14
tap right
wait 21
hold action 20
check 0 1c14143c
tap right
wait 12
tap right
wait 15
player 2
tap action
wait 6
player 1
hold action 26
player 2
hold action 21
hold down 15
player 1
tap left
wait 25
check 0 28af080d
player 2
tap right
wait 16
hold up 23
player 1
tap down
wait 24
player 2
tap left
wait 11
tap right
wait 12
player 1
hold action 22
player 2
tap down
wait 20
check 0 d30b2329
tap up
wait 9
tap action
wait 17
tap action
wait 12
tap action
wait 8
hold left 23
tap up
wait 12
tap right
wait 9
hold action 16
player 1
tap action
wait 11
check 0 b7738ddf
cartridge tanks
seed 102
variant 4
level 10
players 2
tap start
player 2
tap action
wait 23
tap right
wait 7
tap action
wait 18
player 1
tap action
wait 9
tap action
wait 10
player 2
tap action
wait 8
tap down
wait 21
tap down
wait 18
hold left 7
check 100 477e688b
tap up
wait 13
player 1
hold down 26
tap right
wait 6
player 2
hold down 8
player 1
tap left
wait 21
hold action 10
tap right
wait 25
hold action 23
check 200 6784fec5
player 2
hold left 26
player 1
hold down 15
player 2
tap action
wait 14
tap left
wait 10
tap down
wait 10
tap right
wait 20
player 1
tap right
wait 17
player 2
hold action 7
hold action 17
check 200 468dcc4f
tap down
wait 7
player 1
hold action 19
player 2
tap left
wait 7
player 1
tap action
wait 15
player 2
tap left
wait 13
player 1
tap down
wait 23
player 2
tap action
wait 10
player 1
hold down 9
player 2
tap action
wait 15
player 1
hold left 17
check 300 ed2df7f1
player 2
tap action
wait 6
player 1
tap down
wait 6
player 2
tap down
wait 11
tap action
wait 11
tap down
wait 11
player 1
tap up
wait 12
tap down
wait 17
player 2
tap up
wait 9
hold down 14
tap action
wait 15
player 1
tap action
wait 13
check 300 c3325715
hold up 14
tap action
wait 17
player 2
hold down 12
tap right
wait 7
player 1
tap right
wait 26
player 2
tap action
wait 9
player 1
hold left 15
player 2
tap left
wait 23
check 400 62143fb5
tap up
wait 24
hold down 10
player 1
hold action 19
player 2
tap down
wait 17
hold action 24
player 1
tap right
wait 25
tap action
wait 13
check 400 b19042f7
hold up 14
player 2
hold action 8
tap up
wait 14
check 400 d875b2fd
cartridge tanks
seed 103
variant 4
level 5
players 2
tap start
player 1
hold left 13
player 2
tap action
wait 25
tap down
wait 11
tap action
wait 8
player 1
tap action
wait 7
player 2
tap right
wait 21
tap action
wait 19
player 1
hold left 13
player 2
tap right
wait 12
check 0 2b7e410d
tap action
wait 13
tap right
wait 6
player 1
tap up
wait 26
tap action
wait 17
player 2
tap down
wait 11
player 1
tap right
wait 9
hold right 18
tap action
wait 26
check 0 a625fca7
tap action
wait 26
player 2
hold left 9
player 1
tap up
wait 12
hold action 26
tap action
wait 6
tap right
wait 22
tap left
wait 21
check 50 26bc99aa
hold action 24
tap down
wait 10
player 2
tap action
wait 17
tap left
wait 21
tap action
wait 15
player 1
tap right
wait 20
player 2
tap action
wait 23
check 50 35880481
player 1
hold left 14
player 2
tap up
wait 14
tap action
wait 13
hold up 7
player 1
tap action
wait 15
player 2
tap up
wait 14
player 1
tap left
wait 10
player 2
tap left
wait 14
player 1
tap down
wait 18
tap left
wait 15
check 50 15f5b8fd
player 2
hold action 11
tap right
wait 21
tap up
wait 11
player 1
tap up
wait 23
hold down 8
player 2
tap right
wait 21
player 1
tap action
wait 23
player 2
tap left
wait 20
check 100 fa5d62bd
tap right
wait 18
player 1
hold right 10
player 2
hold action 9
tap left
wait 20
player 1
tap down
wait 16
player 2
hold left 14
hold down 18
player 1
tap action
wait 14
tap down
wait 16
check 100 2b1aec8b
cartridge tanks
seed 104
variant 4
level 1
players 2
tap start
player 2
tap right
wait 12
player 1
tap down
wait 7
tap action
wait 15
hold right 7
player 2
tap action
wait 8
tap right
wait 18
tap action
wait 12
hold action 20
tap up
wait 25
check 10 edf72777
player 1
tap action
wait 20
hold right 15
hold down 8
tap up
wait 20
tap up
wait 13
player 2
tap up
wait 11
player 1
hold left 13
hold right 20
check 10 53f52616
player 2
hold up 20
tap left
wait 21
player 1
hold up 23
tap left
wait 12
tap down
wait 25
hold action 7
tap up
wait 26
check 20 50848e9d
tap up
wait 15
hold left 14
tap left
wait 18
hold action 24
player 2
tap right
wait 23
hold action 18
player 1
hold action 15
check 20 81bea817
player 2
tap down
wait 21
tap down
wait 26
tap down
wait 6
player 1
tap action
wait 20
player 2
hold left 16
player 1
hold action 25
tap action
wait 22
check 40 568f212d
player 2
tap right
wait 7
hold right 14
hold left 9
player 1
tap down
wait 20
hold action 21
tap up
wait 24
player 2
tap up
wait 16
tap up
wait 23
check 40 c7b64106
tap down
wait 19
player 1
tap up
wait 7
player 2
hold action 26
player 1
tap left
wait 26
hold up 17
player 2
tap action
wait 23
player 1
tap right
wait 10
check 40 122ff7c7
tap right
wait 11
player 2
hold up 20
player 1
tap right
wait 20
tap left
wait 19
player 2
tap up
wait 8
hold action 15
player 1
tap right
wait 21
player 2
hold action 16
check 40 591f3e1d
player 1
tap left
wait 26
check 40 5c78416d
cartridge tanks
seed 105
variant 4
level 10
players 2
tap start
player 2
tap right
wait 24
player 1
tap up
wait 22
hold action 25
tap action
wait 15
player 2
hold left 20
hold action 13
player 1
tap right
wait 24
check 100 b011b588
player 2
tap up
wait 13
player 1
tap action
wait 26
player 2
tap right
wait 11
player 1
hold action 15
hold action 24
tap right
wait 9
hold down 23
check 200 c44d7d25
tap up
wait 10
player 2
hold right 22
hold down 9
player 1
tap up
wait 6
player 2
tap action
wait 25
player 1
tap up
wait 24
player 2
tap action
wait 11
player 1
tap action
wait 11
tap left
wait 11
check 200 2828994b
hold down 22
player 2
tap left
wait 11
tap up
wait 13
player 1
hold action 15
tap right
wait 19
player 2
tap action
wait 11
tap left
wait 25
tap left
wait 16
check 200 13b3f830
player 1
tap down
wait 17
tap right
wait 12
tap right
wait 19
hold down 22
player 2
tap right
wait 20
tap down
wait 15
hold right 12
hold up 12
check 200 c123f8f5
player 1
tap left
wait 16
tap action
wait 12
player 2
tap action
wait 17
player 1
tap left
wait 10
player 2
hold right 17
tap action
wait 20
player 1
hold down 12
hold left 18
check 200 143745ea
player 2
tap action
wait 25
check 200 f62351e0
cartridge tanks
seed 106
variant 4
level 5
players 2
tap start
player 1
hold down 22
player 2
tap action
wait 12
player 1
tap down
wait 23
player 2
hold action 7
tap action
wait 24
hold down 12
player 1
tap up
wait 25
check 0 c2cb2a6b
player 2
hold action 15
tap up
wait 13
tap action
wait 23
tap left
wait 21
player 1
tap right
wait 23
hold right 7
tap action
wait 18
check 0 20136dff
tap action
wait 15
player 2
tap up
wait 22
player 1
hold left 23
tap right
wait 21
tap left
wait 26
hold action 13
check 50 ac62f257
player 2
tap left
wait 15
hold action 11
player 1
tap action
wait 11
hold left 14
player 2
tap left
wait 17
tap up
wait 25
tap action
wait 17
tap up
wait 16
check 50 719389eb
player 1
hold left 20
player 2
hold down 24
hold left 15
player 1
tap up
wait 23
hold up 23
player 2
hold right 22
check 50 b9b1a17a
tap down
wait 10
tap action
wait 8
tap down
wait 12
player 1
tap left
wait 22
player 2
tap action
wait 23
tap right
wait 16
tap down
wait 18
tap right
wait 13
check 50 81ff7add
player 1
hold left 10
player 2
tap down
wait 9
hold action 8
player 1
tap right
wait 7
tap left
wait 23
player 2
hold action 25
player 1
tap right
wait 8
player 2
hold action 13
tap right
wait 17
check 50 a53ac24e
player 1
tap left
wait 11
hold action 13
check 50 a59f12fa
cartridge tanks
seed 107
variant 4
level 1
players 2
tap start
player 2
tap action
wait 22
tap up
wait 22
player 1
tap left
wait 18
player 2
tap left
wait 12
player 1
hold down 7
hold right 23
tap right
wait 22
check 0 b1712b89
player 2
tap up
wait 20
player 1
hold left 7
tap down
wait 14
hold right 6
player 2
hold left 10
player 1
tap up
wait 25
hold up 16
tap action
wait 14
tap action
wait 12
check 10 e1832bab
hold left 16
tap up
wait 6
player 2
tap left
wait 10
hold action 11
hold down 18
player 1
tap action
wait 26
player 2
tap up
wait 24
player 1
tap down
wait 12
check 10 a0dcc9b5
tap right
wait 13
player 2
hold action 26
tap right
wait 17
player 1
tap action
wait 18
tap left
wait 13
player 2
tap down
wait 16
player 1
tap action
wait 17
check 10 3f9ba3ad
hold up 25
player 2
tap action
wait 15
tap action
wait 16
player 1
tap action
wait 11
hold up 24
tap left
wait 12
tap action
wait 21
check 10 e2b114c0
player 2
hold action 15
player 1
tap left
wait 11
hold action 17
tap action
wait 14
player 2
hold action 22
player 1
tap down
wait 24
tap down
wait 20
check 10 23fb0711
player 2
tap action
wait 21
player 1
tap down
wait 15
player 2
tap down
wait 20
tap up
wait 22
tap up
wait 6
tap left
wait 24
tap up
wait 15
check 10 95012b0d
tap right
wait 6
tap up
wait 11
tap left
wait 23
player 1
tap action
wait 22
player 2
tap left
wait 9
player 1
tap left
wait 6
tap right
wait 13
hold right 22
player 2
hold up 24
check 30 1e5c41b3
player 1
tap left
wait 19
player 2
tap right
wait 12
player 1
tap down
wait 9
player 2
hold left 14
player 1
hold down 10
tap right
wait 18
player 2
hold right 13
player 1
hold up 25
check 30 28e48873
player 2
tap down
wait 6
player 1
tap up
wait 13
player 2
tap action
wait 14
tap down
wait 23
hold down 7
player 1
tap left
wait 12
tap action
wait 7
hold action 16
player 2
hold right 15
tap up
wait 14
check 50 53348791
player 1
hold down 14
tap action
wait 17
player 2
tap action
wait 11
tap up
wait 19
tap right
wait 22
player 1
hold up 18
hold right 23
check 70 04d3f8ba
tap up
wait 14
tap down
wait 13
hold action 23
tap up
wait 24
check 70 21a0adaf
