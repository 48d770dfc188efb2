//! Every option that bears on shapes, in the order that help lists them.
//!
//! A row is `name: Type = default, in least..=most, as "WHAT HELP SHOWS FOR THE VALUE";`, and the last two parts may be
//! left out. Its comment, as far as `Default:`, is also its help.
//!
//! To add an option, add a row here, or to collider-build's `options/table.rs` if it cuts frames, and one to docs/options.md. Name
//! it in collider-cli's `serve/page/controls.rs` to give it a control.

/// Calls another macro with `Options { rows }`, followed by any tokens that are given.
#[doc(hidden)]
#[macro_export]
macro_rules! __shape_options {
    ($then:ident $($more:tt)*) => { $then! { Options {

/// The shapes to make. The hull is always there. Default: `hull`.
///
/// Adding a shape never changes another.
shapes: Vec<Shape> = vec![Shape::Hull], as "SHAPES";

/// What makes a pixel solid: alpha at or above the threshold, ink, which is whatever is not white paper, or light.
/// Default: `alpha`.
solid: Solid = Solid::Alpha;

/// A colour key: pixels of exactly this colour are clear. Default: `none`.
clear_color: Option<Rgb> = None, as "#RRGGBB";

/// The least alpha that is solid. At 0 every pixel is. Default: `128`.
threshold: u8 = 128, as "0-255";

/// The point of each frame that becomes 0, 0. Numbers are fractions of the frame. Default: `center`.
origin: Origin = Origin::Center, in -16..=16, as "center|top-left|pivot|feet|X,Y";

/// Whether y grows upward. Default: `false`.
y_up: bool = false;

/// How many pixels make one unit of the output. Default: `1`.
pixels_per_unit: f64 = 1.0, in 1e-6..=1e6, as "PX";

/// The most vertices that a hull keeps. Default: `16`.
max_vertices: usize = 16, in 3..=HULL_CAPACITY, as "3-16";

/// A hull also loses each vertex whose removal costs at most this many square pixels. Default: `0`.
epsilon: f64 = 0.0, in 0..=1e9, as "AREA";

/// Whether a hull shrinks or grows when it loses a vertex. With outer, a circle, capsule or box holds every solid pixel.
/// Default: `inner`.
fit: Fit = Fit::Inner;

/// Puts the bottom of a circle, capsule or box at the lowest solid pixel, as a body needs. With `origin = feet` it is
/// centred there too. Default: `false`.
standing: bool = false;

/// How far parts and outlines may stray from the solid pixels, either way. Default: `1`.
tolerance: f64 = 1.0, in 0..=1024, as "PX";

/// The most vertices that a part has. Box2D's limit is 8. Default: `8`.
max_part_vertices: usize = 8, in 3..=HULL_CAPACITY, as "3-16";

/// Raises the tolerance of a frame or region until it has at most this many parts. Default: `none`.
max_parts: Option<usize> = None, in 1..=u32::MAX, as "COUNT";

/// The least distance between a part's vertices. Box2D needs 0.02 × pixels per metre. Default: `0.64`.
///
/// Each vertex is also over half as far from its neighbours' chord.
// Its range is half of the tolerance's, so that the tolerance which a refusal suggests is itself in range.
min_edge: f64 = 0.64, in 0..=512, as "PX";

/// How hard to search for fewer parts. `thorough` gives about a sixth fewer, and takes 30 times as long.
/// Default: `quick`.
effort: Effort = Effort::Quick;

/// Resizes each frame before anything else. Default: `1`.
scale: f64 = 1.0, in 1e-4..=64, as "FACTOR";

/// Grows the solid pixels, or shrinks them if negative. Default: `0`.
///
/// It moves no origin.
dilate: f64 = 0.0, in -1024..=1024, as "PX";

/// Drops islands of fewer pixels, after `dilate`. Default: `0`.
min_area: usize = 0, as "PIXELS";

/// Makes enclosed holes solid, after `min_area`. Default: `false`.
fill_holes: bool = false;

/// Gives all frames one steady shape. Default: `none`.
///
/// It is made from all of them, lined up by their origins.
combine: Combine = Combine::None;

/// Keeps only this many of the lowest rows of solid pixels, after `combine`. Default: `none`.
///
/// It is what stands on the ground, in a game seen from above.
footprint: Option<usize> = None, in 1..=MAX_SIDE, as "PX";

/// Drops colour regions of fewer pixels. Default: `50`.
min_region_area: usize = 50, as "PIXELS";

/// With photo, shadow, glare and tint are evened out before colours are told apart. Default: `flat`.
lighting: Lighting = Lighting::Flat;

    } $($more)* } };
}
