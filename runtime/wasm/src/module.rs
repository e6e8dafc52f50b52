//! Validates and translates a module, once for all its games.

use crate::faults;
use crate::sandbox::{Instance, Pending};
use brick_core::cartridge::portable::{Engine, Import, Imports};
use brick_sdk::host::Fault;
use wasmi::errors::LinkerError;
use wasmi::{
    Caller, CompilationMode, Config, CustomFuelCosts, Error, Linker, Module, OperatorCost,
};

/// A module that is ready to be instantiated.
pub struct Compiled {
    module: Module,
    linker: Linker<Pending>,
}

impl Compiled {
    pub(crate) fn new(bytes: &[u8]) -> Result<Self, Fault> {
        let engine = wasmi::Engine::new(&config());
        let module = Module::new(&engine, bytes).map_err(|error| faults::invalid(&error))?;
        let mut linker = Linker::new(&engine);
        for import in Import::ALL {
            define(&mut linker, import).expect("each import has a name of its own");
        }
        Ok(Self { module, linker })
    }
}

impl Engine for Compiled {
    type Sandbox = Instance;

    fn instantiate(&self, imports: &mut Imports) -> Result<Instance, Fault> {
        Instance::new(&self.module, &self.linker, imports)
    }
}

fn config() -> Config {
    let mut config = Config::default();
    // Translating a function at its first call would burn the fuel of whichever game came first.
    config.compilation_mode(CompilationMode::Eager);
    config.ignore_custom_sections(true);
    config.set_max_recursion_depth(faults::MAX_DEPTH);
    config.consume_fuel(true);
    config.operator_cost(operator_cost());
    config.fuel_cost(CustomFuelCosts {
        bytes_copied_per_fuel: 8,
        fuel_per_bytes_translated: 0,
        fuel_per_bytes_validated: 0,
    });
    config
}

/// What can take longer costs more, so that no loop lasts much over a second on a full reserve.
fn operator_cost() -> OperatorCost {
    // A chain of loads can miss the processor's cache every time.
    const LOAD: u8 = 8;
    OperatorCost {
        call: 8,
        call_indirect: 16,
        return_call: 8,
        return_call_indirect: 16,
        memory_copy: 8,
        memory_fill: 8,
        memory_init: 8,
        memory_grow: 32,
        table_grow: 32,
        i32_load: LOAD,
        i64_load: LOAD,
        f32_load: LOAD,
        f64_load: LOAD,
        i32_load8_s: LOAD,
        i32_load8_u: LOAD,
        i32_load16_s: LOAD,
        i32_load16_u: LOAD,
        i64_load8_s: LOAD,
        i64_load8_u: LOAD,
        i64_load16_s: LOAD,
        i64_load16_u: LOAD,
        i64_load32_s: LOAD,
        i64_load32_u: LOAD,
        ..OperatorCost::default()
    }
}

/// Each import only notes its arguments and suspends the call. The caller then has the core carry
/// it out, with what it has borrowed for that call and so can't keep in the store.
fn define(linker: &mut Linker<Pending>, import: Import) -> Result<(), LinkerError> {
    type Guest<'a> = Caller<'a, Pending>;
    fn suspend<T>(mut guest: Guest, import: Import, args: [u32; 2]) -> Result<T, Error> {
        *guest.data_mut() = Some((import, args));
        // Any error suspends it, and nobody reads this one.
        Err(Error::i32_exit(0))
    }
    let (module, name) = (Import::MODULE, import.name());
    match import.arity() {
        (1, 0) => linker.func_wrap(module, name, move |guest: Guest, a: u32| {
            suspend::<()>(guest, import, [a, 0])
        }),
        (1, _) => linker.func_wrap(module, name, move |guest: Guest, a: u32| {
            suspend::<u32>(guest, import, [a, 0])
        }),
        (_, 0) => linker.func_wrap(module, name, move |guest: Guest, a: u32, b: u32| {
            suspend::<()>(guest, import, [a, b])
        }),
        (_, _) => linker.func_wrap(module, name, move |guest: Guest, a: u32, b: u32| {
            suspend::<u32>(guest, import, [a, b])
        }),
    }?;
    Ok(())
}
