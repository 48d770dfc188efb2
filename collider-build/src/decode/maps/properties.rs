//! Properties from JSON that states no types.

use collider_core::__private::level::Property;

use super::limits::MAX_DEPTH;
use super::model::Properties;
use super::node::{Node, Result};

/// A JSON value as the property that it looks like. `depth` counts the properties that it lies in.
pub fn untyped(value: &Node<'_>, depth: usize) -> Result<Property> {
    check_depth(value, depth)?;
    let Some(json) = value.json() else { return Ok(Property::Null) };
    let inner = |value: Node<'_>| untyped(&value, depth + 1);
    Ok(match json.written().as_bytes().first() {
        Some(b'n') => Property::Null,
        Some(b't' | b'f') => Property::Bool(json.flag() == Some(true)),
        Some(b'"') => Property::Text(value.content().into_owned()),
        Some(b'[') => Property::List(value.items(&[])?.map(inner).collect::<Result<_>>()?),
        Some(b'{') => {
            let members = value.fields().map(|(name, field)| Ok((name, inner(field)?)));
            Property::Map(members.collect::<Result<Properties>>()?.into_iter().collect())
        }
        _ => match json.written().parse() {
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
