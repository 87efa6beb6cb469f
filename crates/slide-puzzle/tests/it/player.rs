//! What the tests of the screens share: opening the game, and looking at its tiles.

use engine::Program;
use engine::gfx::Point;
use engine::testing::Driver;
use slide_puzzle::SlidePuzzle;

/// One move, Left, from the goal.
pub const NEARLY_SOLVED: &str = "1 2 3/4 5 6/7 0 8";
/// Four moves from the goal, with the gap in a corner.
pub const CORNER: &str = "0 1 2/4 5 3/7 8 6";
/// Longer than any glide or celebration.
pub const SETTLE: &str = "wait 60";

pub fn program() -> Program {
    Program::of(SlidePuzzle)
}

/// The first page. Searches stand still, so that no test pays for tables that it does not need.
pub fn first_page() -> Driver {
    let mut driver = Driver::new(program(), 1);
    driver.set_search_nodes(0);
    driver
}

/// A game on this board, with these options switched on.
pub fn game_with(options: &[&str], board: &str) -> Driver {
    let mut driver = first_page();
    driver.run("click Options");
    for option in options {
        driver.run(&format!("click {option}"));
    }
    driver.run(&format!("click Close; paste {board}; wait 1"));
    driver
}

/// A game on this board.
pub fn game(board: &str) -> Driver {
    game_with(&[], board)
}

/// The same, with searches running as they do in a script.
pub fn thinking_game(board: &str) -> Driver {
    let mut driver = game(board);
    driver.set_search_nodes(100_000);
    driver
}

/// Lets ticks pass until the screen says something.
#[track_caller]
pub fn wait_for(driver: &mut Driver, text: &str) {
    assert!((0..600).any(|_| driver.run("wait 5").shows(text)), "the screen never says {text:?}");
}

/// The middle of each number on the board of a sideways screen.
pub fn numbers(driver: &mut Driver) -> Vec<(u8, Point)> {
    let canvas = driver.canvas();
    let field = canvas.bounds().centered(360, 360);
    let on_board = canvas.labels().iter().filter(|label| field.contains(label.area.center()));
    on_board.filter_map(|label| Some((label.text.parse().ok()?, label.area.center()))).collect()
}

/// The middle of a tile.
#[track_caller]
pub fn place(driver: &mut Driver, tile: u8) -> Point {
    numbers(driver).into_iter().find(|&(number, _)| number == tile).expect("the tile's number is shown").1
}

/// The red, green and blue of a pixel.
pub fn pixel(driver: &mut Driver, at: Point) -> [u8; 3] {
    let [red, green, blue, _] = driver.canvas().image().pixel(at.x, at.y).channels();
    [red, green, blue]
}

/// The colour of a tile of a 3×3 board, beside its number.
pub fn glaze(driver: &mut Driver, tile: u8) -> [u8; 3] {
    let beside = place(driver, tile) + Point::new(-26, 0);
    pixel(driver, beside)
}

pub fn is_red([red, green, blue]: [u8; 3]) -> bool {
    red > 160 && green < 90 && blue < 90
}

/// The text that stands on the same line as a label, to its right.
#[track_caller]
pub fn beside(driver: &mut Driver, label: &str) -> String {
    let area = driver.find(label).expect("the label is shown");
    let labels = driver.canvas().labels();
    labels.iter().find(|other| other.area.y == area.y && other.area.x > area.x).expect("a value").text.clone()
}

/// Solves a 3×3 deal by the arrow keys in the fewest moves, idling after the first, and returns their number.
pub fn solve_by_keys(driver: &mut Driver, idle_ticks: u32) -> usize {
    let mut helper = thinking_game(&driver.state("board"));
    wait_for(&mut helper, "optimal");
    let written = helper.run("key S; wait 400").output("key X; clipboard");
    let mut keys = Vec::new();
    for letter in written.trim().chars() {
        match ["Up", "Down", "Left", "Right"].into_iter().find(|key| key.starts_with(letter)) {
            Some(key) => keys.push(key),
            // No line of a 3×3 board takes more than two moves the same way.
            None => keys.extend(keys.last().copied()),
        }
    }
    for (index, key) in keys.iter().enumerate() {
        driver.run(&format!("key {key}; wait {}", if index == 0 { idle_ticks } else { 0 }));
    }
    assert_eq!(driver.state("solved"), "true");
    keys.len()
}
