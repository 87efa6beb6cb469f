//! Checking records, and reading a large leaderboard.

use std::collections::BTreeMap;
use std::hint::black_box;
use std::time::{Duration, Instant};

use arcade_server::database::{Database, band};
use arcade_server::{games, ranking};
use engine::cli::Failure;
use sim::{Day, Rules, Run, Seat};
use sqlx::{query, query_as};
use tetris::rules::{Mode, Race, RaceConfig};

use super::hands::place;
use super::{Fallible, milliseconds};
use crate::job::Options;
use crate::table::{figure, heading, row};

const BOARD: &str = "tetris/all/sprint";
/// A person's Sprint of about a minute.
const BLOCK_TICKS: usize = 36;
const CHECKS: u32 = 1000;

pub fn records(_: &Options) -> Result<(), Failure> {
    heading("Checking records");
    let mut run = Run::<Race>::new(RaceConfig::new(Mode::Sprint), 1)
        .map_err(|refusal| Failure::Input(refusal.to_string()))?;
    while run.rules().outcome().is_none() {
        let mut commands = place(run.rules()).into_iter();
        for _ in 0..BLOCK_TICKS {
            commands.next().map(|command| run.apply(Seat::FIRST, command, &mut Vec::new()));
            run.tick(&mut Vec::new());
        }
    }
    let (record, rule_sets) = (run.record().unwrap_or_default(), games::rule_sets());
    ranking::rank(&rule_sets, record.clone(), Day(0))
        .map_err(|refusal| Failure::Input(refusal.to_string()))?;
    let start = Instant::now();
    for _ in 0..CHECKS {
        let _ = black_box(ranking::rank(&rule_sets, record.clone(), Day(0)));
    }
    let rate = f64::from(CHECKS) / start.elapsed().as_secs_f64();
    figure("The Sprint", format!("{} ticks, {} bytes", run.ticks(), record.len()));
    row("Sprint records on one core", format!("{rate:.0} a second"), "500", rate >= 500.0);
    Ok(())
}

pub async fn million() -> Fallible {
    heading("A leaderboard of a million entries, in SQLite");
    let folder = tempfile::tempdir()?;
    let database = Database::in_folder(folder.path(), true).await?;
    let mut filling = database.writer().begin().await?;
    query(
        "WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < 999999)
         INSERT INTO players SELECT printf('%032x', n), 'Player ' || n, 0 FROM numbers",
    )
    .execute(&mut *filling)
    .await?;
    // Times from half a minute to three, most of them in the middle.
    query("INSERT INTO entries SELECT $1, id, 1800 + rowid * 7919 % 4507 + rowid * 104729 % 4493, 'Time', id, rowid FROM players")
        .bind(BOARD)
        .execute(&mut *filling)
        .await?;
    let mut bands = BTreeMap::new();
    for (cost, count) in query_as::<_, (i64, i64)>("SELECT cost, COUNT(*) FROM entries GROUP BY cost")
        .fetch_all(&mut *filling)
        .await?
    {
        *bands.entry(band(cost)).or_insert(0) += count;
    }
    for (lowest, count) in bands {
        query("INSERT INTO bands VALUES ($1, $2, $3)")
            .bind(BOARD)
            .bind(lowest)
            .bind(count)
            .execute(&mut *filling)
            .await?;
    }
    filling.commit().await?;

    let mut times = Vec::new();
    for player in (0..1_000_000).step_by(9973) {
        let start = Instant::now();
        let scores = database.scores(BOARD, Some(&format!("{player:032x}"))).await?;
        times.push(start.elapsed());
        let own = scores.own.ok_or("an entry is missing")?;
        let counted = query_as("SELECT COUNT(*) FROM entries WHERE board = $1 AND cost < $2")
            .bind(BOARD)
            .bind(own.value as i64);
        let (better,): (i64,) = counted.fetch_one(database.writer()).await?;
        if own.place != better.unsigned_abs() + 1 || scores.players != 1_000_000 {
            return Err(format!("place {} is wrong: {better} are better", own.place).into());
        }
    }
    times.sort();
    figure("The top and one's own place, the median", milliseconds(times[times.len() / 2]));
    let slow = times[times.len() * 95 / 100];
    row("The same, the 95th percentile", milliseconds(slow), "20 ms", slow <= Duration::from_millis(20));
    Ok(())
}
