tape 1
cartridge shooter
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
press action
wait 12
tap right
wait 12
tap right
wait 36
tap right
wait 12
tap right
wait 36
check 12 37e29f32
tap right
wait 36
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 36
check 27 5adde1dd
tap left
wait 12
tap left
wait 48
tap right
wait 12
tap right
wait 12
tap right
wait 48
check 36 a5047f7f
tap right
wait 36
tap right
wait 48
tap right
wait 36
check 39 1bd4e60d
tap right
wait 12
tap right
wait 48
tap right
wait 36
tap left
wait 12
tap left
wait 12
check 43 6a711b15
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 48
tap left
wait 36
check 51 5a1921cb
tap left
wait 36
tap right
wait 12
tap right
wait 48
tap right
wait 12
tap right
wait 48
check 55 398f80dd
tap right
wait 48
tap right
wait 48
tap left
wait 12
tap left
wait 12
check 58 80fcb77b
tap left
wait 48
tap left
wait 36
tap left
wait 36
check 63 25fcdf3d
tap left
wait 12
tap left
wait 48
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 68 71454eab
tap right
wait 12
tap right
wait 36
tap right
wait 36
tap right
wait 48
check 74 123552d4
tap left
wait 12
tap left
wait 12
tap left
wait 36
tap left
wait 36
tap left
wait 12
tap left
wait 12
check 80 b1a58653
tap left
wait 36
tap left
wait 12
tap left
wait 48
tap right
wait 12
tap right
wait 48
check 84 de0dc662
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 36
tap right
wait 12
tap right
wait 48
check 87 0e50074e
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 36
tap left
wait 36
check 95 0cd9203d
tap left
wait 36
tap left
wait 48
tap right
wait 12
tap right
wait 12
tap right
wait 48
check 100 819e79fb
tap right
wait 48
tap right
wait 12
tap right
wait 48
tap right
wait 36
check 106 8f77492d
tap right
wait 36
tap right
wait 48
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 108 0fed6d03
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 36
tap left
wait 120
check 133 a4e07dba
wait 24
tap right
wait 36
tap right
wait 12
tap right
wait 36
tap right
wait 36
check 150 9abbf0d2
tap right
wait 36
tap right
wait 12
tap right
wait 36
tap right
wait 36
check 159 865067d4
tap right
wait 36
tap left
wait 12
tap left
wait 12
tap left
wait 36
tap left
wait 12
tap left
wait 12
check 169 afa97095
tap left
wait 12
tap left
wait 48
tap right
wait 12
tap right
wait 60
check 180 892a426b
tap right
wait 12
tap right
wait 36
tap right
wait 12
tap right
wait 12
tap right
wait 36
tap left
wait 12
check 187 932c3a05
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 36
tap left
wait 36
check 195 51807bac
tap right
wait 12
tap right
wait 12
tap right
wait 48
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 36
check 204 24f6074d
tap right
wait 36
tap right
wait 60
tap left
wait 12
tap left
wait 12
check 210 d25de065
tap left
wait 36
tap left
wait 48
tap left
wait 12
tap left
wait 12
tap left
wait 36
check 218 215dc3b2
tap left
wait 48
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 48
check 226 e53113eb
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 48
check 233 b2153b46
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 48
check 237 29cba6ad
tap right
wait 36
tap left
wait 12
tap left
wait 36
tap left
wait 48
check 241 66cbf1a6
tap left
wait 12
tap left
wait 48
tap left
wait 36
tap left
wait 36
check 250 44e8f89b
tap left
wait 36
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 36
check 256 f332c93b
tap right
wait 48
tap right
wait 12
tap right
wait 60
check 265 32d1bace
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 48
check 271 e44cd90d
tap right
wait 36
tap left
wait 12
tap left
wait 48
tap right
wait 12
tap right
wait 120
check 296 4825c6eb
tap left
wait 12
tap left
wait 36
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 36
check 308 9fcd162b
tap right
wait 12
tap right
wait 36
tap right
wait 12
tap right
wait 48
tap left
wait 36
check 323 ce4e2c46
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 48
tap left
wait 48
check 334 4729551d
tap left
wait 12
tap left
wait 12
tap left
wait 48
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 349 3d5fca8f
tap right
wait 12
tap right
wait 36
tap right
wait 12
tap right
wait 48
tap left
wait 12
check 357 528a25fd
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 60
tap right
wait 36
check 366 29ed6d3f
tap left
wait 12
tap left
wait 12
tap left
wait 36
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 36
check 374 2fbc063e
tap right
wait 36
tap right
wait 36
tap right
wait 36
tap right
wait 48
check 384 d5951968
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 48
tap left
wait 12
tap left
wait 12
check 393 0d5822f1
tap left
wait 48
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 48
check 405 97e3044b
tap right
wait 36
tap right
wait 36
tap right
wait 36
tap left
wait 12
check 411 c91e29a9
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 36
tap left
wait 12
tap left
wait 48
check 420 f123773e
tap left
wait 36
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 48
check 428 cb562b92
tap right
wait 36
tap right
wait 12
tap right
wait 36
tap right
wait 12
tap right
wait 48
check 437 2259a18e
tap left
wait 12
tap left
wait 12
tap left
wait 36
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 36
check 446 cda300c4
tap left
wait 48
tap left
wait 36
tap right
wait 12
tap right
wait 12
tap right
wait 48
check 459 c947d441
tap right
wait 36
tap right
wait 12
tap right
wait 36
tap right
wait 36
check 468 b19e420d
tap right
wait 48
tap right
wait 36
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 477 8143fbeb
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 60
check 485 b9c9662c
tap right
wait 12
tap right
wait 12
tap right
wait 36
tap right
wait 12
tap right
wait 36
tap right
wait 48
check 494 7c004a3f
tap right
wait 36
tap left
wait 12
tap left
wait 12
tap left
wait 36
tap left
wait 12
tap left
wait 12
check 503 73eaaaf4
tap left
wait 36
tap left
wait 36
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 511 ba9e5be6
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 36
tap right
wait 48
check 525 c7d0d8ae
tap left
wait 12
tap left
wait 36
tap left
wait 12
tap left
wait 36
tap left
wait 12
tap left
wait 12
check 532 bb001800
tap left
wait 12
tap left
wait 12
tap left
wait 36
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 36
check 542 7f29dd72
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 48
tap right
wait 60
check 555 8e90e574
tap left
wait 12
tap left
wait 36
tap left
wait 12
tap left
wait 12
tap left
wait 36
tap left
wait 12
check 562 997baf15
tap left
wait 12
tap left
wait 48
tap right
wait 36
tap right
wait 36
check 574 6564e13c
tap left
wait 12
tap left
wait 12
tap left
wait 48
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 583 2c55efd6
tap right
wait 12
tap right
wait 36
tap right
wait 12
tap right
wait 12
tap right
wait 48
check 595 8b200f15
tap left
wait 48
tap left
wait 36
tap left
wait 12
tap left
wait 48
check 608 8eaecf5c
tap left
wait 12
tap left
wait 48
tap left
wait 36
tap left
wait 48
check 622 8e749d9b
tap left
wait 36
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 629 9adb0a43
tap right
wait 12
tap right
wait 60
tap left
wait 12
tap left
wait 36
check 641 b27d953b
tap left
wait 12
tap left
wait 36
tap left
wait 36
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 654 15609183
tap left
wait 48
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 669 4974bab7
tap right
wait 12
tap right
wait 48
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 680 76dca0f3
tap left
wait 12
tap left
wait 60
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 692 02ca6573
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 48
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 699 e4badf03
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 48
tap right
wait 12
check 710 49435425
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 36
tap left
wait 12
tap left
wait 12
tap left
wait 36
check 723 68c30aaa
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 48
tap left
wait 12
check 732 8714fc35
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 36
tap left
wait 12
tap left
wait 36
check 745 b92cd132
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 36
tap right
wait 24
check 765 c8ac8222
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 72
check 778 2f6304ed
tap left
wait 36
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 789 27133d4e
tap right
wait 48
tap left
wait 36
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 803 776d4ba6
tap left
wait 12
tap left
wait 36
tap left
wait 12
tap left
wait 36
tap right
wait 12
tap right
wait 12
check 812 7007d974
tap right
wait 12
tap right
wait 36
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 60
check 826 057789f4
tap left
wait 12
tap left
wait 12
tap left
wait 36
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 36
check 841 2617fcb0
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 36
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 852 20acf6a8
tap left
wait 36
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 864 5eda527e
tap right
wait 12
tap right
wait 48
tap left
wait 12
tap left
wait 12
tap left
wait 36
check 878 7568ef7a
tap left
wait 36
tap right
wait 12
tap right
wait 12
tap right
wait 36
tap left
wait 12
tap left
wait 12
check 887 4e2a0410
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 24
tap right
wait 12
tap right
wait 12
tap right
wait 60
check 907 16513920
tap left
wait 36
tap left
wait 48
tap left
wait 36
check 922 911b4a55
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 48
tap right
wait 12
tap right
wait 36
check 941 7ff35ab4
tap right
wait 24
tap right
wait 48
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 953 5d3a7ebc
tap left
wait 48
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 48
check 977 b2445650
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 36
tap right
wait 36
check 988 d53bbada
tap right
wait 48
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 36
check 1002 c6b99a7a
tap left
wait 12
tap left
wait 48
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 1014 9d8abdb6
tap right
wait 12
tap right
wait 12
tap right
wait 48
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 36
check 1028 a08731a2
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 60
tap right
wait 12
check 1042 989940ac
tap right
wait 12
tap right
wait 36
tap right
wait 12
tap right
wait 24
tap right
wait 36
check 1066 ff34d440
tap right
wait 24
tap right
wait 24
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 36
check 1078 319929c4
tap left
wait 12
tap left
wait 12
tap left
wait 36
tap left
wait 36
tap right
wait 12
tap right
wait 12
check 1090 021e5f34
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 60
check 1106 6dd5bc64
tap left
wait 48
tap left
wait 24
tap left
wait 12
tap left
wait 36
check 1121 6c85be7c
tap left
wait 12
tap left
wait 36
tap left
wait 12
tap left
wait 12
tap left
wait 36
tap right
wait 12
check 1135 b8067cca
tap right
wait 12
tap right
wait 12
tap right
wait 24
tap right
wait 12
tap right
wait 36
tap right
wait 12
tap right
wait 60
check 1154 5116a1df
tap right
wait 24
tap left
wait 12
tap left
wait 12
tap left
wait 24
tap left
wait 36
tap left
wait 24
check 1169 be3ee3b1
tap left
wait 12
tap left
wait 36
tap left
wait 12
tap left
wait 36
tap right
wait 12
tap right
wait 12
check 1180 ea273dd1
tap right
wait 36
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 48
check 1195 f16d4ec1
tap left
wait 24
tap left
wait 24
tap left
wait 24
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 1207 5253f117
tap left
wait 24
tap left
wait 24
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 1221 ae1f8e7c
tap right
wait 12
tap right
wait 24
tap left
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 36
tap left
wait 12
check 1227 7de1c495
tap left
wait 12
tap left
wait 12
tap left
wait 36
tap left
wait 12
tap left
wait 24
tap left
wait 36
check 1241 dce041e4
tap left
wait 12
tap left
wait 60
tap right
wait 36
tap right
wait 12
check 1254 c1d862f1
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 24
tap right
wait 36
tap left
wait 12
check 1265 5fb62d6a
tap left
wait 12
tap left
wait 12
tap left
wait 24
tap left
wait 12
tap left
wait 36
tap right
wait 12
tap right
wait 12
check 1278 56a18869
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 36
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 1290 0f55428e
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 24
tap right
wait 36
tap right
wait 12
check 1296 4a642d66
tap left
wait 12
tap left
wait 36
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 36
check 1313 74e5259a
tap right
wait 24
tap right
wait 36
tap right
wait 24
tap right
wait 36
check 1325 b6807279
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 24
tap right
wait 12
check 1341 433ac97f
tap right
wait 12
tap right
wait 48
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 24
check 1363 bc2d9822
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 24
tap left
wait 48
check 1379 37252190
tap right
wait 36
tap right
wait 48
tap left
wait 12
tap left
wait 24
check 1390 91bce6e3
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 24
tap right
wait 12
tap right
wait 12
tap right
wait 24
check 1402 dd7a0208
tap right
wait 36
tap right
wait 12
tap left
wait 12
tap left
wait 36
tap left
wait 12
tap left
wait 12
check 1410 5e5298bc
tap left
wait 36
tap left
wait 36
tap left
wait 12
tap left
wait 24
tap left
wait 36
check 1424 e33925f2
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 24
check 1438 4d5baec7
tap left
wait 36
tap left
wait 12
tap left
wait 12
tap left
wait 24
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 1458 b2e332a7
tap left
wait 12
tap left
wait 60
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 1471 5b358e51
tap right
wait 12
tap right
wait 36
tap right
wait 36
tap right
wait 24
tap left
wait 12
check 1483 79379093
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 24
tap right
wait 12
tap right
wait 24
tap right
wait 12
check 1498 3b87338e
tap right
wait 12
tap right
wait 12
tap right
wait 36
tap right
wait 16
check 1501 8acf00ef
release action
wait 40
rewind 700
hold left 25
wait 110
check 1423 fee50b5b
tap down
wait 7
hold alt 60
wait 7
point 7 2
tap action
wait 1
repeat 6 3
seed 7
check 1423 40f21c1a
variant 1
level 6
tap start
hold action 11
wait 110
check 1 9535af59
hold down 14
wait 20
hold alt 3
wait 1
hold right 9
wait 7
hold left 3
wait 7
tap right
wait 1
tap action
wait 20
press action
hold alt 9
release action
wait 110
check 3 81ad6cbf
hold alt 10
wait 20
hold alt 11
wait 7
hold down 14
wait 110
check 3 2909145f
tap action
wait 20
hold aux 3
wait 1
hold action 25
wait 1
hold up 3
wait 45
hold aux 25
check 12 43ee954d
wait 110
point 4 5
tap action
wait 110
check 13 e4c10454
tap down
wait 7
tap alt
wait 110
hold action 10
check 13 86946fb9
wait 1
tap action
wait 1
hold right 9
wait 45
point 4 4
tap action
wait 110
check 16 375ec250
hold alt 3
wait 1
tap action
wait 45
hold right 9
wait 7
hold alt 11
wait 7
hold action 60
check 19 1a2aab24
wait 45
hold left 11
wait 20
tap down
wait 110
check 19 792f071d
hold down 11
wait 1
point 9 6
tap action
wait 7
hold down 25
wait 110
check 20 f5817a6b
press left
hold up 21
release left
wait 7
tap down
wait 7
tap down
wait 45
tap alt
wait 1
hold left 10
wait 1
hold right 11
wait 1
tap left
wait 20
check 20 3cbb63ab
point 1 10
tap action
wait 110
tap right
wait 20
check 24 182f4b9d
press up
hold aux 33
release up
wait 1
hold action 3
wait 1
hold alt 14
wait 7
tap alt
wait 7
tap action
wait 7
tap alt
wait 7
hold alt 25
wait 45
check 30 9124be60
point 3 10
tap action
wait 45
tap down
wait 1
hold up 11
wait 45
tap action
wait 7
press alt
hold action 25
check 34 eef89dad
release alt
wait 45
hold aux 14
wait 1
hold action 11
wait 1
hold left 14
wait 45
check 36 138be505
hold action 14
wait 45
tap action
wait 1
hold left 11
wait 110
check 38 8760942a
hold action 11
wait 45
hold alt 3
wait 110
check 39 75a9c09a
point 0 8
tap action
wait 20
hold aux 14
wait 7
tap right
wait 20
point 2 2
tap action
wait 45
tap up
wait 110
check 41 1b79efdb
tap action
wait 45
point 5 6
tap action
wait 20
hold action 3
wait 20
point 2 9
tap action
wait 20
tap right
wait 1
point 5 1
tap action
wait 45
check 46 d27c833b
tap aux
wait 1
hold aux 11
wait 20
tap aux
wait 7
point 5 0
tap action
wait 45
hold right 10
wait 20
hold alt 14
check 47 6b949c6c
wait 7
hold up 11
wait 1
hold alt 3
wait 1
tap left
wait 20
tap left
wait 7
hold action 60
wait 7
press up
hold action 20
check 54 84c830da
release up
wait 20
press left
hold action 27
release left
wait 45
hold down 3
wait 1
tap up
wait 20
tap right
wait 45
check 58 ded610d4
hold alt 10
wait 45
point 7 11
tap action
wait 45
hold right 3
wait 110
check 59 29e82bdf
press up
hold action 26
release up
wait 110
check 66 2be68edd
press up
hold right 33
release up
wait 110
check 66 42c3d1e4
tap down
wait 1
hold aux 9
wait 7
point 6 6
tap action
wait 7
tap action
wait 110
check 68 d2337efe
press action
hold right 12
release action
wait 110
check 70 00834a7f
hold left 9
wait 7
press action
hold alt 5
release action
wait 45
hold right 25
wait 1
point 7 7
tap action
wait 110
check 72 87574df5
hold left 9
wait 20
hold up 25
wait 45
tap left
wait 7
tap left
wait 20
check 72 19152b6d
hold action 25
check 72 ebba40fd
wait 150
rewind 90
wait 20
hold action 14
check 73 ce2fd6ab
wait 110
check 78 7542f29e
wait 130
tap start
tap left
wait 45
check 0 c51fa605
tap alt
wait 45
hold right 11
wait 7
hold down 9
wait 1
repeat 10 2
seed 3
check 0 0aa20897
variant 1
level 2
tap start
wait 50
press left
press action
wait 11
tap pause
wait 120
check 0 18c3432f
wait 10
release left
press right
tap pause
wait 120
check 2 297596db
wait 10
release action
release right
press action
hold down 24
release action
wait 20
tap action
wait 7
hold right 3
wait 110
check 6 e474ab0f
rewind 5
wait 120
check 6 c9efe53f
wait 5
check 6 c9efe53f
restart
wait 60
press down
wait 12
rewind 30
wait 120
check 0 102dae2f
wait 5
release down
tap pause
rewind 40
wait 130
tap start
wait 120
check 0 102dae2f
wait 5
rewind 100000
wait 120
check 0 5963955d
wait 5
tap action
wait 1
hold aux 25
wait 110
check 1 12fe9b41
hold aux 3
wait 20
check 1 12fe9b41
restart
point 4 10
tap action
wait 20
tap left
wait 45
press alt
hold down 22
release alt
wait 110
check 1 fa2ebded
tap aux
wait 1
tap action
wait 45
hold left 3
wait 165
check 2 67ba603b
wait 5
check 2 67ba603b
