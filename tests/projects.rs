//! `new` and `upgrade`: a project builds, passes its tests and plays, with only the binary at hand.

use crate::rig::{BINARY, Ran, Rig, has};

fn new(rig: &Rig, folder: &str, language: &str) -> Ran {
    Ran::of(rig.command("new --lang").args([language, "--", folder]), "")
}

fn make(rig: &Rig, folder: &str, goal: &str) -> Ran {
    Ran::of(rig.program("make").args(["-C", folder, goal]).env("BRICKCONSOLE", BINARY), "")
}

#[test]
fn the_rust_starter_is_short_passes_its_tests_and_is_the_same_game_as_the_c_one() {
    let rig = Rig::new();
    new(&rig, "my games/2048", "rust").passed();
    assert!(rig.read("my games/2048/src/lib.rs").lines().count() <= 60);
    if has(&["cargo-fmt"]) {
        rig.cargo("my games/2048", "fmt --check").passed();
    }
    let tested = rig.cargo("my games/2048", "test").passed();
    assert!(tested.out.contains("2 passed") && !tested.err.contains("warning"), "{tested:?}");
    let checked = Ran::of(rig.command("check").arg("my games/2048"), "").passed();
    assert!(checked.out.ends_with("\n2048 passes.\n"), "{}", checked.out);

    if has(&["make"]) {
        new(&rig, "2048", "c").passed();
        make(&rig, "2048", "test").passed();
        let tape = "tap start\nhold right 30\nwait 240\ntap left\nhold left 12\nwait 999";
        let rust = crate::rig::built_library("game_2048");
        let frames = |library: &str| {
            let mut headless = rig.command("headless --json --trace --seed 1 --level 3");
            Ran::of(headless.arg(library).env_remove("BRICKCONSOLE_HOME"), tape).passed().frames()
        };
        let in_c = frames("2048/build/lib2048.so");
        assert_eq!(in_c.last().unwrap()["mode"], "lost");
        assert_eq!(frames(rust.to_str().unwrap()), in_c);
    }
}

#[test]
fn the_c_starter_passes_the_check_and_its_test_notices_a_change() {
    if !has(&["make"]) {
        return;
    }
    let rig = Rig::new();
    new(&rig, "catch", "c").passed();
    let checked = rig.run("check catch", "").passed();
    assert!(checked.err.is_empty() && checked.out.contains("ok    saving"), "{checked:?}");
    assert!(rig.run("diagram ./catch", "").passed().out.contains("Falling --> GameOver"));
    rig.run("add --no-check catch", "").passed();
    rig.run("diagram catch", "").passed().said(&["the shelf's catch", "write ./catch"]);
    assert_eq!(rig.frame("catch", "tap start")["state"], "Falling");
    make(&rig, "catch", "test").passed();
    rig.edit("catch/game.c", "++cx->score", "cx->score += 2");
    make(&rig, "catch", "test").ended_with(2);
    make(&rig, "catch", "accept").passed();
    make(&rig, "catch", "test").passed();
    rig.edit("catch/game.c", "cx->score += 2", "cx->scores += 2");
    rig.run("check ./catch", "").ended_with(1).said(&["doesn't build: game.c:28:", "scores"]);
}

#[test]
fn a_c_project_with_a_makefile_of_its_own_and_no_copy_of_the_sdk_is_made() {
    if !has(&["make"]) {
        return;
    }
    let rig = Rig::new();
    let source = std::fs::read(crate::rig::repository("tests/cartridges/tally.c")).unwrap();
    rig.write("own/src/game.c", source);
    let include = crate::rig::repository("sdk/include");
    let recipe = format!("cc -shared -fPIC -I'{}' src/game.c -o libown.so", include.display());
    rig.write("own/Makefile", format!("all:\n\t{recipe}\n"));
    for command in ["diagram ./own", "add --no-check own"] {
        rig.run(command, "").passed();
        std::fs::remove_file(rig.path("own/libown.so")).unwrap();
    }
}

#[test]
fn an_awkward_folder_names_and_titles_the_game() {
    if !has(&["make"]) {
        return;
    }
    let rig = Rig::new();
    for (folder, name, title) in [
        ("My Game", "my-game", "My Game"),
        ("test", "test", "Test"),
        ("-x", "x", "X"),
        ("змейка/", "game", "Змейка"),
        ("a \"b\\ ??! $c @name@", "a-b-c-name", "A \"b\\ ??! $c @name@"),
    ] {
        new(&rig, folder, "c").passed();
        make(&rig, folder, "test").passed();
        let library = rig.path(folder).join(format!("build/lib{name}.so"));
        std::fs::copy(library, rig.path("lib.so")).unwrap();
        rig.write("own.toml", "[[rom]]\nname = 'a'\npath = 'lib.so'");
        assert_eq!(rig.run("list --json --roms own.toml", "").json()[0]["title"], title);
    }
}

#[test]
fn nothing_is_written_where_one_file_is_in_the_way() {
    let rig = Rig::new();
    rig.write("mine/README.md", "Mine");
    new(&rig, "mine", "rust").ended_with(1).said(&["has README.md already"]);
    new(&rig, "mine/README.md", "c").ended_with(1).said(&["is a file"]);
    assert_eq!(rig.path("mine").read_dir().unwrap().count(), 1);
    assert_eq!(rig.read("mine/README.md"), "Mine");

    rig.write("here/notes.txt", "Mine");
    Ran::of(rig.command("new .").current_dir(rig.path("here")), "").passed();
    assert!(rig.read("here/Cargo.toml").contains("name = \"here\""));
}

#[test]
fn upgrading_replaces_an_older_sdk_and_keeps_an_edited_one() {
    let rig = Rig::new();
    new(&rig, "old", "c").passed();
    let (path, stamp) = ("old/.brick/brick.h", "old/.brick/copy.toml");
    let header = rig.read(path);
    rig.write(path, header.replace('\n', "\r\n"));
    assert!(rig.run("upgrade old", "").passed().out.contains("already"));

    let digest = crc32fast::hash(b"brick.h// Old");
    rig.write(path, "// Old");
    rig.write(stamp, format!("version = 1\nconsole = '0.0.1'\ndigest = {digest}"));
    rig.run("upgrade old", "").passed();
    assert!(rig.read(path) == header && !rig.path("old/.brick.edited-1").exists());

    rig.write(path, "// Mine");
    assert!(rig.run("upgrade old", "").passed().out.contains(".brick.edited-1"));
    assert_eq!([rig.read(path), rig.read("old/.brick.edited-1/brick.h")], [&header, "// Mine"]);

    rig.write(stamp, "version = 1\nconsole = '99.0.0'\ndigest = 0");
    rig.run("upgrade old", "").ended_with(1).said(&["99.0.0", "update it"]);
}

#[test]
fn upgrading_puts_back_a_lost_sdk_and_leaves_other_projects_alone() {
    let rig = Rig::new();
    new(&rig, "lost", "rust").passed();
    std::fs::remove_dir_all(rig.path("lost/.brick")).unwrap();
    rig.run("upgrade lost", "").passed();
    assert!(rig.read("lost/.brick/sdk/src/lib.rs").contains("pub mod prelude"));
    assert!(rig.run("upgrade lost", "").passed().out.contains("already"));
    rig.write("other/Makefile", "all:");
    rig.run("upgrade other", "").ended_with(1).said(&["doesn't use a copy"]);
    rig.run("upgrade none", "").ended_with(1).said(&["is missing", "brickconsole new none"]);
}

#[test]
#[ignore = "slow; CI runs it"]
fn the_example_passes_its_tests_and_the_check_as_a_new_project() {
    let rig = Rig::new();
    new(&rig, "example", "rust").passed();
    for file in crate::rig::repository("sdk/examples/2048/src").read_dir().unwrap() {
        let file = file.unwrap();
        std::fs::copy(file.path(), rig.path("example/src").join(file.file_name())).unwrap();
    }
    assert!(rig.cargo("example", "test").passed().out.contains("7 passed"));
    rig.run("check ./example", "").passed();
}

#[test]
#[ignore = "slow; CI runs it"]
fn games_in_a_workspace_are_members_that_share_one_sdk() {
    let rig = Rig::new();
    let manifest = "[workspace]\nresolver = '3'\nmembers = ['games/*']\nexclude = ['games/own']\n";
    rig.write("ws/Cargo.toml", manifest);
    for folder in ["games/member-one", "games/member-two", "games/own", "elsewhere"] {
        new(&rig, &format!("ws/{folder}"), "rust").passed();
    }
    assert_eq!(rig.read("ws/Cargo.toml"), manifest);
    let members = |folder: &str| {
        let metadata = rig.cargo(folder, "metadata --no-deps --format-version 1").passed().json();
        let packages = metadata["packages"].as_array().unwrap().iter();
        let mut names: Vec<_> =
            packages.map(|it| it["name"].as_str().unwrap().to_owned()).collect();
        names.sort();
        names
    };
    assert_eq!(members("ws"), ["brick-sdk", "member-one", "member-two"]);
    assert_eq!(members("ws/games/own"), ["own"]);
    assert_eq!(members("ws/elsewhere"), ["elsewhere"]);
    assert!(rig.run("diagram ws/games/member-two", "").passed().out.contains("Start --> Spawn"));

    rig.write("ws/.brick/sdk/src/lib.rs", "// Mine");
    rig.run("upgrade ws/games/member-one", "").passed();
    assert_eq!(rig.read("ws/.brick.edited-1/sdk/src/lib.rs"), "// Mine");
    assert!(rig.run("upgrade ws/games/member-two", "").passed().out.contains("already"));
}

#[test]
fn a_new_member_takes_the_sdk_that_its_workspace_has() {
    let rig = Rig::new();
    new(&rig, "ws/first", "rust").passed();
    rig.edit("ws/first/Cargo.toml", "[workspace]\nexclude = [\".brick\"]", "");
    rig.write("ws/Cargo.toml", "[workspace]\nmembers = ['first', './second', 'third']\n");
    new(&rig, "ws/second", "rust").passed();
    assert!(rig.read("ws/second/Cargo.toml").contains("{ path = \"../first/.brick/sdk\" }"));
    let inherited = "[workspace.dependencies]\nbrick-sdk.path = 'first/.brick/sdk'";
    rig.write("ws/Cargo.toml", rig.read("ws/Cargo.toml") + inherited);
    new(&rig, "ws/third", "rust").passed();
    rig.cargo("ws", "metadata --no-deps --format-version 1").passed();
    assert_eq!(rig.list("ws"), ["Cargo.toml", "first", "second", "third"]);
}

#[test]
fn a_workspace_of_all_its_folders_gets_none_that_is_no_package() {
    let rig = Rig::new();
    rig.write("ws/Cargo.toml", "[workspace]\nmembers = ['*']\n");
    new(&rig, "ws/one", "rust").passed();
    new(&rig, "ws/two", "rust").passed();
    rig.cargo("ws", "metadata --no-deps --format-version 1").passed();
}

#[test]
fn a_game_with_its_own_default_for_state_builds_after_an_upgrade() {
    let rig = Rig::new();
    new(&rig, "own-default", "rust").passed();
    let own = "impl Default for State { fn default() -> Self { Spawn } }\nexport!";
    rig.edit("own-default/src/lib.rs", "export!", own);
    assert!(rig.run("upgrade own-default", "").passed().out.contains("bare-state"));
    assert!(!rig.run("upgrade own-default", "").passed().out.contains("bare-state"));
    rig.run("diagram ./own-default", "").passed();
}
