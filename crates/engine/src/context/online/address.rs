//! The addresses of servers and of their rooms.

use std::fmt::{self, Display};

use net::Code;

pub(crate) const MOST_ADDRESS_CHARACTERS: usize = 200;

/// Where a server is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Address {
    is_secure: bool,
    /// The host, the port and any folder, ending in a slash.
    place: String,
}

impl Address {
    /// An address as people type or paste it. With no scheme, a name is `https` and a number or a port `http`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().split(['?', '#']).next()?;
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
        let has_only = |part: &str, signs: &str| {
            part.chars().all(|sign| sign.is_ascii_alphanumeric() || signs.contains(sign))
        };
        if text.len() > MOST_ADDRESS_CHARACTERS || !has_only(authority, ".-_:[]") || !has_only(path, "/.-_~%")
        {
            return None;
        }
        let folder = path.strip_suffix("index.html").unwrap_or(path).trim_matches('/');
        let authority = authority.to_ascii_lowercase();
        let place =
            if folder.is_empty() { format!("{authority}/") } else { format!("{authority}/{folder}/") };
        let mut address = Self { is_secure: false, place };
        let (host, port) = address.host_and_port();
        if host.is_empty() || port.is_some_and(|port| port.parse::<u16>().is_err()) {
            return None;
        }
        address.is_secure = match scheme.to_ascii_lowercase().as_str() {
            "https" | "wss" => true,
            "http" | "ws" => false,
            "" => port.is_none() && host.contains('.') && !host.ends_with(|sign: char| sign.is_ascii_digit()),
            _ => return None,
        };
        Some(address)
    }

    /// The room that a code or a link names, with the link's server.
    pub fn parse_room(text: &str) -> Option<(Option<Self>, Code)> {
        let Some(start) = text.to_ascii_lowercase().find("?room=") else {
            return Some((None, Code::parse(text)?));
        };
        let code: String = text[start + 6..].chars().take_while(char::is_ascii_alphanumeric).collect();
        // A link is often pasted together with the message around it.
        let server =
            text[..start].rsplit(|sign: char| sign.is_whitespace() || "<(\"".contains(sign)).next()?;
        Some((Some(Self::parse(server)?), Code::parse(&code)?))
    }

    fn host_and_port(&self) -> (&str, Option<&str>) {
        let authority = self.place.split('/').next().unwrap_or_default();
        match authority.rsplit_once(':').filter(|_| !authority.ends_with(']')) {
            Some((host, port)) => (host, Some(port)),
            None => (authority, None),
        }
    }

    /// The host's name. This machine has only one.
    pub fn host(&self) -> &str {
        match self.host_and_port().0 {
            "127.0.0.1" | "[::1]" => "localhost",
            host => host,
        }
    }

    /// The address without its scheme, for the screen.
    pub fn short(&self) -> &str {
        self.place.trim_end_matches('/')
    }

    /// The start of its WebSockets' addresses.
    pub fn for_sockets(&self) -> String {
        format!("{}://{}", if self.is_secure { "wss" } else { "ws" }, self.place)
    }

    pub fn room_link(&self, code: Code) -> String {
        format!("{self}?room={code}")
    }
}

impl Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}://{}", if self.is_secure { "https" } else { "http" }, self.place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_as_people_write_it() {
        for (text, read) in [
            (" Games.Example.org ", "https://games.example.org/"),
            ("192.0.2.4:8080", "http://192.0.2.4:8080/"),
            ("localhost", "http://localhost/"),
            ("[::1]:80/", "http://[::1]:80/"),
            ("HTTP://example.org/Play/index.html#tetris", "http://example.org/Play/"),
            ("wss://example.org:8443?room=BCDFGH", "https://example.org:8443/"),
        ] {
            assert_eq!(Address::parse(text).unwrap().to_string(), read);
        }
        for text in
            ["", "http://", "a b", "ftp://example.org", "me@example.org", "example.org:x", "a:99999", "é.org"]
        {
            assert_eq!(Address::parse(text), None, "{text}");
        }
    }

    #[test]
    fn a_room_is_found_by_its_code_or_its_link_in_any_case() {
        let (server, code) = (Address::parse("example.org"), Code::parse("BCDFGH").unwrap());
        assert_eq!(Address::parse_room("bcd fgh"), Some((None, code)));
        for text in ["https://example.org/?room=BCDFGH", "Come! <HTTPS://EXAMPLE.ORG/?ROOM=bcdfgh>.\n"] {
            assert_eq!(Address::parse_room(text), Some((server.clone(), code)));
        }
        assert_eq!(Address::parse_room("https://example.org/?room=BCD"), None);
    }
}
