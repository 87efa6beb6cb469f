//! The browser of a PDN file: a list of its games, searched by any tag.

use std::sync::Arc;

use engine::gfx::{Canvas, Rect, Style, counted, palette};
use engine::input::{Action, Input, Key};
use engine::ui::{
    Dialog, Icon, Item, Keyboard, List, Picked, Rows, Stroke, draw_empty, draw_page, draw_panel,
};
use engine::{Context, Rules, Scene, Transition};

use super::explorer::explore;
use super::loading::read;
use super::{Sheet, describe_fault, open};
use crate::pdn::{Occurrences, PdnFile};
use crate::rules::{Game, Line, Variant};
use crate::view::SOUNDS;
use crate::view::board::{FAULT, Grid, draw_diagram, draw_field, draw_message};
use crate::view::controls::{FIRST, LAST, MORE, NEXT, PREVIOUS};
use crate::view::pages::GAP;

const MOST_QUERY_CHARACTERS: usize = 60;
const PURPOSE: &str = "Search by player";
/// How many rows a page is.
const PAGE: usize = 10;

/// Lists the games of a file.
pub(crate) fn browse(file: Arc<PdnFile>) -> Transition {
    list(file, None)
}

/// Lists the games of a file, or only those in which a position stands.
pub(super) fn list(file: Arc<PdnFile>, only: Option<Arc<Occurrences>>) -> Transition {
    let (query, found, list) = (String::new(), Vec::new(), List::default());
    let mut browser = Browser { file, only, query, found, list, keyboard: None, rules: None };
    browser.search();
    Transition::push(browser)
}

struct Browser {
    file: Arc<PdnFile>,
    only: Option<Arc<Occurrences>>,
    query: String,
    /// The index of each game that is listed, with the plies after which it opens.
    found: Vec<(usize, usize)>,
    list: List,
    keyboard: Option<Keyboard>,
    /// The choice of other rules to read the file by.
    rules: Option<Dialog<Option<Variant>>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Search,
    Rules,
    Explore,
    Open,
}

struct Layout {
    search: Rect,
    /// The name of the file and the number of games.
    caption: Rect,
    list: Rect,
    preview: Rect,
    keyboard: Rect,
    rows: Rows<Id>,
}

impl Browser {
    fn layout(&self, context: &Context) -> Layout {
        let screen = context.screen();
        let (mut body, height) = (screen.body(), screen.button_height());
        let mut search = body.cut_top(height);
        let (width, keys_height) = Keyboard::size(screen);
        let keyboard = body.centered(width, keys_height);
        let tools = if screen.is_upright() {
            body.cut_bottom(height)
        } else {
            search.cut_right(300 + GAP).cut_right(300)
        };
        let mut list = body.inset_by(0, GAP);
        let caption = list.cut_top(20);
        list.cut_top(GAP);
        let preview = if screen.is_upright() {
            list.cut_bottom(140 + GAP).cut_bottom(140)
        } else {
            list.cut_right(210 + GAP).cut_right(210)
        };
        let buttons = vec![
            Item::row(Id::Search, "", "").at(search),
            Item::button(Id::Rules, "Rules")
                .with_icon(Icon::LESSON)
                .enabled(self.file.has_unnamed_rules && self.only.is_none())
                .at(tools.column(0, 3, GAP)),
            Item::button(Id::Explore, "Positions")
                .with_icon(Icon::EYE)
                .enabled(self.only.is_none())
                .at(tools.column(1, 3, GAP)),
            Item::button(Id::Open, "Open PDN").with_icon(Icon::FOLDER).at(tools.column(2, 3, GAP)),
        ];
        let rows = Rows::new(list, self.found.len(), if screen.is_touch() { height } else { 22 }, buttons);
        Layout { search, caption, list, preview, keyboard, rows }
    }

    fn search(&mut self) {
        let matches = self.file.find(&self.query);
        self.found = match &self.only {
            Some(only) => {
                only.games.iter().copied().filter(|(index, _)| matches.binary_search(index).is_ok()).collect()
            }
            None => matches.into_iter().map(|index| (index, 0)).collect(),
        };
        self.list = List::default();
    }

    fn strike(&mut self, stroke: Stroke) {
        match stroke {
            Stroke::Letter(letter) if self.query.chars().count() < MOST_QUERY_CHARACTERS => {
                self.query.push(letter)
            }
            Stroke::Erase => drop(self.query.pop()),
            Stroke::Clear => self.query.clear(),
            Stroke::Done => self.keyboard = None,
            _ => {}
        }
        self.search();
    }

    /// What a key does to the query or to the keyboard on the screen.
    fn stroke(&self, input: &Input) -> Option<Stroke> {
        match (input.typed(), input.key()) {
            (Some(' '), _) if self.query.is_empty() || self.keyboard.is_some() => None,
            (Some(letter), _) => (!letter.is_control()).then_some(Stroke::Letter(letter)),
            (_, Some(Key::Backspace)) => Some(Stroke::Erase),
            _ if self.keyboard.is_some() && input.pressed(Action::CANCEL) => Some(Stroke::Done),
            (_, Some(Key::Escape)) if !self.query.is_empty() => Some(Stroke::Clear),
            _ => None,
        }
    }

    /// The row that the keys and buttons for paging go to, wherever the focus is.
    fn leap(&self, input: &Input, row: usize) -> Option<usize> {
        let leaps =
            [(PREVIOUS, row.saturating_sub(PAGE)), (NEXT, row + PAGE), (FIRST, 0), (LAST, usize::MAX)];
        leaps.into_iter().find(|&(action, _)| input.repeated(action)).map(|(_, row)| row)
    }

    fn press(&mut self, id: Id, row: usize, context: &mut Context) -> Transition {
        match id {
            Id::Search => self.keyboard = Some(Keyboard::for_search()),
            Id::Open => context.pick_file(),
            Id::Rules => {
                let kinds = Variant::ALL
                    .map(|kind| Item::button(Some(kind), kind.to_string()).lit(kind == self.file.variant));
                let items = kinds.into_iter().chain([Item::button(None, "Close")]).collect();
                self.rules =
                    Some(Dialog::new("Rules", "The file does not name its rules. Read it by these:", items));
            }
            Id::Explore => {
                let game = self.found.get(row).and_then(|&(index, _)| self.file.replay(index));
                let variant = game.map_or(self.file.variant, |game| game.line.variant());
                return explore(Arc::clone(&self.file), &Line::starting(variant), context);
            }
        }
        Transition::Stay
    }

    fn draw_search(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        draw_field(canvas, area, &self.query, PURPOSE, context);
        if self.query.is_empty() {
            let (style, mut rest) = (Style::small(palette::STEEL), area);
            rest.cut_left(style.width(PURPOSE) + 16);
            canvas.text("or any other tag", rest, style);
        }
    }

    fn draw_caption(&self, canvas: &mut Canvas, area: Rect) {
        let (file, inside, style) = (&self.file, area.inset_by(8, 0), Style::body(palette::MIST));
        let mut count = match (self.found.len(), file.games().len()) {
            (1, 1) => "1 game".into(),
            (found, all) if found == all => format!("{all} games"),
            (found, all) => format!("{found} of {all} games"),
        };
        if file.has_unnamed_rules {
            count = format!("{count}, read as {}", file.variant);
        }
        draw_panel(canvas, area);
        let count = canvas.text(&count, inside, Style::body(palette::WHITE).right());
        let name = file.name.rsplit(['/', '\\']).next().unwrap_or_default();
        canvas.text(&style.shorten(name, inside.w - count.w - 8), inside, style);
    }

    /// Draws a game's last position, with its event and date or else its fault.
    fn draw_preview(&self, canvas: &mut Canvas, area: Rect, row: usize, context: &Context) {
        draw_panel(canvas, area);
        let Some(game) = self.found.get(row).and_then(|&(index, _)| self.file.replay(index)) else { return };
        let (mut words, variant) = (area.inset(6), game.line.variant());
        let board = if area.w > area.h { words.cut_left(words.h + 6) } else { words.cut_top(words.h - 62) };
        if let Some(position) = game.last_position() {
            draw_diagram(canvas, &position, Grid::within(board, variant, variant.rules().first, context));
        }
        let length = format!("{}, {}", counted(game.plies().div_ceil(2), "move"), game.result);
        let facts = [game.tag("Event"), game.tag("Date"), &length]
            .map(|fact| fact.chars().take(80).collect::<String>());
        let facts: Vec<_> = facts.into_iter().filter(|fact| fact.len() > 1).collect();
        match &game.fault {
            Some(fault) => draw_message(canvas, words.inset_by(2, 0), &describe_fault(fault), FAULT),
            None => draw_message(canvas, words.inset_by(2, 0), &facts.join("\n"), palette::CLOUD),
        }
    }
}

impl Scene for Browser {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        if let Some(dialog) = &mut self.rules {
            let Some(chosen) =
                dialog.handle(input, context).or(input.pressed(Action::CANCEL).then_some(None))
            else {
                return Transition::Stay;
            };
            self.rules = None;
            let Some(variant) = chosen else { return Transition::Stay };
            let opened = read(&self.file.name, self.file.reread(variant), context);
            return context.or_notify(opened).replacing();
        } else if let Some(stroke) = self.stroke(input) {
            context.play(SOUNDS.get("letter"));
            self.strike(stroke);
            return Transition::Stay;
        }
        let layout = self.layout(context);
        let row = self.list.row(&layout.rows).unwrap_or(0);
        if let Some(keyboard) = &mut self.keyboard {
            let is_outside = input
                .press_at()
                .is_some_and(|at| !layout.keyboard.contains(at) && !layout.search.contains(at));
            if let Some(stroke) =
                keyboard.handle(layout.keyboard, input, context).or(is_outside.then_some(Stroke::Done))
            {
                self.strike(stroke);
            }
            return Transition::Stay;
        } else if input.key() == Some(Key::Space) && !self.query.is_empty() {
            return Transition::Stay;
        } else if input.pressed(MORE) && !input.is_keyboard() {
            return self.press(Id::Search, row, context);
        } else if let Some(row) = self.leap(input, row) {
            self.list.focus_on(&layout.rows, row, context);
            return Transition::Stay;
        }
        match self.list.handle(&layout.rows, input, context) {
            Some(Picked::Button(chosen)) => self.press(chosen.id, row, context),
            Some(Picked::Row(row)) => {
                let (index, plies) = self.found[row];
                Sheet::from_file(&self.file, index)
                    .map_or(Transition::Stay, |sheet| open(sheet, plies, context))
            }
            None => context.back_on(input),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let layout = self.layout(context);
        draw_page(canvas, "Games", context);
        if let Some(keyboard) = &self.keyboard {
            self.draw_search(canvas, layout.search, context);
            return keyboard.draw(canvas, layout.keyboard, context);
        }
        self.draw_caption(canvas, layout.caption);
        self.draw_preview(canvas, layout.preview, self.list.row(&layout.rows).unwrap_or(0), context);
        if self.found.is_empty() {
            draw_empty(
                canvas,
                layout.list,
                Icon::EYE,
                "No game found",
                "No player or other tag has those words.",
                context,
            );
        }
        self.list.draw_items(&layout.rows, canvas, context, |row| {
            let (index, _) = self.found[row];
            let game = &self.file.games()[index];
            Item::row(
                (),
                format!("{}. {}", index + 1, game.title),
                if game.bad { "✗ bad" } else { game.result },
            )
        });
        self.draw_search(canvas, layout.search.inset(2), context);
        if let Some(dialog) = &self.rules {
            dialog.draw(canvas, context);
        }
    }

    fn is_typing(&self, input: &Input) -> bool {
        input.is_keyboard() && self.rules.is_none()
    }

    fn game(&self) -> Option<&'static str> {
        Some(Game::GAME)
    }
}
