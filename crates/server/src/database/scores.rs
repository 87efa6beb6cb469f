//! The leaderboards.

use net::Player;
use net::desk::{Entry, Scores, TOP};
use sim::Unit;
use sim::internal::{parse_stored, to_ron};
use sqlx::{AnyConnection, AssertSqlSafe, query, query_as, query_scalar};

use super::Database;
use crate::marks;
use crate::ranking::{Ranked, Score};

/// The costs of one band agree in this many leading bits, so a band is at most 0.4% wide.
const BAND_BITS: u32 = 9;

/// A score as a number of which less is better.
fn cost(unit: Unit, value: u64) -> i64 {
    let value = i64::try_from(value).unwrap_or(i64::MAX);
    if unit.beats(1, 0) { -value } else { value }
}

/// The lowest cost of the band that a cost is in.
pub fn band(cost: i64) -> i64 {
    let dropped = (u64::BITS - cost.unsigned_abs().leading_zeros()).saturating_sub(BAND_BITS);
    cost >> dropped << dropped
}

/// Adds to the number of entries in a cost's band.
pub(super) async fn count(
    connection: &mut AnyConnection,
    board: &str,
    cost: i64,
    more: i64,
) -> sqlx::Result<()> {
    query(
        "INSERT INTO bands VALUES ($1, $2, $3)
         ON CONFLICT (board, lowest) DO UPDATE SET entries = bands.entries + excluded.entries",
    )
    .bind(board)
    .bind(band(cost))
    .bind(more)
    .execute(connection)
    .await
    .map(drop)
}

/// An entry's player, name, cost, unit and record.
type Row = (String, String, i64, String, String);

fn entry((_, name, cost, unit, record): Row, place: u64) -> Entry {
    Entry {
        place,
        name,
        unit: parse_stored("", &unit).unwrap_or(Unit::Points),
        value: cost.unsigned_abs(),
        record,
    }
}

impl Database {
    /// Enters a run wherever it is its player's best. Returns false if it is another player's run, or a copy
    /// of one. Posting one's own again changes nothing, so a client that missed the answer can ask again.
    pub async fn enter(&self, player: &Player, run: &Ranked, now: i64) -> sqlx::Result<bool> {
        if self.is_copy(&run.marks, &player.id).await? {
            return Ok(false);
        }
        let mut transaction = self.writer.begin().await?;
        // This locks the player's row, so that two of their posts cannot cross.
        query("INSERT INTO players VALUES ($1, $2, 0) ON CONFLICT (id) DO UPDATE SET name = excluded.name")
            .bind(&player.id)
            .bind(&player.name)
            .execute(&mut *transaction)
            .await?;
        let claim = query("INSERT INTO records VALUES ($1, $2, NULL) ON CONFLICT (name) DO NOTHING");
        if claim.bind(&run.name).bind(&player.id).execute(&mut *transaction).await?.rows_affected() == 0 {
            let owner = query_scalar("SELECT player FROM records WHERE name = $1").bind(&run.name);
            let owner: String = owner.fetch_one(&mut *transaction).await?;
            return Ok(owner == player.id);
        }
        // Everybody locks bands in one order, by board and then by cost, so nobody waits in a ring.
        let mut scores: Vec<_> = run.scores.iter().collect();
        scores.sort_by_key(|score| &score.board);
        let mut is_a_best = false;
        for score in scores {
            is_a_best |= improve(&mut transaction, score, &player.id, &run.name, now).await?;
        }
        if is_a_best {
            let keep = query("UPDATE records SET text = $1 WHERE name = $2").bind(&run.text).bind(&run.name);
            keep.execute(&mut *transaction).await?;
            for &mark in run.marks.iter().take(marks::KEPT) {
                let note = query("INSERT INTO marks VALUES ($1, $2)").bind(mark).bind(&run.name);
                note.execute(&mut *transaction).await?;
            }
        }
        transaction.commit().await?;
        Ok(true)
    }

    /// Whether these marks are those of a record that is not this player's.
    async fn is_copy(&self, marks: &[i64], player: &str) -> sqlx::Result<bool> {
        if marks.is_empty() {
            return Ok(false);
        }
        // Only numbers go into the statement.
        let list = marks.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
        let original = query(AssertSqlSafe(format!(
            "SELECT record FROM marks JOIN records ON name = record WHERE mark IN ({list}) AND player <> $1
             GROUP BY record HAVING COUNT(*) >= $2"
        )));
        let original = original.bind(player).bind(marks::COPIED).persistent(false);
        Ok(original.fetch_optional(&self.reader).await?.is_some())
    }

    /// A leaderboard's best, with a player's own entry.
    pub async fn scores(&self, board: &str, player: Option<&str>) -> sqlx::Result<Scores> {
        let top = self.top(board).await?.into_iter().map(|(entry, _)| entry).collect();
        let own = match player {
            Some(player) => self.entry(board, player).await?,
            None => None,
        };
        let players: i64 =
            query_scalar("SELECT CAST(COALESCE(SUM(entries), 0) AS BIGINT) FROM bands WHERE board = $1")
                .bind(board)
                .fetch_one(&self.reader)
                .await?;
        Ok(Scores { top, own, players: players.unsigned_abs() })
    }

    /// A leaderboard's first entries, each with its player.
    pub(crate) async fn top(&self, board: &str) -> sqlx::Result<Vec<(Entry, String)>> {
        let rows: Vec<Row> = query_as(
            "SELECT player, name, cost, unit, record FROM entries JOIN players ON id = player
             WHERE board = $1 ORDER BY cost, posted LIMIT $2",
        )
        .bind(board)
        .bind(TOP as i64)
        .fetch_all(&self.reader)
        .await?;
        let place = |cost: i64| 1 + rows.iter().filter(|row| row.2 < cost).count() as u64;
        Ok(rows.iter().map(|row| (entry(row.clone(), place(row.2)), row.0.clone())).collect())
    }

    /// A player's entry in a leaderboard.
    pub(crate) async fn entry(&self, board: &str, player: &str) -> sqlx::Result<Option<Entry>> {
        let row: Option<Row> = query_as(
            "SELECT player, name, cost, unit, record FROM entries JOIN players ON id = player
             WHERE board = $1 AND player = $2",
        )
        .bind(board)
        .bind(player)
        .fetch_optional(&self.reader)
        .await?;
        let Some(row) = row else { return Ok(None) };
        let better: i64 = query_scalar(
            "SELECT (SELECT CAST(COALESCE(SUM(entries), 0) AS BIGINT) FROM bands WHERE board = $1 AND lowest < $2)
                  + (SELECT COUNT(*) FROM entries WHERE board = $1 AND cost >= $2 AND cost < $3)",
        )
        .bind(board)
        .bind(band(row.2))
        .bind(row.2)
        .fetch_one(&self.reader)
        .await?;
        Ok(Some(entry(row, better.unsigned_abs() + 1)))
    }

    /// The leaderboards that have entries and whose names begin so.
    pub(crate) async fn boards(&self, prefix: &str) -> sqlx::Result<Vec<String>> {
        let all = query_scalar(
            "SELECT name FROM boards WHERE EXISTS (SELECT 1 FROM entries WHERE board = boards.name)",
        );
        let mut boards: Vec<String> = all.fetch_all(&self.reader).await?;
        boards.retain(|board| board.starts_with(prefix));
        boards.sort();
        Ok(boards)
    }

    pub(crate) async fn record(&self, name: &str) -> sqlx::Result<Option<String>> {
        let text = query_scalar("SELECT text FROM records WHERE name = $1 AND text IS NOT NULL").bind(name);
        text.fetch_optional(&self.reader).await
    }
}

/// Makes a score its player's entry, if it is better than the one that they have.
async fn improve(
    connection: &mut AnyConnection,
    score: &Score,
    player: &str,
    record: &str,
    now: i64,
) -> sqlx::Result<bool> {
    let (board, cost) = (score.board.as_str(), cost(score.unit, score.value));
    let before =
        query_scalar("SELECT cost FROM entries WHERE board = $1 AND player = $2").bind(board).bind(player);
    let before: Option<i64> = before.fetch_optional(&mut *connection).await?;
    if before.is_some_and(|before| before <= cost) {
        return Ok(false);
    }
    query("INSERT INTO boards VALUES ($1, $2) ON CONFLICT (name) DO NOTHING")
        .bind(board)
        .bind(score.expires.map(|day| i64::from(day.0)))
        .execute(&mut *connection)
        .await?;
    query(
        "INSERT INTO entries VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (board, player)
         DO UPDATE SET cost = excluded.cost, record = excluded.record, posted = excluded.posted",
    )
    .bind(board)
    .bind(player)
    .bind(cost)
    .bind(to_ron(&score.unit))
    .bind(record)
    .bind(now)
    .execute(&mut *connection)
    .await?;
    count(connection, board, cost, 1).await?;
    if let Some(before) = before {
        count(connection, board, before, -1).await?;
    }
    Ok(true)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_band_holds_every_cost_from_its_lowest_to_the_next_bands() {
        for cost in (-70_000..70_000).chain([-i64::MAX, i64::MAX - 1]) {
            assert!([band(cost), cost + 1].contains(&band(cost + 1)), "{cost}");
            assert!(band(cost) <= cost && cost.abs_diff(band(cost)) <= cost.unsigned_abs() / 256, "{cost}");
        }
    }
}
