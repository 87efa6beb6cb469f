//! Photos that players bring. The same checks run everywhere; the browser then decodes with its own decoder.

#[cfg(not(target_arch = "wasm32"))]
mod decode;
#[cfg(test)]
mod tests;

use imagesize::ImageType;

use super::{Color, Sprite};
use crate::FileError;

/// The most pixels that a photo may have. A phone's 48 or 64 megapixels fit.
const MOST_MEGAPIXELS: usize = 66;
/// The most that the longer side may be, in lengths of the shorter.
const MOST_STRETCH: usize = 20;
/// What shows through the clear parts of a picture.
const PAPER: Color = super::palette::CLOUD;

/// The middle square of a photo, turned as its camera meant, [`SIDE`](Self::SIDE) pixels each way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Photo(Sprite);

impl Photo {
    /// Its width and height: those of a game's field.
    pub const SIDE: i32 = 360;
    /// The length of [`bytes`](Self::bytes).
    pub(crate) const BYTES: usize = 4 * (Self::SIDE * Self::SIDE) as usize;

    /// Its pixels, all opaque.
    pub fn sprite(&self) -> &Sprite {
        &self.0
    }

    /// The checksum of its pixels, under which it is [kept](crate::Context::keep_photo).
    pub fn id(&self) -> u32 {
        crc32fast::hash(self.bytes())
    }

    /// The photo with these red, green, blue and opacity bytes, if they are as many as it needs.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let pixels = bytes.as_chunks::<4>().0;
        (bytes.len() == Self::BYTES).then(|| {
            Self(Sprite::from_fn(Self::SIDE, Self::SIDE, |x, y| {
                let [red, green, blue, opacity] = pixels[(y * Self::SIDE + x) as usize];
                PAPER.mix(Color::rgb(u32::from_be_bytes([0, red, green, blue])), opacity)
            }))
        })
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(self.0.pixels())
    }

    /// Whether a file is meant as a picture, by its contents or its name.
    pub(crate) fn is_meant(name: &str, bytes: &[u8]) -> bool {
        let name = name.to_lowercase();
        imagesize::image_type(bytes).is_ok()
            || [".png", ".jpg", ".jpeg", ".bmp"].iter().any(|end| name.ends_with(end))
    }

    /// Refuses, without decoding it, a picture of another format, one that is too large, and one cut short.
    pub(crate) fn check(name: &str, bytes: &[u8]) -> Result<(), FileError> {
        let refuse = |cause: &str| Err(FileError::new(name, cause));
        let is_whole = match imagesize::image_type(bytes) {
            Ok(ImageType::Png) => bytes.windows(4).rev().any(|word| word == b"IEND"),
            Ok(ImageType::Jpeg) => first_scan(bytes).windows(2).rev().any(|marker| marker == [0xFF, 0xD9]),
            _ => return refuse("not a PNG or JPEG picture: save it as one of those"),
        };
        let size = imagesize::blob_size(bytes).map_err(|_| damaged(name))?;
        let (width, height) = (size.width, size.height);
        if width.saturating_mul(height) > MOST_MEGAPIXELS * 1_000_000 {
            refuse(&format!(
                "{width}x{height} pixels is larger than the limit of {MOST_MEGAPIXELS} megapixels"
            ))
        } else if !is_whole || width.min(height) == 0 {
            Err(damaged(name))
        } else if width.max(height) > MOST_STRETCH * width.min(height) {
            refuse(&format!("{width}x{height} pixels is too narrow a strip"))
        } else {
            Ok(())
        }
    }
}

fn damaged(name: &str) -> FileError {
    FileError::new(name, "the picture is damaged or cut short")
}

/// A JPEG from its pixels on. Decoders fill a cut file with grey and say nothing, so its end marker has to be
/// looked for, and the segments before the pixels may hold a thumbnail with an end marker of its own.
fn first_scan(bytes: &[u8]) -> &[u8] {
    const START_OF_SCAN: u8 = 0xDA;
    let mut rest = bytes.get(2..).unwrap_or_default();
    while let &[0xFF, marker @ 0xC0..=0xFE, high, low, ..] = rest
        && marker != START_OF_SCAN
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest
}
