//! Entities, and the fields of entities and levels.

use collider_core::__private::level::{Affine, Figure, Property};

use super::super::model::{Labels, Object, Properties};
use super::super::node::{Node, Result};
use super::super::properties::untyped;
use super::definitions::Definitions;
use super::layers::Lattice;

/// An entity's identifier is both its name and its class, and each of its tags is a property that is true.
pub fn read(layer: &Node<'_>, lattice: Lattice, definitions: &Definitions) -> Result<Vec<Object>> {
    let entity = |entity: Node<'_>| {
        let mut properties = fields(&entity, Some(lattice))?;
        for tag in entity.list("__tags", &[])? {
            properties.entry(tag?.as_text()?).or_insert(Property::Bool(true));
        }
        let [x, y]: [f64; 2] = entity.need("px")?.value("two pixel counts")?;
        let position = [lattice.offset[0] + x, lattice.offset[1] + y];
        let pivot: [f64; 2] = entity.need("__pivot")?.value("two fractions")?;
        let size = entity.pair(["width", "height"])?;
        let is_round =
            entity.whole("defUid")?.is_some_and(|uid| definitions.round_entities.contains(&uid));
        let name = entity.name("__identifier")?;
        Ok(Object {
            id: entity.name("iid")?,
            labels: Labels { class: name.clone(), properties },
            name,
            position,
            figure: if is_round { Figure::Ellipse(size) } else { Figure::Rectangle(size) },
            place: Affine::translate(
                position[0] - pivot[0] * size[0],
                position[1] - pivot[1] * size[1],
            ),
            tile: None,
            is_text: false,
        })
    };
    layer.list("entityInstances", &[])?.map(|node| entity(node?)).collect()
}

/// `lattice` is what the owner's points count cells of. A level has none.
pub fn fields(owner: &Node<'_>, lattice: Option<Lattice>) -> Result<Properties> {
    let field = |field: Node<'_>| {
        let kind = field.name("__type")?;
        let value = match (field.get("__value")?, kind.strip_prefix("Array<")) {
            (None, _) => Property::Null,
            (Some(single), None) => value(&single, &kind, lattice)?,
            (Some(array), Some(kind)) => {
                let items =
                    array.items()?.map(|item| value(&item?, kind.trim_end_matches('>'), lattice));
                Property::List(items.collect::<Result<_>>()?)
            }
        };
        Ok((field.name("__identifier")?, value))
    };
    owner.list("fieldInstances", &[])?.map(|node| field(node?)).collect()
}

fn value(value: &Node<'_>, kind: &str, lattice: Option<Lattice>) -> Result<Property> {
    Ok(match (kind, lattice) {
        _ if value.content() == "null" => Property::Null,
        ("Float", _) => Property::Float(value.value("a number")?),
        ("EntityRef", _) => Property::Text(value.name("entityIid")?),
        // The editor draws a point in the middle of its cell.
        ("Point", Some(Lattice { offset, step })) => {
            let cell = value.pair(["cx", "cy"])?;
            Property::Point([0, 1].map(|axis| offset[axis] + (cell[axis] + 0.5) * step))
        }
        _ => untyped(value, 0)?,
    })
}
