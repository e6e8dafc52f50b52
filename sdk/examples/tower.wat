;; Tower: a whole cartridge in WebAssembly text, with no SDK. docs/portable.md has the offsets.
;;
;;   wat2wasm tower.wat -o tower.wasm
;;   brickconsole check tower.wasm
;;   brickconsole tower.wasm
(module
  (import "brick" "random" (func $random (param i32) (result i32)))
  (import "brick" "sound" (func $sound (param i32)))
  (import "brick" "write" (func $write (param i32 i32)))

  (memory (export "memory") 1 1)

  ;; Texts. The memory begins as zeros, so each ends in one.
  (data (i32.const 0x100) "tower")
  (data (i32.const 0x110) "Tower")
  (data (i32.const 0x120) "Start")
  (data (i32.const 0x130) "Sliding")
  (data (i32.const 0x140) "Built")
  (data (i32.const 0x150) "Missed")
  (data (i32.const 0x160) "Classic")
  (data (i32.const 0x170) "Action stops the row. What overhangs is lost. Build up to the top.")

  ;; BrickState[4]: name, padding, next, ending, padding.
  (data (i32.const 0x200)
    "\20\01\00\00" "\00\00\00\00" "\02\00\00\00\00\00\00\00" "\00\00\00\00" "\00\00\00\00"
    "\30\01\00\00" "\00\00\00\00" "\0c\00\00\00\00\00\00\00" "\00\00\00\00" "\00\00\00\00"
    "\40\01\00\00" "\00\00\00\00" "\00\00\00\00\00\00\00\00" "\01\00\00\00" "\00\00\00\00"
    "\50\01\00\00" "\00\00\00\00" "\00\00\00\00\00\00\00\00" "\02\00\00\00" "\00\00\00\00")
  (global $START i32 (i32.const 0))
  (global $SLIDING i32 (i32.const 1))
  (global $BUILT i32 (i32.const 2))
  (global $MISSED i32 (i32.const 3))

  ;; BrickVariant[1]: only its name is not zero.
  (data (i32.const 0x280) "\60\01\00\00")

  ;; BrickCartridge. The fields that are left out are zero.
  (data (i32.const 0x300)
    "\70\00\00\00" "\02\00\00\00"                               ;; size, abi
    "\00\01\00\00" "\10\01\00\00" "\70\01\00\00" "\00\00\00\00" ;; name, title, help, demo
    "\00\02\00\00" "\80\02\00\00" "\04\00\00\00" "\01\00\00\00" ;; states, variants, their counts
    "\00\00\00\00" "\01\00\00\00")                              ;; flags, save_version
  (data (i32.const 0x340) "\01\00\00\00" "\01\00\00\00")        ;; save and load: it has them

  ;; The game is 42 bytes: 20 rows from the top, each a u16 with a bit for each column; the number
  ;; of the row that slides; and whether it goes left.
  (global $GAME i32 (i32.const 0x400))
  (global $GAME_SIZE i32 (i32.const 42))
  (global $ROW i32 (i32.const 0x428))
  (global $GOES_LEFT i32 (i32.const 0x429))

  (func (export "brick_cartridge") (result i32) (i32.const 0x300))

  ;; Each game has an instance of its own, so one fixed address serves.
  (func (export "brick_create") (result i32) (global.get $GAME))

  ;; The upper half of the memory is the console's.
  (func (export "brick_buffer") (param $size i32) (result i32)
    (select (i32.const 0x8000) (i32.const 0) (i32.le_u (local.get $size) (i32.const 0x8000))))

  (func $address_of_row (param $y i32) (result i32)
    (i32.add (global.get $GAME) (i32.shl (local.get $y) (i32.const 1))))

  (func $sliding_row (result i32)
    (call $address_of_row (i32.load8_u (global.get $ROW))))

  ;; A row with these bricks appears against one wall or the other.
  (func $add_row (param $y i32) (param $bricks i32)
    (i32.store8 (global.get $ROW) (local.get $y))
    (local.set $bricks (i32.shr_u (local.get $bricks) (i32.ctz (local.get $bricks))))
    (if (call $random (i32.const 2))
      (then
        (local.set $bricks
          (i32.shl (local.get $bricks) (i32.sub (i32.const 10) (i32.popcnt (local.get $bricks)))))))
    (i32.store16 (call $sliding_row) (local.get $bricks)))

  (func $slide (local $bricks i32)
    (local.set $bricks (i32.load16_u (call $sliding_row)))
    (if (i32.and (local.get $bricks) (i32.const 0x001))
      (then (i32.store8 (global.get $GOES_LEFT) (i32.const 0))))
    (if (i32.and (local.get $bricks) (i32.const 0x200))
      (then (i32.store8 (global.get $GOES_LEFT) (i32.const 1))))
    (i32.store16 (call $sliding_row)
      (select
        (i32.shr_u (local.get $bricks) (i32.const 1))
        (i32.shl (local.get $bricks) (i32.const 1))
        (i32.load8_u (global.get $GOES_LEFT)))))

  ;; Keeps the bricks that rest on the row below, and gives the state to be in.
  (func $stop (param $cx i32) (result i32) (local $kept i32)
    (local.set $kept
      (i32.and (i32.load16_u (call $sliding_row)) (i32.load16_u offset=2 (call $sliding_row))))
    (if (i32.eqz (local.get $kept)) (then (return (global.get $MISSED))))
    (call $sound (i32.const 2))
    (i32.store16 (call $sliding_row) (local.get $kept))
    ;; cx->score gains a point for each brick.
    (i32.store offset=28 (local.get $cx)
      (i32.add (i32.load offset=28 (local.get $cx)) (i32.popcnt (local.get $kept))))
    (if (i32.eqz (i32.load8_u (global.get $ROW))) (then (return (global.get $BUILT))))
    (call $add_row (i32.sub (i32.load8_u (global.get $ROW)) (i32.const 1)) (local.get $kept))
    (global.get $SLIDING))

  (func $is_press (param $event i32) (param $button i32) (result i32)
    (i32.and
      (i32.eq (i32.load (local.get $event)) (i32.const 2))
      (i32.eq (i32.load offset=4 (local.get $event)) (local.get $button))))

  ;; Whether this is a Tick, and cx->time is a multiple of 12 - cx->level.
  (func $is_time_to_slide (param $event i32) (param $cx i32) (result i32)
    (i32.and
      (i32.eq (i32.load (local.get $event)) (i32.const 1))
      (i32.eqz
        (i32.rem_u
          (i32.load offset=20 (local.get $cx))
          (i32.sub (i32.const 12) (i32.load offset=32 (local.get $cx)))))))

  (func (export "brick_step")
    (param $game i32) (param $state i32) (param $event i32) (param $cx i32) (result i32)
    (if (i32.eq (local.get $state) (global.get $START))
      (then
        (if (call $is_press (local.get $event) (i32.const 0)) ;; Start
          (then
            (i32.store16 (call $address_of_row (i32.const 19)) (i32.const 0x078))
            (call $add_row (i32.const 18) (i32.const 0x078))
            (return (global.get $SLIDING))))))
    (if (i32.eq (local.get $state) (global.get $SLIDING))
      (then
        (if (call $is_press (local.get $event) (i32.const 7)) ;; Action
          (then (return (call $stop (local.get $cx)))))
        (if (call $is_time_to_slide (local.get $event) (local.get $cx))
          (then (call $slide)))))
    (local.get $state))

  (func (export "brick_draw") (param $game i32) (param $state i32) (param $screen i32)
    (local $cell i32) (local $bricks i32)
    (loop $cells
      (local.set $bricks
        (i32.load16_u (call $address_of_row (i32.div_u (local.get $cell) (i32.const 10)))))
      (if (i32.and
            (i32.shr_u (local.get $bricks) (i32.rem_u (local.get $cell) (i32.const 10)))
            (i32.const 1))
        (then
          ;; screen->field[y][x] is on.
          (i32.store16 offset=4
            (i32.add (local.get $screen) (i32.shl (local.get $cell) (i32.const 1)))
            (i32.const 2))))
      (local.set $cell (i32.add (local.get $cell) (i32.const 1)))
      (br_if $cells (i32.lt_u (local.get $cell) (i32.const 200)))))

  (func (export "brick_save") (param $game i32)
    (call $write (local.get $game) (global.get $GAME_SIZE)))

  (func (export "brick_load") (param $game i32) (param $bytes i32) (param $length i32) (result i32)
    (if (i32.ne (local.get $length) (global.get $GAME_SIZE)) (then (return (i32.const 0))))
    (memory.copy (local.get $game) (local.get $bytes) (local.get $length))
    (i32.le_u (i32.load8_u (global.get $ROW)) (i32.const 18))))
