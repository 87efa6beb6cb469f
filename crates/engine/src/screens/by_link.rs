//! Starting a game that is played by link, and opening the links that the other side sends.

use std::any::Any;

use sim::internal::{LinkError, MOST_RECORD_BYTES, SharedRun};

use super::PlayScene;
use crate::play::by_link::{self, turns};
use crate::play::{Session, Tag, saves};
use crate::store::or_unnamed;
use crate::store::scores::replay_file;
use crate::{Context, Launch, Mode, Role, Scene, Seat, Transition};

const OTHER_GAME: &str = "That link does not follow from your moves in this game. Send yours again.";

impl Launch {
    /// Starts a game whose second seat is a person elsewhere, who gets each move as a link. The view must
    /// have an [`other_side`](crate::View::other_side).
    pub fn start_by_link(&self, context: &mut Context) -> Transition {
        let (seed, tag) = (context.seed(), tag(context.run_identity()));
        let session = self.session(seed, Role::Live, tag, context);
        context.or_notify(session.map(|session| Transition::push(PlayScene::new(session))))
    }
}

fn tag(run: u64) -> Tag {
    Tag { is_by_link: true, ..Tag::new(run, None) }
}

/// Hands the player the link for the other side.
pub(super) fn send(session: &dyn Session, context: &mut Context) {
    context.share(by_link::link(context.site(), session, &or_unnamed(&context.settings().name)));
}

/// Opens the game in a link's code, with the moves that it brings. A game by link that is on top gives way to it.
pub(super) fn receive(code: &str, top: Option<&mut dyn Scene>, context: &mut Context) -> Transition {
    let mut open_game = top.and_then(|scene| (scene as &mut dyn Any).downcast_mut::<PlayScene>());
    open_game.take_if(|scene| !scene.session().status().tag.is_by_link);
    if let Some(scene) = &mut open_game {
        scene.suspend(context);
    }
    let session = SharedRun::from_code(code)
        .map_err(|error| error.to_string())
        .and_then(|shared| open(&shared, context));
    let opened = context.or_notify(session.map(|session| Transition::push(PlayScene::new(session))));
    if open_game.is_some() { opened.replacing() } else { opened }
}

/// Hands over the last link of a game that this player has ended, which may never have been sent.
fn send_ending(run: u64, mode: Mode, context: &mut Context) -> Option<()> {
    let (file, silent) = (replay_file(run), context.for_demo());
    let record = context.store().text(&file, MOST_RECORD_BYTES).ok()??;
    let mut playback = (mode.watch)(&file, &record, &silent).ok()?;
    playback.seek(u32::MAX, &silent);
    playback.status_mut().tag.run = run;
    by_link::has_news(&*playback).then(|| send(&*playback, context))
}

fn open(shared: &SharedRun, context: &mut Context) -> Result<Box<dyn Session>, String> {
    let (deal, say) = (&shared.deal, |error: LinkError| error.to_string());
    let game =
        context.game_named(&deal.game).ok_or("That link is for a game that this program does not have.")?;
    let mode = Mode::named(&deal.game, &deal.rules, context.games()).ok_or(LinkError::Newer).map_err(say)?;
    let sent = turns(shared.commands.as_deref().unwrap_or_default(), Seat::SECOND).map_err(say)?;
    let saved = saves::list(&*game, context).into_iter().find(|file| file.save.info.run == deal.identity);
    let is_known = saved.is_some();
    if !is_known && context.scoreboard(game.name()).has_ended(deal.identity, 0) {
        return Err(match send_ending(deal.identity, mode, context) {
            Some(()) => "That game is over. Here is its last link again, for your friend.".into(),
            None => "That game is over, or you have deleted it.".into(),
        });
    }
    let mut session = match saved {
        Some(file) => saves::open(&file, context).ok_or(OTHER_GAME)?,
        None => (mode.join)(shared, tag(deal.identity), context).map_err(say)?,
    };
    let log = session.log().ok_or(OTHER_GAME)?.to_owned();
    let known = turns(&log, Seat::FIRST).map_err(say)?;
    let facts = session.facts();
    if !session.status().tag.is_by_link || (facts.rules, facts.seed) != (mode.rules, deal.seed) {
        return Err(OTHER_GAME.into());
    }
    if known.len() > sent.len() && known.starts_with(&sent) {
        context.notify("That link is an older one. This is where the game stands.");
        return Ok(session);
    }
    // On a device that has the game, nobody else can have moved for its player.
    let news = sent.strip_prefix(&known[..]).filter(|news| !is_known || news.iter().all(|turn| !turn.is_own));
    session.receive(news.ok_or(OTHER_GAME)?, context).map_err(say)?;
    let status = session.status_mut();
    status.opponent = Some(or_unnamed(&deal.name));
    status.save.has_play = true;
    Ok(session)
}
