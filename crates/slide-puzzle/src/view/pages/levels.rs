//! The ladder: thirty easy deals, with the stars that each has earned.

use engine::gfx::{Canvas, Color, Rect, Style, palette};
use engine::input::Input;
use engine::ui::{Item, List, Picked, Rows, Screen, draw_meter, draw_page, draw_panel};
use engine::{Context, Scene, Transition};

use crate::rules::{LEVELS, Level, Mode};
use crate::view::cards::draw_stars;
use crate::view::tray::Finish;
use crate::view::{GAME, records, start};

const GAP: i32 = 4;
/// The glaze of each six levels.
const GLAZES: [Color; 5] = [
    palette::GREEN.darker(70),
    palette::DARK_AQUA,
    palette::BLUE,
    palette::PURPLE.darker(30),
    palette::ORANGE.darker(40),
];

/// The page behind Levels.
#[derive(Default)]
pub struct LevelsPage {
    list: List,
}

/// The levels with the Close button, and the place of the count of stars.
fn layout(screen: Screen) -> (Rows<()>, Rect) {
    let mut body = screen.body();
    body = body.centered(body.w.min(700), body.h);
    let mut foot = body.cut_bottom(screen.button_height());
    body.cut_bottom(GAP / 2);
    let close = Item::button((), "Close").at(foot.cut_right(if screen.is_upright() { 110 } else { 168 }));
    foot.cut_right(GAP);
    let columns = if screen.is_upright() { 3 } else { 6 };
    let lines = i32::from(LEVELS) / columns;
    let height = ((body.h + GAP) / lines - GAP).max(screen.button_height());
    (Rows::new(body, LEVELS.into(), height, vec![close]).in_columns(columns as usize), foot)
}

fn stars(context: &Context) -> Vec<u32> {
    let scores = context.scoreboard(GAME);
    Level::all().map(|level| records::stars(level, &scores)).collect()
}

fn draw_level(canvas: &mut Canvas, area: Rect, level: Level, stars: u32, context: &Context) {
    let mut inside = area.inset_by(4, 2);
    let side = inside.h.min(if inside.w < 100 { 34 } else { 42 });
    let (tile, mut finish) = (inside.cut_left(side).centered(side, side), Finish::chosen(context));
    finish.tiles.glaze = GLAZES[usize::from(level.number - 1) / 6];
    finish.draw_tile(canvas, tile, None);
    canvas.text(
        &level.number.to_string(),
        tile.moved(0, -1),
        Style::title(palette::WHITE, 2).shadowed().centered(),
    );
    let mut words = inside.centered(inside.w, 30);
    draw_stars(canvas, words.cut_top(18), stars, if words.w >= 56 { 2 } else { 1 });
    canvas.lettering(
        &format!("{} in {}", level.size, level.par),
        words,
        Style::small(palette::MIST).centered(),
    );
}

impl Scene for LevelsPage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        match self.list.handle(&layout(context.screen()).0, input, context) {
            Some(Picked::Row(index)) => start(Mode::Level(index as u8 + 1), context),
            Some(Picked::Button(_)) => Transition::Pop,
            None => context.back_on(input),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let ((rows, total), stars) = (layout(context.screen()), stars(context));
        draw_page(canvas, "Levels", context);
        draw_panel(canvas, total);
        let (earned, most, mut line) =
            (stars.iter().sum::<u32>(), 3 * u32::from(LEVELS), total.inset_by(10, 0));
        canvas.text(&format!("★ {earned} of {most}"), line.cut_left(92), Style::bold(palette::YELLOW));
        draw_meter(canvas, line.centered(line.w, 8), 100 * earned / most, palette::YELLOW);
        self.list.draw(&rows, canvas, context, |canvas, index, area| {
            if let Some(level) = Level::numbered(index as u8 + 1) {
                draw_level(canvas, area, level, stars[index], context);
            }
        });
    }

    /// The focus goes to the level after the highest that has a star.
    fn shown(&mut self, context: &mut Context) {
        let next = stars(context).iter().rposition(|&stars| stars > 0).map_or(0, |last| last + 1);
        self.list.focus_on(&layout(context.screen()).0, next.min(usize::from(LEVELS) - 1), context);
    }
}
