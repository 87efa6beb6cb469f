//! The LED panel, played through the real application.

use engine::testing::Driver;

use crate::{after, check_layout, number, program, sounds, ticks_until};

/// The left and top edge of the lamps on a sideways screen, and the distance between them.
const LAMPS: (i32, i32, i32) = (48, 51, 17);

fn playing() -> Driver {
    after("click LED Panel; wait 110")
}

fn aim(driver: &mut Driver, column: i32) -> &mut Driver {
    driver.run(&format!("point {} 200; wait 1", LAMPS.0 + column * LAMPS.2 + LAMPS.2 / 2))
}

/// The red, green and blue of a lamp, beside its highlight and a pupil.
fn lamp(driver: &mut Driver, x: i32, y: i32) -> [u8; 3] {
    let pixel = driver.canvas().image().pixel(LAMPS.0 + x * LAMPS.2 + 13, LAMPS.1 + y * LAMPS.2 + 9);
    let [red, green, blue, _] = pixel.channels();
    [red, green, blue]
}

/// A row of lamps as letters: the first of a colour's name, or `.` for a dark one.
fn row(driver: &mut Driver, y: i32, columns: std::ops::Range<i32>) -> String {
    let letter = |color: [u8; 3]| match color {
        [0..150, 0..150, 0..150] => '.',
        [200..=255, 200..=255, 200..=255] => 'w',
        [200..=255, 200..=255, _] => 'y',
        [_, 200..=255, 200..=255] => 'a',
        [_, 200..=255, _] => 'g',
        [150..=255, _, 200..=255] => 'p',
        [_, _, 200..=255] => 'b',
        [_, 100..=255, _] => 'o',
        _ => 'r',
    };
    columns.map(|x| letter(lamp(driver, x, y))).collect()
}

/// Holds fire under each invader in turn, until the level is won.
fn clear_level(driver: &mut Driver) {
    let level = driver.state("level");
    play_until(driver, |driver| driver.state("level") != level);
}

/// Plays so until `is_done` holds.
pub fn play_until(driver: &mut Driver, is_done: impl Fn(&Driver) -> bool) {
    driver.run("down Space");
    while !is_done(driver) {
        let target = driver.state("strengths").rfind(|digit| digit != '0').expect("an invader lives");
        aim(driver, target as i32 % 8 * 4 + 1);
    }
    driver.run("up Space");
}

#[test]
fn the_lamps_show_invaders_cannon_and_ball() {
    let mut driver = playing();
    let invaders: Vec<_> = (0..5).map(|y| row(&mut driver, y, 24..32)).collect();
    assert_eq!(invaders, [".rr..rr.", "rwwrrwwr", "rrrrrrrr", "r..rr..r", "........"]);
    aim(&mut driver, 2).run("key Space");
    let bottom: Vec<_> = (11..16).map(|y| row(&mut driver, y, 0..5)).collect();
    assert_eq!(bottom, [".....", "..o..", "..o..", "..a..", ".aaa."]);
    for label in ["Level", "Lives", "Score"] {
        assert!(driver.find(label).is_some_and(|area| area.bottom() < LAMPS.1), "{label}");
    }
}

#[test]
fn level_and_lives_are_announced_for_under_two_seconds_before_each_level_and_after_a_death() {
    let mut driver = after("click LED Panel");
    let stands = |driver: &mut Driver, words: &str| {
        let ticks = ticks_until(driver, |driver| driver.find(words).is_none());
        assert!((90..=120).contains(&ticks), "{words} stood for {ticks} ticks");
    };
    assert_eq!(row(&mut driver, 5, 2..9), "yyy.yyy", "the lamps spell it too");
    stands(&mut driver, "Level 1 · Lives 3");
    clear_level(&mut driver);
    stands(&mut driver, "Level 2 · Lives 3");
    ticks_until(&mut driver, |driver| driver.state("lives") == "2");
    stands(&mut driver, "Level 2 · Lives 2");
}

#[test]
fn game_over_stays_two_seconds_and_then_needs_a_fresh_press() {
    let mut driver = playing();
    aim(&mut driver, 1).run("key Space");
    ticks_until(&mut driver, |driver| driver.state("over") == "true");
    for _ in 0..58 {
        driver.run("key Space");
    }
    driver.run("down Space; wait 600; expect Game Over; expect press a key");
    check_layout(&mut driver);
    driver.run("up Space; wait 5; expect press a key; key Space; expect place 1; type Ann; key Enter");
    driver.run("expect Accuracy; click Scores; expect LED Panel; expect Ann");
}

#[test]
fn each_strength_has_its_colour_and_later_levels_are_dealt_at_random() {
    let (mut driver, mut deals) = (playing(), Vec::new());
    for _ in 0..6 {
        let strengths = driver.state("strengths");
        for (invader, digit) in (0..).zip(strengths.bytes()) {
            let (x, y) = (invader % 8 * 4 + 1, invader / 8 * 4);
            assert_eq!(row(&mut driver, y, x..x + 1).as_bytes(), [b".roygbpw"[usize::from(digit - b'0')]]);
        }
        deals.push(strengths);
        clear_level(&mut driver);
        driver.run("wait 110");
    }
    assert_eq!(deals[..4], ["1111111100000000", "1212121221212121", "1234512345123451", "5454545423232323"]);
    assert_ne!(deals[4], deals[5]);
}

#[test]
fn the_option_adds_a_digit_to_each_invader_and_is_remembered() {
    let ones = |driver: &mut Driver| {
        let labels = driver.run("click LED Panel; wait 110").canvas().labels();
        labels.iter().filter(|label| label.text == "1" && label.area.y > LAMPS.1).count()
    };
    assert_eq!(ones(&mut after("")), 0);
    assert_eq!(ones(after("click Options; click Digits").reopen(program())), 8);
}

#[test]
fn the_rows_sink_a_lamp_every_three_seconds() {
    let mut driver = playing();
    ticks_until(&mut driver, |driver| driver.state("top") == "1");
    assert_eq!(ticks_until(&mut driver, |driver| driver.state("top") == "2"), 180);
    assert_eq!([1, 2].map(|y| row(&mut driver, y, 0..4)), ["....", ".rr."]);
    assert!(sounds(&mut driver).contains(&"descend".into()));
}

#[test]
fn a_sweep_of_the_pointer_visits_every_column_in_order() {
    for (turn, width) in [("sideways", 640), ("upright", 360)] {
        let mut driver = after(&format!("{turn}; click LED Panel"));
        let mut columns: Vec<_> = (0..width)
            .step_by(3)
            .map(|x| number(driver.run(&format!("point {x} 200; wait 1")), "cannon"))
            .collect();
        columns.dedup();
        assert_eq!(columns, (0..32).collect::<Vec<_>>());
    }
}

#[test]
fn a_resting_pointer_leaves_the_cannon_to_the_arrow_keys() {
    let mut driver = playing();
    assert_eq!(number(aim(&mut driver, 10).run("key Right; wait 30"), "cannon"), 11);
    assert_eq!(number(aim(&mut driver, 10), "cannon"), 11, "a move to the same place is none");
    assert_eq!(number(driver.run("down Right; wait 10"), "cannon"), 12);
    assert_eq!(number(driver.run("wait 4; up Right; wait 30"), "cannon"), 14);
    assert_eq!(number(driver.run("down Left; up Left; wait 1"), "cannon"), 13, "a tap within a tick counts");
}

#[test]
fn space_the_button_a_gamepad_and_a_thumb_all_fire() {
    for steps in ["key Space", "click-at 328 200", "key PadA", "touch; click Fire"] {
        let mut driver = playing();
        assert_eq!(driver.run(steps).state("ball"), "16,13", "{steps}");
        assert_eq!(
            driver.run("key Left; key Space").state("ball"),
            "16,11",
            "a press in flight does nothing"
        );
        assert!(sounds(&mut driver).contains(&"fire".into()));
    }
}

#[test]
fn a_pause_lets_go_of_the_keys_and_the_button() {
    let mut driver = playing();
    driver.run("press 328 200; down Left; wait 1; key P; release 5 200; up Left; key P; wait 60");
    assert_eq!([driver.state("cannon"), driver.state("ball")], ["15", "none"]);
}

#[test]
fn one_thumb_drags_while_the_other_fires() {
    let mut driver = playing();
    let [strip, fire] = ["Drag", "Fire"].map(|label| driver.run("touch").find(label).expect(label).center());
    driver.run(&format!("finger 1 down {} {}; finger 1 move 0 0; wait 1", strip.x, strip.y));
    assert_eq!([driver.state("cannon"), driver.state("ball")], ["0", "none"]);
    driver.run(&format!("finger 2 down {} {}; wait 1; finger 1 move 300 0; wait 1", fire.x, fire.y));
    assert_eq!([driver.state("cannon"), driver.state("ball")], ["31", "0,13"]);
}

#[test]
fn a_hit_scores_ten_and_a_death_restores_the_level() {
    let mut driver = playing();
    aim(&mut driver, 5).run("key Space; wait 40");
    assert_eq!([driver.state("score"), driver.state("strengths")], ["10", "1011111100000000"]);
    assert_eq!(row(&mut driver, 2, 3..9), "r....r");
    ticks_until(&mut driver, |driver| driver.state("lives") == "2");
    assert_eq!([driver.state("top"), driver.state("strengths")], ["0", "1111111100000000"]);
}

#[test]
fn the_coach_marks_a_column_from_which_the_ball_hits() {
    let mut driver = playing();
    let edge = |driver: &mut Driver, column| {
        driver.canvas().image().pixel(LAMPS.0 + column * LAMPS.2 + LAMPS.2 / 2, LAMPS.1 + 16 * LAMPS.2 + 3)
    };
    driver.run("key H");
    let marked = (0..32).find(|&column| edge(&mut driver, column) == engine::gfx::palette::LIGHT_GREEN);
    assert_eq!(
        aim(&mut driver, marked.expect("a column is marked")).run("key Space; wait 30").state("score"),
        "10"
    );
}

#[test]
fn the_lamps_spell_game_over() {
    let mut driver = playing();
    ticks_until(&mut driver, |driver| driver.state("over") == "true");
    driver.run("wait 40");
    assert_eq!(row(&mut driver, 4, 5..26), ".r.rr.rrrr.r.r.r.rr..");
    assert_eq!(row(&mut driver, 11, 5..26), ".r..r..r.r..rr..rrr..");
}

#[test]
fn the_best_score_follows_only_a_run_that_can_set_it() {
    let tens = |first: &str| {
        let mut driver = playing();
        let labels = driver.run(&format!("{first}; key Space; wait 40")).canvas().labels();
        labels.iter().filter(|label| label.text == "10").count()
    };
    assert_eq!([tens("wait 2"), tens("key H")], [2, 1]);
}
