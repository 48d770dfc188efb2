//! Why a frame has no parts or outlines.

use core::fmt;

use crate::generate::concave::mend::TooManyParts;

/// The most parts that one frame may have.
pub(crate) const MAX_PARTS: usize = 200_000;
/// The most pixel corners that the border of one frame's solid pixels may turn at.
pub(crate) const MAX_CORNERS: usize = 1_000_000;

/// A cause, displayed with its remedy.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Failure {
    /// The border of the solid pixels has more than [`MAX_CORNERS`] corners.
    TooManyCorners,
    /// The frame needs more than [`MAX_PARTS`] parts.
    TooManyParts,
    /// Some part would be a sliver at this tolerance, and none of any frame is at the one that `works`.
    Slivers { min_edge: f64, tolerance: f64, works: f64 },
}

impl From<TooManyParts> for Failure {
    fn from(_: TooManyParts) -> Self {
        Self::TooManyParts
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooManyCorners => write!(
                f,
                "the border of the solid pixels has over {MAX_CORNERS} corners, the limit for one \
                 frame; remove specks with `min_area`, `fill_holes` or `dilate`, or lower `scale`"
            ),
            Self::TooManyParts => write!(
                f,
                "the shape needs over {MAX_PARTS} parts, the limit for one frame; raise \
                 `tolerance`, remove specks with `min_area` or `fill_holes`, or lower `scale`"
            ),
            Self::Slivers { min_edge, tolerance, works } => write!(
                f,
                "`min_edge` = {min_edge} cannot be met at `tolerance` = {tolerance}; \
                 `tolerance` = {works} works for any art, and less may do; or lower `min_edge`"
            ),
        }
    }
}
