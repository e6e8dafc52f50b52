tape 1
cartridge tetris
seed 1026513455
variant 1
level 1
repeat 10 2
cartridge tetris
seed 100
variant 7
level 1
tap start
wait 200
check 333 ecf4d1db
wait 1
tap action
tap right
tap right
tap right
tap up
wait 41
tap extra
tap right
tap right
tap up
wait 41
tap right
tap right
tap up
wait 40
check 538 8535d594
wait 1
tap action
tap up
wait 41
tap left
tap left
tap up
wait 41
tap left
tap up
wait 40
check 743 a14ab28c
wait 1
tap action
tap left
tap left
tap left
tap left
tap up
wait 41
tap action
tap left
tap left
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
check 948 f02f570f
wait 1
tap alt
tap left
tap up
wait 41
tap extra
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
check 1153 397b3150
wait 1
tap left
tap left
tap left
tap up
wait 41
tap right
tap up
wait 41
tap alt
tap right
tap right
tap right
tap up
wait 40
check 1358 baebe898
wait 1
tap action
tap right
tap up
wait 41
tap action
tap left
tap up
wait 41
tap left
tap left
tap up
wait 40
check 1563 ef6f4110
wait 1
tap left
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
tap action
tap right
tap right
tap right
tap right
tap up
wait 40
check 1768 c57a3e77
wait 1
tap extra
tap right
tap right
tap right
tap up
wait 41
tap alt
tap right
tap up
wait 41
tap right
tap right
tap up
wait 40
check 1973 9a25d1a3
wait 1
tap action
tap left
tap up
wait 41
tap action
tap left
tap left
tap left
tap left
tap up
wait 40
check 2110 56f66507
cartridge tetris
seed 101
variant 7
level 1
option rows 18
tap start
hold left 24
tap right
wait 7
hold right 16
tap up
wait 16
hold left 19
tap action
wait 21
tap down
wait 22
check 208 e64cbd43
tap action
wait 12
tap action
wait 23
tap right
wait 21
tap up
wait 22
tap aux
wait 18
hold right 23
tap right
wait 9
check 421 8518e7b3
tap action
wait 16
hold action 22
tap alt
wait 13
hold down 15
hold left 23
hold down 22
hold aux 6
tap extra
wait 7
check 628 94f2419b
tap right
wait 7
tap action
wait 15
hold alt 21
hold right 18
tap down
wait 14
tap extra
wait 15
hold up 18
hold right 6
hold left 18
check 848 fa5aebab
tap aux
wait 10
tap right
wait 19
hold left 22
tap down
wait 15
hold alt 10
hold right 9
hold down 24
tap right
wait 17
check 1058 388c2093
tap up
wait 22
hold alt 26
tap action
wait 11
hold left 9
tap action
wait 23
tap extra
wait 7
hold action 8
tap right
wait 20
check 1268 170641cb
hold down 23
tap left
wait 10
tap left
wait 15
tap left
wait 16
tap right
wait 23
tap left
wait 22
hold left 18
check 1480 1347f34b
tap left
wait 26
tap extra
wait 12
hold right 21
hold up 7
hold action 12
hold left 25
hold left 12
tap right
wait 9
check 1686 e99d4203
tap extra
wait 16
tap right
wait 7
tap left
wait 14
hold extra 25
tap alt
wait 18
hold down 26
tap aux
wait 25
check 1905 d9f36ee3
tap action
wait 7
tap left
wait 7
hold left 14
hold action 13
tap right
wait 16
hold left 13
tap right
wait 7
tap right
wait 23
tap extra
wait 22
check 2108 52c57013
tap action
wait 14
hold action 24
check 2171 39aeb30b
cartridge tetris
seed 102
variant 7
level 1
option rows 100
tap start
tap right
wait 17
hold left 16
tap right
wait 12
tap aux
wait 22
hold extra 21
hold extra 21
tap extra
wait 14
check 205 c180651b
tap up
wait 18
hold up 14
tap aux
wait 12
tap right
wait 15
hold right 26
tap extra
wait 7
hold right 12
tap right
wait 14
hold extra 19
check 433 ecb65303
tap down
wait 24
tap left
wait 19
tap up
wait 18
hold left 23
tap left
wait 6
tap right
wait 16
tap extra
wait 10
hold down 10
check 643 1712659b
tap action
wait 7
tap aux
wait 11
hold down 15
tap left
wait 20
tap action
wait 19
tap alt
wait 23
hold down 15
hold alt 14
check 850 3970ee15
tap left
wait 25
hold extra 7
hold left 24
tap action
wait 21
hold aux 22
hold left 15
tap action
wait 8
check 1053 b5621f6b
tap right
wait 21
tap down
wait 16
hold action 14
hold up 10
tap action
wait 20
hold alt 22
tap extra
wait 13
hold up 8
check 1260 99a4df63
tap down
wait 21
hold alt 22
tap up
wait 20
tap right
wait 22
tap right
wait 8
hold down 14
hold action 6
hold right 20
check 1481 44fed24f
tap alt
wait 16
tap right
wait 26
tap aux
wait 19
tap left
wait 7
tap left
wait 9
tap action
wait 25
tap left
wait 7
tap aux
wait 24
check 1703 8a2487c7
tap down
wait 26
tap up
wait 6
tap up
wait 12
check 1756 1ad02b4f
cartridge tetris
seed 103
variant 7
level 1
tap start
tap down
wait 18
tap action
wait 22
tap aux
wait 25
tap left
wait 16
tap alt
wait 8
tap action
wait 11
tap left
wait 8
tap aux
wait 8
tap left
wait 18
check 223 56494bb3
hold right 18
tap action
wait 15
tap left
wait 14
tap right
wait 18
tap action
wait 25
tap left
wait 21
tap aux
wait 23
check 446 d319c333
hold aux 13
hold aux 8
tap action
wait 9
tap right
wait 9
tap action
wait 6
tap right
wait 10
tap extra
wait 22
tap right
wait 19
tap extra
wait 13
tap left
wait 6
tap up
wait 8
check 651 d8cf8ab3
hold right 17
tap right
wait 8
hold right 17
tap down
wait 22
hold right 24
hold aux 11
hold extra 23
check 855 1a027703
tap alt
wait 16
hold alt 9
tap alt
wait 7
hold up 20
tap left
wait 24
tap extra
wait 16
hold extra 15
tap aux
wait 26
check 1076 61c9ddab
tap up
wait 6
tap extra
wait 19
tap aux
wait 25
tap aux
wait 19
tap alt
wait 14
tap alt
wait 18
tap left
wait 15
tap right
wait 25
check 1311 5f461c8b
tap extra
wait 24
hold aux 11
tap up
wait 7
hold down 8
tap up
wait 21
hold left 16
tap action
wait 19
tap extra
wait 24
check 1528 7f0c5e3b
hold right 13
tap extra
wait 13
hold extra 11
hold left 18
tap up
wait 14
tap left
wait 21
hold left 13
tap right
wait 26
check 1743 36cce52b
hold left 14
tap aux
wait 21
tap alt
wait 18
tap right
wait 6
tap right
wait 26
tap aux
wait 25
tap alt
wait 6
hold right 12
check 1956 7b822ef3
hold action 17
tap left
wait 12
tap up
wait 20
hold right 8
hold alt 13
tap up
wait 11
check 2073 c58153b3
cartridge tetris
seed 104
variant 7
level 1
tap start
tap left
wait 24
tap extra
wait 16
hold action 23
tap right
wait 14
tap up
wait 16
tap right
wait 16
tap down
wait 12
check 201 30b7ab0b
hold extra 13
hold alt 13
tap down
wait 25
tap action
wait 19
tap down
wait 18
hold left 10
tap extra
wait 11
tap down
wait 25
check 425 97f1c60b
tap aux
wait 6
hold right 11
tap left
wait 7
tap action
wait 6
hold right 21
hold down 23
hold left 7
hold up 23
tap extra
wait 22
check 635 78d70def
hold alt 17
tap right
wait 20
tap aux
wait 7
tap alt
wait 9
tap right
wait 10
tap right
wait 22
tap right
wait 17
tap action
wait 7
tap alt
wait 21
check 851 30ec360c
tap alt
wait 12
hold aux 9
hold right 24
tap alt
wait 22
tap left
wait 18
tap up
wait 15
tap left
wait 8
tap right
wait 14
check 1055 af2c17a7
tap left
wait 19
tap action
wait 11
tap right
wait 14
tap up
wait 22
tap aux
wait 15
tap aux
wait 7
hold right 20
tap aux
wait 15
check 1260 7fcfab23
hold aux 15
tap right
wait 18
hold down 16
tap action
wait 23
tap right
wait 12
tap alt
wait 6
tap right
wait 26
hold action 6
check 1463 a181255b
hold right 22
tap right
wait 13
tap left
wait 23
hold up 24
tap aux
wait 13
tap alt
wait 11
hold aux 15
check 1665 2409a323
tap alt
wait 10
tap down
wait 23
hold down 23
hold left 13
hold extra 16
hold action 14
hold down 26
check 1873 d3112edb
hold down 25
tap alt
wait 23
hold action 24
tap down
wait 10
tap left
wait 10
tap aux
wait 20
hold down 17
check 2088 73e3d060
tap left
wait 21
hold left 22
tap action
wait 8
check 2173 cdc21b10
cartridge tetris
seed 105
variant 7
level 1
tap start
tap left
wait 18
tap down
wait 11
tap down
wait 10
tap up
wait 9
hold up 14
hold aux 20
hold right 15
tap alt
wait 16
tap right
wait 20
check 221 68e69f1b
tap up
wait 24
hold right 21
tap left
wait 14
tap right
wait 17
hold alt 24
hold extra 24
check 428 1b211173
tap up
wait 12
hold action 7
tap extra
wait 14
hold right 18
tap aux
wait 9
tap right
wait 16
hold right 20
tap right
wait 8
hold up 18
check 631 ded69b7f
tap right
wait 14
tap alt
wait 17
hold extra 7
tap extra
wait 17
tap down
wait 26
tap action
wait 12
tap right
wait 8
hold aux 8
hold left 12
check 833 2ca38693
hold up 26
tap action
wait 6
tap left
wait 14
hold left 6
tap left
wait 25
tap down
wait 10
hold right 9
tap right
wait 8
tap action
wait 21
check 1041 59375adc
hold right 7
tap action
wait 17
tap extra
wait 18
tap left
wait 9
hold aux 23
tap right
wait 25
tap alt
wait 13
tap alt
wait 10
check 1245 8cfd8163
tap alt
wait 9
hold right 24
hold up 13
hold right 26
tap aux
wait 11
tap up
wait 11
hold alt 19
hold up 22
check 1470 97d0cd8b
tap right
wait 19
tap left
wait 21
tap alt
wait 8
tap left
wait 14
tap alt
wait 10
hold left 21
tap up
wait 13
hold left 22
check 1683 de5a6857
hold left 8
hold action 6
hold right 11
tap left
wait 24
tap alt
wait 16
hold left 9
hold action 24
hold right 17
tap extra
wait 17
check 1903 5dae4e23
hold right 20
tap right
wait 13
hold aux 21
tap left
wait 23
tap action
wait 14
tap right
wait 26
tap down
wait 23
check 2136 f9484137
tap aux
wait 26
check 2180 f9484137
