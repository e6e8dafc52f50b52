//! Calls into a cartridge that is machine code in this process. All that comes back is checked here.
#![allow(unsafe_code)]

use super::description::{AddressSpace, read_description};
use super::info::MAX_HELP;
use super::instance::{Instance, MAX_SAVE, Module, StepContext};
use super::notation::MAX_TUNE;
use super::services::{MAX_MEMORY, Services};
use super::{Fault, Info, screen, text};
use crate::abi::{RawCartridge, RawContext, RawScreen};
use crate::{Cartridge, Event, Screen, guest};
use std::any::Any;
use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::ptr::NonNull;
use std::sync::Arc;

const MAX_NOTES: usize = 16 * 1024;

/// A cartridge whose description has been read and checked.
pub struct Loaded {
    raw: RawCartridge,
    info: Info,
    _owner: Box<dyn Any + Send + Sync>,
}

// SAFETY: the description never changes, and `brick.h` lets different games run on different threads.
unsafe impl Send for Loaded {}
// SAFETY: as for `Send`.
unsafe impl Sync for Loaded {}

impl Loaded {
    /// A game that is linked into this program.
    pub fn of<C: Cartridge>() -> Result<Arc<Self>, Fault> {
        let exported = guest::describe::<C>();
        let raw = exported.raw;
        // SAFETY: `describe` keeps the rules, and `exported` owns all that `raw` points to.
        unsafe { Self::new(&raw, Box::new(exported)) }
    }

    /// Reads the description that a library's entry point returned.
    ///
    /// # Safety
    /// `raw` is null or keeps the rules of `brick.h` for as long as `owner` lives.
    pub unsafe fn new(
        raw: *const RawCartridge,
        owner: Box<dyn Any + Send + Sync>,
    ) -> Result<Arc<Self>, Fault> {
        let info = read_description(&ThisProcess, raw.expose_provenance() as u64)?;
        // SAFETY: it begins with its size, and zero is a null pointer, `None` or 0 in every field.
        let raw = unsafe { read_sized(raw, raw.cast::<u32>().read() as usize) };
        if raw.create.is_none() || raw.destroy.is_none() || raw.step.is_none() || raw.draw.is_none()
        {
            return Err("lacks one of the functions create, destroy, step and draw".into());
        }
        Ok(Arc::new(Self { raw, info, _owner: owner }))
    }

    pub fn info(&self) -> &Info {
        &self.info
    }

    /// Whether the call before this one failed.
    #[inline]
    fn outcome(&self) -> Result<(), Fault> {
        // SAFETY: `error` may be called after any call.
        match self.raw.error.map(|error| unsafe { error() }).filter(|text| !text.is_null()) {
            Some(message) => {
                // SAFETY: its text lives until the next call.
                let message = unsafe { string(message.cast(), MAX_HELP) };
                Err(text::clean(&String::from_utf8_lossy(&message)))
            }
            None => Ok(()),
        }
    }
}

impl Module for Loaded {
    type Instance = NativeInstance;

    #[inline]
    fn info(&self) -> &Info {
        &self.info
    }

    fn instantiate(self: &Arc<Self>) -> Result<NativeInstance, Fault> {
        // SAFETY: `create` may be called at any time.
        NativeInstance::adopt(self, self.raw.create.map(|create| unsafe { create() }))
    }

    fn notes(&self) -> Result<Option<String>, Fault> {
        let Some(notes) = self.raw.notes else { return Ok(None) };
        let mut bytes: Vec<u8> = Vec::new();
        // SAFETY: it may be called between other calls, and the writer outlives the call.
        unsafe { notes(write, (&raw mut bytes).cast()) };
        self.outcome()?;
        Ok(Some(text::cut(&String::from_utf8_lossy(&bytes), MAX_NOTES).into()))
    }
}

/// Reads a struct that has `size` bytes in the cartridge's version of the interface. Fields that
/// it lacks are zero, and those that we don't know are ignored.
///
/// # Safety
/// `start` has `size` bytes, which make a valid `T` when they are cut or padded with zeros.
unsafe fn read_sized<T>(start: *const T, size: usize) -> T {
    let mut whole = MaybeUninit::<T>::zeroed();
    // SAFETY: the caller's promise, and no more is copied than either side has.
    unsafe {
        start.cast::<u8>().copy_to(whole.as_mut_ptr().cast(), size.min(size_of::<T>()));
        whole.assume_init()
    }
}

/// At most `most` bytes of a C string.
unsafe fn string(start: *const u8, most: usize) -> Vec<u8> {
    // SAFETY: the caller passes a string with a final zero, and nothing beyond it is read.
    let bytes = (0..most).map(|i| unsafe { start.add(i).read() });
    bytes.take_while(|&byte| byte != 0).collect()
}

/// Only for [`Loaded::new`], whose caller promises that the description's pointers are good.
struct ThisProcess;

impl AddressSpace for ThisProcess {
    const POINTER: u64 = size_of::<usize>() as u64;
    const U64_ALIGNMENT: u64 = align_of::<u64>() as u64;

    fn number(&self, at: u64, size: u64) -> Result<u64, Fault> {
        let field = std::ptr::with_exposed_provenance::<u32>(at as usize);
        // SAFETY: it is a field of the description, of this size.
        Ok(unsafe { if size == 8 { field.cast::<u64>().read() } else { field.read().into() } })
    }

    fn string(&self, at: u64, most: usize) -> Result<Vec<u8>, Fault> {
        // SAFETY: it is a text of the description.
        Ok(unsafe { string(std::ptr::with_exposed_provenance(at as usize), most) })
    }
}

/// One game's data, inside its cartridge.
pub struct NativeInstance {
    cartridge: Arc<Loaded>,
    pub(super) data: NonNull<c_void>,
}

// SAFETY: `brick.h` lets a game move between threads, as long as one uses it at a time.
unsafe impl Send for NativeInstance {}

impl NativeInstance {
    fn adopt(cartridge: &Arc<Loaded>, data: Option<*mut c_void>) -> Result<Self, Fault> {
        cartridge.outcome()?;
        let data = data.and_then(NonNull::new).ok_or("could not create a game")?;
        Ok(Self { cartridge: cartridge.clone(), data })
    }

    /// C code may use a state as an index, so a safe call must pass it no other number.
    #[inline]
    fn check_state(&self, state: u32) -> Result<(), Fault> {
        if state < self.cartridge.raw.state_count {
            Ok(())
        } else {
            Err("has no such state".into())
        }
    }
}

/// Keeps one byte more than [`MAX_SAVE`] at most, so that too many show.
unsafe extern "C" fn write(out: *mut c_void, bytes: *const c_void, length: usize) {
    // SAFETY: `out` is the vector that came with this function.
    let out = unsafe { &mut *out.cast::<Vec<u8>>() };
    let length = length.min(MAX_SAVE + 1 - out.len());
    if !bytes.is_null() {
        // SAFETY: the cartridge passes at least `length` bytes.
        out.extend_from_slice(unsafe { std::slice::from_raw_parts(bytes.cast(), length) });
    }
}

unsafe extern "C" fn random(host: *mut c_void, bound: u32) -> u32 {
    // SAFETY: the pointer that `step` lent, and that call is still under way.
    unsafe { &mut *host.cast::<Services>() }.random(bound)
}

unsafe extern "C" fn sound(host: *mut c_void, code: u32) {
    // SAFETY: as in `random`.
    unsafe { &mut *host.cast::<Services>() }.sound(code);
}

unsafe extern "C" fn tone(host: *mut c_void, hertz: u32, ticks: u32) {
    // SAFETY: as in `random`.
    unsafe { &mut *host.cast::<Services>() }.tone(hertz, ticks);
}

unsafe extern "C" fn play(host: *mut c_void, tune: *const c_void, length: usize) {
    // SAFETY: as in `random`, and the cartridge passes `length` bytes.
    unsafe { (*host.cast::<Services>()).play(bytes(tune, length, MAX_TUNE)) };
}

unsafe extern "C" fn music(host: *mut c_void, tune: *const c_void, length: usize) {
    // SAFETY: as in `play`.
    unsafe { (*host.cast::<Services>()).music(bytes(tune, length, MAX_TUNE)) };
}

unsafe extern "C" fn option(host: *mut c_void, place: u32) -> u32 {
    // SAFETY: as in `random`.
    unsafe { &mut *host.cast::<Services>() }.option(place)
}

unsafe extern "C" fn memory(host: *mut c_void, buffer: *mut c_void, room: usize) -> usize {
    // SAFETY: as in `random`.
    let memory = unsafe { &*host.cast::<Services>() }.memory();
    if !buffer.is_null() {
        // SAFETY: the cartridge passes room for so many bytes.
        unsafe { memory.as_ptr().copy_to(buffer.cast(), memory.len().min(room)) };
    }
    memory.len()
}

unsafe extern "C" fn remember(host: *mut c_void, value: *const c_void, length: usize) {
    // SAFETY: as in `play`.
    unsafe { (*host.cast::<Services>()).remember(bytes(value, length, MAX_MEMORY)) };
}

/// At most `most + 1` of the `length` bytes at `start`, so that too many show. Null is empty.
unsafe fn bytes<'a>(start: *const c_void, length: usize, most: usize) -> &'a [u8] {
    if start.is_null() {
        return &[];
    }
    // SAFETY: the caller passes at least `length` bytes.
    unsafe { std::slice::from_raw_parts(start.cast(), length.min(most + 1)) }
}

impl Instance for NativeInstance {
    #[inline]
    fn step(&mut self, state: u32, event: Event, cx: &mut StepContext) -> Result<u32, Fault> {
        let mut raw = RawContext {
            size: size_of::<RawContext>() as u32,
            variant: cx.variant,
            start_level: cx.start_level,
            player: cx.player,
            held: cx.held[cx.player],
            time: cx.time,
            entered: cx.entered,
            score: cx.score,
            level: cx.level,
            speed: cx.speed,
            wake: cx.wake.into(),
            idle: cx.idle.into(),
            host: (&raw mut cx.services).cast(),
            random,
            sound,
            tone,
            play,
            music,
            option,
            memory,
            remember,
            level_count: cx.level_count,
            players: cx.players,
            held_by: [cx.held[1], cx.held[2]],
            score_2: cx.score_2,
        };
        self.check_state(state)?;
        let Some(step) = self.cartridge.raw.step else { return Ok(state) };
        // SAFETY: the cartridge's own game, one of its states, and a context that outlives the call.
        let next = unsafe { step(self.data.as_ptr(), state, event.into(), &mut raw) };
        self.cartridge.outcome()?;
        cx.score = raw.score;
        cx.score_2 = raw.score_2;
        cx.level = raw.level;
        cx.speed = raw.speed;
        cx.wake = raw.wake.get();
        cx.idle = raw.idle != 0;
        Ok(next)
    }

    fn copy(&self) -> Result<Self, Fault> {
        let Some(copy) = self.cartridge.raw.copy else {
            let mut copy = self.cartridge.instantiate()?;
            copy.load(&self.save()?)?;
            return Ok(copy);
        };
        // SAFETY: the cartridge's own game.
        Self::adopt(&self.cartridge, Some(unsafe { copy(self.data.as_ptr()) }))
    }

    fn draw(&self, state: u32, player: u32) -> Result<Screen, Fault> {
        let mut raw = RawScreen { player, ..screen::blank() };
        self.check_state(state)?;
        if let Some(draw) = self.cartridge.raw.draw {
            // SAFETY: the cartridge's own game, one of its states, and a blank screen.
            unsafe { draw(self.data.as_ptr(), state, &mut raw) };
        }
        self.cartridge.outcome()?;
        screen::read(&raw)
    }

    fn save(&self) -> Result<Vec<u8>, Fault> {
        let save = self.cartridge.raw.save.ok_or("can't save its games")?;
        let mut bytes: Vec<u8> = Vec::new();
        // SAFETY: the cartridge's own game, and a writer that outlives the call.
        unsafe { save(self.data.as_ptr(), write, (&raw mut bytes).cast()) };
        self.cartridge.outcome()?;
        let fits = bytes.len() <= MAX_SAVE;
        fits.then_some(bytes).ok_or_else(|| format!("saves more than {MAX_SAVE} bytes"))
    }

    fn load(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        let load = self.cartridge.raw.load.ok_or("can't load saved games")?;
        // SAFETY: the cartridge's own game, and bytes that outlive the call.
        let taken = unsafe { load(self.data.as_ptr(), bytes.as_ptr().cast(), bytes.len()) };
        self.cartridge.outcome()?;
        taken.then_some(()).ok_or_else(|| "doesn't understand the saved game".into())
    }
}

impl Drop for NativeInstance {
    fn drop(&mut self) {
        if let Some(destroy) = self.cartridge.raw.destroy {
            // SAFETY: the cartridge's own game, which is not used again.
            unsafe { destroy(self.data.as_ptr()) };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::abi;
    use crate::prelude::*;

    states! { Start => [Over], Over => lost }

    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Blank;

    impl Cartridge for Blank {
        type State = State;
        const LABEL: Label = Label::new("blank", "Blank");

        fn step(&mut self, state: State, _: Event, _: &mut Context) -> State {
            state
        }

        fn draw(&self, _: State, _: &mut Screen) {}
    }

    /// A description as a later version might have it.
    #[repr(C)]
    struct Grown {
        today: RawCartridge,
        added: u64,
    }

    #[test]
    fn the_size_of_a_version_1_description_is_fixed() {
        assert_eq!(abi::CARTRIDGE_SIZE_1, 24 + 14 * size_of::<usize>());
    }

    #[test]
    fn a_field_that_an_older_description_lacks_is_zero() {
        let exported = guest::describe::<Blank>();
        let in_memory = Grown { today: exported.raw, added: u64::MAX };
        // SAFETY: it has at least so many bytes, and zero suits `added`.
        let read = unsafe { read_sized(&in_memory, abi::CARTRIDGE_SIZE_1) };
        assert_eq!(read.added, 0);
        assert_eq!(read.today.name, exported.raw.name);
        assert!(read.today.error.is_some() && read.today.details.is_null());
    }

    #[test]
    fn a_description_loads_at_any_size_from_that_of_version_1() {
        let exported = guest::describe::<Blank>();
        let name_at = |size: usize| {
            let today = RawCartridge { size: size as u32, ..exported.raw };
            let grown = Grown { today, added: u64::MAX };
            // SAFETY: it has `size` bytes, and `exported` outlives the cartridge.
            let loaded = unsafe { Loaded::new((&raw const grown).cast(), Box::new(())) };
            loaded.map(|loaded| loaded.info.name.clone())
        };
        assert_eq!(name_at(abi::CARTRIDGE_SIZE_1).unwrap(), "blank");
        assert_eq!(name_at(size_of::<Grown>()).unwrap(), "blank");
        assert!(name_at(abi::CARTRIDGE_SIZE_1 - 1).unwrap_err().contains("a wrong size"));
    }
}
