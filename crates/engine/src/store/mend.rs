//! Reading settings in which someone has made a mistake, so that it costs that setting alone.

use ron::value::RawValue;
use serde::de::{Deserialize, DeserializeOwned, Deserializer, MapAccess, Visitor};
use sim::internal::parse_stored;

/// The RON of a `T` without the fields that it cannot take, and the names of those. Fields that are left out
/// take their defaults.
pub(super) fn without_bad_fields<T: DeserializeOwned>(text: &str) -> Option<(String, Vec<String>)> {
    let mut dropped = Vec::new();
    let mended = mend(text, &|text| parse_stored::<T>("", text).is_ok(), &mut dropped)?;
    Some((mended, dropped))
}

fn mend(value: &str, is_good: &dyn Fn(&str) -> bool, dropped: &mut Vec<String>) -> Option<String> {
    if is_good(value) {
        return Some(value.to_owned());
    }
    if !is_good("()") {
        return None;
    }
    let Fields(fields) = parse_stored("", value).ok()?;
    let mut kept = Vec::new();
    for (Name::Unknown(name), value) in fields {
        match mend(value.get_ron(), &|value| is_good(&format!("({name}:{value}\n)")), dropped) {
            Some(value) => kept.push(format!("{name}:{value}\n")),
            None => dropped.push(name),
        }
    }
    Some(format!("({})", kept.join(",")))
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
        let (mended, dropped) = without_bad_fields::<Choices>(text).unwrap();
        assert_eq!(dropped, ["width", "delay"]);
        let expected = Choices { width: 0, name: "Any".into(), inner: Inner { delay: 0, rate: 2 } };
        assert_eq!(parse_stored("", &mended), Ok(expected));
    }
}
