//! The stored data. Every statement is written once, in the SQL that SQLite and PostgreSQL share.

mod players;
mod scores;

use std::path::Path;
use std::time::Duration;

use net::Code;
pub use scores::band;
use sim::Day;
use sqlx::any::AnyPoolOptions;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyPool, ConnectOptions, Executor, query, query_scalar};

/// Each brings the schema from its index to the next version. A released one is never edited.
const MIGRATIONS: &[&str] = &[include_str!("../../migrations/1.sql"), include_str!("../../migrations/2.sql")];
/// How long a room is kept after its last move.
const ROOM_DAYS: i64 = 14;
const PATIENCE: Duration = Duration::from_secs(10);

/// Why a database cannot be used.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum OpenError {
    #[error("the database: {0}")]
    Sql(#[from] sqlx::Error),
    #[error("{0}: {1}")]
    Folder(String, std::io::Error),
    #[error("--database must start with postgres:// or sqlite:")]
    Kind,
    #[error("the database is of version {0}, and this server knows {known}: update the server", known = MIGRATIONS.len())]
    Newer(i64),
}

/// A pool of connections. SQLite takes one writer at a time, so there writers queue for one connection.
#[derive(Clone)]
pub struct Database {
    reader: AnyPool,
    writer: AnyPool,
}

impl Database {
    /// The SQLite file in a folder. Unless `creates`, it must be there already.
    pub async fn in_folder(folder: &Path, creates: bool) -> Result<Self, OpenError> {
        let file = folder.join("arcade.sqlite");
        let prepared =
            if creates { std::fs::create_dir_all(folder) } else { std::fs::metadata(&file).map(drop) };
        let path = prepared.and_then(|()| std::path::absolute(&file));
        let path = path.map_err(|error| OpenError::Folder(file.display().to_string(), error))?;
        Self::connect(
            SqliteConnectOptions::new().filename(path).create_if_missing(true).to_url_lossy().as_str(),
        )
        .await
    }

    /// The database at a URL, brought up to date.
    pub async fn connect(url: &str) -> Result<Self, OpenError> {
        sqlx::any::install_default_drivers();
        let pool = |connections| AnyPoolOptions::new().max_connections(connections).acquire_timeout(PATIENCE);
        let is_sqlite = url.starts_with("sqlite:");
        let database = if is_sqlite {
            let writer = pool(1).test_before_acquire(false).connect(url).await?;
            // Readers then never wait. Each commit still reaches the disk before it returns.
            writer.execute("PRAGMA journal_mode = WAL").await?;
            Self { writer, reader: pool(4).test_before_acquire(false).connect(url).await? }
        } else if url.starts_with("postgres://") || url.starts_with("postgresql://") {
            let pool = pool(10).connect(url).await?;
            Self { reader: pool.clone(), writer: pool }
        } else {
            return Err(OpenError::Kind);
        };
        database.migrate(is_sqlite).await?;
        Ok(database)
    }

    async fn migrate(&self, is_sqlite: bool) -> Result<(), OpenError> {
        // Servers that start together take turns.
        let begin = if is_sqlite { "BEGIN IMMEDIATE" } else { "BEGIN; SELECT pg_advisory_xact_lock(1978)" };
        let mut transaction = self.writer.begin_with(begin).await?;
        transaction.execute("CREATE TABLE IF NOT EXISTS migrations (version BIGINT PRIMARY KEY)").await?;
        let done: i64 = query_scalar("SELECT COUNT(*) FROM migrations").fetch_one(&mut *transaction).await?;
        if done > MIGRATIONS.len() as i64 {
            return Err(OpenError::Newer(done));
        }
        for (version, migration) in (1_i64..).zip(MIGRATIONS).skip(done as usize) {
            sqlx::raw_sql(*migration).execute(&mut *transaction).await?;
            query("INSERT INTO migrations VALUES ($1)").bind(version).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// The connections for writing, with which a benchmark fills a leaderboard.
    pub fn writer(&self) -> &AnyPool {
        &self.writer
    }

    /// Waits for what is being written, and closes the connections.
    pub async fn close(&self) {
        self.reader.close().await;
        self.writer.close().await;
    }

    pub(crate) async fn ping(&self) -> sqlx::Result<()> {
        self.reader.execute("SELECT 1").await.map(drop)
    }

    pub(crate) async fn store_room(&self, code: Code, state: &str, now: i64) -> sqlx::Result<()> {
        query(
            "INSERT INTO rooms VALUES ($1, $2, $3)
             ON CONFLICT (code) DO UPDATE SET state = excluded.state, stored = excluded.stored",
        )
        .bind(code.to_string())
        .bind(state)
        .bind(now)
        .execute(&self.writer)
        .await
        .map(drop)
    }

    pub(crate) async fn load_room(&self, code: Code) -> sqlx::Result<Option<String>> {
        query_scalar("SELECT state FROM rooms WHERE code = $1")
            .bind(code.to_string())
            .fetch_optional(&self.reader)
            .await
    }

    /// Removes past days and weeks, old rooms, and the texts of records that no entry names.
    pub async fn tidy(&self, today: Day) -> sqlx::Result<()> {
        for statement in [
            "DELETE FROM entries WHERE board IN (SELECT name FROM boards WHERE expires <= $1)",
            "DELETE FROM bands WHERE board IN (SELECT name FROM boards WHERE expires <= $1)",
            "DELETE FROM boards WHERE expires <= $1",
        ] {
            query(statement).bind(i64::from(today.0)).execute(&self.writer).await?;
        }
        let oldest = (i64::from(today.0) - ROOM_DAYS) * 86_400;
        query("DELETE FROM rooms WHERE stored < $1").bind(oldest).execute(&self.writer).await?;
        // Finding them takes long, so no writer waits for that.
        let unused: Vec<String> = query_scalar(
            "SELECT name FROM records
             WHERE text IS NOT NULL AND NOT EXISTS (SELECT 1 FROM entries WHERE record = records.name)",
        )
        .fetch_all(&self.reader)
        .await?;
        for name in unused {
            query("UPDATE records SET text = NULL WHERE name = $1").bind(name).execute(&self.writer).await?;
        }
        Ok(())
    }
}
