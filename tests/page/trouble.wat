;; A cartridge for the page's tests. Action scores, Aux loses, and Alt does what a test puts in.
;; Its title and its caption are markup.
(module
  (import "brick" "random" (func $random (param i32) (result i32)))
  (import "brick" "fail" (func $fail (param i32 i32)))
  (import "brick" "remember" (func $remember (param i32 i32)))
  (memory (export "memory") 1 4)

  ;; The description: size, ABI, name, title, help, demo, states, variants, and their counts.
  (data (i32.const 16) "\50\00\00\00" "\01\00\00\00" "\00\01\00\00" "\10\01\00\00"
    "\00\00\00\00" "\00\00\00\00" "\80\00\00\00" "\c0\00\00\00" "\02\00\00\00" "\01\00\00\00")
  ;; Two states, of which the first leads to the second, a loss; and one variant.
  (data (i32.const 128) "\50\01\00\00" "\00\00\00\00" "\02\00\00\00\00\00\00\00")
  (data (i32.const 152) "\58\01\00\00" "\00\00\00\00" "\00\00\00\00\00\00\00\00" "\02")
  (data (i32.const 192) "\50\01\00\00")
  (data (i32.const 256) "trouble")
  (data (i32.const 272) "</script></title><img src=x onerror=alert(1)>\"{{data}}")
  (data (i32.const 336) "Play")
  (data (i32.const 344) "Over")

  (func $recurse (call $recurse))
  (func $recurse_in_import (drop (call $random (i32.const 6))) (call $recurse_in_import))
  (func $start (; START ;))
  (start $start)

  (func (export "brick_cartridge") (result i32) (i32.const 16))
  (func (export "brick_buffer") (param i32) (result i32) (i32.const 1024))
  (func (export "brick_create") (result i32) (i32.const 1))

  (func (export "brick_step") (param i32) (param $state i32) (param $event i32) (param $cx i32) (result i32)
    (local $button i32)
    (if (i32.eq (i32.load (local.get $event)) (i32.const 2))
      (then (local.set $button (i32.load offset=4 (local.get $event)))))
    (if (i32.eq (local.get $button) (i32.const 7))
      (then (i32.store offset=28 (local.get $cx) (i32.add (i32.load offset=28 (local.get $cx)) (i32.const 1)))))
    (if (i32.eq (local.get $button) (i32.const 8)) (then (; ALT ;)))
    (select (i32.const 1) (local.get $state) (i32.eq (local.get $button) (i32.const 9))))

  (func (export "brick_draw") (param i32 i32) (param $screen i32)
    (memory.copy (i32.add (local.get $screen) (i32.const 480)) (i32.const 272) (i32.const 60))))
