//! Decoding a photo natively.

use std::io::Cursor;

use image::imageops::{self, FilterType};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, ImageResult, Limits};

use super::{Photo, damaged};
use crate::FileError;

/// The most that a decoded photo may take. The largest fits at 8 bits a channel.
const MOST_MEGABYTES: u64 = 300;

impl Photo {
    /// Reads a PNG or JPEG file. A large one takes a second or so, which is too long for a frame.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, FileError> {
        Self::check(name, bytes)?;
        match square(bytes) {
            Ok(square) => Self::from_bytes(square.as_bytes()).ok_or_else(|| damaged(name)),
            Err(ImageError::Limits(_)) => Err(FileError::new(
                name,
                format!("it needs more than the limit of {MOST_MEGABYTES} MB of memory"),
            )),
            Err(ImageError::Unsupported(_)) => {
                Err(FileError::new(name, "a kind of PNG or JPEG that is not supported"))
            }
            Err(_) => Err(damaged(name)),
        }
    }
}

fn square(bytes: &[u8]) -> ImageResult<DynamicImage> {
    let mut decoder = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder()?;
    let mut limits = Limits::default();
    limits.max_alloc = Some(MOST_MEGABYTES << 20);
    limits.reserve(decoder.total_bytes())?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let whole = DynamicImage::from_decoder(decoder)?;
    let (side, wanted) = (whole.width().min(whole.height()), Photo::SIDE as u32);
    let middle =
        imageops::crop_imm(&whole, (whole.width() - side) / 2, (whole.height() - side) / 2, side, side);
    // Averaging blocks is quick, but it is rough unless the blocks are large.
    let mut square = DynamicImage::from(if side >= 3 * wanted {
        imageops::thumbnail(&*middle, wanted, wanted)
    } else {
        imageops::resize(&*middle, wanted, wanted, FilterType::Triangle)
    });
    square.apply_orientation(orientation);
    Ok(square)
}
