//! Reads the top of `colliders.toml`, and its `[[sprites]]` tables.

use std::ops::Range;

use collider_core::__private::check_typed;
use collider_core::generate::{Options, Typed};
use toml::de::{DeTable, DeValue};

use super::nearest;
use super::reader::{Reader, Value, items, listed};
use super::rules::{Basis, FrameId, FrameList, Rule, StatedTag, Table};
use super::setting::{OPTIONS, Settable, Setting};

const TYPED_KEYS: [&str; 4] = ["polygons", "circle", "capsule", "box"];

impl Reader {
    /// The options at the top of the file, then each `[[sprites]]` table.
    pub(super) fn sprite_tables(&mut self, top: &DeTable<'_>) -> Vec<Table> {
        if let Some(frames) = top.get("frames") {
            let why =
                "frames belongs in a table; put `[[sprites]]` and `files` on the lines above it";
            self.fault(frames.span(), why);
        }
        let mut tables = vec![self.table(top, &["sprites", "levels"])];
        for (files, table) in self.tables_with_files(top, "sprites", "hero/*.png") {
            tables.push(Table { files, ..self.table(table, &["files"]) });
        }
        tables
    }

    /// Reads every key of a table but `own_keys`, which are no options and are read by the caller.
    fn table(&mut self, table: &DeTable<'_>, own_keys: &[&str]) -> Table {
        let frames = Vec::from_iter(table.get("frames").and_then(|list| self.frame_list(list)));
        let mut own = Rule { frames, ..Rule::default() };
        let (mut rules, mut tags) = (Vec::new(), Vec::new());
        let known = [own_keys, &["frames", "tags"], &TYPED_KEYS].concat();
        for (key, value) in table {
            match (key.get_ref().as_ref(), value.get_ref().as_table()) {
                (name, _) if name == "frames" || own_keys.contains(&name) => {}
                ("hitboxes", Some(hitboxes)) => {
                    let each = hitboxes.iter().map(|(name, entry)| (name.get_ref(), entry));
                    rules.extend(each.map(|(name, entry)| self.hitbox(name, entry, &own.frames)));
                }
                ("tags", Some(stated)) if own.frames.is_empty() => tags = self.tags(stated),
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
        Table { files: Vec::new(), settings, rules, tags }
    }

    /// In the order that they are written.
    fn tags(&mut self, table: &DeTable<'_>) -> Vec<StatedTag> {
        let mut entries = Vec::from_iter(table);
        entries.sort_by_key(|(name, _)| name.span().start);
        let tags = entries.into_iter().filter_map(|(name, frames)| {
            Some(StatedTag { name: name.get_ref().to_string(), frames: self.frame_list(frames)? })
        });
        tags.collect()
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
        let id = |item: &Value<'_>| match item.get_ref() {
            DeValue::String(text) => Some(FrameId::Text(text.to_string())),
            DeValue::Integer(n) => {
                usize::from_str_radix(n.as_str(), n.radix()).ok().map(FrameId::Index)
            }
            _ => None,
        };
        let ids: Option<Vec<_>> = listed(value).iter().map(id).collect();
        let Some(ids) = ids.filter(|ids| !ids.is_empty()) else {
            let why = r#"frames must list indices from 0, ranges, frame names or tags, such as `[3, "5-8", "attack"]`"#;
            self.fault(value.span(), why);
            return None;
        };
        Some(FrameList { ids, line: self.line(value.span()) })
    }
}

fn setting(name: &str, value: &Value<'_>, other_names: &[&str]) -> Result<Setting, String> {
    if name == "tags" {
        let example = r#"`tags = { run = "4-9" }`"#;
        return Err(format!(
            "tags are for a whole sprite; write {example} in a table without `frames`"
        ));
    }
    if name == "files" {
        return Err("files belongs in a table; put `[[sprites]]` on the line above it".into());
    }
    if value.get_ref().is_table() {
        match nearest(name, OPTIONS.iter().map(|option| option.name).chain(["tags"])) {
            "tags" => return Err(format!("unknown option `{name}`; did you mean `tags`?")),
            "hitboxes" => {
                return Err(format!(
                    "`{name}` is no table here; hitboxes go under `[sprites.hitboxes]`, one to a line"
                ));
            }
            _ => {}
        }
    }
    let items = items(value).map_err(|why| format!("`{name}` {why}"))?;
    Setting::new(name, items, other_names).map_err(|refusal| refusal.to_string())
}

impl Setting {
    /// Whether a table with `frames` may have it. The others hold for a whole file.
    pub fn is_for_some_frames(&self) -> bool {
        let is_for_file = matches!(self, Self::y_up(_) | Self::pixels_per_unit(_) | Self::scale(_));
        !is_for_file && Options::default().set(self)
    }

    /// Whether a hitbox may have it. It takes the others from its sprite.
    pub fn is_for_hitboxes(&self) -> bool {
        self.is_for_some_frames() && !matches!(self, Self::origin(_))
    }
}

/// Refuses an option that a hitbox, or some frames, cannot have alone.
fn narrowed(setting: Setting, rule: &Rule) -> Result<Setting, String> {
    let name = setting.name();
    let fits =
        if rule.hitbox.is_some() { Setting::is_for_hitboxes } else { Setting::is_for_some_frames };
    if fits(&setting) {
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
