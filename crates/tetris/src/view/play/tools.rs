//! What a player can do besides steering: the tools beside the well, and the game's own buttons in menus.

use engine::input::{Action, Input};
use engine::ui::{FormPage, Item};
use engine::{Context, MenuPlace, Play, Seat, Transition};

use super::playable::Playable;
use super::snapshot::Snapshot;
use super::{Playfield, sounds};
use crate::ai::{MOST_CLEAR_BLOCKS, Review};
use crate::fumen::{self, Page};
use crate::rules::{Command, Mode, Status};
use crate::view::actions::{COPY, EDIT, FASTER, HANDLING, NEXT, RESTART, RESULT, SLOWER, SOLUTION};
use crate::view::editor::Editor;
use crate::view::pages::HandlingPage;
use crate::view::review::ReviewPage;

/// The speeds at which the AI can be watched.
const SPEEDS: [u32; 10] = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];

pub(super) fn buttons(snapshot: &Snapshot, can_redo: bool) -> Vec<Item<Action>> {
    if snapshot.is_puzzle() {
        let mut tools = vec![Item::tool(RESTART, "↺", "Retry"), Item::tool(SOLUTION, "💡", "Solution")];
        if !snapshot.mode().is_retry() {
            tools.push(Item::tool(NEXT, "⏭", "Next").lit(snapshot.players[0].status() == Status::Won));
        }
        tools
    } else if snapshot.is_watched() {
        vec![
            Item::tool(SLOWER, "⏮", "Slower").enabled(snapshot.speed > SPEEDS[0]),
            Item::tool(FASTER, "⏭", "Faster").enabled(snapshot.speed < SPEEDS[SPEEDS.len() - 1]),
        ]
    } else if snapshot.mode() == Mode::Practice {
        vec![
            Item::tool(Action::UNDO, "↺", "Undo").enabled(snapshot.players[0].stats().keys > 0),
            Item::tool(Action::REDO, "↻", "Redo").enabled(can_redo),
            Item::tool(RESULT, "★", "Result"),
            Item::tool(EDIT, "⧉", "Edit"),
        ]
    } else {
        Vec::new()
    }
}

impl<G: Playable> Playfield<G> {
    /// What comes of an input, if it is for a tool.
    pub(super) fn use_tool(
        &mut self,
        input: &Input,
        play: &mut Play<Self>,
        context: &mut Context,
    ) -> Option<Transition> {
        let snapshot = self.snapshot(play);
        let sound = if snapshot.has_restart_key() && input.pressed(RESTART) {
            play.restart();
            "redo"
        } else if snapshot.is_puzzle() {
            self.use_puzzle_tool(input, play)?
        } else if snapshot.is_watched() {
            change_speed(input, play)?
        } else if snapshot.mode() == Mode::Practice {
            return self.use_practice_tool(input, play, context);
        } else {
            return None;
        };
        sounds::play(sound, context);
        Some(Transition::Stay)
    }

    /// Gives the sound of what was done.
    fn use_puzzle_tool(&mut self, input: &Input, play: &mut Play<Self>) -> Option<&'static str> {
        let (has_next, status) = (!play.rules().first().mode().is_retry(), play.rules().first().status());
        if input.pressed(SOLUTION) {
            play.undo_to(0);
            play.hand_over(true);
        } else if has_next && input.pressed(NEXT) {
            self.moves_on = true;
            play.restart();
        } else if self.effects[0].has_ended() && input.pressed(Action::CONFIRM) {
            self.moves_on = status == Status::Won && !play.is_assisted();
            play.restart();
        } else {
            return None;
        }
        Some("redo")
    }

    fn use_practice_tool(
        &mut self,
        input: &Input,
        play: &mut Play<Self>,
        context: &mut Context,
    ) -> Option<Transition> {
        if input.repeated(Action::UNDO) {
            let has_undone = play.undo_to(play.rules().steps().saturating_sub(1));
            sounds::play(if has_undone { "undo" } else { "blocked" }, context);
        } else if input.repeated(Action::REDO) {
            sounds::play(if play.redo() { "redo" } else { "blocked" }, context);
        } else if input.pressed(RESULT) {
            // A thumb may have slipped from the buttons beside this one, so it gets the chance to undo.
            self.offers_undo &= context.screen().is_touch() && !self.effects[0].has_ended();
            Self::send_all(vec![(Seat::FIRST, Command::GiveUp)], play, context);
        } else if input.pressed(EDIT) {
            // The editor shows blocks beyond the previews.
            play.mark_assisted();
            return Some(Editor::open(play.rules().first().board_with(MOST_CLEAR_BLOCKS)).replacing());
        } else {
            let pages = fumen::read(input.pasted()?);
            return Some(context.or_notify(pages.map(|pages| Editor::open_pages(pages).replacing())));
        }
        Some(Transition::Stay)
    }
}

fn change_speed<G: Playable>(input: &Input, play: &mut Play<Playfield<G>>) -> Option<&'static str> {
    let (next, sound) = if input.pressed(FASTER) {
        (SPEEDS.into_iter().find(|&next| next > play.speed()), "faster")
    } else if input.pressed(SLOWER) {
        (SPEEDS.into_iter().rfind(|&next| next < play.speed()), "slower")
    } else {
        return None;
    };
    let Some(next) = next else { return Some("blocked") };
    play.set_speed(next);
    Some(sound)
}

pub(super) fn menu(snapshot: &Snapshot, place: MenuPlace) -> Vec<Action> {
    let player = &snapshot.players[0];
    let fits_fumen = player.field().width() == 10 && player.field().height() <= 23 && !player.is_extended();
    let offers = [
        (
            HANDLING,
            place == MenuPlace::Pause && snapshot.mode() != Mode::Retro && snapshot.people.contains(&true),
        ),
        (COPY, matches!(place, MenuPlace::Pause | MenuPlace::Export) && fits_fumen),
        (Action::REVIEW, matches!(place, MenuPlace::Result | MenuPlace::Replay) && !snapshot.has_sign()),
    ];
    offers.into_iter().filter(|&(_, is_offered)| is_offered).map(|(action, _)| action).collect()
}

pub(super) fn choose<G: Playable>(
    action: Action,
    play: &Play<Playfield<G>>,
    context: &mut Context,
) -> Transition {
    if action == HANDLING {
        FormPage::open(HandlingPage, context)
    } else if action == COPY {
        context.copy(fumen::write(&[Page::of(&play.rules().first().board(), "")]));
        Transition::Stay
    } else if play.run().log().is_some() {
        let review = Review::new(play.run().clone());
        match (play.is_person(Seat::FIRST), play.is_person(Seat::SECOND)) {
            (true, false) => ReviewPage::open(review.of_seat(Seat::FIRST), context),
            (false, true) => ReviewPage::open(review.of_seat(Seat::SECOND), context),
            _ => ReviewPage::open(review, context),
        }
    } else {
        context.notify("This run was too long to keep, and cannot be reviewed.");
        Transition::Stay
    }
}
