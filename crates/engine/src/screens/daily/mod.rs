//! The daily challenge: one run of each game, the same for everyone on a UTC date.

mod calendar;
mod week;

use std::rc::Rc;

use crate::gfx::{Canvas, Rect, Style, palette};
use crate::input::Input;
use crate::play::{daily as challenges, saves};
use crate::store::daily::DailyResults;
use crate::ui::{GAP, Icon, Item, Menu, draw_board, draw_page, draw_ring};
use crate::{Challenge, Context, Day, Demo, Game, Scene, Transition};

/// The least height at which a game draws its picture. A lower card shows the foot of that, where
/// the stack and the ship are.
const PICTURE_HEIGHT: i32 = 150;

/// Opens today's challenges.
pub fn daily() -> Transition {
    page(None)
}

/// Opens the challenges of a past day, or else those of today.
pub(super) fn page(past: Option<Day>) -> Transition {
    open(past, false)
}

fn open(past: Option<Day>, is_over_calendar: bool) -> Transition {
    Transition::push(DailyPage {
        past,
        is_over_calendar,
        day: Day(0),
        cards: Vec::new(),
        menu: Menu::default(),
    })
}

/// Goes on with a game's challenge of a day, or starts it.
pub(super) fn start(game: &dyn Game, day: Day, context: &mut Context) -> Transition {
    let slot = saves::daily_slot(day.0);
    super::saves::resume(game, |info| info.slot == slot, context).unwrap_or_else(|| {
        let challenge = challenges::challenge(game, day, context);
        challenge.map_or(Transition::Stay, |challenge| {
            challenge.launch.start_from(day.seed(), Some(day.0), context)
        })
    })
}

struct DailyPage {
    /// The day that was asked for. Without one the page follows the clock.
    past: Option<Day>,
    is_over_calendar: bool,
    day: Day,
    cards: Vec<Card>,
    menu: Menu,
}

struct Card {
    game: Rc<dyn Game>,
    challenge: Challenge,
    /// It plays another deal, so that it gives nothing away.
    demo: Demo,
}

#[derive(Clone, Copy)]
enum Id {
    Play(usize),
    Copy,
    Share,
    Calendar,
    Close,
}

impl DailyPage {
    /// The heading's area, and the items, of which the cards are the first.
    fn layout(&self, context: &Context) -> (Rect, Vec<Item<Id>>) {
        let screen = context.screen();
        let (mut body, is_upright) = (screen.body(), screen.is_upright());
        let head = body.cut_top(if is_upright { 92 } else { 52 });
        let (columns, rows) = if is_upright { (2, 2) } else { (4, 1) };
        let foot = body.cut_bottom(screen.stack_height(rows));
        let (body, count) = (body.inset_by(1, GAP + 3), self.cards.len());
        let card = |index: usize| {
            let row = body.row(index / columns, count.div_ceil(columns), 2 * GAP);
            Item::region(Id::Play(index)).at(row.column(index % columns, columns.min(count), 2 * GAP))
        };
        let results = context.storage().load::<DailyResults>(DailyResults::FILE);
        let has_result =
            self.cards.iter().any(|card| results.any_attempt(self.day.0, card.game.name()).is_some());
        let buttons = [
            Item::button(Id::Copy, "Copy result").with_icon(Icon::SCORES).enabled(has_result),
            Item::button(Id::Share, "Share").with_icon(Icon::SHARE).enabled(has_result),
            Item::button(Id::Calendar, "Calendar").with_icon(Icon::CALENDAR),
            Item::button(Id::Close, "Close"),
        ];
        let place = |(index, item): (usize, Item<Id>)| {
            item.at(foot.row(index / columns, rows, GAP).column(index % columns, columns, GAP))
        };
        (head, (0..count).map(card).chain(buttons.into_iter().enumerate().map(place)).collect())
    }

    /// The room for a challenge's title and for its result: a second line only if some card needs it.
    fn word_heights(&self, width: i32, results: &DailyResults) -> [i32; 2] {
        let is_long = |text: &str| Style::bold(palette::WHITE).width(text) > width;
        let mut attempts =
            self.cards.iter().filter_map(|card| results.any_attempt(self.day.0, card.game.name()));
        let needs = [
            self.cards.iter().any(|card| is_long(&card.challenge.title)),
            attempts.any(|attempt| is_long(&attempt.words())),
        ];
        needs.map(|needs_two| if needs_two { 29 } else { 15 })
    }

    fn draw_card(&self, canvas: &mut Canvas, area: Rect, card: &Card, context: &Context) {
        let results = context.storage().load::<DailyResults>(DailyResults::FILE);
        let (accent, attempt) = (card.game.accent(), results.any_attempt(self.day.0, card.game.name()));
        draw_board(canvas, area, if attempt.is_some() { palette::GREEN } else { accent });
        let mut picture = area.inset(4);
        let [title_height, result_height] = self.word_heights(picture.w - 8, &results);
        let mut words = picture.cut_bottom(21 + title_height + result_height).inset_by(4, 1);
        let height = picture.h.max(PICTURE_HEIGHT);
        let whole = Rect { y: picture.bottom() - height, h: height, ..picture };
        canvas.clipped(picture, |canvas| card.demo.draw_card(canvas, whole, context));
        canvas.fill(Rect { y: picture.bottom(), h: 1, ..picture }, accent.darker(60));
        if attempt.is_some() {
            canvas.fill(picture, palette::DARK_GREEN.darker(120).alpha(170));
            Icon::TICK.draw(canvas, picture.center(), 3);
        }
        let (name, plain) = (Style::heading(accent, 1), Style::body(palette::WHITE).centered());
        canvas.text(card.game.title(), words.cut_top(17), name);
        draw_fitted(
            canvas,
            &card.challenge.title,
            words.cut_top(title_height),
            plain,
            Style::small(palette::WHITE),
        );
        match attempt {
            Some(attempt) => {
                let color = palette::LIGHT_GREEN;
                draw_fitted(canvas, &attempt.words(), words, Style::bold(color), Style::small(color));
            }
            None => drop(canvas.text("Not done yet", words, Style::body(palette::MIST).centered())),
        }
    }
}

/// Draws up to two lines in the middle of `area`, in the smaller style if the larger needs more.
fn draw_fitted(canvas: &mut Canvas, text: &str, area: Rect, large: Style, small: Style) {
    let style = if large.wrap(text, area.w).len() <= 2 { large } else { small }.centered();
    let mut shortened = (area.w..=2 * area.w).rev().step_by(8).map(|width| style.shorten(text, width));
    let text = shortened.find(|text| style.wrap(text, area.w).len() <= 2).unwrap_or_default();
    let lines = style.wrap(&text, area.w).len() as i32;
    canvas.paragraph(&text, area.centered(area.w, lines * (style.height() + 1)), style);
}

impl Scene for DailyPage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        match self.menu.handle(&self.layout(context).1, input, context).map(|chosen| chosen.id) {
            Some(Id::Play(index)) => return start(&*self.cards[index].game, self.day, context),
            Some(Id::Copy) if context.site().is_empty() => {
                context.copy(challenges::result_line(self.day, context))
            }
            Some(Id::Copy) => context.copy(challenges::line_with_link(self.day, context)),
            Some(Id::Share) => context.share(challenges::line_with_link(self.day, context)),
            Some(Id::Calendar) if self.is_over_calendar => return Transition::Pop,
            Some(Id::Calendar) => return calendar::calendar(self.day),
            Some(Id::Close) => return Transition::Pop,
            None => {}
        }
        context.back_on(input)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (head, items) = self.layout(context);
        draw_page(canvas, if context.screen().is_upright() { "Daily" } else { "Daily challenge" }, context);
        week::draw(canvas, head, self.day, context);
        for (index, (card, item)) in self.cards.iter().zip(&items).enumerate() {
            let has_focus = matches!(self.menu.focus(&items), Some(&Id::Play(focus)) if focus == index);
            canvas.describe(
                item.area(),
                format_args!("{}: {}", card.game.title(), card.challenge.title),
                has_focus,
            );
            if has_focus {
                draw_ring(canvas, item.area(), context);
            }
            self.draw_card(canvas, item.area(), card, context);
        }
        self.menu.draw(&items, canvas, context);
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        if self.past.unwrap_or(context.today()) != self.day {
            self.shown(context);
        }
        for card in &mut self.cards {
            if !context.reduced_motion() {
                card.demo.tick(context);
            }
        }
        Transition::Stay
    }

    fn shown(&mut self, context: &mut Context) {
        self.past = self.past.filter(|&day| day < context.today());
        self.day = self.past.unwrap_or(context.today());
        self.cards.clear();
        for game in context.games().to_vec() {
            if let Some(challenge) = challenges::challenge(&*game, self.day, context) {
                self.cards.push(Card { demo: Demo::new(Rc::clone(&game), 0, context), game, challenge });
            }
        }
    }
}
