//! One attempt at a level: place a start and a goal, then get from one to the other.

use collider_core::{Color, Vec2};

use crate::{Input, Level, Player, TICK};

const GOAL_RADIUS: f32 = 16.0;
/// The goal is at least this far from the start, so that a double click does not place both.
const LEAST_APART: f32 = 60.0;
/// A marker that is put down on ink rises by up to this many units to clear it. So does a start just under a line.
const MOST_LIFT: u8 = 40;

/// How far an attempt has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Waiting for the start.
    PlaceStart,
    /// Waiting for the goal.
    PlaceGoal,
    /// Under way.
    Play,
    /// Over.
    Won,
}

/// Something that happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The player touched red ink or fell off the board.
    Died,
    /// The player reached the goal.
    Won,
}

/// The sparks that a death leaves. The player is back when they are gone.
#[derive(Clone, Copy, Debug)]
pub struct Burst {
    /// Where the player died.
    pub center: Vec2,
    /// From 0 when it starts to 1 when it ends.
    pub progress: f32,
}

impl Burst {
    const SECONDS: f32 = 0.45;
}

/// A level and all that happens on it.
pub struct Game<'a> {
    /// The drawing.
    pub level: Level<'a>,
    /// How far the attempt has got.
    pub stage: Stage,
    /// Where the player appears, once that is placed.
    pub start: Vec2,
    /// Where the player is to go, once that is placed.
    pub goal: Vec2,
    /// The player, who is out of play during a burst.
    pub player: Player,
    /// The burst, while there is one.
    pub burst: Option<Burst>,
    /// The deaths in this attempt.
    pub deaths: u32,
    /// The time that this attempt has taken.
    pub seconds: f32,
}

impl<'a> Game<'a> {
    /// A game that waits for its start to be placed.
    #[must_use]
    pub fn new(level: Level<'a>) -> Self {
        Self {
            level,
            stage: Stage::PlaceStart,
            start: Vec2::ZERO,
            goal: Vec2::ZERO,
            player: Player::default(),
            burst: None,
            deaths: 0,
            seconds: 0.0,
        }
    }

    /// Where a marker that is put down at `point` would go, if there is room for the player.
    ///
    /// A start must also be over something safe, or the player would die there again and again.
    #[must_use]
    pub fn spot_near(&self, point: Vec2) -> Option<Vec2> {
        let mut spots = (0..=MOST_LIFT).map(|lift| point - Vec2::new(0.0, lift.into()));
        let spot = spots.find(|&spot| {
            let body = Player::at(spot).body();
            self.level.has_room_for(&body)
                && (self.stage != Stage::PlaceStart || self.level.lands_safely(&body))
        })?;
        let is_too_near =
            self.stage == Stage::PlaceGoal && (spot - self.start).length() < LEAST_APART;
        (!is_too_near).then_some(spot)
    }

    /// Puts down the start or the goal, if one is due.
    pub fn click(&mut self, point: Vec2) {
        match (self.stage, self.spot_near(point)) {
            (Stage::PlaceStart, Some(spot)) => {
                (self.start, self.player) = (spot, Player::at(spot));
                self.stage = Stage::PlaceGoal;
            }
            (Stage::PlaceGoal, Some(spot)) => {
                self.goal = spot;
                self.retry();
            }
            _ => {}
        }
    }

    /// Takes up the start and the goal.
    pub fn reset(&mut self) {
        (self.stage, self.burst) = (Stage::PlaceStart, None);
    }

    /// Starts again with the same start and goal.
    pub fn retry(&mut self) {
        (self.stage, self.player, self.burst) = (Stage::Play, Player::at(self.start), None);
        (self.deaths, self.seconds) = (0, 0.0);
    }

    /// Moves on by one [`TICK`].
    pub fn tick(&mut self, input: Input) -> Option<Event> {
        if self.stage != Stage::Play {
            return None;
        }
        self.seconds += TICK;
        if let Some(burst) = &mut self.burst {
            burst.progress += TICK / Burst::SECONDS;
            if burst.progress >= 1.0 {
                (self.player, self.burst) = (Player::at(self.start), None);
            }
            return None;
        }

        self.player.tick(input, &self.level);
        let (body, center) = (self.player.body(), self.player.position);
        if self.level.touches(&body, Color::Red) || self.level.has_lost(center) {
            self.burst = Some(Burst { center, progress: 0.0 });
            self.deaths += 1;
            Some(Event::Died)
        } else if body.overlaps_circle(self.goal, GOAL_RADIUS) {
            self.stage = Stage::Won;
            Some(Event::Won)
        } else {
            None
        }
    }
}
