//! All the options of one sprite, once every layer of them is applied.

use collider_core::generate::{self, Shape, Solid};

use super::rules::{Basis, Rule, StatedTag, Table};
use super::setting::{Settable, Setting};
use crate::decode::Layout;

/// Everything that decides how one sprite is baked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    /// How frames become shapes.
    pub shapes: generate::Options,
    layout: Layout,
    rules: Vec<Rule>,
    /// Later ones win.
    pub(crate) tags: Vec<StatedTag>,
}

impl Settings {
    /// How the file becomes frames.
    pub fn layout(&self) -> Layout {
        let generate::Options { solid, threshold, clear_color, scale, .. } = self.shapes;
        let (ink, light) = (solid == Solid::Ink, solid == Solid::Light);
        let drawing = ink || light || self.shapes.shapes.contains(&Shape::Regions);
        let mut layout =
            Layout { threshold, ink, light, clear_color, scale, drawing, ..self.layout.clone() };
        for rule in self.rules() {
            let (list, name) = match rule.basis {
                Some(Basis::Layer(name)) if !name.is_empty() => (&mut layout.layers, name),
                Some(Basis::Picture(name)) => (&mut layout.painted, name),
                _ => continue,
            };
            if !list.contains(&name) {
                list.push(name);
            }
        }
        layout
    }

    /// What holds for hitboxes and for some frames. The `hitboxes` list comes first, so a table can add to its entries.
    pub(crate) fn rules(&self) -> Vec<Rule> {
        let listed = self.layout.hitboxes.iter().filter(|name| !name.is_empty()).map(|name| Rule {
            hitbox: Some(name.clone()),
            basis: Some(Basis::Layer(name.clone())),
            ..Rule::default()
        });
        listed.chain(self.rules.iter().cloned()).collect()
    }

    /// Applies a table of `colliders.toml`.
    pub(crate) fn with_table(self, table: &Table) -> Self {
        let mut settings = self.with(&table.settings);
        settings.rules.extend_from_slice(&table.rules);
        settings.tags.extend_from_slice(&table.tags);
        settings
    }

    /// Applies settings in order, so later ones win.
    pub fn with<'a>(mut self, settings: impl IntoIterator<Item = &'a Setting>) -> Self {
        for setting in settings {
            self.shapes.set(setting);
            self.layout.set(setting);
            // It is for all frames, so it also wins over what earlier tables set for some.
            for rule in self.rules.iter_mut().filter(|rule| rule.hitbox.is_none()) {
                rule.settings.retain(|earlier| earlier.name() != setting.name());
                rule.basis.take_if(|basis| {
                    matches!(basis, Basis::Layer(_)) && matches!(setting, Setting::layer(_))
                });
            }
        }
        self
    }
}
