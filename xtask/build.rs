//! Embeds the files that an installed `plumbline` needs, and the commit that it was built from.

#[path = "src/resources/source.rs"]
mod source;

use std::path::PathBuf;

fn main() -> std::io::Result<()> {
    let manifest =
        PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").expect("Cargo sets CARGO_MANIFEST_DIR"));
    let root = manifest.parent().expect("xtask is in the workspace");
    let mut table = String::from("&[\n");
    for part in [source::SCRIPTS, &["assets", "conformance"], source::RUNNER].concat() {
        println!("cargo::rerun-if-changed={}", root.join(part).display());
        for file in source::files(root, &[part])? {
            table += &format!("    ({file:?}, include_bytes!({:?})),\n", root.join(&file));
        }
    }
    let out = PathBuf::from(std::env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    std::fs::write(out.join("embedded.rs"), table + "]\n")?;

    // A checkout asks Git each time it runs, so only a build for installing needs to follow commits.
    if std::env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rerun-if-changed={}", root.join(".git/logs/HEAD").display());
    }
    println!("cargo::rustc-env=PLUMBLINE_COMMIT={}", source::commit(root));
    Ok(())
}
