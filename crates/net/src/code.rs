//! A room's code.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

/// No vowel, so that no code is a word, and no digit, so that one page of a phone's keyboard has them all.
const LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";

/// Six letters that name a room. The host's client draws them, so that a proxy can send all who
/// use them to one server without asking any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code([u8; Self::LENGTH]);

impl Code {
    /// Its characters.
    pub const LENGTH: usize = 6;

    /// The code that these random bytes choose.
    pub fn draw(random: [u8; 16]) -> Self {
        let mut rest = u128::from_le_bytes(random);
        Self([0; Self::LENGTH].map(|_| {
            let letter = LETTERS[(rest % LETTERS.len() as u128) as usize];
            rest /= LETTERS.len() as u128;
            letter
        }))
    }

    /// A code as people type it: in any case, and with any spaces or hyphens.
    ///
    /// ```
    /// assert_eq!(net::Code::parse(" bcd-fgh\n").unwrap().to_string(), "BCDFGH");
    /// assert_eq!(net::Code::parse("BCDFG"), None);
    /// ```
    pub fn parse(text: &str) -> Option<Self> {
        let letters = text.bytes().filter(|byte| !byte.is_ascii_whitespace() && *byte != b'-');
        let letters: Vec<u8> = letters.take(Self::LENGTH + 1).map(|byte| byte.to_ascii_uppercase()).collect();
        let letters: [u8; Self::LENGTH] = letters.try_into().ok()?;
        letters.iter().all(u8::is_ascii_alphanumeric).then_some(Self(letters))
    }
}

impl Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&String::from_utf8_lossy(&self.0))
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

impl TryFrom<String> for Code {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("a room's code is six characters")
    }
}
