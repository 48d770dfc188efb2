//! What decoding gives: a stream of frames, and then a summary.

use collider_core::Direction;
use collider_core::generate::Image;

use super::picture::Picture;

/// One frame, lent for the length of a call.
#[derive(Clone, Copy, Debug)]
pub struct SourceFrame<'a> {
    /// The pixels, upright and untrimmed.
    pub image: Image<'a>,
    /// The frame in each of the layout's `layers`, at the size of `image`.
    pub layers: &'a [Image<'a>],
    /// The frame in each of the layout's `painted` pictures, at the size of `image`.
    pub painted: &'a [Image<'a>],
    /// Its top left in the one sheet that a renderer draws from, if it lies there as it was drawn.
    pub corner: Option<[usize; 2]>,
    /// The name that an atlas gives it.
    pub name: Option<&'a str>,
    /// How long it is shown.
    pub milliseconds: Option<u32>,
    /// The file's own pivot, as fractions of the frame, y down.
    pub pivot: Option<[f64; 2]>,
    /// Aseprite's slices that show on this frame, in file order.
    pub slices: &'a [SourceSlice<'a>],
}

impl<'a> SourceFrame<'a> {
    pub(crate) fn plain(image: Image<'a>) -> Self {
        Self {
            image,
            layers: &[],
            painted: &[],
            corner: None,
            name: None,
            milliseconds: None,
            pivot: None,
            slices: &[],
        }
    }
}

/// A named rectangle on one frame. All is in pixels from the frame's top left, y down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SourceSlice<'a> {
    /// The name that the artist gave it, which need not be unique.
    pub name: &'a str,
    /// Its top left.
    pub corner: [f64; 2],
    /// Its width and height.
    pub size: [f64; 2],
    /// The point that the artist marked, if any.
    pub pivot: Option<[f64; 2]>,
}

/// A named animation.
#[derive(Clone, Debug, PartialEq)]
pub struct SourceTag {
    /// The name that the artist gave it.
    pub name: String,
    /// How it plays, which `frames` already follows.
    pub direction: Direction,
    /// One cycle, in play order: ping-pong over frames 0 to 2 is `[0, 1, 2, 1]`.
    pub frames: Vec<u32>,
}

/// What a file holds besides its frames.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    /// The animations, in file order.
    pub tags: Vec<SourceTag>,
    /// The names of the slices, in file order, even of those that show on no frame.
    pub slices: Vec<String>,
    /// Doubts about the result. They do not name the sprite, since results are cached by content.
    pub warnings: Vec<String>,
    /// What the art shows, if it is a picture whose frame size was left to a guess.
    pub(crate) sighting: Option<crate::decode::sheet::notice::Sighting>,
    /// Whether it seems to have a colour key that the options do not state.
    pub(crate) is_keyed: bool,
}

/// Where a frame came from, so that the same frame can be taken from another picture.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    /// Its number in the animation. A blank cell that only pads a sheet has none.
    pub index: Option<usize>,
    /// The length of the animation.
    pub count: usize,
    /// Absent for a frame that is a whole picture.
    pub sheet: Option<Cutter<'a>>,
}

/// Cuts one frame from any sheet of the size of the art's.
#[derive(Clone, Copy)]
pub struct Cutter<'a> {
    pub size: [usize; 2],
    pub cut: &'a dyn Fn(Image<'_>) -> Picture,
}

/// Takes each frame in turn from a reader.
pub type Each<'a> = &'a mut dyn FnMut(SourceFrame<'_>, Place<'_>) -> Result<(), String>;
