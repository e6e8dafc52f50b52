tape 1
cartridge tanks
seed 3206822042
variant 1
level 1
repeat 10 2
cartridge tanks
seed 101
variant 3
level 1
players 2
tap start
player 2
hold down 18
player 1
hold action 21
tap down
wait 18
tap action
wait 25
player 2
hold action 9
player 1
tap action
wait 6
tap action
wait 12
tap down
wait 11
check 0 b25f8ce0
tap right
wait 11
tap left
wait 26
tap action
wait 7
player 2
tap action
wait 15
player 1
hold down 14
player 2
tap action
wait 15
player 1
tap action
wait 20
player 2
tap right
wait 17
check 0 40cc6a8f
player 1
tap left
wait 13
tap left
wait 9
hold action 16
tap down
wait 16
tap up
wait 21
hold action 21
player 2
hold left 10
player 1
tap up
wait 6
tap up
wait 21
check 0 e757c9b3
tap up
wait 21
hold up 23
player 2
hold up 20
tap action
wait 20
tap right
wait 19
hold action 8
hold left 19
check 0 482d41bf
player 1
tap left
wait 11
hold down 13
player 2
hold action 6
player 1
tap action
wait 21
player 2
hold action 17
hold action 8
player 1
tap right
wait 18
tap right
wait 18
hold up 14
check 0 8a20747f
tap action
wait 24
player 2
hold up 20
player 1
hold left 8
player 2
tap down
wait 16
tap left
wait 19
tap action
wait 7
player 1
hold up 20
tap right
wait 12
check 0 08768bbb
tap action
wait 9
player 2
hold action 25
tap down
wait 16
player 1
hold action 15
hold left 11
hold down 25
player 2
tap action
wait 22
check 0 84a4a3ed
player 1
tap right
wait 13
player 2
tap action
wait 25
player 1
tap right
wait 16
tap action
wait 14
player 2
tap action
wait 9
player 1
tap left
wait 26
hold down 11
tap left
wait 7
check 0 57e12662
player 2
tap down
wait 13
player 1
hold action 9
player 2
hold down 11
hold action 21
player 1
tap action
wait 23
tap left
wait 14
hold up 8
tap right
wait 10
tap action
wait 26
check 0 b6948714
tap left
wait 23
hold down 11
hold down 25
player 2
hold right 24
player 1
tap left
wait 7
tap action
wait 13
tap action
wait 7
hold right 7
player 2
tap left
wait 11
check 0 b59e19db
player 1
tap action
wait 8
player 2
tap action
wait 15
tap action
wait 17
player 1
hold action 18
hold up 8
tap up
wait 10
tap down
wait 25
player 2
tap action
wait 22
check 0 37900ae0
tap down
wait 25
player 1
hold up 17
player 2
hold up 26
tap right
wait 21
player 1
tap action
wait 20
player 2
hold up 9
player 1
hold up 7
check 0 c428ba28
player 2
tap left
wait 14
player 1
tap action
wait 20
tap left
wait 12
player 2
hold left 15
player 1
tap up
wait 9
tap down
wait 15
player 2
hold left 17
hold up 22
check 0 5464b2cb
player 1
hold action 20
player 2
hold right 21
tap up
wait 22
tap left
wait 26
tap action
wait 17
player 1
tap up
wait 12
player 2
tap down
wait 14
check 0 8be8efab
hold down 14
tap down
wait 23
player 1
tap right
wait 18
player 2
tap action
wait 25
tap down
wait 7
tap left
wait 26
tap action
wait 24
check 0 b3fd7287
tap right
wait 6
player 1
hold up 18
hold right 8
player 2
hold right 10
tap action
wait 24
player 1
hold right 25
player 2
tap action
wait 19
hold left 7
player 1
tap up
wait 12
check 0 6c74706b
tap down
wait 15
tap action
wait 18
hold action 8
hold action 17
player 2
hold up 10
tap action
wait 23
hold down 16
player 1
tap down
wait 8
player 2
tap right
wait 16
check 0 c6adb6eb
tap down
wait 15
tap up
wait 7
player 1
tap up
wait 15
player 2
hold action 6
tap action
wait 15
player 1
tap action
wait 19
hold right 20
player 2
hold up 15
player 1
tap up
wait 18
check 0 fad28deb
player 2
tap left
wait 15
player 1
tap right
wait 16
tap up
wait 26
tap left
wait 24
tap right
wait 24
check 0 9dec1627
cartridge tanks
seed 102
variant 3
level 10
players 2
tap start
player 2
tap action
wait 6
tap right
wait 16
player 1
tap up
wait 6
player 2
tap action
wait 14
player 1
hold left 15
hold action 14
player 2
tap action
wait 22
player 1
tap action
wait 26
player 2
hold left 8
check 0 a3c498b0
player 1
tap left
wait 23
player 2
hold left 15
player 1
hold action 23
hold action 11
player 2
tap action
wait 18
player 1
tap action
wait 15
player 2
hold left 9
player 1
tap left
wait 18
check 0 213f45fb
player 2
tap right
wait 6
player 1
hold right 21
player 2
hold down 11
tap up
wait 15
hold action 23
player 1
tap right
wait 23
player 2
tap action
wait 7
player 1
tap up
wait 12
hold action 11
check 0 6cc5cc1d
tap up
wait 8
player 2
tap right
wait 20
player 1
hold left 6
tap right
wait 26
player 2
tap action
wait 7
tap left
wait 7
tap right
wait 25
player 1
tap action
wait 18
tap up
wait 22
check 0 87d6807d
player 2
hold right 18
tap up
wait 26
player 1
hold up 26
player 2
tap action
wait 9
player 1
tap right
wait 24
hold up 19
check 0 0e17929d
player 2
hold action 8
hold down 12
player 1
hold down 13
player 2
tap left
wait 22
player 1
hold action 25
player 2
hold action 13
hold up 14
tap up
wait 22
check 0 a7f6413d
tap action
wait 15
tap up
wait 13
player 1
tap action
wait 9
tap up
wait 20
tap left
wait 22
player 2
tap action
wait 16
hold action 13
tap down
wait 6
player 1
tap down
wait 25
check 0 77d63c9d
player 2
hold right 20
player 1
tap action
wait 17
player 2
tap action
wait 19
player 1
hold right 14
hold right 8
tap action
wait 10
player 2
tap right
wait 17
hold action 19
check 0 75ee8f99
tap up
wait 22
player 1
hold left 9
player 2
hold action 11
tap down
wait 20
player 1
tap down
wait 10
player 2
tap up
wait 12
player 1
tap action
wait 17
player 2
tap action
wait 22
check 0 447ae65d
player 1
tap action
wait 19
tap action
wait 22
player 2
tap left
wait 9
tap up
wait 6
tap right
wait 26
player 1
hold up 24
player 2
hold action 12
hold up 12
check 0 fb65085d
player 1
hold left 6
hold right 7
player 2
tap right
wait 21
tap right
wait 17
hold action 16
tap right
wait 18
player 1
hold left 24
player 2
hold down 18
check 0 88d1cfb9
hold left 19
player 1
hold left 10
hold left 10
player 2
tap left
wait 19
hold down 10
player 1
hold up 9
hold action 17
player 2
tap up
wait 8
tap left
wait 6
tap up
wait 9
hold action 22
check 0 7fbb2a32
hold action 14
tap right
wait 11
player 1
tap action
wait 23
hold down 10
player 2
hold up 9
player 1
tap up
wait 25
tap action
wait 19
hold right 21
check 0 7affca39
hold left 14
player 2
tap right
wait 6
hold action 25
player 1
tap down
wait 20
player 2
tap action
wait 7
player 1
hold down 6
player 2
hold down 6
tap right
wait 24
tap left
wait 20
check 0 2c59297d
player 1
hold up 26
player 2
tap action
wait 18
hold up 21
player 1
hold right 6
tap right
wait 14
player 2
tap right
wait 16
hold action 23
check 0 33b3c8fa
hold action 20
player 1
hold action 15
tap action
wait 16
tap right
wait 9
player 2
tap left
wait 6
tap up
wait 10
tap down
wait 13
hold right 19
player 1
tap action
wait 6
tap action
wait 19
check 0 ff3a5819
tap up
wait 23
hold action 22
tap down
wait 13
hold action 26
hold left 24
player 2
tap down
wait 22
check 0 29e2625b
player 1
hold action 18
hold down 7
player 2
hold action 11
tap action
wait 23
player 1
hold down 11
tap action
wait 20
tap action
wait 25
player 2
tap up
wait 15
check 0 8083dc3f
player 1
tap left
wait 14
player 2
hold right 15
tap action
wait 26
hold action 10
check 0 879b5ffb
cartridge tanks
seed 103
variant 3
level 5
players 2
tap start
tap action
wait 23
player 1
hold right 26
hold down 8
hold up 23
player 2
tap right
wait 7
hold up 21
tap action
wait 15
check 0 724c76bf
player 1
hold right 20
hold up 17
tap up
wait 18
hold down 17
player 2
tap up
wait 18
player 1
tap action
wait 12
hold down 14
player 2
tap up
wait 17
check 0 a3d550bf
tap up
wait 10
player 1
hold down 12
tap up
wait 6
hold left 8
tap action
wait 17
player 2
tap left
wait 18
player 1
tap up
wait 20
player 2
tap down
wait 6
player 1
tap action
wait 22
hold down 12
check 0 e383e10c
tap action
wait 16
player 2
tap right
wait 16
tap left
wait 15
hold left 6
player 1
tap left
wait 25
tap action
wait 8
tap action
wait 25
player 2
tap left
wait 12
check 0 9dd4cf3b
tap action
wait 17
player 1
tap left
wait 23
hold down 14
player 2
tap right
wait 10
tap left
wait 9
player 1
hold action 26
player 2
tap left
wait 10
tap right
wait 14
check 0 a29a9dff
tap action
wait 24
player 1
tap right
wait 10
tap action
wait 24
tap right
wait 7
player 2
hold down 10
player 1
tap down
wait 9
tap down
wait 14
tap down
wait 21
player 2
tap up
wait 20
check 0 ff95daff
tap action
wait 7
tap action
wait 18
player 1
tap up
wait 17
player 2
tap action
wait 6
player 1
tap down
wait 6
tap up
wait 23
player 2
tap up
wait 9
tap up
wait 6
player 1
tap down
wait 17
hold action 8
player 2
tap left
wait 13
check 0 338b9adf
tap action
wait 26
player 1
hold action 19
tap action
wait 15
tap up
wait 24
player 2
tap up
wait 26
player 1
tap down
wait 21
check 0 e7055e5f
tap down
wait 13
player 2
hold right 17
player 1
tap down
wait 14
player 2
tap right
wait 19
tap action
wait 24
player 1
tap down
wait 12
player 2
hold left 20
player 1
tap action
wait 13
check 0 b021241f
hold right 25
player 2
tap action
wait 18
hold up 12
player 1
hold action 24
tap action
wait 12
player 2
tap left
wait 21
hold action 12
check 0 5a799284
player 1
hold action 26
hold action 16
player 2
tap down
wait 8
hold right 21
player 1
tap right
wait 15
player 2
tap down
wait 26
tap left
wait 20
check 0 b824dffb
player 1
hold action 17
player 2
tap up
wait 24
tap up
wait 15
tap action
wait 17
player 1
hold right 21
player 2
tap up
wait 19
tap action
wait 16
check 0 ef4e687b
hold down 14
player 1
tap down
wait 22
player 2
hold down 18
hold action 21
tap left
wait 25
player 1
tap up
wait 15
player 2
hold down 14
check 0 722cc8c9
tap action
wait 11
player 1
tap up
wait 12
player 2
tap up
wait 13
player 1
hold down 20
player 2
tap action
wait 11
tap down
wait 25
player 1
tap action
wait 23
tap left
wait 18
check 0 803b40aa
hold left 20
player 2
hold action 21
player 1
hold left 15
hold left 10
tap right
wait 15
player 2
hold right 11
player 1
hold up 22
tap down
wait 12
check 0 72e4dbee
tap up
wait 11
player 2
tap action
wait 16
tap up
wait 22
player 1
hold action 10
hold down 21
player 2
tap action
wait 20
player 1
tap action
wait 20
check 0 532b3eae
tap action
wait 25
player 2
tap right
wait 26
player 1
tap right
wait 11
tap down
wait 18
player 2
hold action 9
player 1
tap down
wait 25
player 2
tap action
wait 13
check 0 dc59c02e
tap action
wait 22
tap up
wait 9
player 1
tap down
wait 17
tap down
wait 10
player 2
tap action
wait 12
hold down 17
player 1
tap left
wait 24
player 2
tap action
wait 12
check 0 e99dc35d
player 1
hold up 25
tap right
wait 25
player 2
hold left 23
player 1
tap action
wait 6
player 2
tap left
wait 13
check 0 a317c284
