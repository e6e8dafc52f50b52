//! The console's functions, which are all that a module can reach.

use super::allowance::{Allowance, FUEL_FOR_OTHER_CALLS};
use super::{Export, Import, Memory, memory};
use brick_sdk::host::notation::MAX_TUNE;
use brick_sdk::host::{Fault, MAX_MEMORY, MAX_SAVE, Services, text};
use std::sync::Arc;

/// Takes what a cartridge prints. The text is safe to show, and its amount is bounded.
pub type Print = Arc<dyn Fn(&str) + Send + Sync>;

/// The console's own work is paid for too, or a loop of imports could run for minutes.
const FUEL_PER_IMPORT: u64 = 100;
const FUEL_PER_BYTE: u64 = 16;
const MAX_FAILURE: usize = 4096;

/// What the console offers to one call into a module.
pub struct Imports<'a, 'step> {
    /// What the call may yet burn. An engine that counts instructions takes its share from here,
    /// before each import and at the end.
    pub fuel: u64,
    /// `None` in the start function.
    export: Option<Export>,
    /// Only in a step.
    pub(super) services: Option<&'a mut Services<'step>>,
    pub(super) saved: Vec<u8>,
    allowance: &'a mut Allowance,
    print: &'a Print,
}

impl<'a, 'step> Imports<'a, 'step> {
    #[inline]
    pub(super) fn new(
        export: Option<Export>,
        allowance: &'a mut Allowance,
        print: &'a Print,
    ) -> Self {
        let fuel = export.map_or(FUEL_FOR_OTHER_CALLS, |export| allowance.fuel_for(export));
        Self { fuel, export, services: None, saved: Vec::new(), allowance, print }
    }

    /// Where the module is, for a fault: "brick_step", or "its start function".
    pub fn place(&self) -> &'static str {
        self.export.map_or("its start function", Export::name)
    }

    /// The fault of a call that needs more than its [`fuel`](Self::fuel).
    pub fn out_of_fuel(&self) -> Fault {
        format!("ran out of fuel in {}: it computes too much, as in an endless loop", self.place())
    }

    /// Does what an import does, with as many of `args` as it takes. The result is 0 if it has none.
    pub fn call(
        &mut self,
        import: Import,
        args: [u32; 2],
        memory: &mut dyn Memory,
    ) -> Result<u32, Fault> {
        self.burn(FUEL_PER_IMPORT)?;
        let [first, second] = args;
        match import {
            _ if self.export.is_none() => return Err(self.misplaced(import)),
            Import::Random => return Ok(self.services(import)?.random(first)),
            Import::Option => return Ok(self.services(import)?.option(first)),
            Import::Memory => return self.recall(args, memory),
            Import::Sound => self.services(import)?.sound(first),
            Import::Tone => self.services(import)?.tone(first, second),
            // One byte more than the most is read, so that too many show.
            Import::Play => {
                let tune = self.read(args, MAX_TUNE + 1, memory)?;
                self.services(import)?.play(&tune);
            }
            Import::Music => {
                let tune = self.read(args, MAX_TUNE + 1, memory)?;
                self.services(import)?.music(&tune);
            }
            Import::Remember => {
                let bytes = self.read(args, MAX_MEMORY + 1, memory)?;
                self.services(import)?.remember(&bytes);
            }
            Import::Write => self.write(args, memory)?,
            Import::Print => self.print(args, memory)?,
            Import::Fail => {
                let reason = self.read(args, MAX_FAILURE, memory)?;
                let reason = text::clean(String::from_utf8_lossy(&reason).trim());
                return Err(if reason.is_empty() { "failed".into() } else { reason });
            }
        }
        Ok(0)
    }

    fn burn(&mut self, fuel: u64) -> Result<(), Fault> {
        self.fuel = self.fuel.checked_sub(fuel).ok_or_else(|| self.out_of_fuel())?;
        Ok(())
    }

    fn misplaced(&self, import: Import) -> Fault {
        format!("called {} in {}, where that is not allowed", import.name(), self.place())
    }

    /// At most `most` of the bytes that a pointer and a length give.
    fn read(&mut self, args: [u32; 2], most: usize, memory: &dyn Memory) -> Result<Vec<u8>, Fault> {
        let [at, length] = args;
        let at = memory::check(memory, at.into(), length.into())?;
        let mut bytes = vec![0; most.min(length as usize)];
        self.burn(bytes.len() as u64 * FUEL_PER_BYTE)?;
        memory.read(at, &mut bytes);
        Ok(bytes)
    }

    fn recall(&mut self, [at, room]: [u32; 2], memory: &mut dyn Memory) -> Result<u32, Fault> {
        let remembered = self.services(Import::Memory)?.memory();
        let length = remembered.len();
        let copied = length.min(room as usize);
        memory.write(memory::check(memory, at.into(), room.into())?, &remembered[..copied]);
        self.burn(copied as u64)?;
        Ok(length as u32)
    }

    fn write(&mut self, args: [u32; 2], memory: &dyn Memory) -> Result<(), Fault> {
        if self.export != Some(Export::Save) {
            return Err(self.misplaced(Import::Write));
        }
        let bytes = self.read(args, MAX_SAVE + 1 - self.saved.len(), memory)?;
        self.saved.extend(bytes);
        Ok(())
    }

    fn print(&mut self, args: [u32; 2], memory: &dyn Memory) -> Result<(), Fault> {
        let bytes = self.read(args, self.allowance.print, memory)?;
        self.allowance.print -= bytes.len();
        if !bytes.is_empty() {
            (self.print)(&text::clean(&String::from_utf8_lossy(&bytes)));
        }
        let is_cut = bytes.len() < args[1] as usize;
        if is_cut && !self.allowance.has_cut_prints {
            self.allowance.has_cut_prints = true;
            (self.print)("\n[the cartridge prints too fast; some is left out]\n");
        }
        Ok(())
    }

    fn services(&mut self, import: Import) -> Result<&mut Services<'step>, Fault> {
        match self.services {
            Some(ref mut services) => Ok(services),
            None => Err(self.misplaced(import)),
        }
    }
}
