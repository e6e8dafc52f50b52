tape 2
cartridge vault
seed 5
variant 1
level 12
repeat 10 2
option lock hard
tap start
tap extra
tap left
press action
check 1 c9cc65e8
