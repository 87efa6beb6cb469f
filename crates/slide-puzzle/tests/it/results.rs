//! Results, worked out from records with no view.

use sim::{Outcome, Seat, judge};

#[test]
fn the_released_record_is_judged_as_it_was_scored() {
    let record = include_str!("../../../launcher/tests/released/records/slide-puzzle-classic-1.ron");
    let judgement = judge(&slide_puzzle::rule_sets(), "record", record).unwrap();
    let result = &judgement.result;
    assert_eq!((result.mode.as_str(), result.outcome), ("4x4", Some(Outcome::Won(Seat::FIRST))));
    assert_eq!((result.score("time-4"), result.score("moves-4")), (Some(673), Some(61)));
    assert_eq!(["boards", "rows", "tiles-home"].map(|name| result.figure(name)), [1, 4, 15]);
    assert!(judgement.is_assisted);
}
