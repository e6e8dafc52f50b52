//! Opening a library with a folder, a clock and a seed of its own, and calling its functions.
#![allow(unsafe_code)]

use super::clock;
use super::snapshot::GameInfo;
use crate::backends::child::Announce;
use crate::backends::library;
use crate::students::launch::{LaunchConfig, working_directory};
use crate::students::symbols::Symbols;
use crate::students::system;
use brick_sdk::Button;
use brick_sdk::host::{Fault, text};
use std::ffi::c_int;
use std::mem::MaybeUninit;
use std::{env, fs};

/// With room for the fields that a project may have added at the end.
#[repr(C)]
struct Returned(GameInfo, MaybeUninit<[u64; 512]>);

/// A function that `init` or `step` names. It may return the game's state, which needs room: on
/// x86-64 the first argument is that room.
type Extra = unsafe extern "C" fn(*mut u64, *mut u64, *mut u64) -> ExtraResult;
#[cfg(target_arch = "x86_64")]
type ExtraResult = ();
#[cfg(not(target_arch = "x86_64"))]
type ExtraResult = Returned;

/// The words in each of the blocks that such a function may take for its structures.
const BLOCK: usize = 8192;

pub struct OpenLibrary {
    /// `hold` is passed as an `int`, which serves a `bool` too.
    input: unsafe extern "C" fn(c_int, c_int),
    update: unsafe extern "C" fn() -> Returned,
    /// Each with the text that announces it.
    steps: Vec<(String, Extra)>,
    /// They are never freed, as a thread of the library's may still use them.
    blocks: [&'static mut [u64]; 3],
    announce: Announce,
    announced: String,
}

impl OpenLibrary {
    #[cfg_attr(not(glibc), allow(unused_variables))]
    pub fn open(config: &LaunchConfig, seed: u32, mut announce: Announce) -> Result<Self, Fault> {
        let LaunchConfig { library: path, home, quirks, .. } = config;
        let symbols = Symbols::read(path);
        let [input, update] = symbols.interface(quirks.text("scope")).ok_or_else(|| {
            let (scope, known) = (text::quoted(quirks.text("scope")), symbols.scopes());
            format!("has no userInput in the scope {scope}; set `scope` to one of {known:?}")
        })?;
        let work = working_directory(home);
        fs::create_dir_all(&work).and_then(|()| env::set_current_dir(&work)).map_err(|error| {
            format!("can't have its folder {}: {error}; make room, or use --home", home.display())
        })?;
        #[cfg(glibc)]
        super::libc_shims::install(config, seed)
            .map_err(|error| format!("can't be given the console's clock: {error}"))?;

        announce("in its constructors");
        let refusal = |error| library::refusal(path, &error);
        // If there can be no copy, the loader says what is wrong with the original.
        let copy = &crate::platform::loadable_path(path).unwrap_or_else(|_| path.clone());
        // SAFETY: none can be had. The user named this library, and the manual says what that means.
        let opened = clock::during(|| unsafe { system::open_library(copy) }).map_err(refusal)?;
        let opened = Box::leak(Box::new(opened));
        let find = |key| {
            let names = quirks.text(key).split([' ', ',', '(', ')']);
            let functions = names.filter(|name| !name.is_empty()).map(|name| {
                let symbol = symbols.named(key, name)?;
                // SAFETY: the user's word that it takes no arguments but pointers.
                Ok((format!("in {name}()"), *unsafe { opened.get(symbol) }.map_err(refusal)?))
            });
            functions.collect::<Result<Vec<(String, Extra)>, Fault>>()
        };
        let mut library = Self {
            // SAFETY: this is the type that the course gives it, and the library is never closed.
            input: *unsafe { opened.get(input.symbol) }.map_err(refusal)?,
            // SAFETY: as above.
            update: *unsafe { opened.get(update.symbol) }.map_err(refusal)?,
            steps: find("step")?,
            blocks: std::array::from_fn(|_| vec![0; BLOCK].leak()),
            announce,
            announced: String::new(),
        };
        library.call_each(&find("init")?);
        Ok(library)
    }

    fn call_each(&mut self, functions: &[(String, Extra)]) {
        let [first, second, third] = self.blocks.each_mut().map(|block| block.as_mut_ptr());
        for (call, function) in functions {
            self.announce(call.clone());
            // SAFETY: as in `open`.
            clock::during(|| unsafe { function(first, second, third) });
        }
    }

    pub fn input(&mut self, action: c_int, hold: bool) {
        let key = Button::ALL[..=Button::Action as usize].get(action as usize);
        let key = key.map_or_else(|| action.to_string(), |key| format!("{key:?}"));
        self.announce(format!("in userInput({key}, {hold})"));
        // SAFETY: as in `open`.
        clock::during(|| unsafe { (self.input)(action, hold.into()) });
    }

    pub fn update(&mut self) -> GameInfo {
        self.call_each(&self.steps.clone());
        self.announce("in updateCurrentState()".into());
        // SAFETY: as in `open`.
        clock::during(|| unsafe { (self.update)() }.0)
    }

    /// Each announcement is a write to a pipe, so one that repeats the last is left out.
    fn announce(&mut self, mut call: String) {
        if clock::is_threaded() {
            call += " or in a thread of its own";
        }
        if call != self.announced {
            (self.announce)(&call);
            self.announced = call;
        }
    }
}
