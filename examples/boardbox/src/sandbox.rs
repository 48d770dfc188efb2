//! Pieces in a closed box, and a hand that drags and breaks them. Lengths are in board units.

use collider_core::{Color, Frame, Pose, Rect, Region, Vec2, parry2d_0_31 as parry};
use rapier2d::prelude::{
    ColliderBuilder, GenericJointBuilder, JointAxesMask, JointAxis, PhysicsWorld, RigidBody,
    RigidBodyBuilder, RigidBodyHandle, SharedShape, Vector,
};

use crate::{TICK, mesh};

const UNITS_PER_METRE: f32 = 100.0;
/// How far from a piece a click still picks it. A marker's line is hard to hit exactly.
const REACH: f32 = 10.0;
/// A piece breaks into this many shards or more, unless they would be under `LEAST_SHARD`.
const SHARDS: f32 = 10.0;
const LEAST_SHARD: f32 = 60.0;
/// Slivers of less area than this vanish as dust.
const DUST: f32 = 1.0;
const BLAST_SPEED: f32 = 160.0;

/// A region or a shard of one.
pub struct Piece {
    /// Its ink.
    pub color: Color,
    /// Whether it came from breaking another piece.
    pub is_shard: bool,
    /// In its body's coordinates, as are the rings.
    parts: Vec<Vec<Vec2>>,
    rings: Vec<Vec<Vec2>>,
    body: RigidBodyHandle,
}

/// The physics of one drawing.
pub struct Sandbox {
    world: PhysicsWorld,
    pieces: Vec<Piece>,
    /// A body with no shape that follows the pointer, joined to the piece that is held.
    hand: Option<RigidBodyHandle>,
    board: Rect,
}

impl Sandbox {
    /// Makes a body of each region, where it was drawn, and walls along the picture's edges.
    #[must_use]
    pub fn new(frame: Frame<'_>) -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = Vector::new(0.0, 9.81 * UNITS_PER_METRE);
        world.integration_parameters.length_unit = UNITS_PER_METRE;
        world.integration_parameters.dt = TICK;

        let board = frame.picture();
        let Vec2 { x: width, y: height } = board.size();
        for side in [[-width, 0.0], [width, 0.0], [0.0, -height], [0.0, height]] {
            let place = board.center() + side.into();
            let wall = ColliderBuilder::cuboid(width / 2.0, height / 2.0).translation(place.to());
            world.insert_collider(wall, None);
        }

        let mut sandbox = Self { world, pieces: Vec::new(), hand: None, board };
        frame.regions().into_iter().flatten().for_each(|region| sandbox.add_region(region));
        sandbox
    }

    fn add_region(&mut self, region: Region<'_>) {
        let Some(shape) = parry::solid(&region.at(Pose::IDENTITY)) else { return };
        let body = self.add_body(RigidBodyBuilder::dynamic(), shape);
        let rings = region.outlines().flat_map(|outline| outline.rings());
        self.pieces.push(Piece {
            color: region.color(),
            is_shard: false,
            parts: region.parts().map(<[_]>::to_vec).collect(),
            rings: rings.map(<[_]>::to_vec).collect(),
            body,
        });
    }

    fn add_body(&mut self, body: RigidBodyBuilder, shape: SharedShape) -> RigidBodyHandle {
        // Some drag on turning stops round pieces from rolling for ever.
        let body = body.angular_damping(0.8).ccd_enabled(true);
        self.world.insert(body, ColliderBuilder::new(shape).friction(0.7)).0
    }

    /// Moves on by one [`TICK`].
    pub fn tick(&mut self) {
        self.world.step();
    }

    /// Every piece there is.
    #[must_use]
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// The convex polygons of a piece, where they are now.
    pub fn parts(&self, piece: &Piece) -> impl Iterator<Item = Vec<Vec2>> {
        let pose = pose_of(&self.world.bodies[piece.body]);
        piece.parts.iter().map(move |part| pose.ring(part).collect())
    }

    /// Whether every piece has come to rest.
    #[must_use]
    pub fn is_at_rest(&self) -> bool {
        self.pieces.iter().all(|piece| self.world.bodies[piece.body].is_sleeping())
    }

    /// The index of the nearest piece within reach.
    fn piece_at(&self, point: Vec2) -> Option<usize> {
        let distance = |piece: &Piece| {
            let collider = &self.world.colliders[self.world.bodies[piece.body].colliders()[0]];
            collider.shape().distance_to_point(collider.position(), point.to(), true)
        };
        let near = self.pieces.iter().map(distance).enumerate().filter(|near| near.1 <= REACH);
        near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    /// Takes hold of the piece at `point`, if there is one.
    pub fn grab(&mut self, point: Vec2) {
        self.release();
        let Some(index) = self.piece_at(point) else { return };
        let held = self.pieces[index].body;
        let body = &self.world.bodies[held];
        // The grip is limited, so that it cannot force a piece through a wall.
        let strength = 30.0 * body.mass() * self.world.gravity.y;
        let grip = GenericJointBuilder::new(JointAxesMask::empty())
            .local_anchor2(pose_of(body).to_local(point).to());
        let grip = [JointAxis::LinX, JointAxis::LinY].into_iter().fold(grip, |grip, axis| {
            grip.motor_position(axis, 0.0, 900.0, 60.0).motor_max_force(axis, strength)
        });
        let hand = RigidBodyBuilder::kinematic_position_based().translation(point.to());
        let hand = self.world.insert_body(hand.can_sleep(false));
        self.world.insert_impulse_joint(hand, held, grip);
        self.hand = Some(hand);
    }

    /// Pulls what is held toward `point`.
    pub fn drag(&mut self, point: Vec2) {
        if let Some(hand) = self.hand {
            let point = point.to::<Vector>().clamp(self.board.min.to(), self.board.max.to());
            self.world.bodies[hand].set_next_kinematic_translation(point);
        }
    }

    /// Lets go.
    pub fn release(&mut self) {
        if let Some(hand) = self.hand.take() {
            self.world.remove_body(hand);
        }
    }

    /// Breaks the piece at `point` into the triangles of its outline's mesh, which fly apart.
    pub fn shatter(&mut self, point: Vec2) {
        let Some(index) = self.piece_at(point) else { return };
        let rings = &self.pieces[index].rings;
        let area: f32 = rings.iter().map(|ring| mesh::area(ring)).sum();
        let Ok(shards) = mesh::triangles(rings, (area / SHARDS).max(LEAST_SHARD)) else { return };

        let Piece { color, body, .. } = self.pieces.remove(index);
        let Some(whole) = self.world.remove_body(body) else { return };
        for shard in shards.iter().filter(|shard| mesh::area(*shard) >= DUST) {
            self.add_shard(
                shard.map(|corner| pose_of(&whole).to_world(corner)),
                color,
                &whole,
                point,
            );
        }
    }

    fn add_shard(&mut self, corners: [Vec2; 3], color: Color, whole: &RigidBody, blow: Vec2) {
        let center = (corners[0] + corners[1] + corners[2]) / 3.0;
        let blast = (center - blow).to::<Vector>().normalize_or_zero() * BLAST_SPEED;
        let body = RigidBodyBuilder::dynamic()
            .translation(center.to())
            .linvel(whole.velocity_at_point(center.to()) + blast)
            .angvel(whole.angvel());
        let [a, b, c] = corners.map(|corner| corner - center);
        let body = self.add_body(body, SharedShape::triangle(a.to(), b.to(), c.to()));
        let rings = vec![vec![a, b, c]];
        self.pieces.push(Piece { color, is_shard: true, parts: rings.clone(), rings, body });
    }
}

fn pose_of(body: &RigidBody) -> Pose {
    Pose::new(body.translation()).rotated(body.rotation().angle())
}
