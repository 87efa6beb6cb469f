//! Building the static site.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::shell::{Result, cargo, empty, files_in, has_target, output, root, run, target};

const TARGET: &str = "wasm32-unknown-unknown";
/// The most that the whole site may weigh, gzipped.
const BUDGET: usize = 2_000_000;
const SORT: &str = "--reorder-functions-by-name";
/// The passes of `wasm-opt` that help gzip. Its own `-Oz` makes the module smaller, but the gzipped one larger.
const TIDYING: [&str; 15] = [
    "--shrink-level=2",
    // The first kilobyte of memory is the far end of the stack.
    "--low-memory-unused",
    "--optimize-added-constants-propagate",
    "--optimize-instructions",
    "--simplify-locals",
    "--remove-unused-brs",
    "--merge-blocks",
    "--vacuum",
    "--coalesce-locals",
    "--reorder-locals",
    "--precompute",
    "--rse",
    "--dce",
    "--code-folding",
    "--vacuum",
];
/// What Rust's WebAssembly target uses, and the vectors of the checkers network.
const FEATURES: [&str; 7] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
    "--enable-simd",
];

/// Builds the site, and returns its folder.
pub fn build() -> Result<PathBuf> {
    require_target()?;
    let is_packed = can_pack();
    let wasm = fs::read(if is_packed { packed_module()? } else { module("symbols")? })?;
    let wasm_bytes = wasm.len().to_string();
    let source = root().join("web");

    // These files go in a folder named for their contents, so that no cache can mix two releases.
    let mut release = vec![("arcade.wasm".to_owned(), wasm)];
    for (package, script) in [("miniquad", "gl.js"), ("quad-snd", "audio.js")] {
        release.push((script.into(), fs::read(package_folder(package)?.join("js").join(script))?));
    }
    for name in files_in(&source.join("src"))?.into_iter().filter(|name| name.ends_with(".js")) {
        release.push((name.clone(), fs::read(source.join("src").join(name))?));
    }
    let mut files = Vec::new();
    for name in ["index.html", "manifest.webmanifest", "icon-192.png", "icon-512.png", "worker.js"] {
        files.push((name.to_owned(), fs::read(source.join(name))?));
    }
    let mut checksum = flate2::Crc::new();
    for (_, bytes) in release.iter().chain(&files) {
        checksum.update(bytes);
    }
    let name = format!("{:08x}", checksum.sum());
    files.extend(release.into_iter().map(|(file, bytes)| (format!("{name}/{file}"), bytes)));

    let kept =
        files.iter().map(|(file, _)| file.replace("index.html", "./")).filter(|file| file != "worker.js");
    let blanks = [
        ("{{RELEASE}}", name.clone()),
        ("{{SITE}}", site_address()?),
        ("{{WASM_BYTES}}", wasm_bytes),
        ("{{FILES}}", kept.collect::<Vec<_>>().join(" ")),
    ];
    for (_, bytes) in files.iter_mut().filter(|(file, _)| file == "index.html" || file == "worker.js") {
        let mut text = String::from_utf8(bytes.clone())?;
        for (blank, value) in &blanks {
            text = text.replace(blank, value);
        }
        *bytes = text.into();
    }
    // Only other sites show it, so it is not among the files that are kept for playing offline.
    files.push(("preview.png".into(), fs::read(source.join("preview.png"))?));
    let (site, gzipped) = write(&files)?;
    let (size, budget) = (gzipped.div_ceil(1000), BUDGET / 1000);
    println!("{} holds the site: {size} KB gzipped, of {budget} KB allowed", site.display());
    if !is_packed {
        eprintln!("To bring it within that, install Binaryen's wasm-opt, version 115 or later.");
    } else if gzipped > BUDGET {
        return Err("the site is over its budget".into());
    }
    Ok(site)
}

/// The address at which the site will stand, with its last slash, or nothing if `ARCADE_SITE` gives none.
fn site_address() -> Result<String> {
    let address = std::env::var("ARCADE_SITE").unwrap_or_default();
    let is_plain =
        address.starts_with("http") && address.ends_with('/') && !address.contains(['"', '<', '&', '#', ' ']);
    if address.is_empty() || is_plain {
        Ok(address)
    } else {
        Err("ARCADE_SITE must be the address of a folder, such as https://example.org/arcade/".into())
    }
}

/// Compiles the launcher, and returns the path of the module. `strip` is the profile's setting of that name.
fn module(strip: &str) -> Result<PathBuf> {
    run(cargo()
        .args(["build", "--locked", "--profile", "browser", "--target", TARGET])
        .args(["-p", "arcade", "--bin", "arcade"])
        .env("CARGO_PROFILE_BROWSER_STRIP", strip))?;
    Ok(target().join(TARGET).join("browser/arcade.wasm"))
}

/// Whether Binaryen's `wasm-opt` is installed, in a version that can sort functions.
fn can_pack() -> bool {
    output(Command::new("wasm-opt").arg("--help")).is_ok_and(|help| help.contains(SORT))
}

/// The module with its functions sorted by name, and the names then dropped. That puts the copies of each generic
/// function side by side, within the 32 KB in which gzip finds repeats.
fn packed_module() -> Result<PathBuf> {
    let named = module("debuginfo")?;
    let packed = named.with_extension("packed.wasm");
    run(Command::new("wasm-opt")
        .args(FEATURES)
        .args(TIDYING)
        .args(["--duplicate-function-elimination", SORT, "--strip-debug", "--strip-producers"])
        .arg(named)
        .arg("-o")
        .arg(&packed))?;
    Ok(packed)
}

/// Writes the site, and returns its folder and its size when gzipped.
fn write(files: &[(String, Vec<u8>)]) -> Result<(PathBuf, usize)> {
    let site = target().join("web");
    empty(&site)?;
    let mut gzipped = 0;
    for (name, bytes) in files {
        let path = site.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&site))?;
        fs::write(path, bytes)?;
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(bytes)?;
        gzipped += encoder.finish()?.len();
    }
    Ok((site, gzipped))
}

fn require_target() -> Result {
    if has_target(TARGET)? {
        return Ok(());
    }
    Err(format!("Rust's WebAssembly target is missing. Install it with:\n\n    rustup target add {TARGET}\n\nWithout rustup, install your distribution's package of it, such as rust-std-{TARGET}.").into())
}

/// The source folder of a locked dependency.
fn package_folder(name: &str) -> Result<PathBuf> {
    let metadata =
        output(cargo().args(["metadata", "--locked", "--format-version", "1", "--filter-platform", TARGET]))?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
    let package =
        metadata["packages"].as_array().into_iter().flatten().find(|package| package["name"] == name);
    let manifest = package
        .and_then(|package| package["manifest_path"].as_str())
        .ok_or(format!("{name} is not a dependency"))?;
    Ok(Path::new(manifest).with_file_name(""))
}
