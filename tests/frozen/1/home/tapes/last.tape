tape 1
cartridge first
seed 3
variant 1
level 1
repeat 10 2
tap start
wait 260
hold right 12
tap left
check 1 14a16f04
