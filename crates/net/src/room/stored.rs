//! A turn-based room as text, from which it can be opened again after its server has stopped.

use serde::{Deserialize, Serialize};
use sim::internal::{parse_stored, to_ron};

use super::game::Game;
use super::{Member, Player, Room};
use crate::message::{Dated, Settings, Setup, Verdict};
use crate::{Form, Millis, Mode, Refusal};

#[derive(Serialize, Deserialize)]
struct StoredRoom {
    settings: Settings,
    /// Each with their wins.
    members: Vec<(Player, u16)>,
    rounds: u32,
    setup: Setup,
    /// Each seat's player and commands.
    seats: Vec<(Player, Vec<Dated>)>,
    through: u32,
    verdict: Option<Verdict>,
}

impl Room {
    /// The room as text, if it is turn-based and something has changed that must outlive the server.
    pub fn take_change(&mut self) -> Option<String> {
        let has_changed = std::mem::take(&mut self.has_unstored_change);
        let game = self.game.as_ref().filter(|game| has_changed && game.form == Form::Turns)?;
        let seats = game.all_seats().zip(&game.seats);
        Some(to_ron(&StoredRoom {
            settings: self.settings.clone(),
            members: self.members.iter().map(|member| (member.player.clone(), member.wins)).collect(),
            rounds: self.rounds,
            setup: game.setup.clone(),
            seats: seats
                .map(|(seat, presence)| (presence.player.clone(), game.referee.commands(seat)))
                .collect(),
            through: game.slowest(),
            verdict: game.verdict.clone(),
        }))
    }

    /// The room that [`take_change`](Self::take_change) described. Its clock waits until both players are back.
    pub fn restore(modes: &[Mode], text: &str, entropy: u64, now: Millis) -> Result<Self, Refusal> {
        let stored: StoredRoom = parse_stored("", text).map_err(|_| Refusal::Malformed)?;
        let mut room = Self::new(modes, stored.settings, entropy)?;
        let players = stored.seats.iter().map(|(player, _)| player.clone()).collect();
        let mut game = Game::new(room.mode, stored.setup, players, now)?;
        for (seat, (_, commands)) in game.all_seats().zip(&stored.seats) {
            game.referee.add(seat, commands, 0)?;
            game.seats[seat.index()].away_since = Some(now);
        }
        game.referee.pass_time(stored.through);
        game.set_clock(stored.through, None);
        game.verdict = stored.verdict;
        (room.game, room.rounds) = (Some(game), stored.rounds);
        for (player, wins) in stored.members {
            room.members.push(Member { wins, ..Member::new(player, now) });
        }
        Ok(room)
    }
}
