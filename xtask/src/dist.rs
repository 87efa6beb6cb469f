//! The archives that are handed to people.

use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use flate2::Compression;
use flate2::write::GzEncoder;
use zip::write::SimpleFileOptions;

use crate::shell::{PACKAGES, Result, binaries, cargo, empty, has_target, root, run, target};

const WINDOWS: &str = "x86_64-pc-windows-gnu";
const WINDOWS_LINKER: &str = "x86_64-w64-mingw32-gcc";
const LICENCES: [&str; 2] = ["LICENSE-MIT", "LICENSE-APACHE"];
/// The side of `web/icon-192.png`.
const ICON_SIDE: u8 = 192;

/// Which archives to write.
#[derive(clap::Args)]
pub struct Selection {
    /// Write only an archive for Windows, of the five games without the server and its site
    #[arg(long)]
    windows: bool,
    /// The cargo profile of the Windows binaries; `unoptimised` builds soonest
    #[arg(long, default_value = "release", requires = "windows", value_parser = ["release", "unoptimised"])]
    profile: String,
}

/// Writes an archive of the five binaries with the server and its site, the same for Windows if it can be built
/// here, and one of the site alone.
pub fn build(selection: &Selection) -> Result {
    empty(&target().join("dist"))?;
    if selection.windows {
        return zip("x86_64", &cross_compile(&PACKAGES, &selection.profile)?);
    }
    let own: Vec<_> = binaries()?.into_iter().map(|(_, binary)| binary).collect();
    let (server, site) = (crate::serve::build()?, crate::web::build()?);
    if cfg!(windows) {
        zip(ARCH, &[own, vec![server, site.clone()]].concat())?;
    } else {
        tar(&format!("{ARCH}-{OS}"), &[own, vec![server, site.clone(), root().join("README.md")]].concat())?;
        if has_target(WINDOWS)? && Command::new(WINDOWS_LINKER).arg("--version").output().is_ok() {
            // The server is built by itself, so that it links no engine.
            let (games, server) =
                (cross_compile(&PACKAGES, "release")?, cross_compile(&["arcade-server"], "release")?);
            zip("x86_64", &[games, server, vec![site.clone()]].concat())?;
        } else {
            eprintln!(
                "No archive for Windows: that needs {WINDOWS_LINKER} and `rustup target add {WINDOWS}`."
            );
        }
    }
    let site = fs::read_dir(site)?.map(|entry| Ok(entry?.path()));
    tar("web", &site.collect::<Result<Vec<_>>>()?)
}

fn cross_compile(packages: &[&str], profile: &str) -> Result<Vec<PathBuf>> {
    let flags = packages.iter().flat_map(|package| ["-p", package]);
    run(cargo().args(["build", "--locked", "--target", WINDOWS, "--profile", profile]).args(flags))?;
    Ok(packages.iter().map(|name| target().join(WINDOWS).join(profile).join(format!("{name}.exe"))).collect())
}

/// The name of an archive's one folder, and the archive's path.
fn names(kind: &str, extension: &str) -> (String, PathBuf) {
    let folder = format!("arcade-{}-{kind}", env!("CARGO_PKG_VERSION"));
    let path = target().join("dist").join(format!("{folder}.{extension}"));
    (folder, path)
}

/// Writes a `.tar.gz` of some files and folders, with the licences.
fn tar(kind: &str, contents: &[PathBuf]) -> Result {
    let (folder, path) = names(kind, "tar.gz");
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::default()));
    archive.mode(tar::HeaderMode::Deterministic);
    for source in contents.iter().chain(&LICENCES.map(|name| root().join(name))) {
        let name = PathBuf::from(&folder).join(source.file_name().unwrap_or_default());
        if source.is_dir() {
            archive.append_dir_all(name, source)?;
        } else {
            archive.append_path_with_name(source, name)?;
        }
    }
    archive.into_inner()?.finish()?;
    println!("{}", path.display());
    Ok(())
}

/// Writes a `.zip` of Windows programs and folders, with the README and licences.
fn zip(architecture: &str, contents: &[PathBuf]) -> Result {
    let (folder, path) = names(&format!("{architecture}-windows"), "zip");
    let mut archive = zip::ZipWriter::new(File::create(&path)?);
    for source in contents {
        add_to_zip(&mut archive, &folder, source)?;
    }
    for name in LICENCES.into_iter().chain(["README.md"]) {
        add_to_zip(&mut archive, &folder, &root().join(name))?;
    }
    archive.finish()?;
    println!("{}", path.display());
    Ok(())
}

/// Puts a file, or a folder with all that it holds, into one of an archive's folders.
fn add_to_zip(archive: &mut zip::ZipWriter<File>, folder: &str, source: &Path) -> Result {
    let name = format!("{folder}/{}", source.file_name().unwrap_or_default().to_string_lossy());
    if source.is_dir() {
        for entry in fs::read_dir(source)? {
            add_to_zip(archive, &name, &entry?.path())?;
        }
        return Ok(());
    }
    let bytes = if name.ends_with(".exe") { with_icon(fs::read(source)?)? } else { fs::read(source)? };
    archive.start_file(name, SimpleFileOptions::default())?;
    Ok(archive.write_all(&bytes)?)
}

/// A program with the icon that Explorer shows. Adding it here spares every build a resource compiler.
fn with_icon(program: Vec<u8>) -> Result<Vec<u8>> {
    let picture = fs::read(root().join("web/icon-192.png"))?;
    // An .ico file of one PNG: its kind and count, the sides, the colour depth, then the length and the start.
    let mut icon = vec![0, 0, 1, 0, 1, 0, ICON_SIDE, ICON_SIDE, 0, 0, 1, 0, 32, 0];
    icon.extend(u32::try_from(picture.len())?.to_le_bytes());
    icon.extend(22u32.to_le_bytes());
    icon.extend(picture);
    let mut image = editpe::Image::parse(program)?;
    let mut resources = image.resource_directory().cloned().unwrap_or_default();
    resources.set_main_icon(icon)?;
    image.set_resource_directory(resources)?;
    Ok(image.data().into())
}
