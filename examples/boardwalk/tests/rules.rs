//! Scripted play, with no window.

use boardwalk::{CANYON, Dash, Event, Game, Input, Level, Player, Stage, TICK};
use collider_core::generate::{self, Image, Options, Origin, Shape, SpriteBuf};
use collider_core::{Color, Vec2};

const WAIT: Input = Input { run: 0.0, jump: false, dash: false };
const RIGHT: Input = Input { run: 1.0, ..WAIT };
const LEFT: Input = Input { run: -1.0, ..WAIT };
const JUMP: Input = Input { jump: true, ..WAIT };
const DASH: Input = Input { dash: true, ..WAIT };

/// A drawing in which each letter is a square of 40 units.
fn drawing(rows: &[&str]) -> SpriteBuf {
    let paint = |letter| match letter {
        '#' => [0, 0, 0, 255],
        'r' => [255, 0, 0, 255],
        'g' => [0, 255, 0, 255],
        'b' => [0, 0, 255, 255],
        _ => [255; 4],
    };
    let rgba: Vec<u8> = rows.concat().chars().flat_map(paint).collect();
    let mut options = Options::default();
    (options.shapes, options.origin, options.scale) = (vec![Shape::Regions], Origin::TopLeft, 40.0);
    generate::sprite(Image::new(&rgba, rows[0].len(), rows.len()), &options).unwrap()
}

/// Starts at a point, with the goal out of the way.
fn start(drawing: &SpriteBuf, x: f32, y: f32) -> Game<'_> {
    let mut game = Game::new(Level::new(drawing.as_sprite().frame(0)));
    (game.start, game.goal) = (Vec2::new(x, y), Vec2::new(-1000.0, 0.0));
    game.retry();
    game
}

/// Plays for a time, and gives the player after each tick.
fn hold(game: &mut Game<'_>, input: Input, seconds: f32) -> Vec<Player> {
    let tick = |_| {
        game.tick(input);
        game.player
    };
    (0..(seconds / TICK).round() as usize).map(tick).collect()
}

#[track_caller]
fn hold_until(game: &mut Game<'_>, input: Input, done: impl Fn(&Game<'_>) -> bool) {
    for _ in 0..1000 {
        game.tick(input);
        if done(game) {
            return;
        }
    }
    panic!("never got there: {:?}", game.player);
}

fn top(path: &[Player]) -> f32 {
    path.iter().map(|player| player.position.y).fold(f32::INFINITY, f32::min)
}

#[test]
fn black_is_a_floor_and_a_wall() {
    let level = drawing(&["....#.", "....#.", "######"]);
    let mut game = start(&level, 20.0, 20.0);
    hold(&mut game, RIGHT, 2.0);
    let corner = game.player.position + Player::SIZE / 2.0;
    assert!((corner - Vec2::new(160.0, 80.0)).length() < 0.01, "{corner:?}");
    assert!(game.player.grounded);
}

#[test]
fn red_kills_with_a_burst_and_the_player_comes_back() {
    let level = drawing(&["...r..", "######"]);
    let mut game = start(&level, 20.0, 20.0);
    hold_until(&mut game, RIGHT, |game| game.deaths == 1);
    assert!((game.burst.unwrap().center.x - 111.0).abs() < 3.0);
    hold_until(&mut game, WAIT, |game| game.burst.is_none());
    assert_eq!((game.player.position, game.deaths), (game.start, 1));
}

#[test]
fn falling_off_the_board_kills() {
    let level = drawing(&["..", ".#"]);
    let mut game = start(&level, 20.0, 20.0);
    assert_eq!((0..100).find_map(|_| game.tick(WAIT)), Some(Event::Died));
}

#[test]
fn green_locks_a_dash_over_a_pit_until_a_jump() {
    let level = drawing(&["..g...............", "###..............."]);
    let mut game = start(&level, 20.0, 20.0);
    hold(&mut game, WAIT, 0.3);
    hold_until(&mut game, RIGHT, |game| game.player.dash.is_some());
    let entry = game.player.position;

    hold(&mut game, LEFT, 0.5);
    let flown = game.player.position - entry;
    assert!(flown.x > 300.0 && flown.y.abs() < 0.01, "{flown:?}");

    game.tick(JUMP);
    assert_eq!(game.player.dash, None);
    assert!(top(&hold(&mut game, LEFT, 0.6)) < entry.y - 50.0);
    assert!(game.player.velocity.x < 0.0);
}

#[test]
fn green_keeps_the_direction_of_entry_in_the_air() {
    let level = drawing(&["......", "......", "gggggg", "......"]);
    let mut game = start(&level, 20.0, 20.0);
    hold_until(&mut game, RIGHT, |game| game.player.dash.is_some());
    let entry = game.player.velocity;
    assert!(entry.x > 0.0 && entry.y > 0.0);
    assert_eq!(game.player.dash, Some(Dash::Locked(entry / entry.length())));
}

#[test]
fn a_green_dash_ends_against_a_wall_or_a_floor() {
    for (rows, input) in
        [(["..g..#", "......", "######"], RIGHT), (["......", "gggggg", "######"], WAIT)]
    {
        let level = drawing(&rows);
        let mut game = start(&level, 60.0, 20.0);
        hold_until(&mut game, input, |game| game.player.dash.is_some());
        hold(&mut game, WAIT, 1.0);
        let stopped = game.player.position;
        hold(&mut game, LEFT, 0.2);
        assert!(game.player.position.x < stopped.x - 20.0, "{:?}", game.player);
    }
}

#[test]
fn blue_launches_higher_than_a_jump() {
    let level = drawing(&["......", "###bb#"]);
    let mut game = start(&level, 20.0, 20.0);
    hold(&mut game, WAIT, 0.3);
    let floor = game.player.position.y;
    game.tick(JUMP);
    let jump = floor - top(&hold(&mut game, WAIT, 1.0));
    hold_until(&mut game, RIGHT, |game| game.player.velocity.y < 0.0);
    let launch = floor - top(&hold(&mut game, WAIT, 1.0));
    assert!(jump > 80.0 && launch > 2.0 * jump, "{jump} and {launch}");
}

#[test]
fn the_air_allows_one_dash_and_no_jump() {
    let level = drawing(&[".........."; 12]);
    let mut game = start(&level, 20.0, 20.0);
    game.tick(DASH);
    hold(&mut game, WAIT, 0.14);
    assert!(game.player.position.x > 110.0 && game.player.position.y == 20.0);
    hold(&mut game, WAIT, 0.1);
    game.tick(DASH);
    game.tick(JUMP);
    assert!(game.player.dash.is_none() && game.player.velocity.y > 0.0);
}

#[test]
fn a_marker_rises_out_of_shallow_ink_and_is_refused_in_deep_ink() {
    let level = drawing(&["..", "#r", "#r", "#r"]);
    let mut game = Game::new(Level::new(level.as_sprite().frame(0)));
    [[20.0, 130.0], [60.0, 130.0], [500.0, 20.0]].into_iter().for_each(|at| game.click(at.into()));
    assert_eq!(game.stage, Stage::PlaceStart);
    game.click(Vec2::new(20.0, 50.0));
    assert_eq!((game.stage, game.start), (Stage::PlaceGoal, Vec2::new(20.0, 28.0)));
}

#[test]
fn a_start_is_never_placed_where_the_player_can_only_die() {
    let level = drawing(&["...", "...", "#r.", "...", "..."]);
    let mut game = Game::new(Level::new(level.as_sprite().frame(0)));
    [[20.0, 150.0], [60.0, 40.0], [100.0, 40.0]].into_iter().for_each(|at| game.click(at.into()));
    assert_eq!(game.stage, Stage::PlaceStart);
}

#[test]
fn a_start_just_under_a_line_is_put_on_it() {
    let mut game = Game::new(Level::new(CANYON.frame(0)));
    let floor = canyon().start;
    let landed = hold(&mut canyon(), WAIT, 1.0).last().unwrap().position;
    game.click(Vec2::new(floor.x, landed.y + 39.0));
    assert!(
        game.stage == Stage::PlaceGoal && game.start.distance(landed) < 2.0,
        "{:?}",
        game.start
    );
}

#[test]
fn a_double_click_places_only_the_start_and_a_late_click_keeps_a_win() {
    let level = drawing(&["......", "######"]);
    let mut game = Game::new(Level::new(level.as_sprite().frame(0)));
    [[20.0, 20.0], [24.0, 22.0]].into_iter().for_each(|at| game.click(at.into()));
    assert_eq!(game.stage, Stage::PlaceGoal);
    game.click(Vec2::new(200.0, 20.0));
    hold_until(&mut game, RIGHT, |game| game.stage == Stage::Won);
    game.click(Vec2::new(100.0, 20.0));
    assert_eq!(game.stage, Stage::Won);
}

fn canyon() -> Game<'static> {
    let mut game = Game::new(Level::new(CANYON.frame(0)));
    game.click(Vec2::new(60.0, 530.0));
    game.click(Vec2::new(1190.0, 330.0));
    game
}

#[test]
fn slopes_are_walked_both_ways_without_leaving_the_ground_or_sliding() {
    let mut game = canyon();
    hold(&mut game, WAIT, 0.3);
    assert!(hold(&mut game, RIGHT, 0.8).iter().all(|player| player.grounded));
    assert!(game.player.position.x > 240.0);
    assert!(hold(&mut game, LEFT, 0.4).iter().all(|player| player.grounded));
    hold(&mut game, WAIT, 0.3);
    let on_slope = game.player.position;
    hold(&mut game, WAIT, 1.0);
    assert!((150.0..210.0).contains(&on_slope.x), "{on_slope:?}");
    assert!((game.player.position - on_slope).length() < 0.1);
}

#[test]
fn the_baked_level_can_be_won() {
    let mut game = canyon();
    hold_until(&mut game, RIGHT, |game| game.player.position.x > 295.0);
    game.tick(Input { jump: true, ..RIGHT });
    hold_until(&mut game, RIGHT, |game| game.player.position.x > 660.0);
    hold_until(&mut game, WAIT, |game| game.player.grounded);
    hold_until(&mut game, RIGHT, |game| game.stage == Stage::Won);
    assert_eq!(game.deaths, 0);
}

#[test]
fn mashing_buttons_never_gets_the_player_into_the_ground() {
    let (mut game, mut seed) = (canyon(), 7_u32);
    let mut roll = |sides: u32| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (seed >> 8) % sides
    };
    for _ in 0..60 {
        game.reset();
        game.click(Vec2::new(roll(1280) as f32, roll(560) as f32));
        game.click(Vec2::new(20.0, 20.0));
        for _ in 0..10 {
            let run = roll(3) as f32 - 1.0;
            game.tick(Input { run, jump: roll(2) == 0, dash: roll(3) == 0 });
            for player in hold(&mut game, Input { run, ..WAIT }, 0.2) {
                assert!(!game.level.touches(&player.body(), Color::Black), "{player:?}");
            }
        }
    }
}
