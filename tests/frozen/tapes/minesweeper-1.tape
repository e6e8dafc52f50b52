tape 1
cartridge minesweeper
seed 1
variant 1
level 1
repeat 10 2
seed 101
variant 1
level 1
repeat 10 2
tap start
wait 30
point 1 4
tap action
wait 25
point 0 0
tap action
wait 25
point 1 0
tap action
wait 25
point 2 0
tap action
wait 25
check 125 c07b4a0e
point 3 0
tap action
wait 25
point 4 0
tap action
wait 25
point 5 0
tap action
wait 25
point 6 0
tap alt
wait 25
point 7 0
tap action
wait 25
check 333 cb95e1eb
point 8 0
tap action
wait 25
point 9 0
tap action
wait 25
point 0 1
tap action
wait 25
point 1 1
tap alt
wait 25
point 2 1
tap action
wait 25
check 541 508c85db
point 3 0
tap action
point 3 1
tap action
wait 25
point 4 1
tap alt
wait 25
point 5 0
tap action
wait 25
point 7 1
tap action
wait 25
point 8 1
tap alt
wait 25
check 708 5eece2a5
point 9 1
tap alt
wait 25
point 3 1
tap action
wait 25
point 5 2
tap action
wait 25
point 6 1
tap action
wait 25
point 8 2
tap alt
wait 25
check 1000 1d5e0fbc
point 9 1
tap action
point 9 2
tap action
wait 25
point 3 3
tap action
wait 25
point 4 2
tap action
wait 25
point 6 3
tap alt
wait 25
point 7 3
tap alt
wait 25
check 1200 99d30174
point 8 3
tap action
wait 25
point 9 2
tap action
wait 25
point 3 4
tap alt
wait 25
point 4 3
tap action
wait 25
point 6 4
tap action
wait 25
check 1400 e9c2d0f0
point 7 3
tap action
point 7 4
tap action
wait 25
point 8 4
tap action
wait 25
point 9 4
tap alt
wait 25
point 3 5
tap action
wait 25
point 4 4
tap action
wait 25
check 1600 dbc15a6c
point 8 5
tap action
wait 25
point 9 4
tap action
point 9 5
tap action
wait 25
point 8 6
tap alt
wait 25
point 9 5
tap action
wait 25
point 2 7
tap alt
wait 25
check 1800 2ab741fb
point 6 7
tap alt
wait 25
point 7 7
tap action
wait 25
point 8 6
tap action
point 8 7
tap action
wait 25
point 9 7
tap action
wait 25
point 4 8
tap alt
wait 25
check 2000 8d4a2941
point 5 8
tap alt
wait 25
point 6 7
tap action
point 6 8
tap action
wait 25
point 7 8
tap action
wait 25
point 8 7
tap action
wait 25
point 4 9
tap action
wait 25
check 2208 2badd38c
point 5 8
tap action
point 5 9
tap action
check 2250 5ed6fdeb
seed 107
variant 1
level 7
repeat 10 2
tap start
wait 30
point 7 4
tap action
wait 25
point 0 0
tap action
wait 25
point 2 0
tap alt
wait 25
point 7 0
tap alt
wait 25
check 100 825da498
point 8 0
tap action
wait 25
point 9 0
tap action
wait 25
point 9 1
tap alt
wait 25
point 3 3
tap alt
wait 25
point 3 3
tap action
point 3 4
tap action
wait 25
check 333 7993b8e2
point 0 5
tap action
wait 25
point 1 5
tap alt
wait 25
point 2 5
tap alt
wait 25
point 3 5
tap alt
wait 25
point 0 6
tap action
wait 25
check 541 60897fac
point 1 5
tap action
point 1 6
tap action
wait 25
point 2 6
tap action
wait 25
point 3 6
tap alt
wait 25
point 4 6
tap action
wait 25
point 5 6
tap alt
wait 25
check 708 0e9b690c
point 0 7
tap action
wait 25
point 2 7
tap alt
wait 25
point 3 7
tap action
wait 25
point 4 7
tap alt
wait 25
point 5 7
tap action
wait 25
check 1000 e3c5e7ef
point 2 7
tap action
point 2 8
tap action
wait 25
point 3 8
tap action
wait 25
point 4 7
tap action
point 4 8
tap action
wait 25
point 5 8
tap alt
wait 25
point 0 9
tap alt
wait 25
check 1200 f6e4ece4
point 1 9
tap alt
wait 25
point 2 8
tap action
wait 25
point 5 9
tap action
wait 25
point 6 8
tap action
point 6 9
tap action
check 1333 5c704053
seed 110
variant 1
level 10
repeat 10 2
tap start
wait 30
point 0 4
tap action
wait 25
point 0 0
tap alt
wait 25
point 1 0
tap action
wait 25
point 0 1
tap action
wait 25
check 125 ab8e6513
point 1 1
tap alt
wait 25
point 9 3
tap alt
wait 25
point 3 5
tap alt
wait 25
point 4 5
tap alt
wait 25
point 0 6
tap alt
wait 25
check 300 df3d0a05
point 1 6
tap action
wait 25
point 2 5
tap action
point 2 6
tap action
wait 25
point 3 6
tap alt
wait 25
point 4 5
tap action
point 4 6
tap action
wait 25
point 0 7
tap action
wait 25
check 541 b8495332
point 1 6
tap action
wait 25
point 3 7
tap action
wait 25
point 4 6
tap action
wait 25
point 8 7
tap action
check 708 8786bb0a
seed 5
variant 1
level 1
repeat 10 2
tap start
wait 40
tap action
wait 10
tap right
wait 10
tap right
wait 16
tap alt
wait 18
tap up
wait 16
tap action
wait 18
check 116 7ab757d3
tap up
wait 16
tap action
wait 18
tap right
wait 16
tap action
wait 18
tap down
wait 16
tap action
wait 18
tap right
wait 16
tap action
wait 18
check 343 65ec3ef3
tap up
wait 16
tap action
wait 18
tap right
wait 16
tap action
wait 18
tap down
wait 16
tap action
wait 18
tap up
wait 10
tap up
wait 16
check 513 73d1b940
tap alt
wait 18
tap left
wait 16
tap alt
wait 18
tap left
wait 16
tap action
wait 18
tap up
wait 16
tap action
wait 18
check 756 34f3bfbd
tap left
wait 16
tap action
wait 18
tap left
wait 16
tap action
wait 18
tap left
wait 16
tap action
wait 18
tap left
wait 16
tap action
wait 18
check 1000 dc491b01
tap left
wait 16
tap action
wait 18
tap left
wait 16
tap action
wait 18
tap down
wait 16
tap action
wait 18
tap right
wait 16
tap action
wait 18
check 1210 37b6e9f9
tap right
wait 16
tap alt
wait 18
tap right
wait 16
tap action
wait 18
tap right
wait 16
tap alt
wait 18
tap right
wait 16
tap action
wait 18
check 1436 cb8dcc2d
tap up
wait 10
tap right
wait 10
tap right
wait 16
tap action
wait 18
tap right
wait 16
tap action
wait 18
tap down
wait 10
tap down
wait 10
tap down
wait 10
tap down
wait 10
check 1600 1fa45faf
tap left
wait 10
tap left
wait 16
tap alt
wait 18
tap down
wait 16
tap alt
wait 18
tap down
wait 16
tap action
wait 18
tap down
wait 16
check 1836 ca9d5ce9
tap action
wait 18
tap right
wait 10
tap right
wait 16
tap alt
wait 18
tap down
wait 16
tap action
wait 18
tap down
wait 16
tap alt
wait 18
check 2100 9f1b0a8d
tap left
wait 10
tap left
wait 10
tap left
wait 10
tap left
wait 16
tap action
wait 18
tap left
wait 16
tap action
wait 18
tap up
wait 16
tap action
wait 18
check 2300 19087d3f
tap left
wait 16
tap action
wait 18
tap left
wait 16
tap action
wait 18
tap left
wait 16
tap action
wait 18
tap left
wait 16
tap action
wait 18
check 2526 941f13d5
tap up
wait 16
tap action
wait 18
tap up
wait 16
tap action
wait 18
tap up
wait 16
tap alt
wait 18
tap right
wait 10
tap down
wait 10
check 2700 16b592d4
tap down
wait 16
tap alt
wait 18
tap right
wait 16
tap alt
wait 18
tap down
wait 10
tap down
wait 16
tap action
wait 120
check 2916 bb133fa6
wait 48
rewind 700
hold up 3
wait 7
tap left
wait 1
hold action 14
wait 45
point 2 11
tap action
wait 7
check 1800 74458d08
repeat 6 3
seed 7
check 1800 74458d08
variant 1
level 6
tap start
point 0 4
tap action
wait 20
hold up 10
wait 45
tap up
wait 45
check 200 2616f31d
hold action 10
wait 1
tap left
wait 7
hold left 14
wait 1
hold up 25
wait 7
point 5 11
tap action
wait 45
tap down
wait 110
check 500 f1ef3eb5
press down
hold alt 29
release down
wait 45
point 8 2
tap action
wait 7
tap action
wait 110
check 800 90a11ee1
tap aux
wait 45
hold action 11
wait 7
press alt
hold down 26
release alt
wait 7
point 8 4
tap action
wait 110
check 1200 56da8ec2
tap alt
wait 1
hold alt 14
wait 1
hold left 10
wait 45
press down
hold aux 23
release down
wait 1
tap down
wait 110
check 1500 01b6a445
tap aux
wait 7
hold left 10
wait 20
hold right 25
wait 45
hold action 10
wait 20
check 1748 3e79004f
tap down
wait 20
point 8 6
tap action
wait 1
tap action
wait 1
tap alt
wait 45
hold right 10
wait 7
hold action 10
wait 20
tap alt
wait 110
check 2100 d7515c73
tap action
wait 110
hold up 11
check 2300 65a2f10e
wait 45
hold action 11
wait 7
tap down
wait 20
tap action
wait 45
check 2511 9e7de3bd
hold action 10
wait 45
press alt
hold aux 12
release alt
wait 20
hold down 10
wait 110
check 2900 bef9bb88
hold up 25
wait 110
check 3100 84213b08
hold up 3
wait 1
hold aux 10
wait 20
hold action 11
wait 7
tap action
wait 110
check 3400 57e6da8f
tap aux
wait 7
tap right
wait 20
hold down 3
wait 45
tap aux
wait 45
check 3600 3323b212
hold action 25
wait 7
point 5 3
tap action
wait 110
check 3800 63e46e20
tap right
wait 1
tap up
wait 20
hold action 10
check 3898 0b414427
wait 150
rewind 90
wait 20
press up
hold left 38
check 3800 0c61e304
release up
wait 1
tap left
wait 45
hold alt 14
wait 110
check 4100 fd5f8cd0
tap action
wait 20
press down
hold left 12
release down
wait 7
press alt
hold action 29
release alt
wait 20
press right
hold alt 6
release right
wait 110
check 4400 488d2a0d
tap action
wait 45
press alt
hold aux 14
release alt
wait 20
press aux
hold action 17
release aux
wait 1
tap left
wait 110
check 4800 a69b7b6e
hold right 14
wait 7
point 0 3
tap action
wait 1
tap action
wait 45
point 6 8
tap action
wait 45
tap left
wait 110
check 5100 73a2430c
tap action
wait 120
check 5183 6d05c05f
wait 10
tap start
press action
hold down 36
release action
wait 20
hold action 11
check 93 3066f6ff
wait 1
hold down 60
wait 45
point 1 11
tap action
wait 110
repeat 10 2
seed 3
variant 1
level 2
tap start
wait 50
check 0 f750554f
press left
press action
wait 11
tap pause
wait 120
check 0 3285e4da
wait 10
release left
press right
tap pause
wait 120
check 200 3085e1b4
wait 10
release action
release right
point 8 3
tap action
wait 7
hold up 25
wait 20
hold left 9
wait 1
rewind 5
wait 120
check 500 f7e672a2
wait 5
check 500 f7e672a2
restart
wait 60
press down
wait 12
rewind 30
wait 125
release down
tap pause
rewind 40
wait 130
tap start
wait 125
rewind 100000
wait 120
check 0 f750554f
wait 5
hold action 14
wait 1
hold aux 11
wait 7
tap down
wait 7
check 0 4948e13e
restart
tap down
wait 110
tap down
wait 7
tap action
wait 110
check 100 bf4ecb20
hold left 14
wait 20
tap left
wait 1
hold down 60
wait 45
check 400 c1bbe8fe
wait 120
check 600 bfbbe5d8
wait 5
check 600 bfbbe5d8
