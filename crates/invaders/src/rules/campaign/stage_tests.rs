//! Reading stages: the campaign's own, and those with mistakes.

use std::collections::BTreeSet;

use super::*;
use crate::rules::battle::{Backdrop, BossKind};

/// The stage that the writer's guide prints.
fn example() -> &'static str {
    let guide = include_str!("../../../../../docs/invaders-stages.md");
    guide.split_once("```ron\n").and_then(|(_, rest)| rest.split_once("```")).unwrap().0
}

#[test]
fn the_guides_example_is_a_stage() {
    let stage = Stage::parse("example.ron", example()).unwrap();
    assert_eq!((stage.name(), stage.wave_count(), stage.enemy_count()), ("Crossfire", 2, 26));
}

#[test]
fn a_mistake_is_reported_with_its_file_line_and_cause() {
    let mistakes = [
        ("Crossfire", "", 2, "one line of 1 to 20 characters"),
        ("Belt", "Moon", 4, "`Moon`"),
        ("par: 30", "par: 3000", 5, "3000 is out of range: it must be from 10 to 600"),
        ("attack_every: 60", "attack_evry: 60", 8, "`attack_evry`"),
        ("speed: 24", "speed: 240", 10, "240 is out of range"),
        ("aY aY", "aY xY", 11, "`x` in `xY` is no kind of enemy: use one of d g a v s h l b"),
        ("aY aY", "aY aP", 11, "`P` in `aP` is no colour: use one of R G B Y"),
        ("aY aY", "aYaY", 11, "`aYaY` is no enemy"),
        ("aY aY", "aY aY aY aY aY aY aY aY aY aY", 11, "this row has 14 places"),
        ("(x: 160, y: 50", "(x: 20, y: 50", 13, "flies to x -40, y 50"),
        ("vG vG vG vG vG vG vG vG", "..", 23, "only gaps"),
    ];
    for (right, wrong, line, cause) in mistakes {
        assert!(example().contains(right), "{right}");
        let error = Stage::parse("mine.ron", &example().replacen(right, wrong, 1)).unwrap_err();
        let message = error.to_string();
        assert!(message.starts_with(&format!("mine.ron:{line}: ")) && message.contains(cause), "{message}");
    }
}

#[test]
fn a_stage_that_is_cut_anywhere_is_refused() {
    let text = example().trim_end();
    assert_eq!((0..text.len()).find(|&end| Stage::parse("cut.ron", &text[..end]).is_ok()), None);
}

#[test]
fn every_fourth_stage_has_its_own_boss_and_ends_a_backdrop() {
    let acts = [
        (Backdrop::Orbit, BossKind::Warden),
        (Backdrop::Belt, BossKind::Serpent),
        (Backdrop::Hive, BossKind::Queen),
    ];
    for number in 1..=STAGES {
        let (stage, (backdrop, boss)) = (Stage::numbered(number), acts[(number as usize - 1) / 4]);
        assert_eq!((stage.backdrop, stage.boss), (backdrop, (number % 4 == 0).then_some(boss)));
    }
}

#[test]
fn every_stage_brings_an_enemy_or_a_pairing_that_no_earlier_one_had() {
    let mut known = BTreeSet::new();
    for stage in (1..=STAGES).map(Stage::numbered) {
        let before = known.len();
        known.extend(stage.boss.map(|boss| (boss.name().to_owned(), String::new())));
        for wave in (0..).map_while(|index| stage.wave(index)) {
            let members = wave.squads().iter().flat_map(|squad| squad.members(0));
            let kinds = members.map(|(_, kind, _)| format!("{kind:?}"));
            let parts: BTreeSet<_> = kinds.chain(wave.meteor_every.map(|_| "Meteor".into())).collect();
            known.extend(parts.iter().flat_map(|one| parts.iter().map(|other| (one.clone(), other.clone()))));
        }
        assert!(known.len() > before, "{}", stage.name());
    }
}
