//! Options as Rust code states them. The front ends add the methods that bake and load.

use collider_core::__private::options::OptionValue;
#[allow(clippy::wildcard_imports, reason = "the rows name their own types")]
use collider_core::generate::*;

use super::Setting;
use super::levels::TileShape;
use super::vocabulary::choice_options;
use crate::decode::layout_options;

/// Options for a bake. The folder's `colliders.toml` wins over them, and the macro's arguments over both.
///
/// ```no_run
/// use collider_build::{Config, Shape};
///
/// Config::new().shapes([Shape::Parts]).y_up(true).pixels_per_unit(32).bake("assets");
/// ```
///
/// Lengths are in pixels after `scale`, except those of a grid. A value out of range is reported by the bake.
#[derive(Clone, Debug, Default)]
#[must_use = "nothing is baked until `bake` or `try_bake` is called"]
pub struct Config {
    typed: Vec<(&'static str, Vec<String>)>,
    pub(crate) output: Option<String>,
    pub(crate) levels: Vec<String>,
}

/// Defines a method for each row of options.
macro_rules! setters {
    ($($(#[doc = $doc:literal])+ $name:ident: $type:ident $(<$item:ident>)? = $default:expr, $about:expr;)*) => {$(
        setter! {
            $type $(<$item>)?, $name,
            $(#[doc = $doc])+
            #[doc = concat!("\n Default: `", default_text!($type, $default), "`.")]
        }
    )*};
}

/// A default as its method would take it.
macro_rules! default_text {
    (PerAxis, $default:expr) => {
        "0"
    };
    ($type:ident, $default:expr) => {
        stringify!($default)
    };
}

/// Picks the argument that is handiest for an option's type, and the way from it to text.
macro_rules! setter {
    (Option<$type:ident>, $($rest:tt)*) => { setter!($type, $($rest)*); };
    (Vec<Pattern>, $($rest:tt)*) => {
        setter!(|globs: impl IntoIterator<Item = impl AsRef<str>>| globs.into_iter().map(|glob| glob.as_ref().to_owned()).collect(), $($rest)*);
    };
    (Vec<String>, $($rest:tt)*) => { setter!(Vec<Pattern>, $($rest)*); };
    (Vec<$type:ident>, $($rest:tt)*) => {
        setter!(|items: impl IntoIterator<Item = $type>| Vec::from_iter(items).items(), $($rest)*);
    };
    (String, $($rest:tt)*) => { setter!(|name: &str| vec![name.to_owned()], $($rest)*); };
    (Rgb, $($rest:tt)*) => { setter!(|color: &str| vec![color.to_owned()], $($rest)*); };
    (PerAxis, $($rest:tt)*) => { setter!(u32, $($rest)*); };
    (f64, $($rest:tt)*) => { setter!(|value: impl Into<f64>| value.into().items(), $($rest)*); };
    ($type:ident, $($rest:tt)*) => { setter!(|value: $type| value.items(), $($rest)*); };
    (|$value:ident: $argument:ty| $items:expr, $name:ident, $(#[$doc:meta])*) => {
        $(#[$doc])*
        pub fn $name(self, $value: $argument) -> Self {
            self.with(stringify!($name), $items)
        }
    };
}

impl Config {
    /// The default options.
    pub fn new() -> Self {
        Self::default()
    }

    collider_core::__shape_options!(setters {});
    layout_options!(setters {});
    choice_options!(setters {});

    /// As [`margin`](Self::margin), with one length across and another down. It is `offset` in Bevy's `from_grid`.
    pub fn margin_xy(self, x: u32, y: u32) -> Self {
        self.with("margin", vec![x, y].items())
    }

    /// As [`spacing`](Self::spacing), with one length across and another down. It is `padding` in Bevy's `from_grid`.
    pub fn spacing_xy(self, x: u32, y: u32) -> Self {
        self.with("spacing", vec![x, y].items())
    }

    /// Also bakes the Tiled and LDtk maps that fit a glob such as `"maps/*.tmx"`, which starts at the baked folder. Each
    /// call adds one, as does each `[[levels]]` table of `colliders.toml`.
    pub fn levels(mut self, glob: &str) -> Self {
        self.levels.push(glob.to_owned());
        self
    }

    /// The name of the generated file in `OUT_DIR`. A second bake needs its own. Default: `colliders.rs`.
    pub fn output(mut self, file_name: &str) -> Self {
        self.output = Some(file_name.to_owned());
        self
    }

    fn with(mut self, name: &'static str, items: Vec<String>) -> Self {
        self.typed.push((name, items));
        self
    }

    /// The options, or a line for each that is refused. `place` says where the game states them.
    pub(crate) fn checked_settings(&self, place: &str) -> Result<Vec<Setting>, crate::Error> {
        let checked: Vec<_> =
            self.typed.iter().map(|(name, items)| Setting::new(name, items.clone(), &[])).collect();
        let faults: Vec<_> = checked
            .iter()
            .filter_map(|one| Some(format!("in {place}: {}", one.as_ref().err()?)))
            .collect();
        if faults.is_empty() {
            Ok(checked.into_iter().flatten().collect())
        } else {
            Err(crate::Error::new(faults.join("\n")))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::options::Settings;

    #[test]
    fn a_value_of_each_type_arrives_as_it_was_given() {
        let config = Config::new().shapes([Shape::Mask, Shape::Outline]).threshold(1).y_up(true);
        let config = config.origin(Origin::Point(0.1, 1.0)).tolerance(2.5f32).dilate(-1);
        let config = config.max_parts(7).frame_width(2).layer("a, b").exclude(["wip"]);
        let stated = config.checked_settings("a test").unwrap();
        let settings = Settings::default().with(&stated);

        let mut shapes = Options::default();
        (shapes.shapes, shapes.threshold, shapes.y_up) =
            (vec![Shape::Mask, Shape::Outline], 1, true);
        (shapes.origin, shapes.tolerance) = (Origin::Point(0.1, 1.0), 2.5);
        (shapes.dilate, shapes.max_parts) = (-1.0, Some(7));
        assert_eq!(settings.shapes, shapes);
        let layout = settings.layout();
        assert_eq!((layout.frame_width, layout.chosen_layer()), (Some(2), Some("a, b")));
        assert!(stated.last().unwrap().exclusions().unwrap()[0].matches("wip/a.png"));
    }
}
