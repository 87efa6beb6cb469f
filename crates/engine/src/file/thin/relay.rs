//! The side that the parser talks to, which is compiled once.

use std::fmt;

use serde::de::{
    DeserializeSeed, Deserializer, EnumAccess, Error, MapAccess, SeqAccess, VariantAccess, Visitor,
};

use super::{Fault, Seen, Shape, Source, Taker};

#[inline(never)]
pub(super) fn parse(
    options: &ron::Options,
    text: &str,
    taker: &mut dyn Taker,
) -> ron::error::SpannedResult<()> {
    options.from_str_seed(text, Relay(taker))
}

/// Passes on whatever the parser finds.
pub(super) struct Relay<'a>(&'a mut dyn Taker);

impl Relay<'_> {
    fn pass<E: Error>(self, seen: Seen) -> Result<(), E> {
        self.0.take(seen).map_err(Fault::raise)
    }

    /// Passes on a way to `read` further. If that fails, the parser gets its own error back untouched.
    fn lend<E: Error>(
        self,
        read: impl FnMut(Shape, Relay) -> Result<(), E>,
        pass: impl FnOnce(Self, &mut dyn Source) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut parser = Parser { read, failure: None };
        pass(self, &mut parser).map_err(|error| parser.failure.unwrap_or(error))
    }
}

impl<'de> DeserializeSeed<'de> for Relay<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        let read = once(|shape, relay| read_value(parser, shape, relay));
        self.lend(read, |relay, source| relay.pass(Seen::Inner(source)))
    }
}

macro_rules! pass {
    ($($visit:ident($($value:ident: $type:ty)?) => $seen:expr;)*) => {$(
        fn $visit<E: Error>(self, $($value: $type)?) -> Result<(), E> {
            self.pass($seen)
        }
    )*};
}

impl<'de> Visitor<'de> for Relay<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a value")
    }

    pass! {
        visit_bool(value: bool) => Seen::Bool(value);
        visit_i64(value: i64) => Seen::Signed(value);
        visit_u64(value: u64) => Seen::Unsigned(value);
        visit_f64(value: f64) => Seen::Float(value);
        visit_char(value: char) => Seen::Char(value);
        visit_str(value: &str) => Seen::Text(value);
        visit_bytes(value: &[u8]) => Seen::Bytes(value);
        visit_unit() => Seen::Unit;
        visit_none() => Seen::Nothing;
    }

    fn visit_some<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        self.deserialize(parser)
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        self.deserialize(parser)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let read = |_, Relay(taker): Relay| {
            list.next_element_seed(Relay(taker))?
                .map_or_else(|| Relay(taker).pass::<A::Error>(Seen::Nothing), Ok)
        };
        self.lend(read, |relay, source| relay.pass(Seen::List(source)))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let read = |shape, Relay(taker): Relay| match shape {
            Shape::Value => map.next_value_seed(Relay(taker)),
            _ => map.next_key_seed(Relay(taker))?.map_or_else(|| Relay(taker).pass(Seen::Nothing), Ok),
        };
        self.lend(read, |relay, source| relay.pass(Seen::Map(source)))
    }

    fn visit_enum<A: EnumAccess<'de>>(self, choice: A) -> Result<(), A::Error> {
        let mut name = String::new();
        let ((), variant) = choice.variant_seed(Relay(&mut |seen: Seen| {
            seen.inner()?.0.read(Shape::Name, &mut |seen: Seen| {
                let Seen::Text(text) = seen else { return Err(Fault::misplaced()) };
                name.push_str(text);
                Ok(())
            })
        }))?;
        let read = once(|shape, relay| match shape {
            Shape::Value => variant.newtype_variant_seed(relay),
            Shape::Tuple(length) => variant.tuple_variant(length, relay),
            Shape::Struct(_, fields) => variant.struct_variant(fields, relay),
            _ => variant.unit_variant().and_then(|()| relay.pass(Seen::Unit)),
        });
        self.lend(read, |relay, source| relay.pass(Seen::Variant(&name, source)))
    }
}

/// A way to read on from some place, and the error with which that has failed.
struct Parser<F, E> {
    read: F,
    failure: Option<E>,
}

impl<F: FnMut(Shape, Relay) -> Result<(), E>, E> Source for Parser<F, E> {
    fn read(&mut self, shape: Shape, taker: &mut dyn Taker) -> Result<(), Fault> {
        (self.read)(shape, Relay(taker)).map_err(|error| {
            self.failure = Some(error);
            Fault::misplaced()
        })
    }
}

/// A way to read a place that holds a single value.
fn once<E: Error>(
    read: impl FnOnce(Shape, Relay) -> Result<(), E>,
) -> impl FnMut(Shape, Relay) -> Result<(), E> {
    let mut read = Some(read);
    move |shape, relay| read.take().ok_or_else(|| Fault::misplaced().raise::<E>())?(shape, relay)
}

fn read_value<'de, D: Deserializer<'de>>(parser: D, shape: Shape, relay: Relay) -> Result<(), D::Error> {
    match shape {
        Shape::Any | Shape::Next | Shape::Value => parser.deserialize_any(relay),
        Shape::Bool => parser.deserialize_bool(relay),
        Shape::I8 => parser.deserialize_i8(relay),
        Shape::I16 => parser.deserialize_i16(relay),
        Shape::I32 => parser.deserialize_i32(relay),
        Shape::I64 => parser.deserialize_i64(relay),
        Shape::U8 => parser.deserialize_u8(relay),
        Shape::U16 => parser.deserialize_u16(relay),
        Shape::U32 => parser.deserialize_u32(relay),
        Shape::U64 => parser.deserialize_u64(relay),
        Shape::F32 => parser.deserialize_f32(relay),
        Shape::F64 => parser.deserialize_f64(relay),
        Shape::Char => parser.deserialize_char(relay),
        Shape::Text => parser.deserialize_str(relay),
        Shape::Bytes => parser.deserialize_bytes(relay),
        Shape::Name => parser.deserialize_identifier(relay),
        Shape::Option => parser.deserialize_option(relay),
        Shape::Unit => parser.deserialize_unit(relay),
        Shape::UnitStruct(name) => parser.deserialize_unit_struct(name, relay),
        Shape::Newtype(name) => parser.deserialize_newtype_struct(name, relay),
        Shape::List => parser.deserialize_seq(relay),
        Shape::Tuple(length) => parser.deserialize_tuple(length, relay),
        Shape::TupleStruct(name, length) => parser.deserialize_tuple_struct(name, length, relay),
        Shape::Map => parser.deserialize_map(relay),
        Shape::Struct(name, fields) => parser.deserialize_struct(name, fields, relay),
        Shape::Enum(name, variants) => parser.deserialize_enum(name, variants, relay),
    }
}
