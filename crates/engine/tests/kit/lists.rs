//! A list of a million rows.

use engine::gfx::Canvas;
use engine::input::Input;
use engine::ui::{Item, List, Picked, Rows, draw_page};
use engine::{Context, Report, Scene, Transition};

use crate::{after, swipe};

#[derive(Default)]
pub struct Numbers {
    list: List,
    chosen: Option<usize>,
}

fn rows(context: &Context) -> Rows<()> {
    let (mut body, height) = (context.screen().body(), context.screen().button_height());
    let close = Item::button((), "Close").at(body.cut_bottom(height));
    body.cut_bottom(4);
    Rows::new(body, 1_000_000, height, vec![close])
}

impl Scene for Numbers {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        match self.list.handle(&rows(context), input, context) {
            Some(Picked::Row(row)) => self.chosen = Some(row),
            Some(Picked::Button(_)) => return Transition::Pop,
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        draw_page(canvas, "Numbers", context);
        self.list.draw_items(&rows(context), canvas, context, |row| Item::row((), format!("Row {row}"), ""));
    }

    fn report(&self) -> Option<Report> {
        Some(Report::default().with("chosen", self.chosen.map_or("none".into(), |row| row.to_string())))
    }
}

fn first_row(driver: &mut engine::testing::Driver) -> usize {
    let labels = driver.canvas().labels();
    labels.iter().find_map(|label| label.text.strip_prefix("Row ")?.parse().ok()).expect("a row shows")
}

#[test]
fn keys_and_the_gamepad_move_through_the_rows_and_bring_them_into_view() {
    let mut driver = after("click Long list; key End; expect Row 999999; key Up; key Enter; layout");
    assert_eq!(driver.state("chosen"), "999998");
    driver.run(&format!("key Home; {}key PadA; expect Row 20; layout", "key PadDown; ".repeat(20)));
    assert_eq!(driver.state("chosen"), "20");
    assert_eq!(driver.run("key Home; key PageDown; key Enter").state("chosen"), "8");
}

#[test]
fn the_buttons_are_one_key_away_from_any_row() {
    for key in ["Tab", "Right", "PadLeft"] {
        after(&format!("click Long list; key PageDown; key {key}; key Enter; expect Stroll"));
    }
}

#[test]
fn a_swipe_scrolls_and_chooses_nothing_and_a_tap_chooses() {
    let mut driver = after("touch; upright; click Long list; wait 30");
    driver.run(
        "finger 0 down 200 500; wait 1; finger 0 move 200 245; wait 20; finger 0 up 200 245; wait 60; layout",
    );
    assert_eq!((first_row(&mut driver), driver.state("chosen")), (5, "none".into()));
    assert_eq!(driver.run("click Row 7").state("chosen"), "7");
}

#[test]
fn a_flung_list_coasts_until_a_touch_stops_it() {
    let mut driver = after("touch; upright; click Long list; wait 30");
    let released = first_row(driver.run(&swipe(500, 200, 6)));
    let stopped = first_row(driver.run("wait 10; click-at 200 300"));
    assert!(stopped > released + 3, "{released} to {stopped}");
    assert_eq!((first_row(driver.run("wait 60")), driver.state("chosen")), (stopped, "none".into()));
}

#[test]
fn a_swipe_past_the_top_builds_up_no_debt() {
    let mut driver = after("touch; upright; click Long list; wait 30");
    driver.run(&swipe(100, 550, 6)).run("wait 60");
    driver.run("finger 0 down 200 500; wait 1; finger 0 move 200 398; wait 20; finger 0 up 200 398; wait 1");
    assert_eq!(first_row(&mut driver), 2);
}

#[test]
fn the_wheel_scrolls_and_the_mouse_drags_the_bar() {
    let mut driver = after("click Long list; wheel 4; wait 30");
    assert_eq!(first_row(&mut driver), 5);
    driver.run("press 628 100; point 628 400; release 628 400; wait 1; expect Row 999999");
    assert_eq!(driver.state("chosen"), "none");
}
