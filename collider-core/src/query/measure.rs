//! Area, centroid, moment of inertia and bounding circle.

use core::f32::consts::PI;

use super::{Placed, Pose};
use crate::Vec2;

/// What a rigid body of density 1 needs to know of its shape, from [`Placed::mass`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mass {
    /// In square world units. Multiply it by the density for the mass.
    pub area: f32,
    /// The centre of mass, in the world.
    pub centroid: Vec2,
    /// The moment of inertia about the centroid. Multiply it by the density too.
    pub inertia: f32,
}

impl Placed<'_> {
    /// The area, centroid and moment of inertia of its [`parts`](Self::parts), or `None` if it is empty.
    #[must_use]
    pub fn mass(&self) -> Option<Mass> {
        if self.radius > 0.0 {
            return self.round_mass();
        }
        // Sums over the triangles from the middle to each edge, in `f64` because they largely cancel.
        let (mut area, mut moment, mut inertia) = (0.0, [0.0; 2], 0.0);
        for (a, b) in self.centered().polygons().flat_map(super::Ring::edges) {
            let [ax, ay, bx, by] = [a.x, a.y, b.x, b.y].map(f64::from);
            let triangle = (ax * by - ay * bx) / 2.0;
            area += triangle;
            moment =
                [moment[0] + triangle * (ax + bx) / 3.0, moment[1] + triangle * (ay + by) / 3.0];
            inertia += triangle * (ax * ax + ax * bx + bx * bx + ay * ay + ay * by + by * by) / 6.0;
        }
        let [x, y] = moment.map(|sum| sum / area);
        (area > 0.0).then(|| Mass {
            area: area as f32,
            centroid: self.middle() + Vec2::new(x as f32, y as f32),
            inertia: (inertia - area * (x * x + y * y)) as f32,
        })
    }

    /// A box between two half discs, whose own centroids lie `4r / 3π` beyond its ends.
    fn round_mass(&self) -> Option<Mass> {
        let (core, radius) = self.centered().parts().next()?;
        let length = core.edges().map(|(a, b)| (b - a).length()).next()?;
        let (middle, ends) = (2.0 * radius * length, PI * radius * radius);
        let inertia = middle * (4.0 * radius * radius + length * length) / 12.0
            + ends
                * (radius * radius / 2.0
                    + length * length / 4.0
                    + length * 4.0 * radius / (3.0 * PI));
        Some(Mass { area: middle + ends, centroid: self.middle(), inertia })
    }

    /// The centre and radius of a circle around it in the world, or `None` if it is empty.
    ///
    /// The centre is that of the baked bounds, so the radius does not change as the shape turns.
    #[must_use]
    pub fn bounding_circle(&self) -> Option<(Vec2, f32)> {
        let vertices = self.centered().parts().flat_map(|(vertices, _)| vertices);
        Some((self.middle(), vertices.map(Vec2::length).reduce(f32::max)? + self.radius))
    }

    fn middle(&self) -> Vec2 {
        self.pose.to_world(self.local.bounds().center())
    }

    /// The same shape with its middle at zero, where `f32` is finest.
    fn centered(&self) -> Self {
        let mut centered = *self;
        centered.pose =
            Pose { position: -self.pose.axes.apply(self.local.bounds().center()), ..self.pose };
        centered
    }
}
