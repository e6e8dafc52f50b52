tape 1
cartridge invaders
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
wait 36
tap right
wait 12
tap right
wait 12
tap right
wait 84
check 4 a355e48d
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
check 8 ffe63d54
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 60
check 8 9c90ebad
tap right
wait 96
tap right
wait 12
tap right
wait 12
check 11 e9f48078
tap right
wait 108
tap right
wait 96
check 19 dd3c34d4
tap left
wait 12
tap left
wait 36
tap right
wait 12
tap left
wait 24
tap left
wait 36
check 23 1dd8d07a
tap left
wait 24
tap left
wait 24
tap left
wait 24
tap right
wait 36
tap right
wait 12
check 23 938f5438
tap right
wait 24
tap right
wait 12
tap right
wait 120
check 30 884f5c70
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 96
check 39 98120b00
tap left
wait 12
tap left
wait 48
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap right
wait 12
tap right
wait 24
check 48 c89a8b30
tap right
wait 12
tap right
wait 12
tap right
wait 120
check 51 cf117f74
tap left
wait 12
tap right
wait 96
tap left
wait 24
check 51 5ea902b0
tap right
wait 48
tap left
wait 96
check 58 0f1425c5
tap right
wait 12
tap right
wait 48
tap right
wait 108
check 86 2d6b5c10
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 48
tap right
wait 24
tap right
wait 12
check 90 ce241564
tap right
wait 24
tap right
wait 36
tap left
wait 48
tap left
wait 12
check 98 05377a55
tap left
wait 12
tap left
wait 12
tap left
wait 120
check 102 0f363f59
wait 24
tap right
wait 12
tap right
wait 12
tap right
wait 120
check 127 4d458111
tap right
wait 84
tap left
wait 12
tap left
wait 12
tap right
wait 120
check 142 d6d14e59
wait 48
tap left
wait 12
tap left
wait 12
tap left
wait 84
check 157 9e898e04
tap right
wait 12
tap right
wait 12
tap right
wait 24
tap left
wait 108
check 168 d0bfccbd
tap right
wait 12
tap right
wait 12
tap right
wait 84
tap left
wait 12
check 192 a1174b8d
tap left
wait 12
tap left
wait 84
tap left
wait 12
tap left
wait 24
check 204 6a8637a4
tap left
wait 12
tap left
wait 72
tap right
wait 48
check 222 f2ff35f1
tap right
wait 36
tap right
wait 96
check 228 ff0cb4ab
tap right
wait 12
tap right
wait 12
tap right
wait 24
tap left
wait 12
tap left
wait 36
tap right
wait 12
tap left
wait 96
check 248 fa0216fc
tap right
wait 12
tap right
wait 12
tap right
wait 120
check 276 c0e1ffba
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
wait 48
check 297 06ff3442
tap right
wait 24
tap right
wait 12
tap right
wait 24
tap right
wait 48
tap left
wait 24
check 304 2476ef6f
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap right
wait 12
tap left
wait 72
check 318 393eee94
tap right
wait 84
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 342 53467756
tap left
wait 36
tap right
wait 48
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 358 7eff9fae
tap left
wait 12
tap left
wait 48
tap right
wait 12
tap right
wait 24
tap left
wait 60
check 406 b04f527f
tap right
wait 12
tap right
wait 12
tap right
wait 48
tap right
wait 24
tap left
wait 24
check 430 3f71efdb
tap left
wait 12
tap left
wait 24
tap left
wait 48
tap right
wait 24
tap left
wait 12
check 430 ce29fc4b
tap left
wait 108
tap right
wait 12
check 456 27b44212
tap right
wait 12
tap right
wait 84
tap right
wait 12
tap left
wait 12
check 483 282b6703
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 24
tap left
wait 24
tap left
wait 12
tap left
wait 36
check 528 5bd51770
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
tap right
wait 24
tap left
wait 12
check 537 154d31cf
tap left
wait 12
tap right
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
check 564 530f9172
tap right
wait 12
tap right
wait 12
tap left
wait 84
tap right
wait 12
check 593 386bf4b6
tap right
wait 12
tap right
wait 60
tap right
wait 36
tap left
wait 12
check 643 28dbb294
tap right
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
wait 96
check 683 a2b65389
tap right
wait 24
tap left
wait 12
tap right
wait 24
tap left
wait 12
tap left
wait 12
tap left
wait 24
tap right
wait 36
check 713 7221e587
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
wait 24
tap left
wait 12
check 713 cd1bf5be
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 24
tap right
wait 12
tap left
wait 12
tap left
wait 12
check 713 966219c6
tap left
wait 12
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
tap left
wait 12
tap left
wait 72
check 713 abfe4073
tap right
wait 12
tap right
wait 12
tap left
wait 12
tap left
wait 24
tap right
wait 12
tap right
wait 60
check 713 109887a2
tap left
wait 12
tap left
wait 24
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 24
tap left
wait 12
tap left
wait 12
check 713 c67417b5
tap left
wait 12
tap left
wait 96
tap right
wait 24
check 803 3b4791e6
tap right
wait 12
tap right
wait 48
tap right
wait 36
tap right
wait 60
check 853 ca495844
tap left
wait 12
tap left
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
check 863 4bf2b4e7
tap right
wait 12
tap right
wait 48
tap left
wait 12
tap left
wait 48
check 863 c2e40276
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 863 0dae4315
release action
seed 104
variant 1
level 4
repeat 10 2
tap start
wait 12
press action
wait 36
tap right
wait 12
tap right
wait 12
tap right
wait 96
check 16 0be0acf5
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 84
check 32 abe251b1
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 48
tap right
wait 72
check 44 83459ccd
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
wait 84
check 53 aeac10ed
tap right
wait 12
tap right
wait 12
tap right
wait 36
tap left
wait 60
check 63 e8e09dec
tap right
wait 24
tap left
wait 12
tap right
wait 96
check 78 3b2412ea
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 24
tap left
wait 120
check 98 eaaf3100
wait 36
tap left
wait 84
check 108 8137440d
tap right
wait 96
tap right
wait 12
tap right
wait 12
check 120 57483944
tap right
wait 96
tap left
wait 12
tap left
wait 12
check 138 99c3b690
tap left
wait 12
tap left
wait 12
tap left
wait 72
tap right
wait 12
tap left
wait 24
check 150 dc220378
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 120
check 174 08185664
tap left
wait 24
tap right
wait 48
tap left
wait 12
tap right
wait 60
check 174 5a200379
tap left
wait 12
tap left
wait 12
tap left
wait 96
check 217 1f887f95
tap right
wait 12
tap right
wait 12
tap right
wait 120
check 245 ad7a3ab5
tap left
wait 12
tap right
wait 72
tap left
wait 12
tap right
wait 84
check 287 b02f171d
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
check 287 6191292d
tap right
wait 12
tap right
wait 60
tap left
wait 24
tap left
wait 12
tap left
wait 12
check 287 eb1e452f
tap right
wait 12
tap right
wait 12
tap right
wait 72
tap right
wait 12
tap left
wait 84
check 302 0a499053
tap right
wait 12
tap right
wait 12
tap right
wait 72
tap right
wait 48
check 334 7092a969
tap right
wait 72
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 48
check 366 581fcb99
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
tap left
wait 24
check 406 bea91a6d
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap right
wait 36
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 406 f30784f5
tap right
wait 12
tap left
wait 24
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
tap left
wait 60
check 446 c28d11c4
tap right
wait 12
tap right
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
check 446 b7adcd8c
tap right
wait 24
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
check 446 19f8b844
tap right
wait 12
tap right
wait 12
tap right
wait 24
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
check 446 ea7ca864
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
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 446 5cc08792
tap right
wait 36
tap right
wait 24
tap left
wait 12
tap left
wait 36
tap right
wait 96
check 472 581577f7
tap right
wait 12
tap right
wait 12
tap right
wait 72
tap left
wait 12
tap left
wait 24
check 517 16a9b487
tap right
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
check 562 36e4e24e
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap left
wait 48
tap left
wait 60
check 562 d665483a
tap right
wait 12
tap right
wait 12
tap right
wait 24
tap left
wait 36
tap right
wait 24
tap left
wait 12
check 580 9f193c53
tap left
wait 12
tap left
wait 96
tap right
wait 12
check 609 6365045b
tap right
wait 12
tap right
wait 60
tap right
wait 48
check 649 12753b96
tap left
wait 12
tap right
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
wait 24
check 699 575885ea
tap left
wait 12
tap right
wait 24
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 60
check 719 49e0c24a
tap left
wait 24
tap left
wait 84
tap right
wait 12
check 759 67c90957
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
tap left
wait 48
check 799 2f942cf0
tap right
wait 60
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 24
check 839 af32cde2
tap left
wait 36
tap right
wait 36
tap right
wait 12
tap left
wait 96
check 879 95805962
tap right
wait 12
tap right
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
wait 24
tap left
wait 12
check 879 39d2134a
tap left
wait 12
tap left
wait 96
tap right
wait 12
check 909 e5e669cb
tap right
wait 12
tap right
wait 60
tap right
wait 60
check 959 50305a1e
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
tap right
wait 24
check 1009 bfa39be3
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap right
wait 120
check 1039 541a3143
wait 36
tap right
wait 24
tap right
wait 12
tap right
wait 72
check 1109 425c715b
tap right
wait 48
tap right
wait 96
check 1119 b636d1e0
tap left
wait 12
tap right
wait 48
tap left
wait 24
tap left
wait 48
check 1139 40215de8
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
check 1139 1a0422e4
tap left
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
wait 108
check 1149 b30df2e5
tap left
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
wait 24
check 1169 214d1fb1
tap left
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 24
tap right
wait 12
check 1179 2478a9df
tap right
wait 12
tap right
wait 24
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 1179 8a579280
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 84
check 1199 7fb960c5
tap right
wait 12
tap right
wait 12
tap right
wait 60
tap right
wait 60
check 1259 31559258
tap left
wait 12
tap right
wait 48
tap left
wait 12
tap left
wait 12
tap left
wait 24
tap left
wait 12
check 1299 7d7b8ec8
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
tap right
wait 12
tap right
wait 24
check 1299 7f7b3f79
tap right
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
check 1309 4b4a0f4c
tap right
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
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 1329 35aed7d4
tap right
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 84
check 1359 f888872d
tap right
wait 36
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
check 1399 c74fe960
tap left
wait 12
tap left
wait 24
tap left
wait 24
tap right
wait 12
tap right
wait 12
tap left
wait 12
tap left
wait 24
check 1419 d98c2f93
tap left
wait 12
tap right
wait 24
tap left
wait 12
tap right
wait 120
check 1459 23b5feb6
tap right
wait 12
tap right
wait 12
tap right
wait 60
tap left
wait 36
check 1469 8c543e02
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
tap left
wait 12
tap left
wait 24
check 1469 eb51d5f6
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 1479 2faaa4fa
tap left
wait 12
tap left
wait 12
tap left
wait 96
check 1509 781b07db
tap right
wait 12
tap right
wait 12
tap right
wait 24
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 84
check 1579 441b7ace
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
tap left
wait 24
tap left
wait 96
check 1649 c6b1c29f
tap right
wait 48
tap right
wait 36
tap right
wait 60
check 1719 c3b44e12
tap right
wait 24
tap left
wait 12
tap right
wait 12
tap left
wait 34
check 1729 240e2147
release action
seed 12
variant 1
level 4
repeat 10 2
tap start
wait 12
press action
wait 36
tap right
wait 12
tap right
wait 12
tap right
wait 72
check 16 a7e43cb8
tap right
wait 84
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 24 d206d360
tap left
wait 12
tap left
wait 24
tap right
wait 48
tap left
wait 12
tap left
wait 72
check 44 25db6e20
tap right
wait 12
tap right
wait 24
tap right
wait 12
tap left
wait 96
check 58 184c87f2
tap right
wait 12
tap right
wait 12
tap right
wait 84
tap right
wait 96
check 83 67f4fa94
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 36
tap right
wait 12
tap left
wait 12
tap left
wait 12
tap right
wait 24
check 98 37036520
tap left
wait 12
tap left
wait 120
check 114 b9b91bdc
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 72
tap left
wait 12
check 132 7adae55c
tap left
wait 60
tap left
wait 12
tap left
wait 12
tap left
wait 24
tap left
wait 12
check 156 ae9a298a
tap left
wait 12
tap right
wait 12
tap right
wait 24
tap right
wait 12
tap left
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 108
check 187 28b5924d
tap right
wait 12
tap right
wait 12
tap right
wait 84
tap left
wait 24
check 215 389d8c0c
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
tap right
wait 36
check 250 a09bbb78
tap right
wait 24
tap right
wait 12
tap right
wait 12
release action
wait 40
rewind 700
point 8 8
tap action
wait 110
check 132 77968f6b
hold right 9
wait 1
hold aux 9
wait 110
check 132 daefb258
hold alt 10
wait 1
repeat 6 3
seed 7
check 132 f96f78e8
variant 1
level 6
tap start
tap action
wait 45
tap action
wait 1
tap action
wait 45
tap aux
wait 20
point 5 6
tap action
wait 110
check 12 754df4d3
tap action
wait 7
tap action
wait 7
hold action 25
wait 110
check 12 3a6a0f67
hold up 14
wait 45
hold left 11
wait 110
check 12 45ccdf19
hold left 9
wait 45
hold alt 3
wait 1
press right
hold action 16
release right
wait 45
tap right
wait 1
check 12 bdd7fb35
tap action
wait 45
hold aux 11
wait 20
tap action
wait 45
check 12 36af447e
point 9 6
tap action
wait 20
tap right
wait 45
tap left
wait 7
tap action
wait 7
tap up
wait 20
hold action 11
wait 20
check 12 7e5ec92a
tap action
wait 20
hold action 10
wait 7
press alt
hold left 13
release alt
wait 45
tap action
wait 110
check 18 532b0c28
tap aux
wait 110
tap action
wait 7
tap down
wait 45
check 24 81fd5968
point 5 5
tap action
wait 1
hold right 14
wait 7
tap left
wait 7
point 7 10
tap action
wait 20
hold action 14
wait 110
check 36 a6b87588
wait 150
rewind 90
wait 20
check 36 cf24da99
point 3 8
tap action
wait 45
tap action
wait 20
tap action
wait 110
check 36 9e9a25df
wait 130
tap start
hold left 60
check 0 b2b83ad8
wait 45
hold action 60
wait 20
check 12 24a77969
tap up
wait 20
hold right 60
wait 7
repeat 10 2
seed 3
check 12 eb299664
variant 1
level 2
tap start
wait 50
press left
press action
wait 11
tap pause
wait 120
check 0 8ef62be0
wait 10
release left
press right
tap pause
wait 120
check 2 f61165e6
wait 10
release action
release right
hold action 10
wait 7
press left
hold down 34
release left
wait 7
tap aux
wait 1
rewind 5
wait 120
check 2 de85aaa4
wait 5
check 2 673fa524
restart
wait 60
press down
wait 12
rewind 30
wait 120
check 0 52751cbe
wait 5
release down
tap pause
rewind 40
wait 130
tap start
wait 120
check 0 b45cd2f2
wait 5
rewind 100000
wait 120
check 0 7624f76f
wait 5
hold action 9
wait 45
hold up 11
wait 20
tap down
wait 7
check 2 73f81046
restart
hold action 60
wait 110
check 4 3a66b573
tap down
wait 45
hold action 3
wait 20
press aux
hold up 7
release aux
wait 45
check 4 214d6f46
hold down 9
wait 20
point 4 3
tap action
wait 110
check 6 8ad51f3d
wait 120
check 6 0204b955
wait 5
check 6 0204b955
