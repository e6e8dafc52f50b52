//! Reads a cartridge's description. The structs are those of `brick.h` in every form of cartridge,
//! and only the size of a pointer differs.

use super::info::{self, MAX_DEMO, MAX_HELP, MAX_NAME, MAX_OPTIONS, MAX_STATES, MAX_VARIANTS};
use super::{Fault, Info, OptionInfo, StateInfo, VariantInfo};
use crate::{Ending, Level, Rank, abi};

/// The memory that a description is in.
pub trait AddressSpace {
    /// The size of a pointer, and its alignment.
    const POINTER: u64;
    const U64_ALIGNMENT: u64;

    /// The unsigned number of 4 or 8 bytes at this address.
    fn number(&self, at: u64, size: u64) -> Result<u64, Fault>;

    /// The bytes of a C string, cut after `most` of them.
    fn string(&self, at: u64, most: usize) -> Result<Vec<u8>, Fault>;
}

/// Reads the `BrickCartridge` at this address, and checks it. Of its functions, this only looks
/// whether it has `save` and `load`.
pub fn read_description<S: AddressSpace>(space: &S, at: u64) -> Result<Info, Fault> {
    if at == 0 {
        return Err("returned no description from brick_cartridge()".into());
    }
    let mut fields = Fields::new(space, at);
    let size = fields.u32()?.into();
    check_version(fields.u32()?, size, S::POINTER)?;
    fields.size = size;

    let name = fields.text(MAX_NAME)?;
    let title = fields.text(MAX_NAME)?;
    let help = fields.text(MAX_HELP)?;
    let demo = fields.text(MAX_DEMO)?;
    let states = fields.pointer()?;
    let variants = fields.pointer()?;
    let state_count = fields.u32()?;
    let variant_count = fields.u32()?;
    let flags = fields.u32()?;
    let save_version = fields.u32()?;
    let [_create, _destroy, _step, _draw, save, load, _copy, _error] = fields.pointers()?;
    let author = fields.text(MAX_NAME)?;
    let version = fields.text(MAX_NAME)?;
    let licence = fields.text(MAX_NAME)?;
    let details = fields.pointer()?;
    let options = fields.pointer()?;
    let option_count = fields.u32()?;
    let featured = fields.u32()?;

    let states = Fields::new(space, states).array("states", state_count, MAX_STATES, state)?;
    let mut variants =
        Fields::new(space, variants).array("variants", variant_count, MAX_VARIANTS, variant)?;
    if details != 0 {
        read_details(space, details, &mut variants)?;
    }
    let options = match option_count {
        0 => Vec::new(),
        count => Fields::new(space, options).array("options", count, MAX_OPTIONS, option)?,
    };
    let info = Info {
        name,
        title,
        help,
        demo,
        states,
        variants,
        keeps_picture: flags & abi::KEEPS_PICTURE != 0,
        repeatable: flags & abi::UNREPEATABLE == 0,
        takes_extra: flags & abi::TAKES_EXTRA != 0,
        can_save: save != 0 && load != 0,
        save_version,
        options,
        featured,
        author,
        version,
        licence,
    };
    info.checked()
}

fn check_version(version: u32, size: u64, pointer: u64) -> Result<(), Fault> {
    if version > abi::VERSION {
        return Err(format!(
            "needs a newer console: it uses ABI version {version}, and this one knows {}. \
             Update brickconsole, or rebuild the cartridge with this console's SDK",
            abi::VERSION
        ));
    }
    // Version 1 has six numbers and fourteen pointers.
    if version == 0 || size < 6 * 4 + 14 * pointer {
        return Err("has no ABI version or a wrong size; set `size` and `abi`".into());
    }
    Ok(())
}

fn state(fields: &mut Fields<impl AddressSpace>) -> Result<StateInfo, Fault> {
    let name = fields.text(MAX_NAME)?;
    let next = fields.u64()?;
    let (ending, winner) = match fields.u32()? {
        0 => (None, None),
        1 => (Some(Ending::Won), None),
        2 => (Some(Ending::Lost), None),
        3 => (Some(Ending::Drawn), None),
        abi::WON_BY_1 => (Some(Ending::Won), Some(1)),
        abi::WON_BY_2 => (Some(Ending::Lost), Some(2)),
        _ => return Err("has an unknown ending".into()),
    };
    Ok(StateInfo { name, next, ending, winner })
}

/// A variant as it is when there are no details.
fn variant(fields: &mut Fields<impl AddressSpace>) -> Result<VariantInfo, Fault> {
    let ranks = [Rank::Score, Rank::Time, Rank::Unranked, Rank::Moves];
    Ok(VariantInfo {
        name: fields.text(MAX_NAME)?,
        help: fields.text(MAX_HELP)?,
        rank: *ranks.get(fields.u32()? as usize).ok_or("has an unknown rank")?,
        levels: Level::LAST.get(),
        puzzle: false,
        players: 1,
        two_screens: false,
        options: u32::MAX,
    })
}

fn option(fields: &mut Fields<impl AddressSpace>) -> Result<OptionInfo, Fault> {
    Ok(OptionInfo {
        name: fields.text(MAX_NAME)?,
        help: fields.text(MAX_HELP)?,
        choices: fields.text(MAX_HELP)?.split_whitespace().map(String::from).collect(),
        changes_rules: fields.u32()? & abi::CHANGES_RULES != 0,
    })
}

/// The table's entries are as far apart as the first says it is large.
fn read_details(
    space: &impl AddressSpace,
    at: u64,
    variants: &mut [VariantInfo],
) -> Result<(), Fault> {
    let size = space.number(at, 4)?;
    if size < abi::DETAILS_SIZE_2 as u64 {
        return Err("has `details` with a wrong size; set `size` in each".into());
    }
    for (place, variant) in (0..).zip(variants) {
        let mut fields = Fields::new(space, at + place * size);
        let _size = fields.u32()?;
        let levels = fields.u32()?;
        if levels != 0 {
            variant.levels = levels;
        }
        let flags = fields.u32()?;
        variant.puzzle = flags & abi::PUZZLE != 0;
        variant.two_screens = flags & abi::TWO_SCREENS != 0;
        if flags & abi::TWO_PLAYERS != 0 {
            variant.players = 2;
            variant.rank = Rank::Unranked;
        }
        variant.options = fields.u32()?;
    }
    Ok(())
}

/// Reads the fields of a C struct in their order.
struct Fields<'a, S> {
    space: &'a S,
    start: u64,
    offset: u64,
    /// A field beyond this is one that the cartridge's version lacks, and reads as zero.
    size: u64,
    /// The largest alignment of a field so far.
    alignment: u64,
}

impl<'a, S: AddressSpace> Fields<'a, S> {
    fn new(space: &'a S, start: u64) -> Self {
        Self { space, start, offset: 0, size: u64::MAX, alignment: 1 }
    }

    fn number(&mut self, size: u64, alignment: u64) -> Result<u64, Fault> {
        let offset = self.offset.next_multiple_of(alignment);
        self.offset = offset + size;
        self.alignment = self.alignment.max(alignment);
        if self.offset > self.size { Ok(0) } else { self.space.number(self.start + offset, size) }
    }

    fn u32(&mut self) -> Result<u32, Fault> {
        Ok(self.number(4, 4)? as u32)
    }

    fn u64(&mut self) -> Result<u64, Fault> {
        self.number(8, S::U64_ALIGNMENT)
    }

    fn pointer(&mut self) -> Result<u64, Fault> {
        self.number(S::POINTER, S::POINTER)
    }

    fn pointers<const N: usize>(&mut self) -> Result<[u64; N], Fault> {
        let mut pointers = [0; N];
        for pointer in &mut pointers {
            *pointer = self.pointer()?;
        }
        Ok(pointers)
    }

    /// At most `most + 1` bytes, so that too long a text shows. Null is empty.
    fn text(&mut self, most: usize) -> Result<String, Fault> {
        match self.pointer()? {
            0 => Ok(String::new()),
            at => Ok(String::from_utf8_lossy(&self.space.string(at, most + 1)?).into_owned()),
        }
    }

    /// Reads `count` structs, one after another.
    fn array<T>(
        mut self,
        what: &str,
        count: u32,
        most: usize,
        read: fn(&mut Self) -> Result<T, Fault>,
    ) -> Result<Vec<T>, Fault> {
        info::count(what, if self.start == 0 { 0 } else { count as usize }, most)?;
        let mut entries = Vec::new();
        for _ in 0..count {
            entries.push(read(&mut self)?);
            self.offset = self.offset.next_multiple_of(self.alignment);
        }
        Ok(entries)
    }
}
