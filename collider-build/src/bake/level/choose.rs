//! Which terrains a level has, and what belongs to each.

use std::collections::BTreeMap;

use collider_core::__private::level::TerrainInfo;
use collider_core::TerrainKind;

use super::filter::{Candidate, looks_in, value_in};
use crate::decode::maps::model::{Layer, MapLevel};
use crate::options::terrains::{Rule, Shaping};

/// One terrain, and where its shapes are to be found.
pub struct Chosen<'a> {
    pub info: TerrainInfo,
    pub layers: Vec<&'a Layer>,
    /// None if it is a whole layer or IntGrid value that is kept.
    pub rule: Option<&'a Rule>,
}

impl Chosen<'_> {
    pub fn shaping(&self) -> Shaping {
        self.rule.map(|rule| rule.shaping).unwrap_or_default()
    }

    /// A terrain that names only layers gets what none of the level's others picks out of them. So `ground` does not
    /// fill the water, or make a one-way platform solid.
    pub fn takes(&self, candidate: &Candidate<'_>, all: &[Self]) -> bool {
        let picks = |rule: &Rule| {
            rule.filter.has_conditions() && !rule.empty && candidate.meets(&rule.filter)
        };
        match self.rule {
            None => self.info.value == candidate.value(),
            Some(rule) if rule.empty => false,
            Some(rule) if rule.filter.has_conditions() => picks(rule),
            Some(rule) => {
                candidate.meets(&rule.filter) && !all.iter().filter_map(|one| one.rule).any(picks)
            }
        }
    }

    /// What it takes, as layers and places in their lists of candidates. Terrains that take the same have equal ones.
    pub fn haul(&self, all: &[Self]) -> Vec<(*const Layer, usize)> {
        let of_layer = |&layer: &&'_ Layer| {
            let taken =
                Candidate::all_in(layer).enumerate().filter(|(_, one)| self.takes(one, all));
            Vec::from_iter(taken.map(|(index, _)| (std::ptr::from_ref(layer), index)))
        };
        self.layers.iter().flat_map(of_layer).collect()
    }
}

/// One for each layer and IntGrid value if those are kept, and then one for each rule. A rule takes the place of a layer
/// that has its name.
pub fn terrains<'a>(level: &'a MapLevel, rules: &'a [Rule], keep_layers: bool) -> Vec<Chosen<'a>> {
    let layers = Vec::from_iter(level.fixed_layers());
    let mut terrains = if keep_layers { one_for_each(&layers) } else { Vec::new() };
    for rule in rules {
        let declared = declared(rule, &layers);
        match terrains.iter_mut().find(|kept| kept.info.name == rule.name) {
            Some(kept) => *kept = declared,
            None => terrains.push(declared),
        }
    }
    terrains
}

fn declared<'a>(rule: &'a Rule, layers: &[&'a Layer]) -> Chosen<'a> {
    let layers =
        Vec::from_iter(layers.iter().copied().filter(|layer| looks_in(&rule.filter, layer)));
    let (layer, value) = match (&layers[..], &Vec::from_iter(&rule.filter.values)[..]) {
        ([layer], [value]) if !rule.empty => (Some(layer.path()), value_in(layer, value)),
        ([layer], _) => (Some(layer.path()), None),
        _ => (None, None),
    };
    let info = TerrainInfo { layer, value, ..TerrainInfo::declared(&rule.name, rule.kind) };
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
                    sources: Vec::new(),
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
