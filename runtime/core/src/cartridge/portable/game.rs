//! One game of a portable cartridge. It has an instance of the module to itself, so a trap, which
//! may leave that in any state, costs no other game.

use super::allowance::Allowance;
use super::{Engine, Export, Imports, Memory, Portable, Print, Sandbox, layout, memory};
use brick_sdk::host::{Fault, Instance, MAX_SAVE, StepContext, screen};
use brick_sdk::{Event, Screen};
use std::cell::RefCell;
use std::sync::Arc;

/// An instance of a module, and what the console keeps about it.
pub(super) struct Guest<S> {
    pub(super) sandbox: S,
    allowance: Allowance,
    print: Print,
}

impl<S: Sandbox> Guest<S> {
    /// A new instance, and the address of its description.
    pub(super) fn start(
        engine: &impl Engine<Sandbox = S>,
        print: &Print,
    ) -> Result<(Self, u32), Fault> {
        let mut allowance = Allowance::full();
        let sandbox = engine.instantiate(&mut Imports::new(None, &mut allowance, print))?;
        let mut guest = Self { sandbox, allowance, print: print.clone() };
        let description = guest.call(Export::Cartridge, [0; 4])?;
        Ok((guest, description))
    }

    /// The sandbox, and what a call to this export is offered.
    #[inline]
    fn prepare<'step>(&mut self, export: Export) -> (&mut S, Imports<'_, 'step>) {
        (&mut self.sandbox, Imports::new(Some(export), &mut self.allowance, &self.print))
    }

    fn call(&mut self, export: Export, args: [u32; 4]) -> Result<u32, Fault> {
        let (sandbox, mut imports) = self.prepare(export);
        sandbox.call(export, args, &mut imports)
    }

    /// Asks for a buffer that holds `size` bytes, and that serves for steps and drawing too.
    fn buffer(&mut self, size: usize) -> Result<usize, Fault> {
        let size = size.max(layout::BUFFER_SIZE);
        match self.call(Export::Buffer, [size as u32, 0, 0, 0])? {
            0 => Err(format!("has no room for {size} bytes in brick_buffer")),
            at => memory::check(&self.sandbox, at.into(), size as u64),
        }
    }
}

pub struct PortableGame<E: Engine> {
    cartridge: Arc<Portable<E>>,
    /// Drawing and saving change nothing of the game, but they do run the module.
    guest: RefCell<Guest<E::Sandbox>>,
    /// What `brick_create` returned.
    handle: u32,
    /// The address of the console's buffer, which has been checked.
    buffer: usize,
}

impl<E: Engine> PortableGame<E> {
    pub(super) fn new(cartridge: &Arc<Portable<E>>) -> Result<Self, Fault> {
        let (mut guest, _) = Guest::start(&cartridge.engine, &cartridge.print)?;
        let handle = guest.call(Export::Create, [0; 4])?;
        if handle == 0 {
            return Err("could not create a game".into());
        }
        let buffer = guest.buffer(0)?;
        Ok(Self { cartridge: cartridge.clone(), guest: guest.into(), handle, buffer })
    }

    fn address(&self, offset: usize) -> u32 {
        (self.buffer + offset) as u32
    }
}

impl<E: Engine> Instance for PortableGame<E> {
    fn step(&mut self, state: u32, event: Event, cx: &mut StepContext) -> Result<u32, Fault> {
        let args = [self.handle, state, self.address(layout::EVENT), self.address(layout::CONTEXT)];
        let guest = self.guest.get_mut();
        guest.allowance.refill(cx.time, event);
        layout::write_step(&mut guest.sandbox, self.buffer, event, cx);
        let (sandbox, mut imports) = guest.prepare(Export::Step);
        imports.services = Some(&mut cx.services);
        let next = sandbox.call(Export::Step, args, &mut imports)?;
        guest.allowance.reserve = imports.fuel;
        layout::read_step(&guest.sandbox, self.buffer, cx);
        Ok(next)
    }

    fn draw(&self, state: u32, player: u32) -> Result<Screen, Fault> {
        let mut guest = self.guest.borrow_mut();
        layout::write_blank_screen(&mut guest.sandbox, self.buffer, player);
        guest.call(Export::Draw, [self.handle, state, self.address(layout::SCREEN), 0])?;
        screen::read(&layout::read_screen(&guest.sandbox, self.buffer))
    }

    fn save(&self) -> Result<Vec<u8>, Fault> {
        if !self.cartridge.info.can_save {
            return Err("can't save its games".into());
        }
        let mut guest = self.guest.borrow_mut();
        let (sandbox, mut imports) = guest.prepare(Export::Save);
        sandbox.call(Export::Save, [self.handle, 0, 0, 0], &mut imports)?;
        if imports.saved.len() > MAX_SAVE {
            return Err(format!("saves more than {MAX_SAVE} bytes"));
        }
        Ok(imports.saved)
    }

    fn load(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        if !self.cartridge.info.can_save {
            return Err("can't load saved games".into());
        }
        let guest = self.guest.get_mut();
        self.buffer = guest.buffer(bytes.len())?;
        guest.sandbox.write(self.buffer, bytes);
        match guest.call(Export::Load, [self.handle, self.buffer as u32, bytes.len() as u32, 0])? {
            0 => Err("doesn't understand the saved game".into()),
            _ => Ok(()),
        }
    }

    fn copy(&self) -> Result<Self, Fault> {
        let mut copy = Self::new(&self.cartridge)?;
        copy.load(&self.save()?)?;
        Ok(copy)
    }
}
