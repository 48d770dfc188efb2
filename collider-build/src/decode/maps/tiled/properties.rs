//! Classes and custom properties.

use collider_core::__private::level::Property;

use super::super::model::{Labels, Properties};
use super::super::node::{Node, Result};
use super::super::properties::{check_depth, untyped};

/// `class_key` is `class` for layers. Tiles and objects say `type`, except in files from Tiled 1.9.
pub fn labels(owner: &Node<'_>, class_key: &str) -> Result<Labels> {
    let class = owner.text(class_key)?.or(owner.text("class")?).unwrap_or_default();
    Ok(Labels { class, properties: of(owner, 0)? })
}

/// Before Tiled 1.2, JSON had properties as the fields of an object.
pub fn of_table(table: &Node<'_>) -> Result<Properties> {
    table.fields()?.into_iter().map(|(name, value)| Ok((name, untyped(&value, 0)?))).collect()
}

fn of(owner: &Node<'_>, depth: usize) -> Result<Properties> {
    let Some(list) = owner.get("properties")? else { return Ok(Properties::new()) };
    if list.is_json_object() {
        return of_table(&list);
    }
    let entries = if list.tag().is_some() { list.list("", &["property"])? } else { list.items()? };
    entries
        .map(|entry| entry.and_then(|entry| Ok((entry.name("name")?, value(&entry, depth)?))))
        .collect()
}

/// The value of a property, or of an item in a list.
fn value(entry: &Node<'_>, depth: usize) -> Result<Property> {
    check_depth(entry, depth)?;
    let is_xml = entry.tag().is_some();
    Ok(match entry.name("type")?.as_str() {
        "bool" => Property::Bool(matches!(entry.name("value")?.as_str(), "true" | "1")),
        "int" | "object" => Property::Int(entry.whole("value")?.unwrap_or(0)),
        "float" => Property::Float(entry.number("value")?.unwrap_or(0.0)),
        "list" => {
            let items = entry.list("value", &["item"])?;
            Property::List(items.map(|item| value(&item?, depth + 1)).collect::<Result<_>>()?)
        }
        "class" if is_xml => Property::Map(of(entry, depth + 1)?.into_iter().collect()),
        // Text of several lines stands inside the element.
        _ if is_xml => {
            Property::Text(entry.text("value")?.unwrap_or_else(|| entry.content().to_owned()))
        }
        _ => entry.get("value")?.map_or(Ok(Property::Null), |value| untyped(&value, depth + 1))?,
    })
}
