//! Calls between the program and its page. Each carries a line of words and some bytes, either way.

#![expect(unsafe_code, reason = "the WebAssembly module's imports and exports")]

use std::cell::RefCell;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Returns the length of the answer, which the page has put in [`arcade_inbox`], or -1 for none.
    fn page_request(words: *const u8, words_length: usize, bytes: *const u8, bytes_length: usize) -> i32;
    safe fn page_milliseconds() -> f64;
}

thread_local! {
    static INBOX: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Asks something of the page, and returns its answer if it has one.
pub(super) fn request(words: &str, bytes: &[u8]) -> Option<Vec<u8>> {
    // SAFETY: the page only reads the two slices, and only during the call.
    let length = unsafe { page_request(words.as_ptr(), words.len(), bytes.as_ptr(), bytes.len()) };
    (length >= 0).then(|| INBOX.take())
}

/// A steady clock.
pub(super) fn seconds() -> f64 {
    page_milliseconds() / 1000.0
}

/// Makes room for the page to write an answer or a message.
#[unsafe(no_mangle)]
extern "C" fn arcade_inbox(length: usize) -> *mut u8 {
    INBOX.with_borrow_mut(|inbox| {
        *inbox = vec![0; length];
        inbox.as_mut_ptr()
    })
}

/// Takes the message in the inbox, whose first `words_length` bytes are its words.
#[unsafe(no_mangle)]
extern "C" fn arcade_message(words_length: usize) {
    let mut words = INBOX.take();
    let bytes = words.split_off(words_length.min(words.len()));
    let reply = super::with_site(|site| site.receive(&String::from_utf8_lossy(&words), bytes));
    reply.map(|reply| request("reply", reply.as_bytes()));
}

/// Works between frames, and returns whether there is more to do.
#[unsafe(no_mangle)]
extern "C" fn arcade_think(milliseconds: f64) -> bool {
    super::with_site(|site| site.think(milliseconds / 1000.0))
}
