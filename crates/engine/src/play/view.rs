//! The contract of a view.

use super::{Help, Launch, Play, Summary, Thumbs};
use crate::gfx::{Canvas, Rect};
use crate::input::{Action, Input};
use crate::ui::Item;
use crate::{Bot, Context, Controller, Rules, Seat, Transition, Tune};

/// The configuration of a view's rules.
pub type Config<V> = <<V as View>::Rules as Rules>::Config;
/// The events of a view's rules.
pub type Event<V> = <<V as View>::Rules as Rules>::Event;
/// What a view's coach advises.
pub type Advice<V> = <<V as View>::Bot as Bot<<V as View>::Rules>>::Advice;

/// How a rule set is played, shown and heard.
///
/// A view holds only animation and selection. The engine builds a new one after Continue, a seek and a
/// take-over, so it must be able to show any state. The same view serves play, replays and attract mode;
/// [`handle`](Self::handle) and [`steer`](Self::steer) are called only in play.
///
/// A tick of play is: `handle` for each input, `steer`, the bots' commands, the rules' tick, `animate`.
pub trait View: Sized + 'static {
    /// The rule set.
    type Rules: Rules;
    /// Its AI and coach.
    type Bot: Bot<Self::Rules>;

    /// A view of the state as it is now.
    fn new(play: &Play<Self>, context: &Context) -> Self;

    /// A bot for a seat. `seed` is for its own generator. If a person has the seat, it is their coach.
    fn bot(config: &Config<Self>, seat: Seat, seed: u64) -> Self::Bot;

    /// For each seat, whether a person takes it. Bots take the others. It follows from [`Rules::controllers`].
    fn people(config: &Config<Self>) -> Vec<bool> {
        Self::Rules::controllers(config).into_iter().map(Controller::is_person).collect()
    }

    /// Turns one input into commands. Pause, Back, Hint and Sound do not get here, unless they are typing.
    fn handle(&mut self, input: &Input, play: &mut Play<Self>, context: &mut Context) -> Transition;

    /// Runs once a tick, before the rules do: for what depends on held keys, and for the view's searches.
    fn steer(&mut self, _play: &mut Play<Self>, _context: &mut Context) {}

    /// Moves the animation on by a tick, and shows and sounds what has happened since the last one.
    fn animate(&mut self, events: &[Event<Self>], play: &Play<Self>, context: &mut Context);

    /// Paints the whole canvas, keeping to [`Play::stage`]. The engine adds its buttons and dialogs.
    fn draw(&self, canvas: &mut Canvas, play: &Play<Self>, context: &Context);

    /// Paints a small, live picture of the game over all of `area`, which is about 140×150 to 170×190.
    /// It has no [`Canvas::text`].
    fn draw_card(&self, canvas: &mut Canvas, area: Rect, play: &Play<Self>, context: &Context);

    /// Paints the game as a ghost, over all of an `area` of 36×36 or more. Usually that is its card, reduced.
    fn draw_miniature(&self, canvas: &mut Canvas, area: Rect, play: &Play<Self>, context: &Context) {
        super::ghost_panel::draw_reduced(canvas, area, &|card, all| self.draw_card(card, all, play, context));
    }

    /// The words for [`Play::result`]. They are asked for when the run ends or is finished early.
    fn summary(&self, play: &Play<Self>) -> Summary;

    /// What the engine should do, now that the rules have an outcome. It is asked on every tick.
    fn ending(&self, _play: &Play<Self>) -> Ending {
        Ending::Dialog
    }

    /// Called after an undo or a redo has replaced the state.
    fn rewound(&mut self, play: &Play<Self>, context: &Context) {
        *self = Self::new(play, context);
    }

    /// The configuration of the run that Restart or Rematch begins.
    fn again(&self, play: &Play<Self>) -> Config<Self> {
        play.config().clone()
    }

    /// That run itself, for a view whose next run also depends on the player's options.
    fn next_run(&self, play: &Play<Self>, _context: &Context) -> Launch {
        Launch::new::<Self>(self.again(play))
    }

    /// The action with which the view restarts a run. It then works on the result too.
    fn restart_action(&self, _play: &Play<Self>) -> Option<Action> {
        None
    }

    /// The view's own buttons in one of the engine's menus, named by their actions: at most two.
    fn menu(&self, _play: &Play<Self>, _place: MenuPlace) -> Vec<Action> {
        Vec::new()
    }

    /// Carries out a button of [`menu`](Self::menu).
    fn choose(&self, _action: Action, _play: &Play<Self>, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// The ticks of the [whole run](Play::run) that are marked on a replay's bar, such as those of mistakes.
    fn marks(&self, _play: &Play<Self>) -> Vec<u32> {
        Vec::new()
    }

    /// The configuration in which the player races a run that had this one: the same deal, with a person in
    /// the seat and their own handling.
    fn for_race(config: Config<Self>, _context: &Context) -> Config<Self> {
        config
    }

    /// For a game that is [played by link](crate::Launch::start_by_link): the same game with the seats
    /// swapped, as the other side plays it. `None` for a configuration that cannot be played so.
    fn other_side(_config: Config<Self>) -> Option<Config<Self>> {
        None
    }

    /// Where the engine draws the ghost while [`Play::has_ghost`]. A line of text fits in 100×22, a small
    /// picture beside it in 110×46, and a good one in 134×83 or 64×160. A strip of any height across the top of an
    /// upright screen gets its picture between the buttons above.
    fn ghost_area(&self, play: &Play<Self>) -> Rect {
        let mut panel = play.stage().first;
        if panel.w > panel.h { panel.cut_right(134) } else { panel.cut_bottom(83) }
    }

    /// Tells a bot what the view's own searches have found, before each of the bot's turns.
    fn brief(&self, _bot: &mut Self::Bot, _play: &Play<Self>) {}

    /// The buttons for two thumbs on a touch screen. Holding one holds its action.
    fn thumbs(&self, _play: &Play<Self>) -> Thumbs {
        Thumbs::NONE
    }

    /// Up to six small buttons such as Undo, as [`Item::tool`]s without places. A click arrives as a press
    /// of the action. They are also in the pause menu while a gamepad is in use.
    fn tools(&self, _play: &Play<Self>) -> Vec<Item<Action>> {
        Vec::new()
    }

    /// Whether this input is the view's alone, although it may be a hotkey: typing, or Back while a dialog
    /// of the view's is open.
    fn claims(&self, _input: &Input) -> bool {
        false
    }

    /// Whether a dialog of the view's own is open. The engine then puts its own buttons away.
    fn has_dialog(&self) -> bool {
        false
    }

    /// Whether the rules and bots should wait this tick: the freeze of a big hit.
    fn holds_time(&self) -> bool {
        false
    }

    /// The seat that the coach advises.
    fn coached_seat(&self, _play: &Play<Self>) -> Seat {
        Seat::FIRST
    }

    /// Where the engine shows a [split](crate::RunResult::with_split) for three seconds: one line in a box
    /// of 130×20, in the middle of this area. By default that is the top of the field.
    fn split_area(&self, play: &Play<Self>) -> Rect {
        Rect { h: 28, ..play.stage().field }
    }

    /// The How to play page that the pause opens, if the game's own names a move that this mode lacks.
    fn help(&self, _play: &Play<Self>) -> Option<Help> {
        None
    }

    /// The tune to play, given the game's own. Make it [urgent](Tune::urgent) while the player is in danger.
    fn music(&self, _play: &Play<Self>, usual: Option<Tune>) -> Option<Tune> {
        usual
    }
}

/// How a view wants the end of a run presented. The result is already stored in every case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// Not yet: it is still showing the end, or waits for a press. It keeps getting all input.
    Showing,
    /// Ask for a name if the score has a place, and show the [`Summary`] in a dialog.
    Dialog,
    /// The view shows the result itself and stays in play, so that the board stays uncovered. Back leaves.
    Own,
}

/// A menu of the engine's to which a view can add buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MenuPlace {
    /// The pause.
    Pause,
    /// The result dialog.
    Result,
    /// A corner of the replay viewer, which has room for one short word.
    Replay,
    /// The replay viewer's Export.
    Export,
}
