//! Pictures and photos on the tiles.

use std::path::{Path, PathBuf};

use engine::gfx::Point;
use engine::testing::Driver;
use image::{Rgb, RgbImage};
use tempfile::tempdir;

use crate::player::*;

/// The colour of a ninth of the test's photo. The three at the top are the same.
fn ninth(index: u32) -> [u8; 3] {
    if index < 3 { [90, 160, 250] } else { [(index * 30) as u8, 40, (250 - index * 30) as u8] }
}

fn write_photo(folder: &Path) -> PathBuf {
    let path = folder.join("holiday.png");
    RgbImage::from_fn(600, 600, |x, y| Rgb(ninth(y / 200 * 3 + x / 200)))
        .save(&path)
        .expect("the photo is written");
    path
}

/// The middle of a cell of a 3×3 board.
fn middle(cell: i32) -> Point {
    Point::new(207 + cell % 3 * 113, 67 + cell / 3 * 113)
}

fn colors(driver: &mut Driver) -> Vec<[u8; 3]> {
    (0..9).map(|cell| pixel(driver, middle(cell))).collect()
}

fn on_photo() -> Driver {
    let mut driver = first_page();
    let path = write_photo(driver.folder());
    driver.run(&format!("open {}; wait 1", path.display()));
    driver
}

#[test]
fn each_of_our_eight_pictures_starts_a_game_with_no_numbers_until_they_are_asked_for() {
    for title in ["Cat", "Lighthouse", "Balloons", "Reef", "Rocket", "Fox", "Train", "Owl"] {
        let mut driver = first_page();
        driver.run(&format!("click Pictures; click {title}; expect {title} 3x3"));
        assert_eq!([numbers(&mut driver).len(), numbers(driver.run("click Numbers")).len()], [0, 8]);
    }
}

#[test]
fn finishing_a_picture_unlocks_another() {
    let mut driver = first_page();
    driver.run("click Pictures; click Parrot; expect To unlock it; click Cat");
    solve_by_keys(&mut driver, 0);
    driver.run("wait 300; key Escape; click Parrot; expect Parrot 3x3");
}

#[test]
fn the_tiles_of_a_photo_show_their_parts_and_those_that_look_alike_their_numbers() {
    let mut driver = on_photo();
    let tiles: Vec<u32> = driver.state("board").split([' ', '/']).map(|tile| tile.parse().unwrap()).collect();
    for (tile, color) in tiles.into_iter().zip(colors(&mut driver)).filter(|&(tile, _)| tile != 0) {
        assert_eq!(color, ninth(tile - 1));
    }
    let mut numbered: Vec<u8> = numbers(&mut driver).into_iter().map(|(tile, _)| tile).collect();
    numbered.sort_unstable();
    assert_eq!(numbered, [1, 2, 3]);
}

#[test]
fn a_window_does_not_wait_for_a_photo_and_opens_it_once_it_is_decoded() {
    let mut driver = Driver::with_threads(program, 1);
    let path = write_photo(driver.folder());
    assert!(!driver.run(&format!("open {}; expect Opening holiday.png", path.display())).shows("Photo 3x3"));
    assert!((0..1000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        driver.run("wait 1").shows("Photo 3x3")
    }));
    assert_eq!(colors(driver.run("wait 60; key Space")), (0..9).map(ninth).collect::<Vec<_>>());
}

#[test]
fn a_peek_shows_the_whole_picture_and_the_tap_that_ends_it_moves_nothing() {
    let mut driver = on_photo();
    let (whole, shuffled): (Vec<_>, _) = ((0..9).map(ninth).collect(), colors(&mut driver));
    for end in ["click Peek", "click-at 320 180", "key Left", "key Up"] {
        assert_eq!(colors(driver.run("click Peek")), whole);
        assert_eq!(
            (colors(driver.run(end).run("point 0 0; wait 1")), driver.state("moves").as_str()),
            (shuffled.clone(), "0")
        );
    }
}

#[test]
fn the_missing_tile_fades_in_at_the_end() {
    let mut driver = on_photo();
    solve_by_keys(&mut driver, 0);
    let reds = ["wait 12", "wait 20", "wait 200"].map(|wait| pixel(driver.run(wait), middle(8))[0]);
    assert!(reds[0] < reds[1] && reds[1] < reds[2], "{reds:?}");
    assert_eq!(pixel(&mut driver, middle(8)), ninth(8));
}

#[test]
fn a_photo_comes_back_with_continue_until_it_is_removed() {
    let data = tempdir().unwrap();
    let photo = write_photo(data.path());
    let flags = ["--picture", photo.to_str().unwrap(), "--board", CORNER];
    assert_eq!(run_script(data.path(), &flags, "key Left; expect Photo 3x3").0, Some(0));
    std::fs::remove_file(&photo).unwrap();
    let tile_five =
        |steps: &str| run_script(data.path(), &[], &format!("{steps}; wait 2; text")).1.contains("\t5\n");
    assert!(!tile_five("click Continue; expect Photo 3x3"));
    assert!(tile_five(
        "click Pictures; click Remove my photos; click Yes, remove them; click Close; click Continue; expect not on this device"
    ));
    assert_eq!(std::fs::read_dir(data.path().join("photos")).unwrap().count(), 0);
}

#[test]
fn a_picture_that_cannot_be_used_is_refused_with_its_cause_and_changes_nothing() {
    let data = tempdir().unwrap();
    let whole = std::fs::read(write_photo(data.path())).unwrap();
    for (bytes, cause) in
        [(&whole[..whole.len() / 2], "damaged"), (b"GIF89a\x01\0\x01\0\0\0\0;", "not a PNG or JPEG")]
    {
        let path = data.path().join("bad.png");
        std::fs::write(&path, bytes).unwrap();
        let mut driver = game(CORNER);
        assert_eq!(driver.run(&format!("open {}; expect {cause}", path.display())).state("board"), CORNER);
        let (status, message) = run_script(data.path(), &["--picture", path.to_str().unwrap()], "state");
        assert!(status == Some(1) && message.contains(cause), "{message}");
    }
}
