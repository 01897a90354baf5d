//! The `plumbline` program, which `cargo xtask` runs in a checkout.

fn main() -> std::process::ExitCode {
    xtask::main().into()
}
