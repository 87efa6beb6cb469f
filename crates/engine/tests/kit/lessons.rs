//! The played lesson, and help in the words of the device.

use crate::{after, game};

const BY_KEYS: &str = "click Lesson; key Right; key Right; key Left; wait 60; key Right; wait 60";

#[test]
fn a_newcomer_is_offered_the_lesson_and_enter_does_not_force_it() {
    let mut driver = after("expect New here; key Enter");
    assert_eq!(driver.output("state"), "place=1\n\n");
}

#[test]
fn a_step_counts_its_repeats_and_the_next_goes_on_in_the_same_run() {
    let driver =
        after("click Lesson; expect Step 1 of 3; key Right; expect 1/2; key Right; expect step back");
    assert_eq!((driver.state("lesson"), driver.state("place")), ("2".into(), "2".into()));
}

#[test]
fn a_lost_run_and_a_wrong_move_each_begin_their_step_again() {
    let mut driver = after("click Lesson; key Left; expect Once more; wait 60");
    assert_eq!((driver.state("lesson"), driver.state("place")), ("1".into(), "0".into()));
    driver.run("click Skip; click Skip; key Left; expect Once more; wait 60");
    assert_eq!((driver.state("lesson"), driver.state("place")), ("3".into(), "8".into()));
}

#[test]
fn a_lesson_is_finished_by_touch_alone_and_leads_to_the_primary_game() {
    let mut driver =
        after("touch; shape 390 844; click Lesson; layout; click Right; click Right; click Left; wait 60");
    assert_eq!(driver.run("click Right; wait 60; expect You can walk; layout").state("lesson"), "done");
    assert_eq!(driver.output("click Play; state"), "place=4\n\n");
}

#[test]
fn a_finished_lesson_leaves_no_save_or_replay_and_moves_to_the_help() {
    let mut driver = after(BY_KEYS);
    driver.reopen(game::program());
    assert!(!driver.shows("New here") && !driver.shows("Continue"));
    assert!(!driver.run("click Replays").shows("a walk"));
    assert_eq!(
        driver.run("click Close; click How to play; layout; click Play the lesson").state("lesson"),
        "1"
    );
}

#[test]
fn a_lesson_that_is_left_halfway_is_offered_again() {
    let mut driver = after("click Lesson; key Right");
    assert!(driver.reopen(game::program()).shows("New here") && !driver.shows("Continue"));
}

#[test]
fn a_key_that_is_still_being_played_does_not_answer_the_last_dialog() {
    let driver = after("click Lesson; key Space; click Skip; click Skip; key Right; wait 50; key Space");
    assert_eq!(driver.state("lesson"), "done");
}

#[test]
fn a_pause_during_praise_loses_no_step() {
    let driver = after("click Lesson; key Right; key Right; key Left; expect Well done; blur; click Resume");
    assert_eq!(driver.state("lesson"), "3");
}

#[test]
fn words_follow_the_device_in_hand_and_the_bindings() {
    let mut driver = after("click Settings; click Controls; click Right; key K; click Close; click Close");
    driver.run("click Lesson; expect Press K to walk; key PadA; expect Press → to walk");
    driver.run("touch; click Left; expect Tap the arrow");
    assert!(!driver.shows("Press"));
}

#[test]
fn the_pause_opens_the_help_of_the_mode() {
    after(
        "touch; click Brink; click Pause; click How to play; expect On foot; expect Tap the arrow; expect Tap Step; layout",
    );
}
