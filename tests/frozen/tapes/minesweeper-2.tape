tape 1
cartridge minesweeper
seed 1
variant 1
level 1
repeat 10 2
seed 201
variant 2
level 1
repeat 10 2
tap start
wait 30
point 1 4
tap action
wait 25
point 4 0
tap alt
wait 25
point 5 0
tap action
wait 25
point 6 0
tap action
wait 25
check 125 c5009580
point 7 0
tap action
wait 25
point 8 0
tap action
wait 25
point 9 0
tap action
wait 25
point 6 1
tap alt
wait 25
point 7 1
tap alt
wait 25
check 300 d8070bd6
point 6 2
tap action
wait 25
point 7 1
tap action
point 7 2
tap action
wait 25
point 6 3
tap alt
wait 25
point 7 2
tap action
wait 25
point 6 4
tap action
wait 25
check 541 80445f60
point 7 4
tap alt
wait 25
point 5 5
tap alt
wait 25
point 0 7
tap alt
wait 25
point 1 7
tap action
wait 25
point 2 6
tap action
point 2 7
tap action
wait 25
check 750 f5bb962d
point 3 7
tap alt
wait 25
point 0 7
tap action
point 0 8
tap action
wait 25
point 1 8
tap action
wait 25
point 2 8
tap alt
wait 25
point 3 8
tap action
wait 25
check 1000 efa9587a
point 9 8
tap alt
wait 25
point 0 9
tap action
wait 25
point 2 9
tap alt
wait 25
point 3 9
tap action
wait 25
point 4 9
tap alt
wait 25
check 1200 2e0079ed
point 2 10
tap action
wait 25
point 3 9
tap action
wait 25
point 0 11
tap action
wait 25
point 1 11
tap alt
wait 25
point 2 11
tap alt
wait 25
check 1400 a60415aa
point 3 10
tap action
point 3 11
tap action
wait 25
point 4 11
tap alt
wait 25
point 0 12
tap alt
wait 25
point 1 12
tap alt
wait 25
point 2 11
tap action
point 2 12
tap action
wait 25
check 1600 9cd28b6b
point 3 12
tap action
wait 25
point 4 11
tap action
point 4 12
tap action
wait 25
point 9 12
tap alt
wait 25
point 0 12
tap action
point 0 13
tap action
wait 25
point 1 13
tap action
wait 25
check 1800 6fe5892f
point 2 12
tap action
wait 25
point 4 13
tap action
wait 25
point 9 13
tap alt
wait 25
point 0 14
tap action
wait 25
point 1 13
tap action
wait 25
check 2000 d6b91c8c
point 4 14
tap alt
wait 25
point 9 14
tap alt
wait 25
point 0 15
tap alt
wait 25
point 4 15
tap alt
wait 25
point 8 15
tap alt
wait 25
check 2200 26db4b88
point 9 14
tap action
point 9 15
tap action
wait 25
point 0 16
tap alt
wait 25
point 1 16
tap alt
wait 25
point 2 16
tap action
wait 25
point 3 15
tap action
wait 25
check 2416 51ef1ff1
point 8 16
tap action
wait 25
point 9 15
tap action
wait 25
point 0 17
tap action
wait 25
point 1 16
tap action
point 1 17
tap action
wait 25
point 2 17
tap action
wait 25
check 2625 9bac1274
point 3 16
tap action
wait 25
point 5 17
tap alt
wait 25
point 6 16
tap action
wait 25
point 8 17
tap alt
wait 25
point 9 16
tap action
wait 25
check 2833 d7cc545a
point 6 18
tap alt
wait 25
point 7 17
tap action
point 7 18
tap action
wait 25
point 8 18
tap alt
wait 25
point 9 17
tap action
wait 25
point 6 19
tap action
wait 25
check 3041 74754f05
point 7 18
tap action
wait 25
point 9 19
tap action
check 3125 22cd34cc
seed 207
variant 2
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
point 3 0
tap alt
wait 25
point 4 0
tap alt
wait 25
check 100 bdd484da
point 5 0
tap action
wait 25
point 6 0
tap action
wait 25
point 3 0
tap action
point 3 1
tap action
wait 25
point 4 1
tap action
wait 25
point 5 0
tap action
point 5 1
tap action
wait 25
check 333 91dcb520
point 6 1
tap alt
wait 25
point 0 2
tap alt
wait 25
point 1 2
tap action
wait 25
point 2 1
tap action
wait 25
point 4 2
tap action
wait 25
check 541 c4da369c
point 0 2
tap action
point 0 3
tap action
wait 25
point 1 3
tap alt
wait 25
point 2 2
tap action
wait 25
point 4 3
tap alt
wait 25
point 0 3
tap action
wait 25
check 750 c49f5386
point 2 4
tap alt
wait 25
point 3 4
tap alt
wait 25
point 4 4
tap alt
wait 25
point 0 4
tap action
wait 25
point 3 5
tap action
wait 25
check 1000 2061db10
point 4 4
tap action
point 4 5
tap action
wait 25
point 5 5
tap alt
wait 25
point 3 6
tap alt
wait 25
point 4 6
tap action
wait 25
point 5 5
tap action
point 5 6
tap action
wait 25
check 1200 48ae1882
point 6 6
tap alt
wait 25
point 3 7
tap alt
wait 25
point 4 7
tap action
wait 25
point 5 7
tap alt
wait 25
point 6 7
tap action
wait 25
check 1400 2e2820b0
point 3 7
tap action
point 3 8
tap action
wait 25
point 4 8
tap action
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
point 7 8
tap action
wait 25
check 1600 47872e24
point 8 8
tap alt
wait 25
point 9 7
tap action
wait 25
point 0 9
tap action
wait 25
point 1 9
tap alt
wait 25
point 2 9
tap action
wait 25
check 1800 cf74b63c
point 3 8
tap action
wait 25
point 8 9
tap alt
wait 25
point 9 8
tap action
wait 25
point 0 10
tap alt
wait 25
point 1 9
tap action
point 1 10
tap action
wait 25
check 2000 eaefba3f
point 0 11
tap action
wait 25
point 1 10
tap action
wait 25
point 3 11
tap action
wait 25
point 4 11
tap alt
wait 25
point 0 12
tap action
wait 25
check 2208 6bdb42ea
point 2 12
tap alt
wait 25
point 3 12
tap action
wait 25
point 4 11
tap action
point 4 12
tap action
wait 25
point 2 13
tap action
wait 25
point 3 12
tap action
wait 25
check 2416 3c264c3b
point 2 14
tap action
wait 25
point 3 13
tap action
wait 25
point 5 14
tap alt
wait 25
point 2 15
tap alt
wait 25
point 3 15
tap action
wait 25
check 2625 9e71495f
point 4 14
tap action
wait 25
point 2 16
tap action
wait 25
point 3 15
tap action
wait 25
point 0 17
tap alt
wait 25
point 1 16
tap action
wait 25
check 2833 e59b5e6e
point 7 17
tap alt
wait 25
point 0 18
tap alt
wait 25
point 1 18
tap action
wait 25
point 2 18
tap alt
wait 25
point 6 18
tap alt
wait 25
check 3000 d1b2a9b7
point 7 18
tap alt
wait 25
point 0 19
tap alt
wait 25
point 1 18
tap action
wait 25
point 6 19
tap alt
wait 25
point 7 18
tap action
point 7 19
tap action
check 3250 c58f9e60
seed 210
variant 2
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
point 2 0
tap action
wait 25
check 125 56cdf5f6
point 3 2
tap alt
wait 25
point 9 2
tap alt
wait 25
point 4 3
tap alt
wait 25
point 9 3
tap alt
wait 25
point 4 3
tap action
point 4 4
tap action
wait 25
check 333 e4a6124c
point 5 4
tap action
wait 25
point 6 4
tap alt
wait 25
point 7 4
tap action
wait 25
point 8 3
tap action
wait 25
point 4 5
tap action
wait 25
check 541 5266c5a5
point 5 4
tap action
wait 25
point 7 5
tap action
wait 25
point 8 5
tap action
check 666 b6caa817
wait 40
rewind 700
tap aux
wait 7
tap right
wait 7
tap alt
wait 1
hold left 14
wait 20
repeat 6 3
seed 7
check 0 887776c7
variant 2
level 6
tap start
press up
hold aux 10
release up
wait 45
tap down
wait 45
hold alt 3
wait 20
check 0 f9e5f8f4
point 5 2
tap action
wait 1
tap right
wait 45
tap left
wait 45
hold up 11
wait 20
check 200 ef7f2fce
tap alt
wait 7
hold right 11
wait 110
check 400 d5b77cb1
hold alt 60
wait 45
hold alt 3
wait 1
tap action
wait 20
check 600 d3b7798b
point 3 11
tap action
wait 45
tap action
wait 110
check 800 aa32e3b9
tap up
wait 45
tap up
wait 20
hold left 60
check 1000 c30fe41d
wait 20
tap down
wait 110
check 1300 ada376b9
tap action
wait 45
press down
hold action 14
release down
wait 110
check 1500 9bd17e97
tap up
wait 110
tap action
wait 45
check 1800 62695ead
hold aux 11
wait 20
hold alt 60
wait 45
check 2000 606b9a1e
tap right
wait 1
hold down 10
wait 45
hold down 3
wait 1
tap right
wait 20
point 7 0
tap action
wait 1
hold left 11
wait 45
check 2300 4dede4cc
point 2 0
tap action
wait 110
hold left 9
wait 20
check 2500 55a80c28
hold down 3
wait 110
press down
hold right 17
check 2700 21f05401
release down
wait 45
press alt
hold down 32
release alt
wait 20
point 9 6
tap action
wait 110
check 3100 3fece624
hold right 60
wait 20
tap up
wait 45
check 3300 d3d9d4ef
tap up
wait 7
hold up 14
wait 1
press right
hold alt 22
release right
wait 7
tap action
wait 110
check 3500 06b5bc42
point 0 6
tap action
wait 7
press action
hold down 10
release action
wait 1
hold action 10
wait 7
hold right 14
wait 1
tap alt
wait 110
check 3800 0a59454b
hold action 3
wait 7
tap aux
wait 1
tap alt
wait 1
hold up 9
wait 1
hold up 25
wait 110
check 4100 57e831da
hold action 10
check 4108 17597cd9
wait 150
rewind 90
wait 20
hold up 25
check 4000 58e8336d
wait 7
hold alt 60
wait 7
tap up
wait 1
hold action 3
wait 110
check 4300 5bad3b6a
hold action 14
wait 45
hold left 60
wait 1
check 4500 b73ee5dc
point 5 0
tap action
wait 20
tap right
wait 1
tap down
wait 45
press aux
hold action 16
release aux
wait 45
check 4700 ee0d10d3
hold action 25
wait 45
hold up 60
check 4900 a9b5f88a
wait 45
point 8 5
tap action
wait 110
check 5200 3929b16f
tap alt
wait 20
tap left
wait 20
tap left
wait 20
hold action 60
check 5400 8f809f61
wait 45
hold aux 14
wait 7
hold up 3
wait 1
tap right
wait 110
check 5700 e592d186
hold aux 11
wait 1
hold aux 3
wait 7
point 9 7
tap action
wait 7
hold right 10
wait 7
tap aux
wait 7
hold alt 60
wait 45
check 5900 42b6e1c1
point 8 7
tap action
wait 120
check 5996 5e907864
wait 10
tap start
hold up 11
wait 45
hold alt 9
wait 20
hold left 14
wait 7
press down
hold action 25
check 0 3de91609
release down
wait 7
repeat 10 2
seed 3
check 0 3de91609
variant 2
level 2
tap start
wait 50
press left
press action
wait 11
tap pause
wait 120
check 0 e8447e4f
wait 10
release left
press right
tap pause
wait 120
check 200 ea448175
wait 10
release action
release right
tap aux
wait 45
hold aux 9
wait 20
tap left
wait 45
check 400 6a5d8868
rewind 5
wait 120
check 600 6c5d8b8e
wait 5
check 600 6c5d8b8e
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
check 0 2238f327
wait 5
hold down 14
wait 20
hold right 25
wait 7
tap aux
wait 7
check 0 f1d00176
restart
tap action
wait 1
hold alt 11
wait 110
check 200 0225d735
hold left 9
wait 7
hold action 25
wait 7
tap left
wait 20
hold right 25
wait 121
check 500 f5773279
wait 5
check 500 f5773279
