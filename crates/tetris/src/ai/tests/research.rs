//! The bot of the research benchmark.

use super::*;
use crate::ai::research::{Network, ResearchBot, Stack, expected};

fn bot() -> ResearchBot<'static> {
    ResearchBot { network: Network::trained(), foresees: true }
}

#[test]
fn it_drops_straight_and_lasts_on_the_benchmarks_field_and_on_others() {
    let mut rng = Rng::new(1);
    for (width, height, previews) in [(10, 10, 0), (10, 10, 1), (10, 20, 0), (7, 14, 2), (20, 10, 0)] {
        let mut field = Field::new(width, height).unwrap();
        let queue: Vec<_> = (0..1000).map(|_| Block::ALL[rng.below(7) as usize]).collect();
        for known in queue.windows(previews + 1) {
            let piece = bot().choose(&field, known[0], &known[1..]);
            assert_eq!(field.landing(Piece { block: known[0], y: field.height(), ..piece }), piece);
            assert!(piece.y + piece.shape().height <= field.height(), "{width}×{height}");
            field.place(piece);
        }
    }
}

#[test]
fn it_takes_the_only_drop_that_fits_and_still_answers_when_none_does() {
    let field = field(10, &["###.######"; 10]);
    assert_eq!(bot().choose(&field, Block::I, &[]).cells_text(), "3,0 3,1 3,2 3,3");
    assert_eq!(bot().choose(&field, Block::O, &[Block::I]).y, 10);
}

#[test]
fn height_and_holes_raise_the_risk() {
    let risk = |rows: &[&str]| Network::trained().risk(&Stack::of(&field(10, rows)));
    let (low, high) = (risk(&["########.."; 2]), risk(&["########.."; 6]));
    let holed = risk(&["########..", "########..", "##.#####..", "#####.##..", "#.######..", "########.."]);
    assert!(low < high && high < holed && holed < 0.0, "{low} {high} {holed}");
}

#[test]
fn risks_average_as_chances() {
    assert!((expected([0.0, -50.0, -50.0, -50.0, -50.0, -50.0, -50.0]).exp() - 1.0 / 7.0).abs() < 1e-6);
}

#[test]
fn a_network_learns_what_it_is_shown_and_reads_back_from_its_file() {
    let mut network = Network::random(&mut Rng::new(1));
    let lessons = [(["########.."; 2].as_slice(), -8.0), (&["##.#####.."; 8], -2.0)];
    let lessons = lessons.map(|(rows, risk)| (Stack::of(&field(10, rows)), risk));
    for (stack, risk) in lessons.iter().cycle().take(2000) {
        network.learn(stack, *risk, 0.005);
    }
    let stored: Network = sim::parse_ron("weights", &network.to_ron()).unwrap();
    assert!(lessons.iter().all(|(stack, risk)| (stored.risk(stack) - risk).abs() < 0.1));
}
