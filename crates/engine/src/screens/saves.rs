//! A game's saved games, each with its picture.

use super::PlayScene;
use super::replays::duration;
use crate::gfx::{Canvas, Rect, Style, palette};
use crate::input::{Input, Key};
use crate::play::results::Parting;
use crate::play::{Session, saves};
use crate::store::daily::date;
use crate::store::saves::{SaveFile, SaveInfo};
use crate::ui::{CARD_GAP, Confirm, Icon, Item, Menu, RING, Scroll, draw_board, draw_empty, draw_page};
use crate::{Context, Game, Scene, Transition};

const WORDS_HEIGHT: i32 = 34;
const WIDEST_CARD: i32 = 180;
/// With its Delete button. A little of the next row shows, to say that there is more.
const TALLEST_CARD: i32 = 244;

/// Opens the saves of the game whose scenes are open.
pub(super) fn saved_games() -> Transition {
    Transition::push(SavesPage::default())
}

/// Continues a saved run from where it stands now, which another window may have changed.
pub(super) fn resume(
    game: &dyn Game,
    is_it: impl Fn(&SaveInfo) -> bool,
    context: &mut Context,
) -> Option<Transition> {
    let file = saves::list(game, context).into_iter().find(|file| is_it(&file.save.info))?;
    let session = saves::open(&file, context)?;
    Some(Transition::push(PlayScene::resuming(session, context)))
}

/// Which run a save is, in a line.
pub(super) fn caption(info: &SaveInfo) -> String {
    format!("{} · {} played", info.caption, duration(info.ticks))
}

#[derive(Default)]
struct SavesPage {
    saves: Vec<(SaveFile, Box<dyn Session>)>,
    scroll: Scroll,
    menu: Menu,
    /// The run that is about to be deleted.
    deleting: Option<(u64, Confirm)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Open(u64),
    Delete(u64),
    Close,
}

impl SavesPage {
    /// A card and its Delete button for each save, and Close; and the window and the height that scroll.
    fn layout(&self, context: &Context) -> (Vec<Item<Id>>, (Rect, i32)) {
        let screen = context.screen();
        let ([close], body) = super::help::close_button(screen);
        let columns = self.saves.len().clamp(1, (body.w / 150) as usize);
        let rows = self.saves.len().div_ceil(columns);
        let card_height = TALLEST_CARD.min(body.h - if rows > 1 { 24 } else { 0 });
        let height = (rows as i32 * (card_height + CARD_GAP) - CARD_GAP).max(0);
        let width = (body.w - if height > body.h { 8 } else { 0 }).min(columns as i32 * WIDEST_CARD);
        let grid = Rect { h: height, ..body.centered(width, height.min(body.h)) };
        let (window, height) = (body.inset(-RING), height + 2 * RING);
        let offset = self.scroll.offset(window, height, context);
        let mut items = Vec::new();
        for (index, (file, _)) in self.saves.iter().enumerate() {
            let mut card =
                grid.row(index / columns, rows, CARD_GAP).column(index % columns, columns, CARD_GAP);
            let (run, delete) = (file.save.info.run, card.cut_bottom(screen.tool_height()));
            card.cut_bottom(2);
            items.push(Item::region(Id::Open(run)).at(card).scrolled(window, offset));
            items.push(
                Item::minor(Id::Delete(run), Icon::CROSS, "Delete").at(delete).scrolled(window, offset),
            );
        }
        items.push(close.map(|()| Id::Close));
        (items, (window, height))
    }

    fn delete(&mut self, run: u64, context: &mut Context) {
        // Another window may have played on, and the player has not agreed to lose that.
        let seen = self.saves.iter().find(|(file, _)| file.save.info.run == run);
        let seen = seen.map(|(file, _)| file.save.info.revision);
        self.shown(context);
        match self.saves.iter().find(|(file, _)| file.save.info.run == run) {
            Some((file, _)) if Some(file.save.info.revision) == seen => {
                saves::part_with(file, Parting::Deleted, context);
                self.shown(context);
            }
            Some(_) => context.notify("That game has just gone on in another window, so it stays."),
            None => {}
        }
    }
}

fn draw_save(canvas: &mut Canvas, card: Rect, info: &SaveInfo, session: &dyn Session, context: &Context) {
    draw_board(canvas, card, context.accent());
    let mut picture = card.inset(4);
    let mut words = picture.cut_bottom(WORDS_HEIGHT);
    canvas.gradient(words, context.accent().darker(170), palette::NIGHT);
    canvas.fill(words.cut_top(1), context.accent());
    session.draw_card(canvas, picture, context);
    let (bold, small) = (Style::bold(palette::WHITE).centered(), Style::small(palette::CLOUD).centered());
    canvas.text(&bold.shorten(&info.caption, words.w), words.cut_top(18), bold);
    let day = date(((info.saved / 86_400_000_000) as u32).min(context.time().today()));
    canvas.text(&small.shorten(&format!("{} played, {day}", duration(info.ticks)), words.w), words, small);
}

impl Scene for SavesPage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        if let Some((run, question)) = &mut self.deleting {
            if let Some(is_yes) = question.handle(input, context) {
                let run = *run;
                self.deleting = None;
                if is_yes {
                    self.delete(run, context);
                }
            }
            return Transition::Stay;
        }
        let (items, view) = self.layout(context);
        let chosen = match self.menu.focus(&items) {
            Some(&(Id::Open(run) | Id::Delete(run))) if input.key() == Some(Key::Delete) => {
                Some(Id::Delete(run))
            }
            _ => self
                .scroll
                .handle_menu((&mut self.menu, &items), view, input, context)
                .map(|chosen| chosen.id),
        };
        match chosen {
            Some(Id::Open(run)) => {
                match context.game().and_then(|game| resume(&*game, |info| info.run == run, context)) {
                    Some(transition) => return transition.replacing(),
                    None => self.shown(context),
                }
            }
            Some(Id::Delete(run)) => {
                if let Some((file, _)) = self.saves.iter().find(|(file, _)| file.save.info.run == run) {
                    let text = format!("{}. It cannot be brought back.", caption(&file.save.info));
                    self.deleting = Some((run, Confirm::new("Delete it?", text)));
                }
            }
            Some(Id::Close) => return Transition::Pop,
            None => {}
        }
        context.back_on(input)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (items, (window, height)) = self.layout(context);
        draw_page(canvas, "Saved games", context);
        canvas.scrolled(window, |canvas| {
            for ((file, session), card) in self.saves.iter().zip(items.iter().step_by(2)) {
                if self.menu.focus(&items) == Some(&card.id) {
                    canvas.rounded_frame(card.area.inset(-RING), 8, 4, context.accent().lighter(200));
                }
                if !card.area.intersect(window).is_empty() {
                    draw_save(canvas, card.area, &file.save.info, &**session, context);
                }
            }
        });
        self.scroll.draw_bar(canvas, window, height, context);
        if self.saves.is_empty() {
            let how = "Leave a game at any moment, and it waits for you here.";
            draw_empty(canvas, window, Icon::SAVES, "No saved games", how, context);
        }
        self.menu.draw(&items, canvas, context);
        if let Some((_, question)) = &self.deleting {
            question.draw(canvas, context);
        }
    }

    fn shown(&mut self, context: &mut Context) {
        self.saves.clear();
        let Some(game) = context.game() else { return };
        for file in saves::list(&*game, context) {
            if let Some(session) = saves::preview(&file, context) {
                self.saves.push((file, session));
            }
        }
    }
}
