//! Calls into a cartridge. All that comes back is checked here.
#![allow(unsafe_code)]

use super::info::{self, MAX_DEMO, MAX_HELP, MAX_NAME, MAX_STATES, MAX_VARIANTS};
use super::{Fault, Info, StateInfo, VariantInfo, text};
use crate::abi::{self, RawCartridge, RawContext, RawScreen};
use crate::{Cartridge, Cell, Ending, Event, Point, Rank, Screen, guest};
use std::any::Any;
use std::ffi::{c_char, c_void};
use std::ptr::NonNull;
use std::sync::Arc;

/// The most bytes that a game may save.
pub const MAX_SAVE: usize = 1024 * 1024;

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
        // Version 1 is the only one so far. When fields are added, an older cartridge's
        // description must be read up to its own size, and the rest left zero.
        if version == 0 || (size as usize) < size_of::<RawCartridge>() {
            return Err("has no ABI version or a wrong size; set `size` and `abi`".into());
        }
        // SAFETY: it is at least as large as version 1's.
        let raw = unsafe { raw.read() };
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
    fn outcome(&self) -> Result<(), Fault> {
        // SAFETY: `error` may be called after any call.
        match self.raw.error.map(|error| unsafe { error() }).filter(|text| !text.is_null()) {
            // SAFETY: its text lives until the next call.
            Some(message) => Err(text::clean(&unsafe { string(message, MAX_HELP) })),
            None => Ok(()),
        }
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
    let variant = |variant: &abi::RawVariant| {
        let ranks = [Rank::Score, Rank::Time, Rank::Unranked];
        let rank = *ranks.get(variant.rank as usize).ok_or("has an unknown rank")?;
        let (name, help) = (text(variant.name, MAX_NAME), text(variant.help, MAX_HELP));
        Ok(VariantInfo { name, help, rank })
    };
    Ok(Info {
        name: text(raw.name, MAX_NAME),
        title: text(raw.title, MAX_NAME),
        help: text(raw.help, MAX_HELP),
        demo: text(raw.demo, MAX_DEMO),
        states: states.iter().map(state).collect::<Result<_, Fault>>()?,
        variants: variants.iter().map(variant).collect::<Result<_, Fault>>()?,
        keeps_picture: raw.flags & abi::KEEPS_PICTURE != 0,
        repeatable: raw.flags & abi::UNREPEATABLE == 0,
        can_save: raw.save.is_some() && raw.load.is_some(),
        save_version: raw.save_version,
    })
}

/// One game's data, inside its cartridge.
pub(super) struct Instance {
    pub(super) cartridge: Arc<Loaded>,
    pub(super) data: NonNull<c_void>,
}

// SAFETY: `brick.h` lets a game move between threads, as long as one uses it at a time.
unsafe impl Send for Instance {}

impl Instance {
    pub(super) fn create(cartridge: &Arc<Loaded>) -> Result<Self, Fault> {
        // SAFETY: `create` may be called at any time.
        Self::adopt(cartridge, cartridge.raw.create.map(|create| unsafe { create() }))
    }

    fn adopt(cartridge: &Arc<Loaded>, data: Option<*mut c_void>) -> Result<Self, Fault> {
        cartridge.outcome()?;
        let data = data.and_then(NonNull::new).ok_or("could not create a game")?;
        Ok(Self { cartridge: cartridge.clone(), data })
    }

    pub(super) fn copy(&self) -> Result<Self, Fault> {
        let Some(copy) = self.cartridge.raw.copy else {
            let mut copy = Self::create(&self.cartridge)?;
            return copy.load(&self.save()?).map(|()| copy);
        };
        // SAFETY: the cartridge's own game.
        Self::adopt(&self.cartridge, Some(unsafe { copy(self.data.as_ptr()) }))
    }

    pub(super) fn step(
        &mut self,
        state: u32,
        event: Event,
        cx: &mut RawContext,
    ) -> Result<u32, Fault> {
        let step = self.cartridge.raw.step;
        // SAFETY: the cartridge's own game, one of its states, and a context that outlives the call.
        let next = step.map(|step| unsafe { step(self.data.as_ptr(), state, event.into(), cx) });
        self.cartridge.outcome().map(|()| next.unwrap_or(state))
    }

    pub(super) fn draw(&self, state: u32) -> Result<Screen, Fault> {
        let mut raw = RawScreen {
            size: size_of::<RawScreen>() as u32,
            field: Default::default(),
            next: Default::default(),
            hold: Default::default(),
            shows_hold: 0,
            cursor_x: -1,
            cursor_y: -1,
            caption: [0; abi::CAPTION_SIZE],
        };
        if let Some(draw) = self.cartridge.raw.draw {
            // SAFETY: the cartridge's own game, one of its states, and a blank screen.
            unsafe { draw(self.data.as_ptr(), state, &mut raw) };
        }
        self.cartridge.outcome()?;
        read_screen(&raw)
    }

    pub(super) fn save(&self) -> Result<Vec<u8>, Fault> {
        unsafe extern "C" fn write(out: *mut c_void, bytes: *const c_void, length: usize) {
            // SAFETY: `out` is the vector below.
            let out = unsafe { &mut *out.cast::<Vec<u8>>() };
            let length = length.min(MAX_SAVE + 1 - out.len());
            if !bytes.is_null() {
                // SAFETY: the cartridge passes at least `length` bytes.
                out.extend_from_slice(unsafe { std::slice::from_raw_parts(bytes.cast(), length) });
            }
        }
        let save = self.cartridge.raw.save.ok_or("can't save its games")?;
        let mut bytes: Vec<u8> = Vec::new();
        // SAFETY: the cartridge's own game, and a writer that outlives the call.
        unsafe { save(self.data.as_ptr(), write, (&raw mut bytes).cast()) };
        self.cartridge.outcome()?;
        let fits = bytes.len() <= MAX_SAVE;
        fits.then_some(bytes).ok_or_else(|| format!("saves more than {MAX_SAVE} bytes"))
    }

    pub(super) fn load(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        let load = self.cartridge.raw.load.ok_or("can't load saved games")?;
        // SAFETY: the cartridge's own game, and bytes that outlive the call.
        let taken = unsafe { load(self.data.as_ptr(), bytes.as_ptr().cast(), bytes.len()) };
        self.cartridge.outcome()?;
        taken.then_some(()).ok_or_else(|| "doesn't understand the saved game".into())
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        if let Some(destroy) = self.cartridge.raw.destroy {
            // SAFETY: the cartridge's own game, which is not used again.
            unsafe { destroy(self.data.as_ptr()) };
        }
    }
}

fn read_screen(raw: &RawScreen) -> Result<Screen, Fault> {
    let mut screen = Screen::default();
    read_cells("the field", &raw.field, screen.field.rows_mut())?;
    read_cells("the NEXT box", &raw.next, &mut screen.next)?;
    if raw.shows_hold != 0 {
        read_cells("the HOLD box", &raw.hold, screen.hold.insert(Default::default()))?;
    }
    screen.cursor = match Point::new(raw.cursor_x, raw.cursor_y) {
        Point { x: -1, y: -1 } => None,
        at if at.on_field() => Some(at),
        Point { x, y } => return Err(format!("put the cursor off the field, at ({x}, {y})")),
    };
    let caption = raw.caption.split(|&byte| byte == 0).next().unwrap_or_default();
    screen.caption = text::clean(&String::from_utf8_lossy(caption));
    Ok(screen)
}

fn read_cells<const W: usize>(
    place: &str,
    codes: &[[u16; W]],
    cells: &mut [[Cell; W]],
) -> Result<(), Fault> {
    for (y, (codes, cells)) in codes.iter().zip(cells).enumerate() {
        for (x, (&code, cell)) in codes.iter().zip(cells).enumerate() {
            *cell = Cell::from_code(code)
                .map_err(|why| format!("drew {code:#06x} at ({x}, {y}) of {place}: {why}"))?;
        }
    }
    Ok(())
}
