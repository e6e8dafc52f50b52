tape 1
cartridge breakout
seed 1
variant 1
level 1
repeat 10 2
seed 101
variant 1
level 1
repeat 10 2
tap start
wait 12
tap action
wait 120
check 1 c083b759
wait 120
check 1 a87056f1
wait 120
check 2 5715d3d8
wait 3
tap right
wait 9
tap right
wait 99
tap left
wait 9
check 2 396d6f08
tap left
wait 108
tap left
wait 9
tap left
wait 9
check 3 75c0d7d5
tap left
wait 90
tap right
wait 9
tap right
wait 108
check 4 24bd4aa4
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 45
tap right
wait 9
tap right
wait 117
check 5 d71b5b15
tap right
wait 120
check 5 6199e575
wait 120
check 7 e7d67c79
wait 66
tap left
wait 63
check 8 6c4bd30c
tap right
wait 9
tap right
wait 120
check 8 ab9a6b4c
wait 24
tap left
wait 120
check 9 964b670d
wait 96
tap left
wait 9
tap left
wait 108
check 9 ae0b5875
tap right
wait 117
tap right
wait 9
check 10 2639a834
tap right
wait 9
tap right
wait 9
tap right
wait 81
tap left
wait 9
tap left
wait 9
tap left
wait 99
check 11 c64ae881
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 36
tap left
wait 9
tap left
wait 9
check 11 3e3fc909
tap left
wait 120
check 12 e4f249c4
wait 120
check 12 a4ee03e4
wait 120
check 12 ed354544
wait 36
tap right
wait 120
check 12 684602dc
wait 33
tap left
wait 120
check 12 e4a2ffa4
wait 87
tap right
wait 9
tap right
wait 9
tap right
wait 108
check 13 f26e4a5d
tap left
wait 9
tap left
wait 9
tap left
wait 120
check 14 53a0f5c8
wait 42
tap left
wait 9
tap left
wait 9
tap left
wait 18
tap right
wait 9
tap right
wait 54
check 15 03db52a9
tap right
wait 9
tap right
wait 13
tap right
wait 13
tap right
wait 13
tap right
wait 13
tap right
wait 13
tap right
wait 4
tap action
wait 5
tap left
wait 120
check 38 b6597ecf
wait 55
tap right
wait 9
tap right
wait 9
tap left
wait 9
tap left
wait 13
tap right
wait 120
check 40 d8006f73
wait 16
tap left
wait 96
tap left
wait 9
check 42 a1dbd274
tap left
wait 79
tap right
wait 96
check 44 ce40e70f
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 61
tap left
wait 9
tap left
wait 9
tap left
wait 78
check 46 f038fd18
tap left
wait 9
tap left
wait 9
tap left
wait 70
tap right
wait 9
tap right
wait 103
check 48 4b37f28b
tap left
wait 9
tap left
wait 63
tap right
wait 9
tap right
wait 95
check 50 fccffd56
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 33
tap right
wait 9
tap right
wait 120
check 52 fdd43b67
wait 31
tap left
wait 9
tap left
wait 9
tap right
wait 9
tap right
wait 13
tap left
wait 9
tap right
wait 9
tap right
wait 22
tap left
wait 9
check 56 a94a1d2a
tap left
wait 9
tap left
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 32
tap left
wait 9
tap left
wait 9
tap left
wait 94
check 62 8767f1e7
tap left
wait 9
tap left
wait 9
tap left
wait 78
tap right
wait 9
tap right
wait 103
check 64 aa395a76
tap right
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 77
tap right
wait 9
tap right
wait 120
check 66 9ae78d37
wait 31
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 63
check 68 e4082a72
tap right
wait 9
tap right
wait 120
check 68 abcc4ed6
wait 111
tap right
wait 9
check 72 ce330550
tap left
wait 9
tap left
wait 9
tap left
wait 109
check 72 fbb14db4
tap right
wait 9
tap right
wait 120
check 72 7cb0fa84
wait 120
check 72 b5a87244
wait 120
check 72 29cc58fc
wait 71
tap left
wait 84
check 116 7390c19c
tap action
tap right
wait 120
check 119 12c4c2e9
wait 120
check 119 1eba2959
wait 108
tap left
wait 16
check 125 2f7f5557
tap right
wait 9
tap right
wait 120
check 125 0092958f
wait 120
check 128 cd081842
wait 120
check 128 a9e37cb2
wait 79
tap left
wait 40
tap right
wait 40
check 137 0ebb5292
tap right
wait 9
tap right
wait 9
tap left
wait 9
tap left
wait 109
check 143 32fc9f53
tap right
wait 9
tap right
wait 9
tap right
wait 14
tap left
wait 9
tap left
wait 9
tap left
wait 78
check 152 64de8c8a
tap right
wait 9
tap right
wait 9
tap right
wait 118
check 152 f37050b6
tap left
wait 9
tap left
wait 9
tap left
wait 120
check 155 07153511
wait 22
tap right
wait 9
tap left
wait 9
tap left
wait 9
tap right
wait 9
tap right
wait 9
tap left
wait 35
tap right
wait 9
tap right
wait 9
check 164 8a2d3dcd
tap right
wait 22
tap left
wait 9
tap left
wait 9
tap left
wait 38
tap right
wait 9
tap right
wait 119
check 167 2fa5c3e2
tap left
wait 9
tap left
wait 87
tap left
wait 9
tap left
wait 9
tap left
wait 70
check 170 e1d9f4bd
tap right
wait 9
tap right
wait 120
check 170 ba3025f1
wait 63
tap left
wait 9
tap left
wait 120
check 173 f77c312d
wait 7
tap right
wait 9
tap right
wait 120
check 173 1d9da77d
wait 120
check 173 a8b840cd
wait 120
check 173 9117c335
wait 75
tap action
wait 120
check 240 64b70291
wait 39
tap left
wait 9
tap left
wait 9
tap right
wait 9
tap right
wait 9
tap left
wait 13
tap right
wait 56
check 256 08ba55c1
tap right
wait 9
tap right
wait 9
tap left
wait 66
tap right
wait 9
tap right
wait 9
tap left
wait 9
tap left
wait 9
check 264 c151c730
tap right
wait 120
check 268 227a71d7
wait 5
tap left
wait 120
check 272 49c01932
wait 120
check 276 cf192935
wait 19
tap left
wait 120
check 276 ad8c14cd
wait 41
tap right
wait 9
tap right
wait 9
tap right
wait 59
tap left
wait 9
check 280 d3bd5b9e
tap left
wait 75
tap left
wait 9
tap left
wait 9
tap left
wait 59
check 284 0999ac89
tap right
wait 9
tap right
wait 82
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 57
check 288 d194b110
tap left
wait 9
tap left
wait 9
tap left
wait 120
check 292 bbe19299
wait 2
tap right
wait 9
tap left
wait 9
tap left
wait 10
tap right
wait 9
tap right
wait 9
tap left
wait 10
tap right
wait 9
tap right
wait 9
tap right
wait 80
check 304 2b662076
tap left
wait 9
tap left
wait 9
tap left
wait 73
tap left
wait 9
tap left
wait 9
tap left
wait 66
check 308 42b66e87
tap right
wait 9
tap right
wait 82
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap left
wait 9
check 316 67e47cc5
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 21
tap right
wait 9
tap right
wait 120
check 404 b2ad73cf
wait 36
tap action
wait 120
check 409 ffb49401
wait 120
check 419 ed45d39b
wait 120
check 419 577a0897
wait 54
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 45
check 424 23a08932
tap left
wait 9
tap left
wait 9
tap left
wait 54
tap left
wait 9
tap left
wait 9
tap left
wait 48
check 429 acccfbf5
tap right
wait 9
tap right
wait 120
check 434 fc59eb74
wait 105
tap right
wait 9
tap right
wait 9
check 444 12fde1d2
tap right
wait 9
tap right
wait 45
tap left
wait 9
tap left
wait 9
tap left
wait 60
check 454 d92dfa6c
tap right
wait 9
tap right
wait 9
tap right
wait 54
tap left
wait 9
tap left
wait 9
tap left
wait 60
check 459 d1ddb949
tap right
wait 9
tap right
wait 9
tap right
wait 54
tap left
wait 9
tap left
wait 9
tap left
wait 72
check 469 3cae09dc
tap right
wait 9
tap right
wait 9
tap right
wait 66
tap left
wait 9
tap left
wait 9
tap left
wait 72
check 474 761d2aa4
tap right
wait 9
tap right
wait 9
tap right
wait 66
tap left
wait 9
tap left
wait 9
tap left
wait 96
check 479 46ecfa40
tap right
wait 12
tap left
wait 48
tap right
wait 9
tap right
wait 9
tap left
wait 9
tap left
wait 9
tap right
wait 9
tap left
wait 75
check 509 b06c9e9d
tap right
wait 9
tap right
wait 9
tap right
wait 84
tap left
wait 9
tap left
wait 9
check 509 93fc37fd
tap left
wait 96
tap right
wait 12
tap left
wait 18
check 519 a36ae4b5
tap left
wait 9
tap left
wait 9
tap right
wait 12
tap left
wait 9
tap right
wait 9
tap right
wait 36
tap right
wait 9
tap left
wait 33
check 534 d9a41049
tap left
wait 9
tap right
wait 120
check 534 eef3b6f5
wait 120
check 539 75ff3adc
wait 87
tap left
wait 9
tap left
wait 9
tap left
wait 60
check 544 a6a86b0d
tap right
wait 9
tap right
wait 120
check 549 a8d8535d
wait 27
tap left
wait 9
tap left
wait 81
tap right
wait 9
check 549 f5d21045
tap right
wait 120
check 549 abc7882d
wait 120
check 549 8f06df45
wait 81
tap right
wait 120
check 549 f2ada2a5
wait 102
check 654 5046ddeb
seed 107
variant 1
level 7
repeat 10 2
tap start
wait 12
tap action
wait 120
check 7 54d201d9
wait 87
tap right
wait 9
tap right
wait 51
check 14 ff209bc8
tap left
wait 9
tap left
wait 56
tap left
wait 9
tap left
wait 9
tap left
wait 42
check 21 2124599d
tap right
wait 9
tap right
wait 56
tap right
wait 9
tap right
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 15
check 28 7a099b84
tap right
wait 9
tap right
wait 61
tap right
wait 120
check 35 024f8309
wait 50
tap left
wait 35
tap right
wait 9
tap right
wait 76
check 56 892d897c
tap left
wait 120
check 63 78c2f985
tap left
wait 9
tap left
wait 56
tap right
wait 65
check 70 eb22c974
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 33
tap left
wait 9
tap left
wait 9
tap left
wait 47
check 77 7cea3b41
tap left
wait 9
tap left
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 120
check 84 a4ee03e4
wait 89
tap right
wait 85
check 84 c81a077c
tap left
wait 115
tap right
wait 9
check 91 9959b505
tap right
wait 9
tap right
wait 52
tap left
wait 9
tap left
wait 9
tap left
wait 82
check 98 09bc8980
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap right
wait 9
tap right
wait 19
tap right
wait 9
tap right
wait 13
tap right
wait 9
tap right
wait 13
tap right
wait 9
tap right
wait 13
check 252 9f02ab79
tap right
wait 4
tap action
wait 64
tap right
wait 44
tap left
wait 48
check 268 03c2d82c
tap left
wait 9
tap left
wait 35
tap right
wait 48
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 17
check 276 f8380857
tap left
wait 9
tap left
wait 9
tap left
wait 30
tap left
wait 9
tap left
wait 9
tap left
wait 26
tap right
wait 9
tap right
wait 47
check 292 babb5193
tap left
wait 9
tap left
wait 27
tap right
wait 9
tap right
wait 43
tap right
wait 9
tap right
wait 9
tap left
wait 9
tap left
wait 9
check 300 39262e62
tap left
wait 9
tap left
wait 9
tap right
wait 9
tap right
wait 13
tap left
wait 9
tap left
wait 13
tap right
wait 4
tap action
wait 8
tap right
wait 13
tap left
wait 71
check 308 c2c37ff0
tap left
wait 64
tap right
wait 9
tap right
wait 9
tap left
wait 30
tap right
wait 9
check 332 82c12f4f
tap right
wait 9
tap right
wait 42
tap left
wait 9
tap left
wait 9
tap left
wait 38
tap left
wait 9
tap left
wait 9
check 356 4853a7e2
tap left
wait 30
tap right
wait 9
tap right
wait 71
tap left
wait 9
tap right
wait 11
check 372 f0c5531f
tap right
wait 9
tap right
wait 59
tap left
wait 76
check 380 dcef342a
tap right
wait 9
tap right
wait 9
tap left
wait 9
tap left
wait 120
check 380 752b963a
wait 25
tap right
wait 12
tap left
wait 16
tap left
wait 120
check 396 ffb426aa
wait 120
check 404 8be58893
wait 24
tap right
wait 9
tap right
wait 9
tap right
wait 34
tap left
wait 9
tap left
wait 120
check 404 b588ed9b
wait 91
tap left
wait 120
check 404 575729e3
wait 24
tap left
wait 9
tap left
wait 13
tap left
wait 9
tap left
wait 13
tap left
wait 9
tap left
wait 13
tap left
wait 6
tap action
wait 3
tap right
wait 61
check 541 2e03165d
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 17
tap left
wait 9
tap left
wait 9
tap left
wait 38
tap left
wait 9
tap left
wait 9
tap left
wait 34
check 550 cdea6e14
tap right
wait 9
tap right
wait 47
tap right
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 29
tap right
wait 9
check 568 31c7338e
tap right
wait 59
tap left
wait 44
tap right
wait 52
check 595 12af8c25
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 21
tap left
wait 9
tap left
wait 9
tap left
wait 50
tap right
wait 9
check 613 bf48f963
tap right
wait 35
tap left
wait 9
tap left
wait 43
tap left
wait 9
tap left
wait 9
tap left
wait 30
check 622 e62f8e82
tap right
wait 9
tap right
wait 43
tap right
wait 9
tap right
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 9
tap right
wait 9
tap right
wait 13
check 631 e507cee7
tap left
wait 9
tap left
wait 13
tap right
wait 4
tap action
wait 8
tap right
wait 13
tap left
wait 51
tap left
wait 9
tap left
wait 43
check 640 73e7a444
tap right
wait 60
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 29
tap left
wait 9
check 649 84190b2c
tap left
wait 9
tap left
wait 58
tap right
wait 9
tap left
wait 31
tap right
wait 9
tap right
wait 9
check 667 c33cba34
tap right
wait 50
tap left
wait 9
tap left
wait 9
tap left
wait 34
tap left
wait 9
tap left
wait 9
check 676 bfbc7971
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap left
wait 9
tap left
wait 21
tap right
wait 9
tap left
wait 9
tap action
wait 92
check 676 a72807ef
tap right
wait 120
check 676 ae2fba13
wait 24
tap left
wait 120
check 676 23623843
wait 24
tap right
wait 120
check 685 37e1840a
wait 4
tap right
wait 9
tap right
wait 9
tap right
wait 34
tap left
wait 9
tap left
wait 9
tap left
wait 58
check 685 5d73da4a
tap right
wait 68
tap left
wait 60
check 694 404ddee2
tap right
wait 56
tap left
wait 120
check 694 5659a3aa
wait 100
tap right
wait 68
check 694 4da5727a
tap left
wait 76
tap right
wait 9
tap left
wait 9
tap right
wait 9
tap right
wait 45
check 703 2d8025c2
tap left
wait 9
tap left
wait 120
check 703 cc2e2682
wait 91
tap left
wait 120
check 757 3b857a90
wait 64
tap action
wait 51
tap right
wait 9
check 767 57f9a40d
tap right
wait 9
tap right
wait 15
tap left
wait 9
tap left
wait 27
tap left
wait 9
tap left
wait 9
tap left
wait 15
tap right
wait 9
tap right
wait 30
check 787 3aa53c67
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 24
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap left
wait 9
tap left
wait 9
check 797 0a16df64
tap left
wait 21
tap right
wait 36
tap left
wait 36
tap left
wait 9
tap left
wait 24
check 817 7e3b3b0a
tap right
wait 36
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 96
check 847 edf0c9ff
tap left
wait 120
check 857 4978ae66
wait 33
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 15
tap left
wait 9
tap left
wait 9
tap left
wait 27
check 877 9ce09ed6
tap left
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 54
tap right
wait 9
check 917 2d5cf0bb
tap left
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 21
tap left
wait 9
tap left
wait 9
tap left
wait 39
tap right
wait 51
check 917 2f349a83
tap left
wait 39
tap right
wait 36
tap left
wait 72
check 937 8957cb2e
tap right
wait 51
tap left
wait 120
check 937 d0500d3a
wait 45
tap right
wait 51
tap left
wait 45
check 957 833df253
tap right
wait 42
tap left
wait 120
check 957 3d83614b
wait 45
tap right
wait 51
tap left
wait 45
check 967 a25a4adb
tap right
wait 42
tap left
wait 120
check 967 57aae7d3
wait 45
tap right
wait 51
tap left
wait 57
check 1027 184a72fd
tap right
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 13
tap left
wait 9
tap left
wait 13
tap left
wait 7
tap action
wait 120
check 1057 83765ccd
wait 93
tap right
wait 9
tap right
wait 9
tap right
wait 9
check 1067 9c93d114
tap right
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 27
tap right
wait 9
tap right
wait 9
tap right
wait 12
tap left
wait 9
tap left
wait 9
tap left
wait 27
check 1097 b37e8ac7
tap right
wait 9
tap right
wait 9
tap right
wait 12
tap left
wait 9
tap left
wait 9
tap left
wait 24
tap left
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap left
wait 9
check 1107 e7fa654a
tap left
wait 9
tap left
wait 21
tap left
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 24
tap left
wait 9
check 1137 966958d3
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap right
wait 9
tap left
wait 9
tap left
wait 9
tap left
wait 54
tap right
wait 9
tap left
wait 9
check 1177 a129621b
tap right
wait 9
tap left
wait 18
tap left
wait 9
tap left
wait 9
tap right
wait 12
tap right
wait 9
tap left
wait 33
tap left
wait 9
tap right
wait 9
tap right
wait 9
check 1237 34299c64
tap right
wait 9
tap right
wait 9
tap left
wait 9
tap left
wait 21
tap right
wait 6
check 1237 95137bd6
wait 40
rewind 700
hold left 10
wait 20
hold right 14
wait 45
check 1067 4ea05a95
tap aux
wait 20
hold action 9
wait 7
repeat 6 3
seed 7
variant 1
level 6
tap start
hold action 14
wait 45
hold down 14
wait 1
hold down 14
check 6 de791c69
wait 45
tap aux
wait 20
hold down 11
wait 7
point 5 4
tap action
wait 110
check 6 15004827
press action
hold down 32
release action
wait 45
point 2 9
tap action
wait 45
check 12 b7ed5e26
hold action 60
wait 110
check 18 55db7abd
point 5 7
tap action
wait 20
point 8 2
tap action
wait 45
tap right
wait 7
hold alt 60
check 24 ca6ba138
wait 1
hold right 10
wait 1
point 8 8
tap action
wait 110
check 24 0f0cfe5c
point 1 3
tap action
wait 20
tap down
wait 110
check 24 e09bf98e
hold action 25
wait 7
hold right 14
wait 110
check 36 3842d495
hold up 11
wait 1
hold aux 9
wait 110
check 36 79c1b0b3
wait 150
rewind 90
wait 20
check 36 0277e4ba
tap action
wait 45
tap up
wait 7
tap left
wait 45
check 36 79c1b0b3
wait 130
tap start
hold down 10
check 0 5c452666
wait 20
point 8 6
tap action
wait 110
check 6 278aed51
hold down 10
wait 110
check 6 15004827
hold up 11
wait 45
repeat 10 2
seed 3
check 6 15004827
variant 1
level 2
tap start
wait 50
press left
press action
wait 11
tap pause
wait 120
check 0 b0a84214
wait 10
release left
press right
tap pause
wait 120
check 2 5652c431
wait 10
release action
release right
tap alt
wait 20
tap left
wait 7
hold aux 60
wait 110
check 2 3ca1d31f
rewind 5
wait 120
check 2 4fdb037f
wait 5
check 2 3eb7bc1f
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
wait 120
check 0 0feb04c4
wait 5
rewind 100000
wait 120
check 0 5c452666
wait 5
press aux
hold right 19
release aux
wait 20
hold alt 60
wait 1
hold alt 3
wait 20
check 0 c7cf3504
restart
hold down 11
wait 110
check 0 5c452666
tap aux
wait 20
tap action
wait 110
check 2 c083b759
tap action
wait 7
press aux
hold right 11
release aux
wait 1
hold right 9
wait 110
check 2 5f776cb6
wait 120
check 2 6a827d5f
wait 5
check 2 6a827d5f
