//! Comments, marks and variations.

use sim::Rng;

use crate::pdn::{Mark, NodeId, Notebook, Replays, write_notebook};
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
    let expected = "{Before all} 1. 11-15! $14 {Good} 1... 22-18?! ( {Or} 1... 24-20 2. 8-11 ( 2. 15-19?? {Oops} ) 2... 28-24 ) \
                    ( 1... 23-19 ) 2. 15x22 $7 {to the end} 2... 25x18 {Red is fine, in 1950 too! [sic] On time} (1-32 is no move) *";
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
