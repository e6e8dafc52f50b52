tape 1
cartridge tetris
seed 200468178
variant 1
level 1
repeat 10 2
cartridge tetris
seed 100
variant 9
level 1
tap start
wait 200
check 0 420e5a49
wait 1
tap right
tap right
tap right
tap right
tap up
wait 41
tap up
wait 41
tap right
tap right
tap right
tap right
tap up
wait 40
check 0 0a943371
wait 1
tap action
tap right
tap right
tap up
wait 41
tap up
wait 41
tap left
tap left
tap left
tap left
tap up
wait 40
check 0 c7a7ee27
wait 1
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
tap left
tap left
tap left
tap up
wait 40
check 0 22d82300
wait 1
tap right
tap up
wait 41
tap right
tap up
wait 41
tap left
tap left
tap up
wait 40
check 0 725d8047
wait 1
tap right
tap right
tap right
tap right
tap up
wait 41
tap left
tap up
wait 41
tap action
tap left
tap up
wait 40
check 0 79d79c56
wait 1
tap right
tap right
tap up
wait 41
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
wait 40
check 0 019b5792
wait 1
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
tap left
tap left
tap left
tap left
tap up
wait 40
check 0 2cf8ef34
wait 1
tap extra
tap right
tap up
wait 41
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
wait 40
check 10 883a3626
wait 1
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
wait 40
check 20 0624715d
cartridge tetris
seed 101
variant 9
level 1
tap start
tap aux
wait 26
hold down 6
tap right
wait 19
hold aux 6
tap extra
wait 14
tap extra
wait 16
tap action
wait 6
hold aux 11
tap aux
wait 15
tap left
wait 20
check 0 fa290f39
tap aux
wait 26
tap down
wait 8
tap left
wait 17
tap right
wait 23
hold right 26
tap down
wait 22
check 0 10203cf1
tap left
wait 7
hold right 14
hold action 21
tap right
wait 26
tap right
wait 6
hold extra 10
hold action 23
tap right
wait 24
check 0 fa5b7c89
hold left 10
tap left
wait 14
hold aux 6
tap action
wait 14
hold action 8
tap right
wait 25
tap up
wait 23
tap right
wait 14
tap left
wait 14
check 0 c6de55f1
tap extra
wait 15
hold down 12
hold extra 7
tap up
wait 20
hold alt 6
hold left 18
hold aux 8
hold left 13
hold extra 20
hold left 13
check 0 b3281905
tap extra
wait 22
hold aux 21
hold extra 10
hold aux 14
tap up
wait 21
tap up
wait 16
tap right
wait 9
tap aux
wait 9
check 0 8ee15061
tap extra
wait 26
tap up
wait 24
tap down
wait 13
tap right
wait 14
hold aux 14
tap up
wait 6
hold left 23
check 0 699616d5
tap aux
wait 7
hold left 12
tap extra
wait 19
tap down
wait 6
tap aux
wait 26
tap left
wait 19
hold aux 9
tap extra
wait 8
tap right
wait 19
check 0 d4e7948d
hold left 18
tap action
wait 24
hold aux 17
tap right
wait 9
tap down
wait 25
tap left
wait 8
tap right
wait 6
tap right
wait 19
check 0 41c02761
tap up
wait 9
tap aux
wait 23
tap extra
wait 19
tap alt
wait 20
hold alt 17
tap left
wait 20
tap up
wait 20
check 0 d86dae3f
tap left
wait 19
tap down
wait 13
check 0 a50d2ad7
cartridge tetris
seed 102
variant 9
level 10
tap start
tap left
wait 8
tap action
wait 7
tap down
wait 18
tap aux
wait 21
tap right
wait 13
hold extra 17
hold right 10
hold action 24
hold alt 16
check 0 97bbb459
tap down
wait 22
hold down 21
hold down 18
tap left
wait 7
tap down
wait 12
tap right
wait 24
tap alt
wait 12
tap left
wait 18
check 0 c4b5000e
tap right
wait 7
tap left
wait 16
hold up 11
tap right
wait 11
tap left
wait 19
tap action
wait 14
tap aux
wait 13
hold right 16
hold right 22
check 0 4c4e3d2e
tap alt
wait 22
tap alt
wait 8
tap action
wait 6
tap up
wait 20
hold left 18
tap right
wait 11
hold right 24
hold left 11
check 0 e89df748
hold left 13
tap alt
wait 25
hold action 7
tap right
wait 21
tap right
wait 7
hold aux 16
tap down
wait 15
tap right
wait 23
check 0 27f15e7a
tap aux
wait 7
hold right 22
tap right
wait 23
tap action
wait 14
tap left
wait 15
tap alt
wait 26
tap right
wait 9
tap up
wait 10
check 0 ba758726
hold up 26
tap right
wait 15
tap up
wait 19
tap up
wait 22
check 0 7bc26d5e
cartridge tetris
seed 103
variant 9
level 5
tap start
tap alt
wait 6
tap alt
wait 6
tap aux
wait 24
hold alt 11
tap alt
wait 25
hold left 20
hold aux 19
tap left
wait 14
check 0 45f89461
hold action 11
hold left 13
tap action
wait 23
tap left
wait 14
tap down
wait 13
tap aux
wait 21
tap left
wait 15
tap action
wait 17
check 0 4b06f709
tap extra
wait 9
tap action
wait 21
hold left 17
hold left 9
tap left
wait 17
tap right
wait 13
tap aux
wait 21
tap right
wait 17
check 0 800bcb3d
hold left 6
tap left
wait 12
tap right
wait 8
tap left
wait 24
tap action
wait 24
tap extra
wait 24
hold extra 26
check 0 e58b9a01
tap left
wait 21
hold aux 18
tap right
wait 13
tap alt
wait 7
hold extra 11
tap action
wait 16
hold left 20
tap aux
wait 7
tap action
wait 25
check 0 31452b4f
hold aux 25
tap alt
wait 24
tap left
wait 13
hold up 15
tap left
wait 25
tap down
wait 15
tap left
wait 13
check 0 fdf33fb0
hold left 16
hold left 26
tap down
wait 22
tap alt
wait 12
tap down
wait 13
tap left
wait 19
hold left 24
check 0 fe085670
tap aux
wait 10
tap right
wait 22
hold down 16
tap down
wait 12
tap action
wait 23
hold left 18
tap left
wait 18
hold aux 18
check 0 e3247270
tap down
wait 19
hold action 19
tap extra
wait 11
tap alt
wait 7
hold right 22
tap up
wait 20
hold extra 20
hold right 19
check 0 46b0c048
tap extra
wait 21
tap alt
wait 19
hold left 22
hold right 7
tap alt
wait 24
tap right
wait 8
tap down
wait 24
check 0 9a19b9b8
tap down
wait 22
check 0 b63c565c
cartridge tetris
seed 104
variant 9
level 1
tap start
hold aux 16
tap right
wait 12
hold up 6
hold left 17
hold up 7
tap left
wait 12
tap alt
wait 8
tap up
wait 22
tap up
wait 22
check 0 0aff3bd9
tap left
wait 14
tap right
wait 8
hold extra 13
tap aux
wait 20
tap alt
wait 26
tap extra
wait 25
tap action
wait 21
check 0 bcb42075
tap down
wait 16
tap right
wait 20
hold left 25
tap left
wait 20
tap aux
wait 15
tap down
wait 22
tap down
wait 23
check 0 ba13877d
hold up 8
hold left 18
tap up
wait 20
tap action
wait 19
hold left 10
hold extra 15
tap action
wait 19
tap action
wait 26
check 0 86a5ff91
hold left 13
tap extra
wait 7
tap action
wait 17
hold action 26
hold action 16
tap left
wait 26
hold aux 22
check 0 4cd34f81
hold left 14
tap extra
wait 26
hold up 21
hold right 12
tap left
wait 7
tap down
wait 18
hold up 26
check 0 7f6ad455
tap alt
wait 7
tap aux
wait 6
tap left
wait 8
tap alt
wait 14
tap down
wait 19
tap right
wait 14
tap down
wait 20
tap right
wait 20
tap alt
wait 25
check 0 978e6e19
tap down
wait 6
tap right
wait 11
tap action
wait 12
tap left
wait 22
hold alt 9
hold up 7
hold down 25
hold up 10
hold right 18
check 0 bc730c55
tap aux
wait 26
tap aux
wait 9
hold down 9
tap right
wait 10
hold left 11
hold left 16
hold alt 18
tap extra
wait 17
hold extra 24
check 0 079d63dd
tap extra
wait 9
tap alt
wait 10
hold right 26
hold down 21
hold extra 24
tap aux
wait 10
tap action
wait 9
tap right
wait 7
tap left
wait 14
check 0 7d37524d
tap right
wait 18
check 0 3dc5f685
cartridge tetris
seed 105
variant 9
level 10
tap start
hold down 14
hold aux 9
tap action
wait 12
tap left
wait 25
hold up 24
hold alt 20
hold right 8
tap extra
wait 19
check 0 ec7ea2bd
tap right
wait 10
tap right
wait 23
tap left
wait 23
hold down 14
tap right
wait 11
tap up
wait 15
hold right 13
hold extra 12
check 0 64ca3748
tap left
wait 14
hold right 14
hold aux 12
tap right
wait 25
tap left
wait 19
tap extra
wait 21
tap alt
wait 7
hold aux 24
check 0 541d5b2f
tap left
wait 17
tap action
wait 19
hold down 15
hold action 25
tap right
wait 8
hold alt 10
tap up
wait 21
hold left 6
check 0 db1828b6
tap up
wait 17
tap up
wait 20
hold left 10
tap left
wait 11
tap action
wait 10
tap alt
wait 12
hold right 17
hold aux 8
tap left
wait 25
check 0 c4bffd32
tap up
wait 7
tap aux
wait 12
tap alt
wait 25
tap action
wait 7
tap left
wait 20
hold up 25
hold right 24
check 0 587a2b0b
tap right
wait 23
tap left
wait 20
hold action 22
tap up
wait 19
tap up
wait 18
tap up
wait 14
tap up
wait 19
check 0 49cac377
