//! The `brickconsole` command.

fn main() -> std::process::ExitCode {
    brickconsole::main()
}
