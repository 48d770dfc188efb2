//! Notices the magenta that stands for "clear" in art with no alpha.

use collider_core::generate::Image;

use super::layout::Layout;

pub const MAGENTA: [u8; 3] = [255, 0, 255];
pub const WARNING: &str = "has no clear pixel, so its magenta background is solid; \
                           set `clear_color = \"#ff00ff\"`, or `threshold = 0` to keep it so";

/// Whether an opaque picture has art on magenta, which the options would take as solid.
pub fn is_unstated(image: Image<'_>, layout: &Layout) -> bool {
    let is_key = |pixel: &[u8; 4]| pixel[..3] == MAGENTA;
    let pixels = || (0..image.height()).flat_map(|y| image.row(y));
    let ends = [0, image.height() - 1].map(|y| image.row(y));
    let mut corners = ends.iter().flat_map(|row| [&row[0], &row[row.len() - 1]]);
    layout.clear_color.is_none()
        && layout.threshold > 0
        && !layout.drawing
        && corners.any(is_key)
        && pixels().all(|pixel| pixel[3] == 255)
        && !pixels().all(is_key)
}
