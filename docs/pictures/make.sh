#!/bin/sh
# Makes every picture again, with the console given as the argument: `make pictures`.
set -eu
console=$1
BRICKCONSOLE_HOME=$(mktemp -d)
export BRICKCONSOLE_HOME
trap 'rm -r "$BRICKCONSOLE_HOME"' EXIT
tape=$BRICKCONSOLE_HOME/cut.tape

# A game's demo, as far as this share of its time.
cut_demo() {
  awk -v share="$2" '
    { ticks = $1 == "wait" ? $2 : $1 == "hold" ? $3 : 0 }
    NR == FNR { all += ticks; next }
    $1 == "wait" && done + ticks > all * share { print "wait", int(all * share - done); exit }
    { print; done += ticks }
    done > all * share { exit }
  ' "cartridges/$1/demo.tape" "cartridges/$1/demo.tape"
}

for folder in cartridges/*; do
  game=${folder##*/}
  cut_demo "$game" 0.33 >"$tape"
  "$console" replay "$tape" --cartridge "$game" --png "docs/pictures/$game.png"
done

cut_demo tetris 0.33 >"$tape"
"$console" replay "$tape" --cartridge tetris --png docs/pictures/console.png --shell

for game in racing tanks snake tetris; do
  printf 'cartridge %s\nwait 45\n' "$game"
  cut_demo "$game" 0.25
done >"$tape"
"$console" replay "$tape" --gif docs/pictures/games.gif
