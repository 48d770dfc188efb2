//! White paper and the four colours of ink, as the bytes that a picture is reduced to.

use crate::Color;

pub(super) const WHITE: u8 = 0;
pub(super) const BLACK: u8 = 1;
pub(super) const RED: u8 = 2;
pub(super) const GREEN: u8 = 3;
pub(super) const BLUE: u8 = 4;

/// The colour that a class stands for, unless it is white.
pub(super) fn ink(class: u8) -> Option<Color> {
    match class {
        BLACK => Some(Color::Black),
        RED => Some(Color::Red),
        GREEN => Some(Color::Green),
        BLUE => Some(Color::Blue),
        _ => None,
    }
}
