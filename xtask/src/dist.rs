//! The archives that are handed to people.

use std::env::consts::{ARCH, OS};
use std::fs::File;
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::shell::{Result, binaries, empty, root, target};

type Archive = tar::Builder<GzEncoder<File>>;

/// Writes an archive of the five binaries and one of the site.
pub fn build() -> Result {
    let (binaries, site) = (binaries()?, crate::web::build()?);
    empty(&target().join("dist"))?;
    pack(&format!("{ARCH}-{OS}"), |archive, folder| {
        for (_, binary) in &binaries {
            archive.append_path_with_name(binary, folder.join(binary.file_name().unwrap_or_default()))?;
        }
        Ok(archive.append_path_with_name(root().join("README.md"), folder.join("README.md"))?)
    })?;
    pack("web", |archive, folder| Ok(archive.append_dir_all(folder, &site)?))
}

/// Writes an archive that holds one folder, with the licences and whatever `fill` adds.
fn pack(kind: &str, fill: impl FnOnce(&mut Archive, &Path) -> Result) -> Result {
    let name = format!("arcade-{}-{kind}", env!("CARGO_PKG_VERSION"));
    let path = target().join("dist").join(format!("{name}.tar.gz"));
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::default()));
    archive.mode(tar::HeaderMode::Deterministic);
    fill(&mut archive, Path::new(&name))?;
    for licence in ["LICENSE-MIT", "LICENSE-APACHE"] {
        archive.append_path_with_name(root().join(licence), Path::new(&name).join(licence))?;
    }
    archive.into_inner()?.finish()?;
    println!("{}", path.display());
    Ok(())
}
