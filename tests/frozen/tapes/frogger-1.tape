tape 1
cartridge frogger
seed 1
variant 1
level 1
repeat 10 2
seed 101
variant 1
level 1
repeat 10 2
tap start
wait 120
check 0 a7e93c48
wait 54
tap left
wait 19
tap left
wait 20
tap left
wait 21
tap left
wait 20
check 0 196a6168
tap up
wait 18
tap up
wait 20
tap up
wait 21
tap up
wait 59
tap left
wait 22
check 4 b28e929d
tap left
wait 18
tap up
wait 20
tap up
wait 21
tap up
wait 19
tap up
wait 22
tap up
wait 120
check 9 1015978d
wait 39
tap left
wait 19
tap left
wait 20
tap up
wait 42
check 10 5fda94e1
tap left
wait 18
tap left
wait 21
tap left
wait 21
tap up
wait 18
tap up
wait 20
tap left
wait 20
tap up
wait 20
check 13 4374f0f1
tap up
wait 20
tap up
wait 20
tap up
wait 22
tap left
wait 18
tap up
wait 20
tap up
wait 20
check 18 c3dc5491
tap up
wait 1
check 59 b1348858
seed 110
variant 1
level 10
repeat 10 2
tap start
wait 72
tap left
wait 20
tap up
wait 22
tap up
wait 19
check 20 4904d4ca
tap up
wait 21
tap up
wait 19
tap up
wait 21
tap left
wait 18
tap up
wait 21
tap up
wait 20
check 70 37377ebe
tap up
wait 19
tap up
wait 21
tap left
wait 19
tap left
wait 20
tap up
wait 22
tap left
wait 19
check 100 32448b3e
tap left
wait 20
tap up
wait 19
tap up
wait 20
tap left
wait 22
tap up
wait 18
tap left
wait 22
check 130 01af242a
tap left
wait 60
tap left
wait 18
tap left
wait 21
tap left
wait 20
tap up
wait 20
check 130 044f0cd8
tap up
wait 20
tap up
wait 20
tap up
wait 20
tap up
wait 19
tap left
wait 22
tap left
wait 19
check 130 f1d94c84
tap up
wait 20
tap up
wait 19
tap up
wait 21
tap up
wait 19
tap left
wait 21
tap left
wait 21
check 130 b50309c8
tap up
wait 18
tap left
wait 20
tap left
wait 22
tap up
wait 19
tap up
wait 21
tap left
wait 19
tap up
wait 19
check 130 57fbfd64
tap left
wait 20
tap left
wait 21
tap up
wait 21
tap left
wait 19
tap up
wait 20
tap up
wait 21
check 160 0051f0a4
tap left
wait 19
tap up
wait 19
tap up
wait 22
tap up
wait 1
check 490 4c2568dd
wait 40
rewind 700
point 6 7
tap action
wait 7
tap aux
wait 20
hold action 3
wait 20
point 9 8
tap action
wait 45
check 130 d3622e01
repeat 6 3
seed 7
check 130 d3622e01
variant 1
level 6
tap start
tap action
wait 1
tap down
wait 1
tap aux
wait 110
tap action
wait 1
hold alt 10
check 0 bfdba7a7
wait 1
hold aux 14
wait 1
hold left 3
wait 110
check 0 5dabc8d7
hold down 3
wait 45
tap left
wait 1
tap up
wait 1
hold down 3
wait 45
tap down
wait 45
check 0 e50ca520
tap right
wait 20
point 2 2
tap action
wait 110
check 0 9fcc4911
point 7 4
tap action
wait 20
tap action
wait 20
hold action 9
wait 1
tap up
wait 7
hold down 10
wait 110
check 6 ad3bdd91
tap down
wait 7
tap aux
wait 110
tap right
wait 110
check 6 5e105439
tap left
wait 110
hold up 9
wait 1
check 6 781a936c
hold right 9
wait 1
tap alt
wait 110
check 6 72fbdd9e
hold action 25
wait 1
tap left
wait 7
point 7 2
tap action
wait 1
tap right
wait 110
check 6 cdf395d7
tap action
wait 110
point 4 5
tap action
wait 7
tap down
wait 7
check 6 0f51f217
hold action 14
wait 1
point 1 3
tap action
wait 20
point 3 2
tap action
wait 1
tap action
wait 7
press right
hold action 15
release right
wait 45
press up
hold action 12
release up
wait 7
check 6 9f39945e
point 5 2
tap action
wait 45
tap alt
wait 7
hold down 11
wait 45
hold action 9
wait 110
check 6 25beade7
point 2 2
tap action
wait 110
hold aux 10
check 6 87ca247f
wait 20
tap right
wait 45
tap action
wait 1
hold down 10
wait 20
tap right
wait 110
check 6 21efdf2f
hold down 10
wait 1
tap action
wait 1
hold up 60
wait 7
hold left 60
check 6 f3df7809
wait 20
hold aux 3
wait 7
tap down
wait 110
check 6 4627b779
tap right
wait 110
hold alt 10
check 6 73a814e9
wait 110
hold up 9
check 6 99f01aef
wait 150
rewind 90
wait 20
check 6 b6a4c3e1
tap right
wait 45
point 1 11
tap action
wait 20
tap action
wait 20
hold up 25
wait 45
check 6 8582c69c
hold up 14
check 6 16d8849f
wait 130
tap start
press right
hold up 21
check 6 1231f232
release right
wait 20
tap action
wait 20
tap aux
wait 1
tap down
wait 7
repeat 10 2
seed 3
check 6 ed64f907
variant 1
level 2
tap start
wait 50
press left
press action
wait 11
tap pause
wait 120
check 0 71e27e7c
wait 10
release left
press right
tap pause
wait 120
check 0 8a964d3c
wait 10
release action
release right
tap alt
wait 1
point 5 6
tap action
wait 1
hold action 60
wait 110
check 0 bea9bacc
rewind 5
wait 120
check 0 9fe158ac
wait 5
check 0 9fe158ac
restart
wait 60
press down
wait 12
rewind 30
wait 120
check 0 78b14568
wait 5
release down
tap pause
rewind 40
wait 130
tap start
wait 120
check 0 05f6d4b8
wait 5
rewind 100000
wait 120
check 0 523980a8
wait 5
tap action
wait 45
hold action 3
wait 20
hold left 3
wait 110
check 0 f6c75578
restart
point 1 3
tap action
wait 1
tap up
wait 45
hold down 3
wait 45
tap aux
wait 20
tap left
wait 1
tap alt
wait 7
check 2 99e66200
wait 120
check 2 ed999150
wait 5
check 2 ed999150
