//! The table of symbols that a 64-bit little-endian ELF library offers and needs.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

pub(super) const ENTRY_SIZE: usize = 24;
const SECTION_SIZE: usize = 64;
const DYNAMIC_SYMBOLS: u64 = 11;
const MAX_TABLE: u64 = 64 << 20;

pub(super) struct Table {
    /// Where it is loaded, from the library's base.
    pub(super) address: usize,
    entries: Vec<u8>,
    names: Vec<u8>,
}

pub(super) struct Symbol<'a> {
    pub(super) name: &'a [u8],
    pub(super) entry: &'a [u8],
    pub(super) defined: bool,
    pub(super) function: bool,
}

fn number(bytes: &[u8], at: usize, size: usize) -> u64 {
    bytes[at..at + size].iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

impl Table {
    /// `None` for any other kind of file, and for a damaged one.
    pub(super) fn read(path: &Path) -> Option<Self> {
        let mut file = File::open(path).ok()?;
        let mut part = |offset: u64, size: u64| {
            let mut bytes = vec![0; (size <= MAX_TABLE).then_some(size)? as usize];
            file.seek(SeekFrom::Start(offset)).and_then(|_| file.read_exact(&mut bytes)).ok()?;
            Some(bytes)
        };
        let header = part(0, 64).filter(|header| header.starts_with(b"\x7fELF\x02\x01"))?;
        let sections = part(number(&header, 40, 8), number(&header, 60, 2) * SECTION_SIZE as u64)?;
        let sections: Vec<&[u8]> = sections.chunks_exact(SECTION_SIZE).collect();
        let symbols = sections.iter().find(|section| number(section, 4, 4) == DYNAMIC_SYMBOLS)?;
        let names = sections.get(number(symbols, 40, 4) as usize)?;
        let mut contents = |section| part(number(section, 24, 8), number(section, 32, 8));
        let address = number(symbols, 16, 8) as usize;
        Some(Self { address, entries: contents(symbols)?, names: contents(names)? })
    }

    pub(super) fn symbols(&self) -> impl Iterator<Item = Symbol<'_>> {
        self.entries.chunks_exact(ENTRY_SIZE).map(|entry| {
            let name = self.names.get(number(entry, 0, 4) as usize..).unwrap_or_default();
            let name = std::ffi::CStr::from_bytes_until_nul(name).unwrap_or_default().to_bytes();
            Symbol { name, entry, defined: entry[6..8] != [0, 0], function: entry[4] & 15 == 2 }
        })
    }
}
