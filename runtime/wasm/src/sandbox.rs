//! One instance of a module, and calls into it.

use crate::faults;
use brick_core::cartridge::portable::{Export, Import, Imports, Memory, Sandbox};
use brick_sdk::host::Fault;
use wasmi::{Error, Func, Linker, Module, ResumableCall, Store, Val};

/// The import that has suspended the call, with its arguments.
pub(crate) type Pending = Option<(Import, [u32; 2])>;

const HAS_FUEL: &str = "the engine is configured to count fuel";

/// An instance with a store of its own. Its memory and its table can't pass the maximums that the
/// module declares, which the core has checked.
pub struct Instance {
    store: Store<Pending>,
    memory: wasmi::Memory,
    /// In the order of [`Export::ALL`].
    exports: [Option<Func>; Export::ALL.len()],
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
        let exports = Export::ALL.map(|export| instance.get_func(&store, export.name()));
        Ok(Self { store, memory, exports })
    }

    /// Has the core carry out the import that suspended the call. `None` if none did.
    fn serve(&mut self, imports: &mut Imports) -> Result<Option<(Import, u32)>, Fault> {
        let Some((import, args)) = self.store.data_mut().take() else { return Ok(None) };
        let result = imports.call(import, args, &mut self.memory.data_mut(&mut self.store))?;
        self.store.set_fuel(imports.fuel).expect(HAS_FUEL);
        Ok(Some((import, result)))
    }
}

impl Sandbox for Instance {
    fn call(
        &mut self,
        export: Export,
        args: [u32; 4],
        imports: &mut Imports,
    ) -> Result<u32, Fault> {
        let function = self.exports[export as usize];
        let function = function.ok_or_else(|| format!("exports no {}", export.name()))?;
        let (parameter_count, result_count) = export.arity();
        let args = args.map(|arg| Val::I32(arg as i32));
        let mut result = [Val::I32(0)];
        let results = &mut result[..result_count];

        self.store.set_fuel(imports.fuel).expect(HAS_FUEL);
        let mut outcome: Result<ResumableCall, Error> =
            function.call_resumable(&mut self.store, &args[..parameter_count], results);
        loop {
            imports.fuel = self.store.get_fuel().expect(HAS_FUEL);
            outcome = match (outcome, self.serve(imports)?) {
                (Ok(ResumableCall::Finished), _) => return Ok(result[0].i32().unwrap_or(0) as u32),
                (Ok(ResumableCall::HostTrap(call)), Some((import, value))) => {
                    let values = &[Val::I32(value as i32)][..import.arity().1];
                    call.resume(&mut self.store, values, results)
                }
                (Ok(_), _) => return Err(imports.out_of_fuel()),
                // The export ended in a tail call to the import, so nothing is left to resume.
                (Err(_), Some((_, value))) => return Ok(value),
                (Err(error), None) => return Err(faults::failure(&error, imports)),
            };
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
