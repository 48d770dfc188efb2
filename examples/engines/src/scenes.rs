//! What a ball must do on the art, in any engine. Each scene panics if it does not.
//!
//! Places are given in the pixels of the picture, so the scenes also show that the shapes line up with it.

use std::error::Error;

use collider_core::{Capsule, Circle, Detail, Frame, Placed, Pose, Rect, Vec2};

use crate::art::{BALL, CUP, HILLS, RING};
use crate::{Ball, GRAVITY, Ground, STEP, Simulate};

/// In metres.
const PIXEL: f32 = 1.0 / 32.0;

type Outcome = Result<(), Box<dyn Error>>;

/// A ball comes to rest on the floor of the cup, where the hull would have held it at the rim.
pub fn cup(simulate: Simulate, pose: Pose) -> Outcome {
    let picture = Picture { frame: CUP.frame(0), pose };
    let (radius, rim, floor) = (6.0, 2.0, 40.0);
    let ball = picture.ball([20.0, -12.0], radius);

    for (detail, surface) in [(Detail::Parts, floor), (Detail::Hull, rim)] {
        let end = last(&simulate(Ground::Solid(picture.frame.at(pose).with_detail(detail)), ball)?);
        let at = picture.pixel(end);
        assert!(end.velocity.length() < 0.01, "{detail:?}: the ball still moves: {end:?}");
        assert!((8.0..42.0).contains(&at.x), "{detail:?}: the ball is beside the cup, at {at:?}");
        assert!((at.y + radius - surface).abs() < 0.5, "{detail:?}: the ball rests at {at:?}");
    }
    Ok(())
}

/// A small ball rolls down inside the ring and out of its gap. One wider than the gap stays in.
pub fn ring(simulate: Simulate, pose: Pose) -> Outcome {
    let picture = Picture { frame: RING.frame(0), pose };
    let (gap, bottom) = (36.0..60.0, 96.0);
    let way_out = |radius| -> Result<_, Box<dyn Error>> {
        let ball = picture.ball([28.0, 56.0], radius);
        let path = simulate(Ground::Solid(picture.frame.at(pose)), ball)?;
        Ok(path.into_iter().map(|ball| picture.pixel(ball)).find(|at| at.y > bottom))
    };

    let small = way_out(7.0)?.expect("the small ball falls out");
    assert!(gap.contains(&small.x), "the small ball left at {small:?}, not by the gap");
    assert_eq!(way_out(14.0)?, None, "the large ball fell out");
    Ok(())
}

/// A ball rolls from the top of the hills to their far end, on the grass all the way and never jolted.
pub fn hills(simulate: Simulate, pose: Pose) -> Outcome {
    let jolt = worst_jolt(simulate, HILLS.frame(0), pose)?.expect("the ball reaches the far end");
    assert!(jolt < 0.1, "the ball lost {:.0}% of its speed in one step", jolt * 100.0);
    Ok(())
}

/// A ball that was baked as a circle rolls down a slope as a disc does: without slipping, at two thirds of the pull.
pub fn slope(simulate: Simulate, pose: Pose) -> Outcome {
    let (angle, steps, shape) = (0.2, 180, BALL.frame(0).at(pose));
    let (center, radius) = shape.bounding_circle().ok_or("the ball is empty")?;
    let slope = Pose::IDENTITY.rotated(-angle);
    let start = slope.to_world([0.0, radius]) - center;

    let ball = simulate(floor(slope), still(shape, start))?[steps - 1];
    let (speed, expected) =
        (ball.velocity.length(), GRAVITY.length() * angle.sin() * 2.0 / 3.0 * STEP * steps as f32);
    assert!((speed / expected - 1.0).abs() < 0.02, "the ball reaches {speed} m/s, not {expected}");
    assert!((-ball.spin * radius / speed - 1.0).abs() < 0.02, "the ball slips: {ball:?}");
    Ok(())
}

/// A capsule that lands on one end tips over, and comes to rest on its side.
pub fn capsule(simulate: Simulate, pose: Pose) -> Outcome {
    let capsule = Capsule::new(Vec2::new(-0.3, -0.4), Vec2::new(0.3, 0.4), 0.2);
    let end = last(&simulate(floor(Pose::IDENTITY), still(capsule.at(pose), Vec2::new(0.0, 1.0)))?);
    assert!((end.position.y - capsule.radius).abs() < 0.01, "the capsule rests at {end:?}");
    Ok(())
}

/// A long box whose top runs along the x axis of `pose`.
fn floor(pose: Pose) -> Ground {
    Ground::Solid(Rect::from_corner([-20.0, -1.0], [40.0, 1.0]).at(pose))
}

/// The greatest share of its speed that a ball loses in one step over `hills`, or `None` if it does not cross them.
pub fn worst_jolt(
    simulate: Simulate,
    hills: Frame<'static>,
    pose: Pose,
) -> Result<Option<f32>, Box<dyn Error>> {
    let picture = Picture { frame: hills, pose };
    let (radius, far_end, grass_at_far_end) = (8.0, 490.0, 74.0);
    let outlines = hills.outlines().ok_or("the hills were baked without outlines")?;
    let path = simulate(Ground::Outlines(outlines, pose), picture.ball([40.0, 14.0], radius))?;

    let Some(arrival) = path.iter().position(|&ball| picture.pixel(ball).x > far_end) else {
        return Ok(None);
    };
    let at = picture.pixel(path[arrival]);
    assert!((at.y + radius - grass_at_far_end).abs() < 0.5, "the ball arrived at {at:?}");

    // The ball first drops onto the slope, which is a jolt of its own.
    let rolling = path[..arrival].iter().skip_while(|&&ball| picture.pixel(ball).x < 50.0);
    let speeds: Vec<f32> = rolling.map(|ball| ball.velocity.length()).collect();
    Ok(speeds.windows(2).map(|pair| 1.0 - pair[1] / pair[0]).reduce(f32::max))
}

/// A frame as a renderer would draw it.
struct Picture {
    frame: Frame<'static>,
    pose: Pose,
}

impl Picture {
    /// A still ball, placed and sized in pixels.
    fn ball(&self, [x, y]: [f32; 2], radius: f32) -> Ball {
        let position = self.pose.to_world(self.top_left() + Vec2::new(x, -y) * PIXEL);
        still(Circle::new(Vec2::ZERO, radius * PIXEL).at(Pose::IDENTITY), position)
    }

    /// The pixel under a ball's centre.
    fn pixel(&self, ball: Ball) -> Vec2 {
        let offset = (self.pose.to_local(ball.position) - self.top_left()) / PIXEL;
        Vec2::new(offset.x, -offset.y)
    }

    fn top_left(&self) -> Vec2 {
        let bounds = self.frame.picture();
        Vec2::new(bounds.min.x, bounds.max.y)
    }
}

fn still(shape: Placed<'static>, position: Vec2) -> Ball {
    Ball { shape, position, velocity: Vec2::ZERO, spin: 0.0 }
}

fn last(path: &[Ball]) -> Ball {
    path[path.len() - 1]
}
