//! Opening a photo without holding up a frame.

use crate::gfx::Photo;
use crate::{Context, FileError, Task, Transition};

/// The photo that is being decoded on a thread, if one is.
#[derive(Default)]
pub(super) struct PhotoOpener(Option<Task<Result<Photo, FileError>>>);

impl PhotoOpener {
    /// Starts on a file, unless it is plain at once that it will not open.
    pub fn start(
        &mut self,
        name: &str,
        bytes: Vec<u8>,
        context: &mut Context,
    ) -> Result<Transition, FileError> {
        if !context.games().iter().any(|game| game.opens_photos()) {
            return Err(FileError::new(name, "not a record, nor a file that a game here opens"));
        }
        Photo::check(name, &bytes)?;
        #[cfg(target_arch = "wasm32")]
        context.outbox_mut().request(crate::context::Request::DecodePhoto);
        #[cfg(not(target_arch = "wasm32"))]
        if context.time().is_paced() {
            self.0 = Some(context.searches().start(Decoding { name: name.into(), bytes, photo: None }));
        } else {
            return Ok(open(&Photo::decode(name, &bytes)?, context));
        }
        context.notify(format!("Opening {name}…"));
        Ok(Transition::Stay)
    }

    /// The photo, or why there is none, once the thread has finished.
    pub fn take_decoded(&mut self) -> Option<Result<Photo, FileError>> {
        self.0.take_if(|task| task.is_done())?.best()
    }
}

/// Hands a photo to the game that opens them.
pub(super) fn open(photo: &Photo, context: &mut Context) -> Transition {
    let game = context.games().iter().find(|game| game.opens_photos()).cloned();
    game.map_or(Transition::Stay, |game| game.open_photo(photo, context))
}

/// A search of one long slice, which only a thread can afford.
#[cfg(not(target_arch = "wasm32"))]
struct Decoding {
    name: String,
    bytes: Vec<u8>,
    photo: Option<Result<Photo, FileError>>,
}

#[cfg(not(target_arch = "wasm32"))]
impl crate::Search for Decoding {
    type Answer = Result<Photo, FileError>;

    fn advance(&mut self, _: u32) -> crate::Progress {
        self.photo = Some(Photo::decode(&self.name, &self.bytes));
        crate::Progress::Done
    }

    fn best(&self) -> Option<Self::Answer> {
        self.photo.clone()
    }
}
