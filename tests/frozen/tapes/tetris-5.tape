tape 1
cartridge tetris
seed 898238303
variant 1
level 1
repeat 10 2
cartridge tetris
seed 100
variant 5
level 1
tap start
wait 200
check 0 be646953
wait 1
tap left
tap left
tap left
tap left
tap up
wait 41
tap left
tap up
wait 41
tap left
tap up
wait 40
check 102 be7e84fb
wait 1
tap left
tap left
tap left
tap left
tap up
wait 41
tap action
tap right
tap up
wait 41
tap right
tap right
tap right
tap right
tap up
wait 40
check 304 9c479462
wait 1
tap left
tap left
tap left
tap left
tap up
wait 41
tap extra
tap right
tap right
tap right
tap up
wait 41
tap action
tap right
tap right
tap right
tap right
tap up
wait 40
check 504 e495b30d
wait 1
tap extra
tap up
wait 41
tap action
tap left
tap left
tap left
tap up
wait 41
tap right
tap right
tap up
wait 40
check 756 ad328a8f
wait 1
tap left
tap up
wait 41
tap action
tap right
tap right
tap right
tap right
tap up
wait 41
tap alt
tap right
tap right
tap right
tap up
wait 40
check 1108 af8fdb7d
wait 1
tap extra
tap up
wait 41
tap alt
tap left
tap left
tap left
tap left
tap up
wait 41
tap extra
tap left
tap left
tap up
wait 40
check 1208 da245138
wait 1
tap right
tap right
tap right
tap right
tap up
wait 41
tap action
tap right
tap up
wait 41
tap left
tap left
tap left
tap left
tap up
wait 40
check 1560 dca9676a
wait 1
tap action
tap up
wait 41
tap extra
tap right
tap right
tap right
tap up
wait 41
tap right
tap right
tap up
wait 40
check 1762 a3f3d685
wait 1
tap action
tap left
tap left
tap up
wait 41
tap action
tap right
tap right
tap right
tap right
tap up
wait 40
check 1930 03359a0f
cartridge tetris
seed 101
variant 5
level 1
option goal endless
tap start
hold extra 24
tap left
wait 16
tap left
wait 25
tap down
wait 18
tap down
wait 14
tap left
wait 17
tap aux
wait 21
check 2 ae987d0b
hold aux 7
tap down
wait 9
hold left 10
tap action
wait 9
tap down
wait 25
tap action
wait 15
tap down
wait 17
hold up 6
tap extra
wait 10
tap right
wait 8
tap down
wait 21
check 36 64ce604b
hold action 26
tap up
wait 18
tap left
wait 15
tap down
wait 19
hold left 11
tap down
wait 23
tap down
wait 26
check 71 5d03f00b
hold right 15
tap action
wait 15
hold left 6
hold down 25
tap left
wait 16
hold alt 20
hold extra 24
check 82 3acf8e9b
hold right 13
hold down 22
tap aux
wait 23
hold action 23
hold action 26
tap up
wait 18
check 113 35484c3f
tap action
wait 11
tap left
wait 13
hold alt 17
hold alt 20
tap right
wait 17
hold right 11
tap up
wait 10
tap left
wait 16
hold up 11
check 165 d45e1c67
tap left
wait 9
tap extra
wait 18
tap left
wait 21
tap left
wait 11
tap action
wait 10
tap aux
wait 14
tap right
wait 11
tap aux
wait 22
hold up 17
check 187 f7caceff
tap right
wait 18
hold left 9
tap left
wait 9
tap left
wait 9
hold aux 19
hold right 9
tap up
wait 10
hold up 8
tap up
wait 22
tap left
wait 6
tap up
wait 25
check 235 42da663f
hold down 16
hold up 23
hold left 8
tap right
wait 18
hold aux 8
tap extra
wait 18
tap up
wait 14
hold action 26
check 236 43fe0f53
tap up
wait 10
check 254 df3b06f7
cartridge tetris
seed 102
variant 5
level 20
option soft-drop fast
tap start
tap left
wait 10
tap left
wait 10
hold down 21
tap aux
wait 15
hold right 8
tap up
wait 15
hold aux 7
tap left
wait 10
tap left
wait 20
tap extra
wait 14
check 0 e43a6d8b
tap extra
wait 7
hold left 8
tap right
wait 10
hold right 24
tap right
wait 9
tap right
wait 8
tap right
wait 18
tap right
wait 25
hold left 21
check 0 0876811b
tap right
wait 6
tap up
wait 12
tap left
wait 6
hold aux 25
tap up
wait 19
hold action 11
tap right
wait 9
tap alt
wait 12
tap aux
wait 10
tap extra
wait 20
check 0 68c2e9c3
tap extra
wait 7
tap left
wait 26
hold alt 16
tap extra
wait 13
tap alt
wait 9
tap left
wait 20
tap right
wait 20
tap left
wait 7
hold down 15
check 0 6d92b4c3
hold left 9
tap alt
wait 11
tap extra
wait 13
tap left
wait 16
tap up
wait 8
tap action
wait 10
hold up 23
hold left 13
tap alt
wait 19
check 0 a2088c63
tap down
wait 17
tap left
wait 13
tap alt
wait 10
tap right
wait 10
hold right 26
tap left
wait 25
tap extra
wait 8
tap up
wait 24
check 0 639389a3
tap left
wait 15
tap left
wait 19
tap up
wait 24
hold alt 19
tap down
wait 6
hold right 8
hold right 14
hold aux 23
check 0 babc47ab
hold extra 26
hold extra 22
tap left
wait 19
hold right 9
hold alt 15
tap extra
wait 9
tap left
wait 19
hold aux 24
check 0 29bf6607
hold alt 14
hold left 15
tap action
wait 6
tap right
wait 10
tap alt
wait 23
tap alt
wait 16
hold right 10
hold action 16
tap right
wait 23
check 0 ae900e87
tap down
wait 9
tap action
wait 22
tap left
wait 13
hold down 16
tap right
wait 14
tap aux
wait 22
tap left
wait 17
tap alt
wait 8
check 0 fa82970f
cartridge tetris
seed 103
variant 5
level 10
tap start
tap right
wait 8
tap right
wait 25
tap aux
wait 9
tap alt
wait 18
tap right
wait 24
hold down 21
hold left 6
tap action
wait 11
check 5 3a3820cb
tap up
wait 20
tap left
wait 19
hold aux 14
tap right
wait 10
tap aux
wait 20
tap left
wait 11
tap right
wait 6
hold right 26
check 5 f63d142b
tap left
wait 22
tap extra
wait 13
tap right
wait 26
tap alt
wait 19
tap right
wait 22
tap right
wait 23
check 5 5d7609bb
hold extra 8
tap aux
wait 14
tap right
wait 14
hold action 16
tap aux
wait 21
tap down
wait 26
hold left 9
tap left
wait 9
tap right
wait 26
check 6 1a1a037b
hold up 6
tap alt
wait 12
tap up
wait 24
hold extra 11
hold right 16
tap up
wait 20
hold extra 23
hold right 9
check 42 487c9c0b
tap action
wait 14
tap down
wait 7
tap down
wait 19
tap aux
wait 22
tap down
wait 25
tap up
wait 26
hold down 26
check 47 465de45f
hold extra 19
hold down 13
tap right
wait 16
tap down
wait 18
tap right
wait 12
hold down 19
tap aux
wait 11
hold action 10
tap right
wait 18
check 48 9c40c99f
hold right 6
hold up 12
tap down
wait 15
hold right 20
hold action 11
tap extra
wait 17
hold aux 22
tap down
wait 6
hold extra 12
check 50 e00f335f
hold aux 25
tap right
wait 11
hold extra 17
tap right
wait 26
tap extra
wait 13
hold alt 6
hold aux 17
tap up
wait 15
check 54 80f67ab1
tap left
wait 23
tap aux
wait 19
tap up
wait 17
hold right 9
hold up 11
tap right
wait 19
hold aux 16
tap left
wait 16
check 54 6601f08f
tap up
wait 16
check 54 65684ec0
cartridge tetris
seed 104
variant 5
level 1
tap start
hold down 12
hold right 26
tap right
wait 15
tap extra
wait 19
tap left
wait 15
hold alt 11
tap extra
wait 13
tap right
wait 25
check 7 1eab7f2b
tap action
wait 13
tap alt
wait 14
tap aux
wait 11
hold extra 6
tap down
wait 9
tap aux
wait 17
hold aux 25
hold right 14
tap right
wait 8
tap left
wait 22
check 8 01b71a6b
tap aux
wait 7
tap extra
wait 8
hold aux 23
tap left
wait 14
tap right
wait 20
tap left
wait 15
tap aux
wait 18
tap right
wait 9
tap right
wait 8
check 8 0e1e8deb
tap extra
wait 20
tap left
wait 7
tap aux
wait 10
hold right 21
tap extra
wait 14
tap down
wait 12
hold alt 14
hold left 23
check 9 83b175eb
tap action
wait 14
tap down
wait 11
tap down
wait 12
tap up
wait 13
tap action
wait 23
tap up
wait 19
tap up
wait 10
tap right
wait 7
hold right 18
check 93 9ca1db03
hold right 12
tap left
wait 12
hold down 17
tap action
wait 22
tap right
wait 23
tap alt
wait 17
hold left 26
check 102 26d4dfab
hold right 9
tap right
wait 18
tap extra
wait 24
tap up
wait 12
tap up
wait 19
hold action 15
hold right 8
hold up 8
hold extra 12
check 160 9b0c8fcf
tap right
wait 19
tap left
wait 14
tap right
wait 17
hold extra 15
hold extra 7
hold right 8
tap down
wait 9
tap down
wait 16
hold alt 12
tap extra
wait 13
check 162 d061f8d7
tap left
wait 8
hold right 9
hold alt 8
hold alt 25
hold aux 14
hold action 21
tap right
wait 12
tap left
wait 14
tap right
wait 6
hold right 8
check 162 db08c9eb
hold left 10
hold down 23
hold down 20
hold right 11
tap action
wait 16
tap up
wait 19
hold down 12
tap right
wait 12
check 201 a009b3c7
hold down 10
hold extra 14
check 202 7759dfa7
cartridge tetris
seed 105
variant 5
level 20
tap start
tap up
wait 9
hold right 7
tap extra
wait 23
tap up
wait 12
tap aux
wait 24
hold extra 25
hold alt 17
hold alt 16
check 0 a7d9281b
tap action
wait 23
tap left
wait 15
tap left
wait 25
hold up 7
hold left 20
hold aux 12
tap action
wait 8
tap extra
wait 26
check 0 f56b9c63
tap right
wait 24
hold extra 19
tap right
wait 8
tap down
wait 7
tap aux
wait 14
hold action 11
hold extra 8
tap right
wait 7
tap extra
wait 25
check 0 7606ebb3
tap right
wait 18
hold up 9
hold extra 16
tap left
wait 18
tap up
wait 15
tap down
wait 14
hold alt 9
hold up 12
tap right
wait 15
check 0 23fc2d8b
tap aux
wait 15
tap left
wait 18
hold right 8
tap action
wait 9
tap left
wait 22
tap up
wait 13
hold alt 12
tap aux
wait 26
check 0 33a96fb7
tap right
wait 14
tap aux
wait 13
tap action
wait 23
hold up 13
hold right 24
tap right
wait 13
tap extra
wait 9
tap action
wait 13
check 0 d3de239b
tap alt
wait 15
tap right
wait 14
hold left 25
hold right 25
tap right
wait 15
hold right 24
tap left
wait 13
check 0 e193b307
hold extra 6
hold down 14
tap action
wait 22
tap left
wait 16
tap right
wait 26
tap alt
wait 18
tap alt
wait 11
tap aux
wait 8
check 0 0c83b85f
tap left
wait 16
hold down 25
tap alt
wait 23
hold down 21
tap action
wait 21
hold alt 26
check 0 d4afbc4f
tap extra
wait 7
tap alt
wait 24
tap up
wait 10
tap up
wait 18
tap aux
wait 18
hold left 24
hold up 24
check 0 1b448baf
tap aux
wait 8
hold right 13
tap extra
wait 7
check 0 6cdfc7b7
