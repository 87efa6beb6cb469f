//! Players: banning them, and removing what they have posted.

use sqlx::{AnyConnection, query, query_as, query_scalar};

use super::Database;
use super::scores::count;

pub(crate) struct Listed {
    pub id: String,
    pub name: String,
    pub is_banned: bool,
    pub entries: i64,
}

impl Database {
    pub(crate) async fn is_banned(&self, player: &str) -> sqlx::Result<bool> {
        let banned = query_scalar("SELECT banned FROM players WHERE id = $1").bind(player);
        Ok(banned.fetch_optional(&self.reader).await? == Some(1_i64))
    }

    pub(crate) async fn players(&self) -> sqlx::Result<Vec<Listed>> {
        let rows: Vec<(String, String, i64, i64)> = query_as(
            "SELECT id, name, banned, (SELECT COUNT(*) FROM entries WHERE player = players.id)
             FROM players ORDER BY name, id",
        )
        .fetch_all(&self.reader)
        .await?;
        Ok(rows
            .into_iter()
            .map(|(id, name, banned, entries)| Listed { id, name, is_banned: banned == 1, entries })
            .collect())
    }

    /// Bans a player, who need not have posted anything.
    pub(crate) async fn ban(&self, player: &str) -> sqlx::Result<()> {
        let ban = query("INSERT INTO players VALUES ($1, '', 1) ON CONFLICT (id) DO UPDATE SET banned = 1");
        ban.bind(player).execute(&self.writer).await.map(drop)
    }

    /// Returns whether the player was banned.
    pub(crate) async fn unban(&self, player: &str) -> sqlx::Result<bool> {
        let unban = query("UPDATE players SET banned = 0 WHERE id = $1 AND banned = 1").bind(player);
        Ok(unban.execute(&self.writer).await?.rows_affected() > 0)
    }

    /// Forgets all of a player but a ban, and returns how many entries they had.
    pub(crate) async fn erase(&self, player: &str) -> sqlx::Result<usize> {
        let mut transaction = self.writer.begin().await?;
        // As in posting, the player's row is locked first.
        query("UPDATE players SET name = name WHERE id = $1").bind(player).execute(&mut *transaction).await?;
        let removed =
            delete(&mut transaction, "DELETE FROM entries WHERE player = $1 RETURNING board, cost", player)
                .await?;
        for statement in [
            "DELETE FROM marks WHERE record IN (SELECT name FROM records WHERE player = $1)",
            "DELETE FROM records WHERE player = $1",
            "DELETE FROM players WHERE id = $1 AND banned = 0",
        ] {
            query(statement).bind(player).execute(&mut *transaction).await?;
        }
        transaction.commit().await?;
        Ok(removed)
    }

    /// Takes a record off every leaderboard for good, and returns how many entries it had.
    pub(crate) async fn remove(&self, record: &str) -> sqlx::Result<usize> {
        let mut transaction = self.writer.begin().await?;
        let disown = query("UPDATE records SET text = NULL, player = '' WHERE name = $1").bind(record);
        disown.execute(&mut *transaction).await?;
        let removed =
            delete(&mut transaction, "DELETE FROM entries WHERE record = $1 RETURNING board, cost", record)
                .await?;
        transaction.commit().await?;
        Ok(removed)
    }
}

async fn delete(connection: &mut AnyConnection, statement: &'static str, key: &str) -> sqlx::Result<usize> {
    let mut removed: Vec<(String, i64)> = query_as(statement).bind(key).fetch_all(&mut *connection).await?;
    removed.sort();
    for (board, cost) in &removed {
        count(connection, board, *cost, -1).await?;
    }
    Ok(removed.len())
}
