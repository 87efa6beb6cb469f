//! Reading and writing RON.

use ron::ser::PrettyConfig;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::FileError;

/// Serialising fails only for a type that RON cannot express, which is a programming error.
const EXPRESSIBLE: &str = "stored types are expressible in RON";

/// Parses RON, naming `file`, the line and the cause of any mistake. `Some(…)` may be left out.
pub fn parse_ron<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, FileError> {
    let options = ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
    options.from_str(text).map_err(|error| locate(file, &error))
}

/// Parses RON that the program itself wrote.
pub fn parse_stored<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, FileError> {
    ron::from_str(text).map_err(|error| locate(file, &error))
}

fn locate(file: &str, error: &ron::error::SpannedError) -> FileError {
    FileError::new(file, &error.code).at_line(error.span.end.line)
}

/// RON on one line.
pub fn to_ron(value: &impl Serialize) -> String {
    write(value, None)
}

/// RON, laid out for people to edit.
pub fn to_pretty_ron(value: &impl Serialize) -> String {
    write(value, Some(PrettyConfig::new().new_line("\n").depth_limit(5)))
}

/// With the value's type erased, the writer is compiled once, and not for each of hundreds of stored types.
fn write(value: &dyn erased_serde::Serialize, layout: Option<PrettyConfig>) -> String {
    let text = match layout {
        Some(layout) => ron::ser::to_string_pretty(value, layout),
        None => ron::to_string(value),
    };
    text.expect(EXPRESSIBLE)
}

/// The CRC-32 of a value's RON. `std::hash` would differ between platforms.
pub fn checksum(value: &impl Serialize) -> u32 {
    crc32fast::hash(to_ron(value).as_bytes())
}
