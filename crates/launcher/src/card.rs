//! A game's card: the game playing itself, over the player's standing in it.

use engine::gfx::{Canvas, Color, Point, Rect, Style, palette, wave};
use engine::ui::{self, Icon};
use engine::{Context, Demo, Game, Medal};

const NAME_HEIGHT: i32 = 32;
const GOALS_HEIGHT: i32 = 34;

/// A player's medals in a game, and the goal to reach for next. They change only while a game is open.
pub struct Standing {
    /// Bronze, silver and gold.
    medals: [usize; 3],
    /// Its title, its medal, and how near it is in percent.
    next: Option<(&'static str, Medal, u32)>,
}

impl Standing {
    /// The standing in a game that has goals.
    pub fn of(game: &dyn Game, context: &Context) -> Option<Self> {
        let (goals, trophies) = (game.goals(), context.trophies(game.name()));
        let next = trophies.next(goals).map(|goal| (goal.title, goal.medal, trophies.percent(goal)));
        (!goals.is_empty()).then(|| Self { medals: trophies.medals(goals), next })
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        let row = area.cut_top(16).centered(108, 16);
        for (index, medal) in [Medal::Bronze, Medal::Silver, Medal::Gold].into_iter().enumerate() {
            let (mut cell, count) = (row.column(index, 3, 0).moved(4, 0), self.medals[index]);
            ui::draw_medal(canvas, cell.cut_left(18).centered(15, 15), medal, count > 0);
            canvas.text(
                &count.to_string(),
                cell,
                Style::bold(if count > 0 { palette::WHITE } else { palette::STEEL }),
            );
        }
        let (words, percent, color) = match self.next {
            Some((title, medal, percent)) => (format!("Next: {title}"), percent, metal(medal)),
            None => ("Every goal is reached".into(), 100, palette::YELLOW),
        };
        let style = Style::small(palette::CLOUD).centered();
        canvas.text(&style.shorten(&words, area.w), area.cut_top(12), style);
        ui::draw_meter(canvas, area.inset_by(6, 0), percent, color);
    }
}

fn metal(medal: Medal) -> Color {
    match medal {
        Medal::Bronze => palette::ORANGE,
        Medal::Silver => palette::CLOUD,
        Medal::Gold => palette::YELLOW,
    }
}

/// What a card shows.
pub struct Card<'a> {
    pub game: &'a dyn Game,
    pub demo: Option<&'a Demo>,
    pub standing: Option<&'a Standing>,
    pub is_chosen: bool,
}

impl Card<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let (game, accent) = (self.game, self.game.accent());
        if self.is_chosen {
            canvas.rounded_frame(
                area.inset(-3),
                8,
                5,
                accent.lighter((70 + wave(context.clock(), 80, 70)) as u8),
            );
        }
        canvas.rounded_frame(area, 5, 2, palette::INK);
        canvas.rounded_frame(area.inset(1), 4, 3, palette::SLATE.mix(accent, 70));
        let mut picture = area.inset(3);
        let mut caption =
            picture.cut_bottom(NAME_HEIGHT + if self.standing.is_some() { GOALS_HEIGHT + 3 } else { 3 });
        if let Some(demo) = self.demo {
            demo.draw_card(canvas, picture, context);
        }
        canvas.outline(picture, palette::INK);
        if context.is_daily_done(game.name()) {
            draw_daily_stamp(canvas, picture);
        }
        canvas.gradient(caption, accent.darker(if self.is_chosen { 130 } else { 195 }), palette::NIGHT);
        canvas.fill(caption.cut_top(2), if self.is_chosen { accent } else { accent.darker(90) });
        canvas.text(game.title(), caption.cut_top(18), Style::bold(palette::WHITE).shadowed().centered());
        let (best, color) = match game.best(&context.scoreboard(game.name())) {
            Some(best) => (best, palette::LIGHT_YELLOW),
            None => ("No result yet".into(), palette::MIST),
        };
        let style = Style::small(color).centered();
        canvas.text(&style.shorten(&best, caption.w), caption.cut_top(12), style);
        if let Some(standing) = self.standing {
            standing.draw(canvas, Rect { h: GOALS_HEIGHT - 1, ..caption });
        }
    }
}

/// Marks a game whose challenge of today is met.
fn draw_daily_stamp(canvas: &mut Canvas, mut picture: Rect) {
    let mut stamp = picture.cut_top(18).cut_right(76);
    canvas.fill(stamp, palette::INK.alpha(215));
    Icon::TICK.draw(canvas, stamp.cut_left(18).center() + Point::new(1, 0), 1);
    canvas.text("Daily done", stamp, Style::small(palette::LIGHT_GREEN).centered());
}
