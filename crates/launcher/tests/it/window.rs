//! The real window and the real sound. These need Xvfb, openbox, wmctrl, xdotool, xwininfo, setxkbmap and xclip.

mod devices;
mod exchange;
mod pair;
mod wine;

use pair::Pair;

use crate::desk::{Desk, until};

#[test]
#[ignore = "needs Xvfb"]
fn real_keys_and_clicks_play_and_closing_the_window_saves() {
    let mut pair = Pair::open(Desk::new(1400, 900));
    assert_eq!((pair.desk.window().w, pair.desk.window().h), (1280, 720));
    pair.key("Right Enter")
        .shows_the_same()
        .click("5x5")
        .key("Left Up Right Down Left Up p")
        .click("Save and leave")
        .click("Exit");
    pair.click("Checkers")
        .click("Two players")
        .key("c 3 d 4 Enter p")
        .click("Save and leave")
        .shows_the_same()
        .click("Exit");
    pair.click("Space Invaders")
        .click("LED Panel")
        .key("p")
        .click("Save and leave")
        .shows_the_same()
        .click("Exit");
    pair.click("Tetris").click("Play").key("Space Space p").click("Settings").shows_the_same();
    let mut stored = pair.close();
    pair.twin.reopen(arcade::program());
    for (card, key) in [
        ("Sliding Puzzle", "board"),
        ("Checkers", "fen"),
        ("Space Invaders", "strengths"),
        ("Tetris", "pieces"),
    ] {
        let [real, scripted] = [&mut stored, &mut pair.twin].map(|driver| {
            driver.reopen(arcade::program()).run(&format!("click {card}; click Continue")).state(key)
        });
        assert_eq!(real, scripted, "{card}");
    }
    assert_eq!(
        std::fs::read_to_string(pair.desk.path("errors")).unwrap(),
        "No sound device could be opened; playing on in silence.\n"
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn the_picture_fills_a_window_of_any_size_and_stays_sharp() {
    let mut pair = Pair::open(Desk::new(1920, 1080));
    pair.click("Tetris").shows_the_same();
    for toggle in ["F11", "alt+Return"] {
        for width in [1920, 1280] {
            pair.desk.tool(&format!("xdotool key {toggle}"));
            pair.shows("the size changes", |window, canvas| {
                window.width() == width && *window == canvas.scaled(width / 640)
            });
        }
    }
    // At two and a half times, the device pixel in the middle of each canvas pixel is pure. Bars are black.
    pair.desk.tool("wmctrl -r Arcade -e 0,0,0,1700,900");
    pair.shows("the picture is sharp", |window, canvas| {
        let is_pure = |x, y| window.pixel(50 + (10 * x + 5) / 4, (10 * y + 5) / 4) == canvas.pixel(x, y);
        window.pixel(49, 450).channels() == [0, 0, 0, 255]
            && (0..640).all(|x| (0..360).all(|y| is_pure(x, y)))
    });
    pair.desk.tool("wmctrl -r Arcade -e 0,0,0,360,640");
    pair.twin.run("upright");
    pair.shows_the_same();
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_is_smaller_where_it_would_not_fit() {
    let desk = Desk::new(1024, 768);
    let (_running, window) = (desk.start(&[]), desk.window());
    assert_eq!((window.w, window.h), (912, 513));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_crt_filter_draws_scan_lines() {
    let mut pair = Pair::open(Desk::new(1400, 900));
    pair.click("Tetris").click("Settings").shows_the_same().click("CRT filter").shows(
        "there are scan lines",
        |window, _| {
            let light = |parity: i32| {
                (0..360)
                    .flat_map(|y| {
                        (0..1280).map(move |x| u32::from(window.pixel(x, 2 * y + parity).channels()[2]))
                    })
                    .sum::<u32>()
            };
            light(0) > light(1) * 5 / 4 && light(1) > 0
        },
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn the_real_output_is_not_silent_not_clipped_and_silent_after_m() {
    let desk = Desk::new(1400, 900);
    let sound = desk.listen();
    let mut pair = Pair::open(desk);
    until("the tune plays", || sound.peak(1).filter(|&peak| peak > 0.05));
    pair.click("Tetris").click("Play").key("Left Space Up Space Right Space Right Right Space m");
    until("there is silence", || sound.peak(2).filter(|&peak| peak == 0.0));
    pair.key("m");
    until("the tune plays again", || sound.peak(1).filter(|&peak| peak > 0.05));
    assert!(sound.loudest() < 1.0, "the output reaches {}", sound.loudest());
    assert_eq!(std::fs::read_to_string(pair.desk.path("errors")).unwrap(), "");
}

#[test]
#[ignore = "needs Xvfb"]
fn sound_comes_when_a_device_is_plugged_in_and_returns_when_it_is_plugged_in_again() {
    let pair = Pair::open(Desk::new(1400, 900));
    until("the lack is noticed", || {
        std::fs::read(pair.desk.path("errors")).ok().filter(|said| !said.is_empty())
    });
    for _ in 0..2 {
        let sound = pair.desk.listen();
        until("the tune plays", || sound.peak(1).filter(|&peak| peak > 0.05));
        std::fs::remove_file(pair.desk.path("alsa.conf")).unwrap();
        std::fs::remove_file(pair.desk.path("sound")).unwrap();
    }
}
