//! Values that check their own limits while a file is parsed, so that a mistake is reported with its line.

use serde::Deserialize;

/// A whole number from `LOW` to `HIGH`.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(try_from = "i64")]
pub(super) struct Within<const LOW: i32, const HIGH: i32>(pub i32);

impl<const LOW: i32, const HIGH: i32> TryFrom<i64> for Within<LOW, HIGH> {
    type Error = String;

    fn try_from(value: i64) -> Result<Self, String> {
        let fitting = i32::try_from(value).ok().filter(|value| (LOW..=HIGH).contains(value));
        fitting.map(Self).ok_or_else(|| format!("{value} is out of range: it must be from {LOW} to {HIGH}"))
    }
}

/// One line of text, of up to `MOST` characters.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Line<const MOST: usize>(pub String);

impl<const MOST: usize> TryFrom<String> for Line<MOST> {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let text = text.trim();
        if (1..=MOST).contains(&text.chars().count()) && !text.contains(char::is_control) {
            Ok(Self(text.to_owned()))
        } else {
            Err(format!("this text must be one line of 1 to {MOST} characters"))
        }
    }
}

/// A list of 1 to `MOST` items.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Vec<T>")]
pub(super) struct Several<T, const MOST: usize>(pub Vec<T>);

impl<T, const MOST: usize> TryFrom<Vec<T>> for Several<T, MOST> {
    type Error = String;

    fn try_from(items: Vec<T>) -> Result<Self, String> {
        match items.len() {
            count if (1..=MOST).contains(&count) => Ok(Self(items)),
            count => Err(format!("the list that ends here has {count} entries: it needs 1 to {MOST}")),
        }
    }
}
