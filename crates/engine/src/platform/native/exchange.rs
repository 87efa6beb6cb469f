//! Files and text that come from other programs or go to them: dialogs, drops and the clipboard.

use std::path::Path;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use arboard::Clipboard;
use sim::internal::MOST_RECORD_BYTES;

use super::folder::read_path;
use crate::FileError;
use crate::app::App;
use crate::input::Device;

/// rfd answers alike whether a dialog was cancelled or could not be shown. No person cancels this soon.
const AT_ONCE: Duration = Duration::from_millis(250);
const NO_DIALOG: &str = "This desktop has no file dialog. Install xdg-desktop-portal or zenity, or name the file on the command line.";

#[derive(Default)]
pub(super) struct Exchange {
    /// The dialog that is open. It has a thread, so that frames and sound go on.
    dialog: Option<JoinHandle<Option<Device>>>,
    /// It is kept, since on X11 copied text lasts only while its owner does.
    clipboard: Option<Clipboard>,
}

impl Exchange {
    /// Asks for a file to open.
    pub fn pick_file(&mut self) {
        self.ask(|| {
            let opened = Instant::now();
            match rfd::FileDialog::new().set_title("Open").pick_file() {
                Some(path) => Some(read(&path)),
                None if cfg!(target_os = "linux") && opened.elapsed() < AT_ONCE => {
                    Some(Device::Notice(NO_DIALOG.into()))
                }
                None => None,
            }
        });
    }

    /// Asks where else an export should go. It is in the data folder already, so cancelling loses nothing.
    pub fn offer_copy(&mut self, name: String, bytes: Vec<u8>) {
        self.ask(move || {
            let path = rfd::FileDialog::new().set_title("Save a copy").set_file_name(name).save_file()?;
            Some(Device::Notice(match std::fs::write(&path, bytes) {
                Ok(()) => format!("Saved as {}", path.display()),
                Err(error) => format!("Cannot save {}: {error}", path.display()),
            }))
        });
    }

    /// What has come of the dialog, once it has closed.
    pub fn answer(&mut self) -> Option<Device> {
        self.dialog.take_if(|dialog| dialog.is_finished())?.join().ok()?
    }

    pub fn copy(&mut self, text: &str, app: &mut App) {
        match self.clipboard().and_then(|clipboard| clipboard.set_text(text)) {
            Ok(()) => app.say_copied(text),
            Err(error) => app.context.notify(format!("Cannot copy: {error}")),
        }
    }

    pub fn paste(&mut self) -> Device {
        match self.clipboard().and_then(Clipboard::get_text) {
            Ok(text) => Device::Pasted(text),
            Err(arboard::Error::ContentNotAvailable) => {
                Device::Notice("There is no text on the clipboard.".into())
            }
            Err(error) => Device::Notice(format!("Cannot paste: {error}")),
        }
    }

    /// A double click opens one dialog, not two.
    fn ask(&mut self, dialog: impl FnOnce() -> Option<Device> + Send + 'static) {
        // macOS shows dialogs from the main thread alone, and rfd finds its way there only under an event loop
        // that miniquad does not use. The main queue is served between frames, which then wait.
        #[cfg(target_os = "macos")]
        let dialog = move || dispatch2::run_on_main(|_| dialog());
        if self.dialog.is_none() {
            self.dialog = thread::Builder::new().spawn(dialog).ok();
        }
    }

    fn clipboard(&mut self) -> Result<&mut Clipboard, arboard::Error> {
        let clipboard = match self.clipboard.take() {
            Some(clipboard) => clipboard,
            None => Clipboard::new()?,
        };
        Ok(self.clipboard.insert(clipboard))
    }
}

/// A file that was picked or dropped, or the reason why it cannot be read.
pub(super) fn read(path: &Path) -> Device {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    match read_path(path, MOST_RECORD_BYTES) {
        Ok(bytes) => Device::Dropped { name, bytes },
        Err(error) => Device::Notice(FileError::unreadable(name, &error, MOST_RECORD_BYTES).to_string()),
    }
}
