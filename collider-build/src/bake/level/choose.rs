//! Which terrains a level has, and what belongs to each.

use std::collections::BTreeMap;

use collider_core::__private::level::TerrainInfo;
use collider_core::TerrainKind;

use super::conditions::{self, Candidate};
use crate::decode::maps::model::{Layer, MapLevel, Role};
use crate::options::levels::Rule;

/// One terrain, and where its shapes are to be found.
pub struct Chosen<'a> {
    pub info: TerrainInfo,
    pub layers: Vec<&'a Layer>,
    pub rule: Option<&'a Rule>,
}

impl Chosen<'_> {
    /// A terrain that names only layers gets what none of the level's others picks out of them. So `ground` does not
    /// fill the water, or make a one-way platform solid.
    pub fn takes(&self, candidate: &Candidate<'_>, all: &[Self]) -> bool {
        let picks = |terrain: &Self| {
            terrain.rule.is_some_and(|rule| rule.has_conditions() && candidate.meets(rule))
                && terrain.layers.iter().any(|&layer| std::ptr::eq(layer, candidate.layer))
        };
        match self.rule {
            None => self.info.value == candidate.value,
            Some(rule) if rule.has_conditions() => candidate.meets(rule),
            Some(_) => !all.iter().any(picks),
        }
    }
}

/// Those that the rules declare, or else one for each layer and IntGrid value.
pub fn terrains<'a>(level: &'a MapLevel, rules: Option<&'a [Rule]>) -> Vec<Chosen<'a>> {
    let layers = Vec::from_iter(level.layers.iter().filter(|layer| layer.role == Role::Fixed));
    match rules {
        Some(rules) => rules.iter().map(|rule| declared(rule, &layers)).collect(),
        None => one_for_each(&layers),
    }
}

fn declared<'a>(rule: &'a Rule, layers: &[&'a Layer]) -> Chosen<'a> {
    let layers =
        Vec::from_iter(layers.iter().copied().filter(|layer| conditions::looks_in(rule, layer)));
    let (layer, value) = match (&layers[..], &rule.values[..]) {
        ([layer], [value]) => (Some(layer.path()), conditions::value_in(layer, value)),
        ([layer], _) => (Some(layer.path()), None),
        _ => (None, None),
    };
    let info =
        TerrainInfo { name: rule.name.clone(), kind: rule.kind, declared: true, layer, value };
    Chosen { info, layers, rule: Some(rule) }
}

/// Each goes by its own name where that is enough, and else by its whole path. Layers of one path are one terrain.
fn one_for_each<'a>(layers: &[&'a Layer]) -> Vec<Chosen<'a>> {
    let (mut terrains, mut by_source) = (Vec::<Chosen<'a>>::new(), BTreeMap::new());
    let mut long_names = Vec::new();
    for &layer in layers {
        let path = layer.path();
        let names = match &layer.values {
            None => vec![(None, layer.names.last().cloned().unwrap_or_default(), path.clone())],
            Some(values) => {
                Vec::from_iter(values.iter().map(|(&value, name)| match name.as_str() {
                    "" => (Some(value), format!("{path}/{value}"), format!("{path}/{value}")),
                    name => (Some(value), name.to_owned(), format!("{path}/{name}")),
                }))
            }
        };
        for (value, name, long_name) in names {
            let index = *by_source.entry((path.clone(), value)).or_insert(terrains.len());
            if index == terrains.len() {
                let info = TerrainInfo {
                    name,
                    kind: TerrainKind::Solid,
                    declared: false,
                    layer: Some(path.clone()),
                    value,
                };
                terrains.push(Chosen { info, layers: Vec::new(), rule: None });
                long_names.push(long_name);
            }
            terrains[index].layers.push(layer);
        }
    }
    let mut uses = BTreeMap::<String, usize>::new();
    terrains.iter().for_each(|terrain| *uses.entry(terrain.info.name.clone()).or_default() += 1);
    for (terrain, long_name) in terrains.iter_mut().zip(long_names) {
        if uses[&terrain.info.name] > 1 {
            terrain.info.name = long_name;
        }
    }
    terrains
}
