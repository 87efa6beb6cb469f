//! Building the server and its site, and running them.

use std::io::{BufRead, BufReader};
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use crate::shell::{Result, cargo, root, run, target};

/// What to tell the server.
#[derive(clap::Args)]
pub struct Arguments {
    /// Flags and commands of arcade-server, such as `--listen 0.0.0.0:8080`; `-- --help` lists them
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    words: Vec<String>,
}

/// Builds the server by itself, so that it links no engine, and returns its path.
pub fn build() -> Result<PathBuf> {
    run(cargo().args(["build", "--locked", "--release", "-p", "arcade-server"]))?;
    Ok(target().join("release").join(format!("arcade-server{}", std::env::consts::EXE_SUFFIX)))
}

/// Runs the server until it is stopped. Where the site cannot be built, it serves the native games alone.
pub fn serve(Arguments { words }: &Arguments) -> Result {
    let has = |flag: &str| words.iter().any(|word| word.starts_with(flag));
    let site = if has("--site") {
        None
    } else {
        crate::web::build().inspect_err(|error| eprintln!("No site is served: {error}")).ok()
    };
    start(site, words)
}

/// Serves a site to this machine, on `port` or else on any that is free.
pub fn serve_site(site: PathBuf, port: u16) -> Result {
    let port = if TcpListener::bind((Ipv4Addr::LOCALHOST, port)).is_ok() { port } else { 0 };
    start(Some(site), &["--listen".into(), format!("127.0.0.1:{port}")])
}

fn start(site: Option<PathBuf>, words: &[String]) -> Result {
    let mut server = Command::new(build()?);
    if let Some(site) = site {
        server.arg("--site").arg(site);
    }
    if !words.iter().any(|word| word.starts_with("--data-dir")) {
        server.arg("--data-dir").arg(root().join("arcade-data"));
    }
    server.args(words);
    // The server takes this process's place, so that a signal reaches it.
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut server).into());
    #[cfg(not(unix))]
    run(&mut server)
}

/// A server on loopback, for as long as a chore needs one.
pub struct Beside {
    process: Child,
    pub address: String,
}

impl Beside {
    pub fn start(data: &Path) -> Result<Self> {
        let mut command = Command::new(build()?);
        command.args(["--listen", "127.0.0.1:0", "--data-dir"]).arg(data);
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let line = process.stdout.take().and_then(|output| BufReader::new(output).lines().next()?.ok());
        let address = line.unwrap_or_default().replace("listening on ", "");
        Ok(Self { process, address })
    }
}

impl Drop for Beside {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
