//! A room full of planks and platforms that slide and turn, and a body that is judged after each step among them.

use collider_core::{Mover, Platform, Pose, Rect, Step, Vec2};
use fastrand::Rng;

use crate::body::{Body, GRAVITY, TOLERANCE, pixels};
use crate::geometry::{Point, distance};

/// A rectangle that sways about its place. Its position is the middle of its top.
#[derive(Clone, Copy, Debug, Default)]
struct Fixture {
    place: Vec2,
    size: Vec2,
    tilt: f32,
    is_one_way: bool,
    sway: Vec2,
    swing: f32,
    /// In radians for each sixtieth of a second.
    rate: f32,
}

impl Fixture {
    fn pose(&self, time: f32, unit: f32) -> Pose {
        let phase = (time * self.rate).sin();
        Pose::new((self.place + self.sway * phase) * unit).rotated(self.tilt + self.swing * phase)
    }

    fn platform(&self, [before, now]: [f32; 2], unit: f32) -> Platform<'static> {
        let shape = Rect::from_corner([-self.size.x / 2.0 * unit, 0.0], self.size * unit);
        let platform = Platform::new(shape.at(self.pose(now, unit)));
        let platform = platform.moved_from(self.pose(before, unit));
        if self.is_one_way { platform.one_way([0.0, -1.0]) } else { platform }
    }

    /// No point of it is faster.
    fn speed(&self) -> f32 {
        self.rate * (self.sway.length() + self.swing * self.size.length())
    }

    /// How a body lies against it at one time.
    fn view(&self, body: &Body, time: f32) -> View {
        let [x, y] = pixels(self.pose(time, body.unit).position(), body.unit);
        let (sin, cos) = f64::from(self.tilt + self.swing * (time * self.rate).sin()).sin_cos();
        let local =
            |[px, py]: Point| [(px - x) * cos + (py - y) * sin, (py - y) * cos - (px - x) * sin];
        let (half, depth) = (f64::from(self.size.x) / 2.0, f64::from(self.size.y));
        let corners = [[-half, 0.0], [half, 0.0], [half, depth], [-half, depth]];
        let core: Vec<_> = body.vertices(Vec2::ZERO).map(local).collect();
        let radius = f64::from(body.radius);
        View {
            corners,
            middle: local(body.middle()),
            gap: distance(&core, &corners) - radius,
            height: -core.iter().map(|at| at[1]).fold(f64::MIN, f64::max) - radius,
            is_over_it: core.iter().all(|at| at[0].abs() < half - 1.0) && cos > 0.7,
        }
    }
}

/// A body as a fixture sees it, in the fixture's own axes.
struct View {
    corners: [Point; 4],
    middle: Point,
    /// Negative where they overlap.
    gap: f64,
    /// Of the body's lowest point over the top.
    height: f64,
    /// Whether all of it is over or under a top that is gentle enough to stand on.
    is_over_it: bool,
}

/// Walls, a ramp, a step and a row of planks, and some platforms of which the last may be one of a pair.
fn room(random: &mut Rng, far: Vec2) -> Vec<Fixture> {
    let still = |x, y, width, height| Fixture {
        place: far + Vec2::new(x, y),
        size: Vec2::new(width, height),
        ..Fixture::default()
    };
    let mut room = vec![
        still(0.0, 0.0, 400.0, 32.0),
        still(0.0, -136.0, 400.0, 16.0),
        still(-128.0, -150.0, 16.0, 170.0),
        still(128.0, -150.0, 16.0, 170.0),
        still(-100.0, -2.0, 60.0, 8.0),
        Fixture { tilt: -0.5, ..still(100.0, -10.0, 70.0, 40.0) },
    ];
    let planks = [-32.0, -16.0, 0.0, 16.0].map(|x| still(x, -30.0, 16.0, 4.0));
    room.extend(planks.map(|plank| Fixture { is_one_way: true, ..plank }));
    for _ in 0..random.usize(1..4) {
        let mut pick = |among: &[f32]| among[random.usize(..among.len())];
        let (width, height) = (pick(&[16.0, 48.0, 128.0]), pick(&[4.0, 8.0, 16.0, 40.0]));
        let sway = Vec2::new(pick(&[0.0, 40.0, -70.0]), pick(&[0.0, 20.0, 60.0]));
        let (swing, rate) = (pick(&[0.0, 0.0, 0.5]), pick(&[0.01, 0.02, 0.05]));
        let at = still(160.0 * random.f32() - 80.0, -70.0 * random.f32(), width, height);
        room.push(Fixture { is_one_way: random.bool(), sway, swing, rate, ..at });
    }
    let last = room[room.len() - 1];
    if last.swing == 0.0 {
        room.push(Fixture { place: last.place + Vec2::new(last.size.x, 0.0), ..last });
    }
    room
}

/// How many steps ended in each way that a run is there to try.
#[derive(Debug, Default)]
pub struct Tally {
    pub riding: usize,
    pub crushed: usize,
    pub dropping: usize,
}

/// Plays one room for a few seconds, or until the body has been crushed for some ticks.
pub fn play(seed: u64, far: Vec2, unit: f32, tally: &mut Tally) {
    let mut random = Rng::with_seed(seed);
    let room = room(&mut random, far);
    let start = room[room.len() - 1].place - Vec2::new(0.0, 12.0);
    let mut body = Body::random(&mut random, start, unit);
    if room.iter().any(|fixture| fixture.view(&body, 0.0).gap < 0.0) {
        return;
    }
    let (mut is_grounded, mut crushed) = (false, 0);
    for tick in 0..400_u16 {
        let times = [tick, tick + 1].map(|tick| f32::from(tick) * body.tick);
        let scenery: Vec<_> = room.iter().map(|fixture| fixture.platform(times, unit)).collect();
        body.steer(&mut random, is_grounded);
        let drops = is_grounded && random.f32() < body.tick / 60.0;
        let (step, after) = body.step(Mover::new().drop_through(drops), &scenery[..]);
        let tick = Tick { body, after, times, step, was_grounded: is_grounded, drops };
        if let Some((fault, fixture)) = tick.fault(&room, crushed > 0) {
            panic!("seed {seed} at {far:?}: it {fault}: {fixture:?}: {tick:?}");
        }
        let ground = step.ground.map(|ground| ground.obstacle);
        tally.riding += usize::from(ground.is_some_and(|it| it.motion != Vec2::ZERO));
        tally.dropping += usize::from(drops && ground.is_none());
        tally.crushed += usize::from(step.crushed);
        (body, is_grounded, crushed) = (after, ground.is_some(), crushed + u8::from(step.crushed));
        if crushed > 2 {
            return;
        }
    }
}

#[derive(Debug)]
struct Tick<'a> {
    body: Body,
    after: Body,
    times: [f32; 2],
    step: Step<'a>,
    was_grounded: bool,
    drops: bool,
}

impl Tick<'_> {
    fn fault(&self, room: &[Fixture], was_crushed: bool) -> Option<(&'static str, Fixture)> {
        let Self { body, after, times, step, .. } = self;
        let (motion, travel) = (body.motion(), step.travel / body.unit);
        let reach = |fixture: &Fixture| f64::from(motion.length() + fixture.speed() * body.tick);
        let views = room.iter().map(|it| (*it, it.view(body, times[0]), it.view(after, times[1])));
        let near: Vec<_> =
            views.filter(|(it, old, new)| old.gap.min(new.gap) < reach(it) + 1.0).collect();
        let solids = near.iter().filter(|(it, ..)| !it.is_one_way).count();
        // It may go up a slope or a step, and slip out from under a crusher.
        let most = 2.0 * near.iter().map(|(it, ..)| reach(it)).sum::<f64>() + 7.0;

        let fault = |(fixture, old, new): &(Fixture, View, View)| {
            let is_held = !(fixture.is_one_way && self.drops);
            let stays_over = old.is_over_it && new.is_over_it && old.height > -0.03;
            let is_alone = near.len() == 1 && stays_over && is_held;
            let walks = self.was_grounded && body.velocity.y == GRAVITY * body.tick;
            let stood = walks && old.height < 0.03;
            // It stays upright, so its middle swings about its feet, which are up to 9 px away.
            let lean = 9.0 * f64::from(fixture.swing * fixture.rate * body.tick);
            let slipped = (new.middle[0] - old.middle[0]).abs() > 0.02 + lean;
            let is_level_plank = |(it, ..): &(Fixture, _, _)| it.is_one_way && it.rate == 0.0;
            if step.crushed && (solids == 0 || near.len() < 2) {
                Some("was crushed with room to spare")
            } else if f64::from(travel.length()) > most {
                Some("was thrown")
            } else if step.crushed {
                None
            } else if !fixture.is_one_way && new.gap < -TOLERANCE {
                Some("sank in")
            } else if !fixture.is_one_way
                && !was_crushed
                && distance(&[old.middle, new.middle], &new.corners) < 0.0
            {
                Some("tunnelled")
            } else if stays_over && is_held && solids == 0 && new.height < -TOLERANCE {
                Some("fell through")
            } else if is_alone && stood && step.ground.is_none() {
                Some("lost the ground")
            } else if is_alone && stood && motion.x == 0.0 && slipped {
                Some("slipped")
            } else if self.drops
                && stood
                && near.len() == 1
                && stays_over
                && !is_held
                && new.height > -0.03
            {
                Some("did not drop")
            } else if near.iter().all(is_level_plank) && (travel.x - motion.x).abs() > 0.02 {
                Some("caught on a plank")
            } else {
                None
            }
        };
        near.iter().find_map(|seen| Some((fault(seen)?, seen.0)))
    }
}
