//! What is public is kept for good. A line may be added to these snapshots; none may change or go.

use crate::rig::{Ran, Rig, repository};

/// Auto traits that no stable program can name, and that come and go with the compiler.
const UNSTABLE_TRAITS: [&str; 2] = ["core::marker::Freeze for", "core::marker::UnsafeUnpin for"];

#[test]
#[ignore = "rustdoc's JSON changes with the compiler, so only CI runs it"]
fn the_rust_interfaces_are_as_they_were() {
    let folder = concat!(env!("CARGO_TARGET_TMPDIR"), "/api");
    for name in ["brick_sdk", "brickconsole"] {
        let mut cargo = std::process::Command::new(env!("CARGO"));
        cargo.current_dir(repository("")).env("RUSTC_BOOTSTRAP", "1");
        cargo.args([
            "rustdoc",
            "--lib",
            "--package",
            &name.replace('_', "-"),
            "--target-dir",
            folder,
        ]);
        Ran::of(cargo.args(["-Z", "unstable-options", "--output-format", "json"]), "").passed();
        let api = public_api::Builder::from_rustdoc_json(format!("{folder}/doc/{name}.json"));
        let api = api.omit_blanket_impls(true).build().unwrap().to_string();
        let is_stable = |line: &&str| !UNSTABLE_TRAITS.iter().any(|name| line.contains(name));
        let lines: Vec<&str> = api.lines().filter(is_stable).collect();
        insta::assert_snapshot!(name, lines.join("\n"));
    }
}

#[test]
fn the_commands_and_their_flags_are_as_they_were() {
    let rig = Rig::new();
    let usage = |command: &str| rig.run(&format!("{command} --help"), "").passed().out;
    let top = usage("");
    let commands = top.split("Commands:\n").nth(1).unwrap().split("\n\n").next().unwrap().lines();
    let names =
        commands.filter_map(|line| line.split_whitespace().next()).filter(|name| *name != "help");
    let (page, completions) =
        (rig.run("man-page", "").passed().out, rig.run("completions bash", "").passed().out);
    let mut all = String::new();
    for name in [""].into_iter().chain(names) {
        assert!(page.contains(&format!("brickconsole {name}")) && completions.contains(name));
        let help = usage(name);
        let flags = help
            .lines()
            .filter_map(|line| line.trim().split("  ").next())
            .filter(|flag| flag.starts_with("--"));
        all += help.lines().find(|line| line.starts_with("Usage:")).unwrap();
        all.extend(flags.map(|flag| format!("\n    {flag}")).chain(["\n".into()]));
    }
    insta::assert_snapshot!("commands", all);
}
