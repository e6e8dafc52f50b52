#![no_main]

/// No fuzzer would find a whole saved game by chance, so real ones go into its corpus first.
fn seed_the_corpus() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus/saved_game");
    for (number, game) in brickconsole::fuzzing::saved_games().iter().enumerate() {
        std::fs::write(folder.join(format!("seed-{number}")), game)
            .expect("the corpus is writable");
    }
}

libfuzzer_sys::fuzz_target!(init: seed_the_corpus(), |bytes: &[u8]| {
    brickconsole::fuzzing::saved_game(bytes)
});
