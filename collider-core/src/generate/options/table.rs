//! Every option that bears on shapes, in the order that help lists them.
//!
//! A row is `name: Type = default, what else there is to know;`. The first paragraph of its comment is also its help.

/// Hands the rows to another macro, after that macro's own arguments.
#[doc(hidden)]
#[macro_export]
macro_rules! __shape_options {
    ($($then:ident)::+ { $($arguments:tt)* }) => { $($then)::+! { $($arguments)*

/// The shapes to make. The hull is always there.
///
/// Adding a shape never changes another.
shapes: Vec<Shape> = vec![Shape::Hull], Group::Elsewhere.typed("SHAPES").keeps_shortcut();

/// What makes a pixel solid: alpha at or above the threshold, ink, which is whatever is not white paper, or light.
solid: Solid = Solid::Alpha, Group::Drawings.plain();

/// A colour key: pixels of exactly this colour are clear.
clear_color: Option<Rgb> = None, Group::SolidPixels.typed("#RRGGBB").off("none").keeps_shortcut();

/// The least alpha that is solid. At 0 every pixel is.
threshold: u8 = 128, Group::SolidPixels.typed("0-255").slider(0, 255, 1).keeps_shortcut();

/// The point of each frame that becomes 0, 0. Numbers are fractions of the frame.
origin: Origin = Origin::Center,
    Group::Coordinates.typed("center|top-left|pivot|X,Y").within(-16, 16).keeps_shortcut()
        .hint("It counts in fractions of the frame, so the centre is 0.5, 0.5");

/// Whether y grows upward.
y_up: bool = false, Group::Coordinates.plain().keeps_shortcut();

/// How many pixels make one unit of the output.
pixels_per_unit: f64 = 1.0, Group::Coordinates.typed("PX").within(1e-6, 1e6).keeps_shortcut();

/// The most vertices that a hull keeps.
max_vertices: usize = 16,
    Group::Hull.plain().within(3, HULL_CAPACITY as u32).slider(3, 16, 1).keeps_shortcut();

/// A hull also loses each vertex whose removal costs at most this many square pixels.
epsilon: f64 = 0.0, Group::Hull.typed("AREA").within(0, 1e9).slider(0, 100, 0.5).keeps_shortcut();

/// Whether a hull shrinks or grows when it loses a vertex. With outer, a circle, capsule or box holds every solid pixel.
fit: Fit = Fit::Inner, Group::Hull.plain().keeps_shortcut();

/// Puts the bottom of a circle, capsule or box at the lowest solid pixel, as a body needs.
standing: bool = false, Group::Hull.plain().keeps_shortcut();

/// How far parts and outlines may stray from the solid pixels, either way.
tolerance: f64 = 1.0, Group::Parts.typed("PX").within(0, MAX_LENGTH).slider(0, 10, 0.25).keeps_shortcut();

/// The most vertices that a part has. Box2D's limit is 8.
max_part_vertices: usize = 8,
    Group::Parts.plain().within(3, HULL_CAPACITY as u32).slider(3, 16, 1).keeps_shortcut();

/// Raises the tolerance of a frame or region until it has at most this many parts.
max_parts: Option<usize> = None,
    Group::Parts.typed("COUNT").off("none").within(1, u32::MAX).slider(1, 33, 1).keeps_shortcut();

/// The least distance between a part's vertices. Box2D needs 0.02 × pixels per metre.
///
/// Each vertex is also over half as far from its neighbours' chord.
// The range ends at half, so that the tolerance which a refusal suggests is itself in range.
min_edge: f64 = 0.64,
    Group::Parts.typed("PX").within(0, MAX_LENGTH / 2.0).slider(0, 4, 0.02).keeps_shortcut();

/// How hard to search for fewer parts. `thorough` gives about a sixth fewer, and takes 30 times as long.
effort: Effort = Effort::Quick, Group::Parts.plain().keeps_shortcut();

/// Resizes each frame before anything else.
scale: f64 = 1.0, Group::SolidPixels.typed("FACTOR").within(1e-4, 64).slider(0.05, 4, 0.05).keeps_shortcut();

/// Grows the solid pixels, or shrinks them if negative.
///
/// It moves no origin.
dilate: f64 = 0.0, Group::SolidPixels.typed("PX").within(-MAX_LENGTH, MAX_LENGTH).slider(-16, 16, 0.5);

/// Drops islands of fewer pixels, after `dilate`.
min_area: usize = 0, Group::SolidPixels.typed("PIXELS").slider(0, 200, 1);

/// Makes enclosed holes solid, after `min_area`.
fill_holes: bool = false, Group::SolidPixels.plain().keeps_shortcut();

/// Gives all frames one steady shape.
///
/// It is made from all of them, lined up by their origins.
combine: Combine = Combine::None, Group::SolidPixels.plain();

/// Drops colour regions of fewer pixels.
min_region_area: usize = 50, Group::Drawings.typed("PIXELS").slider(1, 1000, 1).keeps_shortcut();

/// With photo, shadow, glare and tint are evened out before colours are told apart.
lighting: Lighting = Lighting::Flat, Group::Drawings.plain().keeps_shortcut();

    }};
}
