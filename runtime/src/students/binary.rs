//! What a built library tells without running any of it.

use gimli::{DW_AT_artificial, DW_AT_linkage_name, DW_TAG_formal_parameter, EndianSlice};
use object::{ExportFlags, Object, ObjectSection, ReadCache, elf::STT_FUNC};
use std::fs::File;
use std::path::Path;

/// What the platform puts before each symbol's name.
pub const PREFIX: &str = if cfg!(target_vendor = "apple") { "_" } else { "" };

/// The symbols of the functions that it offers. `None` for any other kind of file.
pub fn exports(library: &Path) -> Option<Vec<String>> {
    let bytes = ReadCache::new(File::open(library).ok()?);
    let name = |export: object::Export| match export.flags() {
        ExportFlags::Elf { st_info, .. } if st_info.st_type() != STT_FUNC => None,
        _ => Some(str::from_utf8(export.name().into_name()?).ok()?.strip_prefix(PREFIX)?.into()),
    };
    Some(object::File::parse(&bytes).ok()?.exports().ok()?.flatten().filter_map(name).collect())
}

/// Whether a C++ function with parameters is given `this` before them, which its symbol doesn't
/// tell. `None` without debug information.
pub fn takes_this(library: &Path, symbol: &str) -> Option<bool> {
    let bytes = std::fs::read(library).ok()?;
    let file = object::File::parse(&bytes[..]).ok()?;
    let dwarf = gimli::Dwarf::load(|id| {
        let data = file.section_by_name(id.name()).map_or(Ok(&[][..]), |section| section.data());
        data.map(|data| EndianSlice::new(data, gimli::NativeEndian))
    });
    let dwarf = dwarf.ok()?;
    let mut headers = dwarf.units();
    loop {
        let unit = dwarf.unit(headers.next().ok()??).ok()?;
        let mut entries = unit.entries();
        while let Some(entry) = entries.next_dfs().ok()? {
            let Some(name) = entry.attr_value(DW_AT_linkage_name) else { continue };
            if dwarf.attr_string(&unit, name).ok()?.slice() == symbol.as_bytes() {
                let first = entries.next_dfs().ok()??;
                let is_parameter = first.tag() == DW_TAG_formal_parameter;
                return is_parameter.then(|| first.has_attr(DW_AT_artificial));
            }
        }
    }
}
