//! What opening a phone's photo costs.

use std::fs;
use std::process::Command;

use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};

use super::Result;
use super::process::ask;
use crate::job::binary;
use crate::table::figure;

/// Opens a photo of 48 megapixels in a process of its own. The window does the same on a thread.
pub fn open() -> Result {
    let data = tempfile::tempdir()?;
    let (path, mut jpeg) = (data.path().join("photo.jpg"), Vec::new());
    // A fine grain makes the file about as large as a camera's.
    let grain = |x: u32, y: u32| {
        (x.wrapping_mul(0x9E37_79B1) ^ y.wrapping_mul(0x85EB_CA77)).wrapping_mul(0x2C1B_3C6D) >> 28
    };
    let pixel = |x, y| Rgb([x / 40, y / 30, (x + y) / 70].map(|level| (level + grain(x, y)) as u8));
    JpegEncoder::new_with_quality(&mut jpeg, 90).encode_image(&RgbImage::from_fn(8000, 6000, pixel))?;
    fs::write(&path, &jpeg)?;
    let mut game = Command::new(binary("slide-puzzle"));
    game.arg("--data-dir").arg(data.path()).arg("--picture").arg(&path).args(["script", "-"]);
    let session = ask(&mut game, &["state".into()])?;
    let memory = session.megabytes.map_or(String::new(), |megabytes| format!(", {megabytes:.0} MB"));
    figure(
        format!("A 48-megapixel JPEG of {} MB", jpeg.len() >> 20),
        format!("{:.1} s{memory}", session.seconds),
    );
    Ok(())
}
