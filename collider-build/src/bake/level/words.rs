//! What the names in a map say about collision. The rule that acts on them is in [`solid`](super::solid).

use collider_core::__private::level::Property;

use super::filter::{equals, is_set};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Meaning {
    /// A body passes through it.
    Free,
    OneWay,
    Collision,
    /// It is there to be looked at.
    Art,
    Solid,
    /// It is solid, unless it is the picture of what is.
    Wall,
    /// It is solid or one-way.
    Platform,
    /// It is solid from the side, and the floor from above.
    Ground,
}

/// A word counts in any case and in the plural, and may be written as two. `*` stands for any ending. Of a name with
/// several words the first row decides, so `no_collision` is free and `wall shadows` is art.
const WORDS: [(Meaning, &str); 10] = [
    (
        Meaning::Free,
        "no non not none nocol* noncol* nonsolid ladder climb* rope vine water liquid lava acid spike hazard danger \
         damage hurt kill* death deadly trigger sensor door coin enemy enemies moving camera",
    ),
    (Meaning::OneWay, "oneway* jumpthr* dropthr* fallthr* semisolid"),
    (Meaning::Collision, "collis* collid* colis* kollis*"),
    (
        Meaning::Art,
        "background* backdrop bg back sky cloud deco* detail shadow shading light lighting overlay entities",
    ),
    (Meaning::Solid, "solid blocked blocking impassable unwalkable"),
    (Meaning::Wall, "wall obstacle blocker barrier boundary boundaries"),
    (Meaning::Platform, "platform plattform plank ledge"),
    (Meaning::Ground, "ground terrain dirt earth stone rock brick block slope ramp pipe"),
    // These yield to the rest, as in `collision zones` or `player walls`.
    (
        Meaning::Free,
        "air empty nothing free zone player spawn* start checkpoint exit goal portal warp teleport* transition item pickup collectible",
    ),
    (Meaning::Art, "above over overhead"),
];

/// Properties that say solid by being false.
const OPEN_WORDS: [&str; 2] = ["walkable", "passable"];

pub fn meaning(name: &str) -> Option<Meaning> {
    let mut words = words(name);
    words.extend(Vec::from_iter(words.windows(2).map(<[String]>::concat)));
    let fits = |known: &str, word: &String| match known.strip_suffix('*') {
        Some(stem) => word.starts_with(stem),
        None => word == known || word.strip_suffix('s') == Some(known),
    };
    let says = |list: &str| words.iter().any(|word| list.split(' ').any(|known| fits(known, word)));
    WORDS.iter().find(|(_, list)| says(list)).map(|&(meaning, _)| meaning)
}

/// The words of `isSolid`, `Wall_2` or `one-way`, in lower case.
fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut follows_lower) = (String::new(), false);
    for letter in name.chars() {
        spaced.extend((follows_lower && letter.is_uppercase()).then_some(' '));
        spaced.push(if letter.is_alphabetic() { letter.to_ascii_lowercase() } else { ' ' });
        follows_lower = letter.is_lowercase();
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

/// What a property says, and the value that it needs to say so.
pub fn of_property(name: &str, value: &Property) -> Option<(Meaning, Option<String>)> {
    use Meaning::{Collision, Free, OneWay, Platform, Solid, Wall};
    let last = words(name).pop()?;
    // `has_collision` is a switch, and `collision_group` or `wall_jump` is not.
    let own = meaning(name).filter(|&own| own == OneWay || meaning(&last).is_some());
    let off = ["false", "0"].into_iter().find(|off| equals(value, off)).map(str::to_owned);
    let told = match value {
        Property::Text(text) if words(text).len() <= 3 => {
            meaning(text).map(|told| (told, Some(text.clone())))
        }
        _ => None,
    };
    let is_about_kind = own.is_some() || ["type", "kind", "data", "tag"].contains(&last.as_str());
    match own {
        _ if told.is_some() && is_about_kind => told,
        _ if OPEN_WORDS.contains(&last.as_str()) && own.is_none() => {
            off.map(|off| (Solid, Some(off)))
        }
        Some(Collision | Solid | Wall) if off.is_some() => Some((Free, off)),
        Some(own @ (Collision | Solid | Wall | OneWay | Platform | Free)) if is_set(value) => {
            Some((own, None))
        }
        _ => None,
    }
}
