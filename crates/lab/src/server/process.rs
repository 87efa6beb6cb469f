//! The server under test, and the bare relay that it is compared with.

use std::collections::HashMap;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};

use futures_util::{SinkExt, StreamExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use super::Fallible;

const SERVERS_CORE: &str = "0";
pub const CLIENTS_CORE: &str = "1";

/// Keeps this thread on one core, and gives its folder in `/proc`.
pub fn pin_thread(core: &str) -> std::io::Result<PathBuf> {
    let folder = Path::new("/proc").join(std::fs::read_link("/proc/thread-self")?);
    let mut command = Command::new("taskset");
    command.args(["-p", "-c", core]).args(folder.file_name()).stdout(Stdio::null());
    if command.status()?.success() {
        Ok(folder)
    } else {
        Err(std::io::Error::other("this needs the cores 0 and 1"))
    }
}

/// Something that listens on loopback.
pub struct Listener {
    pub address: String,
    /// Its folder in `/proc`.
    figures: PathBuf,
    child: Option<(Child, tempfile::TempDir)>,
}

impl Drop for Listener {
    fn drop(&mut self) {
        if let Some((child, _)) = &mut self.child {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}

pub fn small_buffers() -> Option<WebSocketConfig> {
    Some(WebSocketConfig::default().read_buffer_size(1024).write_buffer_size(0))
}

impl Listener {
    /// The server on one core. Each client names an address of its own, as if it came through a proxy.
    pub fn server() -> Fallible<Self> {
        rlimit::increase_nofile_limit(u64::MAX)?;
        let (folder, mut command) = (tempfile::tempdir()?, Command::new("taskset"));
        command.args(["-c", SERVERS_CORE]).arg(crate::job::binary("arcade-server"));
        command.args(["--listen", "127.0.0.1:0", "--behind-proxy", "--data-dir"]).arg(folder.path());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let mut line = String::new();
        BufReader::new(child.stdout.take().ok_or("no output")?).read_line(&mut line)?;
        let address =
            line.trim().strip_prefix("listening on http://").ok_or("the server did not start")?.to_owned();
        Ok(Self { address, figures: format!("/proc/{}", child.id()).into(), child: Some((child, folder)) })
    }

    /// A thread that hands each message to the other connection with the same first message, unread.
    pub fn relay() -> Fallible<Self> {
        let listener = std::net::TcpListener::bind("127.0.0.1:0")?;
        listener.set_nonblocking(true)?;
        let (address, (told, thread)) = (listener.local_addr()?.to_string(), std::sync::mpsc::channel());
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        std::thread::spawn(move || {
            let _ = told.send(pin_thread(SERVERS_CORE));
            runtime.block_on(async {
                let (listener, pairs) = (TcpListener::from_std(listener).ok()?, Pairs::default());
                while let Ok((stream, _)) = listener.accept().await {
                    tokio::spawn(pass_on(stream, Arc::clone(&pairs)));
                }
                Some(())
            })
        });
        Ok(Self { address, figures: thread.recv()??, child: None })
    }

    /// The processor time that it has used.
    pub fn seconds(&self) -> Fallible<f64> {
        let text = std::fs::read_to_string(self.figures.join("stat"))?;
        let after_name = text.rsplit(") ").next().unwrap_or_default();
        let hundredths =
            after_name.split(' ').skip(11).take(2).map(str::parse::<f64>).sum::<Result<f64, _>>()?;
        Ok(hundredths / 100.0)
    }

    pub fn open_files(&self) -> Fallible<usize> {
        Ok(std::fs::read_dir(self.figures.join("fd"))?.count())
    }

    /// The most memory that it has held.
    pub fn megabytes(&self) -> Fallible<u64> {
        let text = std::fs::read_to_string(self.figures.join("status"))?;
        let line = text.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("no figure of memory")?;
        Ok(line.trim_end_matches("kB").trim().parse::<u64>()? / 1000)
    }
}

type Ends = (mpsc::Sender<Message>, mpsc::Receiver<Message>);
type Pairs = Arc<Mutex<HashMap<Vec<u8>, Ends>>>;

async fn pass_on(stream: TcpStream, pairs: Pairs) -> Option<()> {
    stream.set_nodelay(true).ok()?;
    let mut socket = tokio_tungstenite::accept_async_with_config(stream, small_buffers()).await.ok()?;
    let name = socket.next().await?.ok()?.into_data().to_vec();
    let (to_other, mut from_other) = {
        let mut pairs = pairs.lock().ok()?;
        pairs.remove(&name).unwrap_or_else(|| {
            let (there, back) = (mpsc::channel(512), mpsc::channel(512));
            pairs.insert(name, (back.0, there.1));
            (there.0, back.1)
        })
    };
    loop {
        tokio::select! {
            message = socket.next() => to_other.try_send(message?.ok()?).ok()?,
            message = from_other.recv() => socket.send(message?).await.ok()?,
        }
    }
}
