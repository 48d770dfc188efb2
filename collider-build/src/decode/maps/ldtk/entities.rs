//! Entities, and the fields of entities and levels.

use collider_core::__private::level::{Affine, Figure, Property, Tiling};

use super::super::limits::Budget;
use super::super::model::{Labels, Object, Properties};
use super::super::node::{Node, Result};
use super::super::properties::untyped;
use super::definitions::Definitions;
use crate::decode::text::json::Json;

/// An entity's identifier is both its name and its class, and each of its tags is a property that is true.
pub fn read(
    layer: &Node<'_>,
    tiling: Tiling,
    definitions: &Definitions,
    budget: &Budget,
) -> Result<Vec<Object>> {
    let entity = |entity: Node<'_>| {
        let mut properties = fields(&entity, Some(tiling))?;
        for tag in entity.list("__tags", &[])? {
            properties.entry(tag.content().into_owned()).or_insert(Property::Bool(true));
        }
        let [x, y]: [f64; 2] = entity.need("px")?.value("two pixel counts")?;
        let position = [tiling.corner[0] + x, tiling.corner[1] + y];
        let pivot: [f64; 2] = entity.need("__pivot")?.value("two fractions")?;
        let size = entity.pair(["width", "height"])?;
        let is_round =
            entity.whole("defUid")?.is_some_and(|uid| definitions.round_entities.contains(&uid));
        let name = entity.name("__identifier");
        let labels = Labels { class: name.clone(), properties };
        let figure = if is_round { Figure::Ellipse(size) } else { Figure::Rectangle(size) };
        budget.add_object(&figure, &labels).map_err(|why| entity.fault(why))?;
        Ok(Object {
            id: entity.name("iid"),
            labels,
            name,
            position,
            figure,
            place: Affine::translate(
                position[0] - pivot[0] * size[0],
                position[1] - pivot[1] * size[1],
            ),
            tile: None,
            is_text: false,
        })
    };
    layer.list("entityInstances", &[])?.map(entity).collect()
}

/// `tiling` is what the owner's points count cells of. A level has none.
pub fn fields(owner: &Node<'_>, tiling: Option<Tiling>) -> Result<Properties> {
    let field = |field: Node<'_>| {
        let kind = field.name("__type");
        let value = match (field.get("__value"), kind.strip_prefix("Array<")) {
            (None, _) => Property::Null,
            (Some(single), None) => value(&single, &kind, tiling)?,
            (Some(array), Some(kind)) => {
                let items =
                    array.items(&[])?.map(|item| value(&item, kind.trim_end_matches('>'), tiling));
                Property::List(items.collect::<Result<_>>()?)
            }
        };
        Ok((field.name("__identifier"), value))
    };
    owner.list("fieldInstances", &[])?.map(field).collect()
}

fn value(value: &Node<'_>, kind: &str, tiling: Option<Tiling>) -> Result<Property> {
    Ok(match (kind, tiling) {
        _ if value.json().is_some_and(Json::is_null) => Property::Null,
        ("Float", _) => Property::Float(value.value("a number")?),
        ("EntityRef", _) => Property::Text(value.name("entityIid")),
        // The editor draws a point in the middle of its cell.
        ("Point", Some(Tiling { corner, size, .. })) => {
            let cell = value.pair(["cx", "cy"])?;
            Property::Point([0, 1].map(|axis| corner[axis] + (cell[axis] + 0.5) * size[axis]))
        }
        _ => untyped(value, 0)?,
    })
}
