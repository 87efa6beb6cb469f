//! The command line of `arcade-server`.

use std::io::Write;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use crate::database::Database;
use crate::{listen, operator};

pub(crate) type Failure = Box<dyn std::error::Error>;

/// Serves Arcade's site, rooms and leaderboards from one port.
#[derive(Parser)]
#[command(name = "arcade-server", version)]
struct Arguments {
    /// Where to listen; 0.0.0.0:8080 lets other devices in, and port 0 takes a free one
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,
    /// The folder of the SQLite file
    #[arg(long, global = true, value_name = "DIR", default_value = "arcade-data")]
    data_dir: PathBuf,
    /// The built site [default: the folder `web` beside this program, if there is one]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Keep the data in PostgreSQL (postgres://…), which several servers can share
    #[arg(long, global = true, value_name = "URL")]
    database: Option<String>,
    /// Take each client's address from the last entry of X-Forwarded-For
    #[arg(long)]
    behind_proxy: bool,
    #[command(subcommand)]
    command: Option<operator::Command>,
}

/// Runs `arcade-server` with the process's arguments.
pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let runtime = tokio::runtime::Runtime::new().map_err(Failure::from);
    let result = runtime.and_then(|runtime| {
        let result = runtime.block_on(run(arguments));
        // A record that is still being replayed has been promised nothing.
        runtime.shutdown_background();
        result
    });
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(std::io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
    }
}

async fn run(arguments: Arguments) -> Result<(), Failure> {
    let site = match arguments.site {
        Some(site) if site.join("index.html").is_file() => Some(site),
        Some(site) => {
            return Err(format!("{}: no site is there, since it has no index.html", site.display()).into());
        }
        None => std::env::current_exe()
            .ok()
            .map(|program| program.with_file_name("web"))
            .filter(|site| site.join("index.html").is_file()),
    };
    let database = match &arguments.database {
        Some(url) => Database::connect(url).await?,
        None => Database::in_folder(&arguments.data_dir, arguments.command.is_none()).await?,
    };
    let result = match arguments.command {
        Some(command) => operator::run(command, &database).await,
        None => listen::serve(arguments.listen, database.clone(), site, arguments.behind_proxy).await,
    };
    database.close().await;
    result
}

/// Writes a line to standard output, which nobody may be reading any more.
pub(crate) fn print(line: impl std::fmt::Display) {
    let _ = writeln!(std::io::stdout(), "{line}");
}
