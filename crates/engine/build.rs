//! Finds ALSA on Linux, so that a bare `cargo run` never ends in a linker error.
//!
//! quad-snd links `-lasound`, a name that only the development package provides. Where just the runtime
//! library exists, a link under that name serves. Where neither does, the engine is built without sound.

use std::env;
use std::path::PathBuf;
use std::process::Command;

fn main() {
    println!("cargo::rustc-check-cfg=cfg(silent)");
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed=ARCADE_SILENT");
    if env::var_os("ARCADE_SILENT").is_some() {
        println!("cargo::rustc-cfg=silent");
    } else if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") && !provide_alsa() {
        println!("cargo::rustc-cfg=silent");
        println!(
            "cargo::warning=building without sound: install libasound2 (Debian, Ubuntu) or alsa-lib (Fedora, Arch), then run `cargo clean --release -p engine`"
        );
    }
}

fn provide_alsa() -> bool {
    if library("libasound.so").is_some() {
        return true;
    }
    let (Some(runtime), Some(folder)) =
        (library("libasound.so.2"), env::var_os("OUT_DIR").map(PathBuf::from))
    else {
        return false;
    };
    println!("cargo::rustc-link-search=native={}", folder.display());
    // The linker reads a text file in a library's place as a script.
    std::fs::write(folder.join("libasound.so"), format!("INPUT(\"{}\")\n", runtime.display())).is_ok()
}

/// Where the linker finds a library. It answers with the bare name if it does not.
fn library(name: &str) -> Option<PathBuf> {
    let linker = env::var_os("RUSTC_LINKER").unwrap_or_else(|| "cc".into());
    let answer = Command::new(linker).arg(format!("-print-file-name={name}")).output().ok()?;
    Some(PathBuf::from(String::from_utf8(answer.stdout).ok()?.trim()))
        .filter(|path| path.is_absolute() && path.exists())
}
