//! Who made the game, as the first page says.

use std::fmt;

use engine::{Context, FileError, asset, parse_ron};
use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer};

const FILE: &str = "credits.ron";

/// The contents of `assets/credits.ron`, under those of the data folder's.
#[derive(Default)]
pub(in crate::view) struct Credits {
    pub year: String,
    pub course: String,
    pub group: String,
    pub members: Vec<String>,
}

/// A file, which may leave out any field.
#[derive(Deserialize)]
#[serde(rename = "Credits", deny_unknown_fields)]
struct Written {
    year: Option<Words>,
    #[serde(alias = "course_code")]
    course: Option<Words>,
    #[serde(alias = "group_number")]
    group: Option<Words>,
    members: Option<Vec<Words>>,
    /// Every stored file has one, so it is allowed here too.
    #[serde(rename = "version")]
    _version: Option<u32>,
}

/// A number or a string, on one line.
struct Words(String);

impl Credits {
    /// The credits, and what is wrong with the user's file if it had to be passed over.
    pub fn load(context: &Context) -> (Self, Option<FileError>) {
        let mut credits = Self::default();
        let texts = [Some(Ok(asset!("credits.ron").into())), context.user_file(FILE)];
        let fault =
            texts.into_iter().flatten().find_map(|text| text.and_then(|text| credits.read(&text)).err());
        (credits, fault)
    }

    fn read(&mut self, text: &str) -> Result<(), FileError> {
        let Written { year, course, group, members, .. } = parse_ron(FILE, text)?;
        for (field, written) in [(&mut self.year, year), (&mut self.course, course), (&mut self.group, group)]
        {
            if let Some(Words(words)) = written {
                *field = words;
            }
        }
        if let Some(members) = members {
            self.members =
                members.into_iter().map(|Words(name)| name).filter(|name| !name.is_empty()).collect();
        }
        Ok(())
    }
}

impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(String::new()))
    }
}

impl Visitor<'_> for Words {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a whole number or text in quotes")
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Self, E> {
        Ok(Self(number.to_string()))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self, E> {
        Ok(Self(text.split_whitespace().collect::<Vec<_>>().join(" ")))
    }
}
