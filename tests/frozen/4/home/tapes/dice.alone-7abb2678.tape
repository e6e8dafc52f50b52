tape 2
cartridge dice
seed 4
variant 1
level 2
repeat 10 2
option sides ten
tap start
tap action
wait 130
check 7 7ee234c2
tap action
press alt
check 14 af5c188f
