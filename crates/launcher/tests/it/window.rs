//! The real window and the real sound. These need Xvfb, openbox, wmctrl, xdotool and xwininfo.
//!
//! The same steps are given to a driver with no window, and the window must come to show the same pixels.

use std::io::Write;

use engine::gfx::{Point, Sprite};
use engine::testing::Driver;

use crate::desk::{Desk, Running, until};
use crate::{arcade_in, write};

/// The real window, and a twin that is driven by script.
struct Pair {
    window: Running,
    desk: Desk,
    twin: Driver,
}

impl Pair {
    fn open(desk: Desk) -> Self {
        // Under reduced motion a page stands still, so that its pixels can be compared.
        ["data", "twin"].iter().for_each(|folder| {
            write(&desk.path(folder), "settings.ron", "(version: 1, data: (reduced_motion: true))")
        });
        let mut pair = Self { window: desk.start(&[]), twin: arcade_in(&desk.path("twin")), desk };
        pair.wait_for_launcher();
        pair
    }

    fn wait_for_launcher(&mut self) {
        // Beside its label, a button has one colour at any scale.
        let label = self.twin.find("Exit").expect("the launcher");
        let (x, y) = (label.x - 8, label.bottom() - 2);
        let color = self.twin.canvas().image().pixel(x, y);
        until("the launcher shows", || {
            let window = self.desk.window();
            (self.desk.pixels(window).pixel(x * window.w / 640, y * window.h / 360) == color).then_some(())
        });
    }

    fn key(&mut self, keys: &str) -> &mut Self {
        for key in keys.split(' ') {
            self.desk
                .tool(&format!("xdotool key {}", key.replace("Enter", "Return").replace("Space", "space")));
            self.twin.run(&format!("key {key}"));
        }
        self
    }

    fn click(&mut self, label: &str) -> &mut Self {
        let (at, window) =
            (self.twin.find(label).unwrap_or_else(|| panic!("no {label}")).center(), self.desk.window());
        let Point { x, y } = window.corner() + Point::new(2 * at.x, 2 * at.y);
        self.desk.tool(&format!("xdotool mousemove {x} {y} click 1"));
        self.twin.run(&format!("click {label}"));
        self
    }

    /// Waits until the window's pixels are as `is_right` wants them, given the twin's canvas.
    #[track_caller]
    fn shows(&mut self, what: &str, is_right: impl Fn(&Sprite, &Sprite) -> bool) -> &mut Self {
        let canvas = self.twin.canvas().image().clone();
        until(what, || is_right(&self.desk.pixels(self.desk.window()), &canvas).then_some(()));
        self
    }

    #[track_caller]
    fn shows_the_same(&mut self) -> &mut Self {
        self.shows("the window shows the canvas exactly", |window, canvas| {
            *window == canvas.scaled((window.width() / canvas.width()).max(1))
        })
    }

    /// Closes the window as its button does, and returns a driver on its data folder.
    fn close(&mut self) -> Driver {
        self.desk.tool("wmctrl -c Arcade");
        assert!(until("the program ends", || self.window.0.try_wait().expect("a status")).success());
        arcade_in(&self.desk.path("data"))
    }
}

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
    let window = Pair::open(Desk::new(1024, 768)).desk.window();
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
fn a_gamepad_that_is_plugged_in_later_works_the_menus() {
    let mut pair = Pair::open(Desk::new(1400, 900));
    let mut pad = std::fs::File::options().read(true).write(true).open(pair.desk.pipe("js0")).unwrap();
    // The kernel's events: the left stick to the right and back, and the first button down and up.
    for (value, kind) in [(i16::MAX, 2), (0, 2), (1, 1), (0, 1)] {
        pad.write_all(&[&[0; 4][..], &value.to_ne_bytes(), &[kind, 0]].concat()).unwrap();
    }
    pair.twin.run("key PadRight; key PadA; expect 3x3");
    pair.shows_the_same();
}
