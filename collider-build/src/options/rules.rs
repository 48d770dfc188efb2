//! What `colliders.toml` says of a sprite's hitboxes, its typed shapes, and some of its frames alone.

use std::fmt;
use std::ops::Range;

use collider_core::__private::check_typed;
use collider_core::generate::Typed;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Setting;
use super::file::{Reader, Table, setting};

const TYPED_KEYS: [&str; 4] = ["polygons", "circle", "capsule", "box"];

/// The options that hold for a whole file, besides those of its grid.
const WHOLE_FILE: [&str; 3] = ["y_up", "pixels_per_unit", "scale"];

/// Options and a shape for the sprite itself or for one hitbox, on some frames or on all. Later rules win.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rule {
    /// `None` is the sprite itself.
    pub hitbox: Option<String>,
    /// It holds on the frames that are in each of these: its table's list, and its own.
    pub frames: Vec<FrameList>,
    pub settings: Vec<Setting>,
    pub basis: Option<Basis>,
    pub line: Line,
}

/// What shapes are made from, in place of the art.
#[derive(Clone, Debug, PartialEq)]
pub enum Basis {
    /// An Aseprite layer. The empty name stands for the visible ones.
    Layer(String),
    /// A picture that is painted beside the art.
    Picture(String),
    Typed(Typed),
}

/// The value of a `frames` key.
#[derive(Clone, Debug, PartialEq)]
pub struct FrameList {
    pub indices: Vec<usize>,
    /// Of frames or of tags.
    pub names: Vec<String>,
    pub line: Line,
}

/// A line of `colliders.toml`, for errors.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Line(pub usize);

/// The cache knows settings by their `Debug` form, and moving a table down the file changes no shape.
impl fmt::Debug for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Line")
    }
}

type Value<'a> = Spanned<DeValue<'a>>;

impl Reader {
    /// Reads every key of a table but `own_keys`, which are no options and are read by the caller.
    pub(super) fn table(&mut self, table: &DeTable<'_>, own_keys: &[&str]) -> Table {
        let frames = Vec::from_iter(table.get("frames").and_then(|list| self.frame_list(list)));
        let mut own = Rule { frames, ..Rule::default() };
        let mut rules = Vec::new();
        let known = [own_keys, &["frames"], &TYPED_KEYS].concat();
        for (key, value) in table {
            match (key.get_ref().as_ref(), value.get_ref().as_table()) {
                (name, _) if name == "frames" || own_keys.contains(&name) => {}
                ("hitboxes", Some(hitboxes)) => {
                    let each = hitboxes.iter().map(|(name, entry)| (name.get_ref(), entry));
                    rules.extend(each.map(|(name, entry)| self.hitbox(name, entry, &own.frames)));
                }
                ("picture", _) => self.fault(
                    key.span(),
                    "picture belongs to a hitbox; under `[sprites.hitboxes]`, write `name = { picture = \"...\" }`",
                ),
                (name, _) => self.key(&mut own, name, key.span(), value, &known),
            }
        }
        let settings =
            if own.frames.is_empty() { std::mem::take(&mut own.settings) } else { Vec::new() };
        if own.basis.is_some() || !own.frames.is_empty() {
            rules.insert(0, own);
        }
        Table { files: None, settings, rules }
    }

    fn hitbox(&mut self, name: &str, entry: &Value<'_>, frames: &[FrameList]) -> Rule {
        let (hitbox, line) = (Some(name.to_owned()), self.line(entry.span()));
        let mut rule = Rule { hitbox, frames: frames.to_vec(), line, ..Rule::default() };
        let Some(table) = entry.get_ref().as_table() else {
            let why = format!(
                "hitbox `{name}` must be a table such as `{{ layer = \"{name}\" }}`; the sprite's own \
                 options go above `[sprites.hitboxes]`"
            );
            self.fault(entry.span(), why);
            return rule;
        };
        let known = [&["frames", "picture"][..], &TYPED_KEYS].concat();
        for (key, value) in table {
            match key.get_ref().as_ref() {
                "frames" => rule.frames.extend(self.frame_list(value)),
                name => self.key(&mut rule, name, key.span(), value, &known),
            }
        }
        rule
    }

    /// Adds an option or a basis to a rule. `known` are the keys besides options that a misspelt one may be meant for.
    fn key(
        &mut self,
        rule: &mut Rule,
        name: &str,
        place: Range<usize>,
        value: &Value<'_>,
        known: &[&str],
    ) {
        let is_for_all = rule.hitbox.is_none() && rule.frames.is_empty();
        let text = || match value.get_ref().as_str() {
            Some(text) => Ok(text.to_owned()),
            None => Err(format!("{name} must be one name in quotes")),
        };
        let basis = match name {
            "picture" => text().map(Basis::Picture),
            "layer" if !is_for_all => text().map(Basis::Layer),
            _ if TYPED_KEYS.contains(&name) => typed(name, value).map(Basis::Typed),
            _ => {
                let setting = setting(name, value, known);
                match setting.and_then(|one| if is_for_all { Ok(one) } else { narrowed(one, rule) })
                {
                    Ok(setting) => rule.settings.push(setting),
                    Err(why) => self.fault(place, why),
                }
                return;
            }
        };
        match basis {
            Ok(_) if rule.basis.is_some() => self.fault(
                place,
                format!(
                    "`{name}` is a second source of shapes in one table; keep one of layer, picture, \
                     polygons, circle, capsule and box, and put the other in a hitbox of its own"
                ),
            ),
            Ok(basis) => (rule.basis, rule.line) = (Some(basis), self.line(place)),
            Err(why) => self.fault(place, why),
        }
    }

    fn frame_list(&mut self, value: &Value<'_>) -> Option<FrameList> {
        let items = value.get_ref().as_array().map_or(std::slice::from_ref(value), |items| items);
        let line = self.line(value.span());
        let mut list = FrameList { indices: Vec::new(), names: Vec::new(), line };
        for item in items.iter().map(Spanned::get_ref) {
            list.names.extend(item.as_str().map(str::to_owned));
            let index = item.as_integer().map(|n| usize::from_str_radix(n.as_str(), n.radix()));
            list.indices.extend(index.and_then(Result::ok));
        }
        if items.is_empty() || list.indices.len() + list.names.len() < items.len() {
            let why =
                "frames must list indices from 0, frame names or tags, such as `[3, \"attack\"]`";
            self.fault(value.span(), why);
            return None;
        }
        Some(list)
    }
}

/// Refuses an option that a hitbox, or some frames, cannot have alone.
fn narrowed(setting: Setting, rule: &Rule) -> Result<Setting, String> {
    let name = setting.name();
    let is_inherited = rule.hitbox.is_some() && name == "origin";
    if setting.bears_on_shapes() && !WHOLE_FILE.contains(&name) && !is_inherited {
        return Ok(setting);
    }
    Err(match rule.hitbox {
        Some(_) => format!("a hitbox takes `{name}` from its sprite; move it above `[sprites.hitboxes]`"),
        None if name == "hitboxes" => {
            "a list of hitboxes is for all frames; under `[sprites.hitboxes]`, write `name = { layer = \"name\" }`".into()
        }
        None => format!("`{name}` is for a whole file; move it to a table without `frames`"),
    })
}

fn typed(name: &str, value: &Value<'_>) -> Result<Typed, String> {
    let polygon = |vertices: &Value<'_>| each(vertices, numbers);
    let (typed, form) = match name {
        "polygons" => (
            each(value, polygon).map(Typed::Polygons),
            "a list of polygons, each a list of [x, y], such as `[[[0, 0], [8, 0], [0, 8]]]`",
        ),
        "circle" => (numbers(value).map(Typed::Circle), "three numbers, `[x, y, radius]`"),
        "capsule" => (numbers(value).map(Typed::Capsule), "five numbers, `[x, y, x, y, radius]`"),
        _ => (numbers(value).map(Typed::Box), "four numbers, `[x, y, width, height]`"),
    };
    let typed = typed.ok_or_else(|| format!("{name} must be {form}"))?;
    check_typed(&typed).map_err(|error| error.to_string())?;
    Ok(typed)
}

fn each<T>(list: &Value<'_>, read: impl Fn(&Value<'_>) -> Option<T>) -> Option<Vec<T>> {
    list.get_ref().as_array()?.iter().map(read).collect()
}

fn numbers<const N: usize>(list: &Value<'_>) -> Option<[f64; N]> {
    let number = |item: &Value<'_>| match item.get_ref() {
        DeValue::Float(number) => number.as_str().parse().ok(),
        DeValue::Integer(n) => i64::from_str_radix(n.as_str(), n.radix()).ok().map(|n| n as f64),
        _ => None,
    };
    each(list, number)?.try_into().ok()
}
