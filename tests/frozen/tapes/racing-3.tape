tape 1
cartridge racing
seed 1
variant 1
level 1
repeat 10 2
seed 301
variant 3
level 1
repeat 10 2
tap start
wait 120
check 0 44dc78cc
wait 120
check 1 a00e1988
wait 120
check 2 019a199c
wait 72
tap right
wait 101
check 3 5c394dc0
tap left
wait 120
check 4 019a199c
wait 71
tap right
wait 97
check 5 a7656be0
tap left
wait 81
tap right
wait 85
check 7 22c24fc0
tap left
wait 120
check 7 27b2cb1c
wait 120
check 8 019a199c
wait 72
tap right
wait 86
check 10 b1e85dc0
tap left
wait 120
check 11 5c7c9988
wait 120
check 12 52785d88
wait 120
check 13 95a8a4e8
wait 120
check 14 829324e8
wait 120
check 15 a00e1988
wait 120
check 16 adb11408
wait 118
tap right
wait 112
check 18 4046ca20
tap left
wait 103
tap right
wait 120
check 20 4b7d610c
wait 120
check 21 45d77508
wait 120
check 22 a036620c
wait 24
tap left
wait 120
check 24 747fba14
wait 120
check 25 eb403914
wait 120
check 27 8266c6b4
wait 11
tap right
wait 17
tap right
wait 68
tap left
wait 16
tap left
wait 104
check 29 75967554
tap left
wait 58
tap right
wait 58
tap left
wait 44
check 31 a7b2bd18
tap right
wait 92
tap right
wait 54
check 33 37bcb4c8
tap left
wait 53
tap right
wait 81
check 35 946dc378
tap right
wait 51
tap left
wait 25
tap left
wait 51
check 38 80a5f914
tap right
wait 20
tap right
wait 64
tap left
wait 25
tap left
wait 17
check 40 50fb16a8
tap left
wait 40
tap right
wait 17
tap right
wait 16
tap right
wait 46
tap left
wait 46
check 43 85cb93cc
tap right
wait 59
tap left
wait 13
tap left
wait 12
tap left
wait 86
check 47 8bc48ac0
tap right
wait 21
tap right
wait 109
check 49 702ca106
tap left
wait 47
tap right
wait 18
tap right
wait 30
tap left
wait 56
check 53 7b515e52
tap left
wait 85
tap right
wait 15
tap right
wait 12
tap right
wait 35
check 57 c1836f16
tap left
wait 18
tap left
wait 36
tap right
wait 22
tap right
wait 101
check 60 98d48832
tap right
wait 22
tap right
wait 37
tap left
wait 16
tap left
wait 30
tap right
wait 40
check 64 a81d99b8
tap left
wait 19
tap left
wait 31
tap right
wait 19
tap right
wait 30
tap left
wait 24
check 67 964a4633
tap left
wait 109
tap right
wait 69
check 70 26679b56
tap right
wait 33
tap left
wait 22
tap left
wait 14
tap left
wait 32
tap right
wait 19
check 73 9006ca3e
tap right
wait 29
tap left
wait 26
tap right
wait 12
tap right
wait 37
tap left
wait 20
check 77 28ed8dfe
tap left
wait 12
tap left
wait 29
tap right
wait 66
tap right
wait 18
check 80 b4a95cb6
tap right
wait 25
tap left
wait 12
tap left
wait 33
tap right
wait 15
tap right
wait 38
check 84 484eac92
tap left
wait 22
tap left
wait 57
tap left
wait 29
tap right
wait 23
check 87 469793be
tap right
wait 21
tap left
wait 21
tap left
wait 29
tap right
wait 18
tap right
wait 29
tap left
wait 90
check 93 2544c336
tap right
wait 14
tap right
wait 77
tap left
wait 14
tap left
wait 38
check 97 2544c336
tap right
wait 24
tap right
wait 53
check 98 28bd61a3
seed 307
variant 3
level 7
repeat 10 2
tap start
wait 67
tap left
wait 110
check 2 83d56718
tap right
wait 24
tap right
wait 21
tap right
wait 49
tap left
wait 83
check 4 54b99348
tap left
wait 20
tap left
wait 111
check 7 77824538
tap right
wait 17
tap right
wait 29
tap right
wait 58
tap left
wait 94
check 10 1fd5dde8
tap left
wait 23
tap left
wait 35
tap right
wait 25
tap right
wait 22
tap right
wait 105
check 14 ccc807f8
tap left
wait 16
tap left
wait 39
tap right
wait 23
tap right
wait 101
check 17 3cd20864
tap left
wait 44
tap right
wait 23
tap right
wait 16
tap right
wait 25
tap left
wait 19
check 20 ffe22c4e
tap left
wait 74
tap right
wait 23
tap right
wait 27
check 24 ce48f0e2
tap left
wait 16
tap left
wait 32
tap right
wait 44
tap left
wait 16
tap left
wait 31
check 28 85fb765e
tap right
wait 14
tap right
wait 24
tap right
wait 97
check 30 2a99d15c
tap right
wait 24
tap right
wait 42
tap left
wait 14
tap left
wait 17
tap left
wait 30
check 33 52f69314
tap right
wait 13
tap right
wait 16
tap right
wait 25
tap left
wait 15
tap left
wait 120
check 39 34395360
wait 10
tap right
wait 43
tap left
wait 15
tap left
wait 27
tap right
wait 39
check 42 d942d278
tap left
wait 36
tap right
wait 38
tap left
wait 29
tap right
wait 20
check 46 f1d93c1c
tap right
wait 17
tap right
wait 30
tap left
wait 17
tap left
wait 77
check 50 b532b638
tap right
wait 29
tap left
wait 12
tap left
wait 42
tap right
wait 12
tap right
wait 38
check 53 5fd0c264
tap left
wait 35
tap right
wait 22
tap right
wait 27
tap left
wait 18
tap left
wait 25
check 57 cce54764
tap right
wait 34
tap left
wait 12
tap left
wait 37
tap right
wait 14
tap right
wait 40
check 61 a4c27a64
tap left
wait 24
tap left
wait 102
check 62 188a765a
tap right
wait 95
tap left
wait 60
check 66 24d31d7e
tap left
wait 95
tap right
wait 16
tap right
wait 24
check 70 4f700855
tap right
wait 44
check 70 28bd61a3
seed 310
variant 3
level 10
repeat 10 2
tap start
wait 47
tap left
wait 56
tap right
wait 19
check 3 a8219934
tap right
wait 33
tap left
wait 29
tap right
wait 13
tap right
wait 36
tap left
wait 23
check 7 4562b20c
tap left
wait 80
tap right
wait 23
tap right
wait 100
check 10 edce0864
tap right
wait 104
tap left
wait 19
check 13 c4bb8b35
tap left
wait 99
tap left
wait 59
check 15 3b24db14
tap right
wait 12
tap right
wait 30
tap left
wait 18
tap left
wait 28
tap right
wait 112
check 21 44e034e4
tap right
wait 60
tap right
wait 35
tap left
wait 64
check 25 a4c27a64
tap left
wait 18
tap left
wait 32
tap right
wait 63
tap right
wait 21
check 29 ab9f6dc3
tap right
wait 100
tap right
wait 71
check 32 f48cb69a
tap right
wait 39
tap left
wait 16
tap left
wait 24
tap left
wait 53
check 34 c2ce41a3
wait 40
rewind 700
hold action 11
wait 45
hold right 25
check 20 e75c88a5
wait 7
tap action
wait 45
tap action
wait 1
repeat 6 3
seed 7
check 20 b09f8c1a
variant 3
level 6
tap start
tap aux
wait 45
hold action 25
wait 110
check 2 b3c72533
hold up 60
wait 20
tap action
wait 110
check 4 4af417ac
tap down
wait 45
tap action
wait 45
hold action 3
wait 7
hold down 3
wait 20
check 5 c0922520
hold right 10
wait 110
check 5 84ab2518
tap up
wait 45
press left
hold action 7
release left
wait 7
tap aux
wait 1
point 0 11
tap action
wait 110
check 6 629d45d3
wait 150
rewind 90
wait 20
check 6 e9f4168a
tap up
wait 7
point 9 4
tap action
wait 45
tap left
wait 7
tap left
wait 110
check 7 9ba3d753
wait 130
tap start
hold aux 3
check 0 450d068c
wait 110
hold action 14
check 1 32aa6d38
wait 1
tap up
wait 7
tap aux
wait 20
repeat 10 2
seed 3
check 2 69bd7a93
variant 3
level 2
tap start
wait 50
press left
press action
wait 11
tap pause
wait 120
check 0 6f237003
wait 10
release left
press right
tap pause
wait 120
check 0 a771212a
wait 10
release action
release right
tap down
wait 45
tap down
wait 1
hold action 9
wait 110
check 1 99b76bb3
rewind 5
wait 120
check 1 99a897dc
wait 5
check 1 193a8d3c
restart
wait 60
press down
wait 12
rewind 30
wait 120
check 1 9f31a58c
wait 5
release down
tap pause
rewind 40
wait 130
tap start
wait 120
check 1 452e69e5
wait 5
rewind 100000
wait 120
check 0 0da7f8cc
wait 5
hold action 11
wait 45
tap alt
wait 110
check 1 4cb43f6a
hold right 60
wait 7
check 1 cd54c25c
restart
hold up 10
wait 20
tap aux
wait 1
tap action
wait 20
tap aux
wait 7
tap right
wait 7
tap left
wait 165
check 1 f8a1ebe5
wait 5
check 1 f8a1ebe5
