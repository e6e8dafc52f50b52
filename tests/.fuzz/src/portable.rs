//! The console's side of a portable cartridge. The bytes are inspected as a file; and they are the
//! script of a module that overwrites its memory, calls imports and returns whatever they say.
#![no_main]

use brick_core::cartridge::portable::{self, Engine, Export, Import, Imports};
use brick_core::cartridge::portable::{Memory, Portable, Sandbox};
use brick_sdk::host::{Fault, Machine, Monkey, Setup, picture};
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, LazyLock};

const MEMORY_SIZE: usize = 2048;
const DESCRIPTION: u32 = 8;
const BUFFER: u32 = 512;

static EXAMPLE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    wat::parse_str(include_str!("../../../sdk/examples/tower.wat")).expect("the example is valid")
});

/// The rest of the fuzzer's bytes, which all instances share. After them come zeros.
#[derive(Clone)]
struct Script(Rc<RefCell<std::vec::IntoIter<u8>>>);

impl Script {
    fn byte(&self) -> u8 {
        self.0.borrow_mut().next().unwrap_or(0)
    }

    /// Most are small enough to be addresses in the memory.
    fn number(&self) -> u32 {
        match self.byte() {
            255 => u32::from_le_bytes([(); 4].map(|()| self.byte())),
            high => u32::from(high % 9) << 8 | u32::from(self.byte()),
        }
    }
}

impl Engine for Script {
    type Sandbox = Puppet;

    /// Its memory has a good description, with two states, a variant and an option.
    fn instantiate(&self, _: &mut Imports) -> Result<Puppet, Fault> {
        let mut puppet = Puppet { script: self.clone(), memory: vec![0; MEMORY_SIZE] };
        let (a, b) = (300, 304);
        let structs: [(usize, &[u32]); 7] = [
            (DESCRIPTION as usize, &[112, 2, a, a, 0, 0, 128, 192, 2, 1]),
            (DESCRIPTION as usize + 64, &[1, 1]),
            (DESCRIPTION as usize + 92, &[208, 224, 1]),
            (128, &[a, 0, 2, 0, 0, 0, b, 0, 1, 0, 0, 0]),
            (192, &[a, 0, 0, 0, 16, 3, 0, 1]),
            (224, &[a, 0, b]),
            (a as usize, &['a' as u32, 'b' as u32]),
        ];
        for (at, fields) in structs {
            let bytes: Vec<u8> = fields.iter().flat_map(|field| field.to_le_bytes()).collect();
            puppet.write(at, &bytes);
        }
        Ok(puppet)
    }
}

struct Puppet {
    script: Script,
    memory: Vec<u8>,
}

/// These panic out of bounds, which the core must never ask for.
impl Memory for Puppet {
    fn size(&self) -> usize {
        self.memory.len()
    }

    fn read(&self, at: usize, into: &mut [u8]) {
        into.copy_from_slice(&self.memory[at..][..into.len()]);
    }

    fn write(&mut self, at: usize, bytes: &[u8]) {
        self.memory.as_mut_slice().write(at, bytes);
    }
}

impl Sandbox for Puppet {
    fn call(
        &mut self,
        export: Export,
        args: [u32; 4],
        imports: &mut Imports,
    ) -> Result<u32, Fault> {
        let script = self.script.clone();
        loop {
            match (script.byte() % 4, export) {
                (0, Export::Cartridge) => return Ok(DESCRIPTION),
                (0, Export::Buffer) => return Ok(BUFFER),
                (0, Export::Step) => return Ok(args[1]),
                (0, _) => return Ok(1),
                (1, _) => return Ok(script.number()),
                (2, _) => {
                    let at = script.number() as usize % (MEMORY_SIZE - 3);
                    self.write(at, &script.number().to_le_bytes());
                }
                _ => {
                    let import = Import::ALL[usize::from(script.byte()) % Import::ALL.len()];
                    let args = [script.number(), script.number()];
                    imports.call(import, args, &mut self.memory.as_mut_slice())?;
                }
            }
        }
    }
}

fn assert_safe_to_show(text: &str) {
    assert!(!text.contains('\x1b'), "{text:?}");
}

fn play(script: Script) -> Result<(), Fault> {
    let cartridge = Portable::load(&EXAMPLE, |_| Ok(script), Arc::new(assert_safe_to_show))?;
    let mut machine = Machine::new(&cartridge, Setup::default())?;
    let mut monkey = Monkey::new(0);
    for _ in 0..2 {
        for _ in 0..3 {
            machine.input(monkey.input())?;
        }
        assert_safe_to_show(&picture(&machine.draw()?, &[]));
        machine = Machine::restore(&cartridge, &machine.save()?)?.copy()?;
    }
    Ok(())
}

/// No fuzzer would find a whole module by chance.
fn seed_the_corpus() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus/portable");
    std::fs::write(folder.join("seed"), &*EXAMPLE).expect("the corpus is writable");
}

libfuzzer_sys::fuzz_target!(init: seed_the_corpus(), |bytes: &[u8]| {
    let script = Script(Rc::new(Vec::from(bytes).into_iter().into()));
    for fault in [portable::inspect(bytes).err(), play(script).err()].into_iter().flatten() {
        assert_safe_to_show(&fault);
    }
});
