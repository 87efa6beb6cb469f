//! The daily challenge: one run of each game, the same for everyone on a UTC date.

use std::rc::Rc;

use crate::gfx::{Canvas, Rect, Style, palette};
use crate::input::Input;
use crate::play::saves;
use crate::store::daily::{DailyResults, date};
use crate::ui::{GAP, Item, Menu, Screen, draw_page, draw_panel};
use crate::{Context, Game, Launch, Rng, Scene, Transition};

/// Opens today's challenges.
pub fn daily() -> Transition {
    Transition::push(DailyPage { day: 0, challenges: Vec::new(), menu: Menu::default() })
}

/// A day's seed. Everyone's challenge depends on it, so it never changes.
fn seed(day: u32) -> u64 {
    Rng::new(day.into()).bits() >> 32
}

struct DailyPage {
    day: u32,
    challenges: Vec<Challenge>,
    menu: Menu,
}

struct Challenge {
    game: Rc<dyn Game>,
    title: String,
    launch: Launch,
}

#[derive(Clone, Copy)]
enum Id {
    Play(usize),
    Copy,
    Close,
}

impl DailyPage {
    fn result(&self, challenge: &Challenge, results: &DailyResults) -> Option<String> {
        let attempt = results.attempt(self.day, challenge.game.name())?;
        Some(format!("{}{}", attempt.result, if attempt.assisted { " (assisted)" } else { "" }))
    }

    fn result_line(&self, results: &DailyResults) -> String {
        let part = |challenge: &Challenge| {
            Some(format!(" | {}: {}", challenge.game.title(), self.result(challenge, results)?))
        };
        format!(
            "Arcade {}{} | streak {}",
            date(self.day),
            self.challenges.iter().filter_map(part).collect::<String>(),
            results.streak(self.day)
        )
    }

    /// The heading's area, the cards and the foot.
    fn areas(&self, screen: Screen) -> (Rect, Vec<Rect>, Rect) {
        let mut body = screen.body();
        let (head, foot) = (body.cut_top(40), body.cut_bottom(screen.button_height()));
        let (body, columns) = (body.inset_by(0, 2 * GAP), if screen.is_upright() { 1 } else { 2 });
        let rows = self.challenges.len().div_ceil(columns);
        let card = |index| body.row(index / columns, rows, 2 * GAP).column(index % columns, columns, 2 * GAP);
        (
            head.centered(340, head.h),
            (0..self.challenges.len()).map(card).collect(),
            foot.centered(340, foot.h),
        )
    }

    fn items(&self, context: &Context) -> Vec<Item<Id>> {
        let (_, cards, foot) = self.areas(context.screen());
        let results = context.storage().load::<DailyResults>(DailyResults::FILE);
        let has_result = self.challenges.iter().any(|challenge| self.result(challenge, &results).is_some());
        let mut items: Vec<_> = cards
            .into_iter()
            .enumerate()
            .map(|(index, card)| Item::region(Id::Play(index)).at(card))
            .collect();
        items.push(Item::button(Id::Copy, "Copy result").enabled(has_result).at(foot.column(0, 2, GAP)));
        items.push(Item::button(Id::Close, "Close").at(foot.column(1, 2, GAP)));
        items
    }

    fn play(&self, challenge: &Challenge, context: &mut Context) -> Transition {
        let slot = saves::daily_slot(self.day);
        super::saves::resume(&*challenge.game, |info| info.slot == slot, context)
            .unwrap_or_else(|| challenge.launch.start_from(seed(self.day), Some(self.day), context))
    }

    fn draw_card(&self, canvas: &mut Canvas, card: Rect, challenge: &Challenge, results: &DailyResults) {
        let (accent, result) = (challenge.game.accent(), self.result(challenge, results));
        draw_panel(canvas, card);
        let mut words = card.centered(card.w - 24, 70);
        let badge = words.cut_left(44).centered(40, 40);
        words.cut_left(10);
        canvas.rounded(badge, 20, if result.is_some() { palette::DARK_GREEN } else { accent.darker(150) });
        let (icon, color) = if result.is_some() { ("✓", palette::LIGHT_GREEN) } else { ("▶", accent) };
        canvas.lettering(icon, badge.moved(1, 0), Style::title(color, 3).centered());
        let heading = Style::title(accent.lighter(150), 2).fading_to(accent);
        canvas.text(challenge.game.title(), words.cut_top(22), heading);
        let (plain, bold) = (Style::body(palette::CLOUD), Style::bold(palette::LIGHT_GREEN));
        canvas.text(&plain.shorten(&challenge.title, words.w), words.cut_top(18), plain);
        match result {
            Some(result) => canvas.paragraph(&bold.shorten(&result, words.w * 3 / 2), words, bold),
            None => canvas.paragraph("Not done yet", words, Style::body(palette::STEEL)),
        };
    }
}

impl Scene for DailyPage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        match self.menu.handle(&self.items(context), input, context).map(|chosen| chosen.id) {
            Some(Id::Play(index)) => return self.play(&self.challenges[index], context),
            Some(Id::Copy) => context.copy(self.result_line(&context.storage().load(DailyResults::FILE))),
            Some(Id::Close) => return Transition::Pop,
            None => {}
        }
        context.back_on(input)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let ((mut head, cards, _), items) = (self.areas(context.screen()), self.items(context));
        let results = context.storage().load::<DailyResults>(DailyResults::FILE);
        draw_page(canvas, if context.screen().is_upright() { "Daily" } else { "Daily challenge" }, context);
        draw_panel(canvas, head);
        head = head.inset_by(12, 6);
        let streak = results.streak(self.day);
        canvas.text(
            &format!("Streak {streak}"),
            head.cut_right(140),
            Style::heading(palette::ORANGE, 2).right(),
        );
        canvas.text(&date(self.day), head.cut_top(16), Style::bold(palette::WHITE));
        canvas.text("The same for everyone (UTC)", head, Style::small(palette::MIST));
        for (index, (challenge, card)) in self.challenges.iter().zip(cards).enumerate() {
            if matches!(self.menu.focus(&items), Some(&Id::Play(focus)) if focus == index) {
                canvas.rounded(card.inset(-2), 7, challenge.game.accent());
            }
            self.draw_card(canvas, card, challenge, &results);
        }
        self.menu.draw(&items, canvas, context);
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        if context.time().today() != self.day {
            self.shown(context);
        }
        Transition::Stay
    }

    fn shown(&mut self, context: &mut Context) {
        self.day = context.time().today();
        let challenge = |game: &Rc<dyn Game>| {
            let (title, launch) = game.daily(seed(self.day), context)?;
            Some(Challenge { game: Rc::clone(game), title, launch })
        };
        self.challenges = context.games().iter().filter_map(challenge).collect();
    }
}
