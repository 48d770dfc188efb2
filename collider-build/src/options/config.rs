//! Options as Rust code states them. The front ends add the methods that bake and load.

use collider_core::generate::{Combine, Effort, Fit, Lighting, Origin, Shape, Solid};

use super::setting::{Refusal, Setting};
use super::table::all_options;
use super::tile_shape::TileShape;
use crate::Error;
use crate::decode::PerAxis;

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
    settings: Vec<Result<Setting, Refusal>>,
    pub(crate) output: Option<String>,
    pub(crate) levels: Vec<String>,
}

/// Defines a method for each row of options.
macro_rules! define_methods {
    ($($struct:ident { $(
        $(#[$doc:meta])*
        $name:ident: $type:ident $(<$item:ident>)? $(= $default:expr)? $(, in $least:literal..=$most:expr)? $(, as $shown:literal)?;
    )* })*) => {
        $($(method!($type $(<$item>)?; $(#[$doc])* $name);)*)*
    };
}

/// Picks the argument that is handiest for an option's type.
macro_rules! method {
    (Vec<Shape>; $($row:tt)*) => { method!(|items: impl IntoIterator<Item = Shape>| Vec::from_iter(items); $($row)*); };
    (f64; $($row:tt)*) => { method!(|value: impl Into<f64>| value.into(); $($row)*); };
    (PerAxis; $($row:tt)*) => { method!(|value: u32| PerAxis([value; 2]); $($row)*); };
    (Option<String>; $($row:tt)*) => { method!(|name: &str| Some(name.to_owned()); $($row)*); };
    // Colours and globs are text to the caller too.
    (Option<Rgb>; $(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        pub fn $name(self, color: &str) -> Self {
            self.with_text(stringify!($name), [color])
        }
    };
    (Vec<$text:ident>; $(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        pub fn $name(self, items: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
            self.with_text(stringify!($name), items)
        }
    };
    (Option<$type:ident>; $($row:tt)*) => { method!(|value: $type| Some(value); $($row)*); };
    ($type:ident; $($row:tt)*) => { method!(|value: $type| value; $($row)*); };
    (|$argument:ident: $type:ty| $value:expr; $(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        pub fn $name(self, $argument: $type) -> Self {
            self.with(Setting::$name($value))
        }
    };
}

impl Config {
    /// The default options.
    pub fn new() -> Self {
        Self::default()
    }

    all_options!(define_methods);

    /// As [`margin`](Self::margin), with one length across and another down. It is `offset` in Bevy's `from_grid`.
    pub fn margin_xy(self, x: u32, y: u32) -> Self {
        self.with(Setting::margin(PerAxis([x, y])))
    }

    /// As [`spacing`](Self::spacing), with one length across and another down. It is `padding` in Bevy's `from_grid`.
    pub fn spacing_xy(self, x: u32, y: u32) -> Self {
        self.with(Setting::spacing(PerAxis([x, y])))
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

    fn with(mut self, setting: Setting) -> Self {
        self.settings.push(setting.checked());
        self
    }

    fn with_text(mut self, name: &str, items: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let items = items.into_iter().map(|item| item.as_ref().to_owned()).collect();
        self.settings.push(Setting::new(name, items, &[]));
        self
    }

    /// The options, or a line for each that is refused. `place` says where the game states them.
    pub(crate) fn checked_settings(&self, place: &str) -> Result<Vec<Setting>, Error> {
        let refusals = self.settings.iter().filter_map(|setting| setting.as_ref().err());
        let faults = Vec::from_iter(refusals.map(|refusal| format!("in {place}: {refusal}")));
        if !faults.is_empty() {
            return Err(Error::new(faults.join("\n")));
        }
        Ok(self.settings.iter().flatten().cloned().collect())
    }
}

#[cfg(test)]
mod tests {
    use collider_core::generate::Options;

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
        assert!(
            matches!(&stated[..], [.., Setting::exclude(globs)] if globs[0].matches("wip/a.png"))
        );
    }
}
