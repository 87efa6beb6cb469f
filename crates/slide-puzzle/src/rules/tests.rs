//! The rules, checked from outside their modules.

use std::collections::{HashMap, VecDeque};
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::OnceLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sim::{Outcome, Rng, Rules, Run, Seat};

use super::*;

pub fn board(text: &str) -> Board {
    text.parse().expect("a valid board")
}

pub fn given(text: &str) -> Puzzle {
    Puzzle::new(&Config::Board(board(text)), 0).expect("a valid board")
}

pub fn play(puzzle: &mut Puzzle, slides: &str) -> Vec<Event> {
    let mut events = Vec::new();
    for slide in read_slides(slides).expect("valid notation") {
        puzzle.apply(Seat::FIRST, slide, &mut events).expect("a legal slide");
    }
    events
}

/// A value for each of some packed boards, in the same order in every run.
type ByBoard<T> = HashMap<u64, T, BuildHasherDefault<Mixer>>;

/// The standard hasher would take most of the time of a walk.
#[derive(Default)]
struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.write_u64(byte.into());
        }
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0 ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    }

    fn finish(&self) -> u64 {
        self.0 ^ self.0 >> 32
    }
}

/// Every board that moves can reach, with its distance from the goal.
pub struct Walk {
    size: Size,
    depths: ByBoard<u8>,
}

impl Walk {
    pub fn depth(&self, board: &Board) -> usize {
        self.depths[&pack(board)].into()
    }

    pub fn boards(&self) -> impl Iterator<Item = Board> {
        self.depths.keys().map(|&packed| self.unpack(packed))
    }

    /// The boards that are within so many moves of being the furthest from the goal.
    pub fn hardest(&self, margin: u8) -> impl Iterator<Item = Board> {
        let most = self.depths.values().copied().max().unwrap_or(0);
        let hardest = self.depths.iter().filter(move |&(_, &depth)| depth + margin >= most);
        hardest.map(|(&packed, _)| self.unpack(packed))
    }

    fn unpack(&self, packed: u64) -> Board {
        let tiles: Vec<u32> = (0..self.size.cells()).map(|cell| (packed >> (4 * cell)) as u32 % 16).collect();
        Board::new(self.size, &tiles).expect("a reachable board is accepted")
    }
}

/// Four bits a cell. Two million whole boards would take seconds to hash and store.
fn pack(board: &Board) -> u64 {
    board.tiles().iter().rfold(0, |packed, &tile| packed << 4 | u64::from(tile))
}

pub fn walk(size: Size) -> &'static Walk {
    static WALKS: [[OnceLock<Walk>; 6]; 6] = [const { [const { OnceLock::new() }; 6] }; 6];
    WALKS[size.width()][size.height()].get_or_init(|| breadth_first(size))
}

fn breadth_first(size: Size) -> Walk {
    let goal = Board::goal(size);
    let (mut depths, mut queue) = (ByBoard::default(), VecDeque::from([(goal, 0)]));
    depths.reserve((1..=size.cells()).product::<usize>() / 2);
    depths.insert(pack(&goal), 0);
    while let Some((board, depth)) = queue.pop_front() {
        for next in Way::ALL.into_iter().filter_map(|way| board.after(&[way])) {
            depths.entry(pack(&next)).or_insert_with(|| {
                queue.push_back((next, depth + 1));
                depth + 1
            });
        }
    }
    Walk { size, depths }
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..Default::default() }
}

pub fn deals(size: Size, count: usize) -> impl Iterator<Item = Board> {
    let mut rng = Rng::new(7);
    (0..count).map(move |_| Board::deal(size, &mut rng))
}

/// The sizes whose every board is quickly walked.
pub const SMALL_SIZES: [Size; 6] =
    [Size::of(2, 2), Size::of(2, 3), Size::of(3, 2), Size::of(2, 4), Size::of(4, 2), Size::of(3, 3)];

/// Checks that deals are spread evenly over the boards that moves can reach, without the goal.
pub fn check_uniform(size: Size, deals_per_board: usize) {
    let mut counts: ByBoard<u32> = walk(size).depths.keys().map(|&packed| (packed, 0)).collect();
    counts.remove(&pack(&Board::goal(size)));
    for board in deals(size, counts.len() * deals_per_board) {
        *counts.get_mut(&pack(&board)).expect("a reachable, unsolved board") += 1;
    }
    let (expected, freedom) = (deals_per_board as f64, counts.len() as f64 - 1.0);
    let chi_squared: f64 =
        counts.values().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum();
    assert!((chi_squared - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(), "{size}: {chi_squared}");
}

#[test]
fn exactly_the_reachable_boards_are_accepted() {
    for size in SMALL_SIZES {
        assert_eq!(walk(size).depths.len(), (1..=size.cells()).product::<usize>() / 2);
        for board in walk(size).boards() {
            let mut tiles: Vec<u32> = board.tiles().iter().map(|&tile| tile.into()).collect();
            assert_eq!(Board::new(size, &tiles), Ok(board));
            // Swapping two tiles pairs the reachable half with the other.
            let first = if board.gap() < 2 { 2 } else { 0 };
            tiles.swap(first, first + 1);
            assert!(Board::new(size, &tiles).is_err_and(|error| error.to_string().contains("unsolvable")));
        }
    }
}

#[test]
fn deals_are_uniform_over_the_reachable_boards_but_the_goal() {
    for size in SMALL_SIZES {
        check_uniform(size, (20_000 / walk(size).depths.len()).max(2));
    }
}

#[test]
fn a_seed_always_deals_the_same_board() {
    let dealt =
        |size, seed| Puzzle::new(&Config::Size(size), seed).expect("a valid size").board().to_string();
    assert_eq!([dealt(3, 1), dealt(4, 2)], ["0 2 4/3 7 5/1 6 8", "4 13 5 11/15 12 1 7/10 14 0 2/3 6 9 8"]);
}

#[test]
fn sizes_outside_two_to_ten_are_refused() {
    for size in [0, 1, 11, 255] {
        assert_eq!(Puzzle::new(&Config::Size(size), 0), Err(BoardError::Size(size.into()).into()));
    }
}

#[test]
fn a_letter_names_the_way_the_tile_moves() {
    for (slide, after) in [
        ("U", "1 2 3/4 8 5/7 0 6"),
        ("D", "1 0 3/4 2 5/7 8 6"),
        ("L", "1 2 3/4 5 0/7 8 6"),
        ("R", "1 2 3/0 4 5/7 8 6"),
    ] {
        let mut puzzle = given("1 2 3/4 0 5/7 8 6");
        play(&mut puzzle, slide);
        assert_eq!(puzzle.board(), &board(after));
    }
}

#[test]
fn only_tiles_in_line_with_the_gap_have_a_slide() {
    let board = board("1 2 3/4 5 6/0 7 8");
    let slides = (0..10).map(|cell| board.slide_from(cell).map_or("-".into(), |slide| slide.to_string()));
    assert_eq!(slides.collect::<Vec<_>>().join(" "), "D2 - - D - - - L L2 -");
}

#[test]
fn a_row_slides_as_one_step_and_counts_each_tile() {
    let mut puzzle = given("1 2 3/4 5 6/0 7 8");
    let moved = |tile, from, to| Event::Moved { tile, from, to, way: Way::Left };
    assert_eq!(play(&mut puzzle, "L2"), [moved(7, 7, 6), moved(8, 8, 7), Event::Solved]);
    assert_eq!((puzzle.steps(), puzzle.moves()), (1, 2));
}

#[test]
fn a_solved_board_no_longer_moves() {
    let mut puzzle = given("1 2/0 3");
    play(&mut puzzle, "L");
    assert_eq!(puzzle.outcome(), Some(Outcome::Won(Seat::FIRST)));
    assert_eq!(puzzle.apply(Seat::FIRST, Slide::one(Way::Right), &mut Vec::new()), Err(Refusal::Solved));
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_last() {
    let mut puzzle = given("1 2 3/4 5 6/0 7 8");
    for slide in ["", "L", "L"] {
        play(&mut puzzle, slide);
        for _ in 0..30 {
            puzzle.tick(&mut Vec::new());
        }
    }
    assert_eq!(puzzle.ticks(), 30);
}

#[test]
fn neither_a_set_board_nor_an_unfinished_deal_has_a_score() {
    let mut set = given("1 2 3/4 5 6/0 7 8");
    play(&mut set, "L2");
    let result = set.result(&Config::Board(*set.dealt()));
    assert_eq!((result.mode.as_str(), result.scores.len(), result.figure("moves")), ("set-board", 0, 2));
    let result = Run::<Puzzle>::new(Config::Size(3), 1).expect("a valid size").result();
    assert_eq!((result.mode.as_str(), result.scores.len(), result.outcome), ("3x3", 0, None));
}

#[test]
fn the_stored_form_never_changes() {
    let mut puzzle = given("1 2 3/4 5 6/0 7 8");
    play(&mut puzzle, "D2LL");
    puzzle.tick(&mut Vec::new());
    let saved = r#"(dealt:"1 2 3/4 5 6/0 7 8",given:true,slides:"D2LL",ticks:1)"#;
    assert_eq!(ron::to_string(&puzzle.stored_form()).as_deref(), Ok(saved));
    assert_eq!(ron::from_str(saved), Ok(puzzle.clone()));
    assert_eq!(ron::to_string(&(Config::Size(4), puzzle.slides()[0])).as_deref(), Ok("(Size(4),(D,2))"));
    for edit in ["D3LL", "D0", "D2x", "D999", "L2R"] {
        assert!(ron::from_str::<Puzzle>(&saved.replace("D2LL", edit)).is_err(), "{edit}");
    }
}

#[test]
fn the_classic_rule_set_refuses_a_rectangle() {
    assert_eq!(Puzzle::new(&Config::Board(board("1 2 3/4 0 5")), 0), Err(Refusal::NotSquare));
}

#[test]
fn a_split_is_the_first_time_that_a_line_and_those_before_it_are_finished() {
    let mut puzzle = given("1 2 0/4 5 3/7 8 6");
    for slide in ["R", "L", "U", "D", "U", "U"] {
        play(&mut puzzle, slide);
        puzzle.tick(&mut Vec::new());
    }
    let splits = [
        Split { line: Line::Column(1), ticks: 0, moves: 1 },
        Split { line: Line::Row(1), ticks: 2, moves: 3 },
    ];
    assert_eq!(puzzle.splits(), splits);
    let last = puzzle.result(&Config::Size(3)).splits.pop().expect("a split");
    assert_eq!((last.label.as_str(), last.value), ("Row 1", 2));
}

#[test]
fn a_number_repeats_a_move() {
    let moves = [Way::Left, Way::Left, Way::Up, Way::Right, Way::Right, Way::Right];
    assert_eq!(write_moves(&moves), "L2UR3");
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn any_commands_leave_a_game_that_saves_and_replays(
        size in 2u8..=10,
        seed: u64,
        commands in prop::collection::vec((0u8..8, 0usize..4, prop_oneof![0u8..4, any::<u8>()]), 0..200),
    ) {
        let mut run = Run::<Puzzle>::new(Config::Size(size), seed).expect("a valid size");
        for (seat, way, count) in commands {
            let (before, mut events) = (run.rules().clone(), Vec::new());
            if run.apply(Seat(seat / 7), Slide { way: Way::ALL[way], count }, &mut events).is_err() {
                prop_assert_eq!((run.rules(), events.len()), (&before, 0));
            }
            run.tick(&mut events);
        }
        let puzzle = run.rules();
        prop_assert_eq!(puzzle.board().to_string().parse(), Ok(*puzzle.board()));
        prop_assert_eq!(puzzle.dealt().after(&puzzle.path()), Some(*puzzle.board()));
        prop_assert_eq!(puzzle.path().len(), puzzle.moves() as usize);
        prop_assert_eq!(ron::from_str(&ron::to_string(puzzle)?), Ok(puzzle.clone()));
        let replayed = Run::<Puzzle>::from_record("record", &run.record().expect("a short run"))?;
        prop_assert_eq!(replayed.rules(), puzzle);
    }

    #[test]
    fn any_text_is_a_board_or_gets_a_message(text in "[0-4 /,é-]{0,12}|\\PC{0,40}") {
        match text.parse::<Board>() {
            Ok(read) => prop_assert_eq!(board(&read.to_string()), read),
            Err(error) => prop_assert!(!error.to_string().contains('\n')),
        }
    }
}

/// Random slides on a 5x5, one a tick, with the state after every thousandth.
fn long_run(slides: u32) -> (Run<Puzzle>, Vec<Puzzle>) {
    let (mut run, mut rng) = (Run::<Puzzle>::new(Config::Size(5), 1).expect("a valid size"), Rng::new(1));
    let mut states = Vec::new();
    while run.rules().steps() < slides {
        if run.apply(Seat::FIRST, Slide::one(Way::ALL[rng.below(4) as usize]), &mut Vec::new()).is_ok() {
            run.tick(&mut Vec::new());
            states.extend(run.ticks().is_multiple_of(1000).then(|| run.rules().clone()));
        }
    }
    (run, states)
}

/// The run as it comes back from a save, with or without its log.
fn continued(run: &Run<Puzzle>, log: Option<&str>) -> Run<Puzzle> {
    let saved = ron::to_string(&run.now().abridged()).expect("it is saved");
    assert!(saved.len() < 400, "{saved}");
    let now = ron::from_str(&saved).expect("it is read");
    Run::resumed(Config::Size(5), 1, now, log.map(str::to_owned)).expect("a valid size")
}

#[test]
fn a_long_game_is_saved_without_its_slides_and_gets_them_back_from_its_log() {
    let (run, states) = long_run(8000);
    let mut continued = continued(&run, run.log());
    assert_eq!((continued.rules(), continued.record()), (run.rules(), run.record()));
    for state in states.iter().rev() {
        assert_eq!(&run.moment_at(state.steps()).state, state);
        let undone = continued.moment_to_undo_to(state.steps()).state;
        assert_eq!((undone.slides(), undone.board()), (state.slides(), state.board()));
    }
}

#[test]
fn a_long_game_whose_log_is_lost_goes_on_with_its_board_its_moves_and_its_time() {
    let (run, _) = long_run(5000);
    let mut puzzle = continued(&continued(&run, None), None).rules().clone();
    assert_eq!(puzzle.report(), run.rules().report());
    let way = Way::ALL.into_iter().find(|&way| puzzle.board().source(way).is_some()).expect("a move");
    puzzle.apply(Seat::FIRST, Slide::one(way), &mut Vec::new()).expect("a legal slide");
    assert_eq!((puzzle.steps(), puzzle.dealt().after(&puzzle.path())), (5001, Some(*puzzle.board())));
}
