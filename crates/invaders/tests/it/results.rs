//! What records come to, judged with no view.

use sim::{Judgement, RunResult};

/// One of the first release's records.
fn released(rules: &str) -> Judgement {
    let path =
        format!("{}/../launcher/tests/released/records/invaders-{rules}.ron", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(&path).expect("the record is there");
    sim::judge(&invaders::rule_sets(), &path, &text).expect("it reproduces its checksum")
}

fn figures<const N: usize>(result: &RunResult, names: [&str; N]) -> [u64; N] {
    names.map(|name| result.figure(name))
}

#[test]
fn the_released_panel_record_has_its_result() {
    let result = released("panel-1").result;
    assert_eq!((result.scores[0].value, result.outcome), (1120, None));
    assert_eq!(figures(&result, ["first_level", "level", "cleared", "lives", "hits"]), [4, 6, 2, 3, 112]);
}

#[test]
fn the_released_arcade_record_has_its_result() {
    let result = released("arcade-1").result;
    assert_eq!((result.mode.as_str(), result.score("arcade")), ("arcade", Some(990)));
    assert_eq!(figures(&result, ["level", "cleared", "shots", "kills", "accuracy"]), [2, 1, 71, 55, 77]);
}

#[test]
fn the_released_campaign_record_has_its_result() {
    let result = released("campaign-1").result;
    assert_eq!((result.scores[0].value, result.outcome), (59_170, None));
    assert_eq!(figures(&result, ["first_level", "level", "cleared", "lives", "players"]), [3, 4, 2, 6, 1]);
}
