tape 1
cartridge tetris
seed 1
variant 1
level 1
repeat 10 2
seed 301
variant 3
level 1
repeat 10 2
tap start
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap left
wait 12
tap up
wait 12
tap action
wait 12
tap up
wait 12
tap right
wait 12
check 200 53c921fb
tap right
wait 12
tap up
wait 12
tap action
wait 12
tap action
wait 12
tap action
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
check 400 4d447f83
tap up
wait 12
tap action
wait 12
tap action
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
check 600 b3ee51b0
tap action
wait 12
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap right
wait 12
tap up
wait 12
tap action
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 800 919e57a0
tap right
wait 12
tap up
wait 12
tap left
wait 12
tap up
wait 12
tap action
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap up
wait 12
check 1000 4de2e271
tap action
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap right
wait 12
tap up
wait 12
tap action
wait 12
tap action
wait 12
tap up
wait 12
check 1200 1a99b63d
tap action
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap action
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 1400 df17539c
tap left
wait 12
tap up
wait 12
tap action
wait 60
tap right
wait 12
tap right
wait 12
tap up
wait 12
check 1600 7211f815
tap left
wait 12
tap up
wait 12
tap action
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 1800 ab46d28d
tap up
wait 12
tap action
wait 12
tap right
wait 12
tap up
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap left
wait 12
check 2000 0a57d5f1
tap left
wait 12
tap up
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap action
wait 12
tap left
wait 12
tap left
wait 12
check 2200 26ebd6f2
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap action
wait 60
tap left
wait 12
tap left
wait 12
check 2400 2498dda4
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap action
wait 12
tap action
wait 12
tap up
wait 12
tap left
wait 12
tap left
wait 12
tap up
wait 12
check 2600 dce08359
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap action
wait 12
tap left
wait 12
check 2800 bb08ad24
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap action
wait 12
tap action
wait 12
tap right
wait 12
tap up
wait 12
tap action
wait 12
tap action
wait 12
tap left
wait 12
check 3000 d34d923a
tap up
wait 12
tap right
wait 12
tap up
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap right
wait 12
tap right
wait 12
check 3200 485117f2
tap right
wait 12
tap up
wait 12
tap action
wait 60
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 3400 87936be2
tap right
wait 12
tap up
wait 12
tap up
wait 12
tap action
wait 12
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap action
wait 12
tap action
wait 12
tap right
wait 12
check 3600 2be919a3
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap action
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap action
wait 12
check 3800 41149517
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap up
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap left
wait 12
check 4000 8561b0c3
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap action
wait 12
tap action
wait 12
tap up
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap up
wait 12
check 4200 27e5dcff
tap up
wait 12
tap action
wait 12
tap action
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap action
wait 60
check 4440 98b6975e
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap right
wait 12
tap up
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 4640 427c3d64
tap up
wait 12
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap left
wait 12
tap left
wait 12
check 4840 cf8ae68c
tap left
wait 12
tap up
wait 12
tap action
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap up
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
check 5040 54d078d8
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap action
wait 12
tap action
wait 12
tap up
wait 12
tap action
wait 12
tap action
wait 12
check 5240 63502c37
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap right
wait 12
tap up
wait 12
check 5440 70299cfd
tap action
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap up
wait 12
check 5640 14587e62
tap action
wait 12
tap right
wait 12
tap up
wait 12
tap left
wait 12
tap up
wait 12
tap action
wait 12
tap action
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 5840 cfb77096
tap up
wait 12
tap action
wait 60
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 6040 5aad60b0
tap up
wait 12
tap action
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap action
wait 60
check 6280 1d3d44b8
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap action
wait 12
tap left
wait 12
tap up
wait 12
tap action
wait 12
tap action
wait 12
tap right
wait 12
tap up
wait 12
check 6480 757d28b9
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap left
wait 12
tap up
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 6680 a9a694d0
tap up
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap action
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap up
wait 12
check 6880 99349f21
tap up
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap action
wait 60
check 7100 24d8656e
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap action
wait 12
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap action
wait 12
check 7300 693cb67a
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap right
wait 12
tap right
wait 12
check 7500 0bde5243
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap action
wait 12
tap left
wait 12
tap up
wait 12
tap action
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
check 7700 caa5cf1c
tap action
wait 12
tap action
wait 12
tap action
wait 12
tap right
wait 12
tap up
wait 12
tap action
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
check 7900 d15e7e34
tap action
wait 60
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
check 8100 420da201
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap action
wait 12
tap action
wait 12
tap left
wait 12
tap up
wait 12
tap left
wait 12
tap up
wait 12
tap action
wait 60
check 8380 035ec6db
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
tap up
wait 12
tap action
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 8580 97a726d6
tap up
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap left
wait 12
tap left
wait 12
check 8780 c5fef6cd
tap left
wait 12
tap up
wait 12
tap action
wait 60
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 8980 0696a160
tap right
wait 12
tap up
wait 12
tap action
wait 12
tap action
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap action
wait 12
tap action
wait 12
tap left
wait 12
check 9180 2b252ab7
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap action
wait 12
tap left
wait 12
tap up
wait 12
tap action
wait 12
tap action
wait 12
tap up
wait 12
tap left
wait 12
check 9380 981d29fa
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap action
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 1
check 9540 46fcc4f0
seed 310
variant 3
level 10
repeat 10 2
tap start
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap action
wait 12
check 200 51e22ef2
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap up
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 400 d8deea61
tap up
wait 12
tap right
wait 12
tap up
wait 12
tap action
wait 12
tap left
wait 12
tap up
wait 12
tap action
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 600 91046306
tap up
wait 12
tap action
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap action
wait 12
tap action
wait 12
tap action
wait 12
tap right
wait 12
check 800 eb7c602b
tap right
wait 46
tap action
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap action
wait 12
check 1016 71dc482d
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap action
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap right
wait 12
check 1216 429175b2
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap action
wait 12
check 1416 1de92b3b
tap up
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap action
wait 12
tap action
wait 12
tap right
wait 12
tap up
wait 12
check 1616 bad091df
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap right
wait 12
tap up
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 1816 f86ba725
tap up
wait 12
tap action
wait 12
tap action
wait 12
tap left
wait 12
tap up
wait 12
tap right
wait 12
tap up
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
check 2016 9555e05c
tap left
wait 12
tap up
wait 12
tap action
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap action
wait 12
tap left
wait 12
tap up
wait 12
tap right
wait 12
check 2216 f47db989
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap action
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap right
wait 12
check 2416 fea64353
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap action
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap up
wait 12
check 2616 d82f8d75
tap up
wait 12
tap action
wait 12
tap action
wait 12
tap up
wait 12
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 2816 a311066a
tap right
wait 12
tap up
wait 12
tap action
wait 12
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap action
wait 12
tap left
wait 12
tap left
wait 12
check 3016 c164e0ba
tap left
wait 12
tap left
wait 42
tap left
wait 12
tap up
wait 12
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap action
wait 12
check 3226 6161a51b
tap action
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 42
tap action
wait 12
tap up
wait 12
tap action
wait 12
tap action
wait 12
check 3436 ef666e21
tap action
wait 12
tap right
wait 12
tap up
wait 12
tap action
wait 12
tap action
wait 12
tap action
wait 12
tap right
wait 12
tap right
wait 12
tap right
wait 42
check 3666 03a05344
tap left
wait 12
tap left
wait 12
tap up
wait 12
tap action
wait 12
tap up
wait 12
tap action
wait 12
tap action
wait 12
tap action
wait 12
tap right
wait 42
check 3896 4b1f7113
tap right
wait 12
tap right
wait 12
tap up
wait 12
tap action
wait 12
tap left
wait 12
tap left
wait 42
tap action
wait 12
tap right
wait 12
check 4106 a13c57e6
tap right
wait 46
tap action
wait 12
tap action
wait 42
tap action
wait 12
tap left
wait 42
check 4363 1f3771c4
tap action
wait 94
check 4520 382281c1
wait 40
rewind 700
tap alt
wait 20
hold action 10
wait 7
hold down 11
wait 45
check 3508 acb7b4c9
hold alt 9
wait 45
repeat 6 3
seed 7
check 3598 edfcbc47
variant 3
level 6
tap start
hold alt 14
wait 45
tap action
wait 45
tap action
wait 45
check 248 6b606b91
press up
hold down 27
release up
wait 7
tap action
wait 1
hold down 9
wait 20
tap action
wait 110
check 538 36cab448
tap right
wait 1
hold alt 14
wait 7
tap down
wait 20
tap action
wait 20
hold alt 25
wait 20
hold alt 9
wait 110
check 915 a3be8fb9
tap down
wait 45
press up
hold right 11
release up
wait 7
hold down 10
wait 110
check 1220 44e275b2
press right
hold action 5
release right
wait 110
tap action
wait 20
check 1445 3653a732
hold left 9
wait 45
tap action
wait 45
press down
hold up 25
check 1651 34fb51ad
release down
wait 110
hold left 9
wait 7
check 1861 a8b111ed
hold action 14
wait 7
hold aux 14
wait 1
tap action
wait 20
hold right 60
wait 1
hold alt 60
check 2156 7dfdaeab
wait 45
tap down
wait 110
check 2415 c0536e4e
hold aux 25
wait 7
point 4 10
tap action
wait 45
hold up 3
wait 1
tap action
wait 7
hold up 10
wait 1
hold left 10
wait 110
check 2780 c741861f
hold action 25
wait 45
tap action
wait 20
hold left 25
wait 7
check 2983 dbc24edf
tap alt
wait 7
press alt
hold action 31
release alt
wait 1
tap action
wait 1
hold up 10
wait 1
hold aux 10
wait 110
check 3195 1e924721
wait 150
rewind 90
check 3045 c66f09fc
wait 20
tap alt
wait 1
tap right
wait 1
tap left
wait 45
hold left 10
wait 20
point 8 3
tap action
wait 20
hold aux 9
check 3255 3627a86c
wait 45
tap right
wait 20
hold right 60
check 3463 201f832c
wait 110
tap down
wait 7
hold down 3
check 3663 bec34df0
wait 7
point 4 5
tap action
wait 20
tap right
wait 45
hold right 25
wait 1
hold right 11
wait 20
check 3878 80bdf5fa
hold left 9
wait 1
hold alt 11
wait 110
check 4096 6a6e2e16
tap right
wait 45
tap left
wait 110
check 4298 0c58971b
wait 130
tap start
hold left 3
check 5 9c4c388b
wait 110
hold action 60
check 288 98176b93
wait 110
point 7 7
tap action
wait 45
check 546 27e08547
hold aux 3
wait 45
repeat 10 2
seed 3
check 626 10bde29c
variant 3
level 2
tap start
wait 50
press left
press action
wait 11
tap pause
wait 120
check 101 3bd9bca4
wait 10
release left
press right
tap pause
wait 120
check 301 4c2322a4
wait 10
release action
release right
hold alt 14
wait 45
tap action
wait 1
tap left
wait 110
check 601 f14ec224
rewind 5
wait 120
check 793 9d3e5824
wait 5
check 801 0cf3bb24
restart
wait 60
press down
wait 12
rewind 30
wait 120
check 270 e2f3ba54
wait 5
release down
tap pause
rewind 40
wait 130
tap start
wait 120
check 411 5629ae54
wait 5
rewind 100000
wait 120
check 200 76da1054
wait 5
press aux
hold left 13
release aux
wait 20
hold left 60
wait 1
point 7 10
tap action
wait 110
check 548 4dbf81be
restart
press action
hold right 17
release action
wait 1
tap action
wait 7
hold alt 25
wait 20
press left
hold aux 19
release left
wait 7
tap down
wait 20
point 8 4
tap action
wait 7
check 205 872c70d6
wait 120
check 405 1b7ebad6
wait 5
check 413 1b7ebad6
