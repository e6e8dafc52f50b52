tape 1
cartridge racing
seed 1
variant 1
level 1
repeat 10 2
seed 201
variant 2
level 1
repeat 10 2
tap start
wait 120
check 0 0e6e57cb
wait 120
check 0 804690c3
wait 120
check 1 fd6c7a66
wait 120
check 1 76f6f5bb
wait 120
check 3 8debffa3
wait 56
tap left
wait 120
check 4 14bf487b
wait 120
check 5 076acc03
wait 120
check 5 aa4ea287
wait 120
check 6 c33001af
wait 120
check 6 76547c8a
wait 120
check 7 9e71572e
wait 83
tap right
wait 120
check 9 83645eef
wait 120
check 10 98a85057
wait 120
check 11 b3297f53
wait 120
check 11 0e6dd992
wait 9
tap left
wait 120
check 12 b8c157bb
wait 120
check 13 09ed9ba2
wait 120
check 15 422f538a
wait 1
tap right
wait 22
tap right
wait 120
check 15 a8e4f1ef
wait 120
check 17 b85cf98f
wait 31
tap left
wait 120
check 18 3082c70e
wait 41
tap right
wait 120
check 20 d4060d53
wait 17
tap left
wait 120
check 22 fec6b41f
wait 120
check 23 e6687b36
wait 120
check 25 ccea6c26
wait 26
tap right
wait 109
check 27 eba58c0a
tap left
wait 115
tap left
wait 94
check 31 73e5c676
tap right
wait 120
check 35 01f2a802
wait 63
tap left
wait 80
check 39 4b9a680a
tap right
wait 15
tap right
wait 74
tap left
wait 57
check 43 b4d55cca
tap left
wait 110
tap right
wait 19
check 47 81b966d2
tap right
wait 24
tap left
wait 22
tap left
wait 120
check 55 a21aa43e
wait 46
tap right
wait 17
tap right
wait 34
tap left
wait 43
check 61 22f3daa2
tap right
wait 46
tap left
wait 81
check 65 5c85b733
tap right
wait 49
tap left
wait 44
tap right
wait 53
check 72 2cd3241a
tap left
wait 40
tap right
wait 46
tap left
wait 91
check 79 bcea839a
tap left
wait 48
tap right
wait 45
tap left
wait 86
check 86 50d76566
tap right
wait 21
tap right
wait 120
check 86 0baff200
wait 9
tap left
wait 43
tap right
wait 22
tap right
wait 120
check 90 5ad564c3
wait 3
tap left
wait 44
tap right
wait 16
tap right
wait 37
tap left
wait 34
check 97 83e79eaa
tap right
wait 89
tap left
wait 15
tap left
wait 69
check 105 87c1f3ca
tap right
wait 43
tap right
wait 32
tap left
wait 40
tap left
wait 80
check 113 2ee6cb4f
tap right
wait 120
check 118 6a9e77db
wait 62
tap left
wait 120
check 127 03d2c80a
wait 1
tap right
wait 40
tap right
wait 43
tap left
wait 36
check 131 c711d09a
tap left
wait 90
tap right
wait 21
tap right
wait 23
check 137 b8ea176a
tap left
wait 71
tap left
wait 92
check 143 68f3870e
tap right
wait 13
tap right
wait 32
tap left
wait 22
tap left
wait 76
check 149 04db7446
tap right
wait 18
tap right
wait 72
tap left
wait 120
check 153 7b1cab2d
wait 6
tap right
wait 120
check 158 4e8edcc5
wait 23
tap right
wait 80
tap left
wait 23
check 162 b6e46994
tap left
wait 23
tap right
wait 47
tap right
wait 33
tap left
wait 18
check 168 94c5e244
tap left
wait 79
tap right
wait 41
check 174 cbbbac7c
tap right
wait 39
tap left
wait 41
tap left
wait 92
check 182 5a64ad24
tap right
wait 13
tap right
wait 120
check 187 967ffa64
wait 60
tap left
wait 120
check 193 e6d4d9d4
wait 20
tap right
wait 44
tap left
wait 19
tap left
wait 25
tap right
wait 24
check 199 62c75ed7
tap right
wait 48
check 199 08ff7bbd
seed 207
variant 2
level 7
repeat 10 2
tap start
wait 34
tap right
wait 114
check 2 b682537a
tap left
wait 24
tap left
wait 120
check 4 ae58434a
wait 47
tap right
wait 85
check 7 a04230f2
tap left
wait 88
tap right
wait 18
tap right
wait 59
check 11 9ead4df6
tap left
wait 69
tap right
wait 62
check 15 26e0cae2
tap left
wait 24
tap left
wait 71
tap right
wait 12
tap right
wait 40
check 21 bc179492
tap left
wait 47
tap left
wait 100
check 27 cffa2a0a
tap right
wait 46
tap right
wait 98
check 32 66971172
tap left
wait 24
tap left
wait 75
tap left
wait 44
check 34 f363145c
tap right
wait 46
tap left
wait 120
check 40 5b7500d0
wait 120
check 46 199887dc
wait 36
tap right
wait 48
tap right
wait 86
check 54 13ed69b4
tap left
wait 21
tap left
wait 26
tap right
wait 18
tap right
wait 28
tap left
wait 120
check 63 45c48e2c
wait 1
tap right
wait 41
tap left
wait 42
tap right
wait 120
check 70 71f133a0
wait 6
tap left
wait 32
tap right
wait 46
tap left
wait 22
tap left
wait 18
check 76 12a14588
tap right
wait 20
tap right
wait 32
tap left
wait 17
tap left
wait 67
check 83 1907ace0
tap right
wait 16
tap right
wait 30
tap left
wait 24
tap left
wait 120
check 85 94878c9e
wait 13
tap right
wait 90
tap left
wait 22
check 91 b80a57c5
tap left
wait 120
check 93 218ebd3c
wait 2
tap right
wait 35
tap left
wait 50
tap left
wait 37
check 97 b54df04c
tap right
wait 49
tap left
wait 40
tap right
wait 44
check 105 cb7a0fd8
tap right
wait 51
tap left
wait 33
tap right
wait 44
check 109 cad17530
tap left
wait 15
tap left
wait 30
tap right
wait 13
tap right
wait 25
tap left
wait 21
tap left
wait 28
check 117 062ae00c
tap right
wait 22
tap right
wait 30
tap left
wait 37
tap right
wait 91
check 125 fc1577f9
tap left
wait 27
tap left
wait 52
tap right
wait 39
tap left
wait 41
check 132 9efecb30
tap right
wait 24
tap right
wait 53
check 132 7d5060ed
seed 210
variant 2
level 10
repeat 10 2
tap start
wait 31
tap left
wait 38
tap right
wait 55
check 4 bcf67bba
tap right
wait 48
tap left
wait 19
tap left
wait 30
tap right
wait 19
tap right
wait 29
check 10 e7a587ea
tap left
wait 13
tap left
wait 30
tap right
wait 23
tap right
wait 72
check 14 73dc2ef6
tap left
wait 20
tap left
wait 34
tap right
wait 120
check 21 9438fef3
wait 4
tap left
wait 46
tap right
wait 20
tap right
wait 76
check 28 7b46bfa6
tap left
wait 49
tap right
wait 80
check 33 e7a587ea
tap left
wait 20
tap left
wait 72
tap right
wait 41
check 37 68e861c3
tap right
wait 51
tap left
wait 50
tap right
wait 44
check 44 62bb3316
tap left
wait 20
tap left
wait 77
tap right
wait 50
check 46 a7de91fc
tap left
wait 42
tap left
wait 48
tap right
wait 39
check 51 dc5cd8bc
tap left
wait 86
tap right
wait 18
tap right
wait 67
check 59 9ed19444
tap left
wait 14
tap left
wait 31
tap right
wait 18
tap right
wait 120
check 61 2f7f595e
wait 7
tap right
wait 89
tap left
wait 12
tap left
wait 31
check 69 3be94222
tap right
wait 22
tap right
wait 120
check 69 c2d47e80
wait 3
tap left
wait 47
tap right
wait 19
tap right
wait 27
tap left
wait 17
tap left
wait 32
check 77 6f5a3da4
tap right
wait 42
tap right
wait 42
tap left
wait 80
check 84 b92789d4
tap right
wait 48
tap left
wait 42
tap right
wait 82
check 92 8751ccbc
tap left
wait 90
tap right
wait 75
check 98 8d385a44
tap left
wait 22
tap left
wait 80
tap right
wait 39
check 105 218ebd3c
tap right
wait 38
tap left
wait 37
tap right
wait 51
check 111 283186fc
tap left
wait 18
tap left
wait 54
check 111 967ca8cd
wait 40
rewind 700
point 5 1
tap action
wait 20
hold action 3
wait 7
tap up
wait 1
hold right 3
wait 110
check 86 e5b5f4e5
repeat 6 3
seed 7
check 86 e5b5f4e5
variant 2
level 6
tap start
hold right 10
wait 7
hold up 25
wait 110
check 0 c4f1c148
tap action
wait 110
hold left 3
wait 110
check 0 25e7895a
tap down
wait 7
hold alt 25
wait 20
hold right 25
wait 1
tap action
wait 45
check 0 ce5e20e5
tap aux
wait 1
hold up 11
wait 7
tap aux
wait 1
point 8 4
tap action
wait 20
press up
hold right 24
release up
wait 110
check 0 e8b6cd59
wait 150
rewind 90
check 0 ba4f99f4
wait 20
tap alt
wait 110
check 0 e8b6cd59
wait 130
tap start
press alt
hold up 38
check 0 e920319a
release alt
wait 7
tap alt
wait 1
hold action 14
wait 45
tap right
wait 45
repeat 10 2
seed 3
check 0 d08a6679
variant 2
level 2
tap start
wait 50
press left
press action
wait 11
tap pause
wait 120
check 0 67adabf7
wait 10
release left
press right
tap pause
wait 120
check 0 8cc06ad0
wait 10
release action
release right
point 1 4
tap action
wait 110
check 0 18cb36d8
tap alt
wait 1
hold action 11
wait 1
rewind 5
wait 120
check 0 60970d34
wait 5
check 0 60970d34
restart
wait 60
press down
wait 12
rewind 30
wait 120
check 0 c96cd3d7
wait 5
release down
tap pause
rewind 40
wait 130
tap start
wait 120
check 0 bfd23593
wait 5
rewind 100000
wait 120
check 0 0e6e57cb
wait 5
hold left 11
wait 7
tap action
wait 45
hold aux 10
wait 7
check 0 52a4d8d0
restart
point 0 8
tap action
wait 110
hold up 14
check 0 5b94512a
wait 1
tap aux
wait 20
tap alt
wait 20
press aux
hold action 18
release aux
wait 7
hold down 11
wait 45
check 0 946c8801
wait 120
check 0 a3ece939
wait 5
check 0 e107bef9
