//! A frame's other pictures: Aseprite layers, and pictures painted beside the art.

use crate::decode::frames::frame::Place;
use crate::decode::frames::picture::Picture;
use crate::decode::frames::reel::Reel;
use crate::decode::sheet::grid::Cell;
use crate::error::Problem;

/// Pictures that follow the art, frame by frame.
pub struct Extra<'a> {
    /// The relative path of their file.
    pub path: &'a str,
    pub reel: Reel<'a>,
    /// What to do if they do not fit the art.
    pub remedy: &'static str,
}

impl Extra<'_> {
    /// The picture for the art's frame of this `size` at this `place`.
    pub fn picture(&mut self, size: [usize; 2], place: Place<'_>) -> Result<Picture, Problem> {
        self.find(size, place).map_err(|why| Problem::new(self.path, why))
    }

    fn find(&mut self, size: [usize; 2], place: Place<'_>) -> Result<Picture, String> {
        let (reel, count) = (&mut self.reel, place.count);
        let is_still = reel.frames == 1;
        match (place.sheet, place.index) {
            (Some(sheet), _) if is_still && reel.size == sheet.size => {
                Ok((sheet.cut)(reel.show(0)?.0))
            }
            (_, index) if (reel.frames, reel.size) == (count, size) => match index {
                Some(index) => Ok(reel.show(index)?.0.into()),
                None => Ok(Picture::clear(size[0], size[1])),
            },
            (None, Some(index)) if is_still => match columns(reel.size, size, count) {
                Some(columns) => {
                    let corner = [index % columns * size[0], index / columns * size[1]];
                    Ok(Cell { index, count, corner, size }.of(reel.show(0)?.0).into())
                }
                None => Err(self.misfit(size, place)),
            },
            _ => Err(self.misfit(size, place)),
        }
    }

    fn misfit(&self, size: [usize; 2], place: Place<'_>) -> String {
        let own = extent(self.reel.frames, self.reel.size);
        let art = match place.sheet {
            Some(sheet) if self.reel.frames == 1 => extent(1, sheet.size),
            _ => extent(place.count, size),
        };
        format!("is {own}, but the art is {art}; {}", self.remedy)
    }
}

/// How many columns a `sheet` has, if it is `count` cells of this `size` with no row or column to spare.
pub fn columns(sheet: [usize; 2], size: [usize; 2], count: usize) -> Option<usize> {
    let columns = sheet[0].checked_div(size[0]).filter(|columns| (1..=count).contains(columns))?;
    (sheet == [columns * size[0], count.div_ceil(columns) * size[1]]).then_some(columns)
}

/// How a message gives the size of an animation or a still.
pub fn extent(frames: usize, [width, height]: [usize; 2]) -> String {
    match frames {
        1 => format!("{width}x{height} px"),
        _ => format!("{frames} frames of {width}x{height} px"),
    }
}
