//! Reading and writing fumens.

use sim::Rng;

use super::*;
use crate::rules::Field;

/// A T-spin double with the comment "TSD", and the page after it.
const DOUBLE: &str = "v115@HhD8FeC8CeH8AeE8JeFLYDAUNSBAvhAAAA";

fn random_pages(rng: &mut Rng) -> Vec<Page> {
    let mut well = Well::new(Field::STANDARD);
    let mut pages = Vec::new();
    for _ in 0..rng.between(1, 90) {
        if rng.below(20) == 0 {
            let tile = Tile::from_letter(b".IOTSZJL#"[rng.below(9) as usize].into());
            well.paint((rng.below(9) as i8, rng.below(23) as i8), tile);
        }
        let (block, facing) = (Block::ALL[rng.below(7) as usize], Facing::ALL[rng.below(4) as usize]);
        let piece = Piece { block, facing, x: rng.below(6) as i8, y: rng.below(19) as i8 };
        let piece = (rng.below(8) == 0 && well.field().fits(piece)).then_some(piece);
        let comment =
            ["", "", "TSD", "100% é テ 😀 %41", "#Q=[S](L)TIO;go"][rng.below(5) as usize].to_owned();
        pages.push(Page { well: well.clone(), piece, comment });
        if let Some(piece) = piece {
            well.lock(piece);
        }
    }
    pages
}

#[test]
fn a_fumen_gives_its_fields_pieces_and_comments_and_is_written_the_same_again() {
    let pages = read(DOUBLE).unwrap();
    let fields: Vec<_> = pages.iter().map(|page| page.well.text()).collect();
    assert_eq!(fields, ["XXXX______/XXX___XXXX/XXXX_XXXXX", "XXXX______"]);
    assert_eq!(pages[0].piece.unwrap().cells_text(), "4,0 3,1 4,1 5,1");
    assert_eq!((pages[1].piece, pages[1].comment.as_str()), (None, "TSD"));
    assert_eq!(write(&pages), DOUBLE);
}

#[test]
fn every_form_that_people_share_reads_the_same() {
    let data = DOUBLE.strip_prefix("v115@").unwrap();
    let (head, tail) = data.split_at(11);
    for text in [
        format!("m115@{data}"),
        format!("D115@{data}\r\n"),
        format!("\u{feff}  https://fumen.zui.jp/?d115@{data}#english.js"),
        format!("harddrop.com/fumen/?v115%40{head}%3F{tail}"),
        format!("https://knewjade.github.io/fumen-for-mobile/#?d=v115@{data}&screen=list"),
        format!("ask me@home about (https://punsyuko.com/fumen/#v115@{head}?\n{tail})"),
        format!("try v115@{data} and tell me"),
        format!("v115@{head}?\n{tail}\nHave a look"),
    ] {
        assert_eq!(read(&text), read(DOUBLE), "{text}");
    }
}

#[test]
fn a_quiz_moves_on_with_each_piece_and_sets_the_blocks() {
    let pages = read("v115@vhE3JYdAFLDmClcJSAVjrSAVG88AYS88AZeUABilTe?EFBAAAywBVyBAAAAAA").unwrap();
    let comments: Vec<_> = pages.iter().map(|page| page.comment.as_str()).collect();
    assert_eq!(comments, ["#Q=[S](L)T;note", "#Q=[L](T);note", "#Q=[](T);note", "note", "note"]);
    let board = Page::board(&pages);
    assert_eq!((board.held, &board.queue[..]), (Some(Block::S), &[Block::L, Block::T][..]));
    assert_eq!(Page::board(&read(&write(&[Page::of(&board, "")])).unwrap()), board);
}

#[test]
fn a_cut_huge_or_foreign_fumen_gets_its_cause() {
    assert_eq!(read(&DOUBLE[..20]), Err(FumenError::CutShort(1)));
    assert_eq!(read(&DOUBLE[..DOUBLE.len() - 1]), Err(FumenError::CutShort(2)));
    assert_eq!(read("v115@"), Err(FumenError::CutShort(1)));
    assert_eq!(read("v115@vhGxOJxwBTtB"), Err(FumenError::CutShort(4)));
    assert_eq!(read("v105@AAAA"), Err(FumenError::Version("105".into())));
    assert_eq!(read("https://tinyurl.com/abc"), Err(FumenError::NotFumen));
    assert_eq!(read(&format!("v115@{}", "vhAAgH".repeat(3000))), Err(FumenError::TooManyPages));
    assert_eq!(read(&format!("v115@{}", "A".repeat(MOST_BYTES))), Err(FumenError::TooLarge));
    assert!(matches!(read("v115@AAAAAAAA"), Err(FumenError::Damaged(1, _))));
}

#[test]
fn what_is_written_reads_back_and_no_damage_to_it_panics() {
    let mut rng = Rng::new(1);
    for _ in 0..150 {
        let pages = random_pages(&mut rng);
        let text = write(&pages);
        assert_eq!(read(&text).unwrap(), pages, "{text}");
        let mut characters: Vec<char> = text.chars().collect();
        for _ in 0..20 {
            let at = rng.below(characters.len() as u32) as usize;
            characters[at] = if rng.below(9) == 0 {
                ['%', 'é', '@', ' '][rng.below(4) as usize]
            } else {
                DIGITS[rng.below(64) as usize].into()
            };
            if let Ok(pages) = read(&characters.iter().collect::<String>()) {
                assert_eq!(read(&write(&pages)).unwrap().len(), pages.len());
            }
        }
    }
}
