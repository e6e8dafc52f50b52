# A brick in the basket scores.
seed 1
tap start
hold right 30
wait 260
show
