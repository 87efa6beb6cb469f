//! The side that is compiled into every type, and so does as little as it can.

use serde::de::value::StrDeserializer;
use serde::de::{DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess, VariantAccess, Visitor};

use super::{Fault, Seen, Shape, Source};

type Result<T> = std::result::Result<T, Fault>;

pub(super) struct Reader<'a>(pub &'a mut dyn Source);

impl Reader<'_> {
    /// Reads something of this shape, and makes a value of it.
    fn read<T>(&mut self, shape: Shape, make: impl FnOnce(Seen) -> Result<T>) -> Result<T> {
        let (mut make, mut value) = (Some(make), None);
        self.0.read(shape, &mut |seen: Seen| {
            value = Some(make.take().ok_or_else(Fault::misplaced)?(seen)?);
            Ok(())
        })?;
        value.ok_or_else(Fault::misplaced)
    }

    fn next<'de, S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.read(Shape::Next, |seen| match seen {
            Seen::Inner(source) => seed.deserialize(Reader(source)).map(Some),
            _ => Ok(None),
        })
    }
}

/// Methods that each ask for one shape. Naming only what can come of it leaves the rest of a visitor out
/// of the build.
macro_rules! ask {
    ($($method:ident($($name:ident: $type:ty),*) $shape:expr, $($seen:pat => $visit:ident($($value:expr)?)),+;)*) => {$(
        fn $method<V: Visitor<'de>>(mut self, $($name: $type,)* visitor: V) -> Result<V::Value> {
            self.read($shape, |seen| match seen {
                $($seen => visitor.$visit($($value)?),)+
                _ => Err(Fault::misplaced()),
            })
        }
    )*};
}

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Fault;

    ask! {
        deserialize_any() Shape::Any,
            Seen::Bool(value) => visit_bool(value),
            Seen::Signed(value) => visit_i64(value),
            Seen::Unsigned(value) => visit_u64(value),
            Seen::Float(value) => visit_f64(value),
            Seen::Char(value) => visit_char(value),
            Seen::Text(value) => visit_str(value),
            Seen::Bytes(value) => visit_bytes(value),
            Seen::Unit => visit_unit(),
            Seen::Nothing => visit_none(),
            Seen::Inner(source) => visit_some(Reader(source)),
            Seen::List(source) => visit_seq(Reader(source)),
            Seen::Map(source) => visit_map(Reader(source));
        deserialize_bool() Shape::Bool, Seen::Bool(value) => visit_bool(value);
        deserialize_i8() Shape::I8, Seen::Signed(value) => visit_i8(value as i8);
        deserialize_i16() Shape::I16, Seen::Signed(value) => visit_i16(value as i16);
        deserialize_i32() Shape::I32, Seen::Signed(value) => visit_i32(value as i32);
        deserialize_i64() Shape::I64, Seen::Signed(value) => visit_i64(value);
        deserialize_u8() Shape::U8, Seen::Unsigned(value) => visit_u8(value as u8);
        deserialize_u16() Shape::U16, Seen::Unsigned(value) => visit_u16(value as u16);
        deserialize_u32() Shape::U32, Seen::Unsigned(value) => visit_u32(value as u32);
        deserialize_u64() Shape::U64, Seen::Unsigned(value) => visit_u64(value);
        deserialize_f32() Shape::F32, Seen::Float(value) => visit_f32(value as f32);
        deserialize_f64() Shape::F64, Seen::Float(value) => visit_f64(value);
        deserialize_char() Shape::Char, Seen::Char(value) => visit_char(value);
        deserialize_str() Shape::Text, Seen::Text(value) => visit_str(value);
        deserialize_string() Shape::Text, Seen::Text(value) => visit_str(value);
        deserialize_bytes() Shape::Bytes, Seen::Bytes(value) => visit_bytes(value);
        deserialize_byte_buf() Shape::Bytes, Seen::Bytes(value) => visit_bytes(value);
        deserialize_identifier() Shape::Name, Seen::Text(value) => visit_str(value);
        deserialize_option() Shape::Option,
            Seen::Nothing => visit_none(),
            Seen::Inner(source) => visit_some(Reader(source));
        deserialize_unit() Shape::Unit, Seen::Unit => visit_unit();
        deserialize_unit_struct(name: &'static str) Shape::UnitStruct(name), Seen::Unit => visit_unit();
        deserialize_newtype_struct(name: &'static str) Shape::Newtype(name),
            Seen::Inner(source) => visit_newtype_struct(Reader(source));
        deserialize_seq() Shape::List, Seen::List(source) => visit_seq(Reader(source));
        deserialize_tuple(length: usize) Shape::Tuple(length), Seen::List(source) => visit_seq(Reader(source));
        deserialize_tuple_struct(name: &'static str, length: usize) Shape::TupleStruct(name, length),
            Seen::List(source) => visit_seq(Reader(source));
        deserialize_map() Shape::Map, Seen::Map(source) => visit_map(Reader(source));
        deserialize_struct(name: &'static str, fields: &'static [&'static str]) Shape::Struct(name, fields),
            Seen::Map(source) => visit_map(Reader(source));
        deserialize_enum(name: &'static str, variants: &'static [&'static str]) Shape::Enum(name, variants),
            Seen::Variant(variant, source) => visit_enum(Variant(variant, Reader(source)));
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.deserialize_any(visitor)
    }
}

impl<'de> SeqAccess<'de> for Reader<'_> {
    type Error = Fault;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.next(seed)
    }
}

impl<'de> MapAccess<'de> for Reader<'_> {
    type Error = Fault;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.next(seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value> {
        self.read(Shape::Value, |seen| seed.deserialize(seen.inner()?))
    }
}

/// A variant's name, and its contents.
struct Variant<'a>(&'a str, Reader<'a>);

impl<'de, 'a> EnumAccess<'de> for Variant<'a> {
    type Error = Fault;
    type Variant = Reader<'a>;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Reader<'a>)> {
        Ok((seed.deserialize(StrDeserializer::new(self.0))?, self.1))
    }
}

impl<'de> VariantAccess<'de> for Reader<'_> {
    type Error = Fault;

    fn unit_variant(mut self) -> Result<()> {
        self.read(Shape::Unit, |_| Ok(()))
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(mut self, seed: S) -> Result<S::Value> {
        self.next_value_seed(seed)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        self.deserialize_struct("", fields, visitor)
    }
}
