//! The first fields of a stored file.

use serde::de::{IgnoredAny, MapAccess, Visitor};

use super::FileError;

/// The fields at the top of a stored file, which say how to read the rest.
#[derive(Debug, Default)]
pub struct Header {
    /// The format.
    pub version: Option<u32>,
    /// The game.
    pub game: Option<String>,
    /// The rule set.
    pub rules: Option<String>,
    /// How long the run is.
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
