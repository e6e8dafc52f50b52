//! The library, opened in this process with a folder, a clock and a seed of its own.
#![allow(unsafe_code)]

use super::sight::GameInfo;
use super::symbols::Symbols;
use super::{Announce, Plan, clock};
use crate::backends::library;
use crate::platform;
use brick_sdk::host::Fault;
use std::ffi::c_int;
use std::mem::MaybeUninit;
use std::path::Path;
use std::{env, fs, io};

const KEYS: [&str; 8] = ["Start", "Pause", "Terminate", "Left", "Right", "Up", "Down", "Action"];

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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Call {
    Input(c_int, bool),
    Update,
}

pub(super) struct Guest {
    /// `hold` is passed as an `int`, which serves a `bool` too.
    input: unsafe extern "C" fn(c_int, c_int),
    update: unsafe extern "C" fn() -> Returned,
    steps: Vec<(String, Extra)>,
    blocks: [*mut u64; 3],
    announce: Announce,
    announced: Option<(Call, bool)>,
}

impl Guest {
    pub(super) fn open(plan: &Plan, seed: u32, mut announce: Announce) -> Result<Self, Fault> {
        let Plan { library: path, folder, habits, .. } = plan;
        let symbols = Symbols::read(path);
        let [input, update] = symbols.interface(&habits.scope)?;
        let (inits, steps) =
            (symbols.named("init", &habits.init)?, symbols.named("step", &habits.step)?);
        move_into(folder).map_err(|error| {
            format!("can't have its folder {}: {error}; make room, or use --home", folder.display())
        })?;
        #[cfg(glibc)]
        (folder
            .canonicalize()
            .and_then(|home| super::stand_ins::install(path, seed, &home, habits.files)))
        .map_err(|error| format!("can't be given the console's clock: {error}"))?;
        #[cfg(not(glibc))]
        let _ = seed;

        announce("in its constructors");
        // SAFETY: none can be had. The user named this library, and the manual says what that means.
        let opened = clock::during(|| unsafe { platform::guest::open_guest(path) });
        let opened = Box::leak(Box::new(opened.map_err(|error| library::refusal(path, &error))?));
        let missing = |error: libloading::Error| library::refusal(path, &error);
        let find = |named: Vec<(&str, &str)>| {
            let functions = named.into_iter().map(|(name, symbol)| {
                // SAFETY: the user's word that it takes no arguments but pointers.
                Ok((format!("in {name}()"), *unsafe { opened.get(symbol) }.map_err(missing)?))
            });
            functions.collect::<Result<Vec<(String, Extra)>, Fault>>()
        };
        let mut guest = Self {
            // SAFETY: this is the type that the course gives it, and the library is never closed.
            input: *unsafe { opened.get(input) }.map_err(missing)?,
            // SAFETY: as above.
            update: *unsafe { opened.get(update) }.map_err(missing)?,
            steps: find(steps)?,
            blocks: [(); 3].map(|()| vec![0; BLOCK].leak().as_mut_ptr()),
            announce,
            announced: None,
        };
        guest.call_each(&find(inits)?);
        Ok(guest)
    }

    fn call_each(&mut self, functions: &[(String, Extra)]) {
        let [first, second, third] = self.blocks;
        for (call, function) in functions {
            (self.announce)(call);
            self.announced = None;
            // SAFETY: as in `open`.
            clock::during(|| unsafe { function(first, second, third) });
        }
    }

    pub(super) fn input(&mut self, action: c_int, hold: bool) {
        self.announce(Call::Input(action, hold));
        // SAFETY: as in `open`.
        clock::during(|| unsafe { (self.input)(action, hold.into()) });
    }

    pub(super) fn update(&mut self) -> GameInfo {
        self.call_each(&self.steps.clone());
        self.announce(Call::Update);
        // SAFETY: as in `open`.
        clock::during(|| unsafe { (self.update)() }.0)
    }

    fn announce(&mut self, call: Call) {
        let threaded = clock::is_threaded();
        if self.announced.replace((call, threaded)) == Some((call, threaded)) {
            return;
        }
        let or = if threaded { " or in a thread of its own" } else { "" };
        (self.announce)(&match call {
            Call::Update => format!("in updateCurrentState(){or}"),
            Call::Input(action, hold) => match KEYS.get(action as usize) {
                Some(key) => format!("in userInput({key}, {hold}){or}"),
                None => format!("in userInput({action}, {hold}){or}"),
            },
        });
    }
}

/// The working directory is a level down, so that `../score.txt` is still the library's own.
fn move_into(home: &Path) -> io::Result<()> {
    let work = home.join("work");
    fs::create_dir_all(&work)?;
    env::set_current_dir(&work)?;
    // SAFETY: our other threads read the environment only through Rust's lock, if at all.
    unsafe {
        env::set_var("HOME", home.canonicalize()?);
        env::set_var("PWD", env::current_dir()?);
        for name in ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME"] {
            env::remove_var(name);
        }
    }
    Ok(())
}
