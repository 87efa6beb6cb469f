//! Saving all that the player has as one file, and merging such a file in.

use crate::gfx::{Canvas, Rect, Style, palette};
use crate::input::Input;
use crate::play::progress::{
    backup::{EXTENSION, make},
    restore::restore,
};
use crate::store::daily::date;
use crate::ui::{Card, Dialog, GAP, Icon, Item, Menu, draw_board, draw_page};
use crate::{Context, FileError, Scene, Transition};

const EXPLANATION: &str = "One file holds your history, trophies, scores, replays, saved games, photos and settings. \
    Restoring it on another device adds to what is there, and takes nothing away.";

/// Opens the page that saves and restores backups.
pub fn backup() -> Transition {
    Transition::push(BackupPage { menu: Menu::default() })
}

/// Restores a backup that was picked or dropped, and says what has come of it.
pub(crate) fn restore_backup(
    file: &str,
    bytes: &[u8],
    context: &mut Context,
) -> Result<Transition, FileError> {
    let restored = restore(file, bytes, context)?;
    context.play_ui("record");
    Ok(Transition::push(RestoredPage(Dialog::new(
        "Restored",
        restored.to_string(),
        vec![Item::button((), "Close")],
    ))))
}

/// Says what a restore has added. Closing it makes the page below read its files again.
struct RestoredPage(Dialog<()>);

impl Scene for RestoredPage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        if self.0.handle(input, context).is_some() { Transition::Pop } else { context.back_on(input) }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        draw_page(canvas, "", context);
        self.0.draw(canvas, context);
    }
}

struct BackupPage {
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Id {
    Save,
    Restore,
    Close,
}

fn layout(context: &Context) -> (Rect, Vec<Item<Id>>) {
    let (screen, height) = (context.screen(), context.screen().button_height());
    let words_height = if screen.is_upright() { 80 } else { 66 };
    let mut body = screen.body().centered(screen.body().w.min(460), words_height + 130 + height + 4 * GAP);
    let (words, close) = (body.cut_top(words_height), body.cut_bottom(height));
    let cards = body.inset_by(0, 2 * GAP);
    let save = Card::of_icon("Save backup", Icon::SAVES).with_note("Make the file").tinted(palette::GREEN);
    let restore = Card::of_icon("Restore", Icon::FOLDER).with_note("Merge a file in").tinted(palette::BLUE);
    let items = vec![
        Item::card(Id::Save, save).at(cards.column(0, 2, 2 * GAP)),
        Item::card(Id::Restore, restore).at(cards.column(1, 2, 2 * GAP)),
        Item::button(Id::Close, "Close").at(close.centered(168, height)),
    ];
    (words, items)
}

impl Scene for BackupPage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        match self.menu.handle(&layout(context).1, input, context).map(|chosen| chosen.id) {
            Some(Id::Save) => match make(context) {
                Ok(bytes) => {
                    context.export(&format!("backup-{}.{EXTENSION}", date(context.time().today())), bytes)
                }
                Err(error) => context.notify(format!("No backup was made. {error}")),
            },
            Some(Id::Restore) => context.pick_file(),
            Some(Id::Close) => return Transition::Pop,
            None => {}
        }
        context.back_on(input)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (board, items) = layout(context);
        draw_page(canvas, "Backup", context);
        draw_board(canvas, board, context.accent());
        canvas.paragraph(EXPLANATION, board.inset_by(14, 12), Style::body(palette::CLOUD).centered());
        self.menu.draw(&items, canvas, context);
    }
}
