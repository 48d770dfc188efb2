//! The custom data of levels, objects and tiles.

use super::Level;
use super::record::PropertyRecord;
use crate::Vec2;
use crate::shape::table::Span;
use crate::shape::{find, iterate_records};

/// The value of a Tiled property or an LDtk field.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Property<'a> {
    /// A field that was left unset.
    Null,
    /// True or false.
    Bool(bool),
    /// A whole number.
    Int(i64),
    /// Any other number.
    Float(f64),
    /// Text, and what the file writes as text, such as a colour, a path or an enum's value.
    Text(&'a str),
    /// A place in the level's coordinates.
    Point(Vec2),
    /// Values in order. Their names are empty.
    List(Properties<'a>),
    /// Named values, such as the members of a Tiled class.
    Map(Properties<'a>),
}

/// An iterator over names and their [`Property`] values.
#[derive(Clone)]
pub struct Properties<'a> {
    level: Level<'a>,
    records: &'a [PropertyRecord],
}

impl<'a> Properties<'a> {
    pub(super) const fn new(level: Level<'a>, span: Span<PropertyRecord>) -> Self {
        Self { level, records: span.read(level.words) }
    }

    /// The value of the first property called exactly `name`.
    #[must_use]
    pub const fn get(&self, name: &str) -> Option<Property<'a>> {
        find!(self.records, |record| record.name.is(name, self.level.text) => self.value(record))
    }

    const fn value(&self, record: &PropertyRecord) -> Property<'a> {
        let [low, high] = record.bits;
        let number = (high as u64) << 32 | low as u64;
        match record.kind {
            PropertyRecord::BOOL => Property::Bool(number != 0),
            PropertyRecord::INT => Property::Int(number as i64),
            PropertyRecord::FLOAT => Property::Float(f64::from_bits(number)),
            PropertyRecord::TEXT => Property::Text(record.text.read(self.level.text)),
            PropertyRecord::POINT => {
                Property::Point(Vec2::new(f32::from_bits(low), f32::from_bits(high)))
            }
            PropertyRecord::LIST => Property::List(Self::new(self.level, record.items)),
            PropertyRecord::MAP => Property::Map(Self::new(self.level, record.items)),
            PropertyRecord::NULL | 8.. => Property::Null,
        }
    }

    fn view(&self, record: &PropertyRecord) -> (&'a str, Property<'a>) {
        (record.name.read(self.level.text), self.value(record))
    }
}

iterate_records!(Properties, (&'a str, Property<'a>));

impl PartialEq for Properties<'_> {
    fn eq(&self, other: &Self) -> bool {
        Iterator::eq(self.clone(), other.clone())
    }
}
