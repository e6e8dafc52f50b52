tape 1
cartridge snake
seed 2627580324
variant 1
level 1
repeat 10 2
cartridge snake
seed 100
variant 4
level 5
tap start
wait 16
tap right
wait 16
tap down
wait 96
check 0 bcfb8eef
tap right
wait 1
tap down
wait 31
tap left
wait 49
tap down
wait 15
tap left
wait 1
tap down
wait 15
tap up
wait 1
tap left
check 5 84bb1bb1
cartridge snake
seed 101
variant 4
level 1
tap start
tap down
wait 26
tap down
wait 23
hold right 25
tap right
wait 22
tap left
wait 20
tap up
wait 7
check 0 0f743f2b
tap right
wait 15
hold up 21
tap down
wait 6
tap left
wait 8
tap up
wait 12
tap right
wait 24
hold left 25
hold left 17
check 0 54b8856f
tap left
wait 7
tap up
wait 18
hold left 9
tap down
wait 8
tap right
wait 14
tap down
wait 15
tap right
wait 18
hold down 13
tap left
wait 9
hold right 7
tap up
wait 25
check 0 0d08e8b7
tap left
wait 25
tap up
wait 18
hold right 16
hold up 17
tap down
wait 11
check 0 dd43068f
cartridge snake
seed 102
variant 4
level 10
tap start
tap down
wait 21
tap left
wait 18
tap down
wait 16
hold left 23
check 0 0933aeaf
cartridge snake
seed 103
variant 4
level 5
tap start
tap left
wait 13
tap right
wait 8
tap up
wait 24
tap down
wait 11
tap left
wait 14
tap left
wait 25
tap down
wait 10
tap left
wait 25
check 0 fdfebe0b
cartridge snake
seed 104
variant 4
level 1
tap start
tap right
wait 12
hold down 7
tap up
wait 13
hold right 7
hold up 8
tap right
wait 11
tap down
wait 24
tap right
wait 15
hold down 16
hold up 25
check 0 ba90ed9f
tap down
wait 20
tap left
wait 17
hold up 11
tap down
wait 8
tap left
wait 6
tap down
wait 7
hold up 13
tap right
wait 16
hold up 20
tap left
wait 13
check 0 9dc40e07
hold left 8
hold down 22
tap left
wait 17
hold left 18
tap down
wait 25
tap right
wait 7
tap right
wait 8
hold down 25
check 0 20dd6247
hold left 7
hold up 26
hold up 15
tap down
wait 13
hold up 13
hold left 18
tap up
wait 25
hold left 10
check 0 12cafe7b
hold right 23
hold down 14
hold up 11
tap down
wait 21
tap down
wait 26
tap down
wait 24
tap left
wait 15
check 0 e526c21b
tap down
wait 25
tap right
wait 6
tap down
wait 16
tap right
wait 14
hold right 23
tap down
wait 19
tap right
wait 14
hold left 9
check 0 c72a432f
hold down 8
tap down
wait 9
hold down 10
hold up 24
check 0 e0300b17
cartridge snake
seed 105
variant 4
level 10
tap start
tap right
wait 24
hold up 22
tap right
wait 11
tap up
wait 12
tap left
wait 20
hold down 13
hold right 14
tap right
wait 24
check 0 c3943687
cartridge snake
seed 106
variant 4
level 5
tap start
tap down
wait 22
hold up 25
hold down 23
hold left 17
tap up
wait 15
tap down
wait 7
tap left
wait 25
check 0 7dcbc783
hold up 16
tap up
wait 13
tap up
wait 22
tap down
wait 14
tap right
wait 23
tap down
wait 22
hold left 10
check 0 cd20760f
tap down
wait 11
tap up
wait 11
tap up
wait 22
tap left
wait 7
hold right 13
tap down
wait 13
hold left 26
check 0 e4ad44bf
cartridge snake
seed 107
variant 4
level 1
tap start
tap up
wait 15
hold down 14
tap down
wait 26
hold up 9
tap down
wait 15
hold left 10
hold right 23
tap down
wait 11
check 0 6166bcab
tap right
wait 16
tap left
wait 7
tap up
wait 6
tap up
wait 10
hold right 6
tap left
wait 10
tap up
wait 25
hold right 19
hold up 8
tap up
wait 8
hold right 23
check 0 634669ef
hold left 16
hold up 6
hold up 9
tap up
wait 11
tap left
wait 19
hold up 7
hold right 15
hold up 20
hold down 7
tap right
wait 26
check 0 1450f297
hold up 15
tap up
wait 19
tap down
wait 13
tap left
wait 13
hold right 18
tap down
wait 24
tap up
wait 13
tap up
wait 25
check 0 10f51487
hold left 16
tap up
wait 14
tap up
wait 16
hold right 24
tap down
wait 14
hold right 14
tap right
wait 8
tap down
wait 12
hold up 16
check 0 cfbc21ef
tap left
wait 11
tap left
wait 24
tap left
wait 12
tap up
wait 7
tap down
wait 17
tap left
wait 22
tap down
wait 20
tap left
wait 22
check 0 016823db
tap down
wait 22
hold right 25
tap down
wait 20
hold up 22
hold right 15
tap down
wait 21
check 0 599cfbc7
hold down 22
tap up
wait 23
tap left
wait 20
tap up
wait 11
tap down
wait 24
tap left
wait 23
check 0 199e209b
hold up 22
hold down 9
tap up
wait 6
tap left
wait 25
tap right
wait 26
hold right 22
tap up
wait 24
check 0 b39546d3
hold right 22
hold right 8
tap right
wait 16
tap down
wait 9
tap left
wait 19
hold up 24
tap down
wait 10
tap right
wait 11
hold right 19
check 0 8d9a444f
hold right 24
tap down
wait 17
hold right 12
tap left
wait 14
tap up
wait 13
hold left 19
tap up
wait 19
tap down
wait 23
check 0 bfd4eb1b
hold left 21
tap left
wait 22
tap right
wait 12
tap left
wait 12
hold up 7
tap right
wait 15
hold down 14
hold left 18
check 0 ead320ff
hold right 6
tap up
wait 6
tap right
wait 19
tap up
wait 19
tap left
wait 10
tap up
wait 15
tap up
wait 13
hold left 11
tap up
wait 8
hold down 13
check 0 443dafeb
tap right
wait 24
hold left 16
hold right 18
hold down 18
tap left
wait 16
tap right
wait 15
tap left
wait 12
hold up 25
check 0 b63e3c13
tap up
wait 14
tap up
wait 18
tap down
wait 24
hold right 16
hold right 20
tap down
wait 26
tap down
wait 21
check 0 81f1660f
tap down
wait 25
tap right
wait 7
tap left
wait 15
tap left
wait 6
hold right 26
tap right
wait 20
tap right
wait 25
check 0 b1e0d37f
tap down
wait 23
hold up 22
hold right 8
tap up
wait 14
tap right
wait 23
hold up 25
tap left
wait 18
check 0 f8a69447
cartridge snake
seed 108
variant 4
level 10
tap start
tap right
wait 10
tap up
wait 17
tap up
wait 11
tap down
wait 24
tap right
wait 11
hold left 9
tap right
wait 26
check 0 e13cd44f
cartridge snake
seed 109
variant 4
level 5
tap start
hold left 15
hold right 13
hold down 7
hold up 19
tap right
wait 9
tap left
wait 24
hold left 16
tap left
wait 13
hold right 11
check 0 276d7a07
tap down
wait 18
tap down
wait 11
tap down
wait 11
hold right 16
tap right
wait 26
check 0 5b1bf137
cartridge snake
seed 110
variant 4
level 1
tap start
tap left
wait 12
tap right
wait 15
tap up
wait 16
tap right
wait 11
hold right 16
tap right
wait 17
tap down
wait 9
tap up
wait 17
hold down 8
check 0 4a2adb3f
tap down
wait 8
tap down
wait 16
hold up 19
tap down
wait 14
tap down
wait 8
tap down
wait 10
hold down 17
hold right 25
tap right
wait 21
check 0 3840f83f
tap left
wait 20
hold down 25
hold up 7
tap right
wait 24
tap left
wait 26
check 0 94cba427
cartridge snake
seed 111
variant 4
level 10
tap start
tap up
wait 14
tap down
wait 21
tap right
wait 14
tap down
wait 13
tap up
wait 9
tap up
wait 15
hold left 24
hold up 17
check 0 f2e75adb
hold down 7
tap left
wait 6
hold left 20
hold left 20
check 0 700bde03
cartridge snake
seed 112
variant 4
level 5
tap start
hold right 18
tap right
wait 16
tap right
wait 20
tap down
wait 9
hold up 10
tap up
wait 11
hold right 14
hold up 14
tap left
wait 11
check 0 27fb21c7
hold right 13
tap down
wait 10
hold right 20
tap right
wait 24
tap right
wait 8
check 0 78c2951f
cartridge snake
seed 113
variant 4
level 1
tap start
tap right
wait 19
tap left
wait 12
hold left 17
tap right
wait 20
tap down
wait 24
hold right 17
tap left
wait 26
check 0 55864b67
tap down
wait 13
hold right 7
hold down 18
tap left
wait 15
tap right
wait 11
tap right
wait 13
tap left
wait 17
tap left
wait 20
hold left 25
check 0 f6156fab
tap down
wait 8
tap left
wait 21
tap right
wait 11
tap down
wait 21
hold left 14
tap right
wait 18
tap left
wait 11
tap left
wait 12
tap down
wait 25
check 0 db7893df
tap right
wait 24
tap left
wait 24
tap up
wait 17
hold down 12
hold left 17
hold down 21
tap up
wait 23
check 0 e6c86827
hold down 8
tap right
wait 17
tap up
wait 10
hold up 23
tap up
wait 20
tap up
wait 25
tap right
wait 14
tap up
wait 6
check 0 5e72c8c7
hold down 9
hold down 20
tap left
wait 20
hold down 13
tap left
wait 17
tap down
wait 13
hold left 8
tap down
wait 22
check 0 ae408a77
hold left 26
hold up 24
tap down
wait 12
hold right 26
tap up
wait 22
hold right 14
check 0 24b6c59f
tap down
wait 14
tap up
wait 12
tap down
wait 9
hold up 9
tap down
wait 9
tap down
wait 13
tap down
wait 9
hold up 10
tap right
wait 13
tap up
wait 17
tap right
wait 13
check 0 3011e2df
hold right 11
hold up 17
tap up
wait 12
hold left 24
tap right
wait 10
hold down 14
tap up
wait 7
tap right
wait 17
tap up
wait 21
check 0 a3268827
tap right
wait 22
hold right 21
tap up
wait 21
hold left 26
tap down
wait 21
tap right
wait 6
hold up 22
check 0 c70db5f7
tap left
wait 23
hold down 16
hold left 16
hold left 18
tap up
wait 13
hold left 24
tap right
wait 26
check 0 b4d799fb
tap left
wait 16
tap down
wait 24
hold left 18
tap right
wait 26
tap up
wait 17
hold down 21
check 0 0730ba23
tap up
wait 25
hold left 16
hold left 23
tap left
wait 7
hold up 8
tap down
wait 26
tap down
wait 19
check 0 2e9d2723
tap up
wait 20
tap left
wait 19
hold right 14
check 0 6d8c7a9b
