//! The project's chores, run as `cargo xtask TASK`.

mod dist;
mod lab;
mod screenshots;
mod serve;
mod shell;
mod web;

use std::process::ExitCode;

use clap::Parser;

/// The project's chores.
#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Build the static site in target/web
    Web {
        /// Then serve it on this machine
        #[arg(long)]
        serve: bool,
        /// The port to serve on, if it is free
        #[arg(long, default_value_t = 8080, requires = "serve")]
        port: u16,
    },
    /// Build the site and the server, and start it
    Serve(serve::Arguments),
    /// Write archives of the binaries and of the site to target/dist
    Dist(dist::Selection),
    /// Remake the pictures in docs/pictures from their scripts
    Screenshots,
    /// Measure speed and strength, of everything or of one package
    Bench(lab::Selection),
    /// Train a game's AI again and rewrite its files in assets/
    Tune(lab::Selection),
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Web { serve, port } => {
            web::build().and_then(|site| if serve { serve::serve_site(site, port) } else { Ok(()) })
        }
        Task::Serve(arguments) => serve::serve(&arguments),
        Task::Dist(selection) => dist::build(&selection),
        Task::Screenshots => screenshots::remake(),
        Task::Bench(selection) => lab::bench(&selection),
        Task::Tune(selection) => lab::tune(&selection),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
