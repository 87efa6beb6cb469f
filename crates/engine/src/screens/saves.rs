//! A game's saved games, each with its picture.

use super::PlayScene;
use super::replays::duration;
use crate::gfx::{Canvas, Rect, Style, palette};
use crate::input::Input;
use crate::play::results::Parting;
use crate::play::{Session, saves};
use crate::store::daily::date;
use crate::store::saves::{SaveFile, SaveInfo};
use crate::ui::{Chosen, Confirm, GAP, Item, Menu, Screen, draw_page, draw_panel};
use crate::{Context, Game, Scene, Transition};

const PAGE: usize = 4;
const WORDS_HEIGHT: i32 = 30;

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
    page: usize,
    menu: Menu,
    /// The run that is about to be deleted.
    deleting: Option<(u64, Confirm)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Open(u64),
    Delete(u64),
    Page,
    Close,
}

impl SavesPage {
    fn last_page(&self) -> usize {
        self.saves.len().saturating_sub(1) / PAGE
    }

    fn shown_saves(&self) -> impl Iterator<Item = &(SaveFile, Box<dyn Session>)> {
        self.saves.iter().skip(self.page * PAGE).take(PAGE)
    }

    fn items(&self, screen: Screen) -> Vec<Item<Id>> {
        let mut body = screen.body();
        let foot = body.cut_bottom(screen.button_height()).centered(340, screen.button_height());
        body.cut_bottom(GAP);
        let (columns, rows) = if screen.is_upright() { (2, 2) } else { (PAGE, 1) };
        let mut items = Vec::new();
        for (index, (file, _)) in self.shown_saves().enumerate() {
            let mut card = body.row(index / columns, rows, GAP).column(index % columns, columns, GAP);
            let delete = card.cut_bottom(screen.button_height());
            card.cut_bottom(2);
            items.push(Item::region(Id::Open(file.save.info.run)).at(card));
            items.push(Item::button(Id::Delete(file.save.info.run), "Delete").at(delete));
        }
        if self.last_page() > 0 {
            let pages = format!("{} of {}", self.page + 1, self.last_page() + 1);
            items.push(Item::choice(Id::Page, "", pages).at(foot.column(0, 2, GAP)));
            items.push(Item::button(Id::Close, "Close").at(foot.column(1, 2, GAP)));
        } else {
            items.push(Item::button(Id::Close, "Close").at(foot.centered(168, foot.h)));
        }
        items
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
    draw_panel(canvas, card);
    let mut picture = card.inset(4);
    let mut words = picture.cut_bottom(WORDS_HEIGHT);
    session.draw_card(canvas, picture, context);
    let (bold, small) = (Style::bold(palette::WHITE).centered(), Style::small(palette::MIST).centered());
    canvas.text(&bold.shorten(&info.caption, words.w), words.cut_top(18), bold);
    let day = date((info.saved / 86_400_000_000) as u32);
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
        match self.menu.handle(&self.items(context.screen()), input, context) {
            Some(Chosen { id: Id::Open(run), .. }) => {
                match context.game().and_then(|game| resume(&*game, |info| info.run == run, context)) {
                    Some(transition) => return transition.replacing(),
                    None => self.shown(context),
                }
            }
            Some(Chosen { id: Id::Delete(run), .. }) => {
                if let Some((file, _)) = self.saves.iter().find(|(file, _)| file.save.info.run == run) {
                    let text = format!("{}. It cannot be brought back.", caption(&file.save.info));
                    self.deleting = Some((run, Confirm::new("Delete it?", text)));
                }
            }
            Some(Chosen { id: Id::Close, .. }) => return Transition::Pop,
            Some(chosen) => {
                self.page = chosen.stepped(self.page, 0..=self.last_page());
                self.menu.focus_on(self.items(context.screen()).len() - 2);
            }
            None => {}
        }
        context.back_on(input)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let items = self.items(context.screen());
        draw_page(canvas, "Saved games", context);
        for ((file, session), card) in self.shown_saves().zip(items.iter().step_by(2)) {
            if self.menu.focus(&items) == Some(&card.id) {
                canvas.rounded(card.area.inset(-1), 6, context.accent());
            }
            draw_save(canvas, card.area, &file.save.info, &**session, context);
        }
        if self.saves.is_empty() {
            let area = context.screen().body().centered(320, 50);
            draw_panel(canvas, area);
            let text = "Leave a game at any moment, and it waits for you here.";
            canvas.paragraph(text, area.inset(11), Style::body(palette::MIST).centered());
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
        self.page = self.page.min(self.last_page());
    }
}
