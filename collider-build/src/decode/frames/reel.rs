//! The pictures of one file, whatever its format, decoded one at a time.

use collider_core::generate::Image;

use super::picture::Picture;
use crate::decode::limits;

/// Turns the picture that was shown last into that of this frame, and tells how long it is shown.
type Draw<'a> = Box<dyn FnMut(usize, &mut Picture) -> Result<Option<u32>, String> + 'a>;

/// An opened file that is within the limits. Nothing is decoded until a frame is shown.
pub struct Reel<'a> {
    pub size: [usize; 2],
    /// A still has one.
    pub frames: usize,
    /// Those of the largest picture that is held to draw a frame.
    pub pixels: u64,
    /// A doubt about the file.
    pub warning: Option<String>,
    draw: Draw<'a>,
    picture: Picture,
    shown: Option<(usize, Option<u32>)>,
}

impl<'a> Reel<'a> {
    pub fn new(
        size: [usize; 2],
        frames: usize,
        draw: impl FnMut(usize, &mut Picture) -> Result<Option<u32>, String> + 'a,
    ) -> Self {
        Self {
            size,
            frames,
            pixels: limits::area(size),
            warning: None,
            draw: Box::new(draw),
            picture: Picture::default(),
            shown: None,
        }
    }

    pub fn still(size: [usize; 2], decode: impl FnOnce() -> Result<Picture, String> + 'a) -> Self {
        let mut decode = Some(decode);
        Self::new(size, 1, move |_, picture| {
            *picture = decode.take().expect("a reel that has failed is not shown again")()?;
            Ok(None)
        })
    }

    /// A frame's pixels and milliseconds. Asking for the same frame again costs nothing.
    pub fn show(&mut self, index: usize) -> Result<(Image<'_>, Option<u32>), String> {
        let milliseconds = match self.shown {
            Some((shown, milliseconds)) if shown == index => milliseconds,
            _ => (self.draw)(index, &mut self.picture)?,
        };
        self.shown = Some((index, milliseconds));
        Ok((self.picture.image(), milliseconds))
    }

    /// The first frame, which is all of a still.
    pub fn into_picture(mut self) -> Result<Picture, String> {
        self.show(0)?;
        Ok(self.picture)
    }
}
