//! Reading RON through one copy of its parser.
//!
//! serde would compile the parser afresh into every type that is read, which would be a third of the browser
//! build. Here a type's `Deserialize` talks to a [`Reader`](reader::Reader), which is small, and the parser
//! talks to a [`Relay`](relay::Relay), of which there is one. Between them pass a [`Shape`] and a [`Seen`].

mod reader;
mod relay;

use std::fmt;

use serde::de::{self, DeserializeOwned, Expected, Unexpected};

/// Parses a whole text.
pub(super) fn parse<T: DeserializeOwned>(options: &ron::Options, text: &str) -> ron::error::SpannedResult<T> {
    let mut value = None;
    relay::parse(options, text, &mut |seen: Seen| {
        value = Some(T::deserialize(seen.inner()?)?);
        Ok(())
    })?;
    Ok(value.expect("the parser reads a value or fails"))
}

/// What a type expects next.
#[derive(Clone, Copy)]
enum Shape {
    Any,
    Bool,
    I8,
    I16,
    I32,
    I64,
    U8,
    U16,
    U32,
    U64,
    F32,
    F64,
    Char,
    Text,
    Bytes,
    Name,
    Option,
    Unit,
    UnitStruct(&'static str),
    Newtype(&'static str),
    List,
    Tuple(usize),
    TupleStruct(&'static str, usize),
    Map,
    Struct(&'static str, &'static [&'static str]),
    Enum(&'static str, &'static [&'static str]),
    /// The next element of a list, or key of a map.
    Next,
    /// The value of the last key.
    Value,
}

/// What the parser found.
enum Seen<'a> {
    Bool(bool),
    Signed(i64),
    Unsigned(u64),
    Float(f64),
    Char(char),
    Text(&'a str),
    Bytes(&'a [u8]),
    Unit,
    /// `None`, or the end of a list or map.
    Nothing,
    /// A value that is still to be read: what `Some` or a newtype holds, or an element, key or value.
    Inner(&'a mut dyn Source),
    List(&'a mut dyn Source),
    Map(&'a mut dyn Source),
    Variant(&'a str, &'a mut dyn Source),
}

impl<'a> Seen<'a> {
    fn inner(self) -> Result<reader::Reader<'a>, Fault> {
        if let Self::Inner(source) = self { Ok(reader::Reader(source)) } else { Err(Fault::misplaced()) }
    }
}

/// The parser, at some place in the text.
trait Source {
    fn read(&mut self, shape: Shape, taker: &mut dyn Taker) -> Result<(), Fault>;
}

/// Whoever waits for what is read. A `dyn FnMut` would do, but carries a second copy of its body.
trait Taker {
    fn take(&mut self, seen: Seen) -> Result<(), Fault>;
}

impl<F: FnMut(Seen) -> Result<(), Fault>> Taker for F {
    fn take(&mut self, seen: Seen) -> Result<(), Fault> {
        self(seen)
    }
}

/// The parser's error, boxed so that passing it on takes little code.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
struct Fault(Box<ron::Error>);

impl Fault {
    #[inline(never)]
    fn misplaced() -> Self {
        de::Error::custom("this kind of value does not belong here")
    }

    /// Hands it back to the parser, which adds the name of the type to the kinds that it knows.
    fn raise<E: de::Error>(self) -> E {
        match *self.0 {
            ron::Error::NoSuchEnumVariant { expected, found, .. } => E::unknown_variant(&found, expected),
            ron::Error::NoSuchStructField { expected, found, .. } => E::unknown_field(&found, expected),
            ron::Error::MissingStructField { field, .. } => E::missing_field(field),
            ron::Error::DuplicateStructField { field, .. } => E::duplicate_field(field),
            other => E::custom(other),
        }
    }
}

/// Words each kind of mistake as ron does.
macro_rules! as_ron_does {
    ($($kind:ident($($name:ident: $type:ty),*);)*) => {$(
        #[inline(never)]
        fn $kind($($name: $type),*) -> Self {
            Self(Box::new(de::Error::$kind($($name),*)))
        }
    )*};
}

impl de::Error for Fault {
    #[inline(never)]
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self(Box::new(de::Error::custom(message)))
    }

    as_ron_does! {
        invalid_type(found: Unexpected, expected: &dyn Expected);
        invalid_value(found: Unexpected, expected: &dyn Expected);
        invalid_length(found: usize, expected: &dyn Expected);
        unknown_variant(found: &str, expected: &'static [&'static str]);
        unknown_field(found: &str, expected: &'static [&'static str]);
        missing_field(field: &'static str);
        duplicate_field(field: &'static str);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use serde::Deserialize;

    #[derive(Debug, PartialEq, Deserialize)]
    enum Move {
        Wait,
        To(i8),
        Jump(u16, u64),
        Say { words: String },
    }

    #[derive(Debug, PartialEq, Deserialize)]
    struct Seat(u8);

    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Sample {
        moves: Vec<Move>,
        seat: Option<Seat>,
        names: BTreeMap<char, (bool, f32)>,
        #[serde(default)]
        rest: Option<serde::de::IgnoredAny>,
    }

    const SAMPLE: &str = r#"(
        moves: [Wait, To(-3), Jump(7, 18446744073709551615), Say(words: "a\"b")],
        seat: Some((1)),
        names: {'x': (true, 0.1)},
        rest: Some((list: ["a", 'b', 1.5, (), None, Some(false), {"c": b"d"}])),
    )"#;

    /// The value, or the line and words of the refusal.
    fn outcome(parsed: ron::error::SpannedResult<Sample>) -> Result<Sample, (usize, String)> {
        parsed.map_err(|error| (error.span.end.line, error.code.to_string()))
    }

    #[test]
    fn every_value_and_every_mistake_reads_as_it_does_with_ron_alone() {
        assert!(super::parse::<Sample>(&ron::Options::default(), SAMPLE).is_ok());
        let cuts = (0..SAMPLE.len())
            .flat_map(|at| [SAMPLE[..at].into(), [&SAMPLE[..at], &SAMPLE[at + 1..]].concat()]);
        let edits = [("-3", "300"), ("names", "seat"), ("names: {'x': (true, 0.1)},", ""), ("7, ", "")];
        for text in cuts.chain(edits.map(|(old, new)| SAMPLE.replace(old, new))).chain([SAMPLE.into()]) {
            assert_eq!(
                outcome(super::parse(&ron::Options::default(), &text)),
                outcome(ron::from_str(&text)),
                "{text}"
            );
        }
    }
}
