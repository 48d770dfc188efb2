//! Aseprite's JSON, as each of its export options writes it.

use super::*;

/// Reads a sheet whose frames have these names, and which are 4 px square.
fn export(names: &str, tags: &[(&str, u32, u32)], more_meta: &str) -> Seen {
    let frame =
        |name| format!(r#"{{"filename": "{name}", "frame": {{"x": 0, "y": 0, "w": 4, "h": 4}}}}"#);
    let tag = |(name, from, to): &(&str, u32, u32)| {
        format!(r#"{{"name": "{name}", "from": {from}, "to": {to}}}"#)
    };
    let frames = Vec::from_iter(names.split(',').map(|name| frame(name.replace('$', ".aseprite"))))
        .join(",");
    let tags = Vec::from_iter(tags.iter().map(tag)).join(",");
    let meta = format!(r#"{more_meta} "app": "https://www.aseprite.org/", "frameTags": [{tags}]"#);
    let json = format!(r#"{{"frames": [{frames}], "meta": {{{meta}}}}}"#);
    let source = Source::atlas(Path::new(""), "a.json", &["a.png".to_owned()]);
    read_source(&source, &[json.into(), png("####/####/####/####")], &layout()).unwrap()
}

/// Each tag with its frames, and `!` if there is a warning. In `names`, `$` is Aseprite's extension.
fn tags(names: &str, tags: &[(&str, u32, u32)]) -> String {
    described(&export(names, tags, ""))
}

fn described(seen: &Seen) -> String {
    let tags = seen.tags.iter().map(|tag| format!("{}{:?}", tag.name, tag.frames));
    Vec::from_iter(tags.chain(seen.warnings.first().map(|_| "!".to_owned()))).join(" ")
}

const TWO: [(&str, u32, u32); 2] = [("idle", 0, 1), ("run", 2, 3)];
const BOTH: &str = "idle[0, 1] run[2, 3]";

#[test]
fn a_whole_timeline_is_taken_under_any_names() {
    for names in [
        "a 0$,a 1$,a 2$,a 3$",
        "a0$,a1$,a2$,a3$",
        "0,1,2,3",
        "a_001,a_002,a_003,a_004",
        "idle0,idle1,run0,run1",
        "x2-1,x2-2,y2-1,y2-2",
        "a #idle 0$,a #idle 1$,a #run 0$,a #run 1$",
        "idle,idle,run,run",
        "ogre2,ogre2,ogre2,ogre2",
        ",,,",
    ] {
        assert_eq!(tags(names, &TWO), BOTH, "{names}");
    }
    assert_eq!(
        tags("hit10,hit11,hit20,hit21", &[("hit1", 0, 1), ("hit2", 2, 3)]),
        "hit1[0, 1] hit2[2, 3]"
    );
}

#[test]
fn one_tag_keeps_those_within_it() {
    assert_eq!(tags("a #run 0$,a #run 1$", &TWO), "run[0, 1]");
    assert_eq!(tags("run_0,run_1", &TWO), "run[0, 1]");
    let nested = [("all", 0, 5), ("run", 2, 4), ("step", 3, 3)];
    assert_eq!(tags("a #run 0$,a #run 1$,a #run 2$", &nested), "run[0, 1, 2] step[1] !");
    // These could be any two frames.
    assert_eq!(tags("a 0$,a 1$", &TWO), "!");
    assert_eq!(tags("0,1", &TWO), "!");
}

#[test]
fn split_tags_skip_and_repeat_frames() {
    let apart = [("idle", 1, 2), ("hit2", 5, 5)];
    assert_eq!(tags("a #idle 0$,a #idle 1$,a #hit2$", &apart), "idle[0, 1] hit2[2]");
    let overlapping = [("all", 0, 2), ("end", 1, 2)];
    let names = "a #all 0$,a #all 1$,a #all 2$,a #end 0$,a #end 1$";
    assert_eq!(tags(names, &overlapping), "all[0, 1, 2] end[3, 4]");
    assert_eq!(tags("idle_0,idle_1,hit2_0", &apart), "idle[0, 1] hit2[2]");
    assert_eq!(tags("a 0$,a 1$,a 2$,a 0$,a 1$", &overlapping), "!");
}

#[test]
fn empty_frames_leave_gaps() {
    assert_eq!(tags("a 0$,a 2$,a 3$", &TWO), "idle[0] run[1, 2]");
    assert_eq!(tags("a 1$,a 2$,a 3$", &TWO), "idle[0] run[1, 2]");
    assert_eq!(tags("a 2$", &TWO), "run[0]");
    assert_eq!(tags("a #idle 1$,a #run 0$,a #run 1$", &TWO), "idle[0] run[1, 2]");
    // Counted from 1, or after an empty frame?
    assert_eq!(tags("a 1$,a 2$,a 3$,a 4$", &TWO), "!");
    assert_eq!(described(&export("a 0$,a 2$,a 3$,a 4$", &TWO, r#""version": "1.2.25","#)), "!");
}

#[test]
fn no_one_layer_is_an_animation() {
    assert_eq!(tags("a (body) 0$,a (body) 1$,a (hat) 0$,a (hat) 1$", &TWO[..1]), "!");
    assert_eq!(tags("body0,body1,hat0,hat1", &TWO[..1]), "!");
    assert_eq!(tags("a (body) 0$,a (body) 1$,a (hat) 2$,a (hat) 3$", &TWO), BOTH);
}

#[test]
fn each_sprite_counts_from_its_own_start() {
    let names = "bat 0$,bat 1$,ogre 0$,ogre 1$";
    let restarting = [("up", 0, 0), ("down", 1, 1), ("walk", 0, 1)];
    assert_eq!(tags(names, &restarting), "up[0] down[1] walk[2, 3]");
    assert_eq!(
        tags(names, &[("bat-fly", 0, 1), ("ogre-walk", 0, 1)]),
        "bat-fly[0, 1] ogre-walk[2, 3]"
    );
    assert_eq!(tags(names, &[("fly", 0, 1), ("walk", 0, 1)]), "!");
    assert_eq!(tags("bat2$,ogre 0$,ogre 1$", &[("walk", 0, 1)]), "walk[1, 2]");
    let split = "bat #idle 0$,bat #idle 1$,ogre #idle 0$,ogre #idle 1$";
    assert_eq!(tags(split, &[TWO[0]; 2]), "idle[0, 1] idle[2, 3]");
}

/// A slice with a key at each of these frames, whose pivot is at this x.
fn slice(name: &str, keys: &[(u32, u32)]) -> String {
    let key = |(frame, x): &(u32, u32)| {
        format!(
            r#"{{"frame": {frame}, "bounds": {{"x": {x}, "y": 1, "w": 2, "h": 3}}, "pivot": {{"x": 0, "y": 1}}}}"#
        )
    };
    format!(r#"{{"name": "{name}", "keys": [{}]}}"#, Vec::from_iter(keys.iter().map(key)).join(","))
}

/// The x of each frame's pivot, or nothing if they are dropped with a warning.
fn pivots(names: &str, tags: &[(&str, u32, u32)], slices: &[String]) -> Vec<f64> {
    let seen = export(names, tags, &format!(r#""slices": [{}],"#, slices.join(",")));
    let pivots = Vec::from_iter(seen.pivots.iter().flatten().map(|pivot| pivot[0] * 4.0));
    assert_eq!(pivots.is_empty(), seen.warnings.iter().any(|warning| warning.contains("slices")));
    pivots
}

#[test]
fn slices_follow_the_timeline_not_the_sheet() {
    let moving = [slice("feet", &[(0, 0), (1, 1), (2, 2), (3, 3)])];
    assert_eq!(pivots("a #run 0$,a #run 1$", &TWO, &moving), [2.0, 3.0]);
    assert_eq!(pivots("a 0$,a 3$", &[], &moving), [0.0, 3.0]);
    assert_eq!(pivots("a (x) 0$,a (x) 1$,a (y) 0$,a (y) 1$", &[], &moving), [0.0, 1.0, 0.0, 1.0]);
    assert!(pivots("a #run 0$,a #run 1$", &[], &moving).is_empty());
    assert_eq!(pivots("a #run 0$,a #run 1$", &[], &[slice("feet", &[(0, 1)])]), [1.0, 1.0]);

    let each = [slice("feet", &[(0, 1)]), slice("feet", &[(0, 3)])];
    assert_eq!(pivots("bat 0$,bat 1$,ogre$", &[], &each), [1.0, 1.0, 3.0]);
    assert!(pivots("bat 0$,bat 1$,ogre$", &[], &each[..1]).is_empty());

    let seen = export("a 0$,a 1$", &[], &format!(r#""slices": [{}],"#, slice("gun", &[(1, 2)])));
    assert_eq!(seen.slices, ["", "gun:2,1,2x3@2,2"]);
}

#[test]
fn a_malformed_tag_is_dropped_by_name() {
    let seen = export("a 0$,a 1$", &[("idle", 0, 1), ("odd", 1, 0)], "");
    assert_eq!(described(&seen), "idle[0, 1] !");
    assert!(seen.warnings[0].starts_with(r#"some tags are dropped ("odd")"#));
}
