tape 1
cartridge stones
seed 1
variant 1
level 1
repeat 10 2
seed 301
variant 3
level 1
tap start
point 0 9
tap action
wait 20
press aux
hold action 35
release aux
wait 7
hold alt 9
wait 1
press left
hold action 33
release left
wait 45
check 3 f1c8b2c9
press action
hold alt 15
release action
wait 110
check 4 01dfa9ac
point 5 8
tap action
wait 1
tap action
wait 20
tap action
wait 45
press down
hold right 33
release down
wait 110
check 7 6b1114f9
tap action
wait 20
point 5 18
tap action
wait 20
press alt
hold action 5
release alt
wait 7
tap action
wait 7
tap left
tap action
wait 20
point 4 6
tap action
wait 110
check 13 6b1114f9
tap action
wait 45
tap right
tap action
check 15 e1a3e662
seed 305
variant 3
level 5
tap start
tap down
tap action
wait 110
press action
hold aux 25
check 2 26835224
release action
wait 1
point 8 15
tap action
wait 20
tap action
wait 1
tap action
wait 1
press alt
hold action 34
release alt
wait 45
press alt
hold left 11
release alt
wait 45
check 6 b7a70a80
press right
hold left 9
release right
wait 45
press alt
hold down 6
release alt
wait 20
press action
hold aux 18
release action
wait 45
check 7 6b1114f9
press left
hold action 34
release left
wait 45
tap up
tap action
wait 110
check 9 5642c747
tap action
wait 7
tap left
tap action
wait 45
tap down
tap action
wait 7
press down
hold action 11
release down
wait 1
tap action
wait 45
press action
hold right 33
check 15 388885bd
release action
wait 1
press left
hold down 26
release left
wait 1
press up
hold right 30
release up
wait 7
point 3 7
tap action
wait 20
tap action
wait 20
press alt
hold action 22
check 18 90da40a9
release alt
wait 45
press aux
hold alt 34
release aux
wait 20
point 0 8
tap action
wait 7
press action
hold left 22
check 20 d745b900
release action
wait 45
press action
hold alt 23
release action
wait 7
hold alt 3
wait 1
point 0 16
tap action
wait 1
point 4 9
tap action
wait 7
press right
hold left 17
release right
wait 20
check 23 e52dfd74
press right
hold action 5
release right
wait 7
tap action
wait 1
point 5 16
tap action
wait 110
check 26 2a3999cc
tap action
wait 7
tap action
wait 110
press aux
hold left 18
check 28 0855b1e1
release aux
wait 45
press aux
hold action 33
release aux
wait 1
tap right
tap action
wait 1
press right
hold alt 8
release right
wait 7
tap down
tap action
wait 45
check 31 b0730480
press up
hold alt 33
release up
wait 20
press action
hold down 22
release action
wait 20
tap up
tap action
wait 7
tap action
wait 1
tap action
wait 1
tap action
wait 45
check 36 a727e932
press right
hold up 27
release right
wait 7
point 8 18
tap action
wait 20
press aux
hold right 35
release aux
wait 110
check 37 bd4dad8a
tap action
wait 45
press action
hold down 19
release action
wait 45
tap action
wait 20
check 40 b4f52520
tap left
tap action
check 41 ac8d89e7
seed 310
variant 3
level 10
tap start
tap action
wait 110
press action
hold up 30
check 2 93ee0297
release action
wait 20
tap up
tap action
wait 45
press right
hold left 33
release right
wait 110
check 3 4a53b769
press down
hold right 37
release down
wait 45
tap action
wait 7
press aux
hold right 33
check 4 5383b363
release aux
wait 7
press aux
hold left 29
release aux
wait 20
hold action 11
wait 110
check 5 faea5680
press aux
hold action 13
release aux
wait 7
point 1 11
tap action
wait 7
point 8 19
tap action
wait 7
tap down
tap action
wait 1
tap left
tap action
wait 20
tap down
tap action
wait 7
tap action
wait 110
check 12 c09c6ae8
tap action
wait 110
tap action
wait 110
check 14 d1617c09
tap action
wait 45
tap action
wait 110
check 16 39f22734
press alt
hold action 37
release alt
wait 45
tap action
wait 7
tap right
tap action
wait 1
point 9 14
tap action
wait 110
check 20 d1617c09
tap action
wait 20
point 2 9
tap action
check 22 33dd899b
wait 40
rewind 700
press right
hold alt 32
release right
wait 45
tap up
tap action
wait 45
check 13 a11c23db
tap action
wait 1
tap action
wait 45
repeat 6 3
seed 7
check 15 97c467e1
variant 3
level 6
tap start
tap action
wait 1
tap action
wait 1
tap action
wait 20
press left
hold down 37
release left
wait 110
check 3 fc8a2e49
tap action
wait 45
press up
hold aux 35
release up
wait 7
tap action
wait 45
check 5 7b2eb580
tap action
wait 110
tap down
tap action
wait 7
press action
hold down 28
check 8 b72b6beb
release action
wait 1
press left
hold right 22
release left
wait 110
check 8 b72b6beb
press alt
hold action 35
check 9 7aa9273b
release alt
wait 150
rewind 90
wait 20
hold left 10
check 8 d48c1509
wait 20
tap action
wait 110
check 9 9cc94380
tap right
tap action
wait 7
press alt
hold down 11
release alt
wait 1
tap action
wait 20
press action
hold down 34
release action
wait 7
tap action
wait 45
check 13 766af419
press alt
hold down 40
release alt
wait 110
check 13 766af419
tap action
wait 1
tap action
wait 7
point 7 2
tap action
wait 20
press action
hold aux 13
release action
wait 110
check 17 85cb2a54
point 3 3
tap action
wait 1
press down
hold action 17
release down
wait 20
tap action
wait 45
tap down
tap action
wait 110
check 21 8118809d
press action
hold right 34
release action
wait 45
point 5 7
tap action
wait 1
tap right
tap action
wait 1
press left
hold up 13
release left
wait 1
tap left
tap action
wait 110
check 25 6be4b383
tap action
wait 20
tap action
wait 110
check 27 39bf9eca
point 1 2
tap action
wait 7
hold down 60
wait 110
check 28 bc985403
tap up
tap action
wait 7
press aux
hold action 18
release aux
wait 45
tap action
wait 1
tap action
wait 120
check 32 50d35bde
wait 10
tap start
tap action
wait 110
check 1 e2223f47
tap right
tap action
wait 1
point 4 0
tap action
wait 45
tap up
tap action
wait 45
repeat 10 2
seed 3
check 4 5383b363
variant 3
level 2
tap start
wait 50
press left
press action
wait 11
tap pause
wait 120
check 1 d58b7f34
wait 10
release left
press right
tap pause
wait 120
check 1 d58b7f34
wait 10
release action
release right
point 3 19
tap action
wait 110
check 2 7dd0021a
point 7 10
tap action
wait 1
tap action
wait 1
rewind 5
wait 125
check 2 7dd0021a
restart
wait 60
press down
wait 12
rewind 30
wait 120
check 1 d1ac3264
wait 5
release down
tap pause
rewind 40
wait 130
tap start
wait 125
rewind 100000
wait 120
check 1 d1ac3264
wait 5
hold right 9
wait 7
press up
hold aux 14
release up
wait 20
press action
hold aux 9
release action
wait 45
check 2 412884ea
restart
tap left
tap action
wait 1
tap down
tap action
wait 110
hold aux 11
check 2 68d74cfc
wait 1
tap right
tap action
wait 20
press action
hold aux 17
release action
wait 20
tap action
wait 110
check 5 67fba79f
wait 125
check 5 67fba79f
