tape 1
cartridge shooter
seed 3875704899
variant 1
level 1
repeat 10 2
cartridge shooter
seed 101
variant 2
level 1
tap start
tap left
wait 16
tap right
wait 16
tap action
wait 21
tap right
wait 20
tap action
wait 25
hold action 21
tap left
wait 12
check 0 4a249a2f
hold left 6
hold left 23
tap left
wait 26
tap action
wait 6
tap left
wait 26
tap action
wait 23
tap action
wait 15
check 1 4a2a4060
tap action
wait 15
hold action 18
tap right
wait 20
hold right 14
tap right
wait 10
hold left 22
tap action
wait 24
check 1 4a2a4060
hold left 14
tap left
wait 15
tap left
wait 21
tap right
wait 24
tap left
wait 8
tap action
wait 11
tap left
wait 7
tap right
wait 21
check 1 0509c0ed
tap left
wait 13
tap right
wait 24
tap right
wait 17
tap right
wait 11
tap left
wait 20
hold left 12
tap right
wait 19
tap left
wait 26
check 1 bffd1e1a
hold right 12
tap action
wait 7
tap left
wait 11
tap right
wait 13
tap left
wait 25
hold left 13
tap action
wait 7
tap action
wait 8
tap action
wait 25
check 1 b8396a38
tap left
wait 15
hold action 22
hold left 22
tap left
wait 12
hold action 14
tap action
wait 23
hold right 21
check 1 015f32bd
tap right
wait 6
tap left
wait 19
tap left
wait 10
tap action
wait 11
hold left 14
hold right 9
tap right
wait 6
tap action
wait 6
hold right 24
hold right 7
tap left
wait 14
check 2 9318045b
hold action 15
tap left
wait 18
tap right
wait 24
tap right
wait 15
tap action
wait 7
hold left 18
hold right 16
tap left
wait 22
check 4 c6d6d9d6
hold right 7
tap action
wait 25
tap left
wait 6
hold action 17
tap right
wait 12
hold left 8
tap action
wait 21
hold right 13
tap right
wait 21
check 4 59c9b821
tap right
wait 26
tap action
wait 14
hold action 18
tap left
wait 7
tap left
wait 25
tap action
wait 24
tap right
wait 20
check 4 339b55e3
tap action
wait 14
tap left
wait 18
hold action 11
tap left
wait 17
tap action
wait 11
tap action
wait 22
tap action
wait 10
hold left 25
check 4 d66e3f66
tap right
wait 10
tap left
wait 24
hold left 21
hold right 13
tap left
wait 25
tap action
wait 11
tap action
wait 15
hold action 19
check 6 0c1cdce6
tap left
wait 26
hold right 10
hold right 7
hold left 6
tap right
wait 18
hold action 25
tap action
wait 22
tap left
wait 13
check 6 a5a629bc
tap left
wait 13
tap action
wait 16
tap left
wait 8
hold action 13
tap right
wait 7
tap left
wait 6
hold left 12
tap left
wait 11
tap action
wait 26
tap left
wait 24
check 7 93f5875d
tap action
wait 19
hold action 17
hold right 19
hold left 8
tap action
wait 21
tap action
wait 9
tap action
wait 23
tap left
wait 11
check 7 9f1bce42
tap right
wait 22
tap right
wait 7
tap action
wait 14
hold left 26
hold action 6
tap action
wait 11
tap action
wait 16
tap left
wait 21
check 8 217c97d7
tap left
wait 10
tap action
wait 19
tap right
wait 23
tap right
wait 10
tap right
wait 8
tap action
wait 7
tap action
wait 13
hold right 11
tap right
wait 10
hold action 23
check 9 52ece570
hold left 18
tap right
wait 22
tap left
wait 20
tap left
wait 24
check 9 103e3149
cartridge shooter
seed 102
variant 2
level 10
tap start
tap right
wait 26
tap left
wait 12
tap left
wait 19
tap right
wait 7
hold right 12
tap action
wait 25
hold action 22
check 10 394f1a1e
tap right
wait 16
tap right
wait 20
tap action
wait 7
tap right
wait 20
tap right
wait 14
tap left
wait 26
hold left 18
check 10 050afc6c
tap left
wait 12
hold left 17
hold left 26
tap left
wait 15
hold right 12
tap right
wait 20
tap left
wait 17
tap action
wait 12
check 10 6b7c88d9
tap right
wait 22
tap right
wait 17
tap left
wait 23
tap right
wait 9
hold action 16
tap action
wait 22
hold right 9
hold action 11
check 10 35521419
tap action
wait 21
tap right
wait 26
hold left 23
hold action 20
hold left 6
tap action
wait 26
check 20 acbad712
hold action 25
hold right 9
hold left 26
tap left
wait 26
tap left
wait 21
tap right
wait 12
hold action 8
check 20 a7d1ebef
tap right
wait 7
tap right
wait 19
tap action
wait 13
hold right 25
tap left
wait 20
tap left
wait 8
tap left
wait 7
hold left 26
check 20 8cdc5ce1
tap action
wait 25
tap right
wait 18
hold right 17
hold left 12
tap action
wait 23
tap action
wait 20
hold action 23
check 20 6e635bc0
tap left
wait 26
tap action
wait 21
tap left
wait 25
tap right
wait 13
tap right
wait 25
tap left
wait 24
check 20 f0dab736
hold left 21
tap left
wait 25
tap left
wait 8
tap action
wait 14
hold left 12
hold left 20
tap left
wait 16
hold right 16
check 20 0432ea1e
hold left 18
tap left
wait 15
hold action 18
tap action
wait 8
tap action
wait 24
tap action
wait 10
tap right
wait 23
hold left 12
check 20 dafc47e5
tap action
wait 12
tap action
wait 17
hold action 13
tap left
wait 26
tap right
wait 12
hold action 6
tap action
wait 12
hold action 25
check 20 a65cb258
tap right
wait 12
tap right
wait 11
tap action
wait 18
hold right 24
hold action 12
hold left 17
tap action
wait 13
tap action
wait 11
tap action
wait 13
check 40 dd29f0ba
hold right 21
tap left
wait 8
tap left
wait 16
hold action 15
tap right
wait 6
hold action 13
tap right
wait 23
tap action
wait 12
tap left
wait 12
check 70 f25a98d1
hold action 20
hold left 6
tap action
wait 13
tap right
wait 23
hold right 17
hold right 14
tap right
wait 17
tap action
wait 12
check 110 1f82b720
hold left 20
tap action
wait 24
tap right
wait 21
tap action
wait 13
tap left
wait 18
tap left
wait 22
tap right
wait 7
check 120 bac10583
tap right
wait 19
hold right 11
hold action 9
hold right 23
tap left
wait 8
tap action
wait 18
tap right
wait 19
tap action
wait 8
hold action 15
check 130 47ad2ad8
hold action 19
tap left
wait 8
tap left
wait 6
hold right 11
tap right
wait 23
tap left
wait 24
tap right
wait 11
tap left
wait 10
hold action 9
check 130 9b2d298d
tap right
wait 26
tap action
wait 25
tap left
wait 14
tap left
wait 20
tap right
wait 20
tap right
wait 23
check 130 9964dc1e
cartridge shooter
seed 103
variant 2
level 5
tap start
tap left
wait 7
hold action 12
tap action
wait 14
tap action
wait 6
hold right 26
hold left 9
tap action
wait 17
tap action
wait 18
hold right 9
tap left
wait 20
check 0 b2c556c1
hold right 25
tap left
wait 18
tap left
wait 21
tap right
wait 8
tap right
wait 15
hold right 26
tap left
wait 11
check 0 d437ec0d
tap left
wait 26
hold left 8
hold left 14
tap right
wait 21
hold action 8
tap left
wait 19
tap action
wait 7
tap left
wait 16
tap right
wait 17
check 0 7e9c3835
tap action
wait 12
hold right 18
hold left 20
tap left
wait 21
tap action
wait 13
hold right 8
tap left
wait 13
tap action
wait 6
hold left 9
check 0 9868641c
tap left
wait 14
hold action 8
tap left
wait 15
hold action 19
tap action
wait 14
tap left
wait 19
tap left
wait 8
tap action
wait 19
tap right
wait 16
check 0 3a9fe7c9
tap left
wait 8
tap right
wait 13
hold left 9
tap left
wait 21
tap action
wait 26
hold action 13
tap action
wait 9
tap action
wait 24
check 0 7d1bac56
tap action
wait 15
hold right 9
hold right 19
tap left
wait 19
tap action
wait 15
tap action
wait 21
tap action
wait 23
check 5 e50038af
hold right 11
tap right
wait 9
hold left 17
tap right
wait 20
tap right
wait 10
tap right
wait 12
tap left
wait 20
hold right 11
tap action
wait 15
check 5 d5e5b1a7
tap right
wait 26
tap left
wait 19
tap action
wait 7
hold left 14
hold action 18
tap action
wait 18
tap right
wait 14
tap right
wait 13
check 5 a09f03a3
hold action 14
tap right
wait 25
tap left
wait 14
hold left 10
tap right
wait 16
hold left 17
hold left 22
tap right
wait 21
check 5 0bc88eab
hold action 12
hold action 10
tap right
wait 26
hold left 6
hold action 9
tap left
wait 14
tap action
wait 20
tap right
wait 25
check 10 bd2be22f
tap left
wait 13
tap right
wait 12
tap left
wait 18
hold left 23
tap left
wait 13
hold action 15
tap right
wait 19
tap right
wait 10
check 10 817018c7
tap right
wait 8
tap left
wait 25
hold left 8
tap right
wait 25
tap right
wait 10
tap left
wait 16
hold right 10
tap left
wait 15
hold action 19
check 10 2d586ad7
hold action 9
tap right
wait 19
tap left
wait 24
hold right 11
tap left
wait 11
tap left
wait 26
tap action
wait 25
check 10 d4c171af
hold action 22
tap right
wait 7
tap right
wait 16
tap left
wait 16
hold right 13
hold left 13
hold left 8
tap left
wait 10
tap right
wait 8
tap right
wait 18
check 10 385de454
tap right
wait 15
tap action
wait 21
tap action
wait 11
tap right
wait 13
tap action
wait 7
tap action
wait 7
tap action
wait 19
hold right 25
hold action 21
check 20 5e5f7463
hold right 7
tap action
wait 6
tap action
wait 17
hold right 25
tap action
wait 14
hold right 24
hold action 21
tap right
wait 22
check 20 3be16cf8
tap action
wait 24
tap right
wait 21
hold left 23
hold right 8
tap action
wait 26
tap action
wait 23
check 20 b4016d69
tap right
wait 7
tap left
wait 18
hold action 14
tap right
wait 10
hold action 24
tap right
wait 24
check 20 c52597c5
