tape 2
cartridge vault
seed 6
variant 1
level 3
repeat 10 2
memory 01000000
tap start
tap extra
tap left
press action
check 1 9a64c570
