//! `docs/portable.md` gives the layout that a C compiler has for wasm32, and the console's limits.

use crate::rig::{Ran, Rig, has, repository};
use brick_core::cartridge::portable::{Export, Import};
use std::fmt::Write;

fn manual() -> String {
    std::fs::read_to_string(repository("docs/portable.md")).unwrap()
}

#[test]
fn every_size_and_offset_in_the_manual_is_the_compilers() {
    if !has(&["clang"]) {
        return;
    }
    let mut source = String::from("#include \"brick.h\"\n");
    let mut facts = 0;
    for row in manual().lines().filter(|line| line.starts_with("| `Brick")) {
        let cells: Vec<&str> = row.split('|').map(|cell| cell.trim_matches([' ', '`'])).collect();
        let [_, name, size, fields, _] = cells[..] else { panic!("{row}") };
        writeln!(source, "_Static_assert(sizeof({name}) == {size}, \"\");").unwrap();
        for (offset, field) in fields.split(", ").map(|field| field.split_once(" `").unwrap()) {
            let field = field.trim_end_matches('`');
            writeln!(source, "_Static_assert(offsetof({name}, {field}) == {offset}, \"\");")
                .unwrap();
            facts += 1;
        }
    }
    assert_eq!(facts, 28 + 3 + 3 + 4 + 25);
    let rig = Rig::new();
    // The target has no C library, and only the header's helpers use one.
    rig.write("stdlib.h", "");
    rig.write("string.h", "");
    let mut clang = rig.program("clang");
    clang.args(["--target=wasm32", "-ffreestanding", "-fsyntax-only", "-I."]);
    clang.args(["-Wno-implicit-function-declaration", "-Wno-int-conversion", "-I"]);
    Ran::of(clang.arg(repository("sdk/include")).arg(rig.write("facts.c", source)), "").passed();
}

#[test]
fn the_manual_gives_every_function_with_its_parameters_and_result() {
    let manual = manual();
    let exports = Export::ALL.map(|export| (export.name(), export.arity()));
    let imports = Import::ALL.map(|import| (import.name(), import.arity()));
    for (name, arity) in exports.into_iter().chain(imports) {
        let signature = manual.split_once(&format!("| `{name}(")).expect(name).1;
        let (parameters, result) = signature.split_once('`').unwrap().0.split_once(')').unwrap();
        let given = (parameters.split_whitespace().count(), usize::from(!result.is_empty()));
        assert_eq!(given, arity, "{name}");
    }
}
