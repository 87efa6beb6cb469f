//! Where the parts of the study board stand, and drawing them.

use engine::Context;
use engine::gfx::{Canvas, Color, Rect, Style, palette};
use engine::ui::{Hint, Item, draw_hints, draw_panel};

use super::{Id, StudyPage};
use crate::openings;
use crate::view::art::draw_cloth;
use crate::view::board::{Extras, FAULT, Grid, PROMPT_HEIGHT, VARIATION, draw_message};
use crate::view::controls::{BRANCH, FIRST, LAST, NEXT, NOTES, PREVIOUS};
use crate::view::move_list::MoveList;
use crate::view::study::layout::{Areas, GAP, place_buttons};

const HINTS: &[Hint] =
    &[(&[PREVIOUS, NEXT], "Step"), (&[FIRST, LAST], "Jump"), (&[BRANCH], "Branch"), (&[NOTES], "Notes")];
const ANALYSIS_HEIGHT: i32 = 114;
const KEY_BUTTON_HEIGHT: i32 = 22;

pub(super) struct Layout {
    pub grid: Grid,
    analysis: Rect,
    pub moves: Rect,
    /// Where there is no room for it, a comment takes the place of the prompt's words.
    comment: Option<Rect>,
    prompt: Rect,
    hints: Option<Rect>,
    pub items: Vec<Item<Id>>,
}

impl StudyPage {
    pub(super) fn move_list(&self, area: Rect) -> MoveList<'_> {
        MoveList { notebook: self.place.notebook(), current: self.place.node, end: self.place.end, area }
    }

    pub(super) fn layout(&self, context: &Context) -> Layout {
        let (screen, [mut steps, mut others]) = (context.screen(), self.buttons());
        let (has_keys, extra_height) = (!screen.is_touch(), (screen.bounds().h - 640).max(0));
        let Areas { mut field, mut first, mut second } =
            Areas::new(screen, if has_keys { 114 } else { 86 } + extra_height * 2 / 3);
        let height = if has_keys { KEY_BUTTON_HEIGHT } else { screen.button_height() };
        let (buttons, analysis, moves, comment, prompt, hints);
        if screen.is_upright() {
            hints = has_keys.then(|| second.cut_bottom(25).inset_by(0, 1).moved(0, 1));
            steps.append(&mut others);
            buttons = [place_buttons(steps, 6, height, &mut second), others];
            (analysis, moves, comment, prompt) =
                (first.column(0, 2, GAP), first.column(1, 2, GAP), None, second);
        } else {
            // In two rows, the single steps stand together above the jumps to either end.
            steps[..3].rotate_left(1);
            buttons =
                [place_buttons(steps, 2, height, &mut second), place_buttons(others, 2, height, &mut first)];
            hints = has_keys.then(|| second.cut_bottom(72).inset_by(0, 1).moved(0, 1));
            prompt = if has_keys {
                field.cut_bottom(PROMPT_HEIGHT)
            } else {
                second.cut_bottom(104).inset_by(0, 1)
            };
            comment =
                has_keys.then(|| first.cut_bottom(first.h - ANALYSIS_HEIGHT).inset_by(0, 1).moved(0, 1));
            (analysis, moves) = (first, second);
        }
        let grid = Grid::within(field, self.place.game.variant(), self.place.sheet.viewer, context);
        let regions = [Item::region(Id::Board).at(grid.frame()), Item::region(Id::Moves).at(moves)];
        let items = regions.into_iter().chain(buttons.into_iter().flatten()).collect();
        Layout { grid, analysis, moves, comment, prompt, hints, items }
    }

    fn guidance(&self, layout: &Layout) -> (String, Color) {
        let (place, notation) = (&self.place, layout.grid.notation);
        let (notes, result) = (place.notebook().notes(place.node), place.notebook().result);
        let mover = notation.side(place.game.turn());
        let text = match (&place.sheet.fault, place.game.ending()) {
            (Some(fault), _) => return (fault.clone(), FAULT),
            _ if layout.comment.is_none() && notes.has_words() => {
                return (notes.words(), palette::LIGHT_YELLOW);
            }
            (_, Some(ending)) => format!("{}. {}.", ending.headline(notation), ending.reason(notation)),
            _ if place.node == place.end && place.fork().is_none() && result != "*" => {
                format!("The game ended here: {result}.")
            }
            _ => match openings::describe(place.game.line()).filter(|_| layout.comment.is_none()) {
                Some(opening) => format!("{mover} to move. {opening}."),
                None => format!("{mover} to move. Try any move."),
            },
        };
        (text, palette::MIST)
    }

    /// Draws the name of the opening or of the rules, and the comment on the last move.
    fn draw_comment(&self, canvas: &mut Canvas, area: Rect) {
        let (place, style) = (&self.place, Style::small(palette::LIGHT_AQUA));
        let (notes, mut inside) = (place.notebook().notes(place.node), area.inset_by(6, 5));
        draw_panel(canvas, area);
        let name = openings::describe(place.game.line())
            .unwrap_or_else(|| format!("{} rules", place.game.variant()));
        inside.cut_top(canvas.paragraph(&name, inside, style) + 2);
        if notes.has_words() {
            draw_message(canvas, inside, &notes.words(), palette::LIGHT_YELLOW);
        } else {
            let invitation = "Any other move starts a variation. Notes adds a comment or a mark.";
            canvas.paragraph(invitation, inside.inset_by(0, 4), Style::small(palette::STEEL));
        }
    }

    pub(super) fn draw_board_and_panels(&self, canvas: &mut Canvas, context: &Context) {
        let (layout, place) = (self.layout(context), &self.place);
        let (grid, position) = (layout.grid, place.game.line().end());
        draw_cloth(canvas);
        self.analysis.draw(canvas, layout.analysis, position, grid);
        if self.menu.focus(&layout.items) == Some(&Id::Moves) {
            canvas.rounded(layout.moves.inset(-1), 6, context.accent());
        }
        self.move_list(layout.moves).draw(canvas, place.sheet.players(grid.notation), grid.notation, context);
        if let Some(area) = layout.comment {
            self.draw_comment(canvas, area);
        }
        if let Some(area) = layout.hints {
            draw_panel(canvas, area);
            draw_hints(canvas, area.inset_by(6, 4).moved(0, 1), HINTS, context);
        }
        self.menu.draw(&layout.items, canvas, context);
        let (text, color) = self.guidance(&layout);
        place.board.draw_prompt(canvas, layout.prompt, (&text, color), grid, context);
        let is_at_rest = self.replay_in.is_none() && place.game.jump_begun().is_none();
        let advice = self
            .analysis
            .found(position)
            .and_then(|found| found.line.first().copied())
            .filter(|_| is_at_rest);
        place.board.draw(canvas, &place.game, grid, Extras { advice, trays: None }, context);
        let choices = place.notebook().children(place.node);
        if choices.len() > 1 && is_at_rest && place.board.is_still() {
            for route in choices
                .iter()
                .filter_map(|&node| place.notebook().route(node))
                .filter(|&route| Some(route) != advice)
            {
                grid.mark_route(canvas, route, VARIATION);
            }
        }
    }
}
