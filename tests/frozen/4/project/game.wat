;; Dice: a portable cartridge of ABI version 2, which has every import and every export.
;; Action rolls a die, and Alt ends the game. The rows show the last roll, the games that have been
;; finished before, and the level.
(module
  (import "brick" "random" (func $random (param i32) (result i32)))
  (import "brick" "sound" (func $sound (param i32)))
  (import "brick" "tone" (func $tone (param i32 i32)))
  (import "brick" "play" (func $play (param i32 i32)))
  (import "brick" "music" (func $music (param i32 i32)))
  (import "brick" "option" (func $option (param i32) (result i32)))
  (import "brick" "memory" (func $memory (param i32 i32) (result i32)))
  (import "brick" "remember" (func $remember (param i32 i32)))
  (import "brick" "write" (func $write (param i32 i32)))
  (import "brick" "print" (func $print (param i32 i32)))
  (import "brick" "fail" (func $fail (param i32 i32)))

  (memory (export "memory") 1 1)

  ;; Texts. The memory begins as zeros, so each ends in one.
  (data (i32.const 0x100) "dice")
  (data (i32.const 0x108) "Dice")
  (data (i32.const 0x110) "Start")
  (data (i32.const 0x118) "Rolling")
  (data (i32.const 0x120) "Done")
  (data (i32.const 0x128) "Alone")
  (data (i32.const 0x130) "Together")
  (data (i32.const 0x140) "sides")
  (data (i32.const 0x148) "six ten")
  (data (i32.const 0x150) "Nobody")
  (data (i32.const 0x158) "1.0")
  (data (i32.const 0x160) "MIT")
  (data (i32.const 0x168) "c5/8 e5")
  (data (i32.const 0x170) "has no such state")
  (data (i32.const 0x190) "Action rolls a die, and Alt ends the game.")

  ;; BrickState[3]: name, padding, next, ending, padding.
  (data (i32.const 0x200)
    "\10\01\00\00" "\00\00\00\00" "\02\00\00\00\00\00\00\00" "\00\00\00\00" "\00\00\00\00"
    "\18\01\00\00" "\00\00\00\00" "\04\00\00\00\00\00\00\00" "\00\00\00\00" "\00\00\00\00"
    "\20\01\00\00" "\00\00\00\00" "\00\00\00\00\00\00\00\00" "\01\00\00\00" "\00\00\00\00")

  ;; BrickVariant[2]: name, help, rank.
  (data (i32.const 0x260)
    "\28\01\00\00" "\00\00\00\00" "\00\00\00\00"
    "\30\01\00\00" "\00\00\00\00" "\00\00\00\00")

  ;; BrickDetails[2]: size, levels, flags, options. The second is for two players.
  (data (i32.const 0x280)
    "\10\00\00\00" "\03\00\00\00" "\00\00\00\00" "\01\00\00\00"
    "\10\00\00\00" "\01\00\00\00" "\02\00\00\00" "\00\00\00\00")

  ;; BrickOption[1]: name, help, choices, flags.
  (data (i32.const 0x2a0) "\40\01\00\00" "\00\00\00\00" "\48\01\00\00" "\01\00\00\00")

  ;; BrickCartridge.
  (data (i32.const 0x300)
    "\70\00\00\00" "\02\00\00\00"                               ;; size, abi
    "\00\01\00\00" "\08\01\00\00" "\90\01\00\00" "\00\00\00\00" ;; name, title, help, demo
    "\00\02\00\00" "\60\02\00\00" "\03\00\00\00" "\02\00\00\00" ;; states, variants, their counts
    "\00\00\00\00" "\01\00\00\00"                               ;; flags, save_version
    "\00\00\00\00" "\00\00\00\00" "\00\00\00\00" "\00\00\00\00" ;; create, destroy, step, draw
    "\01\00\00\00" "\01\00\00\00" "\00\00\00\00" "\00\00\00\00" ;; save, load, copy, error
    "\50\01\00\00" "\58\01\00\00" "\60\01\00\00"                ;; author, version, licence
    "\80\02\00\00" "\a0\02\00\00" "\01\00\00\00"                ;; details, options, their count
    "\01\00\00\00" "\00\00\00\00")                              ;; featured, notes

  ;; The game is three bytes, one for each row.
  (global $ROLL i32 (i32.const 0x400))
  (global $FINISHED i32 (i32.const 0x401))
  (global $LEVEL i32 (i32.const 0x402))

  (func (export "brick_cartridge") (result i32) (i32.const 0x300))

  (func (export "brick_create") (result i32) (global.get $ROLL))

  (func (export "brick_buffer") (param $size i32) (result i32)
    (select (i32.const 0x8000) (i32.const 0) (i32.le_u (local.get $size) (i32.const 0x8000))))

  (func $is_press (param $event i32) (param $button i32) (result i32)
    (i32.and
      (i32.eq (i32.load (local.get $event)) (i32.const 2))
      (i32.eq (i32.load offset=4 (local.get $event)) (local.get $button))))

  (func $begin (param $cx i32)
    (drop (call $memory (global.get $FINISHED) (i32.const 1)))
    (i32.store8 (global.get $LEVEL) (i32.load offset=32 (local.get $cx)))
    (call $music (i32.const 0x168) (i32.const 7)))

  (func $roll (param $cx i32) (local $roll i32) (local $score i32)
    (local.set $roll
      (i32.add
        (i32.const 1)
        (call $random (select (i32.const 10) (i32.const 6) (call $option (i32.const 0))))))
    (i32.store8 (global.get $ROLL) (local.get $roll))
    ;; The address of cx->score_2 or of cx->score, by cx->player.
    (local.set $score
      (i32.add
        (local.get $cx)
        (select (i32.const 100) (i32.const 28)
          (i32.eq (i32.load offset=12 (local.get $cx)) (i32.const 2)))))
    (i32.store (local.get $score) (i32.add (i32.load (local.get $score)) (local.get $roll)))
    (call $sound (i32.const 2))
    (call $tone (i32.const 440) (local.get $roll)))

  (func $finish
    (i32.store8 (global.get $FINISHED) (i32.add (i32.load8_u (global.get $FINISHED)) (i32.const 1)))
    (call $remember (global.get $FINISHED) (i32.const 1))
    (call $play (i32.const 0x168) (i32.const 7)))

  (func (export "brick_step")
    (param $game i32) (param $state i32) (param $event i32) (param $cx i32) (result i32)
    (if (i32.gt_u (local.get $state) (i32.const 2))
      (then
        (call $print (i32.const 0x170) (i32.const 17))
        (call $fail (i32.const 0x170) (i32.const 17))))
    (if (i32.and (i32.eqz (local.get $state)) (call $is_press (local.get $event) (i32.const 0)))
      (then (call $begin (local.get $cx)) (return (i32.const 1))))
    (if (i32.eq (local.get $state) (i32.const 1))
      (then
        (if (call $is_press (local.get $event) (i32.const 7)) ;; Action
          (then (call $roll (local.get $cx))))
        (if (call $is_press (local.get $event) (i32.const 8)) ;; Alt
          (then (call $finish) (return (i32.const 2))))))
    (local.get $state))

  (func (export "brick_draw") (param $game i32) (param $state i32) (param $screen i32)
    (local $cell i32)
    (loop $cells
      (if (i32.lt_u
            (i32.rem_u (local.get $cell) (i32.const 10))
            (i32.load8_u (i32.add (local.get $game) (i32.div_u (local.get $cell) (i32.const 10)))))
        (then
          (i32.store16 offset=4
            (i32.add (local.get $screen) (i32.shl (local.get $cell) (i32.const 1)))
            (i32.const 2))))
      (local.set $cell (i32.add (local.get $cell) (i32.const 1)))
      (br_if $cells (i32.lt_u (local.get $cell) (i32.const 30))))
    ;; The caption is the state's name.
    (memory.copy
      (i32.add (local.get $screen) (i32.const 480))
      (i32.add (i32.const 0x110) (i32.shl (local.get $state) (i32.const 3)))
      (i32.const 8)))

  (func (export "brick_save") (param $game i32)
    (call $write (local.get $game) (i32.const 3)))

  (func (export "brick_load") (param $game i32) (param $bytes i32) (param $length i32) (result i32)
    (if (i32.ne (local.get $length) (i32.const 3)) (then (return (i32.const 0))))
    (memory.copy (local.get $game) (local.get $bytes) (local.get $length))
    (i32.const 1)))
