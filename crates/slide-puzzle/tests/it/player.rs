//! What the tests of the screens share: opening the game, and looking at its tiles.

use std::path::Path;
use std::process::Command;

use engine::gfx::Point;
use engine::testing::Driver;
use engine::{Cache, Program, Searches};
use slide_puzzle::SlidePuzzle;
use slide_puzzle::ai::{Budget, Effort, Solver, rows};
use slide_puzzle::rules::{Board, Way};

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

/// The moves of a solution of the board in play. Up to 3×3 it is a shortest one.
pub fn solution(driver: &mut Driver) -> Vec<Way> {
    let board: Board = driver.state("board").parse().expect("a board");
    if board.size().cells() > 9 {
        return rows::solve(&board);
    }
    let solver = Solver::new(board, None, Budget::new(Effort::Full, &Cache::none()));
    Searches::at_once(Cache::none()).start(solver).best().expect("a solution").moves.to_vec()
}

/// Solves the board in play by the arrow keys, idling after the first, and returns their number.
pub fn solve_by_keys(driver: &mut Driver, idle_ticks: u32) -> usize {
    let moves = solution(driver);
    for (index, way) in moves.iter().enumerate() {
        driver.run(&format!("key {}; wait {}", way.name(), if index == 0 { idle_ticks } else { 0 }));
    }
    moves.len()
}

/// Makes a move that is not the solution's first, and returns the key that takes it back.
pub fn move_once(driver: &mut Driver) -> &'static str {
    let board: Board = driver.state("board").parse().expect("a board");
    let best = solution(driver)[0];
    let way =
        Way::ALL.into_iter().find(|&other| other != best && board.source(other).is_some()).expect("a move");
    driver.run(&format!("key {}", way.name()));
    way.opposite().name()
}

/// All the text on the screen, with wrapped lines joined again.
pub fn words(driver: &mut Driver) -> String {
    driver.canvas().labels().iter().map(|label| label.text.as_str()).collect::<Vec<_>>().join(" ")
}

/// Runs the binary on a script, and returns its exit status and all that it printed.
pub fn run_script(data: &Path, flags: &[&str], steps: &str) -> (Option<i32>, String) {
    let script = data.join("steps.txt");
    std::fs::write(&script, steps.replace("; ", "\n")).expect("the script is written");
    let mut binary = Command::new(env!("CARGO_BIN_EXE_slide-puzzle"));
    let output = binary
        .args(flags)
        .arg("--data-dir")
        .arg(data)
        .arg("script")
        .arg(&script)
        .output()
        .expect("the binary runs");
    (output.status.code(), String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned())
}
