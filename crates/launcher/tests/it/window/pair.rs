//! The same steps are given to the real window and to a driver with none, and the window must come to show
//! the same pixels.

use engine::gfx::{Point, Sprite};
use engine::testing::Driver;

use crate::desk::{Desk, Running, until};
use crate::{arcade_in, write};

/// The real window, and a twin that is driven by script.
pub struct Pair {
    pub window: Running,
    pub desk: Desk,
    pub twin: Driver,
}

impl Pair {
    pub fn open(desk: Desk) -> Self {
        Self::open_by(desk, "", |desk| desk.start(&[]))
    }

    /// Opens the window by `start`, with some further fields in the settings.
    pub fn open_by(desk: Desk, settings: &str, start: impl FnOnce(&Desk) -> Running) -> Self {
        // Under reduced motion a page stands still, so that its pixels can be compared.
        let settings = format!("(version: 1, data: (reduced_motion: true, {settings}))");
        for folder in ["data", "twin"] {
            write(&desk.path(folder), "settings.ron", &settings);
        }
        let mut pair = Self { window: start(&desk), twin: arcade_in(&desk.path("twin")), desk };
        pair.twin.run("as-played");
        pair.shows_label("Exit");
        pair
    }

    /// Waits until the window shows some text as the twin does, whatever moves elsewhere.
    #[track_caller]
    pub fn shows_label(&mut self, label: &str) -> &mut Self {
        let area = self.twin.find(label).unwrap_or_else(|| panic!("no {label}"));
        self.shows(label, |window, canvas| {
            let scale = window.width() / canvas.width();
            let is_same = |x, y| window.pixel(x * scale, y * scale) == canvas.pixel(x, y);
            (area.y..area.bottom()).all(|y| (area.x..area.right()).all(|x| is_same(x, y)))
        })
    }

    /// Presses the key with this X11 code, which the twin knows by a name.
    pub fn key_at(&mut self, code: u8, name: &str) -> &mut Self {
        self.desk.tool(&format!("xdotool key {code}"));
        self.twin.run(&format!("key {name}"));
        self
    }

    /// Where a label's middle is on the desktop.
    pub fn place_of(&mut self, label: &str) -> Point {
        let at = self.twin.find(label).unwrap_or_else(|| panic!("no {label}")).center();
        let window = self.desk.window();
        window.corner() + Point::new(at.x * window.w / 640, at.y * window.h / 360)
    }

    /// Presses a button, leaves the window, and lets go there. The button must come up without acting.
    pub fn release_outside(&mut self, label: &str) -> &mut Self {
        let (Point { x, y }, at) = (self.place_of(label), self.twin.find(label).expect("the label").center());
        self.desk.tool(&format!("xdotool mousemove {x} {y} mousedown 1"));
        self.twin.run(&format!("press {} {}; wait 1", at.x, at.y));
        self.shows_the_same();
        let window = self.desk.window();
        self.desk.tool(&format!("xdotool mousemove {} {y} mouseup 1", window.right() + 20));
        self.twin.run("release 639 180; wait 1");
        self.shows_the_same()
    }

    pub fn key(&mut self, keys: &str) -> &mut Self {
        for key in keys.split(' ') {
            self.desk
                .tool(&format!("xdotool key {}", key.replace("Enter", "Return").replace("Space", "space")));
            self.twin.run(&format!("key {key}"));
        }
        self
    }

    pub fn click(&mut self, label: &str) -> &mut Self {
        let Point { x, y } = self.place_of(label);
        self.desk.tool(&format!("xdotool mousemove {x} {y} click 1"));
        self.twin.run(&format!("click {label}"));
        self
    }

    /// Waits until the window's pixels are as `is_right` wants them, given the twin's canvas.
    #[track_caller]
    pub fn shows(&mut self, what: &str, is_right: impl Fn(&Sprite, &Sprite) -> bool) -> &mut Self {
        let canvas = self.twin.canvas().image().clone();
        until(what, || is_right(&self.desk.pixels(self.desk.window()), &canvas).then_some(()));
        self
    }

    #[track_caller]
    pub fn shows_the_same(&mut self) -> &mut Self {
        self.shows("the window shows the canvas exactly", |window, canvas| {
            *window == canvas.scaled((window.width() / canvas.width()).max(1))
        })
    }

    /// Closes the window as its button does, and returns a driver on its data folder.
    pub fn close(&mut self) -> Driver {
        self.desk.tool("wmctrl -c Arcade");
        assert!(until("the program ends", || self.window.0.try_wait().expect("a status")).success());
        arcade_in(&self.desk.path("data"))
    }
}
