//! Between TOML's values and ours, written as a person would type them.

use collider_build::__private::toml_string;
use serde::Serialize;
use serde_json::Value as Json;
use toml_edit::{Array, InlineTable, Item, Key, TableLike, Value};

pub fn from<T: Serialize>(value: &T) -> Value {
    match serde_json::json!(value) {
        Json::Array(items) => items.iter().map(from::<Json>).collect(),
        Json::Object(entries) => entries.iter().map(|(key, value)| (key, from(value))).collect(),
        Json::String(text) => quoted(&text),
        Json::Bool(switch) => switch.into(),
        other => number(other.as_f64().unwrap_or(f64::NAN)),
    }
}

fn number(number: f64) -> Value {
    let whole = number as i32;
    if f64::from(whole) == number { i64::from(whole).into() } else { number.into() }
}

/// On one line, whatever it holds.
pub fn quoted(text: &str) -> Value {
    toml_string(text).parse().expect("it is a TOML string")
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
pub fn list(item: &Item) -> Vec<Json> {
    match json(item) {
        Json::Array(items) => items,
        only => vec![only],
    }
}

/// A list's items as they would be typed on the page.
pub fn items(item: &Item) -> Vec<String> {
    let text = |item| match item {
        Json::String(text) => text,
        other => from(&other).to_string(),
    };
    list(item).into_iter().map(text).collect()
}

/// `name = value`, the same however the value is spaced and commented.
pub fn line(name: &str, item: &Item) -> String {
    format!("{name} = {}", from(&json(item)))
}

/// A value without the spaces around it.
pub fn bare(item: &Item) -> Value {
    let mut value = item.clone().into_value().unwrap_or_else(|_| Array::new().into());
    value.decor_mut().clear();
    value
}

/// Sets a key. The comments above and beside an old value stay, and so does its spelling if it is the same.
pub fn put(table: &mut dyn TableLike, name: &str, value: Value) {
    match table.get_mut(name).and_then(Item::as_value_mut) {
        Some(old) if line(name, &old.clone().into()) == line(name, &value.clone().into()) => {}
        Some(old) => replace(old, value),
        None => drop(table.insert(name, value.into())),
    }
}

pub fn replace(old: &mut Value, mut new: Value) {
    *new.decor_mut() = old.decor().clone();
    *old = new;
}

/// Gives a key another name, in the same place.
pub fn rename(table: &mut dyn TableLike, name: &str, to: &str) {
    let names = table.iter().map(|(name, _)| name.to_owned());
    for moved in Vec::from_iter(names.skip_while(|other| other != name)) {
        let mut key = table.key(&moved).expect("it was listed").clone();
        if moved == name {
            key = Key::new(to).with_leaf_decor(key.leaf_decor().clone());
        }
        let item = table.remove(&moved).expect("it was listed");
        table.entry_format(&key).or_insert(item);
    }
}

/// In a list with an item to a line, the comment after the last item is the list's trailing text.
pub fn push(list: &mut Array, value: Value) {
    match list.trailing().as_str().and_then(|text| text.rsplit_once('\n')) {
        Some((comment, indent)) => {
            let (prefix, trailing) = (format!("{comment}\n{indent}    "), format!("\n{indent}"));
            list.push_formatted(value.decorated(prefix, ""));
            list.set_trailing(trailing);
        }
        None => list.push(value),
    }
}

/// The text before an item holds the comment on the one before it, so the next item takes that text over.
pub fn remove(list: &mut Array, is_unwanted: impl Fn(&Value) -> bool) {
    for index in (0..list.len()).rev() {
        if list.get(index).is_some_and(&is_unwanted) {
            let before = list.remove(index).decor().prefix().cloned().unwrap_or_default();
            match list.get_mut(index) {
                Some(next) => next.decor_mut().set_prefix(before),
                None => {
                    list.set_trailing(before.as_str().unwrap_or_default().trim_end_matches(' '))
                }
            }
        }
    }
}

/// The table under a key, which is added with a heading of its own if need be.
pub fn table_at<'a>(parent: &'a mut dyn TableLike, name: &str) -> &'a mut dyn TableLike {
    let table = parent.entry(name).or_insert(toml_edit::table());
    table.as_table_like_mut().expect("a sound file has a table here")
}

/// Changes the table under a key, which is added on one line if need be, and evens out that line's spaces.
pub fn change_entry(
    parent: &mut dyn TableLike,
    name: &str,
    change: impl FnOnce(&mut dyn TableLike),
) {
    let entry = parent.entry(name).or_insert(Value::from(InlineTable::new()).into());
    let before = entry.to_string();
    change(entry.as_table_like_mut().expect("a sound file has a table here"));
    let is_changed_line = entry.to_string() != before && !before.contains('\n');
    if let Some(table) = entry.as_inline_table_mut().filter(|_| is_changed_line) {
        table.fmt();
        table.set_trailing("");
    }
}
