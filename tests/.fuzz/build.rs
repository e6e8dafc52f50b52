//! The cartridges are built with the fuzzer's probes, and find its functions in the executable.

fn main() {
    println!("cargo:rustc-link-arg=-rdynamic");
}
