//! The cartridges of a page: those that it was exported with, and those that were dropped on it.

use crate::engine::BrowserModule;
use crate::messages::Reply;
use crate::outbox::send;
use anyhow::{Result, anyhow};
use brick_core::cartridge::portable::Portable;
use brick_core::cartridge::{Backend, CartridgeLoader, Entry, InProcess};
use brick_core::settings::Settings;
use brick_core::storage::{Storage, crc32};
use brick_core::{Config, Role};
use brick_sdk::host::{Fault, Module, Setup};
use std::sync::{Arc, Mutex, OnceLock};

type Compiled = Result<Arc<Portable<BrowserModule>>, Fault>;

struct Cartridge {
    name: String,
    bytes: Vec<u8>,
    is_dropped: bool,
    /// It is compiled when it is first wanted.
    compiled: OnceLock<Compiled>,
}

#[derive(Clone, Default)]
pub struct Shelf {
    own: Vec<Arc<Cartridge>>,
    /// Those that friends have sent for a game online. They are on no menu of a later app.
    received: Arc<Mutex<Vec<Arc<Cartridge>>>>,
}

impl Cartridge {
    fn new(name: &str, bytes: &[u8], is_dropped: bool) -> Arc<Self> {
        Arc::new(Self {
            name: name.into(),
            bytes: bytes.into(),
            is_dropped,
            compiled: OnceLock::new(),
        })
    }
}

fn compile(name: &str, bytes: &[u8]) -> Compiled {
    let print = |text: &str| send(&Reply::Printed { text }, &[]);
    Portable::load(bytes, |bytes| BrowserModule::compile(name, bytes), Arc::new(print))
}

impl Shelf {
    /// It takes the place of any other of its name.
    pub fn put(&mut self, name: &str, bytes: &[u8], is_dropped: bool) {
        self.own.retain(|cartridge| cartridge.name != name);
        self.own.push(Cartridge::new(name, bytes, is_dropped));
    }

    /// Returns its name on the shelf. It never replaces one of the page's own, or gets their records.
    pub fn add_dropped(&mut self, file: &str, bytes: &[u8]) -> Result<String> {
        let module = compile(file, bytes).map_err(|fault| anyhow!("{file} {fault}"))?;
        let mut name = module.info().name.clone();
        while self.find(&name).is_some_and(|other| !other.is_dropped) {
            name += "-2";
        }
        self.put(&name, bytes, true);
        Ok(name)
    }

    /// From now on it isn't run, and the menu shows this fault.
    pub fn refuse(&mut self, name: &str, fault: &str) {
        if let Some(cartridge) = self.find(name) {
            cartridge.compiled.get_or_init(|| Err(fault.into()));
        }
    }

    fn find(&self, name: &str) -> Option<Arc<Cartridge>> {
        let received = self.received.lock().ok()?;
        self.own.iter().chain(&*received).find(|cartridge| cartridge.name == name).cloned()
    }

    pub fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    /// For a console with this shelf, which stores nothing.
    pub fn config(&self, role: Role) -> Config {
        let entry = |name: &String| Entry { id: name.clone(), name: name.clone() };
        Config {
            role,
            shelf: self.own.iter().map(|cartridge| entry(&cartridge.name)).collect(),
            first: None,
            loader: Arc::new(self.clone()),
            storage: Storage::default(),
            settings: Settings::default(),
            setup: Setup::default(),
        }
    }
}

impl CartridgeLoader for Shelf {
    fn load(&self, id: &str) -> Result<Box<dyn Backend>, Fault> {
        let cartridge = self.find(id).ok_or("is not on this page")?;
        let module = cartridge.compiled.get_or_init(|| compile(id, &cartridge.bytes));
        module.clone().map(InProcess::boxed)
    }

    fn portable(&self, id: &str) -> Option<Vec<u8>> {
        self.find(id).map(|cartridge| cartridge.bytes.clone())
    }

    fn receive(&self, module: &[u8]) -> Result<String, Fault> {
        let id = format!("received-{:08x}", crc32(&[module]));
        if let Ok(mut received) = self.received.lock() {
            received.push(Cartridge::new(&id, module, false));
        }
        self.load(&id).map(|_| id)
    }
}
