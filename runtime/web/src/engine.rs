//! Runs cartridges on the browser's own WebAssembly, through `page/worker/engine.js`.
//!
//! A browser has no fuel. The page ends the whole worker if a cartridge hangs.
#![allow(unsafe_code)]

use brick_core::cartridge::portable::{Engine, Export, Import, Imports, Memory, Sandbox};
use brick_sdk::host::{Fault, text};
use serde::Serialize;
use std::cell::{Cell, RefCell};
use std::ptr::NonNull;

/// Each gives a negative number if it has failed, and `error` then says why.
mod script {
    #[link(wasm_import_module = "engine")]
    unsafe extern "C" {
        pub fn compile(json: *const u8, json_length: usize, bytes: *const u8, length: usize)
        -> f64;
        pub fn instantiate(module: u32) -> f64;
        pub fn call(instance: u32, export: u32, a: u32, b: u32, c: u32, d: u32) -> f64;
        /// Copies up to `room` bytes, and gives how many.
        pub fn error(buffer: *mut u8, room: usize) -> usize;
        /// Of a module or an instance.
        pub fn forget(handle: u32);
        pub fn size(instance: u32) -> usize;
        pub fn read(instance: u32, at: usize, into: *mut u8, length: usize);
        pub fn write(instance: u32, at: usize, bytes: *const u8, length: usize);
    }
}

thread_local! {
    /// Of the call into a cartridge that is under way.
    static IMPORTS: Cell<Option<NonNull<Imports<'static, 'static>>>> = const { Cell::new(None) };
    /// Why an import has ended that call.
    static FAULT: RefCell<Option<Fault>> = const { RefCell::new(None) };
}

/// The script calls an import or an export by its place in these.
#[derive(Serialize)]
struct Names<'a> {
    name: &'a str,
    imports: &'a [&'a str],
    exports: &'a [&'a str],
}

pub struct BrowserModule(u32);

pub struct BrowserInstance(u32);

/// An instance's memory, which the instance doesn't go with.
struct InstanceMemory(u32);

fn browser_error() -> String {
    let mut buffer = [0; 256];
    // SAFETY: the script writes no more than there is room for.
    let length = unsafe { script::error(buffer.as_mut_ptr(), buffer.len()) };
    text::clean_line(&String::from_utf8_lossy(&buffer[..length]))
}

impl BrowserModule {
    /// The page blames the cartridge of this name if the worker hangs.
    pub fn compile(name: &str, bytes: &[u8]) -> Result<Self, Fault> {
        let imports = Import::ALL.map(Import::name);
        let exports = Export::ALL.map(Export::name);
        let names = Names { name, imports: &imports, exports: &exports };
        // Strings always serialise.
        let json = serde_json::to_vec(&names).unwrap_or_default();
        // SAFETY: the script only reads so many bytes of each.
        let handle =
            unsafe { script::compile(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len()) };
        if handle < 0.0 {
            return Err(format!("is not valid WebAssembly: {}", browser_error()));
        }
        Ok(Self(handle as u32))
    }
}

/// Runs a cartridge's code, whose imports go to `imports`.
fn run(imports: &mut Imports, code: impl FnOnce() -> f64) -> Result<u32, Fault> {
    IMPORTS.set(Some(NonNull::from(&mut *imports).cast()));
    let result = code();
    IMPORTS.set(None);
    // A cartridge can catch the exception with which its import fails, but the fault stands.
    match FAULT.take() {
        Some(fault) => Err(fault),
        None if result < 0.0 => Err(format!("crashed in {}: {}", imports.place(), browser_error())),
        None => Ok(result as u32),
    }
}

/// The script calls this for each import. A negative result makes it throw.
#[unsafe(no_mangle)]
extern "C" fn import_called(instance: u32, import: usize, a: u32, b: u32) -> f64 {
    let Some(mut imports) = IMPORTS.get() else { return -1.0 };
    // SAFETY: `run` is on the stack, and doesn't use its `imports` until the cartridge returns.
    let imports = unsafe { imports.as_mut() };
    match imports.call(Import::ALL[import], [a, b], &mut InstanceMemory(instance)) {
        Ok(result) => result.into(),
        Err(fault) => {
            FAULT.set(FAULT.take().or(Some(fault)));
            -1.0
        }
    }
}

impl Engine for BrowserModule {
    type Sandbox = BrowserInstance;

    fn instantiate(&self, imports: &mut Imports) -> Result<BrowserInstance, Fault> {
        // SAFETY: the handle is the script's own.
        run(imports, || unsafe { script::instantiate(self.0) }).map(BrowserInstance)
    }
}

impl Sandbox for BrowserInstance {
    fn call(
        &mut self,
        export: Export,
        args: [u32; 4],
        imports: &mut Imports,
    ) -> Result<u32, Fault> {
        let [a, b, c, d] = args;
        // SAFETY: the handle is the script's own.
        run(imports, || unsafe { script::call(self.0, export as u32, a, b, c, d) })
    }
}

impl Memory for InstanceMemory {
    fn size(&self) -> usize {
        // SAFETY: the handle is the script's own.
        unsafe { script::size(self.0) }
    }

    fn read(&self, at: usize, into: &mut [u8]) {
        // SAFETY: the script writes just so many bytes.
        unsafe { script::read(self.0, at, into.as_mut_ptr(), into.len()) }
    }

    fn write(&mut self, at: usize, bytes: &[u8]) {
        // SAFETY: the script reads just so many bytes.
        unsafe { script::write(self.0, at, bytes.as_ptr(), bytes.len()) }
    }
}

impl Memory for BrowserInstance {
    fn size(&self) -> usize {
        InstanceMemory(self.0).size()
    }

    fn read(&self, at: usize, into: &mut [u8]) {
        InstanceMemory(self.0).read(at, into);
    }

    fn write(&mut self, at: usize, bytes: &[u8]) {
        InstanceMemory(self.0).write(at, bytes);
    }
}

impl Drop for BrowserInstance {
    fn drop(&mut self) {
        // SAFETY: the handle is the script's own, and is not used again.
        unsafe { script::forget(self.0) }
    }
}

impl Drop for BrowserModule {
    fn drop(&mut self) {
        // SAFETY: as for an instance.
        unsafe { script::forget(self.0) }
    }
}
