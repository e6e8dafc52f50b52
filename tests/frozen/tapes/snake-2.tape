tape 1
cartridge snake
seed 1
variant 1
level 1
repeat 10 2
seed 201
variant 2
level 1
repeat 10 2
tap start
wait 12
tap right
wait 96
tap down
wait 48
check 1 ae1e07cd
tap left
wait 120
check 2 8d7948e3
wait 72
tap down
wait 48
check 3 c447124d
tap right
wait 120
check 3 827b23d5
wait 24
tap up
wait 24
tap left
wait 24
tap up
wait 120
check 5 4858d16d
wait 78
tap right
wait 88
check 6 b6fa9f93
tap down
wait 120
check 6 d7ef612f
wait 120
check 6 b87d9dff
wait 24
tap left
wait 110
check 7 a7caf081
tap up
wait 120
check 7 23fe3f7d
wait 120
check 7 2f87346d
wait 46
tap right
wait 110
check 9 721cd861
tap up
wait 66
tap left
wait 120
check 10 039f59e3
wait 32
tap down
wait 100
check 11 dca5fdbd
tap left
wait 40
tap up
wait 120
check 12 49179d9b
tap right
wait 120
check 12 5ac87bab
wait 40
tap down
wait 120
check 13 18150465
wait 120
check 13 4171b6e5
tap right
wait 20
tap down
wait 20
tap left
wait 80
check 14 8fb571ef
tap up
wait 120
check 14 3128558b
wait 60
tap left
wait 18
tap down
wait 120
check 15 15626675
wait 120
check 15 7a5e8865
wait 12
tap right
wait 72
tap up
wait 120
check 17 d5fd18b9
wait 96
tap right
wait 18
tap up
wait 18
check 18 68015b83
tap left
wait 120
check 18 0cd59eab
wait 42
tap down
wait 120
check 19 d153ba5d
wait 114
tap right
wait 120
check 19 c3face85
wait 24
tap up
wait 120
check 19 71a001d1
wait 120
check 19 c32e0cdd
wait 102
tap left
wait 96
check 20 94cefeab
tap down
wait 120
check 20 8cec47a7
wait 120
check 21 629318f5
tap right
wait 112
tap up
wait 120
check 22 f2f39677
wait 40
tap left
wait 120
check 22 489f31db
wait 8
tap down
wait 120
check 23 ed0412d1
wait 8
tap right
wait 80
tap up
wait 48
check 24 571c0d87
tap left
wait 16
tap up
wait 60
tap right
wait 45
check 26 7e286b8b
tap up
wait 60
tap left
wait 120
check 27 1423c8ed
tap down
wait 120
check 27 e54159dd
wait 60
tap right
wait 45
tap up
wait 30
check 29 eb8277dd
tap right
wait 90
tap down
wait 105
check 30 75e7d9af
tap left
wait 117
tap up
wait 52
check 30 a0a853e3
tap right
wait 78
tap up
wait 26
tap left
wait 26
check 30 310f1ad3
tap up
wait 91
tap right
wait 65
check 31 3d1de419
tap down
wait 13
tap left
wait 52
tap down
wait 65
check 32 ace04717
tap right
wait 52
tap down
wait 52
tap left
wait 91
check 32 a412148b
tap up
wait 91
tap right
wait 26
tap down
wait 52
check 34 58cb9c4b
tap right
wait 51
check 35 1747d6a1
seed 204
variant 2
level 4
repeat 10 2
tap start
wait 120
check 0 82533173
wait 54
tap right
wait 54
tap down
wait 120
check 1 f98372bd
wait 42
tap left
wait 54
tap up
wait 120
check 2 912d55eb
wait 24
tap right
wait 36
tap down
wait 120
check 3 0dcc2b1d
wait 42
tap left
wait 18
tap up
wait 120
check 4 b1739093
wait 78
tap right
wait 18
tap down
wait 80
check 6 5648356f
tap left
wait 32
tap up
wait 64
tap left
wait 16
tap down
wait 120
check 7 8c28bfe5
wait 24
tap right
wait 80
tap up
wait 120
check 9 11136fdd
wait 8
tap left
wait 96
tap down
wait 30
check 10 9c7e6dcf
tap right
wait 45
tap up
wait 15
tap left
wait 33
check 12 1b09c15b
seed 207
variant 2
level 7
repeat 10 2
tap start
wait 90
tap left
wait 39
check 1 5cf3699d
tap down
wait 120
check 2 2bb3acd7
wait 49
tap right
wait 104
check 3 36633cf5
tap up
wait 120
check 3 27fabe25
wait 62
tap left
wait 104
check 4 a37608fb
tap down
wait 83
tap right
wait 88
check 5 037841d5
tap up
wait 22
tap left
wait 22
tap down
wait 21
check 5 86d12961
wait 40
rewind 700
hold alt 11
wait 45
tap alt
wait 20
tap action
wait 20
check 2 a60037c7
hold action 10
wait 20
repeat 6 3
seed 14
check 2 c0381007
variant 2
level 6
tap start
point 2 4
tap action
wait 7
hold down 25
wait 110
check 0 cdf2488b
point 5 1
tap action
wait 20
hold alt 10
wait 1
hold action 11
wait 1
point 6 7
tap action
wait 45
tap left
wait 110
check 0 b0b09d2f
press alt
hold left 25
release alt
wait 20
tap action
wait 1
press alt
hold up 38
release alt
wait 20
tap right
wait 1
press right
hold left 13
release right
wait 110
check 0 c740e2fb
hold left 10
wait 45
hold left 9
wait 110
check 0 54dd2287
tap down
wait 45
hold action 14
wait 1
hold left 11
wait 45
hold down 14
check 0 c377c677
wait 110
hold right 10
check 0 afe3e77f
wait 45
hold right 3
wait 20
tap action
wait 20
hold up 3
wait 45
check 0 a800b003
hold action 14
wait 7
point 1 5
tap action
wait 110
check 0 d125d3b3
tap left
wait 20
hold action 25
wait 1
tap left
wait 1
hold action 14
wait 110
check 0 0ac9774f
tap alt
wait 45
tap action
wait 45
hold alt 25
wait 45
check 0 64a87cfb
hold up 10
wait 110
check 0 aea574db
tap action
wait 20
tap alt
wait 45
tap down
wait 110
check 0 05dc1fcb
point 6 0
tap action
wait 20
tap left
wait 20
tap action
wait 20
press alt
hold right 9
release alt
wait 45
tap left
wait 110
check 0 6fef2543
hold alt 11
wait 45
point 0 1
tap action
wait 110
check 0 bee00a6b
tap right
wait 1
hold left 14
wait 45
tap alt
wait 7
tap left
wait 20
hold left 11
wait 45
check 0 bee00a6b
tap action
wait 7
tap aux
wait 45
hold aux 25
wait 7
hold alt 25
wait 110
check 0 cec14fdb
press down
hold right 36
release down
wait 7
hold alt 3
wait 1
hold down 10
wait 110
check 1 63885719
hold action 14
wait 45
hold alt 11
wait 1
tap action
wait 7
hold up 60
check 1 399eccad
wait 20
point 5 8
tap action
wait 7
tap down
wait 20
tap up
wait 45
tap aux
wait 1
hold aux 14
wait 110
check 1 2be2798d
hold left 60
wait 20
tap up
wait 110
check 1 d425d38d
hold left 11
wait 20
point 4 2
tap action
wait 45
tap down
wait 1
press up
hold right 21
release up
wait 7
hold alt 9
wait 110
check 2 34166a27
hold left 10
wait 110
check 2 27fab5f7
hold aux 11
wait 45
hold up 11
wait 20
tap alt
wait 110
check 2 4e67a00b
hold down 25
wait 7
hold right 10
wait 7
tap alt
wait 1
press action
hold aux 7
release action
wait 1
tap down
wait 7
hold aux 60
check 2 849a7747
wait 1
tap alt
wait 110
tap alt
wait 7
hold up 14
check 2 adf0475f
wait 1
hold aux 60
wait 20
hold right 3
wait 45
check 2 31901f4f
tap alt
wait 7
hold up 9
wait 110
check 2 82240ef3
point 7 8
tap action
wait 1
tap left
wait 45
tap up
wait 1
point 1 6
tap action
wait 110
check 2 a8048bab
hold aux 11
wait 110
check 2 949d5aeb
hold alt 14
wait 20
tap alt
wait 110
check 2 acb87eaf
hold down 3
wait 45
tap right
wait 7
tap down
wait 1
tap action
wait 110
check 2 aaf1cab7
tap alt
wait 1
tap action
wait 7
hold alt 60
wait 110
check 2 26ded28f
tap right
wait 45
hold alt 11
wait 45
tap left
wait 7
hold down 60
check 3 cbb10285
wait 1
point 9 4
tap action
wait 45
hold action 25
wait 45
hold alt 11
check 3 95e60e25
wait 7
tap right
wait 110
hold left 11
check 3 1062bdf5
wait 1
tap up
wait 7
hold down 25
wait 45
tap up
wait 20
tap left
wait 45
check 3 055b72e9
tap right
wait 45
tap action
wait 45
hold left 11
wait 20
check 3 e912d1fd
hold up 3
wait 45
hold left 11
wait 20
hold up 10
wait 7
press right
hold down 9
release right
wait 20
check 3 1741be49
wait 150
rewind 90
wait 20
check 3 49ef216d
wait 180
check 3 1d86f8ad
wait 10
tap start
hold right 25
wait 45
tap aux
wait 7
tap aux
wait 1
hold up 60
check 3 4a6e3ce5
wait 7
repeat 10 2
seed 3
check 3 4a6e3ce5
variant 2
level 2
tap start
wait 50
press left
press action
wait 11
tap pause
wait 120
check 0 1efe8353
wait 10
release left
press right
tap pause
wait 120
check 0 d23eacdb
wait 10
release action
release right
hold aux 3
wait 1
point 3 3
tap action
wait 1
hold aux 9
wait 1
rewind 5
wait 120
check 0 cd226eab
wait 5
check 0 f4935e77
restart
wait 60
press down
wait 12
rewind 30
wait 120
check 0 14cb9a2b
wait 5
release down
tap pause
rewind 40
wait 130
tap start
wait 120
check 0 84d6056b
wait 5
rewind 100000
wait 120
check 0 8ea4048b
wait 5
tap action
wait 110
point 9 3
tap action
wait 45
check 0 55c706bb
tap action
wait 1
check 0 55c706bb
restart
hold alt 10
wait 110
check 0 4b8be963
tap alt
wait 1
press action
hold up 7
release action
wait 110
tap down
wait 20
check 0 89a726e7
hold left 14
wait 7
tap left
wait 140
check 0 1489d7bf
wait 5
check 0 1489d7bf
