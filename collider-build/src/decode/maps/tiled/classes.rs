//! The classes of a Tiled project, whose default members a map does not save.

use std::collections::{BTreeMap, BTreeSet};

use collider_core::__private::level::Property;

use super::super::model::Properties;

/// By name. Two may share one, if they are for different kinds of thing.
pub type Classes = BTreeMap<String, Vec<Class>>;

#[derive(Default)]
pub struct Class {
    /// What may have it, in Tiled's words: `tile`, `object`, `layer`, `map` or `property`.
    pub uses: BTreeSet<String>,
    pub defaults: Properties,
    /// By member. JSON saves the members of a value without them.
    pub types: BTreeMap<String, Type>,
    /// The warning for a map that uses it, if another project defines it otherwise.
    pub dispute: Option<String>,
}

/// The type of a property.
#[derive(Default)]
pub struct Type {
    /// Such as `int`, `file` or `class`.
    pub kind: String,
    /// The name of its class or enum.
    pub custom: String,
}

/// Adds the members that a value of a class leaves out, at any depth.
pub fn complete(
    members: Vec<(String, Property)>,
    defaults: &Properties,
) -> Vec<(String, Property)> {
    let mut all = defaults.clone();
    for (name, value) in members {
        let value = match (value, all.remove(&name)) {
            (Property::Map(inner), Some(Property::Map(defaults))) => {
                Property::Map(complete(inner, &defaults.into_iter().collect()))
            }
            (value, _) => value,
        };
        all.insert(name, value);
    }
    all.into_iter().collect()
}
