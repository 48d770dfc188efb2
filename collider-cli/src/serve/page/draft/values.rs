//! Between TOML's values and ours, written as a person would type them.

use collider_build::__private::Setting;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value as Json;
use toml_edit::{Item, Key, TableLike, Value};
use toml_writer::{ToTomlValue, TomlStringBuilder};

use crate::serve::page::edits::Shape;

pub fn of_setting(setting: &Setting) -> Value {
    setting.to_toml().parse().expect("it is a TOML value")
}

/// Its key, and its numbers.
pub fn of_shape(shape: &Shape) -> (String, Value) {
    let json = serde_json::json!(shape);
    let (kind, numbers) =
        json.as_object().and_then(|map| map.iter().next()).expect("a shape has one key");
    (kind.clone(), from(numbers))
}

/// Numbers, strings, and lists of them.
pub fn from<T: Serialize>(value: &T) -> Value {
    match serde_json::json!(value) {
        Json::Array(items) => items.iter().map(from::<Json>).collect(),
        Json::String(text) => quoted(&text),
        other => number(other.as_f64().expect("nothing else is written")),
    }
}

fn number(number: f64) -> Value {
    let whole = number as i32;
    if f64::from(whole) == number { i64::from(whole).into() } else { number.into() }
}

/// On one line, whatever it holds.
pub fn quoted(text: &str) -> Value {
    TomlStringBuilder::new(text).as_basic().to_toml_value().parse().expect("it is a TOML string")
}

pub fn json(item: &Item) -> Json {
    if let Some(table) = item.as_table_like() {
        return table.iter().map(|(name, item)| (name, json(item))).collect();
    }
    match item.as_value() {
        Some(Value::Array(items)) => items.iter().map(|item| json(&item.clone().into())).collect(),
        Some(Value::String(text)) => text.value().as_str().into(),
        Some(Value::Integer(whole)) => (*whole.value()).into(),
        Some(Value::Float(number)) => (*number.value()).into(),
        Some(Value::Boolean(switch)) => (*switch.value()).into(),
        _ => Json::Null,
    }
}

/// A list, or one item that stands for a list.
pub fn list<T: DeserializeOwned>(item: &Item) -> Option<Vec<T>> {
    let json = json(item);
    serde_json::from_value(if json.is_array() { json } else { [json].into() }).ok()
}

/// Sets a key, in place of any of its `rivals`. The comments above and beside the old value stay.
pub fn put(table: &mut dyn TableLike, name: &str, rivals: &[&str], mut value: Value) {
    let mut key = Key::new(name);
    for old in rivals.iter().chain([&name]) {
        if let Some((old_key, Item::Value(old_value))) = table.get_key_value(old) {
            *key.leaf_decor_mut() = old_key.leaf_decor().clone();
            *value.decor_mut() = old_value.decor().clone();
        }
        if *old != name {
            table.remove(old);
        }
    }
    *table.entry_format(&key).or_insert(value.clone().into()) = value.clone().into();
}

/// Evens out the spaces in an inline table, unless it has comments to lose.
pub fn tidy(item: &mut Item) {
    if let Some(table) = item.as_inline_table_mut() {
        let mut bare = table.clone();
        bare.decor_mut().clear();
        if !bare.to_string().contains('#') {
            table.fmt();
            table.set_trailing("");
        }
    }
}
