//! Files as people type and save them, and the limits on their size.

use crate::rig::{Ran, Rig};

/// The same text as other editors and habits would leave it.
fn as_saved(clean: &str) -> Vec<(&'static str, Vec<u8>)> {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).encode_utf16().flat_map(bytes).collect()
    };
    let texts = [
        ("a byte-order mark", format!("\u{feff}{clean}")),
        ("CRLF", clean.replace('\n', "\r\n")),
        ("CR", clean.replace('\n', "\r")),
        ("tabs", clean.replace('\n', "\n\t").replace(" = ", "\t=\t").replace("tap ", "tap\t")),
        ("blank lines and trailing spaces", clean.replace('\n', "  \n\n")),
        ("no final newline", clean.trim_end().to_owned()),
        (
            "spaces from a web page",
            clean.replace(" = ", "\u{a0}=\u{a0}").replace("tap ", "tap\u{a0}"),
        ),
        (
            "capitals",
            ["rom", "name", "snake", "theme", "backlit", "keys", "left", "tap"]
                .iter()
                .fold(clean.to_owned(), |text, word| text.replace(word, &word.to_uppercase())),
        ),
    ];
    let wide = [
        ("UTF-16 from Notepad", utf16(u16::to_le_bytes)),
        ("big-endian UTF-16", utf16(u16::to_be_bytes)),
    ];
    texts.into_iter().map(|(how, text)| (how, text.into_bytes())).chain(wide).collect()
}

/// Returns what the clean file gives.
fn gives_the_same(clean: &str, run: impl Fn(&[u8]) -> Ran) -> String {
    let expected = run(clean.as_bytes()).passed().out;
    for (how, bytes) in as_saved(clean) {
        let ran = run(&bytes).passed();
        assert_eq!((&ran.out, ran.err.as_str()), (&expected, ""), "{how}");
    }
    expected
}

#[test]
fn a_shelf_reads_the_same_however_it_was_saved() {
    let rig = Rig::new();
    rig.write(
        "my games/a game.so",
        std::fs::read(rig.compile("tests/cartridges/tally.c", "tally", &[])).unwrap(),
    );
    let clean = "# Mine.\n[[rom]]\nname = \"snake\"\n[[rom]]\nname = \"mine\"\npath = \"~/my games/a game.so\"\n";
    let listed = gives_the_same(clean, |bytes| {
        rig.write("lists/shelf.toml", bytes);
        Ran::of(rig.command("list --roms lists/shelf.toml").env("HOME", rig.path("")), "")
    });
    assert!(listed.contains("Snake") && listed.contains("Tally"), "{listed}");
}

#[test]
fn settings_read_the_same_however_they_were_saved() {
    let rig = Rig::new();
    let printed =
        gives_the_same("theme = \"backlit\"\n[keys]\nleft = [\"j\", \"left\"]\n", |bytes| {
            rig.write("home/settings.toml", bytes);
            rig.run("settings", "")
        });
    assert!(
        printed.contains("theme = \"backlit\"") && printed.contains("left = [\"j\", \"left\"]")
    );
}

#[test]
fn a_tape_reads_the_same_however_it_was_saved() {
    let clean = "# A game.\ncartridge snake\nseed 3\ntap start\ntap left # Turn.\nwait 50\nshow\n";
    let shown = gives_the_same(clean, |bytes| Rig::new().run("headless", bytes));
    assert!(shown.contains("|..###.....|"), "{shown}");
}

#[test]
fn a_misspelt_shelf_names_the_file_the_line_and_what_was_meant() {
    let rig = Rig::new();
    rig.write(
        "home/roms.toml",
        "[[rom]]\nname = 'tetirs'\n\n[[rom]]\nname = 'mine'\npaht = 'a.so'\n",
    );
    let ran = rig.run("headless --json", "tap start\nshow").passed();
    assert_eq!(ran.json()["mode"], "playing");
    ran.said(&[
        "roms.toml, line 2",
        "did you mean `tetris`?",
        "roms.toml, line 6",
        "did you mean `path`?",
    ]);
}

#[test]
fn past_a_limit_comes_a_refusal_that_names_it() {
    let rig = Rig::new();
    rig.write("huge.toml", "#".repeat((1 << 20) + 1));
    rig.run("list --roms huge.toml", "").ended_with(1).said(&["huge.toml", "1024 KiB"]);
    rig.write("long.toml", "[[rom]]\nname = 'snake'\n".repeat(1001));
    rig.run("list --roms long.toml", "").ended_with(1).said(&["1001 cartridges", "limit is 1000"]);
    rig.run("replay --verify /dev/zero", "").ended_with(1).said(&["line 1", "longer than 8192"]);
    rig.tally(&[&format!("-DTITLE=\"{}\"", "x".repeat(65))]);
    rig.run("headless ./libtally.so", "").ended_with(1).said(&["over 64 bytes"]);
}

#[test]
fn utf_16_with_no_byte_order_mark_is_not_guessed_at_but_named() {
    let wide = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let rig = Rig::new();
    rig.run("headless", wide("tap start\n"))
        .ended_with(1)
        .said(&["line 1", "save the file as UTF-8"]);
    rig.write("home/settings.toml", wide("fade = false\n"));
    rig.run("settings", "").said(&["settings.toml, line 1", "save the file as UTF-8"]);
}
