//! Reading the files that people edit or bring, however their editor saved them.

mod thin;

use serde::de::{DeserializeOwned, IgnoredAny, MapAccess, Visitor};

const NEWER: &str = "from a newer version";

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}{}: {cause}", line.map(|line| format!(":{line}")).unwrap_or_default())]
#[non_exhaustive]
pub struct FileError {
    /// The file's name, as the user gave it.
    pub file: String,
    /// The line, counted from 1, if the fault has one.
    pub line: Option<usize>,
    /// What is wrong, as a phrase.
    pub cause: String,
}

impl FileError {
    /// A fault of the file as a whole.
    pub fn new(file: impl ToString, cause: impl ToString) -> Self {
        Self { file: file.to_string(), line: None, cause: cause.to_string() }
    }

    /// The same fault, at a line counted from 1.
    pub fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// Whether the file is sound, but from a later release.
    pub(crate) fn is_newer(&self) -> bool {
        self.cause.starts_with(NEWER)
    }

    /// The refusal of a file that a later release wrote, as `detail` shows.
    pub(crate) fn newer(file: &str, detail: &str) -> Self {
        Self::new(file, format!("{NEWER} ({detail})"))
    }

    /// Why a file could not be read under a limit of `limit` bytes.
    pub(crate) fn unreadable(file: impl ToString, error: &std::io::Error, limit: usize) -> Self {
        if error.kind() == std::io::ErrorKind::FileTooLarge {
            Self::too_large(file, limit)
        } else {
            Self::new(file, error)
        }
    }

    /// The refusal of a file that is longer than `limit` bytes.
    pub fn too_large(file: impl ToString, limit: usize) -> Self {
        let size =
            if limit >= 1 << 20 { format!("{} MB", limit >> 20) } else { format!("{} KB", limit >> 10) };
        Self::new(file, format!("larger than the limit of {size}"))
    }
}

/// What Windows-1252 has in place of Latin-1's control codes 0x80 to 0x9F.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Turns a text file's bytes into text with `\n` line ends and no byte-order mark.
///
/// It reads UTF-8, UTF-16 in either byte order, and otherwise Windows-1252, which includes Latin-1.
///
/// ```
/// assert_eq!(engine::decode_text(b"\xEF\xBB\xBFa\r\nb"), "a\nb");
/// assert_eq!(engine::decode_text(b"\xFF\xFEa\0\xE9\0"), "aé");
/// assert_eq!(engine::decode_text(b"11\x9615 caf\xE9"), "11–15 café");
/// ```
pub fn decode_text(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(u16::from_be_bytes),
        _ => {
            let bytes = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
            str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(windows_1252).collect(), str::to_owned)
        }
    };
    // DOS editors end a file with Ctrl+Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

fn windows_1252(&byte: &u8) -> char {
    let special = byte.checked_sub(0x80).and_then(|index| WINDOWS_1252.chars().nth(index.into()));
    special.unwrap_or(byte.into())
}

/// Parses RON, naming `file`, the line and the cause of any mistake. `Some(…)` may be left out.
pub fn parse_ron<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, FileError> {
    let options = ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
    thin::parse(&options, text).map_err(|error| locate(file, &error))
}

/// Parses RON that the program itself wrote.
pub(crate) fn parse_stored<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, FileError> {
    thin::parse(&ron::Options::default(), text).map_err(|error| locate(file, &error))
}

fn locate(file: &str, error: &ron::error::SpannedError) -> FileError {
    FileError::new(file, &error.code).at_line(error.span.end.line)
}

/// Compact RON. Serialising fails only for a type that RON cannot express, which is a programming error.
pub(crate) fn to_ron(value: &impl serde::Serialize) -> String {
    write_ron(value, None)
}

/// RON, laid out for people if there is a `layout`. Erasing the type keeps the writer to one copy.
pub(crate) fn write_ron(
    value: &dyn erased_serde::Serialize,
    layout: Option<ron::ser::PrettyConfig>,
) -> String {
    let mut text = String::new();
    let written = ron::Serializer::new(&mut text, layout)
        .and_then(|mut writer| erased_serde::serialize(value, &mut writer));
    written.expect("stored types are expressible in RON");
    text
}

/// The fields at the top of a stored file, which say how to read the rest.
#[derive(Debug, Default)]
pub(crate) struct Header {
    pub version: Option<u32>,
    pub game: Option<String>,
    pub rules: Option<String>,
    pub ticks: Option<u64>,
}

impl Header {
    /// Reads a file's leading fields and nothing after them, so that a newer or huge file is known at once.
    pub fn peek(text: &str) -> Self {
        let mut header = Self::default();
        if let Ok(mut parser) = ron::Deserializer::from_str(text) {
            // Stopping early is an error to the parser; the fields read until then stand.
            let _ = serde::Deserializer::deserialize_struct(&mut parser, "", &[], &mut header);
        }
        header
    }

    /// Fails if the file was written in a format later than `known`.
    pub fn check_version(&self, file: &str, known: u32) -> Result<(), FileError> {
        match self.version {
            Some(version) if version > known => {
                Err(FileError::newer(file, &format!("format {version}; this reads {known}")))
            }
            _ => Ok(()),
        }
    }
}

#[derive(serde::Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum HeaderField {
    Version,
    Game,
    Rules,
    Seed,
    Ticks,
    #[serde(other)]
    Body,
}

impl<'de> Visitor<'de> for &mut Header {
    type Value = ();

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("a stored file")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(field) = fields.next_key()? {
            match field {
                HeaderField::Version => self.version = Some(fields.next_value()?),
                HeaderField::Game => self.game = Some(fields.next_value()?),
                HeaderField::Rules => self.rules = Some(fields.next_value()?),
                HeaderField::Ticks => self.ticks = Some(fields.next_value()?),
                HeaderField::Seed => drop(fields.next_value::<IgnoredAny>()?),
                HeaderField::Body => break,
            }
        }
        Ok(())
    }
}

/// The text of a file in the workspace's `assets/` folder, embedded at build time.
#[macro_export]
macro_rules! asset {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/", $path))
    };
}
