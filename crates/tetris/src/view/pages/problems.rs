//! The problems of one theme, as a grid of small wells.

use engine::gfx::{Canvas, Point, Rect, Style, palette};
use engine::input::Input;
use engine::ui::{Icon, Item, List, Picked, Rows, draw_meter, draw_page, draw_panel};
use engine::{Context, Scene, Transition};

use crate::drills::{GRADES, Problem, Theme};
use crate::rules::{Mode, Well, drill_tally};
use crate::view::art::draw_stack;
use crate::view::{GAME, start};

const CELL_HEIGHT: i32 = 72;
const LEAST_CELL_WIDTH: i32 = 98;

pub(super) fn is_solved(number: u16, context: &Context) -> bool {
    context.scoreboard(GAME).tally(&drill_tally(Mode::Problem, number)) > 0
}

pub(super) struct Problems {
    theme: Theme,
    /// Each problem's number and well.
    problems: Vec<(u16, Well)>,
    list: List,
}

impl Problems {
    pub fn open(theme: Theme) -> Transition {
        let with_well = |number: u16| (number, Problem::all()[usize::from(number)].board().well);
        Transition::push(Self {
            theme,
            problems: Problem::numbers(theme).into_iter().map(with_well).collect(),
            list: List::default(),
        })
    }

    /// The grid with Close, and the place of the progress beside that.
    fn layout(&self, context: &Context) -> (Rows<()>, Rect) {
        let mut body = context.screen().body();
        let mut foot = body.cut_bottom(context.screen().button_height());
        body.cut_bottom(6);
        let close = Item::button((), "Close").at(foot.cut_right(foot.w.min(400) / 3));
        foot.cut_right(6);
        let columns =
            if context.screen().is_upright() { 3 } else { (body.w / LEAST_CELL_WIDTH).min(6) as usize };
        (Rows::new(body, self.problems.len(), CELL_HEIGHT, vec![close]).in_columns(columns), foot)
    }

    fn draw_problem(&self, canvas: &mut Canvas, index: usize, area: Rect, context: &Context) {
        let (number, well) = &self.problems[index];
        let grade = usize::from(Problem::all()[usize::from(*number)].grade).min(GRADES.len() - 1);
        let tint = [palette::GREEN, palette::YELLOW, palette::RED][grade];
        let mut picture = area.inset(3);
        let caption = picture.cut_bottom(14).inset_by(3, 0);
        canvas.gradient(picture, palette::INK, palette::NIGHT.mix(tint, 40));
        canvas.clipped(picture, |canvas| draw_stack(canvas, picture, well, &[], context));
        canvas.text(&(index + 1).to_string(), caption, Style::bold(palette::WHITE));
        canvas.text(GRADES[grade], caption, Style::small(tint.lighter(80)).right());
        if is_solved(*number, context) {
            canvas.fill(picture, palette::INK.alpha(110));
            Icon::TICK.draw(canvas, picture.center() + Point::new(0, -2), 2);
        }
    }
}

impl Scene for Problems {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        match self.list.handle(&self.layout(context).0, input, context) {
            Some(Picked::Row(index)) => match Problem::drill(self.problems[index].0) {
                Some(config) => start::drill(config, context).start(context),
                None => Transition::Stay,
            },
            Some(Picked::Button(_)) => Transition::Pop,
            None => context.back_on(input),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (rows, progress) = self.layout(context);
        draw_page(canvas, self.theme.name(), context);
        self.list.draw(&rows, canvas, context, |canvas, index, area| {
            self.draw_problem(canvas, index, area, context)
        });
        let solved = self.problems.iter().filter(|(number, _)| is_solved(*number, context)).count();
        draw_panel(canvas, progress);
        let mut inside = progress.inset_by(8, 0);
        canvas.text(
            &format!("Solved {solved} of {}", self.problems.len()),
            inside.cut_left(112),
            Style::bold(palette::YELLOW),
        );
        draw_meter(
            canvas,
            inside.centered(inside.w, 8),
            (100 * solved / self.problems.len()) as u32,
            palette::GREEN,
        );
    }

    fn shown(&mut self, context: &mut Context) {
        if let Some(index) = self.problems.iter().position(|(number, _)| !is_solved(*number, context)) {
            self.list.focus_on(&self.layout(context).0, index, context);
        }
    }
}
