//! Questions from outside a room: leaderboards, and Quick match.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use net::desk::{Answer, Question};
use net::message::{Identity, Settings};
use net::{Code, Mode, Refusal, wire};
use tokio::sync::oneshot;
use tracing::info;

use crate::guard::{Address, lock};
use crate::server::{Server, entropy, failed, player_id, seconds, today};
use crate::socket::{Ended, Socket};

/// Answers one connection's question.
pub(crate) async fn attend(server: Arc<Server>, mut socket: Socket, address: Address) {
    let answered = async {
        let _permit = server.guard.socket(address).map_err(Ended::Refused)?;
        let question = socket.receive_first().await?;
        let is_for_a_match = matches!(question, Question::Match(..));
        tokio::select! {
            answer = answer(&server, question, address) => answer.map_err(Ended::Refused),
            // One who gives up waiting is matched with nobody.
            _ = socket.receive(), if is_for_a_match => Err(Ended::Closed),
        }
    };
    match answered.await {
        Ok(answer) => socket.send(wire::encode(&answer)).await,
        Err(Ended::Refused(refusal)) => {
            info!(%address, cause = %refusal, "refused");
            socket.send(wire::encode(&Answer::Refused(refusal))).await
        }
        Err(Ended::Closed) => return,
    };
    socket.close().await;
}

async fn answer(server: &Server, question: Question, address: Address) -> Result<Answer, Refusal> {
    let database = &server.database;
    Ok(match question {
        Question::Hello => Answer::Done,
        Question::Match(identity, settings) => {
            let player = server.recognise(&identity).await?;
            let words = Mode::find(&server.modes, &settings)?.describe(&settings)?;
            Answer::Matched(server.matchmaker.meet(&settings, &words, player.id).await?)
        }
        Question::Scores(board, secret) => {
            let asker = secret.as_deref().map(player_id).transpose()?;
            let name = crate::ranking::board_name(&board, today())?;
            Answer::Scores(database.scores(&name, asker.as_deref()).await.map_err(failed)?)
        }
        Question::Post(identity, record) => {
            server.guard.post(address)?;
            Answer::Posted(post(server, &identity, record).await?.place)
        }
        Question::Record(name) => Answer::Record(record(server, &name).await?),
        Question::Erase(secret) => {
            erase(server, &secret).await?;
            Answer::Done
        }
    })
}

/// What has become of a record.
#[derive(serde::Serialize)]
pub(crate) struct Posted {
    pub record: String,
    pub game: &'static str,
    pub table: String,
    pub value: u64,
    /// The player's place in that table, of all time.
    pub place: u64,
}

/// Replays a record and ranks it.
pub(crate) async fn post(server: &Server, identity: &Identity, record: String) -> Result<Posted, Refusal> {
    let player = server.recognise(identity).await?;
    let ranked = server.judge.rank(record, today()).await?;
    if !server.database.enter(&player, &ranked, seconds()).await.map_err(failed)? {
        return Err(Refusal::Record(
            "Another player has already posted this run, or the one that it is made from.".into(),
        ));
    }
    let main = &ranked.scores[0];
    let place =
        server.database.entry(&main.board, &player.id).await.map_err(failed)?.map_or(0, |entry| entry.place);
    info!(player = player.id, name = player.name, board = main.board, value = main.value, place, "ranked");
    let table = main.board.rsplit('/').next().unwrap_or_default().to_owned();
    Ok(Posted { record: ranked.name.clone(), game: ranked.game, table, value: main.value, place })
}

pub(crate) async fn record(server: &Server, name: &str) -> Result<String, Refusal> {
    if !name.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return Err(Refusal::NoSuchRecord);
    }
    server.database.record(name).await.map_err(failed)?.ok_or(Refusal::NoSuchRecord)
}

pub(crate) async fn erase(server: &Server, secret: &str) -> Result<(), Refusal> {
    let player = player_id(secret)?;
    let entries = server.database.erase(&player).await.map_err(failed)?;
    info!(player, entries, "erased");
    Ok(())
}

/// The player who waits for each kind of game.
#[derive(Default)]
pub(crate) struct Matchmaker(Mutex<HashMap<String, (String, oneshot::Sender<Code>)>>);

impl Matchmaker {
    /// Waits for another player who wants the same, and gives both one code.
    async fn meet(&self, settings: &Settings, words: &str, player: String) -> Result<Code, Refusal> {
        let wish = format!("{}/{}/{words}", settings.game, settings.rules);
        let code = Code::draw((u128::from(entropy()) << 64 | u128::from(entropy())).to_le_bytes());
        let (sender, answer) = oneshot::channel();
        {
            let mut waiting = lock(&self.0);
            waiting.retain(|_, (_, sender)| !sender.is_closed());
            if let Some((other, sender)) = waiting.remove(&wish)
                && other != player
                && sender.send(code).is_ok()
            {
                return Ok(code);
            }
            waiting.insert(wish, (player, sender));
        }
        answer.await.map_err(|_| Refusal::Replaced)
    }
}
