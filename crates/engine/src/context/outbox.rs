//! What scenes want the platform to do, and the player to be told.

/// Something that only the platform can do.
#[derive(Debug, PartialEq)]
pub(crate) enum Request {
    Fullscreen(bool),
    Copy(String),
    Paste,
    PickFile,
    /// Asks the page to decode the file that it last handed over.
    #[cfg(target_arch = "wasm32")]
    DecodePhoto,
    Export {
        name: String,
        bytes: Vec<u8>,
    },
    /// A notice about storage, which is also worth a line on standard error.
    Log(String),
}

#[derive(Default)]
pub(crate) struct Outbox {
    requests: Vec<Request>,
    notices: Vec<String>,
    is_fullscreen: bool,
}

impl Outbox {
    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn notify(&mut self, text: String) {
        self.notices.push(text);
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    pub fn is_fullscreen(&self) -> bool {
        self.is_fullscreen
    }

    /// Notes what the window is now, which the player may have changed from outside.
    pub fn note_fullscreen(&mut self, is_fullscreen: bool) {
        self.is_fullscreen = is_fullscreen;
    }

    pub fn toggle_fullscreen(&mut self) {
        self.is_fullscreen = !self.is_fullscreen;
        self.request(Request::Fullscreen(self.is_fullscreen));
    }
}
