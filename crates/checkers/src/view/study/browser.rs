//! The browser of a PDN file: a list of its games, searched by player.

use std::sync::Arc;

use engine::gfx::{Canvas, Rect, Style, palette};
use engine::input::{Action, Input, Key, Phase};
use engine::ui::{Item, Keyboard, Menu, Stroke, draw_page, draw_panel};
use engine::{Context, Rules, Scene, Transition};

use super::{Sheet, open};
use crate::pdn::{PdnFile, Summary};
use crate::rules::{Game, Side};
use crate::view::SOUNDS;
use crate::view::board::{FAULT, Grid, draw_diagram, draw_field, draw_message};
use crate::view::controls::{FIRST, LAST, MORE, NEXT, PREVIOUS};

const GAP: i32 = 2;
const MOST_QUERY_CHARACTERS: usize = 60;

/// Lists the games of a file.
pub(crate) fn browse(name: String, file: Arc<PdnFile>) -> Transition {
    let (found, menu) = (file.find(""), Menu::focused_on(1));
    let query = String::new();
    Transition::push(Browser { name, file, query, found, top: 0, menu, keyboard: None, is_scrolling: false })
}

struct Browser {
    name: String,
    file: Arc<PdnFile>,
    query: String,
    /// The indices of the games that match the query.
    found: Vec<usize>,
    /// The place in `found` of the first row.
    top: usize,
    menu: Menu,
    keyboard: Option<Keyboard>,
    is_scrolling: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Search,
    /// A game, by its place among those found.
    Game(usize),
    Open,
}

struct Layout {
    search: Rect,
    /// The name of the file and the number of games.
    caption: Rect,
    list: Rect,
    scrollbar: Rect,
    preview: Rect,
    keyboard: Rect,
    rows: usize,
    /// The search box, the rows, and Open PDN.
    items: Vec<Item<Id>>,
}

fn row(place: usize, game: &Summary) -> Item<Id> {
    let name =
        |name: &str| if name.is_empty() { "?".into() } else { name.chars().take(60).collect::<String>() };
    let title = match (game.black.is_empty() && game.white.is_empty(), &game.event) {
        (true, event) => name(event),
        (false, _) => format!("{} – {}", name(&game.black), name(&game.white)),
    };
    Item::row(
        Id::Game(place),
        format!("{}. {title}", game.number),
        if game.bad { "✗ bad" } else { game.result },
    )
}

impl Browser {
    fn layout(&self, context: &Context) -> Layout {
        let screen = context.screen();
        let mut body = screen.body();
        let mut search = body.cut_top(screen.button_height());
        let open = search.cut_right(90);
        search.cut_right(2 * GAP);
        let caption =
            if screen.is_upright() { body.cut_top(24).inset_by(0, GAP) } else { search.cut_right(206) };
        search.cut_right(if screen.is_upright() { 0 } else { 2 * GAP });
        body.cut_top(2 * GAP);
        let mut list = body;
        let preview = if screen.is_upright() { list.cut_bottom(150) } else { list.cut_right(210) };
        if screen.is_upright() {
            list.cut_bottom(GAP)
        } else {
            list.cut_right(2 * GAP)
        };
        let scrollbar = list.cut_right(if screen.is_touch() { 30 } else { 14 });
        list.cut_right(GAP);
        let height = if screen.is_touch() { screen.button_height() } else { 22 };
        let rows = ((list.h + GAP) / (height + GAP)) as usize;
        let mut items = vec![Item::region(Id::Search).at(search)];
        if self.keyboard.is_none() {
            let places = self.found.iter().enumerate().skip(self.top).take(rows);
            items.extend(places.map(|(place, &index)| {
                row(place, &self.file.games()[index]).at(list.row(place - self.top, rows, GAP))
            }));
        }
        items.push(Item::button(Id::Open, "Open PDN").at(open));
        let (width, height) = Keyboard::size(screen);
        let keyboard = body.centered(width, height);
        Layout { search, caption, list, scrollbar, preview, keyboard, rows, items }
    }

    fn focused(&self, layout: &Layout) -> Option<usize> {
        if let Some(&Id::Game(place)) = self.menu.focus(&layout.items) { Some(place) } else { None }
    }

    /// Puts the focus on a game, scrolling as little as that needs.
    fn go_to(&mut self, place: usize, rows: usize) {
        let place = place.min(self.found.len().saturating_sub(1));
        self.top = self.top.clamp((place + 1).saturating_sub(rows), place);
        self.menu.focus_on(1 + place - self.top);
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
        (self.found, self.top) = (self.file.find(&self.query), 0);
        if self.keyboard.is_none() {
            self.menu.focus_on(usize::from(!self.found.is_empty()));
        }
    }

    /// What an input does to the query or to the keyboard on the screen.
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

    /// Moves through the list if the input asks for that, and returns whether it did.
    fn scroll(&mut self, input: &Input, layout: &Layout) -> bool {
        let (rows, bar, place) = (layout.rows, layout.scrollbar, self.focused(layout));
        if let Some(pointer) = input.pointer() {
            self.is_scrolling = match pointer.phase {
                Phase::Pressed => bar.contains(pointer.at),
                Phase::Moved => self.is_scrolling,
                Phase::Released => false,
            };
            if self.is_scrolling {
                let part = (pointer.at.y - bar.y).clamp(0, bar.h) as u64;
                self.top = (self.found.len().saturating_sub(rows) as u64 * part / bar.h as u64) as usize;
            }
            return self.is_scrolling;
        }
        let way = input.direction().filter(|_| place.is_some()).unwrap_or_default();
        let pages = way.x + i32::from(input.repeated(NEXT)) - i32::from(input.repeated(PREVIOUS));
        let step = (way.y + pages * rows as i32 + 3 * input.scrolled()) as isize;
        let target = match place.unwrap_or(self.top) {
            _ if input.pressed(FIRST) => 0,
            _ if input.pressed(LAST) => usize::MAX,
            // Up from the first game leads to the search box.
            0 if way.y < 0 => return false,
            _ if step == 0 => return false,
            place => place.saturating_add_signed(step),
        };
        self.go_to(target, rows);
        true
    }

    fn draw_scrollbar(&self, canvas: &mut Canvas, layout: &Layout, context: &Context) {
        let (track, count) = (layout.scrollbar.inset(2), self.found.len().max(layout.rows) as i64);
        canvas.rounded(layout.scrollbar, 4, palette::INK);
        let height = ((i64::from(track.h) * layout.rows as i64 / count) as i32).max(20);
        let hidden = (count - layout.rows as i64).max(1);
        let offset = i64::from(track.h - height) * (self.top as i64).min(hidden) / hidden;
        let color = if self.is_scrolling { context.accent() } else { palette::STEEL };
        canvas.rounded(Rect { y: track.y + offset as i32, h: height, ..track }, 3, color);
    }

    /// Draws a game's last position, with its event and date or else its fault.
    fn draw_preview(&self, canvas: &mut Canvas, area: Rect, place: usize, context: &Context) {
        draw_panel(canvas, area);
        let Some(&index) = self.found.get(place) else { return };
        let Some((game, sheet)) =
            self.file.games().get(index).zip(self.file.replay(index).map(Sheet::from_file))
        else {
            return;
        };
        let mut words = area.inset(6);
        let board = if area.w > area.h { words.cut_left(words.h + 6) } else { words.cut_top(words.h - 70) };
        draw_diagram(canvas, &sheet.line.end(), Grid::within(board, Side::Black, context));
        let moves = game.plies.div_ceil(2);
        let length = format!("{moves} move{}, {}", if moves == 1 { "" } else { "s" }, game.result);
        let facts: Vec<_> =
            [&game.event, &game.date, &length].into_iter().filter(|fact| !fact.is_empty()).collect();
        let facts: Vec<String> = facts.into_iter().map(|fact| fact.chars().take(80).collect()).collect();
        let color = if game.bad { FAULT } else { palette::CLOUD };
        draw_message(canvas, words.inset_by(2, 0), &sheet.fault.unwrap_or_else(|| facts.join("\n")), color);
    }
}

impl Scene for Browser {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        if let Some(stroke) = self.stroke(input) {
            context.play(SOUNDS.get("letter"));
            self.strike(stroke);
            return Transition::Stay;
        }
        let layout = self.layout(context);
        if let Some(keyboard) = &mut self.keyboard {
            if let Some(stroke) = keyboard.handle(layout.keyboard, input, context) {
                self.strike(stroke);
            } else if input.press_at().is_some_and(|at| !layout.keyboard.contains(at)) {
                self.strike(Stroke::Done);
            }
            return Transition::Stay;
        }
        let is_space_in_query = input.key() == Some(Key::Space) && !self.query.is_empty();
        if is_space_in_query || self.scroll(input, &layout) {
            return Transition::Stay;
        }
        let chosen = self.menu.handle(&layout.items, input, context).map(|chosen| chosen.id);
        // A gamepad gets to the search box from anywhere in a long list.
        match chosen.or((input.pressed(MORE) && !input.is_keyboard()).then_some(Id::Search)) {
            Some(Id::Search) => {
                self.keyboard = Some(Keyboard::for_search());
            }
            Some(Id::Open) => context.pick_file(),
            Some(Id::Game(place)) => {
                let replay = self.found.get(place).and_then(|&index| self.file.replay(index));
                return replay.map_or(Transition::Stay, |replay| open(Sheet::from_file(replay), 0, context));
            }
            None => {}
        }
        context.back_on(input)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let layout = self.layout(context);
        draw_page(canvas, "Games", context);
        if self.menu.focus(&layout.items) == Some(&Id::Search) {
            canvas.rounded(layout.search.inset(-2), 5, context.accent());
        }
        draw_field(canvas, layout.search, &self.query, "Search by player", context);
        draw_panel(canvas, layout.caption);
        let (caption, style) = (layout.caption.inset_by(8, 0), Style::small(palette::MIST));
        let count = match (self.found.len(), self.file.count()) {
            (1, 1) => "1 game".into(),
            (_, all) if self.query.is_empty() => format!("{all} games"),
            (found, all) => format!("{found} of {all} games"),
        };
        let count = canvas.text(&count, caption, Style::small(palette::WHITE).right());
        canvas.text(&style.shorten(&self.name, caption.w - count.w - 8), caption, style);
        if self.keyboard.is_none() {
            self.draw_scrollbar(canvas, &layout, context);
            self.draw_preview(canvas, layout.preview, self.focused(&layout).unwrap_or(self.top), context);
        }
        if self.found.is_empty() && self.keyboard.is_none() {
            draw_panel(canvas, layout.list);
            canvas.text("No player has that name.", layout.list, Style::body(palette::MIST).centered());
        }
        self.menu.draw(&layout.items, canvas, context);
        if let Some(keyboard) = &self.keyboard {
            keyboard.draw(canvas, layout.keyboard, context);
        }
    }

    fn is_typing(&self, input: &Input) -> bool {
        input.is_keyboard()
    }

    fn game(&self) -> Option<&'static str> {
        Some(Game::GAME)
    }
}
