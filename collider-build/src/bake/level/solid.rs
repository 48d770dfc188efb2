//! What is solid in a map that has no `terrains` table. The answer is such a table, which `collider init` can write down.
//!
//! 1. The first of the [`STEPS`] that finds anything says what is solid.
//! 2. What is marked one-way is `one_way` instead, and what is marked free is left out of a solid layer.
//! 3. There is doubt if that step is a guess, if it takes something of an unknown kind among others, or if it passes over
//!    something that a later step would take.

use std::collections::{BTreeMap, BTreeSet};

use collider_core::TerrainKind;

use super::cells::share;
use super::floor::Room;
use super::marks::Bearer::{Field, IntGrid, Layer, Object, Tile, Value};
use super::marks::{Bearer, Mark, Thing};
use super::words::Meaning::{self, Art, Collision, Free, Ground, OneWay, Platform, Solid, Wall};
use crate::decode::maps::model::{MapLevel, Role};
use crate::options::TileShape;
use crate::options::terrains::{Filter, Rule};

#[derive(Clone, Copy, PartialEq)]
enum Step {
    /// What has a mark with one of these meanings, in one of these places.
    Marked(&'static [Meaning], &'static [Bearer]),
    /// The shapes that are drawn on tiles.
    Drawn,
    /// Layers of IntGrid values, or of shapes with no name or class.
    Bare,
    /// The layer with the most tiles.
    Fullest,
}

const COLLISION: Step = Step::Marked(&[Collision, Solid], &[Layer, IntGrid, Value, Tile, Object]);
const WALL_TILES: Step = Step::Marked(&[Wall], &[IntGrid, Value, Tile]);
const WALLS: Step = Step::Marked(&[Wall], &[Layer, Object]);
const FIELDS: Step = Step::Marked(&[Collision, Solid, Wall], &[Field]);
const GROUND: Step = Step::Marked(&[Ground, Platform], &[Layer, IntGrid, Value, Tile, Object]);

const STEPS: [Step; 8] =
    [COLLISION, WALL_TILES, WALLS, Step::Drawn, FIELDS, GROUND, Step::Bare, Step::Fullest];
const GUESSES: [Step; 3] = [GROUND, Step::Bare, Step::Fullest];

impl Step {
    /// The filters by which it would take a thing.
    fn signs(self, thing: &Thing<'_>) -> Vec<Filter> {
        let Thing { candidate, layer, own } = thing;
        let its_layer_if = |is_so: bool| Vec::from_iter(is_so.then(|| layer.filter.clone()));
        match self {
            _ if thing.is_free() || thing.says(&[OneWay]) => Vec::new(),
            Self::Drawn => Vec::from_iter(thing.tileset().filter(|_| candidate.drawn.is_some())),
            _ if layer.says(&[Art]) && self != COLLISION => Vec::new(),
            Self::Marked(meanings, places) => {
                let marks =
                    thing.marks().filter(|mark| mark.says(meanings) && places.contains(&mark.on));
                marks.map(|mark| mark.filter.clone()).collect()
            }
            Self::Bare => {
                its_layer_if(layer.on == IntGrid || candidate.tile.is_none() && own.is_empty())
            }
            Self::Fullest => its_layer_if(candidate.object.is_none()),
        }
    }

    fn find(self, things: &[Thing<'_>], room: &Room<'_>) -> BTreeSet<Filter> {
        let mut found = BTreeSet::from_iter(things.iter().flat_map(|thing| self.signs(thing)));
        found.retain(|filter| !GUESSES.contains(&self) || !room.is_floor(filter));
        for of_layer in things.chunk_by(|a, b| std::ptr::eq(a.candidate.layer, b.candidate.layer)) {
            let count = |is_so: fn(&Thing<'_>) -> bool| {
                of_layer.iter().filter(|thing| is_so(thing)).count()
            };
            let layer = &of_layer[0].layer;
            // A layer that names each object and calls some walls holds other things too, such as spawn points.
            if self == WALLS
                && count(|one| one.own.is_empty()) == 0
                && count(|one| one.says_itself(&[Wall])) > 0
            {
                found.remove(&layer.filter);
            }
            // Walls in every cell are the backdrop of the other layers.
            if self == WALLS
                && of_layer.len() < things.len()
                && found.contains(&layer.filter)
                && of_layer[0].candidate.object.is_none()
                && share(room.levels, &layer.filter) >= 1.0
            {
                found.remove(&layer.filter);
            }
            // Ground with shapes on a few kinds of tile, such as its slopes, is solid in the others too.
            if self == Self::Drawn
                && layer.says(&[Ground, Platform])
                && (1..of_layer.len()).contains(&(2 * count(|one| one.candidate.drawn.is_some())))
                && !room.is_floor(&layer.filter)
            {
                found.clear();
            }
        }
        if self == Self::Fullest {
            let shares = found.into_iter().map(|filter| (share(room.levels, &filter), filter));
            return shares
                .max_by(|a, b| a.0.total_cmp(&b.0))
                .into_iter()
                .map(|most| most.1)
                .collect();
        }
        // Nothing needs naming in a layer that is taken whole.
        let needed = things.iter().flat_map(|thing| match found.get(&thing.layer.filter) {
            Some(layer) => vec![layer.clone()],
            None => self.signs(thing),
        });
        needed.filter(|filter| found.contains(filter)).collect()
    }
}

/// The terrains that a map gets if no table gives it any.
#[derive(Clone, Debug, Default)]
pub struct Choice {
    pub rules: Vec<Rule>,
    /// What the map leaves open, if anything. It continues a sentence that starts with the map.
    pub doubt: Option<String>,
}

impl Choice {
    pub(super) fn of(levels: &[MapLevel]) -> Self {
        let (room, things) = (Room::of(levels), Thing::all_in(levels));
        let mut finds = STEPS.into_iter().map(|step| (step, step.find(&things, &room)));
        let (step, solid) =
            finds.find(|(_, solid)| !solid.is_empty()).unwrap_or((Step::Fullest, BTreeSet::new()));
        let one_way = things.iter().flat_map(|thing| thing.saying(&[OneWay])).collect();
        let doubt = first_doubt(step, !solid.is_empty(), &things, levels);
        let found = Filter::joined(solid.clone());
        let (taken, left): (Vec<_>, Vec<_>) =
            things.iter().partition(|Thing { candidate, .. }| {
                found.iter().any(|filter| candidate.meets(filter))
                    && (step != Step::Drawn || candidate.drawn.is_some())
            });

        let mut draft = Draft { step, solid, except: BTreeSet::new(), one_way, doubt };
        draft.sift(&taken);
        // Where layers go by name, one of bare shapes may be called anything.
        let later = STEPS.into_iter().skip_while(|&other| other != step).skip(1);
        let later =
            later.filter(|&later| later != Step::Fullest && (later != Step::Bare || step == WALLS));
        let later = Vec::from_iter(later.map(|later| (later, later.find(&things, &room))));
        draft.look_over(&left, &taken, &later, step == WALLS && room.is_seen_from_the_side());
        draft.into_choice()
    }

    /// The lines under `[levels.terrains]`.
    pub fn terrains_toml(&self) -> String {
        self.rules.iter().map(|rule| rule.to_toml() + "\n").collect()
    }
}

fn first_doubt(
    step: Step,
    has_solid: bool,
    things: &[Thing<'_>],
    levels: &[MapLevel],
) -> Option<String> {
    let layers = levels.iter().flat_map(|level| &level.layers);
    let mut drifting = layers.filter(|layer| layer.role == Role::Parallax);
    let floor = || {
        GUESSES.iter().find_map(|guess| things.iter().flat_map(|thing| guess.signs(thing)).next())
    };
    if let Some(layer) =
        drifting.find(|layer| things.is_empty() || Mark::of_layer(layer).says(&[Collision, Solid]))
    {
        Some(format!("gives the layer {:?} parallax, which leaves it no fixed place", layer.path()))
    } else if !has_solid && let Some(guess) = floor() {
        Some(format!(
            "does not say what is solid, and {} looks like a floor or a backdrop",
            guess.to_toml()
        ))
    } else {
        GUESSES.contains(&step).then(|| "does not say what is solid".into())
    }
}

/// A choice that is being made.
struct Draft {
    step: Step,
    solid: BTreeSet<Filter>,
    except: BTreeSet<Filter>,
    one_way: BTreeSet<Filter>,
    /// The first is the one that is told.
    doubt: Option<String>,
}

impl Draft {
    fn doubt_about(&mut self, filter: &Filter) {
        self.doubt
            .get_or_insert_with(|| format!("does not say whether {} is solid", filter.to_toml()));
    }

    /// Sorts what was taken by what it says of itself.
    fn sift(&mut self, taken: &[&Thing<'_>]) {
        let has_firmer = !GUESSES.contains(&self.step)
            && !taken.iter().all(|thing| thing.says_itself(&[Platform]));
        let mut kinds = BTreeMap::<&Filter, BTreeMap<Option<&Filter>, bool>>::new();
        for thing in taken {
            let Thing { candidate, layer, own } = thing;
            self.except.extend(thing.saying(&[OneWay]));
            if thing.says(&[OneWay]) || own.iter().any(|mark| self.solid.contains(&mark.filter)) {
                continue;
            } else if thing.is_free() {
                self.except.extend(thing.saying(&[Free]));
                // A shape on a coin is for picking it up, but one on water may be its shore.
                if self.step == Step::Drawn {
                    thing.saying(&[Free]).for_each(|free| self.doubt_about(&free));
                }
            } else if let Some(platform) =
                own.iter().find(|mark| has_firmer && mark.says(&[Platform]))
            {
                self.except.insert(platform.filter.clone());
                self.guess(platform, false);
            } else if self.solid.contains(&layer.filter) {
                let is_unknown = thing.kind().is_some_and(|kind| kind.meaning.is_none());
                kinds
                    .entry(&layer.filter)
                    .or_default()
                    .insert(thing.kind().map(|kind| &kind.filter), is_unknown);
            }
            // A value that is not painted yet must not turn solid once it is.
            for value in
                Mark::of_values(candidate.layer).filter(|value| value.says(&[Free, OneWay]))
            {
                self.one_way.extend(value.says(&[OneWay]).then(|| value.filter.clone()));
                self.except.insert(value.filter);
            }
        }
        // An unknown class or value is plainly solid only if its layer has no other.
        let mut mixed = kinds.values().filter(|kinds| kinds.len() > 1).flatten();
        if let Some((Some(unknown), _)) = mixed.find(|(_, is_unknown)| **is_unknown) {
            self.doubt_about(unknown);
        }
        // Of a layer of tiles and a layer of shapes that both say wall, the first may be a mere picture.
        let picture =
            taken.iter().find(|thing| thing.candidate.object.is_none() && self.step == WALLS);
        if let Some(picture) =
            picture.filter(|_| taken.iter().any(|thing| thing.candidate.tile.is_none()))
        {
            self.doubt_about(&picture.layer.filter);
        }
    }

    /// Looks among what was left for things that may be solid too. `later` has what the later steps find.
    fn look_over(
        &mut self,
        left: &[&Thing<'_>],
        taken: &[&Thing<'_>],
        later: &[(Step, BTreeSet<Filter>)],
        is_side_view: bool,
    ) {
        let used = BTreeSet::from_iter(taken.iter().map(|thing| &thing.layer.filter));
        let has_collision_layer = taken.iter().any(|thing| thing.layer.says(&[Collision]));
        let has_own_layer =
            has_collision_layer || taken.iter().any(|thing| thing.layer.on == IntGrid);
        for thing in left.iter().filter(|thing| !thing.is_free() && !thing.says(&[OneWay])) {
            let is_beside_solid = used.contains(&thing.layer.filter);
            match thing.own.first().filter(|_| is_beside_solid) {
                // One IntGrid often has several solid values.
                Some(value) if value.on == Value && value.says(&[Wall]) => {
                    _ = self.solid.insert(value.filter.clone())
                }
                Some(value) if value.on == Value && !value.says(&[Art]) => self.guess(value, true),
                Some(name) if self.step == WALLS && thing.layer.says(&[Wall]) => {
                    self.doubt_about(&name.filter)
                }
                _ => {}
            }
            for (step, found) in
                later.iter().filter(|_| thing.layer.on != IntGrid || !is_beside_solid)
            {
                for sign in step.signs(thing).into_iter().filter(|sign| found.contains(sign)) {
                    let Some(mark) = thing.marks().find(|mark| mark.filter == sign) else {
                        self.doubt_about(&sign);
                        continue;
                    };
                    // Beside a layer that is there for collision, tiles and walls are its picture, and a `rock` is an item.
                    let is_decor = has_own_layer
                        && (thing.candidate.art_tile().is_some()
                            || mark.on == Object && *step == GROUND)
                        || has_collision_layer && thing.layer.on == IntGrid && mark.says(&[Wall]);
                    if !(is_decor || is_beside_solid && mark.on == Layer) {
                        let is_stood_on = is_side_view && mark.on == Layer;
                        self.guess(mark, is_stood_on || thing.candidate.tile.is_none());
                    }
                }
            }
        }
    }

    /// Beside something firmer, a platform is most often one that can be jumped through. Ground is solid too if it
    /// `is_no_floor`: nobody draws a floor as shapes, and a map that is seen from the side has none.
    fn guess(&mut self, mark: &Mark, is_no_floor: bool) {
        match mark.meaning {
            Some(Platform) => _ = self.one_way.insert(mark.filter.clone()),
            Some(Ground) if is_no_floor => _ = self.solid.insert(mark.filter.clone()),
            _ => {}
        }
        self.doubt_about(&mark.filter);
    }

    fn into_choice(self) -> Choice {
        let solid = Filter::any_of(self.solid).map(|filter| {
            let mut rule = Rule::new("solid", TerrainKind::Solid, filter.without(self.except));
            rule.shaping.tile_shape = (self.step == Step::Drawn).then_some(TileShape::DrawnOnly);
            rule
        });
        let one_way = Filter::any_of(self.one_way)
            .map(|filter| Rule::new("one_way", TerrainKind::OneWay, filter));
        Choice { rules: solid.into_iter().chain(one_way).collect(), doubt: self.doubt }
    }
}
