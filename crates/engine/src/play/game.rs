//! The contract of a game: all that the launcher and the shared screens need to know about it.

use std::rc::Rc;

use crate::context::{Context, Theme, Transition};
use crate::gfx::{Canvas, Color, Rect};
use crate::input::Controls;
use crate::{
    Challenge, Day, Figure, FileError, Goal, Ladder, Launch, Look, Mode, Restoring, Scoreboard, Table, Tune,
};
use crate::{Entry, Help, Tutorial};

/// A game of the collection.
///
/// The engine builds its first page from this: the title, Continue or the lesson, [`menu`](Self::menu), and the
/// buttons that every game has.
pub trait Game {
    /// Its name in folders, records and links: the [`Rules::GAME`](crate::Rules::GAME) of its rule sets.
    fn name(&self) -> &'static str;

    /// Its name on the screen.
    fn title(&self) -> &'static str;

    /// The colour of its headings and of the chosen button.
    fn accent(&self) -> Color;

    /// Every rule set that its saves and records may name.
    fn modes(&self) -> Vec<Mode>;

    /// Its own choices on the first page: a [primary](Entry::primary) card, up to six more cards and up to
    /// three [minor](Entry::minor) buttons; or else up to seven plain buttons. The first has the focus.
    fn menu(&self, context: &Context) -> Vec<Entry>;

    /// A run for the launcher's card and attract mode, in which bots take every seat. `turn` counts the
    /// runs, so that modes can alternate.
    fn demo(&self, turn: u32) -> Launch;

    /// Its How to play page.
    fn help(&self) -> Help;

    /// The How to play of its first page, where that depends on the player's options.
    fn chosen_help(&self, _context: &Context) -> Help {
        self.help()
    }

    /// Its played lesson, which a newcomer's first page and How to play offer.
    fn tutorial(&self, _context: &Context) -> Option<Tutorial> {
        None
    }

    /// Whether its scenes and backdrops can take any of a phone's [shapes](crate::ui::Screen::bounds). If not,
    /// they always get 16:9.
    fn fills_screen(&self) -> bool {
        false
    }

    /// Called whenever its first page comes to the top.
    fn shown(&self, _context: &mut Context) {}

    /// Paints the whole canvas behind its pages.
    fn draw_backdrop(&self, canvas: &mut Canvas, context: &Context) {
        crate::ui::draw_backdrop(canvas, context);
    }

    /// Draws its title and picture on the first page, in an area of at least 300×210.
    fn draw_title(&self, canvas: &mut Canvas, area: Rect, _context: &Context) {
        canvas.text(self.title(), area, crate::gfx::Style::heading(self.accent(), 5));
    }

    /// The tune of its pages, and of its play unless the view has another.
    fn music(&self) -> Option<Tune> {
        None
    }

    /// Its score tables, in the order of the Scores page.
    fn tables(&self) -> Vec<Table> {
        Vec::new()
    }

    /// The result on its launcher card, in at most 22 characters.
    fn best(&self, scores: &Scoreboard) -> Option<String> {
        self.tables()
            .iter()
            .find_map(|table| Some(format!("Best {}", table.unit.format(scores.best(table)?))))
    }

    /// Its rebindable actions.
    fn controls(&self) -> Vec<Controls> {
        Vec::new()
    }

    /// The title and the run of its daily challenge. The engine deals the run from the same `seed`, and
    /// counts it when the first seat wins.
    fn daily(&self, _seed: u64, _context: &Context) -> Option<(String, Launch)> {
        None
    }

    /// Its challenge on a day that [is graded](Day::is_graded): gentle on Monday and hardest on Sunday. The
    /// engine deals the run from the day's seed. Earlier days are [`daily`](Self::daily)'s.
    fn graded_daily(&self, day: Day, context: &Context) -> Option<Challenge> {
        self.daily(day.seed(), context).map(|(title, launch)| Challenge::new(title, launch))
    }

    /// Its goals, the easiest first.
    fn goals(&self) -> &'static [Goal] {
        &[]
    }

    /// The looks among which the player chooses in the trophy room. The first of each kind is the usual one.
    fn looks(&self) -> &'static [Look] {
        &[]
    }

    /// What it can play online. A server must be built with the same rule sets.
    #[doc(hidden)]
    fn rooms(&self) -> crate::Rooms {
        crate::Rooms::default()
    }

    /// What its players have ratings for.
    fn ladders(&self) -> &'static [Ladder] {
        &[]
    }

    /// The figures that the history of a [mode](crate::RunResult::mode) charts and adds up, after its scores.
    fn figures(&self, _mode: &str) -> Vec<Figure> {
        Vec::new()
    }

    /// The mode whose runs fill a table. It places the scores from before history was kept.
    fn mode_of_table(&self, table: &str) -> String {
        table.to_owned()
    }

    /// Whether it plays on photos that are dropped on the window or picked.
    fn opens_photos(&self) -> bool {
        false
    }

    /// Opens such a photo.
    fn open_photo(&self, _photo: &crate::gfx::Photo, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Merges the progress in a backup's options into this device's, by [`Restoring::merge`]. Options that
    /// this device has never stored are copied already, and results need no help.
    fn restore(&self, _backup: &Restoring, _context: &mut Context) {}

    /// Opens a file that was dropped on the window or pasted on the first page, or returns `None` if it is not of this game's kinds.
    /// Records never get here.
    fn open_file(
        &self,
        _name: &str,
        _text: &str,
        _context: &mut Context,
    ) -> Option<Result<Transition, FileError>> {
        None
    }
}

impl Context {
    /// The games of the program.
    pub fn games(&self) -> &[Rc<dyn Game>] {
        self.place().games().downcast_ref::<Vec<Rc<dyn Game>>>().map_or(&[], Vec::as_slice)
    }

    pub(crate) fn game_named(&self, name: &str) -> Option<Rc<dyn Game>> {
        self.games().iter().find(|game| game.name() == name).cloned()
    }

    /// The game whose scenes are open.
    pub(crate) fn game(&self) -> Option<Rc<dyn Game>> {
        self.game_named(self.place().theme()?.game)
    }

    pub(crate) fn theme_of(&self, name: &str) -> Option<Theme> {
        let game = self.game_named(name)?;
        Some(Theme {
            game: game.name(),
            accent: game.accent(),
            fills_screen: game.fills_screen(),
            backdrop: Rc::new(move |canvas, context| game.draw_backdrop(canvas, context)),
        })
    }
}
