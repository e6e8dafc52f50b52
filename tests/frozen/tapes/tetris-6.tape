tape 1
cartridge tetris
seed 234787909
variant 1
level 1
repeat 10 2
cartridge tetris
seed 100
variant 6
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
variant 6
level 1
option soft-drop instant
option repeat-rate 0
tap start
tap alt
wait 9
tap left
wait 24
tap action
wait 21
tap up
wait 15
hold alt 11
tap right
wait 14
tap aux
wait 6
hold alt 8
hold right 11
tap down
wait 22
check 53 dfae4e93
tap alt
wait 17
tap left
wait 6
tap up
wait 25
hold up 25
hold alt 13
tap left
wait 15
tap aux
wait 21
check 87 39f39d63
tap right
wait 25
tap aux
wait 7
tap right
wait 6
hold action 11
tap extra
wait 15
tap extra
wait 6
hold left 18
hold up 16
tap left
wait 7
tap up
wait 20
check 149 aaddd873
hold alt 18
hold left 6
hold left 22
tap alt
wait 21
hold left 16
tap right
wait 16
tap right
wait 7
tap down
wait 13
tap left
wait 11
check 160 f152daeb
tap action
wait 8
tap up
wait 6
tap right
wait 8
tap right
wait 14
hold alt 6
tap right
wait 10
hold left 19
tap action
wait 19
hold right 22
hold left 6
hold alt 16
check 160 32f8c313
hold alt 9
tap up
wait 13
tap down
wait 12
hold left 18
hold left 19
hold right 12
tap up
wait 11
tap left
wait 8
tap action
wait 6
hold aux 8
tap down
wait 19
check 238 e20fd06b
hold right 25
tap left
wait 14
tap left
wait 21
hold left 21
tap action
wait 10
tap aux
wait 6
tap alt
wait 6
hold up 11
tap alt
wait 19
check 238 80bdd0cb
tap aux
wait 17
hold right 20
tap aux
wait 20
tap extra
wait 6
hold down 22
tap left
wait 21
hold left 11
hold down 13
check 260 d300d0eb
tap left
wait 13
hold alt 23
tap left
wait 9
tap left
wait 26
tap aux
wait 23
hold up 25
tap left
wait 11
check 280 5521925b
hold down 26
tap left
wait 12
tap aux
wait 9
hold down 11
tap right
wait 15
tap left
wait 10
tap up
wait 24
tap action
wait 13
check 297 d5d75213
cartridge tetris
seed 102
variant 6
level 10
option drop-guard 200ms
tap start
tap alt
wait 9
hold action 18
tap alt
wait 19
tap up
wait 6
hold extra 21
tap up
wait 14
tap up
wait 25
hold up 26
check 66 ae1197a7
tap left
wait 17
tap extra
wait 9
hold left 24
tap aux
wait 17
tap left
wait 26
tap down
wait 11
tap extra
wait 12
tap down
wait 10
check 67 28b345b7
hold down 17
tap up
wait 26
tap action
wait 16
hold up 20
hold right 11
tap action
wait 22
hold right 25
check 67 40547ee7
tap left
wait 10
hold action 23
tap alt
wait 9
tap action
wait 10
tap left
wait 11
tap action
wait 11
tap up
wait 13
hold right 6
hold extra 18
tap aux
wait 15
check 67 1dbfd19f
hold left 22
tap aux
wait 9
hold left 8
hold left 6
tap alt
wait 10
tap extra
wait 16
tap left
wait 22
tap right
wait 24
hold down 15
check 68 5c91fd87
tap right
wait 23
hold left 19
hold up 16
tap action
wait 13
tap action
wait 13
tap right
wait 10
tap extra
wait 7
tap aux
wait 23
check 68 52cc969f
tap right
wait 20
tap left
wait 9
tap down
wait 13
tap down
wait 16
tap aux
wait 20
hold alt 13
hold right 15
tap aux
wait 16
check 68 5c1ac02b
tap right
wait 18
hold alt 14
hold up 18
tap left
wait 18
hold extra 7
tap alt
wait 25
hold left 24
check 68 13b759b3
hold right 21
tap alt
wait 14
tap aux
wait 24
tap left
wait 17
hold action 25
hold left 16
tap right
wait 6
check 68 eb105567
tap right
wait 25
hold extra 22
tap action
wait 24
hold right 14
tap down
wait 21
tap action
wait 23
check 69 41d00fab
tap action
wait 11
tap left
wait 9
check 69 b7a1f12b
cartridge tetris
seed 103
variant 6
level 5
tap start
hold down 25
tap up
wait 14
tap alt
wait 10
tap aux
wait 18
hold right 18
hold right 26
hold up 10
check 57 a21fce8b
tap up
wait 12
tap extra
wait 24
hold action 20
tap alt
wait 22
tap down
wait 6
hold up 17
tap right
wait 23
check 110 3a868ba3
tap extra
wait 22
tap right
wait 16
tap action
wait 6
tap aux
wait 23
hold action 21
hold alt 24
hold up 9
check 130 58902d03
tap action
wait 8
tap down
wait 8
tap right
wait 22
hold alt 18
tap extra
wait 7
hold right 12
tap right
wait 10
tap up
wait 8
hold right 11
tap right
wait 22
check 155 91b652c3
tap right
wait 23
tap extra
wait 9
tap right
wait 16
tap left
wait 25
tap left
wait 17
tap down
wait 25
hold up 18
check 162 1164c17b
tap aux
wait 7
hold down 7
tap left
wait 18
hold left 17
hold left 18
hold left 23
tap down
wait 21
hold aux 15
check 167 92f37fb3
tap aux
wait 21
tap left
wait 11
hold down 25
tap right
wait 6
tap alt
wait 22
tap action
wait 6
hold up 11
tap extra
wait 25
check 174 c47d3a6b
tap right
wait 15
hold action 8
tap action
wait 26
tap extra
wait 19
hold extra 13
hold aux 26
tap extra
wait 13
check 174 8c5653db
tap right
wait 10
tap extra
wait 11
tap extra
wait 15
tap up
wait 16
tap extra
wait 18
hold alt 17
hold left 10
tap aux
wait 24
check 186 4690abb3
tap aux
wait 7
hold alt 10
tap aux
wait 26
tap left
wait 16
hold extra 26
tap down
wait 21
hold aux 12
hold up 22
check 187 2895e80b
tap extra
wait 8
hold alt 6
hold extra 21
tap down
wait 18
check 188 047fb46d
cartridge tetris
seed 104
variant 6
level 1
tap start
tap right
wait 18
tap aux
wait 8
hold right 16
tap right
wait 6
tap alt
wait 8
tap up
wait 24
hold up 12
hold aux 10
hold left 23
check 72 8182f44f
tap right
wait 23
hold right 7
tap action
wait 20
tap extra
wait 11
tap action
wait 9
hold down 15
hold aux 16
tap left
wait 12
hold down 20
check 88 b156591b
tap left
wait 14
hold down 22
tap right
wait 8
tap left
wait 21
tap right
wait 9
tap extra
wait 7
hold left 23
tap action
wait 15
hold down 20
check 100 2bf920e3
hold up 24
tap aux
wait 8
hold action 9
hold action 10
hold action 12
tap alt
wait 12
hold right 9
tap action
wait 10
tap extra
wait 19
hold alt 22
check 108 678c2413
tap extra
wait 20
tap alt
wait 21
tap action
wait 12
tap alt
wait 19
hold left 17
tap right
wait 17
tap left
wait 19
check 108 7daaf633
hold right 22
tap extra
wait 7
hold left 12
hold extra 24
hold aux 24
hold up 6
hold down 16
tap alt
wait 19
check 137 806d0bff
tap down
wait 6
tap left
wait 21
hold alt 12
tap alt
wait 24
hold left 14
hold alt 14
tap alt
wait 23
tap right
wait 17
check 138 1f95fd7f
tap action
wait 22
hold left 19
tap up
wait 25
hold alt 16
tap action
wait 24
tap up
wait 21
check 168 f6a49503
hold extra 25
tap right
wait 21
tap down
wait 18
hold left 6
tap down
wait 15
hold up 10
hold extra 21
hold left 13
check 186 3935f4db
hold aux 23
tap left
wait 26
tap left
wait 19
tap aux
wait 15
hold down 23
tap right
wait 21
check 196 538c16b3
cartridge tetris
seed 105
variant 6
level 10
tap start
tap left
wait 11
tap alt
wait 9
tap extra
wait 24
tap right
wait 18
tap left
wait 13
tap aux
wait 16
tap action
wait 22
hold right 15
check 0 e6653443
hold alt 25
tap aux
wait 6
tap alt
wait 7
tap action
wait 8
tap action
wait 14
tap extra
wait 21
tap down
wait 18
tap left
wait 16
tap right
wait 24
check 0 030240eb
hold left 17
tap down
wait 18
hold extra 23
tap left
wait 10
tap aux
wait 9
tap right
wait 23
hold action 9
tap up
wait 22
check 11 6fe11d93
hold left 9
tap left
wait 21
hold extra 14
tap extra
wait 15
hold down 25
hold aux 9
tap left
wait 12
tap down
wait 10
tap aux
wait 22
check 12 1db4e023
hold extra 12
tap up
wait 7
tap extra
wait 14
tap left
wait 18
tap left
wait 15
tap action
wait 16
tap up
wait 10
tap action
wait 14
hold action 8
hold left 19
check 12 b79743ab
tap right
wait 19
hold alt 6
tap action
wait 9
hold up 21
tap up
wait 22
hold extra 14
tap extra
wait 13
tap right
wait 9
hold action 19
check 26 1b04ce73
hold alt 17
hold aux 25
tap aux
wait 19
hold left 22
hold action 13
hold alt 7
tap right
wait 12
tap down
wait 17
check 26 b030ef43
hold extra 25
hold left 18
tap up
wait 9
tap aux
wait 12
tap aux
wait 26
tap extra
wait 23
tap alt
wait 17
check 26 7ede9eab
hold extra 13
tap alt
wait 18
tap right
wait 25
tap alt
wait 9
tap up
wait 16
tap right
wait 22
tap up
wait 12
hold aux 10
check 1040 2bcb4f5f
tap alt
wait 13
tap down
wait 8
tap extra
wait 24
hold left 9
tap action
wait 12
tap left
wait 13
tap right
wait 7
tap down
wait 21
tap down
wait 18
check 1041 ce069d4f
