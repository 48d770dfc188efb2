//! Flips, turns, scales and offsets.

/// `[a, b, c, d, e, f]` takes (x, y) to (a x + c y + e, b x + d y + f), as in SVG.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Affine(pub [f64; 6]);

impl Affine {
    /// Changes nothing.
    pub const IDENTITY: Self = Self([1.0, 0.0, 0.0, 1.0, 0.0, 0.0]);
    /// Swaps x and y, which is Tiled's diagonal flip.
    pub const SWAP: Self = Self([0.0, 1.0, 1.0, 0.0, 0.0, 0.0]);

    /// Moves by (x, y).
    #[must_use]
    pub const fn translate(x: f64, y: f64) -> Self {
        Self([1.0, 0.0, 0.0, 1.0, x, y])
    }

    /// Scales about the origin. A negative factor mirrors.
    #[must_use]
    pub const fn scale(x: f64, y: f64) -> Self {
        Self([x, 0.0, 0.0, y, 0.0, 0.0])
    }

    /// Turns about the origin, clockwise with y down. Quarter turns are exact.
    #[must_use]
    pub fn rotate(degrees: f64) -> Self {
        let (mut sin, mut cos) = libm::sincos((degrees % 360.0).to_radians());
        if degrees % 90.0 == 0.0 {
            (sin, cos) = (libm::round(sin), libm::round(cos));
        }
        Self([cos, sin, -sin, cos, 0.0, 0.0])
    }

    /// This, and then `next`.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        let ([a, b, c, d, e, f], [p, q, r, s, ..]) = (self.0, next.0);
        let [x, y] = next.apply([e, f]);
        Self([p * a + r * b, q * a + s * b, p * c + r * d, q * c + s * d, x, y])
    }

    /// Where a point goes.
    #[must_use]
    pub fn apply(self, [x, y]: [f64; 2]) -> [f64; 2] {
        let [a, b, c, d, e, f] = self.0;
        [a * x + c * y + e, b * x + d * y + f]
    }

    pub(super) fn mirrors(self) -> bool {
        let [a, b, c, d, ..] = self.0;
        a * d < b * c
    }

    /// Whether level and upright edges stay level or upright.
    pub(super) fn keeps_axes(self) -> bool {
        let [a, b, c, d, ..] = self.0;
        b == 0.0 && c == 0.0 || a == 0.0 && d == 0.0
    }

    /// How long a unit along x and a unit along y become.
    pub(super) fn stretch(self) -> [f64; 2] {
        let [a, b, c, d, ..] = self.0;
        [libm::sqrt(a * a + b * b), libm::sqrt(c * c + d * d)]
    }
}
