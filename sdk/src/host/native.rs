//! Calls into a cartridge that is machine code in this process. All that comes back is checked here.
#![allow(unsafe_code)]

use super::info::{self, MAX_DEMO, MAX_HELP, MAX_NAME, MAX_OPTIONS, MAX_STATES, MAX_VARIANTS};
use super::instance::{Instance, MAX_SAVE, Module, StepContext};
use super::notation::MAX_TUNE;
use super::services::{MAX_MEMORY, Services};
use super::{Fault, Info, OptionInfo, StateInfo, VariantInfo, screen, text};
use crate::abi::{self, RawCartridge, RawContext, RawDetails};
use crate::{Cartridge, Ending, Event, Level, Rank, Screen, guest};
use std::any::Any;
use std::ffi::{c_char, c_void};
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
        if raw.is_null() {
            return Err("returned no description from brick_cartridge()".into());
        }
        // SAFETY: every version begins with these two numbers.
        let [size, version] = unsafe { raw.cast::<[u32; 2]>().read() };
        if version > abi::VERSION {
            return Err(format!(
                "needs a newer console: it uses ABI version {version}, and this one knows {}. \
                 Update brickconsole, or rebuild the cartridge with this console's SDK",
                abi::VERSION
            ));
        }
        if version == 0 || (size as usize) < abi::CARTRIDGE_SIZE_1 {
            return Err("has no ABI version or a wrong size; set `size` and `abi`".into());
        }
        // SAFETY: it has `size` bytes, and zero is a null pointer, `None` or 0 in every field.
        let raw = unsafe { read_sized(raw, size as usize) };
        if raw.create.is_none() || raw.destroy.is_none() || raw.step.is_none() || raw.draw.is_none()
        {
            return Err("lacks one of the functions create, destroy, step and draw".into());
        }
        // SAFETY: the caller's promise.
        let info = unsafe { read_info(&raw) }?.checked()?;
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
            // SAFETY: its text lives until the next call.
            Some(message) => Err(text::clean(&unsafe { string(message, MAX_HELP) })),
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

/// At most `most + 1` bytes of a C string, so that too long a one shows. Null is empty.
unsafe fn string(start: *const c_char, most: usize) -> String {
    if start.is_null() {
        return String::new();
    }
    // SAFETY: the caller passes a string with a final zero, and nothing beyond it is read.
    let bytes = (0..=most).map(|i| unsafe { start.cast::<u8>().add(i).read() });
    String::from_utf8_lossy(&bytes.take_while(|&byte| byte != 0).collect::<Vec<u8>>()).into_owned()
}

unsafe fn table<'a, T>(
    what: &str,
    at: *const T,
    count: u32,
    most: usize,
) -> Result<&'a [T], Fault> {
    info::count(what, if at.is_null() { 0 } else { count as usize }, most)?;
    // SAFETY: the caller passes a table of `count` entries.
    Ok(unsafe { std::slice::from_raw_parts(at, count as usize) })
}

unsafe fn read_info(raw: &RawCartridge) -> Result<Info, Fault> {
    // SAFETY: the caller passes a description that keeps the rules of `brick.h`.
    let (text, states, variants) = unsafe {
        (
            |start: *const c_char, most: usize| string(start, most),
            table("states", raw.states, raw.state_count, MAX_STATES)?,
            table("variants", raw.variants, raw.variant_count, MAX_VARIANTS)?,
        )
    };
    let state = |state: &abi::RawState| {
        let endings = [None, Some(Ending::Won), Some(Ending::Lost), Some(Ending::Drawn)];
        let ending = *endings.get(state.ending as usize).ok_or("has an unknown ending")?;
        Ok(StateInfo { name: text(state.name, MAX_NAME), next: state.next, ending })
    };
    // SAFETY: as above.
    let (details, options) = unsafe {
        let has_options = raw.option_count > 0;
        let options =
            has_options.then(|| table("options", raw.options, raw.option_count, MAX_OPTIONS));
        (read_details(raw)?, options.transpose()?.unwrap_or_default())
    };
    let option = |option: &abi::RawOption| OptionInfo {
        name: text(option.name, MAX_NAME),
        help: text(option.help, MAX_HELP),
        choices: text(option.choices, MAX_HELP).split_whitespace().map(String::from).collect(),
        changes_rules: option.flags & abi::CHANGES_RULES != 0,
    };
    let variant = |(variant, details): (&abi::RawVariant, RawDetails)| {
        let ranks = [Rank::Score, Rank::Time, Rank::Unranked, Rank::Moves];
        let rank = *ranks.get(variant.rank as usize).ok_or("has an unknown rank")?;
        Ok(VariantInfo {
            name: text(variant.name, MAX_NAME),
            help: text(variant.help, MAX_HELP),
            rank,
            levels: if details.levels == 0 { Level::LAST.get() } else { details.levels },
            puzzle: details.flags & abi::PUZZLE != 0,
            options: details.options,
        })
    };
    Ok(Info {
        name: text(raw.name, MAX_NAME),
        title: text(raw.title, MAX_NAME),
        help: text(raw.help, MAX_HELP),
        demo: text(raw.demo, MAX_DEMO),
        states: states.iter().map(state).collect::<Result<_, Fault>>()?,
        variants: variants.iter().zip(details).map(variant).collect::<Result<_, Fault>>()?,
        keeps_picture: raw.flags & abi::KEEPS_PICTURE != 0,
        repeatable: raw.flags & abi::UNREPEATABLE == 0,
        takes_extra: raw.flags & abi::TAKES_EXTRA != 0,
        can_save: raw.save.is_some() && raw.load.is_some(),
        save_version: raw.save_version,
        options: options.iter().map(option).collect(),
        featured: raw.featured,
        author: text(raw.author, MAX_NAME),
        version: text(raw.version, MAX_NAME),
        licence: text(raw.licence, MAX_NAME),
    })
}

/// One entry for each variant. The table's entries are as far apart as the first says it is large.
unsafe fn read_details(raw: &RawCartridge) -> Result<Vec<RawDetails>, Fault> {
    let count = raw.variant_count as usize;
    if raw.details.is_null() {
        return Ok(vec![RawDetails { size: 0, levels: 0, flags: 0, options: u32::MAX }; count]);
    }
    // SAFETY: the caller passes a table with an entry for each variant, each beginning with its size.
    let size = unsafe { raw.details.cast::<u32>().read() } as usize;
    if size < abi::DETAILS_SIZE_2 {
        return Err("has `details` with a wrong size; set `size` in each".into());
    }
    // SAFETY: as above, and zero suits every field.
    Ok((0..count)
        .map(|place| unsafe { read_sized(raw.details.byte_add(place * size), size) })
        .collect())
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
            held: cx.held,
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
        };
        self.check_state(state)?;
        let Some(step) = self.cartridge.raw.step else { return Ok(state) };
        // SAFETY: the cartridge's own game, one of its states, and a context that outlives the call.
        let next = unsafe { step(self.data.as_ptr(), state, event.into(), &mut raw) };
        self.cartridge.outcome()?;
        cx.score = raw.score;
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

    fn draw(&self, state: u32) -> Result<Screen, Fault> {
        let mut raw = screen::blank();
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
