//! A server's leaderboards, and the player's say in what goes to them.

use net::Call;
use net::desk::{Answer, Board, Entry, Period, Question, Scores};

use super::{brief, poll};
use crate::context::Address;
use crate::gfx::{Canvas, Color, Rect, Style, palette};
use crate::input::{Action, Input};
use crate::play::send_bests;
use crate::screens;
use crate::ui::{Chosen, Confirm, Dialog, GAP, Icon, Item, List, Picked, Rows, draw_empty, draw_page};
use crate::{Context, Scene, Transition};

const PERIODS: [(Period, &str); 3] =
    [(Period::Today, "Today"), (Period::Week, "This week"), (Period::AllTime, "All time")];
const MEDALS: [Color; 3] = [palette::YELLOW, palette::CLOUD, palette::LIGHT_ORANGE];

/// Opens the leaderboards, at the game whose scenes are open.
pub(super) fn leaderboards(context: &Context) -> Transition {
    let Some(server) = context.server() else { return Transition::Stay };
    let open = context.game().map(|game| game.name());
    let game = context.games().iter().position(|game| Some(game.name()) == open).unwrap_or(0);
    let mut page = Leaderboards {
        server,
        game,
        tables: Vec::new(),
        table: 0,
        period: Period::AllTime,
        scores: None,
        asking: None,
        errand: None,
        delivered: context.scores_delivered(),
        list: List::default(),
        dialog: None,
    };
    page.choose_game(game, context);
    Transition::push(page)
}

struct Leaderboards {
    server: Address,
    game: usize,
    /// The game's tables, each by its stored name and its title.
    tables: Vec<(String, String)>,
    table: usize,
    period: Period,
    scores: Option<Result<Scores, String>>,
    asking: Option<Call>,
    /// The fetching of a record, or an erasure.
    errand: Option<Call>,
    /// How many of the player's scores had been sent when the table was asked for.
    delivered: u32,
    list: List,
    dialog: Option<Asked>,
}

enum Asked {
    Share(Confirm),
    Erase(Confirm),
    /// What to do with an entry; true is to race it.
    Entry(Dialog<Option<bool>>, Entry),
    /// A record is on its way, to be watched or else raced under this name.
    Fetching(Option<String>),
}

#[derive(Clone, Copy)]
enum Id {
    Game,
    Table,
    Period(Period),
    Share,
    Erase,
}

impl Leaderboards {
    fn choose_game(&mut self, index: usize, context: &Context) {
        let game = &context.games()[index];
        let (mut tables, own) = (game.tables(), context.scoreboard(game.name()));
        // The puzzle has hundreds. Those in which the player has a result come first, and then the usual ones.
        tables.sort_by_key(|table| (!table.has_results(&own), !table.is_listed(&own)));
        let tables = tables.into_iter().map(|table| (table.name, table.title));
        self.tables = tables.chain([(Board::DAILY.into(), "Daily challenge".into())]).collect();
        (self.game, self.table) = (index, 0);
    }

    fn is_daily(&self) -> bool {
        self.tables[self.table].0 == Board::DAILY
    }

    fn ask(&mut self, context: &Context) {
        let (game, table) = (context.games()[self.game].name().into(), self.tables[self.table].0.clone());
        let question =
            Question::Scores(Board { game, table, period: self.period }, context.secret(&self.server));
        (self.asking, self.delivered) =
            (Some(context.ask(&self.server, &question)), context.scores_delivered());
    }

    /// The top, with the player's own entry first if it is not among the first few.
    fn entries(&self) -> Vec<(&Entry, bool)> {
        let Some(Ok(Scores { top, own, .. })) = &self.scores else { return Vec::new() };
        let is_own = |entry: &Entry| own.as_ref().is_some_and(|own| own.record == entry.record);
        let pinned = own.iter().filter(|_| !top.iter().take(3).any(is_own));
        pinned.chain(top).map(|entry| (entry, is_own(entry))).collect()
    }

    fn rows(&self, context: &Context) -> (Rect, Rows<Id>) {
        let screen = context.screen();
        let (mut body, height) = (screen.body(), screen.button_height());
        body = body.centered(body.w.min(680), body.h);
        // Sideways the choices stand in a column beside the list, and upright above and below it.
        let (top, foot) = if screen.is_upright() {
            (body.cut_top(screen.stack_height(3)), body.cut_bottom(height))
        } else {
            let mut side = body.cut_left(250);
            body.cut_left(2 * GAP);
            (side.cut_top(screen.stack_height(3)), side.cut_bottom(screen.stack_height(2)))
        };
        let feet = [0, 1].map(|index| {
            if screen.is_upright() { foot.column(index, 2, GAP) } else { foot.row(index, 2, GAP) }
        });
        let mut buttons = vec![
            Item::choice(Id::Game, "", context.games()[self.game].title())
                .at(top.row(0, 3, GAP))
                .enabled(context.games().len() > 1),
            Item::choice(Id::Table, "", &self.tables[self.table].1).at(top.row(1, 3, GAP)),
        ];
        let shown = if self.is_daily() { Period::Today } else { self.period };
        for (index, (period, label)) in PERIODS.into_iter().enumerate() {
            let tab = Item::button(Id::Period(period), label).lit(period == shown);
            buttons.push(
                tab.enabled(!self.is_daily() || period == shown).at(top.row(2, 3, GAP).column(index, 3, GAP)),
            );
        }
        buttons.push(Item::toggle(Id::Share, "Send scores", context.shares_scores()).at(feet[0]));
        buttons.push(
            Item::button(Id::Erase, "Erase mine").enabled(context.secret(&self.server).is_some()).at(feet[1]),
        );
        let area = body.inset_by(0, if screen.is_upright() { 2 * GAP } else { 0 });
        (area, Rows::new(area, self.entries().len(), height, buttons))
    }

    fn choose(&mut self, chosen: Chosen<Id>, context: &mut Context) {
        match chosen.id {
            Id::Game => self.choose_game(chosen.stepped(self.game, 0..=context.games().len() - 1), context),
            Id::Table => self.table = chosen.stepped(self.table, 0..=self.tables.len() - 1),
            Id::Period(period) => self.period = period,
            Id::Share if context.shares_scores() => return context.share_scores(&self.server, false),
            Id::Share => {
                let (name, server) =
                    (crate::store::or_unnamed(&context.settings().name), brief(self.server.short(), 40));
                let text = format!(
                    "Your best runs, and those that you finish from now on, go to {server} under the name {name}. \
                     Anybody there can watch and race them. Settings changes your name."
                );
                return self.dialog = Some(Asked::Share(Confirm::new("Send scores?", text)));
            }
            Id::Erase => {
                let text = "All your entries on this server are removed, and no more are sent. Your own tables stay.";
                return self.dialog = Some(Asked::Erase(Confirm::new("Erase yours?", text)));
            }
        }
        self.scores = None;
        self.list.rewind();
        self.ask(context);
    }

    /// Hands an input to the open dialog, and returns the one that is open afterwards.
    fn answer(&mut self, mut dialog: Asked, input: &Input, context: &mut Context) -> Option<Asked> {
        let is_yes = match &mut dialog {
            Asked::Share(question) | Asked::Erase(question) => question.handle(input, context),
            _ if input.pressed(Action::CANCEL) => Some(false),
            Asked::Fetching(_) => None,
            Asked::Entry(choices, entry) => match choices.handle(input, context) {
                Some(Some(races)) => {
                    self.errand = Some(context.ask(&self.server, &Question::Record(entry.record.clone())));
                    return Some(Asked::Fetching(races.then(|| entry.name.clone())));
                }
                chosen => chosen.map(|_| false),
            },
        };
        match (is_yes, &dialog) {
            (None, _) => return Some(dialog),
            (Some(true), Asked::Share(_)) => {
                context.share_scores(&self.server, true);
                send_bests(context);
            }
            (Some(true), _) => {
                context.share_scores(&self.server, false);
                self.errand = context
                    .secret(&self.server)
                    .map(|secret| context.ask(&self.server, &Question::Erase(secret)));
            }
            (Some(false), _) => {}
        }
        None
    }
}

fn entry_dialog(entry: &Entry) -> Asked {
    let buttons = vec![
        Item::button(Some(false), "Watch").with_icon(Icon::REPLAY),
        Item::button(Some(true), "Race").with_icon(Icon::FLAME),
        Item::button(None, "Close"),
    ];
    let text = format!("{} · {}", brief(&entry.name, 20), entry.unit.format(entry.value));
    Asked::Entry(Dialog::new(format!("Place {}", entry.place.min(999_999_999)), text, buttons), entry.clone())
}

fn draw_entry(canvas: &mut Canvas, area: Rect, entry: &Entry, is_own: bool, context: &Context) {
    let medal = usize::try_from(entry.place).ok().and_then(|place| MEDALS.get(place.wrapping_sub(1)));
    let (mut line, place) = (area.inset_by(8, 0), entry.place.min(999_999_999).to_string());
    if is_own {
        canvas.rounded(area.inset(2), 3, context.accent().alpha(50));
    }
    let number = Style::title(medal.copied().unwrap_or(palette::MIST), 1).right();
    canvas.text(&place, line.cut_left(number.width(&place).max(16)), number);
    line.cut_left(10);
    let value = canvas.text(
        &entry.unit.format(entry.value),
        line,
        Style::bold(medal.copied().unwrap_or(palette::WHITE)).right(),
    );
    line.cut_right(value.w + 8);
    if is_own {
        canvas.text("you", line.cut_right(24), Style::small(context.accent().lighter(90)));
    }
    let style = Style::body(palette::WHITE);
    canvas.text(&style.shorten(&entry.name, line.w - 4), line, style);
}

impl Scene for Leaderboards {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        if let Some(dialog) = self.dialog.take() {
            self.dialog = self.answer(dialog, input, context);
            return Transition::Stay;
        }
        match self.list.handle(&self.rows(context).1, input, context) {
            Some(Picked::Button(chosen)) => self.choose(chosen, context),
            Some(Picked::Row(row)) => self.dialog = Some(entry_dialog(self.entries()[row].0)),
            None => return context.back_on(input),
        }
        Transition::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        if self.delivered != context.scores_delivered() {
            self.ask(context);
        }
        match poll(&mut self.asking, context) {
            Some(Ok(Answer::Scores(scores))) => self.scores = Some(Ok(scores)),
            Some(Ok(_)) => self.scores = Some(Err(net::Refusal::Malformed.to_string())),
            Some(Err(failure)) => self.scores = Some(Err(brief(&failure.to_string(), 200))),
            None => {}
        }
        let Some(answer) = poll(&mut self.errand, context) else { return Transition::Stay };
        match (answer, self.dialog.take_if(|dialog| matches!(dialog, Asked::Fetching(_)))) {
            (Ok(Answer::Record(record)), Some(Asked::Fetching(None))) => {
                return screens::watch(Some(record), context);
            }
            (Ok(Answer::Record(record)), Some(Asked::Fetching(Some(name)))) => {
                return screens::race::race_record(&record, &name, context);
            }
            (Ok(Answer::Done), _) => {
                context.notify("Your entries are erased");
                self.ask(context);
            }
            (Ok(_), _) => {}
            (Err(failure), _) => context.notify(brief(&failure.to_string(), 200)),
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let ((area, rows), entries) = (self.rows(context), self.entries());
        draw_page(canvas, "Leaderboards", context);
        let how = if context.shares_scores() {
            "Finish a run unaided, and be the first."
        } else {
            "Turn Send scores on, and be the first."
        };
        match &self.scores {
            None => {
                draw_empty(canvas, area, Icon::CLOCK, "Loading…", &brief(self.server.short(), 40), context)
            }
            Some(Err(failure)) => draw_empty(canvas, area, Icon::CROSS, "No connection", failure, context),
            Some(Ok(_)) if entries.is_empty() => {
                draw_empty(canvas, area, Icon::TROPHY, "Nobody is here yet", how, context)
            }
            Some(Ok(_)) => {}
        }
        self.list.draw(&rows, canvas, context, |canvas, row, area| {
            draw_entry(canvas, area, entries[row].0, entries[row].1, context)
        });
        match &self.dialog {
            Some(Asked::Share(question) | Asked::Erase(question)) => question.draw(canvas, context),
            Some(Asked::Entry(choices, _)) => choices.draw(canvas, context),
            Some(Asked::Fetching(_)) => Dialog::<()>::new("Loading…", "", Vec::new()).draw(canvas, context),
            None => {}
        }
    }

    fn shown(&mut self, context: &mut Context) {
        self.ask(context);
    }
}
