//! Comments, marks and variations.

use sim::Rng;

use crate::pdn::{Mark, NodeId, Notebook, Replays, write_moves, write_notebook};
use crate::rules::{Line, Variant};

fn read(text: &str) -> Notebook {
    Replays::new(text).next().unwrap().notebook()
}

/// The moves of a notebook as PDN, on one line.
fn moves(notebook: &Notebook) -> String {
    write_notebook(notebook).split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

#[test]
fn no_comment_mark_or_variation_is_lost() {
    let text = "[Event \"a\"]\n{Before\n all} 11-15! $14 {Good} 22-18?! ({Or} 24-20 8-11 (15-19?? {Oops}) 28-24) (23-19) \
                15x22* ; to the end\n25x18 (1-32 is no move) Red is fine, in 1950 too! [sic] 1-0 {On time}";
    let expected = "{Before all} 1. 11-15! $14 {Good} 22-18?! ( {Or} 1... 24-20 2. 8-11 ( 2. 15-19?? {Oops} ) 2... 28-24 ) \
                    ( 1... 23-19 ) 2. 15x22 $7 {to the end} 25x18 {Red is fine, in 1950 too! [sic] On time} (1-32 is no move) *";
    assert_eq!(moves(&read(text)), expected);
    assert!(read(&write_notebook(&read(text))).has_same_tree(&read(text)));
}

#[test]
fn no_tag_is_lost() {
    let tags =
        "[Event \"a\"]\n[2nd \"b\"]\n[Result \"2-0\"]\n[GameType \"20,W,10,10,N1,0\"]\n[SetUp \"0\"]\n\n";
    assert_eq!(write_notebook(&read(&format!("{tags}32-28 2-0"))), format!("{tags}1. 32-28 *\n\n"));
}

#[test]
fn a_game_that_is_cut_at_an_illegal_move_says_so() {
    let expected = "1. 11-15 {The game is cut here: move 1 (White), 22-13, is illegal. The file goes on: 22-13 (odd) 8-11 0-1} *";
    assert_eq!(moves(&read("1. 11-15 22-13 {odd} 8-11 0-1")), expected);
}

#[test]
fn a_position_that_is_set_up_among_the_moves_goes_on_with_the_game() {
    let text = "[Black \"Ann\"]\n1. 11-15 /FEN \"B:W14,22,32:B9\"/ {Knocked over} 2. 9x25 (/FEN \"B:W32:B1\"/ 1-5) 32-28 1-0";
    let [game] = &Replays::new(text).collect::<Vec<_>>()[..] else { panic!("one game") };
    assert_eq!((game.plies(), game.result, game.line.end().to_string()), (3, "1-0", "B:W28:B25".into()));
    let mut notebook = game.notebook();
    let expected =
        "1. 11-15 /FEN \"B:W14,22,32:B9\"/ {Knocked over} 2. 9x18x25 ( /FEN \"B:W32:B1\"/ 3. 1-5 ) 32-28 *";
    assert_eq!(moves(&notebook), expected);
    assert!(write_moves(game).ends_with("1. 11-15 /FEN \"B:W14,22,32:B9\"/ 2. 9x18x25 32-28 *\n\n"));
    assert_eq!(notebook.line_to(notebook.end_after(NodeId::ROOT)), game.line);
    assert!(read(&write_notebook(&notebook)).has_same_tree(&notebook));

    notebook = read("11-15 (/FEN \"B:W32:B1\"/ 1-5) *");
    notebook.promote(notebook.children(NodeId::ROOT)[1]);
    assert!(read(&write_notebook(&notebook)).has_same_tree(&notebook));
}

#[test]
fn a_fault_at_or_after_a_set_up_keeps_the_moves_before_it() {
    let cases = [
        ("11-15 /FEN \"B:W32:B1\"/ 1-9 *", "game 1: move 2 (Black), 1-9, is illegal"),
        ("11-15 /FEN \"B:W32\"/ 1-5 *", "game 1: bad FEN among the moves"),
    ];
    for (text, message) in cases {
        let game = Replays::new(text).next().unwrap();
        assert!(game.plies() == 1 && game.fault.unwrap().to_string().starts_with(message), "{text}");
    }
}

#[test]
fn a_russian_capture_is_saved_with_a_cross() {
    assert_eq!(moves(&read("[GameType \"25\"]\nc3-d4 f6-e5 d4:f6 *")), "1. c3-d4 f6-e5 2. d4xf6 *");
}

#[test]
fn a_first_move_by_black_is_a_reply_where_white_starts() {
    let text = "[GameType \"26\"]\n[FEN \"B:Wc3:Bh8\"]\nh8-g7 c3-d4 g7-h6 *";
    assert_eq!(moves(&read(text)), "1... h8-g7 2. c3-d4 g7-h6 *");
}

#[test]
fn a_variation_is_promoted_and_deleted_with_its_notes() {
    let mut notebook = read("11-15 22-18 ({Or} 24-20 {quiet} 8-11) 15x22 *");
    let first = notebook.children(NodeId::ROOT)[0];
    let (main, variation) = (notebook.children(first)[0], notebook.children(first)[1]);
    notebook.promote(notebook.end_after(variation));
    assert_eq!(moves(&notebook), "1. 11-15 24-20 {Or quiet} ( 1... 22-18 2. 15x22 ) 2. 8-11 *");
    assert_eq!(notebook.delete(main), first);
    assert_eq!(moves(&notebook), "1. 11-15 24-20 {Or quiet} 2. 8-11 *");
}

#[test]
fn random_trees_read_back_the_same() {
    const WORDS: [&str; 12] =
        ["good", "{", "}", "(", ")", "11-15", "1-0", "[Event \"x\"]", "%", ";", "\n", "Ж"];
    let mut rng = Rng::new(1);
    for variant in Variant::ALL.repeat(40) {
        let (mut notebook, mut node) = (Notebook::new(&Line::starting(variant)), NodeId::ROOT);
        for _ in 0..200 {
            let (routes, path) = (notebook.position(node).routes(notebook.capturing()), notebook.path(node));
            match (rng.below(24), routes.get(rng.below(routes.len() as u32) as usize)) {
                (0, _) => node = notebook.delete(node),
                (1, _) => notebook.promote(node),
                (2, _) if node != NodeId::ROOT => {
                    notebook.notes_mut(node).marks.push(Mark(rng.below(20) as u16))
                }
                (3..=7, _) => notebook.notes_mut(node).add_comment(WORDS[rng.below(12) as usize]),
                (10.., Some(&route)) => node = notebook.play(node, route).unwrap(),
                _ => node = path[path.len().saturating_sub(1 + rng.below(6) as usize)],
            }
        }
        let text = write_notebook(&notebook);
        assert!(read(&text).has_same_tree(&notebook), "{text}");
    }
}

#[test]
fn a_repeated_tag_is_saved_twice() {
    let saved = write_notebook(&read("[Annotator \"a\"]\n[Annotator \"b\"]\n11-15 *"));
    assert!(saved.starts_with("[Annotator \"a\"]\n[Annotator \"b\"]\n"), "{saved}");
}

#[test]
fn a_move_in_russian_shorthand_is_a_fault_and_no_comment() {
    let game =
        Replays::new("[GameType \"25\"]\n1. c3-d4 f6-e5 2. d4:f6 g7:e5 3. gh4 ba5 1-0").next().unwrap();
    assert_eq!((game.plies(), game.fault.is_some()), (4, true));
}
