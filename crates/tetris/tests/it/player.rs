//! What the tests of the screens share: opening the game, and playing it by keys.

use engine::Program;
use engine::testing::Driver;
use tetris::Tetris;

pub const EVERY_LAYOUT: &str =
    "layout; upright; layout; touch; layout; shape 390 844; layout; shape 844 390; layout; sideways; layout";

pub fn program() -> Program {
    Program::of(Tetris::default())
}

/// The game after these steps from its first page. Seed 1 deals S, O, L, T and I first.
pub fn open(steps: &str) -> Driver {
    let mut game = Driver::new(program(), 1);
    game.run(steps);
    game
}

/// The same, with a file in the data folder.
pub fn open_with(file: &str, contents: impl AsRef<[u8]>, steps: &str) -> Driver {
    let mut game = open("");
    let path = game.folder().join(file);
    std::fs::create_dir_all(path.parent().expect("it is in a folder")).expect("the folder is writable");
    std::fs::write(path, contents).expect("the folder is writable");
    game.reopen(program()).run(steps);
    game
}

/// The same, with these fields in the Classic configuration.
pub fn open_configured(fields: &str, steps: &str) -> Driver {
    open_with("tetris/options.ron", format!("(version: 1, data: (classic: ({fields})))"), steps)
}

pub trait Play {
    fn number(&self, key: &str) -> i32;

    /// The left column, bottom row, width and height of a block of `state`.
    fn bounds(&self, key: &str) -> [i32; 4];

    fn column(&self) -> i32 {
        self.bounds("piece")[0]
    }

    fn row(&self) -> i32 {
        self.bounds("piece")[1]
    }

    /// Drops blocks until the game is over.
    fn top_out(&mut self) -> &mut Self;

    /// Clears one line with the first three blocks, on a field five wide.
    fn clear_a_line(&mut self) -> &mut Self;

    /// Whether these steps start the sound.
    fn sounds(&mut self, steps: &str, name: &str) -> bool;
}

impl Play for Driver {
    fn number(&self, key: &str) -> i32 {
        self.state(key).parse().expect("a number")
    }

    fn bounds(&self, key: &str) -> [i32; 4] {
        let numbers: Vec<i32> = self.state(key).split([' ', ',']).flat_map(str::parse).collect();
        let [(left, right), (bottom, top)] = [0, 1].map(|axis| {
            numbers.iter().skip(axis).step_by(2).fold((99, 0), |(low, high), &n| (n.min(low), n.max(high)))
        });
        [left, bottom, right - left + 1, top - bottom + 1]
    }

    fn top_out(&mut self) -> &mut Self {
        while self.state("over") == "false" {
            self.run("key Space");
        }
        self
    }

    fn clear_a_line(&mut self) -> &mut Self {
        self.run("key Left; key Space; key Right; key Right; key Space; key Up; key Up; key Left; key Space")
    }

    fn sounds(&mut self, steps: &str, name: &str) -> bool {
        self.run("sounds").output(&format!("{steps}; sounds")).lines().any(|line| line == name)
    }
}
