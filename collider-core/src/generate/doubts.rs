//! Results that follow from the options, but are seldom what was meant.

use alloc::{format, string::String, vec::Vec};

use super::limits::Budget;
use super::pixels::{scale, solid};
use super::{Combine, Image, Options, Solid, hull};
use crate::model::{PartBuf, ShapesBuf};

/// What was noticed in the frames so far.
#[derive(Default)]
pub struct Doubts {
    has_solid: bool,
    /// Until a frame has solid pixels: the greatest alpha, and the threshold that it was under.
    faint: Option<(u8, u8)>,
    /// Until then: the threshold that no visible pixel was as light as.
    dark: Option<u8>,
    empty_combination: Option<Combine>,
    /// The first frame whose typed polygons force a sliver, and the `min_edge` that it breaks.
    sliver: Option<(usize, f64)>,
}

impl Doubts {
    /// Notes a picture, given whether none of its pixels is solid. A few faint frames, as in a fade, are no cause for doubt.
    pub(super) fn saw(&mut self, image: Image<'_>, options: &Options, is_blank: impl Fn() -> bool) {
        self.has_solid = self.has_solid || options.solid == Solid::Ink || !is_blank();
        if self.has_solid || hull::of_alpha(image, 1).is_empty() {
            return;
        }
        if options.solid == Solid::Light {
            self.dark = Some(options.threshold);
        } else {
            self.faint = self.faint.max(Some((solid::greatest_alpha(image), options.threshold)));
        }
    }

    /// Notes a source's frame as a bake by alpha would, after `clear_color` and `scale`, but makes no shapes.
    pub fn look_at(&mut self, image: Image<'_>, options: &Options) {
        let (width, height) = (image.width(), image.height());
        let is_by_alpha = options.solid == Solid::Alpha && options.typed.is_none();
        if self.has_solid
            || !is_by_alpha
            || Budget::default().spend(width, height, options).is_err()
        {
            return;
        }
        let keyed = options.clear_color.map(|key| solid::without_color(image, key));
        let keyed = keyed.as_ref().and_then(|rgba| Image::new(rgba.as_flattened(), width, height));
        let image = keyed.unwrap_or(image);
        let scaled = (options.scale != 1.0).then(|| scale::scaled(image, options.scale, false));
        let image = scaled.as_ref().map_or(image, |scaled| scaled.image());
        self.saw(image, options, || hull::of_alpha(image, options.threshold).is_empty());
    }

    /// If some pixels show but none is solid: the greatest alpha, and the threshold that it is under.
    pub fn faint(&self) -> Option<(u8, u8)> {
        self.faint.filter(|_| !self.has_solid)
    }

    pub(super) fn combined_to_nothing(&mut self, how: Combine) {
        self.empty_combination = Some(how);
    }

    pub(super) fn typed(&mut self, frame: usize, shapes: &ShapesBuf, min_edge: f64) {
        let mut parts = shapes.parts.iter().flatten();
        if !shapes.fitted_is_exact && parts.any(|part| is_sliver(part, min_edge)) {
            self.sliver.get_or_insert((frame, min_edge));
        }
    }

    pub(super) fn into_warnings(self) -> Vec<String> {
        let faint = self.faint().map(|(alpha, threshold)| {
            format!(
                "no pixel is solid, as its greatest alpha is {alpha} and the threshold is {threshold}; \
                 set `threshold = {alpha}` or less"
            )
        });
        let dark = self.dark.filter(|_| !self.has_solid).map(|threshold| {
            format!(
                "no pixel is solid, as none is as light as the threshold, {threshold}; lower `threshold`, \
                 or use `solid = ink` for dark on white"
            )
        });
        let combination = self.empty_combination.map(|how| match how {
            Combine::Majority => {
                "no pixel is solid in half of the frames, so the majority is empty; try `combine = union`"
            }
            _ => "no pixel is solid in every frame, so the intersection is empty; try `combine = union`",
        });
        let sliver = self.sliver.map(|(frame, min_edge)| {
            format!(
                "frame {frame}: the typed polygons force a part with an edge or a corner finer than \
                 `min_edge` = {min_edge}, which Box2D would change; simplify them, or lower `min_edge`"
            )
        });
        [faint, dark, combination.map(Into::into), sliver].into_iter().flatten().collect()
    }
}

/// Whether an edge is under `min_edge`, or a vertex within half of that from its neighbours' chord.
fn is_sliver(PartBuf { vertices }: &PartBuf, min_edge: f64) -> bool {
    (0..vertices.len()).any(|at| {
        let [a, b, c] = [0, 1, 2].map(|step| vertices[(at + step) % vertices.len()]);
        let (edge, chord) = ([b[0] - a[0], b[1] - a[1]], [c[0] - a[0], c[1] - a[1]]);
        let height = (edge[0] * chord[1] - edge[1] * chord[0]) / libm::hypot(chord[0], chord[1]);
        libm::hypot(edge[0], edge[1]) < min_edge || height <= min_edge / 2.0
    })
}
