//! Classes and custom properties, as Tiled shows them.

use std::cell::RefCell;
use std::collections::BTreeSet;

use collider_core::__private::level::Property;

use super::super::limits::Budget;
use super::super::links::seen_from;
use super::super::model::{Labels, Properties};
use super::super::node::{Node, Nodes, Result};
use super::super::properties::{check_depth, untyped};
use super::classes::{Class, Classes, Type, complete};
use crate::decode::text::json::Json;

/// Reads the properties of one map, and of the files that it names.
pub struct PropertyReader<'a> {
    /// The map's relative path.
    map: &'a str,
    budget: &'a Budget,
    pub classes: Classes,
    /// Those of the disputed classes that were used.
    pub disputes: RefCell<BTreeSet<String>>,
}

impl<'a> PropertyReader<'a> {
    pub fn new(map: &'a str, budget: &'a Budget) -> Self {
        Self { map, budget, classes: Classes::new(), disputes: RefCell::default() }
    }

    /// What the owner itself states. `class_key` is `class` for maps and layers. Tiles and objects say `type`, except
    /// in files from Tiled 1.9.
    pub fn stated(&self, owner: &Node<'_>, class_key: &str) -> Result<Labels> {
        let class = owner.text(class_key).or(owner.text("class")).unwrap_or_default();
        let properties = match owner.get("properties") {
            None => Properties::new(),
            Some(table) if table.is_json_object() => of_table(&table)?,
            Some(list) => {
                let named = |entry: Node<'_>| Ok((entry.name("name"), self.value(&entry, 0)?));
                list.items(&["property"])?.map(named).collect::<Result<_>>()?
            }
        };
        Ok(Labels { class, properties })
    }

    /// Adds the members of their class, if a `kind` of thing may have it.
    pub fn with_defaults(&self, mut labels: Labels, kind: &str) -> Labels {
        for (name, value) in
            self.class(&labels.class, kind).iter().flat_map(|class| &class.defaults)
        {
            labels.properties.entry(name.clone()).or_insert_with(|| value.clone());
        }
        labels
    }

    fn class(&self, name: &str, kind: &str) -> Option<&Class> {
        let class = self.classes.get(name)?.iter().find(|class| class.uses.contains(kind))?;
        self.disputes.borrow_mut().extend(class.dispute.clone());
        Some(class)
    }

    /// The whole value of a property, of an item in a list, or of a member in a project.
    pub fn value(&self, entry: &Node<'_>, depth: usize) -> Result<Property> {
        let kind = type_of(entry);
        let value = match (self.entry(entry, &kind, depth)?, self.class(&kind.custom, "property")) {
            (Property::Map(members), Some(class)) => {
                Property::Map(complete(members, &class.defaults))
            }
            (value, _) => value,
        };
        self.budget.add_value(&value).map_err(|why| entry.fault(why))?;
        Ok(value)
    }

    /// The value that an entry states, which for a class is only the members that were set.
    fn entry(&self, entry: &Node<'_>, kind: &Type, depth: usize) -> Result<Property> {
        check_depth(entry, depth)?;
        if entry.tag().is_none() {
            let value = entry.get("value");
            return value.map_or(Ok(Property::Null), |value| self.json(&value, kind, depth + 1));
        }
        Ok(match kind.kind.as_str() {
            "list" => self.items(entry.items(&["item"])?, depth)?,
            "class" => {
                let member = |member: Node<'_>| {
                    Ok((member.name("name"), self.entry(&member, &type_of(&member), depth + 1)?))
                };
                let list = entry.get("properties").map(|list| list.items(&["property"]));
                let members = list.transpose()?.into_iter().flatten().map(member);
                Property::Map(members.collect::<Result<Properties>>()?.into_iter().collect())
            }
            // Object types say `default`, and text of several lines stands inside the element.
            _ => {
                let text = entry.text("value").or(entry.text("default"));
                self.scalar(entry, kind, text.unwrap_or_else(|| entry.content().into_owned()))?
            }
        })
    }

    fn json(&self, value: &Node<'_>, kind: &Type, depth: usize) -> Result<Property> {
        check_depth(value, depth)?;
        if value.is_json_object() {
            let types = self.class(&kind.custom, "property").map(|class| &class.types);
            let unknown = Type::default();
            let member = |(name, member): (String, Node<'_>)| {
                let kind = types.and_then(|types| types.get(&name)).unwrap_or(&unknown);
                Ok((name, self.json(&member, kind, depth + 1)?))
            };
            let members = value.fields().map(member).collect::<Result<Properties>>()?;
            return Ok(Property::Map(members.into_iter().collect()));
        }
        // Each item of one of Tiled's lists has a type and a value. Scripts write plain lists too.
        let is_typed = |item: Node<'_>| item.has("type") && item.has("value");
        match kind.kind.as_str() {
            _ if value.json().is_some_and(Json::is_array) && value.items(&[])?.all(is_typed) => {
                self.items(value.items(&[])?, depth)
            }
            "bool" | "int" | "object" | "float" | "file" => {
                self.scalar(value, kind, value.content().into_owned())
            }
            _ => untyped(value, depth),
        }
    }

    fn items(&self, items: Nodes<'_>, depth: usize) -> Result<Property> {
        items.map(|item| self.value(&item, depth + 1)).collect::<Result<_>>().map(Property::List)
    }

    fn scalar(&self, node: &Node<'_>, kind: &Type, text: String) -> Result<Property> {
        let digits = if text.trim().is_empty() { "0" } else { text.trim() };
        let number = digits.parse().ok().filter(|number: &f64| number.is_finite());
        let value = match kind.kind.as_str() {
            "bool" => Some(Property::Bool(matches!(digits, "true" | "1"))),
            "int" | "object" => number
                .filter(|number| number.fract() == 0.0)
                .map(|whole| Property::Int(whole as i64)),
            "float" => number.map(Property::Float),
            "file" => Some(Property::Text(seen_from(self.map, node.path(), &text))),
            _ => return Ok(Property::Text(text)),
        };
        value.ok_or_else(|| {
            node.damaged(format!("a property of type {} cannot be {text:.40}", kind.kind))
        })
    }
}

/// A project spells its key with a capital, and a map without.
pub fn type_of(entry: &Node<'_>) -> Type {
    let custom = entry.text("propertytype").or(entry.text("propertyType")).unwrap_or_default();
    Type { kind: entry.name("type"), custom }
}

/// Before Tiled 1.2, JSON had properties as the fields of an object.
pub fn of_table(table: &Node<'_>) -> Result<Properties> {
    table.fields().map(|(name, value)| Ok((name, untyped(&value, 0)?))).collect()
}
