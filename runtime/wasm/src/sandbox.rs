//! One instance of a module, and calls into it.

use crate::faults;
use brick_core::cartridge::portable::{Export, Import, Imports, Memory, Sandbox};
use brick_sdk::host::Fault;
use std::convert::identity;
use wasmi::{Linker, Module, Store, TypedFunc, TypedResumableCall, Val, WasmParams, WasmResults};

/// The import that has suspended the call, with its arguments.
pub(crate) type Pending = Option<(Import, [u32; 2])>;

const HAS_FUEL: &str = "the engine is configured to count fuel";

/// An instance with a store of its own. Its memory and its table can't pass the maximums that the
/// module declares, which the core has checked.
pub struct Instance {
    store: Store<Pending>,
    memory: wasmi::Memory,
    exports: Exports,
}

/// Their types are checked once, here, and not at every call.
struct Exports {
    cartridge: Option<TypedFunc<(), u32>>,
    buffer: Option<TypedFunc<u32, u32>>,
    create: Option<TypedFunc<(), u32>>,
    step: Option<TypedFunc<(u32, u32, u32, u32), u32>>,
    draw: Option<TypedFunc<(u32, u32, u32), ()>>,
    save: Option<TypedFunc<u32, ()>>,
    load: Option<TypedFunc<(u32, u32, u32), u32>>,
}

impl Instance {
    pub(crate) fn new(
        module: &Module,
        linker: &Linker<Pending>,
        imports: &mut Imports,
    ) -> Result<Self, Fault> {
        let mut store = Store::new(module.engine(), None);
        store.set_fuel(imports.fuel).expect(HAS_FUEL);
        let started = linker.instantiate_and_start(&mut store, module);
        if let Some((import, args)) = *store.data() {
            // The core refuses it, and says why.
            imports.call(import, args, &mut [].as_mut_slice())?;
        }
        let instance = started.map_err(|error| faults::failure(&error, imports))?;
        let memory = instance.get_memory(&store, "memory").ok_or("exports no memory")?;
        let exports = Exports {
            cartridge: instance.get_typed_func(&store, Export::Cartridge.name()).ok(),
            buffer: instance.get_typed_func(&store, Export::Buffer.name()).ok(),
            create: instance.get_typed_func(&store, Export::Create.name()).ok(),
            step: instance.get_typed_func(&store, Export::Step.name()).ok(),
            draw: instance.get_typed_func(&store, Export::Draw.name()).ok(),
            save: instance.get_typed_func(&store, Export::Save.name()).ok(),
            load: instance.get_typed_func(&store, Export::Load.name()).ok(),
        };
        Ok(Self { store, memory, exports })
    }

    /// Has the core carry out the import that suspended the call. `None` if none did.
    fn serve(&mut self, imports: &mut Imports) -> Result<Option<(Import, u32)>, Fault> {
        let Some((import, args)) = self.store.data_mut().take() else { return Ok(None) };
        let result = imports.call(import, args, &mut self.memory.data_mut(&mut self.store))?;
        self.store.set_fuel(imports.fuel).expect(HAS_FUEL);
        Ok(Some((import, result)))
    }

    /// Calls a function, and serves its imports until it returns. `number` gives its result.
    fn run<P: WasmParams, R: WasmResults>(
        &mut self,
        function: Option<TypedFunc<P, R>>,
        args: P,
        number: impl Fn(R) -> u32,
        imports: &mut Imports,
    ) -> Result<u32, Fault> {
        let function = function.ok_or_else(|| format!("exports no {}", imports.place()))?;
        self.store.set_fuel(imports.fuel).expect(HAS_FUEL);
        let mut outcome = function.call_resumable(&mut self.store, args);
        loop {
            imports.fuel = self.store.get_fuel().expect(HAS_FUEL);
            if let Ok(TypedResumableCall::Finished(result)) = outcome {
                return Ok(number(result));
            }
            outcome = match (outcome, self.serve(imports)?) {
                (Ok(TypedResumableCall::HostTrap(call)), Some((import, value))) => {
                    call.resume(&mut self.store, &[Val::I32(value as i32)][..import.arity().1])
                }
                (Ok(_), _) => return Err(imports.out_of_fuel()),
                // The export ended in a tail call to the import, so nothing is left to resume.
                (Err(_), Some((_, value))) => return Ok(value),
                (Err(error), None) => return Err(faults::failure(&error, imports)),
            };
        }
    }
}

impl Sandbox for Instance {
    fn call(
        &mut self,
        export: Export,
        [a, b, c, d]: [u32; 4],
        imports: &mut Imports,
    ) -> Result<u32, Fault> {
        let exports = &self.exports;
        match export {
            Export::Cartridge => self.run(exports.cartridge, (), identity, imports),
            Export::Buffer => self.run(exports.buffer, a, identity, imports),
            Export::Create => self.run(exports.create, (), identity, imports),
            Export::Step => self.run(exports.step, (a, b, c, d), identity, imports),
            Export::Draw => self.run(exports.draw, (a, b, c), |()| 0, imports),
            Export::Save => self.run(exports.save, a, |()| 0, imports),
            Export::Load => self.run(exports.load, (a, b, c), identity, imports),
        }
    }
}

impl Memory for Instance {
    fn size(&self) -> usize {
        self.memory.data_size(&self.store)
    }

    #[inline]
    fn read(&self, at: usize, into: &mut [u8]) {
        into.copy_from_slice(&self.memory.data(&self.store)[at..][..into.len()]);
    }

    #[inline]
    fn write(&mut self, at: usize, bytes: &[u8]) {
        self.memory.data_mut(&mut self.store).write(at, bytes);
    }
}
