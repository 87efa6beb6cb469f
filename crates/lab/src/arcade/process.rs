//! The real process: how soon its first frame is ready, and how much memory it holds.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use engine::cli::Failure;

use super::{arcade_binary, under};
use crate::job::Options;
use crate::table;

/// From starting the binary until it has drawn the launcher and ended, at the median of nine starts.
pub fn start(_: &Options) -> Result<(), Failure> {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let mut milliseconds = [0.0; 9].map(|_| {
        let (started, mut command) = (Instant::now(), Command::new(arcade_binary()));
        command
            .args(["script", "-", "--data-dir"])
            .arg(folder.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::null());
        let mut child = command.spawn().expect("the binary starts");
        child.stdin.take().expect("a pipe").write_all(b"text\n").expect("it reads its script");
        assert!(child.wait().expect("it ends").success());
        started.elapsed().as_secs_f64() * 1000.0
    });
    milliseconds.sort_by(f64::total_cmp);
    under("From starting to the first frame, without the driver", milliseconds[4], 200.0, "ms");
    Ok(())
}

#[cfg(not(target_os = "linux"))]
pub fn memory(_: &Options) -> Result<(), Failure> {
    table::figure("Peak memory", "measured on Linux only");
    Ok(())
}

/// The peak of the real window, with sound, on a tour of all four games with their coaches on. The graphics
/// driver's share is what the window holds on a muted first frame beyond a script's process at that point.
#[cfg(target_os = "linux")]
pub fn memory(_: &Options) -> Result<(), Failure> {
    use std::time::Duration;

    use super::desk::{Desk, Running, until};

    if Command::new("Xvfb").arg("-help").output().is_err() {
        table::figure("Peak memory", "not measured: it needs the packages of the window tests");
        return Ok(());
    }
    let peak = |process: &Running| engine::testing::peak_megabytes(process.0.id()).expect("Linux reports it");
    let desk = Desk::new(1400, 900);
    let mut script = Command::new(arcade_binary());
    std::fs::write(desk.path("script.txt"), "wait 120\ntext\n".to_owned() + &"text\n".repeat(9999))
        .expect("a writable folder");
    // Nobody reads its output, so it stops on the launcher once the pipe is full.
    let script = Running(
        script
            .arg("script")
            .arg(desk.path("script.txt"))
            .arg("--data-dir")
            .arg(desk.path(""))
            .stdout(Stdio::piped())
            .spawn()
            .expect("it starts"),
    );
    let driver = {
        let muted = desk.start(&["--mute"]);
        desk.window();
        std::thread::sleep(Duration::from_secs(4));
        peak(&muted) - peak(&script)
    };
    let (sound, process) = (desk.listen(), desk.start(&[]));
    until("the tune plays", || sound.peak(1).filter(|&peak| peak > 0.0));
    let tours = [
        "Return Return h",
        "Right Return 4 h",
        "Right Return Return Return question",
        "Right Return Return Return h",
    ];
    for (keys, seconds) in tours.into_iter().flat_map(|tour| [(tour, 8), ("Escape y Escape", 2)]) {
        desk.tool(&format!("xdotool key --delay 300 {keys}"));
        std::thread::sleep(Duration::from_secs(seconds));
    }
    under(
        &format!("Peak memory, less {driver:.0} MB of graphics driver"),
        peak(&process) - driver,
        60.0,
        "MB",
    );
    Ok(())
}
