//! The builder behind [`bake`](crate::bake()).

use std::path::Path;
use std::{env, process};

use super::{handover, script};
use crate::bake::parallel::job_count;
use crate::options::Setting;
use crate::{Combine, Error, Fit, Lighting, Origin, Shape, Solid};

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
    output: Option<String>,
}

/// Defines methods that each record one option under their own name.
macro_rules! setters {
    ($($(#[$doc:meta])* $name:ident($value:ident: $type:ty) => $items:expr;)*) => {$(
        $(#[$doc])*
        pub fn $name(mut self, $value: $type) -> Self {
            self.typed.push((stringify!($name), $items.into_iter().map(|item| item.to_string()).collect()));
            self
        }
    )*};
}

impl Config {
    /// The default options.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// The shapes to bake. The hull is always there.
        shapes(shapes: impl IntoIterator<Item = Shape>) => shapes.into_iter().map(word);
        /// What makes a pixel solid. Default: alpha.
        solid(solid: Solid) => [word(solid)];
        /// The least alpha that is solid. At 0 every pixel is. Default: 128.
        threshold(alpha: u8) => [alpha];
        /// The point of each frame that becomes (0, 0). Default: its centre.
        origin(origin: Origin) => origin_items(origin);
        /// Whether y grows upward. Default: false.
        y_up(y_up: bool) => [y_up];
        /// How many pixels make one unit of the output. Default: 1.
        pixels_per_unit(pixels: impl Into<f64>) => [pixels.into()];
        /// The most vertices that a hull keeps, from 3 to 16. Default: 16.
        max_vertices(count: usize) => [count];
        /// A hull also loses each vertex whose removal costs at most this many px². Default: 0.
        epsilon(area: impl Into<f64>) => [area.into()];
        /// Whether a hull shrinks or grows when it loses a vertex. Default: inner.
        fit(fit: Fit) => [word(fit)];
        /// The width of a cell in a strip or grid.
        frame_width(pixels: u32) => [pixels];
        /// The height of a cell in a strip or grid.
        frame_height(pixels: u32) => [pixels];
        /// The border around a grid's cells. Default: 0.
        margin(pixels: u32) => [pixels];
        /// The gap between a grid's cells. Default: 0.
        spacing(pixels: u32) => [pixels];
        /// Bakes this Aseprite layer alone, hidden or not, in place of the visible ones.
        layer(name: &str) => [name];
        /// How far parts and outlines may stray from the solid pixels, either way. Default: 1.
        tolerance(pixels: impl Into<f64>) => [pixels.into()];
        /// The most vertices that a part has, from 3 to 16. Default: 8.
        max_part_vertices(count: usize) => [count];
        /// Raises the tolerance of a frame or region until it has at most this many parts.
        max_parts(count: usize) => [count];
        /// The least distance between a part's vertices. Box2D needs 0.02 × pixels per metre. Default: 0.64.
        min_edge(pixels: impl Into<f64>) => [pixels.into()];
        /// Resizes each frame before anything else. Default: 1.
        scale(factor: impl Into<f64>) => [factor.into()];
        /// Grows the solid pixels, or shrinks them if negative. Default: 0.
        dilate(pixels: impl Into<f64>) => [pixels.into()];
        /// Drops islands of fewer pixels. Default: 0.
        min_area(pixels: usize) => [pixels];
        /// Whether enclosed holes become solid. Default: false.
        fill_holes(fill: bool) => [fill];
        /// Gives all frames of a sprite one steady shape. Default: none.
        combine(combine: Combine) => [word(combine)];
        /// Drops colour regions of fewer pixels. Default: 50.
        min_region_area(pixels: usize) => [pixels];
        /// How colours are told apart for ink and regions. Default: flat.
        lighting(lighting: Lighting) => [word(lighting)];
        /// Globs of files and folders to leave out, relative to the baked folder.
        exclude(globs: impl IntoIterator<Item = impl AsRef<str>>) => globs.into_iter().map(|glob| glob.as_ref().to_owned());
    }

    /// The name of the generated file in `OUT_DIR`. A second bake needs its own. Default: `colliders.rs`.
    pub fn output(mut self, file_name: &str) -> Self {
        self.output = Some(file_name.to_owned());
        self
    }

    /// As [`bake`](crate::bake()), with these options.
    pub fn bake(&self, folder: impl AsRef<Path>) {
        if let Err(error) = self.try_bake(folder) {
            eprintln!("error: {error}");
            process::exit(1);
        }
    }

    /// As [`try_bake`](crate::try_bake), with these options.
    ///
    /// # Errors
    /// Lists every option that is out of range, or else every file that could not be baked.
    pub fn try_bake(&self, folder: impl AsRef<Path>) -> Result<(), Error> {
        let out_dir = env::var_os("OUT_DIR").ok_or_else(|| {
            Error::new("OUT_DIR is not set; bake from build.rs, or use `collider_core::generate` at run time")
        })?;
        let outcome = script::bake_into(self, folder.as_ref(), Path::new(&out_dir), job_count());
        outcome.directives.iter().for_each(|line| println!("{line}"));
        outcome.decoded.map(drop)
    }

    pub(crate) fn checked_settings(&self) -> Result<Vec<Setting>, Error> {
        let checked: Vec<_> =
            self.typed.iter().map(|(name, items)| Setting::new(name, items.clone(), &[])).collect();
        let faults: Vec<_> = checked
            .iter()
            .filter_map(|one| Some(format!("in build.rs: {}", one.as_ref().err()?)))
            .collect();
        if faults.is_empty() {
            Ok(checked.into_iter().flatten().collect())
        } else {
            Err(Error::new(faults.join("\n")))
        }
    }

    pub(crate) fn checked_output(&self) -> Result<&str, Error> {
        let name = self.output.as_deref().unwrap_or(handover::DEFAULT_OUTPUT);
        if Path::new(name).file_name().is_some_and(|file_name| file_name == name) {
            return Ok(name);
        }
        Err(Error::new(format!(
            "in build.rs: output must be a file name such as \"tiles.rs\", not {name:?}"
        )))
    }
}

/// The word for a variant, which is its own name.
fn word(variant: impl std::fmt::Debug) -> String {
    format!("{variant:?}")
}

fn origin_items(origin: Origin) -> Vec<String> {
    match origin {
        Origin::Point(x, y) => vec![x.to_string(), y.to_string()],
        Origin::TopLeft => vec!["top_left".into()],
        named => vec![word(named)],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::options::{OPTIONS, Settings};

    #[test]
    fn every_option_has_a_method_that_sets_it() {
        let config =
            Config::new().shapes([Shape::Mask, Shape::Outline]).solid(Solid::Ink).threshold(1);
        let config = config
            .origin(Origin::Point(0.1, 1.0))
            .y_up(true)
            .pixels_per_unit(32)
            .max_vertices(5)
            .epsilon(0.5);
        let config = config
            .fit(Fit::Outer)
            .frame_width(2)
            .frame_height(3)
            .margin(4)
            .spacing(5)
            .layer("a, b");
        let config = config
            .tolerance(2.5f32)
            .max_part_vertices(6)
            .max_parts(7)
            .min_edge(2)
            .scale(0.5)
            .dilate(-1);
        let config = config.min_area(8).fill_holes(true).combine(Combine::Union).min_region_area(9);
        let config = config.lighting(Lighting::Photo).exclude(["wip"]);
        assert!(
            config.typed.iter().map(|&(name, _)| name).eq(OPTIONS.iter().map(|option| option.name))
        );

        let settings = config.checked_settings().unwrap();
        for setting in &settings {
            assert!(
                Settings::default().with([setting]) != Settings::default()
                    || setting.exclusions().is_some()
            );
        }
        assert_eq!(Settings::default().with(&settings).shapes.origin, Origin::Point(0.1, 1.0));
    }
}
