tape 1
cartridge racing
seed 1
variant 1
level 1
repeat 10 2
seed 101
variant 1
level 1
repeat 10 2
tap start
wait 57
tap right
wait 120
check 0 f9507b9d
wait 120
check 1 35142a4d
wait 120
check 1 fda10dd8
wait 32
tap left
wait 120
check 2 75f416f4
wait 26
tap right
wait 120
check 3 413e7a30
wait 27
tap left
wait 120
check 4 003215d4
wait 49
tap right
wait 120
check 5 fda10dd8
wait 29
tap left
wait 120
check 6 d262ce39
wait 9
tap right
wait 120
check 7 55c23211
wait 17
tap left
wait 120
check 8 1d55b661
wait 9
tap right
wait 120
check 9 5c214a00
wait 30
tap left
wait 112
check 10 f3dc4664
tap right
wait 120
check 11 4b559d0d
wait 12
tap left
wait 120
check 12 cf58832c
wait 5
tap right
wait 116
check 13 cdb9dc4c
tap left
wait 120
check 14 f75163d0
wait 6
tap right
wait 120
check 15 8c34de2c
wait 5
tap left
wait 120
check 16 cf58832c
wait 1
tap right
wait 108
tap left
wait 120
check 18 f26a0608
wait 120
check 20 efed5a11
wait 4
tap right
wait 98
tap left
wait 115
check 22 03230619
tap right
wait 100
tap left
wait 102
check 23 b6ef1bb0
tap right
wait 97
tap left
wait 99
check 25 6a0e98b0
tap right
wait 94
tap left
wait 91
check 28 278eb85d
tap right
wait 75
tap left
wait 92
check 30 64829c7c
tap right
wait 120
check 31 e0ed7b75
wait 6
tap left
wait 78
tap right
wait 68
check 33 4f0dd740
tap left
wait 75
tap right
wait 68
check 36 c3479c5c
tap left
wait 57
tap right
wait 51
tap left
wait 120
check 40 6324b1fd
tap right
wait 57
tap left
wait 43
tap right
wait 98
check 44 638873dd
tap left
wait 43
tap right
wait 38
tap left
wait 75
check 48 a33c6b14
tap right
wait 66
tap left
wait 79
check 52 29d546bd
tap right
wait 31
tap left
wait 29
tap right
wait 75
check 56 4d8681c9
tap left
wait 80
tap right
wait 34
tap left
wait 19
check 59 cf58832c
tap right
wait 42
tap left
wait 38
tap right
wait 60
check 63 54690c48
tap left
wait 33
tap right
wait 37
tap left
wait 42
tap right
wait 66
check 69 c913fa10
tap left
wait 36
tap right
wait 103
check 73 ecdbc9b5
tap left
wait 72
tap right
wait 31
tap left
wait 34
check 77 f6d6cc14
tap right
wait 120
check 80 d0388080
wait 10
tap left
wait 26
tap right
wait 36
tap left
wait 22
tap right
wait 30
check 84 27cc8ce9
tap left
wait 120
check 88 93248abc
wait 17
tap right
wait 30
tap left
wait 55
tap right
wait 84
check 94 6f429c5c
tap left
wait 29
tap right
wait 29
tap left
wait 39
tap right
wait 70
check 100 f3cb1438
tap left
wait 32
tap right
wait 59
tap left
wait 29
check 104 b03f612c
tap right
wait 87
tap left
wait 31
tap right
wait 70
check 110 1178fc8f
tap left
wait 78
tap right
wait 48
check 111 811d0116
tap left
wait 32
tap right
wait 27
tap left
wait 37
tap right
wait 21
tap left
wait 38
check 116 7cc8496b
tap right
wait 36
tap left
wait 23
tap right
wait 38
tap left
wait 112
check 122 f944f7f7
tap right
wait 30
tap left
wait 28
tap right
wait 23
tap left
wait 30
tap right
wait 36
check 128 c9549626
tap left
wait 21
tap right
wait 36
tap left
wait 71
check 132 9e450765
tap right
wait 81
tap right
wait 76
check 133 4175b110
tap left
wait 33
tap right
wait 63
tap left
wait 33
check 138 fac42db0
tap right
wait 48
tap left
wait 76
check 142 42f272e8
tap right
wait 51
tap left
wait 23
tap right
wait 61
check 147 4b4ff98d
tap left
wait 59
tap right
wait 30
tap left
wait 34
check 151 b861cf78
tap right
wait 50
tap left
wait 38
tap right
wait 26
tap left
wait 56
check 156 345577e8
tap right
wait 28
tap left
wait 39
tap right
wait 26
tap left
wait 34
check 161 af4e8170
tap right
wait 37
tap left
wait 88
check 165 9f5ef3dc
tap right
wait 27
tap left
wait 84
tap right
wait 28
check 170 79c55474
tap left
wait 35
tap right
wait 29
tap left
wait 57
check 173 d1b6e4fc
tap right
wait 36
tap left
wait 57
tap right
wait 67
check 179 13e15974
tap left
wait 27
tap right
wait 66
tap left
wait 66
check 184 bb8993e0
tap right
wait 26
tap left
wait 37
tap right
wait 64
check 188 cd6c86a4
tap left
wait 60
tap right
wait 52
tap left
wait 30
check 193 ab498068
tap right
wait 30
tap left
wait 32
tap right
wait 50
tap left
wait 65
check 199 7f4fc5a4
tap right
wait 30
tap left
wait 28
tap right
wait 23
tap left
wait 30
tap right
wait 39
check 204 13e15974
tap left
wait 27
tap right
wait 38
tap left
wait 27
tap right
wait 26
tap left
wait 34
check 209 9930fda8
tap right
wait 23
tap left
wait 28
tap right
wait 35
tap left
wait 61
check 214 1c5794e4
tap right
wait 59
tap left
wait 55
tap right
wait 34
check 219 ab4b4f70
tap left
wait 66
tap right
wait 24
tap left
wait 71
check 224 717b93bc
tap right
wait 26
tap left
wait 53
tap right
wait 110
check 230 494b39b8
tap left
wait 16
tap right
wait 34
tap left
wait 29
tap right
wait 33
tap left
wait 34
check 235 5c9e1ae4
tap right
wait 53
tap left
wait 33
tap right
wait 29
tap left
wait 30
check 240 0b180744
tap right
wait 27
tap left
wait 31
tap right
wait 18
tap left
wait 30
tap right
wait 37
check 245 c0922960
tap left
wait 31
tap right
wait 32
tap left
wait 21
tap right
wait 31
tap left
wait 35
check 250 72b4a450
tap right
wait 56
tap left
wait 31
tap right
wait 44
check 254 a56dda1c
tap left
wait 27
tap right
wait 34
tap left
wait 31
tap right
wait 37
check 258 8bee9208
tap left
wait 19
tap right
wait 28
tap left
wait 67
tap right
wait 22
check 262 f427c0c9
tap left
wait 67
tap right
wait 17
tap left
wait 36
check 267 c88f7e4c
tap right
wait 44
tap left
wait 62
tap right
wait 39
check 272 f704a980
tap left
wait 33
tap right
wait 26
tap left
wait 35
tap right
wait 28
check 275 dc2c0d17
seed 107
check 275 dc2c0d17
variant 1
level 7
repeat 10 2
tap start
wait 37
tap right
wait 105
check 0 56d57138
tap left
wait 120
check 2 55c22cbc
wait 30
tap right
wait 57
tap left
wait 120
check 5 1afea128
wait 120
check 7 2fa0ccf8
wait 18
tap right
wait 67
tap left
wait 92
check 10 244e1518
tap right
wait 63
tap left
wait 44
tap right
wait 49
check 14 6c7ee101
tap left
wait 112
tap right
wait 38
check 18 c46e12dd
tap left
wait 42
tap right
wait 76
tap left
wait 36
check 22 eb63e2e9
tap right
wait 34
tap left
wait 49
tap right
wait 28
tap left
wait 39
check 26 798091b1
tap right
wait 40
tap left
wait 26
tap right
wait 33
tap left
wait 38
check 30 acff5208
tap right
wait 28
tap left
wait 41
tap right
wait 28
tap left
wait 31
check 34 3d8a31ac
tap right
wait 29
tap left
wait 23
tap right
wait 64
tap left
wait 40
check 39 b57b1508
tap right
wait 60
tap left
wait 33
tap right
wait 28
check 43 ab9ff228
tap left
wait 61
tap right
wait 29
tap left
wait 43
check 47 1a352279
tap right
wait 64
tap left
wait 34
tap right
wait 59
check 52 fb2277e8
tap left
wait 107
tap right
wait 35
check 56 8b999da4
tap left
wait 26
tap right
wait 28
tap left
wait 34
tap right
wait 34
check 59 e0b75e2c
tap left
wait 32
tap right
wait 94
check 64 c79966cc
tap left
wait 30
tap right
wait 27
tap left
wait 22
tap right
wait 33
tap left
wait 87
check 71 0d7a16b0
tap right
wait 25
tap left
wait 30
tap right
wait 30
tap left
wait 25
tap right
wait 64
check 77 beb9fe9c
tap left
wait 30
tap right
wait 27
tap left
wait 38
tap right
wait 19
tap left
wait 30
check 81 739b33b1
tap right
wait 35
tap left
wait 93
check 86 e89feb80
tap right
wait 59
tap left
wait 30
tap right
wait 30
tap left
wait 58
check 92 007e0df4
tap right
wait 35
tap left
wait 23
tap right
wait 29
tap left
wait 32
tap right
wait 32
check 97 697540d8
tap left
wait 23
tap right
wait 32
tap left
wait 26
tap right
wait 39
check 101 59b70d83
tap left
wait 87
tap right
wait 45
check 102 83e00c2e
tap left
wait 20
tap right
wait 28
tap left
wait 42
tap right
wait 36
check 106 1ace6486
tap left
wait 60
tap right
wait 33
tap left
wait 31
check 110 f026a7b2
tap right
wait 23
tap left
wait 27
tap right
wait 32
tap left
wait 25
tap right
wait 64
check 116 5a5c5aa6
tap left
wait 27
tap right
wait 30
tap left
wait 32
tap right
wait 31
check 120 d4310dab
tap left
wait 61
tap right
wait 36
tap left
wait 55
check 124 fa1ade8f
tap right
wait 31
tap left
wait 41
tap right
wait 31
tap left
wait 58
check 130 23f894d6
tap right
wait 66
tap left
wait 63
check 134 6b0bedba
tap right
wait 61
tap left
wait 30
tap right
wait 80
check 137 501b1861
tap right
wait 43
tap left
wait 104
check 141 239368f0
tap right
wait 35
tap left
wait 21
tap right
wait 120
check 146 db325de4
wait 17
tap left
wait 27
tap right
wait 30
tap left
wait 72
check 151 cd502b08
tap right
wait 27
tap left
wait 28
tap right
wait 34
tap left
wait 24
tap right
wait 60
check 156 14924ed8
tap left
wait 69
tap right
wait 22
tap left
wait 31
check 161 03a2758c
tap right
wait 61
tap left
wait 33
tap right
wait 25
tap left
wait 32
check 165 1404c7dc
tap right
wait 34
tap left
wait 27
tap right
wait 42
tap left
wait 22
check 170 77169588
tap right
wait 32
tap left
wait 29
tap right
wait 28
tap left
wait 24
tap right
wait 36
check 175 10790734
tap left
wait 96
tap right
wait 84
check 178 96a6d593
tap right
wait 41
tap left
wait 38
tap right
wait 33
tap left
wait 28
check 182 e9ba59b7
tap right
wait 61
tap left
wait 39
tap right
wait 21
check 186 4b1e638b
tap left
wait 33
tap right
wait 63
tap left
wait 72
check 191 5439394e
tap right
wait 68
tap left
wait 24
tap right
wait 97
check 197 5f8be631
tap left
wait 54
check 197 cac5a39f
seed 110
variant 1
level 10
repeat 10 2
tap start
wait 24
tap right
wait 46
tap left
wait 46
tap right
wait 26
check 3 4d8681c9
tap left
wait 41
tap right
wait 32
tap left
wait 43
tap right
wait 26
check 6 f971f8b0
tap left
wait 42
tap right
wait 35
tap left
wait 32
tap right
wait 39
check 11 c8dbe2ad
tap left
wait 37
tap right
wait 30
tap left
wait 44
tap right
wait 29
check 15 720c7154
tap left
wait 101
tap right
wait 35
check 19 249f0ab0
tap left
wait 31
tap right
wait 36
tap left
wait 23
tap right
wait 39
check 23 eae47384
tap left
wait 35
tap right
wait 22
tap left
wait 68
check 27 3f91c750
tap right
wait 33
tap left
wait 34
tap right
wait 35
tap left
wait 32
check 31 16dd2098
tap right
wait 27
tap left
wait 120
check 35 91cbfde4
wait 38
tap right
wait 42
tap left
wait 27
tap right
wait 34
check 40 c11d8a29
tap left
wait 62
tap right
wait 68
check 44 297c0959
tap left
wait 27
tap right
wait 37
tap left
wait 37
tap right
wait 53
check 49 9a42e07c
tap left
wait 27
tap right
wait 35
tap left
wait 29
tap right
wait 39
check 53 880def50
tap left
wait 22
tap right
wait 60
tap left
wait 35
tap right
wait 34
check 58 2cba5004
tap left
wait 60
tap right
wait 27
tap left
wait 63
check 63 7ddb7974
tap right
wait 30
tap left
wait 23
tap right
wait 56
tap left
wait 78
check 69 0e9e46af
tap right
wait 76
tap right
wait 76
check 70 35616277
tap left
wait 40
tap right
wait 76
tap right
wait 56
check 73 1c6132e0
tap left
wait 24
tap right
wait 27
tap left
wait 84
check 78 13303485
tap right
wait 68
tap left
wait 34
tap right
wait 27
check 82 11ea6610
tap left
wait 60
tap right
wait 120
check 88 84cb89a4
wait 95
tap left
wait 60
check 93 7f1e87e4
tap right
wait 117
tap left
wait 17
check 97 8f578685
tap right
wait 39
tap left
wait 120
check 103 ae2b0480
wait 20
tap right
wait 30
tap left
wait 31
tap right
wait 85
check 109 cb046074
tap left
wait 32
tap right
wait 21
tap left
wait 57
tap right
wait 37
check 114 1055ab20
tap left
wait 22
tap right
wait 33
tap left
wait 34
tap right
wait 28
tap left
wait 27
check 119 3ea1969c
tap right
wait 29
tap left
wait 41
tap right
wait 28
tap left
wait 62
check 124 1bb86158
tap right
wait 56
tap left
wait 60
tap right
wait 28
check 129 b9f6ddd4
tap left
wait 58
tap right
wait 23
tap left
wait 64
check 134 038d146c
tap right
wait 53
tap left
wait 75
check 138 70085973
tap right
wait 82
tap right
wait 106
check 140 abc72257
tap left
wait 36
tap right
wait 63
tap left
wait 65
check 146 1ee5d5ee
tap right
wait 29
tap left
wait 32
tap right
wait 23
tap left
wait 32
tap right
wait 63
check 152 265afd59
tap left
wait 54
check 152 f7d9031b
seed 0
variant 1
level 5
repeat 10 2
tap start
wait 40
tap right
wait 120
check 0 3830f5d4
wait 32
tap left
wait 96
check 2 9f14d335
tap right
wait 108
tap left
wait 102
check 4 efed5a11
tap right
wait 98
tap left
wait 104
check 6 02e1a0c1
tap right
wait 120
check 7 85e3846c
wait 47
tap left
wait 70
tap right
wait 88
check 9 9fdc2e98
tap left
wait 78
tap right
wait 68
check 11 fc17e1bc
tap left
wait 67
tap right
wait 120
check 14 52d50bb0
wait 18
tap left
wait 62
tap right
wait 70
check 17 f1f880ad
tap left
wait 120
check 18 1d55b661
wait 13
tap right
wait 105
tap left
wait 54
check 21 8ceaf4b8
wait 40
rewind 700
tap action
wait 1
press up
hold alt 13
release up
wait 1
tap alt
wait 7
press left
hold action 36
release left
wait 45
check 13 8d24bcd7
repeat 6 3
seed 7
check 13 8d24bcd7
variant 1
level 6
tap start
point 7 9
tap action
wait 1
hold action 14
wait 1
hold up 11
wait 7
hold left 11
wait 1
hold alt 9
wait 45
tap up
wait 45
check 0 09f406a6
tap action
wait 7
tap aux
wait 7
hold down 25
wait 45
tap aux
wait 45
check 0 f28a97c1
hold down 10
wait 7
tap down
wait 110
check 0 909e7d5d
tap alt
wait 1
tap left
wait 20
tap right
wait 7
hold action 10
wait 1
hold action 60
wait 1
point 7 9
tap action
wait 20
check 2 78370bd4
tap right
wait 7
hold left 9
wait 7
point 1 4
tap action
wait 20
tap action
wait 20
press left
hold up 18
release left
wait 7
hold action 10
wait 1
tap action
wait 110
check 2 8b3c9647
wait 150
rewind 90
wait 20
check 2 1fb0be97
hold left 10
wait 7
tap right
wait 1
point 9 9
tap action
wait 1
tap right
wait 1
hold action 9
wait 20
point 5 1
tap action
wait 1
hold action 11
wait 45
check 2 8b3c9647
wait 130
tap start
tap right
wait 45
check 0 3a90391d
tap alt
wait 110
point 1 1
tap action
wait 1
tap action
wait 45
check 1 7fa06d54
repeat 10 2
seed 3
check 1 7fa06d54
variant 1
level 2
tap start
wait 50
press left
press action
wait 11
tap pause
wait 120
check 0 eabe4a4d
wait 10
release left
press right
tap pause
wait 120
check 0 f496b467
wait 10
release action
release right
press action
hold alt 22
release action
wait 45
hold up 10
wait 45
check 0 c29ab18b
tap down
wait 20
rewind 5
wait 120
check 0 0eb33615
wait 5
check 0 51067975
restart
wait 60
press down
wait 12
rewind 30
wait 120
check 0 496aa7f1
wait 5
release down
tap pause
rewind 40
wait 130
tap start
wait 120
check 0 823531b1
wait 5
rewind 100000
wait 120
check 0 27e5b2c5
wait 5
point 2 4
tap action
wait 20
point 2 10
tap action
wait 20
point 5 7
tap action
wait 20
check 0 b95afb25
restart
hold aux 9
wait 1
tap alt
wait 45
tap aux
wait 1
hold right 9
wait 20
tap right
wait 45
check 0 68b9a225
point 5 9
tap action
wait 127
check 0 cdb9dc4c
wait 5
check 0 cdb9dc4c
