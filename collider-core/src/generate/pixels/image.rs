//! A borrowed rectangle of pixels.

/// The pixels of one frame: red, green, blue and alpha bytes, not premultiplied, top row first.
#[derive(Clone, Copy)]
pub struct Image<'a> {
    rgba: &'a [u8],
    width: usize,
    height: usize,
    /// Pixels from the start of one row to the start of the next.
    stride: usize,
}

impl<'a> Image<'a> {
    /// Borrows a picture, or gives `None` unless `rgba` holds exactly `width * height * 4` bytes.
    #[must_use]
    pub fn new(rgba: &'a [u8], width: usize, height: usize) -> Option<Self> {
        let fits = width.checked_mul(height)?.checked_mul(4)? == rgba.len();
        fits.then_some(Self { rgba, width, height, stride: width })
    }

    /// One cell of a sheet, with no copy made, or `None` if it reaches outside this picture.
    #[must_use]
    pub fn crop(self, x: usize, y: usize, width: usize, height: usize) -> Option<Self> {
        let fits = x.checked_add(width)? <= self.width && y.checked_add(height)? <= self.height;
        if !fits {
            return None;
        }
        if width == 0 || height == 0 {
            return Some(Self { rgba: &[], width, height, stride: 0 });
        }
        Some(Self { rgba: &self.rgba[(y * self.stride + x) * 4..], width, height, ..self })
    }

    /// The width in pixels.
    #[must_use]
    pub fn width(self) -> usize {
        self.width
    }

    /// The height in pixels.
    #[must_use]
    pub fn height(self) -> usize {
        self.height
    }

    /// The pixels of row `y`.
    ///
    /// # Panics
    /// If `y` is not less than the height.
    #[must_use]
    pub fn row(self, y: usize) -> &'a [[u8; 4]] {
        assert!(y < self.height, "row {y} of an image {} px high", self.height);
        let start = y * self.stride * 4;
        self.rgba[start..start + self.width * 4].as_chunks().0
    }
}

impl core::fmt::Debug for Image<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "Image({}x{})", self.width, self.height)
    }
}
