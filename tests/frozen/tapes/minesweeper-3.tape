tape 1
cartridge minesweeper
seed 1
variant 1
level 1
repeat 10 2
seed 301
variant 3
level 1
repeat 10 2
tap start
wait 30
point 1 4
tap action
wait 25
point 5 0
tap alt
wait 25
point 6 0
tap action
wait 25
point 7 0
tap action
wait 25
check 125 37efa517
point 8 0
tap alt
wait 25
point 9 0
tap action
wait 25
point 5 0
tap action
point 5 1
tap action
wait 25
point 6 1
tap action
wait 25
point 7 0
tap action
wait 25
check 333 98c64303
point 9 1
tap action
wait 25
point 2 2
tap alt
wait 25
point 3 2
tap action
wait 25
point 4 1
tap action
wait 25
point 6 2
tap action
wait 25
check 541 08d9eba6
point 7 1
tap action
wait 25
point 3 3
tap alt
wait 25
point 4 2
tap action
point 4 3
tap action
wait 25
point 5 3
tap alt
wait 25
point 3 4
tap alt
wait 25
check 700 f6a23d58
point 4 4
tap action
wait 25
point 5 3
tap action
point 5 4
tap action
wait 25
point 6 4
tap alt
wait 25
point 3 4
tap action
point 3 5
tap action
wait 25
point 4 5
tap action
wait 25
check 1000 cde803dc
point 5 4
tap action
wait 25
point 7 5
tap action
wait 25
point 8 5
tap alt
wait 25
point 9 5
tap action
wait 25
point 0 5
tap action
point 0 6
tap action
wait 25
check 1200 db01dc91
point 1 6
tap alt
wait 25
point 2 6
tap alt
wait 25
point 3 6
tap action
wait 25
point 4 5
tap action
wait 25
point 6 6
tap action
wait 25
check 1400 fa25d0c7
point 7 5
tap action
wait 25
point 9 6
tap action
wait 25
point 0 6
tap action
point 0 7
tap action
wait 25
point 1 7
tap alt
wait 25
point 2 6
tap action
point 2 7
tap action
wait 25
check 1600 ee4a65aa
point 3 7
tap action
wait 25
point 4 6
tap action
point 4 7
tap action
wait 25
point 5 7
tap alt
wait 25
point 6 7
tap alt
wait 25
point 7 7
tap action
wait 25
check 1800 0b5918e3
point 8 7
tap alt
wait 25
point 9 7
tap action
wait 25
point 0 7
tap action
wait 25
point 2 8
tap action
wait 25
point 3 7
tap action
point 3 8
tap action
wait 25
check 2000 1dee6ccb
point 4 8
tap alt
wait 25
point 5 7
tap action
point 5 8
tap action
wait 25
point 6 8
tap action
wait 25
point 7 7
tap action
wait 25
point 9 8
tap action
wait 25
check 2208 058f1e2d
point 0 8
tap action
wait 25
point 4 9
tap action
wait 25
point 5 8
tap action
check 2333 68554b64
seed 307
variant 3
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
point 4 0
tap action
wait 25
point 5 0
tap alt
wait 25
check 100 cb5bba4b
point 6 0
tap action
wait 25
point 7 0
tap action
wait 25
point 4 1
tap alt
wait 25
point 5 1
tap action
wait 25
point 4 1
tap action
point 4 2
tap action
wait 25
check 333 fe7123f6
point 5 2
tap action
wait 25
point 6 2
tap alt
wait 25
point 0 3
tap alt
wait 25
point 4 2
tap action
wait 25
point 0 4
tap alt
wait 25
check 500 f4dbc196
point 4 4
tap alt
wait 25
point 9 4
tap alt
wait 25
point 0 4
tap action
point 0 5
tap action
wait 25
point 1 5
tap action
wait 25
point 2 4
tap action
point 2 5
tap action
wait 25
check 750 3758aa28
point 3 5
tap alt
wait 25
point 9 5
tap alt
wait 25
point 0 6
tap alt
wait 25
point 1 5
tap action
wait 25
point 3 6
tap action
wait 25
check 1000 e1522bda
point 9 5
tap action
point 9 6
tap action
wait 25
point 0 7
tap action
wait 25
point 1 6
tap action
wait 25
point 3 7
tap alt
wait 25
point 9 6
tap action
wait 25
check 1200 847d4d04
point 0 8
tap action
wait 25
point 2 8
tap alt
wait 25
point 3 8
tap action
wait 25
point 4 8
tap alt
wait 25
point 9 8
tap alt
wait 25
check 1400 6fd8bf4b
point 2 8
tap action
point 2 9
tap action
wait 25
point 3 9
tap action
wait 25
point 4 9
tap alt
wait 25
point 9 9
tap action
check 1541 cda3ce15
seed 310
variant 3
level 10
repeat 10 2
tap start
wait 30
point 0 4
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
check 125 895e02fc
point 3 0
tap alt
wait 25
point 4 0
tap action
wait 25
point 5 0
tap action
wait 25
point 7 0
tap alt
wait 25
point 8 0
tap alt
wait 25
check 300 769b27e6
point 9 0
tap action
wait 25
point 0 1
tap alt
wait 25
point 1 1
tap alt
wait 25
point 7 0
tap action
point 7 1
tap action
wait 25
point 8 1
tap action
check 541 c6d87e29
wait 40
rewind 700
hold alt 60
wait 45
check 0 21fd9c65
hold up 11
wait 20
tap down
wait 110
check 0 e091c3dc
tap action
wait 45
repeat 6 3
seed 7
check 0 29ef57ca
variant 3
level 6
tap start
tap down
wait 7
tap aux
wait 1
tap up
wait 110
tap alt
wait 20
check 0 21fd9c65
tap action
wait 1
tap up
wait 20
tap right
wait 20
tap right
wait 7
tap action
wait 45
hold down 25
wait 45
check 100 4cc833ed
tap aux
wait 20
tap aux
wait 1
tap action
wait 120
check 226 ce8e7fce
wait 30
rewind 90
wait 20
tap action
wait 110
check 200 f5259dd7
tap up
wait 20
hold left 14
wait 20
hold aux 10
wait 7
hold action 60
check 500 dfd82e31
wait 110
hold up 11
check 700 f56fcc32
wait 1
point 8 1
tap action
wait 20
tap left
wait 1
hold action 14
wait 7
point 3 3
tap action
wait 20
tap down
wait 45
hold alt 25
check 900 b823aa17
wait 20
hold right 14
wait 20
tap left
wait 1
tap action
wait 1
press down
hold alt 6
release down
wait 1
hold aux 9
wait 1
press aux
hold right 18
release aux
wait 20
tap right
wait 1
tap up
wait 1
point 6 10
tap action
wait 45
check 1100 52ee65e3
hold right 25
wait 110
check 1400 55ee6a9c
hold action 3
wait 7
tap action
wait 7
hold down 9
wait 110
check 1600 7fa61b89
point 2 2
tap action
wait 120
check 1650 04ba66fd
wait 10
tap start
tap alt
wait 20
tap alt
wait 110
check 0 f750554f
point 8 8
tap action
wait 7
tap down
wait 7
repeat 10 2
seed 3
check 0 7bde6176
variant 3
level 2
tap start
wait 50
press left
press action
wait 11
tap pause
wait 120
check 0 cd352f24
wait 10
release left
press right
tap pause
wait 120
check 200 cf35324a
wait 10
release action
release right
tap down
wait 20
hold action 14
wait 20
tap aux
wait 1
rewind 5
wait 120
check 500 3b0a90f8
wait 5
check 500 3b0a90f8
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
hold aux 10
wait 45
hold aux 9
wait 20
tap action
wait 1
check 0 da58cb69
restart
hold left 60
wait 110
check 0 569adb3b
hold action 10
wait 45
tap up
wait 110
check 200 2353a57c
hold right 10
wait 1
hold aux 9
wait 110
check 400 0b43314c
tap right
wait 127
check 700 ed977e7c
wait 5
check 700 ed977e7c
