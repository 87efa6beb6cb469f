//! Starting and stopping.

use net::message::{Intent, ToClient};

use crate::harness::{Server, operate, record};

#[test]
fn the_site_is_served_and_nothing_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    std::fs::create_dir(&site).unwrap();
    let flags = ["--site", site.to_str().unwrap()];
    assert!(String::from_utf8(operate(folder.path(), &flags).stderr).unwrap().contains("no index.html"));
    std::fs::write(site.join("index.html"), "the page").unwrap();
    let server = Server::start(folder.path(), &flags);
    assert_eq!(server.get("/?room=BCDFGH"), (200, "the page".into()));
    assert_eq!(["/health", "/../log", "/%2e%2e/log"].map(|path| server.get(path).0), [200, 404, 404]);
}

#[test]
#[cfg(unix)]
fn sigterm_stops_it_cleanly_and_leaves_one_whole_file() {
    let folder = tempfile::Builder::new().prefix("odd #?% é").tempdir().unwrap();
    let mut server = Server::start(folder.path(), &[]);
    let _players = server.game::<checkers::rules::Game>("BCDFGH", &Default::default());
    assert_eq!(server.post(1, "Ann", &record(1, 9)).0, 201);
    let signal = format!("kill -TERM {}", server.process.id());
    assert!(std::process::Command::new("sh").args(["-c", &signal]).status().unwrap().success());
    assert!(server.process.wait().unwrap().success());

    let copy = tempfile::tempdir().unwrap();
    std::fs::copy(folder.path().join("arcade.sqlite"), copy.path().join("arcade.sqlite")).unwrap();
    assert!(Server::start(copy.path(), &[]).get("/api/scores/slide-puzzle").1.contains("Ann"));
}

#[test]
fn a_database_of_a_newer_server_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(operate(folder.path(), &["list"]).status.code(), Some(1));
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let database = arcade_server::database::Database::in_folder(folder.path(), true).await.unwrap();
        sqlx::query("INSERT INTO migrations VALUES (99)").execute(database.writer()).await.unwrap();
        database.close().await;
    });
    assert!(
        String::from_utf8(operate(folder.path(), &["list"]).stderr).unwrap().contains("update the server")
    );
}

#[test]
fn a_database_of_each_version_keeps_its_scores_and_its_games() {
    check_dump(include_str!("../database-1.sql"));
    let folder = check_dump(include_str!("../database-2.sql"));
    let players = String::from_utf8(operate(folder.path(), &["players"]).stdout).unwrap();
    assert!(players.contains("19d8d35c06ab2cb2ae937b5b8dd4c857\t0\tbanned"), "{players}");
}

/// Gives the data folder, in which the server has run.
fn check_dump(dump: &'static str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let file = sqlx::sqlite::SqliteConnectOptions::new().filename(folder.path().join("arcade.sqlite"));
        let pool = sqlx::SqlitePool::connect_with(file.create_if_missing(true)).await.unwrap();
        sqlx::raw_sql(dump).execute(&pool).await.unwrap();
        pool.close().await;
    });
    let server = Server::start(folder.path(), &[]);
    let scores: serde_json::Value = serde_json::from_str(&server.get("/api/scores/slide-puzzle").1).unwrap();
    let entry = &scores["tables"][0]["entries"][0];
    assert_eq!(entry["name"], "Zoë");
    let (_, kept) = server.get(&format!("/api/records/{}", entry["record"].as_str().unwrap()));
    assert_eq!([1, 2].map(|player| server.post(player, "Zoë", &kept).0), [201, 422], "it is still her own");

    let mut line = server.enter("BCDFGH", 2, Intent::Join);
    let game = line.until(|message| matches!(message, ToClient::Game(..)));
    assert!(matches!(game, ToClient::Game(_, Some(sim::Seat::SECOND))));
    let first = line.receive();
    assert!(
        matches!(&first, Some(ToClient::Commands(_, moves, _)) if moves[0].1.contains("11-15")),
        "{first:?}"
    );
    folder
}
