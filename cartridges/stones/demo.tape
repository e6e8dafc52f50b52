tape 1
cartridge stones
seed 89
variant 1
level 7
repeat 10 2
tap start
wait 1800
