//! `export`: projects and bundled games as portable cartridges, and as pages.

use crate::rig::portable::{games_in, has_wasm_clang, has_wasm_rust};
use crate::rig::{Ran, Rig, has, repository};
use serde_json::Value;

const TAPE: &str = "tap start\nhold right 30\nwait 240\ntap left\nhold left 12\nwait 999";

fn frames(rig: &Rig, cart: &str) -> Vec<Value> {
    let mut headless = rig.command("headless --json --trace --seed 1 --level 3");
    let ran = Ran::of(headless.arg(cart).env_remove("BRICKCONSOLE_HOME"), TAPE).passed();
    // The menu shows a game's place on the shelf.
    let frames: Vec<Value> = ran.frames().into_iter().filter(|it| it["mode"] != "menu").collect();
    assert_eq!(frames.last().unwrap()["mode"], "lost");
    frames
}

/// One game of a starter, played in three parts: portable, native, and portable again.
#[track_caller]
fn assert_saves_move_between(rig: &Rig, module: &str, library: &str) {
    for (shelf, path) in [("portable.toml", module), ("native.toml", library)] {
        rig.write(shelf, format!("[[rom]]\nname = 'game'\npath = '{path}'\n"));
    }
    let (play, resume) = ("tap left\nwait 30\n", "tap pause\ntap pause\n");
    rig.run("headless game --roms portable.toml --seed 5", format!("tap start\n{play}")).passed();
    rig.run("headless game --roms native.toml", format!("{resume}{play}")).passed();
    let resumed = rig.frame("game --roms portable.toml", &format!("{resume}{play}"));
    let whole = format!("tap start\n{}", play.repeat(3));
    let straight = rig.frame("game --roms native.toml --seed 5 --home=", &whole);
    assert_eq!(resumed["mode"], "playing");
    assert_eq!(resumed["field"], straight["field"]);
}

fn bytes(rig: &Rig, file: &str) -> Vec<u8> {
    std::fs::read(rig.path(file)).unwrap()
}

fn write_tower(rig: &Rig, file: &str) {
    rig.write(file, wat::parse_file(repository("sdk/examples/tower.wat")).unwrap());
}

#[track_caller]
fn assert_names_no_folder(rig: &Rig, file: &str) {
    let text = rig.read(file);
    let repository = repository("").canonicalize().unwrap();
    for folder in [rig.path(""), repository, "/.cargo/".into()] {
        assert!(!text.contains(folder.to_str().unwrap()), "{file} names {}", folder.display());
    }
}

#[test]
fn the_rust_starter_is_small_plays_the_same_and_names_the_line_of_a_panic() {
    if !has_wasm_rust() {
        return;
    }
    let rig = Rig::new();
    rig.run("new traveller", "").passed();
    let manifest = rig.read("traveller/Cargo.toml");
    let mut export = rig.command("export traveller --wasm game.wasm --html game.html");
    Ran::of(export.env("RUSTFLAGS", "--no-such-flag"), "").passed();
    assert_eq!(rig.read("traveller/Cargo.toml"), manifest);
    let module = bytes(&rig, "game.wasm");
    assert!(module.len() <= 48 * 1024, "{} bytes", module.len());
    assert_names_no_folder(&rig, "game.wasm");
    assert_eq!(games_in(&rig.read("game.html")), [("traveller".into(), module)]);
    rig.run("check game.wasm", "").passed();
    rig.cargo("traveller", "build").passed();
    let native = crate::rig::built_library("traveller");
    assert_eq!(frames(&rig, "game.wasm"), frames(&rig, native.to_str().unwrap()));
    assert_saves_move_between(&rig, "game.wasm", native.to_str().unwrap());

    rig.edit(
        "traveller/src/lib.rs",
        "return Falling;",
        "panic!(\"no brick at {}\", self.brick.y);",
    );
    rig.run("export traveller --wasm game.wasm", "").passed();
    let panicked = rig.run("headless game.wasm", "tap start").ended_with(1);
    panicked.said(&["panicked at src/lib.rs:30: no brick at 0"]);

    rig.edit("traveller/src/lib.rs", "self.basket -= 1", "self.bucket -= 1");
    rig.run("export traveller --wasm new.wasm", "").ended_with(1).said(&["build: src/lib.rs:32:"]);
    assert!(!rig.path("new.wasm").exists());
}

#[test]
fn snake_is_small_and_plays_the_same() {
    if !has_wasm_rust() {
        return;
    }
    let rig = Rig::new();
    rig.run("export snake --wasm snake.wasm", "").passed();
    let size = bytes(&rig, "snake.wasm").len();
    assert!(size <= 64 * 1024, "{size} bytes");
    assert_names_no_folder(&rig, "snake.wasm");
    assert_eq!(frames(&rig, "snake.wasm"), frames(&rig, "snake"));
}

#[test]
fn the_c_starter_plays_the_same_and_its_folder_is_left_alone() {
    if !has_wasm_clang(&[]) {
        return;
    }
    let rig = Rig::new();
    rig.run("new --lang c catch", "").passed();
    let files = rig.list("catch");
    let exported = rig.run("export catch --wasm catch.wasm", "").passed();
    assert_eq!(exported.err.lines().count(), 1, "{}", exported.err);
    assert_eq!(rig.list("catch"), files);
    assert_names_no_folder(&rig, "catch.wasm");
    assert!(rig.run("check catch.wasm", "").passed().out.contains("ok    saving"));
    Ran::of(rig.program("make").args(["-C", "catch"]), "").passed();
    assert_eq!(frames(&rig, "catch.wasm"), frames(&rig, "catch/build/libcatch.so"));
    assert_saves_move_between(&rig, "catch.wasm", "catch/build/libcatch.so");
}

#[test]
fn a_c_game_has_its_makefiles_flags_the_c_library_and_assertions() {
    if !has_wasm_clang(&[]) {
        return;
    }
    let rig = Rig::new();
    rig.run("new --lang c catch", "").passed();
    rig.edit("catch/Makefile", "-g -Wall", "-DWORD='\"pie\"' -g -Wall");
    rig.edit(
        "catch/game.c",
        "#include \"brick.h\"",
        "#include <assert.h>\n#include <stdio.h>\n#include \"brick.h\"",
    );
    let draw = "uint32_t state, BrickScreen* screen) {";
    let more = r#"
      char* word = malloc(100000);
      strcpy(word, WORD);
      snprintf(screen->caption, BRICK_CAPTION_SIZE, "%s %.2f %d", word, 3.14159, !fopen("game.c", "r"));
      printf("drawn with %s\n", word);
      free(word);
      assert(((const Game*)data)->basket == 0);"#;
    rig.edit("catch/game.c", draw, &format!("{draw}{more}"));
    rig.run("export catch --wasm catch.wasm", "").passed();
    let shown = rig
        .run("headless --json catch.wasm", "tap start\nshow")
        .passed()
        .said(&["drawn with pie\n"]);
    assert_eq!(shown.frames()[0]["caption"], "pie 3.14 1");
    let failed = rig.run("headless catch.wasm", "tap start\ntap right\nshow").ended_with(1);
    failed.said(&["failed an assertion at game.c:59: ((const Game*)data)->basket == 0"]);

    rig.edit("catch/game.c", "free(word);", "remove(word);");
    rig.run("export catch --wasm new.wasm", "").ended_with(1).said(&["wasi_snapshot_preview1"]);
    assert!(!rig.path("new.wasm").exists());
}

#[test]
fn a_cpp_game_has_its_library_and_its_globals_are_constructed() {
    if !has_wasm_clang(&["-lc++", "-lc++abi"]) {
        return;
    }
    let rig = Rig::new();
    rig.run("new --lang c catch", "").passed();
    let source = r#"#include <string>
        static const std::string title = "Built from " + std::to_string(2) + " languages at once";
        extern "C" const char* caption() { return title.c_str(); }"#;
    rig.write("catch/words.cc", source);
    rig.edit(
        "catch/Makefile",
        "\tmkdir -p build\n",
        "\tmkdir -p build\n\t$(CXX) -fPIC -c words.cc\n",
    );
    let draw = "uint32_t state, BrickScreen* screen) {";
    let more = "const char* caption(void); strcpy(screen->caption, caption());";
    rig.edit("catch/game.c", draw, &format!("{draw}{more}"));
    rig.run("export catch --wasm catch.wasm", "").passed();
    assert_eq!(rig.frame("catch.wasm", "tap start")["caption"], "Built from 2 languages at once");
}

#[test]
fn a_missing_tool_or_an_old_sdk_comes_with_the_command_that_mends_it() {
    let rig = Rig::new();
    let export = |project: &str, variable: &str, value: &str| {
        let mut export = rig.command("export --wasm game.wasm");
        export.env_remove("BRICKCONSOLE_WASM_TOOLCHAIN").env(variable, value);
        Ran::of(export.arg(project), "").ended_with(1)
    };
    rig.run("new rusty", "").passed();
    // A Rust with no targets, whose sysroot is the rig.
    rig.write("bin/rustc.c", "#include <stdio.h>\nint main(void) { return puts(\".\") < 0; }");
    Ran::of(rig.program("cc").args(["bin/rustc.c", "-o", "bin/rustc"]), "").passed();
    export("rusty", "PATH", rig.path("bin").to_str().unwrap())
        .said(&["\n  rustup target add wasm32-unknown-unknown"]);
    export("rusty", "BRICKCONSOLE_WASM_TOOLCHAIN", ".")
        .said(&["has no target", "correct BRICKCONSOLE_WASM_TOOLCHAIN"]);
    std::fs::remove_file(rig.path("rusty/.brick/sdk/src/guest/portable.rs")).unwrap();
    let upgrade = format!("\n  brickconsole upgrade {}", rig.path("rusty").display());
    export("rusty", "BRICKCONSOLE_WASM_TOOLCHAIN", "").said(&[&upgrade]);
    if has(&["make"]) {
        rig.run("new --lang c catch", "").passed();
        export("catch", "BRICKCONSOLE_WASM_CC", "./no-clang")
            .said(&["no-clang", "apt install clang lld wasi-libc"]);
    }
    assert!(!rig.path("game.wasm").exists());
}

#[test]
fn no_input_is_overwritten_and_only_what_loads_is_written() {
    let rig = Rig::new();
    write_tower(&rig, "tower.wasm");
    rig.run("new --lang c catch", "").passed();
    for call in ["tower.wasm --html ./tower.wasm", "catch --wasm catch/game.c"] {
        rig.run(&format!("export {call}"), "").ended_with(2).said(&["would overwrite"]);
    }
    for call in ["snake", "--wasm a.wasm", "tower.wasm --wasm a.wasm --html ./a.wasm"] {
        rig.run(&format!("export {call}"), "").ended_with(2);
    }
    rig.tally(&[]);
    rig.write("cut.wasm", &bytes(&rig, "tower.wasm")[..200]);
    for (cart, why) in [
        ("libtally.so", "has no portable form"),
        ("cut.wasm", "cut "),
        ("gone.wasm", "there is no file"),
        ("snaek", "snake"),
    ] {
        rig.run(&format!("export {cart} --wasm a.wasm"), "").ended_with(1).said(&[why]);
    }
    assert!(!rig.path("a.wasm").exists());
    rig.run("export tower.wasm --wasm no/a.wasm", "")
        .ended_with(1)
        .said(&["can't write no/a.wasm"]);
    rig.run("export tower.wasm --wasm a.wasm", "").passed();
    assert_eq!(bytes(&rig, "a.wasm"), bytes(&rig, "tower.wasm"));
}

#[test]
fn the_shelfs_page_has_its_portable_games_under_their_names_there() {
    if !has_wasm_rust() {
        return;
    }
    let rig = Rig::new();
    rig.tally(&[]);
    write_tower(&rig, "tower.wasm");
    rig.write(
        "roms.toml",
        rig.read("roms.toml") + "[[rom]]\nname = 'spire'\npath = 'tower.wasm'\n",
    );
    let exported = rig.run("export --roms roms.toml --html all.html", "").passed();
    exported.said(&["left out: tally has no portable form"]);
    let games = games_in(&rig.read("all.html"));
    assert_eq!(games.iter().map(|(name, _)| name).collect::<Vec<_>>(), ["snake", "spire"]);
    assert_eq!(games[1].1, bytes(&rig, "tower.wasm"));

    rig.write("roms.toml", "[[rom]]\nname = 'tally'\npath = 'libtally.so'\n");
    rig.run("export --roms roms.toml --html none.html", "")
        .ended_with(1)
        .said(&["no game on the shelf"]);
}

#[test]
fn a_title_stays_text_in_the_page() {
    if !has_wasm_rust() || !has_wasm_clang(&[]) {
        return;
    }
    let rig = Rig::new();
    rig.run("new --lang c catch", "").passed();
    rig.edit("catch/game.c", "\"Catch\"", r#""</title>\"&{{data}}""#);
    rig.run("export catch --html catch.html", "").passed();
    assert!(rig.read("catch.html").contains("<title>&lt;/title&gt;&quot;&amp;{{data}}</title>"));
}
