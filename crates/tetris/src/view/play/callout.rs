//! Announcements: the name of a clear, what came with it, and what it scored.

use engine::gfx::{Canvas, Color, Rect, Style, ease_out, palette};

use crate::rules::{Lock, Spin};

const TICKS: u32 = 100;
const FADE_TICKS: u32 = 16;
const RISE_TICKS: u32 = 8;

/// Some lines that stay for a moment.
#[derive(Default)]
pub(super) struct Callout {
    lines: Vec<Line>,
    age: u32,
}

struct Line {
    text: String,
    color: Color,
    is_large: bool,
}

impl Callout {
    pub fn tick(&mut self) {
        self.age = self.age.saturating_add(1);
        if self.age >= TICKS {
            self.lines.clear();
        }
    }

    /// Adds a line to this tick's announcement, which takes the place of any earlier one.
    pub fn say(&mut self, text: impl Into<String>, color: Color, is_large: bool) {
        if self.age > 0 {
            self.lines.clear();
        }
        self.age = 0;
        self.lines.push(Line { text: text.into(), color, is_large });
    }

    pub fn announce(&mut self, &Lock { clear, points, .. }: &Lock) {
        if clear.lines == 0 && clear.spin == Spin::None {
            return;
        }
        self.lines.clear();
        if clear.back_to_back {
            self.say("Back-to-back", palette::LIGHT_ORANGE, false);
        }
        if clear.spin == Spin::Mini {
            self.say("Mini", palette::LIGHT_PURPLE, false);
        }
        if clear.spin != Spin::None {
            self.say("T-spin", palette::PURPLE, true);
        }
        match clear.lines {
            0 => {}
            lines @ 1..=3 => {
                self.say(["Single", "Double", "Triple"][usize::from(lines - 1)], palette::WHITE, false)
            }
            _ => self.say("Tetris", palette::AQUA, true),
        }
        if clear.combo > 0 {
            self.say(format!("Combo {}", clear.combo), palette::LIGHT_GREEN, false);
        }
        if clear.perfect {
            self.say("Perfect", palette::YELLOW, true);
            self.say("clear", palette::YELLOW, true);
        }
        self.say(format!("+{points}"), palette::LIGHT_YELLOW, false);
    }

    /// Draws from the top of `area`, leaving out what has no room.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, is_still: bool) {
        let alpha = (TICKS.saturating_sub(self.age) * 255 / FADE_TICKS).min(255) as u8;
        let sunk = if is_still { 0 } else { (255 - i32::from(ease_out(self.age, RISE_TICKS))) / 40 };
        let mut rest = area.moved(0, sunk);
        for line in &self.lines {
            let large = Style::heading(line.color.alpha(alpha), 2);
            let style = match line.is_large {
                true if large.width(&line.text) <= area.w => large,
                true => large.scaled(1),
                false => Style::bold(line.color.alpha(alpha)).shadowed().centered(),
            };
            let place = rest.cut_top(style.height().max(10) + 3);
            if rest.h >= 0 {
                canvas.rounded(
                    place.centered(style.width(&line.text) + 8, place.h),
                    3,
                    palette::INK.alpha(alpha / 2),
                );
                canvas.text(&line.text, place, style);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Block, Clear, Piece};

    fn words(callout: &Callout) -> String {
        let mut canvas = Canvas::new(88, 160);
        callout.draw(&mut canvas, Rect::new(0, 0, 88, 160), true);
        canvas.labels().iter().map(|label| label.text.as_str()).collect::<Vec<_>>().join(" ")
    }

    fn announced(clear: Clear) -> Callout {
        let mut callout = Callout::default();
        callout.announce(&Lock {
            piece: Piece::upright(Block::T),
            rows: Vec::new(),
            clear,
            points: 9,
            fault: None,
        });
        callout
    }

    #[test]
    fn every_part_of_a_clear_is_named() {
        let plain = Clear::default();
        let everything = Clear { lines: 2, spin: Spin::Mini, back_to_back: true, combo: 12, perfect: true };
        for (clear, expected) in [
            (plain, ""),
            (Clear { lines: 4, ..plain }, "Tetris +9"),
            (Clear { spin: Spin::Full, ..plain }, "T-spin +9"),
            (Clear { lines: 3, spin: Spin::Full, ..plain }, "T-spin Triple +9"),
            (everything, "Back-to-back Mini T-spin Double Combo 12 Perfect clear +9"),
        ] {
            assert_eq!(words(&announced(clear)), expected);
        }
    }

    #[test]
    fn an_announcement_gives_way_to_a_later_one_and_then_goes() {
        let mut callout = announced(Clear { lines: 1, ..Clear::default() });
        callout.say("Level 2", palette::YELLOW, true);
        assert_eq!(words(&callout), "Single +9 Level 2");
        callout.tick();
        callout.say("Sent 1", palette::RED, false);
        assert_eq!(words(&callout), "Sent 1");
        for _ in 0..TICKS {
            callout.tick();
        }
        assert_eq!(words(&callout), "");
    }
}
