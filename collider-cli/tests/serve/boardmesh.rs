//! Boardmesh's routes.

use serde_json::{Value, json};

use crate::client::Server;
use crate::pictures::*;

const ROUTES: [&str; 3] = ["/api/simplify", "/api/build-level", "/api/create-shapes"];

fn level(server: &Server, image: &[u8], switches: &[&str]) -> Vec<Value> {
    let mut fields = vec![("image", image)];
    fields.extend(switches.iter().map(|&name| (name, &b"true"[..])));
    let reply = server.post("/api/build-level", &fields);
    assert_eq!(reply.status, 200, "{}", reply.json());
    reply.json().as_array().unwrap().clone()
}

fn colours(level: &[Value]) -> Vec<&str> {
    level.iter().map(|region| region["regionColorString"].as_str().unwrap()).collect()
}

fn mesh(region: &Value) -> Vec<[i64; 2]> {
    let point = |point: &Value| ["x", "y"].map(|axis| point[axis].as_u64().unwrap() as i64);
    region["mesh"].as_array().unwrap().iter().map(point).collect()
}

#[test]
fn a_level_has_each_region_in_reading_order() {
    let image = drawn(20, &[".rr.g", ".r...", "b.kkk", "..k.k", "..kkk"]);
    let mut level = level(&Server::start(), &image, &[]);
    assert_eq!(colours(&level), ["Red", "Green", "Blue", "Black"]);

    let red = |x, y| if x < 20 || y < 20 { [255, 0, 0, 255] } else { CLEAR };
    assert_eq!(from_base64(&level[0]["regionImage"]), painted(40, 40, red));
    level[3]["regionImage"].take();
    let corners = [[0, 0], [60, 0], [60, 60], [0, 60]].map(|[x, y]| json!({"x": x, "y": y}));
    let ring = json!({
        "regionNumber": 3, "regionColor": {"R": 0, "G": 0, "B": 0, "A": 255},
        "regionColorString": "Black", "cornerX": 40, "cornerY": 40,
        "regionImage": null, "mesh": corners,
    });
    assert_eq!(level[3], ring);
}

#[test]
fn create_shapes_gives_the_level_with_each_mesh_as_flat_numbers() {
    let (server, image) = (Server::start(), drawn(20, &["rr.g", "rb.."]));
    let mut expected = level(&server, &image, &["noColorSeparation"]);
    for region in &mut expected {
        region["shape"] = json!(mesh(region).concat());
        region.as_object_mut().unwrap().remove("mesh");
    }
    let fields = [("image", &image[..]), ("noColorSeparation", b"true")];
    assert_eq!(server.post("/api/create-shapes", &fields).json(), json!(expected));
    assert_eq!(expected[1]["shape"], json!([0, 0, 20, 0, 20, 20, 0, 20]));
}

#[test]
fn each_switch_does_its_work() {
    let (server, image) = (Server::start(), drawn(10, &["rbb. ", ".... "]));
    assert_eq!(colours(&level(&server, &image, &[])), ["Red", "Blue"]);
    assert_eq!(colours(&level(&server, &image, &["noColorSeparation"])), ["Blue"]);

    let with_white = level(&server, &image, &["allowWhite"]);
    assert_eq!(colours(&with_white), ["Red", "Blue", "White"]);
    assert_eq!(from_base64(&with_white[2]["regionImage"]).dimensions(), (40, 20));

    let kept = level(&server, &image, &["noColorSeparation", "preserveColor"]);
    let inks = painted(30, 10, |x, _| if x < 10 { RED } else { BLUE });
    assert_eq!(from_base64(&kept[0]["regionImage"]), inks);

    let off = server.post("/api/build-level", &[("allowWhite", b"false"), ("image", &image)]);
    assert_eq!(off.json().as_array().unwrap().len(), 2);
}

#[test]
fn a_region_needs_fifty_pixels_and_may_be_a_hairline() {
    let lines = painted(50, 3, |x, y| if y == 0 && x < 49 || y == 2 { BLACK } else { PAPER });
    let (server, lines) = (Server::start(), png(&lines));
    let found = level(&server, &lines, &[]);
    assert_eq!((found.len(), &found[0]["cornerY"]), (1, &json!(2)));
    assert!(mesh(&found[0]).len() >= 3);
    assert!(level(&server, &drawn(10, &["."]), &[]).is_empty());

    let simple = decoded(&server.post("/api/simplify", &[("image", &lines)]).body);
    assert_eq!(simple, painted(50, 3, |_, y| if y == 2 { [0, 0, 0, 255] } else { [255; 4] }));
}

#[test]
fn a_slope_is_no_staircase() {
    let wedge = painted(200, 100, |x, y| if x <= 2 * y { GREEN } else { PAPER });
    let mesh = mesh(&level(&Server::start(), &png(&wedge), &[])[0]);
    assert!((3..=5).contains(&mesh.len()), "{mesh:?}");
}

#[test]
fn ragged_regions_get_simple_rings_with_no_collinear_point() {
    let noise =
        |x: u32, y: u32| (x * 7919 + y * y * 104_729 + x * x * y * 31).wrapping_mul(2_654_435_761);
    let ragged = painted(120, 120, |x, y| if noise(x, y) >> 24 < 140 { BLACK } else { PAPER });
    let level = level(&Server::start(), &png(&ragged), &[]);
    assert!(level.len() > 5, "{}", level.len());

    let turn = |[a, b, c]: [[i64; 2]; 3]| {
        ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])).signum()
    };
    for mesh in level.iter().map(mesh) {
        let at = |index: usize| mesh[index % mesh.len()];
        for i in 0..mesh.len() {
            let (a, b) = (at(i), at(i + 1));
            assert_ne!(turn([a, b, at(i + 2)]), 0, "{mesh:?}");
            for (c, d) in (i + 2..i + mesh.len() - 1).map(|j| (at(j), at(j + 1))) {
                let touches = turn([a, b, c]) == 0 && (a.min(b)..=a.max(b)).contains(&c);
                let crosses =
                    turn([a, b, c]) * turn([a, b, d]) < 0 && turn([c, d, a]) * turn([c, d, b]) < 0;
                assert!(!touches && !crosses, "{mesh:?}");
            }
        }
    }
}

#[test]
fn simplify_gives_five_colours() {
    let reply = Server::start().post("/api/simplify", &[("image", &drawn(8, &["krgb. "]))]);
    assert_eq!((reply.status, reply.header("content-type")), (200, Some("image/png")));
    let pure = [[0, 0, 0, 255], [255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255]];
    let expected = painted(48, 8, |x, _| *pure.get(x as usize / 8).unwrap_or(&[255; 4]));
    assert_eq!(decoded(&reply.body), expected);
}

#[test]
fn a_tall_picture_is_scaled_down_and_no_colours_are_blended() {
    let tall = png(&painted(101, 2000, |_, y| if y < 1000 { RED } else { BLUE }));
    let server = Server::start();
    let simple = decoded(&server.post("/api/simplify", &[("image", &tall)]).body);
    assert_eq!(simple.dimensions(), (55, 1080));
    let level = level(&server, &tall, &[]);
    assert_eq!((colours(&level), &level[1]["cornerY"]), (vec!["Red", "Blue"], &json!(540)));
}

#[test]
fn a_jpeg_is_known_by_its_content() {
    let photo = as_jpeg(&drawn(32, &["...", ".k.", "..."]));
    assert_eq!(colours(&level(&Server::start(), &photo, &[])), ["Black"]);
}

#[test]
fn a_bad_upload_is_told_why() {
    let (server, image) = (Server::start(), drawn(10, &["k"]));
    for route in ROUTES {
        server.post(route, &[("picture", &image)]).assert_refused(400, "under the key `image`");
        server.post(route, &[("image", b"GIF89a")]).assert_refused(400, "not a PNG or JPEG");
        server.post(route, &[("image", &image[..50])]).assert_refused(400, "cut off or damaged");
        server
            .send(&format!("POST {route}"), "", &image)
            .assert_refused(400, "multipart/form-data");
        server.get(route).assert_refused(405, "POST");
    }
    assert_eq!(level(&server, &image, &[]).len(), 1);
}

#[test]
fn games_on_other_sites_may_call_them() {
    let server = Server::start();
    for line in
        ROUTES.iter().flat_map(|route| [format!("OPTIONS {route}"), format!("POST {route}")])
    {
        let reply = server.send(&line, "Origin: https://game.example\r\n", b"");
        assert_eq!(reply.status, if line.starts_with("POST") { 400 } else { 200 });
        assert_eq!(reply.header("access-control-allow-origin"), Some("*"));
    }
}
