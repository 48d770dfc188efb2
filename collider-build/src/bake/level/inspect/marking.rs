//! Changes a table so that one piece is solid, one-way, a sensor or free, and all else stays in its terrain.
//!
//! `except` can always take a piece out of a terrain, and a new terrain can always take it in. But a table that is only
//! ever changed so grows unreadable. So plainer changes are tried first, such as another item in a list, and one is kept
//! if the map shows that it moved nothing but the piece.

use collider_core::TerrainKind;

use super::{Piece, Terrains, Treatment};
use crate::options::TileShape;
use crate::options::terrains::{Filter, Rule, Shaping};

/// The names of terrains that are called after their kind.
const SOLID: &str = "solid";
const ONE_WAY: &str = "one_way";

impl Terrains<'_> {
    /// Gives all that is in a piece one treatment.
    pub fn mark(&mut self, piece: &Piece, to: Treatment) {
        let filter = piece.filter();
        let kind = match to {
            Treatment::Solid => Some((TerrainKind::Solid, SOLID.to_owned())),
            Treatment::OneWay => Some((TerrainKind::OneWay, ONE_WAY.to_owned())),
            Treatment::Sensor => Some((TerrainKind::Sensor, piece.name())),
            Treatment::Free => None,
        };
        if let Some((kind, _)) = kind {
            self.convert(&filter, kind);
        }
        // A terrain that takes only drawn shapes would keep the piece's other tiles from any that takes the rest.
        let is_lacking = self.lacking(&filter, to) > 0;
        let rivals = self.rules.iter().filter(|rule| {
            Treatment::from(rule.kind) != to || (is_lacking && self.is_drawn_only(rule))
        });
        let (pickers, rests): (Vec<_>, Vec<_>) =
            rivals.cloned().partition(|rule| rule.filter.has_conditions());

        pickers.iter().for_each(|rule| self.take_out(&rule.name, &filter));
        if let Some((kind, name)) = kind {
            self.put_in(&filter, kind, &name);
        }
        // These get what the others leave, which is known only now.
        rests.iter().for_each(|rule| self.take_out(&rule.name, &filter));
    }

    /// A terrain that is just this piece, and has options of its own, keeps them and its name in its new kind.
    fn convert(&mut self, piece: &Filter, kind: TerrainKind) {
        let is_just_it = |rule: &&mut Rule| {
            rule.filter == *piece
                && !(rule.empty || is_plain(rule) || [SOLID, ONE_WAY].contains(&rule.name.as_str()))
        };
        let mut trial = self.clone();
        if let Some(rule) = trial.rules.iter_mut().find(is_just_it) {
            rule.kind = kind;
            self.keep_if_sound(trial, piece);
        }
    }

    fn take_out(&mut self, name: &str, piece: &Filter) {
        let has_some = |table: &Self| {
            table.taken().iter().any(|(candidate, rules)| {
                candidate.meets(piece) && rules.iter().any(|rule| rule.name == name)
            })
        };
        let Some(index) = self.rules.iter().position(|rule| rule.name == name) else { return };
        if has_some(self) {
            let shorter = self.with_filter(index, without(&self.rules[index].filter, piece));
            self.keep_if_sound(shorter, piece);
        }
        if has_some(self) {
            add(&mut self.rules[index].filter.except, piece);
        }
    }

    fn put_in(&mut self, piece: &Filter, kind: TerrainKind, name: &str) {
        let lacking = |table: &Self| table.lacking(piece, kind.into());
        let attempt = |table: &mut Self, index, filter| {
            let trial = table.with_filter(index, Some(filter));
            if lacking(&trial) < lacking(table) {
                table.keep_if_sound(trial, piece);
            }
        };
        let alike =
            Vec::from_iter((0..self.rules.len()).filter(|&index| self.rules[index].kind == kind));
        for &index in &alike {
            for at in (0..self.rules[index].filter.except.len()).rev() {
                for rest in [without(&self.rules[index].filter.except[at], piece), None] {
                    let mut filter = self.rules[index].filter.clone();
                    if at < filter.except.len() {
                        filter.except.splice(at..=at, rest);
                        attempt(self, index, filter);
                    }
                }
            }
        }
        // Solid things merge with no seams only within one terrain. But a game tells its sensors apart by name.
        let is_host =
            |rule: &Rule| rule.name == name || (alike.len() == 1 && kind != TerrainKind::Sensor);
        let host = alike
            .iter()
            .find(|&&index| is_plain(&self.rules[index]) && is_host(&self.rules[index]));
        if let Some(&index) = host {
            attempt(self, index, joined(&self.rules[index].filter, piece));
            // One that named only layers no longer gets just what the others leave, unless it says so.
            let mut rest = self.rules[index].filter.clone();
            for picker in
                self.rules.iter().filter(|rule| rule.filter.has_conditions() && !rule.empty)
            {
                if !rest.has_conditions() && !rest.except.contains(&picker.filter) {
                    rest.except.push(picker.filter.clone());
                }
            }
            attempt(self, index, joined(&rest, piece));
        }
        if lacking(self) > 0 {
            let mut names =
                [name.to_owned()].into_iter().chain((2..).map(|number| format!("{name}_{number}")));
            let name = names.find(|name| self.rules.iter().all(|rule| rule.name != *name));
            let mut rule = Rule::new(&name.unwrap_or_default(), kind, piece.clone());
            rule.shaping.tile_shape = self.is_drawn_only(&rule).then_some(TileShape::Drawn);
            self.rules.push(rule);
        }
    }

    /// How many things in the piece do not have this treatment.
    fn lacking(&self, piece: &Filter, treatment: Treatment) -> usize {
        let taken = self.taken().into_iter().filter(|(candidate, _)| candidate.meets(piece));
        taken.filter(|taken| !self.treatments_of(taken).contains(&treatment)).count()
    }

    /// With no filter, the rule goes.
    fn with_filter(&self, index: usize, filter: Option<Filter>) -> Self {
        let mut table = self.clone();
        let rule = filter.map(|filter| Rule { filter, ..self.rules[index].clone() });
        table.rules.splice(index..=index, rule);
        table
    }

    /// Takes the trial's place if all that is outside the piece has the same terrains in both.
    fn keep_if_sound(&mut self, trial: Self, piece: &Filter) {
        let outside = |table: &Self| {
            let taken = table.taken().into_iter().filter(|(candidate, _)| !candidate.meets(piece));
            Vec::from_iter(
                taken.map(|(_, rules)| Vec::from_iter(rules.iter().map(|rule| rule.name.clone()))),
            )
        };
        if outside(self) == outside(&trial) {
            *self = trial;
        }
    }
}

fn is_plain(rule: &Rule) -> bool {
    rule.merge && !rule.empty && rule.shaping == Shaping::default()
}

impl Piece {
    /// For a terrain of its own.
    fn name(&self) -> String {
        let of_tile = self.tile.as_ref().map(|(tileset, id)| format!("{tileset}_{id}"));
        [&of_tile, &self.value, &self.class, &self.layer]
            .into_iter()
            .flatten()
            .next()
            .cloned()
            .unwrap_or_default()
    }
}

/// Applies `change` to the list that tells a piece from others of its kind, in a filter and in the piece.
macro_rules! with_own_list {
    ($filter:expr, $piece:expr, |$list:ident, $own:ident| $change:expr) => {
        if !$piece.tiles.is_empty() {
            let ($list, $own) = (&mut $filter.tiles, &$piece.tiles);
            $change
        } else {
            let ($list, $own) = match (&$piece.values, &$piece.classes) {
                (values, _) if !values.is_empty() => (&mut $filter.values, values),
                (_, classes) if !classes.is_empty() => (&mut $filter.classes, classes),
                _ => (&mut $filter.layers, &$piece.layers),
            };
            $change
        }
    };
}

/// The filter with the piece struck from its lists, unless nothing is left of it.
fn without(filter: &Filter, piece: &Filter) -> Option<Filter> {
    let mut rest = filter.clone();
    let is_emptied = with_own_list!(rest, piece, |list, own| {
        let had_items = !list.is_empty();
        list.retain(|item| !own.contains(item));
        had_items && list.is_empty()
    });
    rest.any = filter.any.iter().filter_map(|one| without(one, piece)).collect();
    (!is_emptied && rest.any.is_empty() == filter.any.is_empty()).then(|| plainest(rest))
}

/// Adds the piece to the list of a filter that differs from it in that list alone, or else as a filter of its own.
fn add(filters: &mut Vec<Filter>, piece: &Filter) {
    let is_sibling = |filter: &&mut Filter| {
        let mut as_piece = Filter::clone(filter);
        let has_items =
            with_own_list!(as_piece, piece, |list, own| !std::mem::replace(list, own.clone())
                .is_empty());
        has_items && as_piece == *piece
    };
    match filters.iter_mut().find(is_sibling) {
        Some(sibling) => with_own_list!(sibling, piece, |list, own| list.extend(own.clone())),
        None => filters.push(piece.clone()),
    }
}

/// A filter for all that either chooses.
fn joined(filter: &Filter, piece: &Filter) -> Filter {
    let mut any = if is_only_a_list(filter) { filter.any.clone() } else { vec![filter.clone()] };
    add(&mut any, piece);
    plainest(Filter { any, ..Filter::default() })
}

/// A list of one filter is that filter.
fn plainest(mut filter: Filter) -> Filter {
    if is_only_a_list(&filter) && filter.any.len() == 1 { filter.any.remove(0) } else { filter }
}

fn is_only_a_list(filter: &Filter) -> bool {
    *filter == Filter { any: filter.any.clone(), ..Filter::default() }
}
