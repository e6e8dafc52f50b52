tape 1
cartridge invaders
seed 865904697
variant 1
level 1
repeat 10 2
cartridge invaders
seed 101
variant 2
level 1
tap start
tap left
wait 16
tap action
wait 16
tap action
wait 25
tap action
wait 21
tap action
wait 10
tap action
wait 7
hold right 12
tap left
wait 13
check 3 e564a003
tap right
wait 26
tap left
wait 24
tap action
wait 22
hold action 21
hold action 23
hold action 12
check 3 6daf44a0
tap action
wait 7
hold action 6
tap right
wait 13
tap action
wait 24
hold left 14
tap right
wait 15
tap right
wait 21
tap action
wait 24
check 6 0b15afa7
tap left
wait 8
tap right
wait 8
tap left
wait 23
hold action 20
tap right
wait 21
tap action
wait 17
tap action
wait 11
tap right
wait 20
check 9 49eb6533
hold left 12
tap action
wait 19
tap left
wait 26
hold action 12
tap left
wait 19
tap right
wait 11
tap action
wait 13
tap right
wait 25
check 9 1639ed64
hold right 13
tap left
wait 22
hold left 25
hold action 11
tap action
wait 10
hold left 24
hold action 23
check 9 d815c8f4
hold action 21
tap action
wait 6
tap left
wait 19
tap left
wait 10
tap right
wait 22
tap action
wait 9
hold left 13
hold left 21
check 9 335b921a
hold left 26
hold action 24
hold action 7
tap right
wait 14
tap action
wait 11
tap action
wait 19
tap action
wait 15
tap left
wait 24
check 12 9c2d72e3
hold action 7
hold action 6
hold action 7
hold right 13
tap action
wait 9
tap right
wait 13
tap left
wait 25
hold action 13
tap action
wait 21
tap action
wait 26
check 12 ca00cf4a
tap action
wait 18
tap action
wait 15
tap left
wait 25
tap right
wait 25
tap action
wait 20
hold action 15
hold action 11
check 13 36db9eeb
tap right
wait 17
hold right 19
hold right 23
tap left
wait 17
hold right 23
tap left
wait 11
hold action 13
check 13 4d932549
tap right
wait 25
tap right
wait 25
tap action
wait 22
tap action
wait 6
hold right 17
hold action 7
hold right 6
tap action
wait 18
check 16 5314e0d4
tap left
wait 25
hold action 9
hold left 9
hold action 17
tap left
wait 20
tap right
wait 15
hold left 19
tap left
wait 23
check 16 23dd4e97
hold right 12
tap right
wait 11
tap left
wait 24
tap action
wait 7
hold left 10
tap action
wait 14
hold left 15
tap action
wait 21
tap left
wait 23
check 16 88fc6aa0
tap right
wait 11
tap action
wait 22
tap action
wait 7
hold action 13
tap right
wait 13
tap left
wait 11
tap right
wait 26
tap action
wait 19
check 17 bcae88ad
hold action 17
tap right
wait 22
tap action
wait 18
tap action
wait 10
tap action
wait 8
tap left
wait 6
hold right 18
hold right 17
tap action
wait 26
check 18 61fd1ecc
tap left
wait 13
hold action 7
tap action
wait 21
hold action 11
tap action
wait 14
hold right 10
tap action
wait 22
tap action
wait 21
tap action
wait 26
check 20 e1816906
tap left
wait 15
hold left 12
hold action 22
tap action
wait 10
hold action 17
tap action
wait 7
tap action
wait 16
tap left
wait 19
tap right
wait 20
check 26 5009e11c
tap left
wait 13
tap action
wait 11
hold left 23
check 31 23d1b599
cartridge invaders
seed 102
variant 2
level 10
tap start
tap action
wait 26
tap right
wait 12
tap left
wait 19
tap action
wait 7
hold action 12
hold right 18
tap right
wait 19
hold left 22
check 10 6d5e930e
tap action
wait 20
tap action
wait 14
tap right
wait 26
hold left 18
tap right
wait 12
hold left 17
hold right 26
check 10 4d684ae8
tap right
wait 15
hold action 12
tap action
wait 20
tap right
wait 17
tap right
wait 18
tap action
wait 17
tap right
wait 23
check 40 02f42756
tap action
wait 9
hold action 6
tap action
wait 24
tap left
wait 15
tap right
wait 14
tap action
wait 15
hold right 23
tap action
wait 10
hold left 11
check 50 91d17485
tap action
wait 20
tap right
wait 6
tap right
wait 24
tap left
wait 7
tap left
wait 21
tap action
wait 12
tap left
wait 12
hold left 23
check 50 ffe33bbb
hold action 21
tap right
wait 21
hold right 8
tap action
wait 25
hold left 23
tap left
wait 19
hold left 26
check 80 dd7bc259
tap action
wait 18
hold action 17
hold right 12
tap action
wait 21
tap left
wait 14
tap right
wait 26
tap action
wait 23
check 120 01aaa7fb
tap action
wait 13
tap action
wait 25
tap left
wait 24
hold right 21
tap right
wait 25
tap right
wait 8
tap action
wait 26
check 150 d58a4b2a
hold right 15
tap action
wait 6
hold action 15
tap right
wait 10
hold action 6
hold action 18
hold left 18
tap action
wait 17
hold right 15
check 160 2fa7ede0
hold action 16
tap right
wait 14
tap right
wait 19
check 160 17c01024
cartridge invaders
seed 103
variant 2
level 5
tap start
tap left
wait 7
tap right
wait 6
hold action 25
hold left 13
hold left 10
hold action 24
hold action 20
tap left
wait 15
check 15 1b8241b7
tap action
wait 25
hold right 9
hold action 25
tap action
wait 8
tap action
wait 15
hold action 26
tap right
wait 11
tap left
wait 26
check 45 bdb986b3
hold left 8
hold right 14
tap action
wait 21
tap left
wait 7
tap action
wait 26
tap left
wait 21
tap left
wait 16
tap action
wait 17
check 65 ff420194
hold right 24
tap action
wait 15
hold action 15
tap action
wait 6
hold right 20
hold left 12
tap left
wait 6
hold right 9
tap left
wait 14
check 65 74fc7f49
hold left 8
hold action 23
tap action
wait 9
tap action
wait 19
tap left
wait 19
tap left
wait 8
hold action 17
tap left
wait 8
tap action
wait 13
check 65 6ba38def
hold right 9
tap left
wait 21
tap right
wait 6
tap left
wait 14
tap action
wait 18
hold left 9
tap action
wait 7
tap action
wait 20
tap action
wait 21
check 65 3b5fb0c6
hold action 11
tap action
wait 9
hold left 17
tap action
wait 20
tap action
wait 10
tap action
wait 12
tap right
wait 20
hold action 11
tap action
wait 14
check 80 27cc44be
tap left
wait 19
tap left
wait 20
hold left 14
hold action 11
tap action
wait 21
hold action 20
hold right 24
check 80 0b912270
tap action
wait 16
hold action 8
hold right 10
tap action
wait 16
hold right 17
hold right 22
tap action
wait 21
hold right 9
tap right
wait 7
check 85 89bfdc95
tap right
wait 8
tap right
wait 11
hold left 6
tap right
wait 14
tap action
wait 19
tap right
wait 13
tap action
wait 12
tap left
wait 18
hold right 23
check 100 98878cb5
tap left
wait 13
tap action
wait 11
hold action 19
tap right
wait 17
tap left
wait 25
hold left 8
tap action
wait 25
tap action
wait 10
check 105 fc11cc4e
tap left
wait 16
hold action 10
tap left
wait 15
tap action
wait 8
hold left 7
tap action
wait 6
hold action 11
tap left
wait 11
tap left
wait 26
hold left 22
check 175 a4a98f33
tap action
wait 7
tap action
wait 16
tap right
wait 16
hold action 13
hold right 13
hold left 8
tap left
wait 10
tap action
wait 8
tap action
wait 18
check 200 f1f1a10e
cartridge invaders
seed 104
variant 2
level 1
tap start
tap action
wait 8
tap right
wait 10
tap action
wait 9
tap right
wait 16
hold left 20
tap action
wait 10
tap right
wait 15
tap right
wait 11
hold action 18
tap action
wait 10
check 1 a9695f4c
tap left
wait 10
tap action
wait 20
tap left
wait 20
tap action
wait 11
tap action
wait 6
tap right
wait 20
tap action
wait 18
tap action
wait 19
check 4 32e31ebc
tap left
wait 25
tap right
wait 8
tap right
wait 23
hold action 25
hold action 17
tap action
wait 9
tap action
wait 17
check 7 c226cd27
hold action 12
tap action
wait 12
tap right
wait 18
tap right
wait 21
hold right 9
hold action 15
tap action
wait 20
tap right
wait 15
check 8 8715e3e9
tap action
wait 14
tap action
wait 6
hold action 24
hold right 20
tap left
wait 22
tap left
wait 11
tap action
wait 9
tap action
wait 26
check 8 14178606
tap right
wait 23
hold action 23
hold left 17
tap action
wait 6
tap right
wait 17
tap action
wait 17
tap action
wait 18
check 9 ea88c67d
hold right 26
hold left 20
tap action
wait 22
tap action
wait 9
hold left 18
tap action
wait 25
check 10 c52ab821
tap left
wait 9
tap right
wait 19
tap left
wait 12
tap action
wait 6
hold action 18
tap action
wait 10
tap right
wait 26
hold action 13
tap left
wait 24
check 11 67180d6b
tap right
wait 13
hold action 24
hold action 21
hold action 15
tap action
wait 22
hold action 17
hold left 9
check 11 ad5a0de2
hold right 24
hold action 13
tap right
wait 7
tap right
wait 8
tap action
wait 18
hold action 8
tap left
wait 9
tap action
wait 24
hold action 20
check 12 ebbdb02c
hold action 22
hold action 23
tap action
wait 25
tap action
wait 13
hold action 14
tap action
wait 8
tap right
wait 10
hold right 18
check 13 aaa6b1c4
hold action 21
tap left
wait 14
tap right
wait 6
hold action 21
tap action
wait 13
tap action
wait 11
tap left
wait 12
tap right
wait 26
check 13 986aee70
hold action 25
tap action
wait 19
hold right 22
hold left 20
tap action
wait 23
hold action 16
check 16 fe9abfa1
tap right
wait 11
tap right
wait 6
tap action
wait 22
hold left 12
tap action
wait 18
tap right
wait 17
hold action 26
tap right
wait 17
check 19 3c8db763
tap action
wait 8
tap action
wait 17
tap left
wait 10
tap action
wait 22
tap left
wait 25
tap action
wait 17
tap right
wait 24
check 19 87758258
hold action 14
tap action
wait 21
tap left
wait 10
tap right
wait 21
hold left 15
tap right
wait 18
hold action 26
check 24 b974ed4c
hold left 23
tap action
wait 20
tap left
wait 24
tap action
wait 20
tap action
wait 21
tap action
wait 25
check 24 96e946bb
hold right 19
tap action
wait 8
hold action 11
tap action
wait 23
tap right
wait 24
hold right 7
tap action
wait 25
tap left
wait 13
check 24 1fac974d
tap action
wait 13
tap right
wait 17
tap left
wait 7
tap action
wait 23
hold left 12
tap left
wait 7
hold right 21
tap right
wait 15
hold action 25
check 27 dfac2487
