//! What opening a phone's photo costs.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use engine::Program;
use engine::testing::{Driver, timed};
use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};
use slide_puzzle::SlidePuzzle;

use super::Result;
use super::process::ask;
use crate::job::binary;
use crate::table::{figure, row};

const FRAME: Duration = Duration::from_micros(16_667);
/// The frames that a photo may take to open, and those that are measured after it has.
const PATIENCE: usize = 3600;
const FRAMES_AFTER: usize = 30;
/// For each EXIF turn from 1, the quarter of the stored photo that belongs in each quarter of the board.
const UPRIGHT: [&str; 8] = ["0123", "1032", "3210", "2301", "0213", "2031", "3120", "1302"];

/// The longest frame, in milliseconds. The clock also counts waiting for the disk and for other programs.
#[derive(Default)]
struct Longest {
    processor: f64,
    clock: f64,
}

/// Opens a photo of 48 megapixels: in a process of its own for the cost, and as a window does for the frames.
pub fn open() -> Result {
    let data = tempfile::tempdir()?;
    let (path, jpeg) = (data.path().join("photo.jpg"), photo()?);
    fs::write(&path, &jpeg)?;
    let mut game = Command::new(binary("slide-puzzle"));
    game.arg("--data-dir").arg(data.path()).arg("--picture").arg(&path).args(["script", "-"]);
    let session = ask(&mut game, &["state".into()])?;
    let memory = session.megabytes.map_or(String::new(), |megabytes| format!(", {megabytes:.0} MB"));
    figure(
        format!("A 48-megapixel JPEG of {} MB", jpeg.len() >> 20),
        format!("{:.1} s{memory}", session.seconds),
    );

    let (mut longest, mut upright) = (Longest::default(), 0);
    for (expected, turn) in UPRIGHT.into_iter().zip(1..) {
        fs::write(&path, turned(&jpeg, turn))?;
        upright += usize::from(quarters(&mut drop_on_window(&path, &mut longest)?) == expected);
    }
    row("  in each EXIF turn", format!("{upright} upright"), UPRIGHT.len(), upright == UPRIGHT.len());
    let (Longest { processor, clock }, most) = (longest, 1e3 * FRAME.as_secs_f64());
    row("  the longest frame", format!("{processor:.1} ms"), format!("{most:.1} ms"), processor <= most);
    figure("  by the clock", format!("{clock:.1} ms"));
    Ok(())
}

/// A JPEG that gets redder to the right and greener downwards.
fn photo() -> Result<Vec<u8>> {
    // A fine grain makes the file about as large as a camera's.
    let grain = |x: u32, y: u32| {
        (x.wrapping_mul(0x9E37_79B1) ^ y.wrapping_mul(0x85EB_CA77)).wrapping_mul(0x2C1B_3C6D) >> 28
    };
    let pixel = |x, y| Rgb([x / 40, y / 30, (x + y) / 70].map(|level| (level + grain(x, y)) as u8));
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, 90).encode_image(&RgbImage::from_fn(8000, 6000, pixel))?;
    Ok(jpeg)
}

/// The JPEG with an EXIF segment that holds only its turn.
fn turned(jpeg: &[u8], turn: u8) -> Vec<u8> {
    let segment = b"\xFF\xE1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
    [&jpeg[..2], segment, &[turn, 0, 0, 0, 0, 0, 0], &jpeg[2..]].concat()
}

/// Drops the file on the first page, and runs frames at their real pace until its game has begun.
fn drop_on_window(path: &Path, longest: &mut Longest) -> Result<Driver> {
    let mut driver = Driver::with_threads(|| Program::of(SlidePuzzle), 1);
    driver.run("wait 30").canvas();
    let mut frame = |steps: &str| {
        let start = Instant::now();
        let (has_begun, seconds) = timed(|| driver.run(steps).shows("Photo 3x3"));
        longest.processor = longest.processor.max(1e3 * seconds);
        longest.clock = longest.clock.max(1e3 * start.elapsed().as_secs_f64());
        std::thread::sleep(FRAME.saturating_sub(start.elapsed()));
        has_begun
    };
    frame(&format!("open {}; wait 1", path.display()));
    if !(0..PATIENCE).any(|_| frame("wait 1")) {
        return Err("the photo does not open".into());
    }
    for _ in 0..FRAMES_AFTER {
        frame("wait 1");
    }
    Ok(driver)
}

/// The quarter of the stored photo that a peek shows in each quarter of the board.
fn quarters(driver: &mut Driver) -> String {
    let image = driver.run("key Space").canvas().image();
    let quarter = |(x, y)| {
        let [red, green, ..] = image.pixel(x, y).channels();
        char::from(b'0' + u8::from(red > 107) + 2 * u8::from(green > 107))
    };
    [(200, 60), (440, 60), (200, 300), (440, 300)].map(quarter).iter().collect()
}
