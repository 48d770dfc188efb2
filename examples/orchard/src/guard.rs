//! A guard who walks a beat and runs at the hero on sight. polyanya finds his way round the walls.

use collider_core::{Level, Object, Pose, Scenery, Vec2};
use polyanya::{Coords, Mesh, Triangulation};

use crate::{FARM, MOVER, base_at};

const EAST: Level<'_> = FARM.named("east").unwrap();
const BEAT: Object<'_> = EAST.object("beat").unwrap();

/// In pixels, and pixels a tick.
const SIGHT: f32 = 80.0;
const WALK_SPEED: f32 = 0.5;
const RUN_SPEED: f32 = 1.0;

/// His way keeps this far from everything, which is past each corner of his base.
const CLEARANCE: f32 = 7.0;

/// The guard, and what he knows.
pub struct Guard {
    /// Between his feet.
    pub position: Vec2,
    /// Where he last saw the hero, until he gets there.
    pub sighting: Option<Vec2>,
    /// The corners that lie ahead of him, and then his goal.
    pub way: Vec<Vec2>,
    /// Which point of the beat he makes for. It counts on past the last.
    next_post: usize,
    ground: Mesh,
}

impl Default for Guard {
    fn default() -> Self {
        Self {
            position: post(0),
            sighting: None,
            way: Vec::new(),
            next_post: 0,
            ground: open_ground(),
        }
    }
}

impl Guard {
    pub(crate) fn tick<'a>(&mut self, hero: Vec2, scenery: &impl Scenery<'a>) {
        // The middle of a base is never on a wall's edge, as the feet can be.
        let [eye, target] =
            [self.position, hero].map(|feet| base_at(feet).bounds().unwrap().center());
        let distance = eye.distance(target);
        if distance < SIGHT && scenery.cast_ray(eye, target - eye, distance).is_none() {
            (self.sighting, self.way) = (Some(hero), self.way_to(hero));
        } else if self.way.is_empty() {
            self.next_post += usize::from(self.sighting.take().is_none());
            self.way = self.way_to(post(self.next_post));
        }

        let speed = if self.sighting.is_some() { RUN_SPEED } else { WALK_SPEED };
        let reached = self.way.iter().take_while(|corner| corner.distance(self.position) < speed);
        self.way.drain(..reached.count());
        let motion =
            self.way.first().map_or(Vec2::ZERO, |&next| (next - self.position).normalize());
        self.position = MOVER.step(base_at(self.position), motion * speed, scenery).position;
    }

    fn way_to(&self, goal: Vec2) -> Vec<Vec2> {
        let [from, to] = [self.position, goal].map(|point| Coords::on_mesh(point.to()));
        let corners = self.ground.path(from, to).into_iter().flat_map(|path| path.path);
        corners.map(|corner| corner.to_array().into()).collect()
    }
}

fn post(index: usize) -> Vec2 {
    EAST.corner() + BEAT.points()[index % BEAT.points().len()]
}

/// His map, less the outline of all that is solid on the farm. So he goes through no door.
fn open_ground() -> Mesh {
    let yard = EAST.bounds().at(EAST.corner());
    let border: Vec<_> = yard.polygons().flatten().map(Vec2::to).collect();
    let mut ground = Triangulation::from_outer_edges(&border);
    ground.set_agent_radius(CLEARANCE);
    for level in FARM {
        // No wall here closes on itself, so no outline has a hole to walk in.
        for outline in level.solids().flat_map(|terrain| terrain.outlines()) {
            ground.add_obstacle(Pose::new(level.corner()).ring(outline.outer()).map(Vec2::to));
        }
    }
    let mut mesh = ground.as_navmesh();
    // The hero can stand closer to a wall than the mesh reaches, so a goal is looked for that far around.
    mesh.set_search_delta(1.0).set_search_steps(2 * CLEARANCE as u32);
    mesh
}
