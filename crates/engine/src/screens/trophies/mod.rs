//! The trophy room: each game's goals, the looks that they unlock, and its ratings.

mod goals;
mod looks;
mod ratings;

use std::rc::Rc;

use crate::gfx::{Canvas, Rect};
use crate::input::Input;
use crate::ui::{GAP, Icon, Item, List, Picked, Rows, draw_board, draw_empty, draw_page};
use crate::{Context, Game, Ladder, Look, Scene, Transition, Tune};

/// The height of the board that explains what has the focus.
const CAPTION_HEIGHT: i32 = 44;

/// Opens the trophy room, at the game whose scenes are open or else at the first.
pub fn trophies(context: &Context) -> Transition {
    let Some(game) = context.game().or_else(|| context.games().first().cloned()) else {
        return Transition::Stay;
    };
    let mut room =
        TrophyRoom { game, tab: Tab::Goals, ladders: Vec::new(), playing: None, list: List::default() };
    let goals = room.game.goals();
    let next = context.trophies(room.game.name()).next(goals).map(|next| next.name);
    let row = goals.iter().position(|goal| Some(goal.name) == next).unwrap_or(0);
    room.list.focus_on(&room.layout(context).1, row, context);
    Transition::push(room)
}

struct TrophyRoom {
    game: Rc<dyn Game>,
    tab: Tab,
    /// Each ladder with its chart if it has games. Those come first.
    ladders: Vec<(&'static Ladder, Option<super::chart::Chart>)>,
    /// The tune that was chosen here.
    playing: Option<Tune>,
    list: List,
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Goals,
    Looks,
    Ratings,
}

#[derive(Clone, Copy)]
enum Id {
    Game,
    Tab(Tab),
    Close,
}

impl TrophyRoom {
    fn count(&self, tab: Tab) -> usize {
        match tab {
            Tab::Goals => self.game.goals().len(),
            Tab::Looks => self.game.looks().len(),
            Tab::Ratings => self.game.ladders().len(),
        }
    }

    /// The caption's board, and the rows with the buttons.
    fn layout(&self, context: &Context) -> (Rect, Rows<Id>) {
        let (screen, height) = (context.screen(), context.screen().button_height());
        let (mut body, is_upright) = (screen.body(), screen.is_upright());
        let mut top = body.cut_top(screen.stack_height(if is_upright { 2 } else { 1 }));
        let (game, close) = if is_upright {
            (top.cut_top(height), body.cut_bottom(height + GAP).cut_bottom(height).centered(168, height))
        } else {
            (top.cut_left(210), top.cut_right(80))
        };
        let tabs = if is_upright { top.cut_bottom(height) } else { top.inset_by(3 * GAP, 0) };
        let mut buttons =
            vec![Item::choice(Id::Game, "", self.game.title()).at(game).enabled(context.games().len() > 1)];
        let all = [
            (Tab::Goals, "Goals", Icon::GOLD),
            (Tab::Looks, "Looks", Icon::EYE),
            (Tab::Ratings, "Ratings", Icon::HISTORY),
        ];
        for (index, (tab, label, icon)) in all.into_iter().enumerate() {
            let button = Item::button(Id::Tab(tab), label).with_icon(icon).lit(tab == self.tab);
            buttons.push(button.enabled(self.count(tab) > 0).at(tabs.column(index, 3, GAP)));
        }
        buttons.push(Item::button(Id::Close, "Close").at(close));
        let caption = body.cut_bottom(CAPTION_HEIGHT + if is_upright { 28 } else { -2 });
        let (area, count) = (body.inset_by(0, GAP - 1), self.count(self.tab));
        let (columns, least, most) = match self.tab {
            Tab::Goals => (if is_upright { 2 } else { 4 }, 47, 84),
            Tab::Looks => (if is_upright { 3 } else { count.div_ceil(2).clamp(5, 7) }, 78, 132),
            Tab::Ratings => (if is_upright { 1 } else { count.clamp(1, 2) }, 150, 420),
        };
        let row = ((area.h + GAP) / count.div_ceil(columns).max(1) as i32 - GAP).clamp(least, most);
        (caption, Rows::new(area, count, row, buttons).in_columns(columns))
    }

    fn choose(&mut self, look: &Look, context: &mut Context) {
        if context.is_unlocked(self.game.name(), look) {
            context.choose_look(self.game.name(), look);
            self.playing = look.tune.or(self.playing);
        } else {
            context.play_ui("refuse");
        }
    }
}

impl Scene for TrophyRoom {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        match self.list.handle(&self.layout(context).1, input, context) {
            Some(Picked::Row(row)) if self.tab == Tab::Looks => self.choose(&self.game.looks()[row], context),
            Some(Picked::Button(chosen)) => {
                match chosen.id {
                    Id::Game => {
                        let games = context.games();
                        let index =
                            games.iter().position(|game| game.name() == self.game.name()).unwrap_or(0);
                        self.game = Rc::clone(&games[chosen.stepped(index, 0..=games.len() - 1)]);
                        self.tab = if self.count(self.tab) > 0 { self.tab } else { Tab::Goals };
                        self.playing = None;
                        context.change_scene(context.theme_of(self.game.name()), true);
                        self.shown(context);
                    }
                    Id::Tab(tab) => self.tab = tab,
                    Id::Close => return Transition::Pop,
                }
                self.list.rewind();
            }
            _ => {}
        }
        context.back_on(input)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let ((caption, rows), game) = (self.layout(context), &*self.game);
        draw_page(canvas, "Trophies", context);
        self.list.draw(&rows, canvas, context, |canvas, row, area| match self.tab {
            Tab::Goals => goals::draw(canvas, area, game, &game.goals()[row], context),
            Tab::Looks => looks::draw(canvas, area, game, &game.looks()[row], context),
            Tab::Ratings => {
                let (ladder, chart) = &self.ladders[row];
                ratings::draw(canvas, area, game, ladder, chart.as_ref(), context)
            }
        });
        let Some(row) = self.list.row(&rows) else {
            let how = "This game has no goals. Its History still keeps every run.";
            return draw_empty(canvas, context.screen().body(), Icon::TROPHY, "No goals", how, context);
        };
        draw_board(canvas, caption, context.accent());
        let mut inside = caption.inset_by(10, 6);
        let cabinet =
            if context.screen().is_upright() { inside.cut_bottom(16) } else { inside.cut_right(132) };
        goals::draw_counts(canvas, cabinet.centered(132, cabinet.h), game, context);
        let (heading, text) = match self.tab {
            Tab::Goals => goals::caption(game, &game.goals()[row], context),
            Tab::Looks => looks::caption(game, &game.looks()[row], context),
            Tab::Ratings => ratings::caption(),
        };
        goals::draw_caption(canvas, inside, &heading, &text, context);
    }

    fn shown(&mut self, context: &mut Context) {
        let charted = |ladder| (ladder, ratings::chart(&*self.game, ladder, context));
        let (played, others): (Vec<_>, Vec<_>) =
            self.game.ladders().iter().map(charted).partition(|(_, chart)| chart.is_some());
        self.ladders = played;
        self.ladders.extend(others);
    }

    fn game(&self) -> Option<&'static str> {
        Some(self.game.name())
    }

    fn music(&self, inherited: Option<Tune>) -> Option<Tune> {
        self.playing.or(inherited)
    }
}
