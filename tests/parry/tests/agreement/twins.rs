//! Random shapes at random poses, each made twice: for collider and for parry.

use collider_core::generate::{Image, Options, Shape, SpriteBuf, sprite};
use collider_core::{Capsule, Circle, Detail, Frame, Placed, Polygon, Pose, Vec2};
use fastrand::Rng;
use parry2d::math::{Pose as Isometry, Vector};
use parry2d::shape::SharedShape;

pub struct Twins<'a> {
    pub ours: Placed<'a>,
    pub theirs: SharedShape,
    pub isometry: Isometry,
    /// The convex shapes that `theirs` is made of.
    pub parts: Vec<SharedShape>,
    /// The vertices of each of those in the world, and their radius.
    pub cores: Vec<Vec<Vector>>,
    pub radius: f32,
}

pub struct Maker<'a> {
    pub rng: Rng,
    sprites: &'a [SpriteBuf],
    /// The sprites' hulls, wound the other way.
    backward: &'a [Vec<Vec2>],
}

#[derive(Clone, Copy)]
enum Kind {
    Frame(Detail),
    Polygon,
    Circle,
    Capsule,
}

/// Those with one part come first.
const KINDS: [Kind; 8] = [
    Kind::Frame(Detail::Hull),
    Kind::Frame(Detail::Bounds),
    Kind::Frame(Detail::Shrunk(0.7)),
    Kind::Polygon,
    Kind::Circle,
    Kind::Capsule,
    Kind::Frame(Detail::Parts),
    Kind::Frame(Detail::Parts),
];

/// Runs `case` on one shape after another, and checks that a fair share of the cases were hits and a fair share misses.
pub fn cases(seed: u64, count: usize, mut case: impl FnMut(&mut Maker<'_>) -> bool) {
    let mut rng = Rng::with_seed(seed);
    let sprites: Vec<_> = (0..24).map(|_| blobs(&mut rng)).collect();
    let reversed =
        |sprite: &SpriteBuf| sprite.as_sprite().frame(0).hull().iter().rev().copied().collect();
    let backward: Vec<_> = sprites.iter().map(reversed).collect();
    let mut maker = Maker { rng, sprites: &sprites, backward: &backward };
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
        self.one_of(&KINDS)
    }

    pub fn convex(&mut self) -> Twins<'a> {
        self.one_of(&KINDS[..6])
    }

    fn one_of(&mut self, kinds: &[Kind]) -> Twins<'a> {
        let (position, angle) = (self.vector(30.0), self.between(-7.0, 7.0));
        let scale = Vector::new(self.between(0.4, 2.0), self.between(0.4, 2.0));
        let (flip_x, flip_y) = (self.rng.bool(), self.rng.bool());
        let pose =
            Pose::new(position).rotated(angle).stretched(scale).flipped_x(flip_x).flipped_y(flip_y);
        let kind = kinds[self.rng.usize(..kinds.len())];
        let (ours, cores, radius) = self.shape(kind, pose);

        // parry's poses have no scale, so it goes into the points.
        let radius = radius * scale.min_element();
        let scale =
            scale * Vector::new(if flip_x { -1.0 } else { 1.0 }, if flip_y { -1.0 } else { 1.0 });
        let scaled = |core: &Vec<Vec2>| {
            let mut points: Vec<_> =
                core.iter().map(|point| point.to::<Vector>() * scale).collect();
            if flip_x != flip_y {
                points.reverse();
            }
            points
        };
        let (cores, mut isometry) = (cores.iter().map(scaled), Isometry::new(position, angle));
        let placed = cores
            .clone()
            .map(|core| core.iter().map(|&point| isometry * point).collect())
            .collect();
        let part = |core: Vec<Vector>| match core[..] {
            [center] => {
                isometry.translation = isometry * center;
                SharedShape::ball(radius)
            }
            [a, b] => SharedShape::capsule(a, b, radius),
            _ => SharedShape::convex_polyline_unmodified(core).unwrap(),
        };
        let parts: Vec<_> = cores.map(part).collect();
        let theirs = match &parts[..] {
            [only] => only.clone(),
            many => SharedShape::compound(
                many.iter().map(|part| (Isometry::IDENTITY, part.clone())).collect(),
            ),
        };
        Twins { ours, theirs, isometry, parts, cores: placed, radius }
    }

    /// A shape of ours, with the vertices and the radius that it was made from.
    fn shape(&mut self, kind: Kind, pose: Pose) -> (Placed<'a>, Vec<Vec<Vec2>>, f32) {
        let sprite = self.rng.usize(..self.sprites.len());
        let frame = self.sprites[sprite].as_sprite().frame(0);
        let [a, b] = [(); 2].map(|()| self.vector(15.0).to_array().into());
        let radius = self.between(1.0, 20.0);
        match kind {
            Kind::Frame(detail) => {
                (frame.at(pose).with_detail(detail), polygons(frame, detail), 0.0)
            }
            Kind::Polygon => (
                Polygon::new(&self.backward[sprite]).unwrap().at(pose),
                vec![frame.hull().to_vec()],
                0.0,
            ),
            Kind::Circle => (Circle::new(a, radius).at(pose), vec![vec![a]], radius),
            Kind::Capsule => (Capsule::new(a, b, radius).at(pose), vec![vec![a, b]], radius),
        }
    }
}

fn polygons(frame: Frame<'_>, detail: Detail) -> Vec<Vec<Vec2>> {
    let bounds = frame.bounds().unwrap();
    let corners = |factor: f32| {
        let half = bounds.size() * factor / 2.0;
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
            .map(|(x, y)| bounds.center() + Vec2::new(half.x * x, half.y * y))
            .to_vec()
    };
    match detail {
        Detail::Parts => frame.parts().unwrap().map(<[Vec2]>::to_vec).collect(),
        Detail::Hull => vec![frame.hull().to_vec()],
        Detail::Shrunk(factor) => vec![corners(factor)],
        _ => vec![corners(1.0)],
    }
}
