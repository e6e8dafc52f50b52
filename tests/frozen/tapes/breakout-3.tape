tape 1
cartridge breakout
seed 4159774212
variant 1
level 1
repeat 10 2
cartridge breakout
seed 101
variant 3
level 1
tap start
tap right
wait 18
hold action 20
hold action 21
tap left
wait 20
tap action
wait 25
tap right
wait 25
check 1 a20c5779
hold left 20
hold action 6
hold action 12
tap left
wait 19
tap left
wait 12
tap action
wait 11
hold right 6
tap action
wait 12
hold action 7
tap action
wait 15
check 6 b4c98e8d
hold left 19
hold action 8
tap action
wait 15
tap left
wait 24
hold action 20
tap right
wait 21
hold left 13
check 6 d444784e
hold left 9
hold action 24
tap left
wait 9
tap right
wait 26
tap right
wait 15
hold left 21
tap left
wait 9
hold action 20
check 6 090fc2bf
hold right 6
tap action
wait 16
tap action
wait 15
tap action
wait 13
hold right 23
tap action
wait 15
tap right
wait 11
tap action
wait 16
tap left
wait 19
check 7 a9f22316
tap action
wait 15
hold action 8
tap right
wait 7
tap right
wait 8
tap left
wait 7
hold right 13
hold action 6
tap action
wait 24
tap left
wait 26
hold action 17
check 28 d4792e62
hold left 8
tap left
wait 18
tap left
wait 14
hold right 25
hold right 14
tap right
wait 24
tap right
wait 20
check 28 2bb01743
tap right
wait 8
hold left 8
tap right
wait 16
tap action
wait 25
tap left
wait 19
tap action
wait 7
tap left
wait 14
hold action 13
hold left 12
check 28 bd46fba4
tap action
wait 9
hold action 22
tap right
wait 22
tap left
wait 24
tap right
wait 19
hold action 15
tap right
wait 7
hold action 12
check 28 2369ab44
hold right 25
tap left
wait 26
tap action
wait 25
hold right 10
tap left
wait 13
tap action
wait 25
check 28 5eb0f31c
tap left
wait 13
tap action
wait 11
tap action
wait 14
tap left
wait 22
tap left
wait 18
tap left
wait 26
tap action
wait 8
hold right 11
check 28 47d4ef6c
tap right
wait 7
tap left
wait 26
tap left
wait 16
tap action
wait 9
tap left
wait 11
hold left 19
tap action
wait 21
tap action
wait 26
check 28 d5e28dac
tap right
wait 10
tap action
wait 7
tap left
wait 14
tap action
wait 23
hold right 9
tap left
wait 24
hold action 10
tap left
wait 10
hold left 26
check 29 525397e1
tap action
wait 6
tap action
wait 10
hold right 11
hold right 25
tap right
wait 12
tap right
wait 7
tap left
wait 26
tap action
wait 25
check 29 410ff7a9
hold left 13
tap left
wait 7
tap action
wait 6
tap left
wait 7
hold left 13
tap left
wait 11
hold left 23
tap left
wait 6
tap right
wait 14
tap action
wait 17
tap action
wait 18
check 29 66a6f029
tap action
wait 18
tap left
wait 23
hold action 22
tap right
wait 10
tap action
wait 7
tap right
wait 25
tap left
wait 7
hold right 19
check 29 66d77729
tap action
wait 25
hold action 22
hold action 7
tap right
wait 26
tap right
wait 6
tap right
wait 25
tap action
wait 22
check 29 8b3d91df
tap left
wait 22
hold left 19
hold right 7
tap left
wait 14
tap left
wait 25
hold left 19
tap left
wait 8
tap left
wait 15
check 29 42e7337f
hold right 15
hold right 18
hold left 17
hold left 17
tap right
wait 22
tap action
wait 24
check 29 3d58fea7
cartridge breakout
seed 102
variant 3
level 10
tap start
tap action
wait 6
hold right 23
hold left 16
hold right 14
tap action
wait 9
tap action
wait 14
tap action
wait 8
hold left 14
tap right
wait 26
check 60 171c00a9
tap left
wait 17
tap right
wait 8
tap action
wait 13
tap left
wait 8
tap left
wait 7
tap action
wait 6
hold right 14
tap action
wait 23
hold left 23
tap left
wait 10
check 70 9a232067
tap right
wait 17
hold action 15
hold left 6
hold right 8
tap action
wait 18
tap action
wait 16
tap left
wait 14
hold left 21
hold right 11
check 80 6980abe3
hold left 17
tap right
wait 25
hold action 17
hold left 23
tap action
wait 7
tap right
wait 12
tap action
wait 11
tap action
wait 11
check 80 90c4c935
tap left
wait 7
tap left
wait 9
hold left 20
hold left 6
tap left
wait 10
tap left
wait 18
tap action
wait 7
tap right
wait 23
tap left
wait 7
tap action
wait 10
tap action
wait 25
check 90 399ed4a4
tap right
wait 26
tap action
wait 22
tap action
wait 12
tap right
wait 10
tap right
wait 26
tap right
wait 17
hold left 13
check 90 dc059f5c
tap action
wait 9
tap action
wait 13
tap action
wait 26
hold right 7
hold action 8
hold action 21
tap right
wait 20
tap left
wait 9
tap action
wait 23
check 90 2885e0fc
hold left 25
hold left 24
tap right
wait 9
hold right 26
tap right
wait 17
tap right
wait 7
tap right
wait 23
check 90 a52482e3
tap right
wait 13
hold left 25
hold left 7
hold left 20
hold action 24
tap action
wait 16
hold right 22
check 240 f993b4d7
hold right 7
tap action
wait 6
tap right
wait 21
tap action
wait 11
tap right
wait 9
hold action 17
check 240 cc8a9bbe
cartridge breakout
seed 103
variant 3
level 5
tap start
tap action
wait 23
tap left
wait 26
tap left
wait 8
hold left 10
tap right
wait 23
hold right 13
tap right
wait 26
check 5 7ce1518d
hold right 21
tap action
wait 15
tap action
wait 12
hold action 11
tap right
wait 17
hold left 18
tap right
wait 26
check 30 f14b973d
tap left
wait 18
hold action 11
tap right
wait 18
tap right
wait 18
tap left
wait 12
hold right 13
tap right
wait 17
hold action 17
check 170 aff6fc44
tap right
wait 17
hold right 12
tap action
wait 14
hold action 23
hold action 9
tap left
wait 20
tap action
wait 7
tap left
wait 18
check 175 dbf44f31
tap right
wait 20
tap right
wait 16
tap action
wait 6
tap action
wait 22
tap right
wait 7
tap action
wait 26
tap right
wait 24
check 680 81163938
tap action
wait 24
tap left
wait 19
tap left
wait 16
tap left
wait 6
hold right 26
hold right 11
tap left
wait 25
check 680 ca54a90f
tap right
wait 8
tap right
wait 18
tap action
wait 7
tap left
wait 12
tap right
wait 26
tap right
wait 20
tap left
wait 23
tap action
wait 12
check 686 f9b5db91
hold right 14
tap left
wait 10
tap action
wait 18
tap left
wait 9
tap right
wait 22
hold action 22
hold left 9
tap action
wait 19
check 692 6403dcb2
tap left
wait 14
tap right
wait 19
tap action
wait 19
hold left 10
tap left
wait 22
tap action
wait 7
tap left
wait 7
tap action
wait 8
tap right
wait 10
tap left
wait 18
check 698 b429ba45
tap left
wait 14
tap right
wait 9
hold right 21
tap right
wait 20
tap left
wait 22
tap right
wait 25
hold action 26
check 710 2dd35043
tap left
wait 12
tap left
wait 14
hold right 6
tap action
wait 17
hold left 14
tap left
wait 22
hold left 14
tap right
wait 21
check 716 adc92b1d
tap right
wait 12
tap action
wait 8
tap left
wait 9
hold left 23
hold left 26
tap action
wait 19
tap right
wait 24
check 716 cda98c45
tap left
wait 17
tap left
wait 19
tap action
wait 21
tap right
wait 21
tap right
wait 21
tap left
wait 9
tap left
wait 17
check 722 6c3b68cb
hold action 19
hold left 10
tap right
wait 14
tap action
wait 24
tap action
wait 26
hold right 18
hold left 24
check 722 c78797f0
hold right 19
tap action
wait 13
tap left
wait 10
hold action 9
tap action
wait 18
hold action 16
hold left 21
hold action 24
check 758 2063a1a4
hold right 22
hold right 10
tap right
wait 18
tap right
wait 11
hold action 10
tap action
wait 16
tap left
wait 9
tap right
wait 8
hold action 11
hold right 15
check 758 4261f532
hold left 15
hold right 26
tap left
wait 20
tap action
wait 9
hold action 11
tap right
wait 24
tap action
wait 21
check 776 8e38444e
tap right
wait 15
tap right
wait 21
tap action
wait 17
tap left
wait 21
tap left
wait 16
tap right
wait 11
tap action
wait 16
tap right
wait 15
check 794 27969d1a
tap right
wait 9
tap action
wait 23
tap action
wait 18
hold action 20
tap action
wait 21
hold right 13
tap action
wait 18
check 794 f435bdfa
cartridge breakout
seed 104
variant 3
level 1
tap start
hold right 22
hold action 16
tap action
wait 22
tap right
wait 21
hold left 20
tap left
wait 12
tap action
wait 25
check 1 e934f82d
tap left
wait 16
tap left
wait 6
tap right
wait 9
hold action 17
tap left
wait 17
tap right
wait 11
hold action 11
tap action
wait 25
hold right 18
check 1 c373a345
tap action
wait 6
tap right
wait 12
tap action
wait 21
tap left
wait 16
hold action 9
tap left
wait 23
hold left 12
hold action 10
tap right
wait 6
tap action
wait 16
check 1 e2661f1b
tap left
wait 15
hold action 6
hold left 9
tap right
wait 13
tap left
wait 20
hold left 21
hold right 10
hold right 17
tap right
wait 19
check 22 1107395b
hold left 6
tap action
wait 22
tap right
wait 18
tap action
wait 16
hold left 20
tap left
wait 23
tap right
wait 9
hold action 8
check 22 2c9e8793
tap right
wait 11
tap left
wait 11
tap action
wait 11
hold right 9
hold action 19
hold right 20
tap right
wait 8
tap right
wait 15
tap right
wait 11
tap action
wait 14
check 22 1a3dfebd
tap right
wait 21
hold left 16
tap action
wait 23
hold right 23
tap action
wait 16
tap right
wait 15
tap left
wait 19
check 23 0e9f939c
hold left 8
hold action 12
hold right 11
tap action
wait 24
tap right
wait 13
tap right
wait 8
tap left
wait 19
tap right
wait 24
tap right
wait 6
check 25 f88cca0d
tap left
wait 23
hold right 15
hold left 12
hold left 14
tap right
wait 21
tap left
wait 6
hold right 6
tap left
wait 11
tap right
wait 20
check 28 0f6236d8
tap left
wait 7
tap right
wait 18
hold right 12
hold action 19
tap action
wait 21
hold left 17
tap right
wait 10
hold right 23
check 28 2418acc8
tap right
wait 19
tap action
wait 22
tap left
wait 11
hold right 18
hold right 17
tap action
wait 7
tap left
wait 19
hold right 6
hold right 26
check 29 63d254ed
hold action 8
tap right
wait 7
hold left 19
tap right
wait 20
hold action 18
hold right 16
tap left
wait 10
hold right 14
tap action
wait 18
check 29 d24b9e6d
hold left 23
tap right
wait 21
tap right
wait 15
tap right
wait 9
tap right
wait 10
hold action 16
tap left
wait 6
tap left
wait 9
tap action
wait 12
check 29 df03682b
hold action 12
tap left
wait 21
tap left
wait 7
hold right 22
tap right
wait 26
tap left
wait 11
tap action
wait 10
tap left
wait 19
check 29 b7190de3
hold left 18
tap left
wait 23
hold left 26
tap right
wait 22
tap action
wait 23
hold action 12
check 110 e861c97e
hold left 13
tap right
wait 8
tap right
wait 15
tap left
wait 10
hold right 21
hold right 7
hold left 19
hold right 24
hold left 16
check 112 d26942c5
hold action 11
hold right 22
tap action
wait 16
tap left
wait 8
tap right
wait 16
check 112 683f3b34
