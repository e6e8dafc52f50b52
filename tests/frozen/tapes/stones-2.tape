tape 1
cartridge stones
seed 1
variant 1
level 1
repeat 10 2
seed 201
variant 2
level 1
tap start
press aux
hold right 39
release aux
wait 1
tap action
wait 7
tap action
wait 20
hold up 14
wait 1
tap up
tap action
wait 20
tap action
wait 110
check 5 2542f2ed
press right
hold action 28
release right
wait 20
press alt
hold down 12
release alt
wait 20
press left
hold up 37
release left
wait 7
check 7 5ccf80e9
press alt
hold action 37
release alt
wait 7
hold alt 14
wait 20
point 2 2
tap action
wait 1
tap up
tap action
wait 110
check 11 661b53e4
tap down
tap action
wait 110
check 13 833bf90f
seed 205
variant 2
level 5
tap start
tap left
tap action
wait 45
press action
hold left 7
release action
wait 20
tap right
tap action
wait 1
hold aux 14
wait 110
check 3 46cbc668
tap left
tap action
wait 7
point 3 14
tap action
wait 45
press action
hold up 29
release action
wait 20
tap left
tap action
wait 110
check 7 49629c9d
press left
hold action 27
release left
wait 45
tap up
tap action
wait 45
tap down
tap action
wait 7
check 11 a4c98f3a
press left
hold down 26
release left
wait 45
point 4 18
tap action
wait 7
press action
hold alt 28
release action
wait 45
check 13 2469d5bd
point 0 13
tap action
wait 110
tap up
tap action
wait 7
tap action
wait 20
check 17 a4c98f3a
tap action
wait 7
tap down
tap action
wait 1
tap down
tap action
wait 20
tap down
tap action
wait 45
tap action
wait 20
point 5 11
tap action
wait 45
check 23 ab6e331d
tap down
tap action
wait 45
tap action
wait 7
tap left
tap action
wait 7
press down
hold action 7
release down
wait 110
check 27 09f8780e
tap left
tap action
wait 7
press action
hold aux 28
release action
wait 20
tap down
tap action
wait 110
check 31 20226535
tap action
wait 7
point 9 0
tap action
wait 110
tap left
tap action
wait 1
point 0 13
tap action
wait 110
check 35 6f269d90
tap down
tap action
wait 1
tap action
wait 7
tap action
wait 110
hold action 10
check 40 56be6c63
wait 45
hold alt 14
check 41 47eb29d0
seed 210
variant 2
level 10
tap start
press up
hold down 18
release up
wait 7
tap action
wait 20
tap action
wait 1
point 2 19
tap action
wait 20
press right
hold down 9
release right
wait 7
point 7 8
tap action
wait 45
check 4 e3bcbb73
tap action
wait 20
tap right
tap action
wait 45
tap right
tap action
wait 20
tap left
tap action
wait 20
press down
hold up 40
check 9 7d5f4ae9
release down
wait 1
tap action
wait 110
tap right
tap action
wait 1
tap up
tap action
wait 1
press left
hold action 23
check 14 09462f53
release left
wait 1
press alt
hold action 18
release alt
wait 1
point 9 12
tap action
wait 1
tap action
wait 110
check 17 dc01741c
tap action
wait 1
tap action
wait 45
tap action
wait 7
tap action
wait 110
check 21 83e4ac5c
press up
hold down 5
release up
wait 20
press right
hold up 15
release right
wait 45
press action
hold up 13
release action
wait 20
tap action
wait 20
check 23 46cbc668
hold up 14
wait 45
press left
hold alt 24
release left
wait 110
check 23 46cbc668
tap up
tap action
wait 45
press aux
hold alt 17
release aux
wait 110
check 25 1fda9a62
tap action
wait 110
press right
hold left 17
check 27 49629c9d
release right
wait 1
tap action
check 28 b9479f3a
wait 40
rewind 700
tap up
tap action
wait 20
press aux
hold down 35
release aux
wait 45
check 23 46cbc668
tap right
tap action
wait 110
point 7 15
tap action
wait 1
repeat 6 3
seed 7
check 26 69affa52
variant 2
level 6
tap start
tap action
wait 1
point 0 18
tap action
wait 110
press up
hold alt 20
check 2 1a1f625a
release up
wait 45
press up
hold left 13
release up
wait 110
check 2 1a1f625a
tap up
tap action
wait 1
tap down
tap action
wait 7
tap action
wait 110
tap up
tap action
wait 1
tap left
tap action
wait 110
check 8 0cebacbe
point 6 9
tap action
wait 7
tap action
wait 7
press right
hold down 13
release right
wait 1
tap up
tap action
wait 110
check 12 f04a3319
tap down
tap action
wait 1
tap action
wait 110
tap left
tap action
wait 20
check 15 d26f481a
press left
hold alt 27
release left
wait 110
check 16 af3f0c2c
press action
hold down 17
release action
wait 20
tap action
wait 110
check 18 277a8e5c
tap action
wait 1
tap action
wait 7
tap right
tap action
wait 7
hold action 14
wait 1
tap down
tap action
wait 1
press alt
hold action 14
release alt
wait 45
tap action
wait 7
tap right
tap action
wait 110
check 26 28928d8f
press aux
hold down 26
release aux
wait 1
tap action
wait 45
tap down
tap action
wait 45
press down
hold right 6
check 28 1e80c6c9
release down
wait 110
tap down
tap action
wait 110
check 30 b4297e2f
tap left
tap action
wait 120
check 31 eb066e98
wait 30
rewind 90
wait 20
press left
hold aux 27
release left
wait 110
check 30 b4297e2f
tap right
tap action
wait 120
check 31 eb066e98
wait 10
tap start
press action
hold aux 10
release action
wait 110
check 2 af2e38e9
tap action
wait 110
press right
hold left 40
check 4 5383b363
release right
wait 7
press alt
hold right 36
release alt
wait 20
repeat 10 2
seed 3
check 4 5383b363
variant 2
level 2
tap start
wait 50
press left
press action
wait 11
tap pause
wait 120
check 1 5cfdec17
wait 10
release left
press right
tap pause
wait 120
check 2 8e6c9438
wait 10
release action
release right
tap action
wait 110
check 4 95a60d1d
tap action
wait 1
press right
hold aux 13
release right
wait 20
rewind 5
wait 120
check 6 3ddc3e7c
wait 5
check 6 3ddc3e7c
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
tap left
tap action
wait 110
tap up
tap action
wait 1
tap up
tap action
wait 7
check 5 08ed8b69
restart
tap left
tap action
wait 7
tap action
wait 1
press up
hold aux 10
release up
wait 7
tap right
tap action
wait 110
check 3 7d19f93f
press right
hold alt 38
release right
wait 20
press action
hold down 20
release action
wait 45
check 5 ac7adca0
wait 125
check 5 ac7adca0
