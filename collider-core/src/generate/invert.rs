//! Swaps solid and empty pixels.

use super::bitmap::Bitmap;

impl Bitmap {
    pub(super) fn inverted(&self) -> Self {
        let mut inverse = Self::new(self.width(), self.height());
        for y in 0..self.height() {
            let mut end = 0;
            for run in self.runs(y) {
                inverse.fill(y, end..run.start);
                end = run.end;
            }
            inverse.fill(y, end..self.width());
        }
        inverse
    }
}
