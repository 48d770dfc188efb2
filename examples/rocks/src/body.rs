//! A ship, which collides by the frame that it shows, or a rock, which shots chip away.

use collider_core::generate::{Destructible, Options};
use collider_core::{Circle, Contact, Detail, Frame, Placed, Pose, Vec2};

use crate::shapes::{ROCK, SHIP};
use crate::{FIELD, STEP};

const OFF_SCREEN: f32 = 70.0;
const TICKS_PER_FRAME: usize = 7;

/// What one shot takes out of a rock.
const CHIP: Circle = Circle::new(Vec2::ZERO, 3.5);

/// A ship or a rock.
#[derive(Clone)]
pub struct Body {
    /// Where the middle of its picture is.
    pub position: Vec2,
    /// In pixels a second.
    pub velocity: Vec2,
    /// Clockwise, in radians. At 0 a ship points up.
    pub angle: f32,
    /// In radians a second.
    pub spin: f32,
    /// How much its art is enlarged.
    pub scale: f32,
    /// The polygons that stand for a ship.
    pub detail: Detail,
    /// The frame that it shows.
    pub frame: Frame<'static>,
    /// What is left of a rock. A ship has none.
    rock: Option<Destructible>,
    /// The pixels that it has lost since its picture was last brought up to date.
    pub chipped: Vec<[usize; 2]>,
}

impl Body {
    /// A ship at rest.
    pub fn ship(position: [f32; 2]) -> Self {
        Self {
            position: position.into(),
            velocity: Vec2::ZERO,
            angle: 0.0,
            spin: 0.0,
            scale: 1.0,
            detail: Detail::Parts,
            frame: SHIP.frame(0),
            rock: None,
            chipped: Vec::new(),
        }
    }

    /// A whole rock at rest, which shows one frame of the rocks.
    pub fn rock(index: usize, position: [f32; 2]) -> Self {
        let frame = ROCK.looped(index);
        let rock = Destructible::new(frame, &Options::default()).expect("masks are baked");
        Self { frame, rock: Some(rock), ..Self::ship(position) }
    }

    /// Whether it is a rock.
    pub fn is_rock(&self) -> bool {
        self.rock.is_some()
    }

    /// Where it is.
    pub fn pose(&self) -> Pose {
        Pose::new(self.position).rotated(self.angle).scaled(self.scale)
    }

    /// Its colliders, as of its last move: a ship's frame, or a rock's chunks.
    pub fn shapes(&self) -> impl Iterator<Item = Placed<'_>> + Clone {
        let ship = (!self.is_rock()).then(|| self.frame.at(self.pose()).with_detail(self.detail));
        ship.into_iter().chain(self.rock.iter().flat_map(Destructible::chunks))
    }

    /// In square pixels.
    pub fn area(&self) -> f32 {
        self.shapes().filter_map(|shape| shape.mass()).map(|mass| mass.area).sum()
    }

    /// How to move its most deeply sunk shape out of another body.
    pub fn contact(&self, other: &Self) -> Option<Contact> {
        let contacts = self.shapes().filter_map(|shape| shape.contact_among(other.shapes()));
        contacts.map(|(_, contact)| contact).max_by(|a, b| a.depth.total_cmp(&b.depth))
    }

    /// Moves, turns and animates it for one step. The field wraps around.
    pub fn drift(&mut self, tick: usize) {
        self.angle += self.spin * STEP;
        if !self.is_rock() {
            self.frame = SHIP.looped(tick / TICKS_PER_FRAME);
        }
        self.shift(self.velocity * STEP);
    }

    /// Moves it.
    pub fn shift(&mut self, by: Vec2) {
        let wrap =
            |at: f32, size: f32| (at + OFF_SCREEN).rem_euclid(size + 2.0 * OFF_SCREEN) - OFF_SCREEN;
        let moved = self.position + by;
        self.position = Vec2::new(wrap(moved.x, FIELD.x), wrap(moved.y, FIELD.y));
        let pose = self.pose();
        self.rock.iter_mut().for_each(|rock| rock.set_pose(pose));
    }

    /// Takes a bite out of a rock, at a point of the field.
    pub fn chip(&mut self, point: Vec2) {
        if let Some(rock) = &mut self.rock {
            self.chipped.extend(rock.carve(&CHIP.at(point)).pixels());
        }
    }
}
