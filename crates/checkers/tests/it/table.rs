//! Sitting at the board in a test: starting games, and finding squares by the coordinates on the screen.

use checkers::Checkers;
use engine::Program;
use engine::gfx::{Color, Point, Rect};
use engine::testing::Driver;

pub const START: &str = "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12";

pub fn program() -> Program {
    Program::of(Checkers)
}

/// The first page. Searches get no time until a test gives them some.
pub fn first_page() -> Driver {
    let mut driver = Driver::new(program(), 1);
    driver.set_search_nodes(0);
    driver
}

pub fn two_players() -> Driver {
    let mut driver = first_page();
    driver.run("click Two players");
    driver
}

/// A two-player game from a position.
pub fn game_from(fen: &str) -> Driver {
    let mut driver = first_page();
    driver.run(&format!("paste {fen}; click Play on"));
    while !driver.shows("Both sides") {
        driver.run("click You play");
    }
    driver.run("click Play");
    driver
}

/// What a player does at a board.
pub trait Player {
    fn center(&mut self, cell: &str) -> Point;
    /// Types each of the moves, which commas separate.
    fn enter(&mut self, moves: &str) -> &mut Self;
    /// Clicks each of the cells, which spaces separate.
    fn tap(&mut self, cells: &str) -> &mut Self;
    fn drag(&mut self, from: &str, to: &str) -> &mut Self;
    /// The pixels of a cell, or nearly all of them.
    fn pixels(&mut self, cell: &str) -> Vec<Color>;
    /// The letters that stand on a cell.
    fn letters(&mut self, cell: &str) -> Option<String>;
    /// The text to the right of a label, on its line.
    fn beside(&mut self, label: &str) -> String;
}

impl Player for Driver {
    fn center(&mut self, cell: &str) -> Point {
        let (file, rank) = cell.split_at(1);
        let mut coordinates = self.canvas().labels().iter().skip_while(|label| label.text != "a");
        let x = coordinates.clone().find(|label| label.text == file).expect("a file").area.center().x;
        Point::new(x, coordinates.find(|label| label.text == rank).expect("a rank").area.center().y)
    }

    fn enter(&mut self, moves: &str) -> &mut Self {
        moves.split(',').fold(self, |driver, text| driver.run(&format!("type {text}; key Enter")))
    }

    fn tap(&mut self, cells: &str) -> &mut Self {
        cells.split(' ').fold(self, |driver, cell| {
            let Point { x, y } = driver.center(cell);
            driver.run(&format!("click-at {x} {y}"))
        })
    }

    fn drag(&mut self, from: &str, to: &str) -> &mut Self {
        let (Point { x, y }, end) = (self.center(from), self.center(to));
        self.run(&format!(
            "press {x} {y}; wait 1; point {0} {1}; wait 1; release {0} {1}; wait 1",
            end.x, end.y
        ))
    }

    fn pixels(&mut self, cell: &str) -> Vec<Color> {
        let (area, image) = (Rect::around(self.center(cell), 34, 34), self.canvas().image());
        (area.y..area.bottom()).flat_map(|y| (area.x..area.right()).map(move |x| image.pixel(x, y))).collect()
    }

    fn letters(&mut self, cell: &str) -> Option<String> {
        let area = Rect::around(self.center(cell), 12, 12);
        self.canvas()
            .labels()
            .iter()
            .find(|label| area.contains(label.area.center()))
            .map(|label| label.text.clone())
    }

    fn beside(&mut self, label: &str) -> String {
        let labels = self.canvas().labels();
        let index = labels.iter().rposition(|other| other.text == label).expect("the label");
        labels[index + 1].text.clone()
    }
}

/// Checks the screen in all four layouts, and leaves it sideways under touch.
pub fn check_layouts(driver: &mut Driver) {
    driver.run("layout; upright; layout; touch; layout; sideways; layout");
}
