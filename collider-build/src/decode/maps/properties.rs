//! Properties from JSON that states no types.

use collider_core::__private::level::Property;

use super::limits::MAX_DEPTH;
use super::node::{Node, Result};

/// A JSON value as the property that it looks like. `depth` counts the properties that it lies in.
pub fn untyped(value: &Node<'_>, depth: usize) -> Result<Property> {
    check_depth(value, depth)?;
    let written = value.content();
    Ok(match written.as_bytes().first() {
        Some(b'n') => Property::Null,
        Some(b't' | b'f') => Property::Bool(written == "true"),
        Some(b'"') => Property::Text(value.as_text()?),
        Some(b'[') => Property::List(
            value.items()?.map(|item| untyped(&item?, depth + 1)).collect::<Result<_>>()?,
        ),
        Some(b'{') => {
            let member = |(name, field)| Ok((name, untyped(&field, depth + 1)?));
            Property::Map(value.fields()?.into_iter().map(member).collect::<Result<_>>()?)
        }
        _ => match written.parse() {
            Ok(whole) => Property::Int(whole),
            Err(_) => Property::Float(value.value("a number")?),
        },
    })
}

pub fn check_depth(property: &Node<'_>, depth: usize) -> Result<()> {
    if depth > MAX_DEPTH {
        return Err(property.fault(format!("properties nest over {MAX_DEPTH} deep; flatten them")));
    }
    Ok(())
}
