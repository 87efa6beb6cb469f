//! What scenes want the platform to do, and the player to be told.

use super::Highlight;

/// Something that only the platform can do.
#[derive(Debug, PartialEq)]
pub(crate) enum Request {
    Fullscreen(bool),
    Copy(String),
    Share(String),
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
    highlights: Vec<Highlight>,
    is_celebrating: bool,
    is_fullscreen: bool,
    /// In a browser, the page's address, and whether the device has a share sheet.
    page: Option<(String, bool)>,
    /// An iPhone has no full screen, and a frame may be denied it.
    lacks_fullscreen: bool,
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

    /// Shows highlights over the scene, one after another.
    pub fn highlight(&mut self, highlights: impl IntoIterator<Item = Highlight>) {
        self.highlights.extend(highlights);
    }

    /// Throws confetti.
    pub fn celebrate(&mut self) {
        self.is_celebrating = true;
    }

    pub fn take_cheers(&mut self) -> (Vec<Highlight>, bool) {
        (std::mem::take(&mut self.highlights), std::mem::take(&mut self.is_celebrating))
    }

    #[cfg(target_arch = "wasm32")]
    pub fn note_page(&mut self, address: String, has_share_sheet: bool) {
        self.page = Some((address, has_share_sheet));
    }

    pub fn own_address(&self) -> Option<&str> {
        self.page.as_ref().map(|(address, _)| address.as_str())
    }

    pub fn has_share_sheet(&self) -> bool {
        self.page.as_ref().is_some_and(|&(_, has_sheet)| has_sheet)
    }

    pub fn is_fullscreen(&self) -> bool {
        self.is_fullscreen
    }

    /// Notes what the window is now, which the player may have changed from outside.
    pub fn note_fullscreen(&mut self, is_fullscreen: bool) {
        self.is_fullscreen = is_fullscreen;
    }

    pub fn has_fullscreen(&self) -> bool {
        !self.lacks_fullscreen
    }

    #[cfg(target_arch = "wasm32")]
    pub fn note_no_fullscreen(&mut self) {
        self.lacks_fullscreen = true;
    }

    pub fn toggle_fullscreen(&mut self) {
        self.is_fullscreen = !self.is_fullscreen;
        self.request(Request::Fullscreen(self.is_fullscreen));
    }
}
