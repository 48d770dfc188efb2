#![deny(warnings)]

use collider_core::{Direction, Frame, Tag};

collider_macros::include_colliders!("sprites/*.json");

const DUCK: Frame<'static> = HERO.named("duck").unwrap();
const BOB: Tag<'static> = HERO.tag("bob").unwrap();

fn main() {
    assert_eq!((DUCK.index(), DUCK.milliseconds()), (1, Some(50)));
    assert_eq!(HERO.frame(2).name(), Some("say \"hi\"\n*/ \u{202e}"));
    assert!(HERO.named("duc").is_none() && HERO.tag("bobs").is_none());

    assert_eq!((BOB.direction(), BOB.milliseconds()), (Direction::PingPong, 400));
    assert_eq!(
        [0, 99, 100, 150, 349, 350, 400].map(|time| BOB.frame_at(time).index()),
        [0, 0, 1, 2, 2, 1, 0]
    );
    assert_eq!([2, 3, 4].map(|step| BOB.looped(step).index()), [2, 1, 0]);
    assert_eq!(HERO.frame_at(350).index(), 0);
}
