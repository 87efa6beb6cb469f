use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage};

use super::*;

const QUARTERS: [[u8; 3]; 4] = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [255, 255, 255]];

/// Red, green, blue and white quarters in reading order.
fn quartered(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| Rgb(QUARTERS[(2 * y / height * 2 + 2 * x / width) as usize]))
}

fn jpeg(image: &RgbImage, orientation: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new(&mut bytes);
    let exif = [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[orientation][..], &[0; 6]].concat();
    encoder.set_exif_metadata(exif).unwrap();
    encoder.encode_image(image).unwrap();
    bytes
}

fn png(image: impl Into<DynamicImage>) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// Which of the four colours is in each quarter.
fn quarters(bytes: &[u8]) -> [usize; 4] {
    let photo = Photo::decode("photo", bytes).unwrap();
    [(20, 20), (340, 20), (20, 340), (340, 340)].map(|(x, y)| {
        let channels = photo.sprite().pixel(x, y).channels();
        QUARTERS
            .iter()
            .position(|color| (0..3).all(|index| color[index].abs_diff(channels[index]) < 30))
            .unwrap()
    })
}

#[test]
fn each_of_the_eight_turns_comes_out_as_the_camera_meant() {
    let upright = [
        [0, 1, 2, 3],
        [1, 0, 3, 2],
        [3, 2, 1, 0],
        [2, 3, 0, 1],
        [0, 2, 1, 3],
        [2, 0, 3, 1],
        [3, 1, 2, 0],
        [1, 3, 0, 2],
    ];
    for (expected, orientation) in upright.into_iter().zip(1..) {
        assert_eq!(quarters(&jpeg(&quartered(160, 120), orientation)), expected, "turn {orientation}");
    }
}

#[test]
fn a_picture_of_any_size_and_depth_is_cropped_to_its_middle() {
    let framed = RgbImage::from_fn(1600, 1200, |x, _| Rgb(QUARTERS[usize::from((200..1400).contains(&x))]));
    assert_eq!(quarters(&png(framed)), [1; 4]);
    assert_eq!(quarters(&png(quartered(2, 2))), [0, 1, 2, 3]);
    assert_eq!(quarters(&png(DynamicImage::from(quartered(40, 90)).into_rgba16())), [0, 1, 2, 3]);
    let clear = Photo::decode("photo", &png(DynamicImage::new_rgba8(1, 1))).unwrap();
    assert_eq!(clear.sprite().pixel(0, 0), PAPER);
    assert_eq!(Photo::from_bytes(clear.bytes()), Some(clear));
}

#[test]
fn a_bad_picture_is_told_its_cause() {
    let (jpeg, png) = (jpeg(&quartered(160, 120), 1), png(quartered(160, 120)));
    let billion = [&png[..16], &40_000_u32.to_be_bytes(), &25_000_u32.to_be_bytes(), &png[24..]].concat();
    let strip = [&png[..16], &9_000_u32.to_be_bytes(), &png[20..]].concat();
    for (bytes, cause) in [
        (&jpeg[..jpeg.len() - 100], "damaged or cut short"),
        (&jpeg[..30], "damaged or cut short"),
        (&png[..png.len() / 2], "damaged or cut short"),
        (&billion, "40000x25000 pixels is larger than the limit of 66 megapixels"),
        (&strip, "too narrow"),
        (b"GIF89a\x01\0\x01\0\0\0\0;", "not a PNG or JPEG"),
        (b"", "not a PNG or JPEG"),
    ] {
        assert!(Photo::check("photo", bytes).unwrap_err().to_string().contains(cause), "{cause}");
    }
    let mut scratched = png.clone();
    scratched[60] ^= 0xFF;
    assert_eq!(Photo::decode("photo", &scratched), Err(damaged("photo")));
}
