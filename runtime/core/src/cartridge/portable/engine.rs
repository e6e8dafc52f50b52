//! What a host supplies to run WebAssembly, and the functions that cross the boundary.

use super::{Imports, Memory};
use brick_sdk::host::Fault;

/// A compiled module.
pub trait Engine {
    type Sandbox: Sandbox;

    /// A new instance, whose start function has run. There, `imports` refuses every call without
    /// looking at the memory, as a browser can't reach that yet.
    fn instantiate(&self, imports: &mut Imports) -> Result<Self::Sandbox, Fault>;
}

/// One instance of a module, with its memory.
pub trait Sandbox: Memory {
    /// Calls an export with as many of `args` as it takes. The result is 0 if it has none.
    ///
    /// Each import that it calls goes to [`Imports::call`], and a fault from there ends the call.
    /// An engine that counts instructions runs no more than [`Imports::fuel`] allows.
    fn call(&mut self, export: Export, args: [u32; 4], imports: &mut Imports)
    -> Result<u32, Fault>;
}

/// A function of the module.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Cartridge,
    Buffer,
    Create,
    Step,
    Draw,
    Save,
    Load,
}

impl Export {
    /// In the order of their values.
    pub const ALL: [Self; 7] = {
        use Export::*;
        [Cartridge, Buffer, Create, Step, Draw, Save, Load]
    };

    pub fn name(self) -> &'static str {
        match self {
            Self::Cartridge => "brick_cartridge",
            Self::Buffer => "brick_buffer",
            Self::Create => "brick_create",
            Self::Step => "brick_step",
            Self::Draw => "brick_draw",
            Self::Save => "brick_save",
            Self::Load => "brick_load",
        }
    }

    /// How many parameters it has, and how many results. All are `i32`.
    pub fn arity(self) -> (usize, usize) {
        match self {
            Self::Cartridge | Self::Create => (0, 1),
            Self::Buffer => (1, 1),
            Self::Step => (4, 1),
            Self::Draw => (3, 0),
            Self::Save => (1, 0),
            Self::Load => (3, 1),
        }
    }
}

/// A function of the console.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Import {
    Random,
    Sound,
    Tone,
    Play,
    Music,
    Option,
    Memory,
    Remember,
    Write,
    Print,
    Fail,
}

impl Import {
    /// The module that they are imported from.
    pub const MODULE: &str = "brick";

    /// In the order of their values.
    pub const ALL: [Self; 11] = {
        use Import::*;
        [Random, Sound, Tone, Play, Music, Option, Memory, Remember, Write, Print, Fail]
    };

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Sound => "sound",
            Self::Tone => "tone",
            Self::Play => "play",
            Self::Music => "music",
            Self::Option => "option",
            Self::Memory => "memory",
            Self::Remember => "remember",
            Self::Write => "write",
            Self::Print => "print",
            Self::Fail => "fail",
        }
    }

    /// How many parameters it has, and how many results. All are `i32`.
    pub fn arity(self) -> (usize, usize) {
        match self {
            Self::Random | Self::Option => (1, 1),
            Self::Sound => (1, 0),
            Self::Memory => (2, 1),
            _ => (2, 0),
        }
    }
}
