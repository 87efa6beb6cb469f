//! Random input.

use super::Driver;
use crate::gfx::{Point, Rect};
use crate::input::{Action, Key};
use crate::{Program, Rng};

const KEYS: &str = "Left Right Up Down Left Right Up Down Enter Enter Enter Space Space Escape Backspace Tab Shift Home End \
    A B C D E F H M N P Q R S T U V W X Y Z 1 3 4 5 9 , . - + PadA PadB PadX PadY PadL1 PadR2 PadStart PadSelect PadLeft PadDown Pad2A Pad2Up";
const TEXTS: [&str; 8] =
    ["c3 d4", "11-15", "9x18x25", "?", "Zoë \"Ω\" [Я]", "語😀", "1 2 3/4 5 6/7 0 8", "B:W18,K22:B14,K9"];

fn pick<T: Clone>(items: &[T], rng: &mut Rng) -> Option<T> {
    items.get(rng.below(items.len() as u32) as usize).cloned()
}

fn inside(area: Rect, rng: &mut Rng) -> Point {
    Point::new(rng.between(area.x, area.right() - 1), rng.between(area.y, area.bottom() - 1))
}

/// Gives a program `steps` random inputs of every kind, in all four layouts, starting it again whenever it
/// exits. The layout is checked on every screen that is drawn on the way.
///
/// # Panics
/// If the program does, or a layout is at fault.
pub fn wander(program: impl Fn() -> Program, seed: u64, steps: u32) {
    let (mut rng, mut driver) = (Rng::new(seed), Driver::new(program(), seed));
    let keys: Vec<_> = KEYS.split_whitespace().collect();
    for step in 0..steps {
        if driver.has_ended() || rng.below(1500) == 0 {
            driver.reopen(program());
        }
        driver.set_search_nodes(if step % 16 == 0 { 10_000 } else { 0 });
        let (key, text) =
            (pick(&keys, &mut rng).unwrap_or_default(), pick(&TEXTS, &mut rng).unwrap_or_default());
        let Point { x, y } = inside(driver.app.context.screen().bounds().inset(-8), &mut rng);
        let line = match rng.below(200) {
            0..70 => format!("key {key}"),
            70..80 => format!("down {key}"),
            80..100 => format!("up {key}"),
            100..120 => {
                let fault = driver.layout_fault();
                assert!(
                    fault.is_none(),
                    "step {step} of seed {seed}: {fault:?}\nthe screen says: {}",
                    driver.text()
                );
                // Back is on nearly every screen, and would keep the walk near the start.
                let buttons: Vec<_> =
                    driver.canvas().buttons().iter().copied().filter(|button| button.y > 3).collect();
                let Point { x, y } =
                    pick(&buttons, &mut rng).map_or(Point::new(x, y), |button| inside(button, &mut rng));
                format!("click-at {x} {y}")
            }
            120..145 => format!("click-at {x} {y}"),
            145..160 => {
                format!("{} {x} {y}", pick(&["point", "press", "release"], &mut rng).unwrap_or_default())
            }
            160..170 => format!(
                "finger {} {} {x} {y}",
                rng.below(2),
                pick(&["down", "move", "up"], &mut rng).unwrap_or_default()
            ),
            170..174 => format!("type {text}"),
            174 => format!("paste {text}"),
            175 => "blur".into(),
            176..178 => pick(&["upright", "sideways"], &mut rng).unwrap_or_default().into(),
            _ => format!("wait {}", rng.below(40)),
        };
        driver.run(&line).started_sounds.clear();
    }
}

/// A random step of play: one of the game's own keys, a click on the field or a wait. It opens no dialog.
pub(super) fn play_step(driver: &Driver, field: Rect, rng: &mut Rng) -> String {
    let controls = driver.app.context.game().into_iter().flat_map(|game| game.controls());
    let actions = controls.flat_map(|controls| controls.actions).chain(&[
        Action::LEFT,
        Action::RIGHT,
        Action::UP,
        Action::DOWN,
    ]);
    // Letters are mostly commands about the run, such as Restart, and not moves in it.
    let keys: Vec<_> = actions
        .flat_map(|action| action.keys)
        .filter(|key| !matches!(key, Key::Char(_) | Key::F(_)))
        .collect();
    let (key, Point { x, y }) = (pick(&keys, rng).unwrap_or(&Key::Left), inside(field, rng));
    match rng.below(10) {
        0..4 => format!("key {key:?}"),
        4 => format!("down {key:?}; wait {}; up {key:?}", rng.below(20)),
        5..8 => format!("click-at {x} {y}"),
        _ => format!("wait {}", rng.below(30)),
    }
}
