//! Files that are dropped on X11, by the XDND protocol (freedesktop.org/wiki/Specifications/XDND).
//!
//! miniquad asks a file manager for plain text, and most offer only a list of addresses. The protocol lets a
//! window name a proxy that is spoken to in its place, so a hidden window of ours takes the drops.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

use x11rb::connection::Connection;
use x11rb::errors::ReplyOrIdError;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, PropMode, Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

const VERSION: u32 = 5;
/// Only the first address is wanted, so a long list is cut short. The unit is four bytes.
const MOST_WORDS: u32 = 4096;

type Result<T> = std::result::Result<T, ReplyOrIdError>;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        XdndActionCopy,
        XdndAware,
        XdndDrop,
        XdndFinished,
        XdndPosition,
        XdndProxy,
        XdndSelection,
        XdndStatus,
        addresses: b"text/uri-list",
    }
}

pub(super) struct Drops {
    atoms: Atoms,
    window: Window,
    proxy: Window,
    /// The window that the last drag came from.
    source: Window,
}

impl Drops {
    pub fn has_proxy(connection: &RustConnection, window: Window) -> Option<bool> {
        let name = Atoms::new(connection).ok()?.reply().ok()?.XdndProxy;
        let proxy =
            connection.get_property(false, window, name, AtomEnum::WINDOW, 0, 1).ok()?.reply().ok()?;
        Some(proxy.value_len > 0)
    }

    /// Takes over the drops on `window`.
    pub fn accept(connection: &RustConnection, window: Window) -> Result<Self> {
        let (atoms, proxy) = (Atoms::new(connection)?.reply()?, connection.generate_id()?);
        let root = connection.query_tree(window)?.reply()?.root;
        connection.create_window(
            0,
            proxy,
            root,
            0,
            0,
            1,
            1,
            0,
            WindowClass::INPUT_ONLY,
            0,
            &Default::default(),
        )?;
        connection.change_property32(
            PropMode::REPLACE,
            proxy,
            atoms.XdndAware,
            AtomEnum::ATOM,
            &[VERSION],
        )?;
        for owner in [proxy, window] {
            connection.change_property32(
                PropMode::REPLACE,
                owner,
                atoms.XdndProxy,
                AtomEnum::WINDOW,
                &[proxy],
            )?;
        }
        connection.flush()?;
        Ok(Self { atoms, window, proxy, source: x11rb::NONE })
    }

    /// Answers whatever a drag has asked since the last call, and returns the file once it has been dropped.
    pub fn receive(&mut self, connection: &RustConnection) -> Result<Option<PathBuf>> {
        let Atoms { XdndActionCopy: copy, XdndSelection: selection, addresses, .. } = self.atoms;
        let mut file = None;
        while let Some(event) = connection.poll_for_event()? {
            match event {
                Event::ClientMessage(message) if message.type_ == self.atoms.XdndPosition => {
                    self.source = message.data.as_data32()[0];
                    self.answer(connection, self.atoms.XdndStatus, [self.window, 1, 0, 0, copy])?;
                }
                Event::ClientMessage(message) if message.type_ == self.atoms.XdndDrop => {
                    let time = message.data.as_data32()[2];
                    connection.convert_selection(self.proxy, selection, addresses, selection, time)?;
                }
                Event::SelectionNotify(_) => {
                    let list =
                        connection.get_property(true, self.proxy, selection, AtomEnum::ANY, 0, MOST_WORDS)?;
                    file = first_file(&String::from_utf8_lossy(&list.reply()?.value));
                    let finished = [self.window, file.is_some().into(), copy, 0, 0];
                    self.answer(connection, self.atoms.XdndFinished, finished)?;
                }
                _ => {}
            }
        }
        connection.flush()?;
        Ok(file)
    }

    fn answer(&self, connection: &RustConnection, kind: Atom, data: [u32; 5]) -> Result<()> {
        let message = ClientMessageEvent::new(32, self.source, kind, data);
        connection.send_event(false, self.source, EventMask::NO_EVENT, message)?;
        Ok(())
    }
}

/// The first `file://HOST/PATH` of a list.
fn first_file(addresses: &str) -> Option<PathBuf> {
    let address = addresses.lines().find_map(|line| line.strip_prefix("file://"))?;
    let path = &address[address.find('/')?..];
    Some(OsString::from_vec(percent_encoding::percent_decode_str(path).collect()).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_found_as_file_managers_write_it() {
        let list = "# comment\r\nfile:///tmp/my%20caf%C3%A9.pdn\r\nfile:///second\r\n";
        assert_eq!(first_file(list), Some("/tmp/my café.pdn".into()));
        assert_eq!(first_file("file://localhost/a.ron"), Some("/a.ron".into()));
        assert_eq!(first_file("https://example.org/a.ron"), None);
    }
}
