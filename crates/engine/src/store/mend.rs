//! Reading settings in which someone has made a mistake, so that it costs that setting alone.

use std::collections::BTreeMap;

use ron::value::RawValue;
use serde::de::{Deserialize, DeserializeOwned, Deserializer, MapAccess, Visitor};
use sim::internal::{parse_stored, to_ron};

/// A text without the settings that stand on a line of their own and are no RON at all, such as `speed: 75%`.
/// Their names are added to `dropped`.
pub(super) fn without_bad_lines(text: &str, dropped: &mut Vec<String>) -> String {
    let mut kept = String::new();
    for line in text.split_inclusive('\n') {
        if let Some((name, value)) = line.trim().split_once(':')
            && name.chars().all(|letter| letter.is_ascii_lowercase() || letter == '_')
            && !value.contains(['(', ')', '[', ']', '{', '}'])
            && parse_stored::<Fields>("", &format!("({line}\n)")).is_err()
        {
            dropped.push(name.to_owned());
        } else {
            kept += line;
        }
    }
    kept
}

/// The RON of a `T` without the fields and the entries of maps that it cannot take, which then have their
/// defaults. Their names are added to `dropped`.
pub(super) fn without_bad_fields<T: DeserializeOwned>(
    text: &str,
    dropped: &mut Vec<String>,
) -> Option<String> {
    mend(text, &|text| parse_stored::<T>("", text).is_ok(), dropped)
}

fn mend(value: &str, is_good: &dyn Fn(&str) -> bool, dropped: &mut Vec<String>) -> Option<String> {
    if is_good(value) {
        return Some(value.to_owned());
    }
    let (open, parts, close) = if is_good("()") {
        let Fields(fields) = parse_stored("", value).ok()?;
        ('(', Vec::from_iter(fields.into_iter().map(|(Name::Unknown(name), value)| (name, value))), ')')
    } else if is_good("{}") {
        let entries: BTreeMap<String, Box<RawValue>> = parse_stored("", value).ok()?;
        ('{', Vec::from_iter(entries.into_iter().map(|(key, value)| (to_ron(&key), value))), '}')
    } else {
        return None;
    };
    let mut kept = Vec::new();
    for (name, value) in parts {
        match mend(value.get_ron(), &|value| is_good(&format!("{open}{name}:{value}\n{close}")), dropped) {
            Some(value) => kept.push(format!("{name}:{value}\n")),
            None => dropped.push(name),
        }
    }
    Some(format!("{open}{}{close}", kept.join(",")))
}

/// The fields of any struct, each with its text.
struct Fields(Vec<(Name, Box<RawValue>)>);

/// A field's name, whatever it is.
#[derive(serde::Deserialize)]
#[serde(field_identifier)]
enum Name {
    Unknown(String),
}

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("", &[], Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Fields {
    type Value = Self;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("a struct")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        while let Some(field) = fields.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, Default, PartialEq, serde::Deserialize)]
    #[serde(default)]
    struct Choices {
        width: u8,
        name: String,
        inner: Inner,
    }

    #[derive(Debug, Default, PartialEq, serde::Deserialize)]
    #[serde(default)]
    struct Inner {
        delay: u8,
        rate: u8,
    }

    #[test]
    fn only_the_bad_fields_go_however_deep_they_are() {
        let text = "(width: 300, name: \"Any\", // mine\n inner: (delay: Fast, rate: 2))";
        let mut dropped = Vec::new();
        let mended = without_bad_fields::<Choices>(text, &mut dropped).unwrap();
        assert_eq!(dropped, ["width", "delay"]);
        let expected = Choices { width: 0, name: "Any".into(), inner: Inner { delay: 0, rate: 2 } };
        assert_eq!(parse_stored("", &mended), Ok(expected));
    }
}
