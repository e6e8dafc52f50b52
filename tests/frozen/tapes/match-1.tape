tape 1
cartridge match
seed 1
variant 1
level 1
repeat 10 2
seed 101
variant 1
level 1
repeat 10 2
tap start
wait 30
tap up
wait 30
tap right
wait 12
tap action
wait 63
check 2 0b49f07c
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 63
tap left
wait 12
tap action
wait 65
check 6 0b49f07c
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 63
tap right
wait 12
tap action
wait 65
check 10 ee8a80ac
tap up
wait 12
tap up
wait 12
tap up
wait 12
tap action
wait 63
tap up
wait 12
tap action
wait 64
check 14 03e0e0aa
tap left
wait 30
tap up
wait 12
tap up
wait 30
tap right
wait 12
tap action
wait 61
check 16 f7415bba
tap left
wait 30
tap right
wait 12
tap action
wait 63
tap left
wait 30
check 18 caf62fd3
tap up
wait 30
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 60
check 20 8eafa84b
tap left
wait 30
tap right
wait 12
tap action
wait 63
tap left
wait 12
tap left
wait 30
check 22 6a3ab87d
tap up
wait 12
tap up
wait 12
tap up
wait 12
tap action
wait 61
tap left
wait 12
tap left
wait 30
check 24 764a59bc
tap up
wait 12
tap up
wait 12
tap up
wait 12
tap action
wait 61
tap right
wait 12
tap right
wait 12
check 26 43edc883
tap action
wait 64
tap left
wait 30
tap up
wait 12
tap up
wait 12
tap up
wait 30
check 28 fb7fa5dd
tap right
wait 12
tap action
wait 60
tap left
wait 12
tap left
wait 30
tap up
wait 30
check 30 f0cb4d75
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 59
tap left
wait 12
tap left
wait 30
check 32 194e2772
tap up
wait 30
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 59
check 34 c2daf4d2
tap right
wait 12
tap right
wait 12
tap action
wait 63
tap left
wait 12
tap left
wait 12
tap left
wait 30
check 36 f59dfe4d
tap up
wait 12
tap action
wait 61
tap left
wait 12
tap left
wait 12
tap left
wait 30
check 38 b4b5fb9b
tap up
wait 30
tap right
wait 12
tap action
wait 59
tap right
wait 12
tap right
wait 12
check 40 58531e33
tap action
wait 63
tap up
wait 30
tap right
wait 12
tap right
wait 12
tap action
wait 61
check 44 c1f57292
tap up
wait 12
tap up
wait 12
tap action
wait 63
tap left
wait 30
tap up
wait 12
check 46 65591712
tap action
wait 62
tap up
wait 12
tap up
wait 12
tap up
wait 12
tap action
wait 62
check 50 3896f415
tap left
wait 30
tap up
wait 12
tap up
wait 12
tap up
wait 30
tap right
wait 12
tap action
wait 58
check 51 30232d54
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 62
tap left
wait 12
tap left
wait 12
check 53 28d644f3
tap left
wait 30
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 58
check 54 73ebc1fb
tap left
wait 12
tap left
wait 30
tap up
wait 30
tap right
wait 12
tap action
wait 59
check 56 a60cd78b
tap left
wait 30
tap up
wait 12
tap up
wait 30
tap right
wait 12
tap action
wait 59
check 58 c702a2cd
tap left
wait 12
tap left
wait 30
tap up
wait 12
tap up
wait 30
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 58 99b057b2
tap action
wait 56
tap left
wait 12
tap left
wait 12
tap left
wait 30
tap up
wait 12
check 59 4568c254
tap up
wait 12
tap up
wait 30
tap right
wait 12
tap action
wait 56
tap left
wait 30
check 60 1c7814d2
tap up
wait 12
tap up
wait 12
tap action
wait 60
tap up
wait 12
tap up
wait 30
check 62 fb01a224
tap right
wait 12
tap action
wait 60
tap left
wait 12
tap left
wait 12
tap left
wait 30
check 64 277e2a02
tap up
wait 30
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 55
check 65 6212271a
tap left
wait 12
tap left
wait 12
tap left
wait 30
tap up
wait 30
tap right
wait 12
tap right
wait 12
tap action
wait 56
check 66 ae66f54a
tap left
wait 30
tap up
wait 12
tap up
wait 12
tap up
wait 30
tap right
wait 12
tap right
wait 12
tap action
wait 56
check 67 5fb89dbc
tap left
wait 30
tap up
wait 30
tap right
wait 12
tap action
wait 59
check 69 3f7a85dd
tap up
wait 12
tap up
wait 30
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 58
check 70 36285684
tap left
wait 12
tap left
wait 12
tap left
wait 12
tap action
wait 61
tap left
wait 30
check 72 17c8e962
tap up
wait 30
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 56
check 73 bf7e1a34
tap left
wait 12
tap left
wait 12
tap left
wait 30
tap up
wait 30
tap right
wait 12
tap right
wait 12
tap right
wait 12
check 73 da28fe93
tap action
wait 54
tap left
wait 12
tap left
wait 30
tap right
wait 12
tap action
wait 59
check 76 bc07474c
tap left
wait 30
tap up
wait 12
tap up
wait 30
tap right
wait 12
tap right
wait 12
tap action
wait 56
check 77 02f9482b
tap left
wait 12
tap left
wait 30
tap up
wait 12
tap up
wait 12
tap up
wait 30
tap right
wait 12
tap action
wait 55
check 78 9bb3a3bb
tap left
wait 12
tap left
wait 12
tap left
wait 30
tap up
wait 12
tap action
wait 58
check 79 f17b17bd
tap left
wait 12
tap left
wait 12
tap left
wait 30
tap right
wait 12
tap right
wait 12
tap action
wait 57
check 80 917ba95c
tap left
wait 12
tap left
wait 30
tap up
wait 30
tap right
wait 12
tap right
wait 96
check 81 afcebec3
tap left
wait 12
tap left
wait 12
tap left
wait 30
tap up
wait 12
tap up
wait 12
tap up
wait 12
tap action
wait 54
check 82 08062cbb
tap left
wait 30
tap up
wait 12
tap up
wait 12
tap up
wait 12
tap action
wait 57
check 83 861e7a3b
tap up
wait 12
tap up
wait 12
tap up
wait 30
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 54
check 84 074b971b
tap left
wait 12
tap left
wait 12
tap left
wait 30
tap up
wait 12
tap up
wait 30
tap right
wait 12
tap right
wait 12
check 84 eeea788c
tap right
wait 60
tap left
wait 12
tap left
wait 30
tap up
wait 12
tap up
wait 12
check 85 b3fbb883
tap up
wait 30
tap right
wait 12
tap right
wait 12
tap right
wait 60
tap left
wait 12
check 86 829ddf54
tap left
wait 12
tap left
wait 30
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 54
check 87 91232c6b
tap left
wait 12
tap left
wait 12
tap left
wait 30
tap up
wait 12
tap up
wait 30
tap right
wait 84
check 88 05be46b3
tap left
wait 12
tap left
wait 30
tap up
wait 12
tap up
wait 12
tap up
wait 30
tap right
wait 12
tap right
wait 12
check 88 47f954fc
tap right
wait 60
tap left
wait 12
tap left
wait 12
tap left
wait 30
tap up
wait 12
check 89 1ad946e3
tap up
wait 12
tap up
wait 12
tap action
wait 54
tap left
wait 12
tap left
wait 30
check 90 da7ffce3
tap up
wait 12
tap up
wait 12
tap up
wait 30
tap right
wait 12
tap right
wait 12
tap right
wait 114
check 90 a99bbd32
tap left
wait 12
tap left
wait 12
tap left
wait 30
tap up
wait 12
tap up
wait 30
tap right
wait 12
tap right
wait 56
check 91 b0fa0f33
tap left
wait 30
tap up
wait 12
tap up
wait 30
tap right
wait 12
tap right
wait 80
check 92 23384aa2
tap left
wait 12
tap left
wait 30
tap up
wait 30
tap right
wait 12
tap right
wait 80
check 93 1060a58d
tap left
wait 12
tap left
wait 30
tap up
wait 12
tap up
wait 12
tap up
wait 30
tap right
wait 12
tap right
wait 12
check 93 d61eca9a
tap right
wait 114
tap left
wait 12
check 93 52c039bd
tap left
wait 12
tap left
wait 30
tap up
wait 12
tap action
wait 56
tap left
wait 12
check 94 b408713d
tap left
wait 30
tap up
wait 30
tap right
wait 12
tap action
wait 54
check 95 c26d82c4
tap left
wait 12
tap left
wait 12
tap left
wait 30
tap up
wait 30
tap right
wait 12
tap right
wait 12
tap right
wait 56
check 96 4b7489a3
tap left
wait 12
tap left
wait 12
tap left
wait 30
tap up
wait 30
tap right
wait 12
tap right
wait 68
check 97 cdcae93b
tap left
wait 30
tap up
wait 12
tap up
wait 30
tap right
wait 12
tap right
wait 12
tap right
wait 68
check 98 a072dd0b
tap left
wait 12
tap left
wait 12
tap left
wait 30
tap up
wait 12
tap action
wait 56
check 99 31759ea3
tap left
wait 12
tap left
wait 30
tap up
wait 30
tap right
wait 12
tap action
wait 54
check 100 695f3693
tap left
wait 12
tap left
wait 12
tap left
wait 30
tap up
wait 30
tap right
wait 12
tap right
wait 68
check 101 b323b6db
tap left
wait 30
tap up
wait 12
tap up
wait 30
tap right
wait 12
tap right
wait 12
tap right
wait 68
check 102 5f909ca5
tap left
wait 12
tap left
wait 12
tap left
wait 30
tap up
wait 12
tap up
wait 12
tap up
wait 30
tap right
wait 12
check 102 b9b8be0c
tap right
wait 114
tap left
wait 12
check 102 0a70f355
tap left
wait 30
tap up
wait 12
tap up
wait 30
tap right
wait 80
check 103 b6778f3b
tap left
wait 30
tap up
wait 12
tap up
wait 12
tap up
wait 30
tap right
wait 80
check 104 90d7fdec
tap left
wait 12
tap left
wait 12
tap left
wait 30
tap up
wait 12
tap up
wait 30
tap right
wait 68
check 105 5b12776a
tap left
wait 30
tap up
wait 30
tap right
wait 12
tap right
wait 12
tap right
wait 80
check 106 2525df73
tap left
wait 12
tap left
wait 30
tap up
wait 12
tap up
wait 12
tap up
wait 12
tap action
wait 54
check 107 bdbe5caa
tap left
wait 12
tap left
wait 12
tap left
wait 30
tap right
wait 12
tap right
wait 12
tap action
wait 54
check 108 35a443ad
tap left
wait 12
tap left
wait 12
tap left
wait 30
tap right
wait 12
tap action
wait 56
check 109 d682c02b
tap left
wait 12
tap left
wait 12
tap left
wait 30
tap up
wait 30
tap right
wait 80
check 110 321032fc
tap up
wait 12
tap up
wait 30
tap right
wait 12
tap right
wait 12
tap action
wait 54
check 111 1fdf340c
tap left
wait 12
tap left
wait 12
tap left
wait 30
tap up
wait 12
tap up
wait 12
tap up
wait 70
check 112 c60b66dc
tap left
wait 30
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 54
check 113 697e3df2
tap up
wait 12
tap up
wait 30
tap right
wait 12
tap right
wait 12
tap right
wait 82
check 114 175d576d
tap up
wait 12
tap up
wait 12
tap up
wait 30
tap right
wait 12
tap right
wait 12
tap right
wait 12
seed 110
check 114 8682731d
variant 1
level 10
repeat 10 2
tap start
wait 30
tap left
wait 30
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 56
check 1 4316a94a
tap left
wait 30
tap up
wait 12
tap up
wait 30
tap right
wait 12
tap action
wait 54
check 2 011955c2
tap left
wait 12
tap left
wait 30
tap right
wait 12
tap right
wait 12
tap action
wait 56
check 3 26bcb772
tap left
wait 12
tap left
wait 30
tap up
wait 30
tap right
wait 12
tap action
wait 54
check 4 c59ad4f2
tap left
wait 30
tap up
wait 12
tap up
wait 12
tap up
wait 12
tap action
wait 56
check 5 7454bcdc
tap left
wait 12
tap left
wait 12
tap left
wait 30
tap up
wait 12
tap up
wait 12
tap up
wait 30
tap right
wait 56
check 6 4d023ffd
tap left
wait 12
tap left
wait 30
tap up
wait 12
tap up
wait 30
tap right
wait 80
check 7 4be35902
tap left
wait 30
tap up
wait 12
tap up
wait 12
tap up
wait 30
tap right
wait 12
tap right
wait 68
check 8 e7e33d14
tap left
wait 12
tap left
wait 30
tap up
wait 30
tap right
wait 12
tap right
wait 80
check 9 6598f453
tap up
wait 30
tap right
wait 12
tap right
wait 12
tap right
wait 12
tap action
wait 56
check 10 57ecb875
tap left
wait 30
tap up
wait 12
tap up
wait 12
tap up
wait 30
tap right
wait 80
check 11 03e0a982
tap left
wait 12
tap left
wait 30
tap up
wait 30
tap right
wait 12
tap action
wait 54
check 12 e9e88374
tap left
wait 12
tap left
wait 12
tap left
wait 30
tap right
wait 12
tap right
wait 12
tap action
wait 54
check 13 da9cb4dd
tap left
wait 12
tap left
wait 30
tap up
wait 12
tap up
wait 12
tap up
wait 30
tap right
wait 12
tap right
wait 56
check 14 9f472832
tap left
wait 12
tap left
wait 12
tap left
wait 30
tap up
wait 12
tap up
wait 12
tap up
wait 30
tap right
wait 12
check 14 f9444971
tap right
wait 114
tap left
wait 12
check 14 135ee87a
tap left
wait 12
tap left
wait 30
tap right
wait 12
tap right
wait 12
tap right
wait 86
check 15 dc23ac5b
tap left
wait 30
tap up
wait 12
tap up
wait 12
tap up
wait 30
tap right
wait 80
check 16 2935158c
tap left
wait 30
tap up
wait 12
tap up
wait 12
tap up
wait 30
tap right
wait 12
tap right
wait 68
check 17 a4dca14c
tap left
wait 30
tap up
wait 12
tap up
wait 30
tap right
wait 92
check 18 f13753e2
tap left
wait 12
tap left
wait 30
tap up
wait 12
tap up
wait 30
tap right
wait 80
check 19 bef893bb
tap left
wait 12
tap left
wait 30
tap up
wait 12
tap up
wait 30
tap right
wait 80
check 20 b579f1ba
tap left
wait 12
tap left
wait 12
tap left
wait 30
tap up
wait 12
tap up
wait 82
check 21 839b0bb3
tap left
wait 12
tap left
wait 30
tap up
wait 30
tap right
wait 12
tap right
wait 64
check 22 625f6e84
tap left
wait 12
tap left
wait 12
tap left
wait 30
tap up
wait 12
tap up
wait 12
tap up
wait 30
tap right
wait 110
check 22 1ff28aea
tap left
wait 12
tap left
wait 30
tap up
wait 12
tap up
wait 12
tap up
wait 30
tap right
wait 12
tap right
wait 110
check 22 cf98af62
tap left
wait 12
tap left
wait 12
tap left
wait 30
tap up
wait 30
tap right
wait 64
check 23 56fbd43b
tap left
wait 12
tap left
wait 12
tap left
wait 30
tap right
wait 12
tap right
wait 82
check 24 4d57762c
tap up
wait 12
tap up
wait 30
tap right
wait 12
tap right
wait 12
tap action
wait 54
check 25 37540c9c
tap left
wait 30
tap up
wait 30
tap right
wait 12
tap right
wait 76
check 26 dbd926ca
tap left
wait 12
tap left
wait 12
tap left
wait 30
tap up
wait 12
tap up
wait 30
tap right
wait 12
tap right
wait 80
check 26 665297e4
wait 40
rewind 700
press right
hold up 27
release right
wait 20
tap alt
wait 45
check 23 56fbd43b
point 1 3
tap action
wait 45
hold action 10
wait 1
repeat 6 3
seed 7
check 23 be4371ab
variant 1
level 6
tap start
tap action
wait 45
hold action 3
wait 7
hold alt 11
wait 45
point 9 8
tap action
wait 110
check 0 f0297704
hold right 10
wait 20
point 2 7
tap action
wait 1
hold up 9
wait 45
tap action
wait 110
check 0 ecf8865b
hold action 3
wait 20
hold action 25
wait 110
check 0 6fbcf34d
wait 150
rewind 90
wait 20
check 0 dd797bbb
point 9 8
tap action
wait 45
tap down
wait 20
hold right 9
check 0 6fbcf34d
wait 130
tap start
hold action 25
check 0 98f3aa54
wait 7
hold aux 14
wait 7
hold action 11
wait 20
tap down
wait 110
check 0 ef647e82
repeat 10 2
seed 3
check 0 ef647e82
variant 1
level 2
tap start
wait 50
press left
press action
wait 11
tap pause
wait 120
check 0 d274e0ab
wait 10
release left
press right
tap pause
wait 120
check 0 769cfeeb
wait 10
release action
release right
hold up 3
wait 45
press right
hold action 32
release right
wait 7
tap right
wait 20
rewind 5
wait 120
check 0 04dd75d3
wait 5
check 0 04dd75d3
restart
wait 60
press down
wait 12
rewind 30
wait 120
check 0 900597e4
wait 5
release down
tap pause
rewind 40
wait 130
tap start
wait 120
check 0 73c6a7e4
wait 5
rewind 100000
wait 120
check 0 62f98fe4
wait 5
press left
hold down 6
release left
wait 20
point 5 0
tap action
wait 45
hold left 10
wait 110
check 0 ef13866c
restart
tap up
wait 45
hold down 9
wait 110
check 0 bad4459c
hold alt 10
wait 20
hold alt 14
wait 1
hold right 10
wait 7
hold action 25
wait 110
check 0 512c4625
wait 120
check 0 ec924425
wait 5
check 0 ec924425
