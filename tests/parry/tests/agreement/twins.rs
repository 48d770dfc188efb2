//! Random shapes at random poses, each made twice: for collider and for parry.

use collider_core::generate::{Image, Options, Shape, SpriteBuf, sprite};
use collider_core::{Detail, Placed, Pose, Vec2};
use fastrand::Rng;
use parry2d::math::{Pose as Isometry, Vector};
use parry2d::shape::{ConvexPolygon, SharedShape};

pub struct Twins<'a> {
    pub ours: Placed<'a>,
    pub theirs: SharedShape,
    pub isometry: Isometry,
    /// The polygons that `theirs` is made of.
    pub parts: Vec<SharedShape>,
}

pub struct Maker<'a> {
    pub rng: Rng,
    sprites: &'a [SpriteBuf],
}

/// Runs `case` on one shape after another, and checks that a fair share of the cases were hits and a fair share misses.
pub fn cases(seed: u64, count: usize, mut case: impl FnMut(&mut Maker<'_>) -> bool) {
    let mut rng = Rng::with_seed(seed);
    let sprites: Vec<_> = (0..24).map(|_| blobs(&mut rng)).collect();
    let mut maker = Maker { rng, sprites: &sprites };
    let hits = (0..count).filter(|_| case(&mut maker)).count();
    assert!((count / 20..=count - count / 20).contains(&hits), "{hits} of {count} cases hit");
}

/// A few discs, some of which are cut out of the others.
fn blobs(rng: &mut Rng) -> SpriteBuf {
    let discs: Vec<_> =
        (0..rng.usize(1..7)).map(|_| (rng.i32(8..40), rng.i32(8..40), rng.i32(4..16))).collect();
    let is_solid = |x: i32, y: i32| {
        let first = discs
            .iter()
            .position(|&(cx, cy, radius)| (x - cx).pow(2) + (y - cy).pow(2) < radius * radius);
        first.is_some_and(|index| index % 3 != 1)
    };
    let rgba: Vec<u8> =
        (0..48 * 48).flat_map(|at| [0, 0, 0, 255 * u8::from(is_solid(at % 48, at / 48))]).collect();
    let mut options = Options::default();
    (options.shapes, options.y_up, options.max_vertices) =
        (vec![Shape::Parts], rng.bool(), rng.usize(3..=16));
    sprite([Image::new(&rgba, 48, 48).unwrap()], &options).unwrap()
}

impl<'a> Maker<'a> {
    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * self.rng.f32()
    }

    pub fn vector(&mut self, reach: f32) -> Vector {
        Vector::new(self.between(-reach, reach), self.between(-reach, reach))
    }

    pub fn any(&mut self) -> Twins<'a> {
        let detail =
            [Detail::Parts, Detail::Parts, Detail::Hull, Detail::Shrunk(0.7)][self.rng.usize(..4)];
        self.at_detail(detail)
    }

    pub fn convex(&mut self) -> Twins<'a> {
        let detail = [Detail::Hull, Detail::Hull, Detail::Bounds][self.rng.usize(..3)];
        self.at_detail(detail)
    }

    fn at_detail(&mut self, detail: Detail) -> Twins<'a> {
        let frame = self.sprites[self.rng.usize(..self.sprites.len())].as_sprite().frame(0);
        let (position, angle) = (self.vector(30.0), self.between(-7.0, 7.0));
        let scale = Vector::new(self.between(0.4, 2.0), self.between(0.4, 2.0));
        let (flip_x, flip_y) = (self.rng.bool(), self.rng.bool());
        let pose =
            Pose::new(position).rotated(angle).stretched(scale).flipped_x(flip_x).flipped_y(flip_y);

        let bounds = frame.bounds().unwrap();
        let corners = |factor: f32| {
            let half = bounds.size() * factor / 2.0;
            [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
                .map(|(x, y)| bounds.center() + Vec2::new(half.x * x, half.y * y))
                .to_vec()
        };
        let polygons = match detail {
            Detail::Parts => frame.parts().unwrap().map(<[Vec2]>::to_vec).collect(),
            Detail::Hull => vec![frame.hull().to_vec()],
            Detail::Shrunk(factor) => vec![corners(factor)],
            _ => vec![corners(1.0)],
        };
        let scale =
            scale * Vector::new(if flip_x { -1.0 } else { 1.0 }, if flip_y { -1.0 } else { 1.0 });
        let parts: Vec<_> = polygons.iter().map(|polygon| scaled(polygon, scale)).collect();
        let theirs = match &parts[..] {
            [only] => only.clone(),
            many => SharedShape::compound(
                many.iter().map(|part| (Isometry::IDENTITY, part.clone())).collect(),
            ),
        };
        Twins {
            ours: frame.at(pose).with_detail(detail),
            theirs,
            isometry: Isometry::new(position, angle),
            parts,
        }
    }
}

/// parry's poses have no scale, so it goes into the points.
fn scaled(polygon: &[Vec2], scale: Vector) -> SharedShape {
    let mut points: Vec<_> = polygon.iter().map(|point| point.to::<Vector>() * scale).collect();
    if scale.x * scale.y < 0.0 {
        points.reverse();
    }
    SharedShape::new(ConvexPolygon::from_convex_polyline_unmodified(points).unwrap())
}
