tape 1
cartridge stones
seed 1
variant 1
level 1
repeat 10 2
seed 101
variant 1
level 1
tap start
tap action
wait 7
press up
hold alt 11
release up
wait 1
tap left
tap action
wait 45
tap down
tap action
wait 110
check 4 44495c18
tap action
wait 1
tap action
wait 45
tap right
tap action
wait 110
check 8 2cf80397
tap action
wait 7
tap action
wait 45
point 2 14
tap action
wait 7
hold aux 60
wait 110
check 12 dae22606
tap up
tap action
wait 45
press right
hold down 34
release right
wait 20
tap action
wait 1
tap down
tap action
wait 1
hold alt 14
wait 1
press right
hold up 26
check 16 b2d256fb
release right
wait 20
tap action
wait 20
tap action
wait 110
check 19 a4e0e39e
tap left
tap action
wait 110
tap action
wait 45
check 22 b2d256fb
press right
hold action 25
release right
wait 7
tap action
wait 1
tap action
wait 110
check 26 2cf80397
press down
hold left 32
release down
wait 45
press action
hold up 26
release action
wait 20
check 28 76eb8a5b
tap action
wait 1
press down
hold right 28
release down
wait 110
check 30 9314eb7f
tap down
tap action
wait 20
point 1 9
tap action
wait 45
press down
hold action 16
release down
wait 45
check 33 7e082f52
press action
hold left 6
release action
wait 20
tap action
wait 7
press action
hold right 32
release action
wait 110
check 37 2c46ad88
tap action
wait 20
point 0 5
tap action
wait 20
press action
hold left 36
release action
wait 1
press up
hold down 31
release up
wait 1
hold right 14
check 40 fdd10fb7
wait 7
tap action
wait 20
tap action
wait 7
tap action
wait 45
tap down
tap action
wait 1
tap left
tap action
wait 110
check 47 e6f48d73
tap right
tap action
wait 7
tap right
tap action
wait 1
hold alt 25
wait 20
tap action
wait 7
point 7 7
tap action
wait 7
tap right
tap action
wait 7
tap right
tap action
wait 1
tap left
tap action
wait 110
check 55 f4ccdbde
tap action
wait 1
hold up 11
wait 110
check 57 28b1ebb4
tap left
tap action
wait 1
tap up
tap action
wait 20
tap action
wait 7
press down
hold right 18
release down
wait 45
tap action
wait 1
tap action
wait 45
check 62 aa485f6b
press action
hold left 9
release action
wait 110
point 6 9
tap action
wait 7
check 65 63067f52
point 0 16
tap action
wait 7
tap action
wait 45
point 3 17
tap action
wait 45
tap action
wait 7
tap right
tap action
wait 45
check 70 0507de37
tap action
wait 20
press action
hold left 16
release action
wait 1
press right
hold down 14
release right
wait 20
press action
hold aux 5
release action
wait 20
tap left
tap action
wait 20
tap left
tap action
wait 20
check 75 85c09533
tap left
tap action
wait 7
point 0 0
tap action
wait 110
tap action
wait 45
check 79 25383884
press aux
hold up 37
release aux
wait 110
check 81 148e3ce2
press up
hold left 31
release up
wait 110
check 82 69926f4f
tap down
tap action
wait 110
tap action
wait 110
check 86 5373e47f
tap action
wait 20
tap right
tap action
wait 45
tap action
wait 1
press alt
hold action 35
release alt
wait 1
tap action
wait 20
check 91 3b7a28be
tap action
wait 45
press left
hold down 16
release left
wait 45
tap right
tap action
wait 110
check 95 352e5204
tap left
tap action
wait 110
press action
hold alt 34
check 98 5373e47f
release action
wait 7
tap down
tap action
wait 110
tap down
tap action
wait 110
check 102 0507de37
tap left
tap action
wait 1
press left
hold down 7
release left
wait 110
tap action
wait 7
check 105 4cc244ae
tap down
tap action
wait 20
tap action
wait 1
point 3 0
tap action
wait 45
tap left
tap action
wait 1
tap action
wait 1
press aux
hold right 30
release aux
wait 20
tap action
wait 20
check 111 79bf4d8f
press aux
hold action 32
release aux
wait 20
point 2 17
tap action
wait 110
check 114 69d7d017
press left
hold alt 9
release left
wait 1
press action
hold down 27
release action
wait 45
press action
hold alt 19
release action
wait 1
press up
hold action 30
check 117 79bf4d8f
release up
wait 1
hold aux 9
wait 110
check 118 5a67176f
press right
hold aux 37
release right
wait 20
press right
hold aux 33
release right
wait 110
check 120 69d7d017
press right
hold action 12
release right
wait 20
tap action
wait 20
tap action
wait 7
press down
hold action 28
release down
wait 110
check 125 68c471ff
tap left
tap action
wait 7
press right
hold action 27
release right
wait 1
press aux
hold alt 17
release aux
wait 45
tap action
wait 1
tap action
wait 1
tap right
tap action
wait 1
tap down
tap action
wait 20
check 132 502ed163
press right
hold left 38
release right
wait 7
point 0 0
tap action
wait 7
tap action
wait 7
tap action
wait 110
check 136 6ff52be3
tap action
wait 110
tap right
tap action
wait 1
press action
hold left 24
check 140 69926f4f
release action
wait 110
point 1 13
tap action
wait 110
check 143 3b7a28be
point 9 18
tap action
wait 110
tap down
tap action
wait 110
check 147 fad2ee37
tap action
wait 1
point 8 4
tap action
wait 45
tap action
wait 45
press left
hold action 39
check 151 881c1532
release left
wait 7
tap action
wait 110
press action
hold up 40
check 154 0507de37
release action
wait 1
point 5 15
tap action
wait 7
tap left
tap action
wait 7
tap right
tap action
wait 110
check 158 4de2decf
press action
hold down 23
release action
wait 1
tap action
wait 1
tap right
tap action
check 161 9710c267
seed 105
variant 1
level 5
tap start
tap action
wait 110
tap action
check 4 e8b14b49
seed 110
variant 1
level 10
tap start
press aux
hold down 21
release aux
wait 7
tap right
tap action
wait 7
tap up
tap action
wait 20
tap action
wait 20
press right
hold action 28
release right
wait 45
check 14 cda2cd64
tap action
wait 7
tap action
wait 20
tap action
wait 1
press right
hold up 7
release right
wait 7
press aux
hold alt 12
release aux
wait 45
tap action
wait 45
check 28 8d2383ab
press alt
hold action 20
release alt
wait 110
check 39 1cafc212
tap right
tap action
wait 20
tap down
tap action
wait 7
tap right
tap action
wait 20
press alt
hold action 5
release alt
wait 7
point 2 0
tap action
wait 45
press action
hold alt 23
check 52 b522767a
release action
wait 7
tap right
tap action
wait 1
press aux
hold up 11
release aux
wait 7
press right
hold action 7
release right
wait 20
tap right
tap action
wait 7
press aux
hold action 33
release aux
wait 110
check 71 3792397b
tap down
tap action
wait 1
tap up
tap action
wait 7
tap left
tap action
wait 20
hold down 14
wait 7
press aux
hold left 5
release aux
wait 45
point 9 12
tap action
wait 20
tap action
wait 1
check 84 cef069ba
tap action
wait 7
tap down
tap action
wait 1
tap action
wait 1
press aux
hold action 26
release aux
wait 45
press left
hold up 28
release left
wait 45
check 100 685704da
tap right
tap action
wait 7
tap right
tap action
wait 45
tap action
wait 20
tap action
wait 20
press action
hold left 32
check 112 b1d5a773
release action
wait 45
tap up
tap action
wait 45
press action
hold aux 21
release action
wait 1
tap left
tap action
wait 7
tap left
tap action
wait 20
check 125 ef9ca7ff
tap action
wait 7
point 4 13
tap action
wait 45
tap right
tap action
wait 45
press action
hold alt 16
release action
wait 7
check 136 24a3fd73
tap right
tap action
wait 45
tap right
tap action
wait 20
point 7 0
tap action
wait 45
press aux
hold action 24
check 149 a620ae87
release aux
wait 110
check 158 ef001bf7
seed 89
variant 1
level 7
repeat 10 2
tap start
wait 120
check 3 c0abd7c8
wait 120
check 6 bfbe710f
wait 120
check 9 aaa86a57
wait 120
check 12 f0831aa6
wait 120
check 15 75a04227
wait 120
check 18 ca30deac
wait 120
check 22 89ed70fe
wait 120
check 25 5b67a0ce
wait 120
check 28 89ed70fe
wait 120
check 31 5b67a0ce
wait 120
check 34 89ed70fe
wait 120
check 37 5b67a0ce
wait 120
check 41 61b78123
wait 120
check 44 27b46f62
wait 120
check 47 93660aab
wait 40
rewind 700
press action
hold alt 35
release action
wait 1
tap action
wait 45
check 31 5b67a0ce
tap action
wait 20
press action
hold aux 12
release action
wait 1
repeat 6 3
seed 7
check 33 75a04227
variant 1
level 6
tap start
tap right
tap action
wait 1
tap action
wait 7
tap action
wait 110
point 8 19
tap action
wait 110
check 8 74e64ffb
tap down
tap action
wait 110
press action
hold down 26
check 12 02b9c6ca
release action
wait 110
tap action
wait 1
tap action
wait 45
check 16 3b30395b
press left
hold up 33
release left
wait 7
tap action
wait 7
press alt
hold action 22
release alt
wait 110
check 21 3a1154cb
press left
hold aux 11
release left
wait 110
check 24 b2cb4053
tap left
tap action
wait 45
tap right
tap action
wait 20
press up
hold alt 29
release up
wait 1
press alt
hold right 21
release alt
wait 1
press right
hold up 12
check 27 3a1154cb
release right
wait 20
press down
hold action 10
release down
wait 20
hold action 25
wait 7
press action
hold down 30
release action
wait 7
tap right
tap action
wait 7
check 32 7897995c
press right
hold left 25
release right
wait 45
tap action
wait 110
check 36 877518af
tap action
wait 1
press down
hold action 30
release down
wait 45
tap left
tap action
wait 7
press up
hold action 34
release up
wait 1
tap action
wait 20
check 42 68e47f23
tap action
wait 20
hold right 11
wait 45
tap down
tap action
wait 7
tap down
tap action
wait 45
check 46 43c1536a
point 9 13
tap action
wait 45
tap down
tap action
wait 120
check 48 943d7c89
wait 30
rewind 90
wait 20
tap action
wait 45
tap action
wait 120
check 48 943d7c89
wait 10
tap start
hold down 14
wait 110
check 2 5073a456
tap down
tap action
wait 110
tap down
tap action
wait 7
press action
hold up 22
check 7 9f3c5567
release action
wait 7
repeat 10 2
seed 3
check 7 9f3c5567
variant 1
level 2
tap start
wait 50
press left
press action
wait 11
tap pause
wait 120
check 1 5303601e
wait 10
release left
press right
tap pause
wait 120
check 2 28ed4d83
wait 10
release action
release right
tap action
wait 1
press aux
hold alt 16
release aux
wait 45
press action
hold aux 36
release action
wait 110
check 5 2ee98d03
rewind 5
wait 120
check 7 4df55832
wait 5
check 7 4df55832
restart
wait 60
press down
wait 12
rewind 30
wait 120
check 2 74732329
wait 5
release down
tap pause
rewind 40
wait 130
tap start
wait 120
check 3 0bddc9ba
wait 5
rewind 100000
wait 120
check 1 f07666d8
wait 5
tap down
tap action
wait 20
tap action
wait 20
tap action
wait 45
check 4 8ef463e8
restart
press alt
hold action 17
release alt
wait 1
press down
hold action 8
release down
wait 45
press right
hold up 18
release right
wait 1
tap right
tap action
wait 1
point 9 19
tap action
wait 110
check 5 93c173b8
tap action
wait 140
check 7 6b3e5af2
wait 5
check 7 6b3e5af2
