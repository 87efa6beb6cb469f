//! PDN as people write it, and as we do.

mod notes;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sim::{Cache, Rng, Searches, decode_text};

use super::{Lookup, PdnFile, Reader, Replay, Replays, Stream, guess_variant, write, write_notebook};
use crate::openings::random_line;
use crate::rules::{Capturing, Line, Variant, read_move};

fn tags(pairs: &[(&str, &str)]) -> Vec<(String, String)> {
    pairs.iter().map(|&(name, value)| (name.into(), value.into())).collect()
}

/// Each game's moves, then its fault or its result.
fn read(text: &str) -> Vec<String> {
    let describe = |game: Replay| {
        let ending =
            game.fault.as_ref().map_or(game.result.into(), |fault| format!("line {}, {fault}", fault.line));
        game.line.moves().iter().map(|route| format!("{route} ")).chain([ending]).collect()
    };
    Replays::new(text).map(describe).collect()
}

#[test]
fn a_game_reads_the_same_however_it_is_written() {
    let forms = [
        "[Event \"a\"]\n1. 11-15 22-18 2. 15x22 25x18 1-0",
        "1. 11x15 22X18 2. 15-22 25:18 1-0",
        "11–15 22—18 15×22 25x18 1–0",
        "1.11-15 1...22-18 2.15x22 2. ... 25x18 2-0",
        "1. 11 - 15 22- 18, 2. 15 x 22 25x18. 1-0",
        "1. c3-d4 f6-e5 2. d4xf6 g7:e5 1-0",
        "[Result \"1-0\"]\n11-15! 22-18?! $14 15x22* 25x18(!) *",
        "11-15{a\n[Event \"quoted\"]\n(9-13 }22-18(24-20 (1-32 {)}) 0-1)15x22 ; 9-13\n% 9-13\n25x18 1-0",
        "[Event \"a\"]11-15Old 22-18 15x22 25x18Redresigned.1-0",
        "[Event \"a\"]11-15 [or 9-13] 22-18 [ 15x22 25x181-0",
        "My games (1946-1994\n====\n* 11-15 only\n11-15 is best\n\n[Event \"a\"]\n11-15 22-18 15x22 25x18 1-0 in 9-13",
        "[Event \"\"]\n[Event \"a\"]\n[Black]\n[Round 1]\n[FEN \"\"]\n[Event \"b\"]\n11-15 22-18 15x22 25x18 1-0 1-0",
        "[Event \"a\"]\n\n[Black \"b\"]\n\n[Event \"c\"]\n\n\n11-15\n\n22-18\n\n15x22 25x18\n\n1-0\n\n",
        "[FEN \"B:B1-12:W32,21-31.\"]\n[GameType \"21,B,8,8,N1,0\"]\n11-15 22-18 15x22 25x18 1-0",
    ];
    for text in forms {
        assert_eq!(read(text), ["11-15 22-18 15x22 25x18 1-0"], "{text}");
    }
}

#[test]
fn games_are_told_apart_with_or_without_results_tags_and_moves() {
    let text = "11-15 0-1[Event \"a\"]\n9-13\n[Event \"b\"]\n\n[Event \"c\"]\n1/2-1/2\n\n10-14 *\n12-16";
    assert_eq!(read(text), ["11-15 0-1", "9-13 *", "*", "1/2-1/2", "10-14 *", "12-16 *"]);
}

#[test]
fn later_moves_settle_a_short_jump() {
    let start = "[FEN \"B:W14,15,22,23,32:B10\"]\n";
    assert_eq!(read(&format!("{start}10x26 15-11")), ["10x17x26 15-11 *"]);
    assert_eq!(read(&format!("{start}10x26 32-28 26-30 14-9")), ["10x19x26 32-28 26-30 14-9 *"]);
}

#[test]
fn a_fault_names_its_game_and_move_and_costs_no_other_game() {
    let sound = "[Event \"b\"]\n9-13 {fine} (9-14) *";
    let cases = [
        ("11-15 22-18\n2. 9-13 18x11 0-1", "11-15 22-18 line 3, game 1: move 2 (Black), 9-13, is illegal"),
        ("11-15 22-33 *", "11-15 line 2, game 1: move 1 (White), 22-33, is illegal"),
        ("11-15 22- *", "11-15 line 2, game 1: move 1 (White), 22-, is illegal"),
        ("11-15 {open 22-18 *", "11-15 line 2, game 1: a comment is never closed"),
        ("11-15 (9-13 22-18 *", "11-15 line 2, game 1: a variation is never closed"),
        (
            "[FEN \"B:W40:B1\"] *",
            "line 2, game 1: bad FEN tag: square 40 is off the board, whose squares are 1 to 32",
        ),
    ];
    for (moves, fault) in cases {
        assert_eq!(read(&format!("[Event \"a\"]\n{moves}\n{sound}")), [fault, "9-13 *"]);
    }
}

#[test]
fn deep_nesting_and_endless_games_are_refused_at_their_limits() {
    let nested = |depth| read(&format!("11-15 {}{} *", "(".repeat(depth), ")".repeat(depth)));
    assert_eq!(nested(100), ["11-15 *"]);
    assert_eq!(nested(100_000), ["11-15 line 1, game 1: variations are nested deeper than the limit of 100"]);
    let endless = read(&format!("[FEN \"B:WK32:BK1\"]{}", "1-5 32-28 5-1 28-32 ".repeat(3000)));
    assert!(endless[0].ends_with("longer than the limit of 10000 plies"));
}

fn open(text: &str) -> Result<Arc<PdnFile>, String> {
    Reader::new("a.pdn", text.into(), None).finish().map_err(|error| error.to_string())
}

#[test]
fn a_file_of_something_else_is_named_as_such() {
    let cases = [
        ("[GameType \"40\"]\n32-28 *", "a.pdn:1: this is Frisian draughts"),
        ("[Bianco \"A\"]\n[Nero \"B\"]\n1. 22-19 11-15 *", "a.pdn:1: this is Italian draughts"),
        (
            "[Event \"a\"]\n1. 44-38 27-33 2. 56-51 33x44 3. 62-56 *",
            "a.pdn:1: this is draughts on a board larger",
        ),
        ("[Event \"a\"]\n1. e4 e5 2. Nf3 *", "a.pdn:1: this is a game in another notation"),
        ("Dear reader,\n", "a.pdn: it holds no games"),
    ];
    for (text, start) in cases {
        let error = open(text).unwrap_err();
        assert!(error.starts_with(start), "{error}");
    }
}

#[test]
fn a_file_without_a_game_type_is_read_by_the_rules_that_fit_it_best() {
    let cases = [
        ("1. 11-15 23-19 *", Variant::American),
        ("1. c3-d4 f6-e5 2. d4:f6 g7:e5 *", Variant::American),
        ("[FEN \"W:W21-32:B1-12\"]\n1. c3-d4 f6-e5 *", Variant::Russian),
        ("[FEN \"B:W32:BK4\"]\n1. a1-f6 *", Variant::Pool),
        ("[Event \"a\"]\n1. 34-29 *", Variant::International),
        ("1. 34-29 19-23 2. 40-34 1-50 *", Variant::International),
        ("[Variant \"Brazilian\"]\n1. c3-d4 *", Variant::Brazilian),
        ("1. 11-15 *\n1. 11-18 *\n1. 34-29 *", Variant::American),
    ];
    for (text, variant) in cases {
        assert_eq!(guess_variant(text), variant, "{text}");
    }
    let file = open("1. 34-29 19-23 2. 40-34 *").unwrap().reread(Variant::Russian).finish().unwrap();
    assert!(
        file.replay(0).unwrap().fault.unwrap().to_string().ends_with("the file is read by the Russian rules")
    );
}

#[test]
fn what_playing_sites_and_word_processors_do_to_a_game_is_undone() {
    const JUMP: &str = "[FEN \"B:W14,22,32:B4,9\"]\n";
    for moves in [
        "1. g3xe5 e5xg7 2. b8-a7 a1-b2 *",
        "g3e5g7 b8a7 a1b2 *",
        "9x18\nx25 32-\n28 4-8 *",
        "g3xe5x\ng7 32-28 4-8",
    ] {
        assert_eq!(read(&format!("{JUMP}{moves}")), ["9x18x25 32-28 4-8 *"], "{moves}");
    }
    assert_eq!(
        read("[Event \"a\"]\n11-15 as in 1946-47 and 1950–1994, on 2003-05-23 22-18 *"),
        ["11-15 22-18 *"]
    );
    assert_eq!(read("[Event \"a\"]\n/FEN \"B:W14,22:B9\"/ 1. 9x25 *"), ["9x18x25 *"]);
    assert_eq!(read("[FEN \"?:W32:B1\"]\n32-28 1-5 *"), ["32-28 1-5 *"]);
    let game = Replays::new("[Event \"Winter\ncup 11-15\"]\n[Result \"0-0\"]\n9-13 *").next().unwrap();
    assert!(
        write(&game.tags, &game.line, game.result)
            .starts_with("[Event \"Winter cup 11-15\"]\n[Result \"0-0\"]")
    );
}

#[test]
fn a_stream_gives_the_same_games_as_the_whole_text() {
    let prose = "Nothing here but words.\n".repeat(200_000);
    let games = "[Event \"a\"]\n11-15 {a\n[Event \"quoted\"]\n} 22-18 *\n9-13 9-14 *\n".repeat(70_000);
    let text = format!("{prose}{games}{prose}12-16 *");
    let pieces = text.as_bytes().chunks(99_991).map(|piece| String::from_utf8(piece.to_vec()));
    assert!(Stream::new(pieces, None).map(Result::unwrap).eq(Replays::new(&text)));
    assert_eq!(Replays::new(&text).count(), 140_001);
}

#[test]
fn problems_are_listed_by_their_event_and_every_tag_is_searched() {
    let file = open(
        "[Event \"Bridge 4\"]\n[Black \"Red\"]\n[White \"White\"]\n*\n[Black \"Ann\"]\n[Site \"Oslo\"]\n*",
    )
    .unwrap();
    assert_eq!([&*file.games()[0].title, &*file.games()[1].title], ["Bridge 4", "Ann – ?"]);
    assert_eq!([file.find("bridge"), file.find("oslo ann")], [[0], [1]]);
}

#[test]
fn a_position_is_found_by_any_order_of_moves_with_what_was_played_from_it() {
    let file = open(
        "11-15 23-19 9-14 22-17 1-0\n9-14 23-19 11-15 27-23 0-1\n9-13 *\n11-15 23-19 9-14 27-23 1/2-1/2",
    )
    .unwrap();
    let position = file.replay(0).unwrap().line.positions()[3];
    let found = Searches::at_once(Cache::none()).start(Lookup::new(file, position)).best().unwrap();
    assert_eq!(found.games, [(0, 3), (1, 3), (3, 3)]);
    let moves: Vec<_> =
        found.continuations.iter().map(|next| (next.route.to_string(), next.games, next.results)).collect();
    assert_eq!(moves, [("27-23".into(), 2, [0, 1, 1]), ("22-17".into(), 1, [1, 0, 0])]);
}

#[test]
fn an_open_file_is_searched_by_player_and_replays_any_game() {
    let latin_1 =
        b"[Black \"Ren\xE9 Roy\"]\r\n11-15 *\r\n[White \"Ann \"Al\" Roy\"]\r\n\r\n9-13 9-14 0-1\r\n";
    let file = open(&decode_text(latin_1)).unwrap();
    assert_eq!(
        [file.find("roy"), file.find("ROY RENÉ"), file.find("\"al\"")],
        [vec![0, 1], vec![0], vec![1]]
    );
    assert_eq!((file.games()[1].bad, file.games()[1].result), (true, "0-1"));
    let fault = file.replay(1).unwrap().fault.unwrap();
    assert_eq!((fault.game, fault.line), (2, 5));
}

#[test]
fn a_game_is_written_with_whole_paths_and_escaped_names() {
    let mut line = Line::new("W:W25,32:B1,14,22".parse().unwrap(), Capturing::Optional);
    line.push_all(&["25x18x9", "1-5"].map(|typed| read_move(typed, Variant::American).unwrap())).unwrap();
    let expected = "[Black \"A \\\"B\\\" \\\\ é\"]\n[Result \"0-1\"]\n[GameType \"21\"]\n[FEN \"W:W25,32:B1,14,22\"]\n\
                    [Capturing \"optional\"]\n\n1. 25x18x9 1-5 *\n\n";
    assert_eq!(write(&tags(&[("Black", "A \"B\" \\\né"), ("FEN", "stale")]), &line, "0-1"), expected);
    assert_eq!(Replays::new(expected).next().unwrap().line, line);
}

#[test]
fn every_written_tag_starts_with_a_capital() {
    let text =
        write(&tags(&[("event", "a"), ("2nd", "b"), ("_note", "c"), ("result", "d")]), &Line::default(), "*");
    assert_eq!(text, "[Event \"a\"]\n[Result \"*\"]\n[GameType \"21\"]\n\n*\n\n");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(1000) })]

    #[test]
    fn written_games_read_back_the_same(seed: u64, plies in 0..150u32, name in "[a-z \"“”\\]\\[{(\\\\é]{0,12}") {
        let line = random_line(Variant::ALL[seed as usize % 5], plies, &mut Rng::new(seed));
        let text = write(&tags(&[("Black", &name)]), &line, "1/2-1/2").repeat(2);
        let games: Vec<_> = Replays::new(&text).collect();
        prop_assert_eq!(games.len(), 2);
        for game in games {
            prop_assert_eq!((game.tag("Black"), game.line.positions(), game.result, &game.fault), (name.as_str(), line.positions(), "1/2-1/2", &None));
        }
    }

    #[test]
    fn no_text_panics_the_reader(
        text in "(\\[Event \"|\\[FEN \"B:W|\"\\]|/FEN \"W:W22:B11\"/|11-15|22-18|15x22|1-0|1/2|c3-d4|[0-9]|[-x–½.*$%;:!?/{}()\\[\\]\\\\\"“ \n]|\\PC){0,60}",
    ) {
        for (index, game) in Replays::new(&text).enumerate() {
            prop_assert_eq!(game.number, index + 1);
            prop_assert!(write_notebook(&game.notebook()).ends_with("*\n\n"));
            prop_assert!(game.fault.is_none_or(|fault| fault.line <= text.lines().count()));
        }
    }
}
