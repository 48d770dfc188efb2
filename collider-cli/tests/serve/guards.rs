//! Starting, limits, and requests that are faulty or come from elsewhere.

use std::io::Write;

use crate::client::{FORM_TYPE, Reply, Server, collider, form};
use crate::pictures::*;

const UPLOAD_LIMIT: usize = 32 << 20;

#[test]
fn it_listens_on_loopback_and_says_why_it_cannot_start() {
    let server = Server::start();
    let port = server.address.strip_prefix("127.0.0.1:").unwrap();
    for (arguments, words) in [
        (["serve", ".", "--port", port], "try another --port"),
        (["serve", "no-such-folder", "--port", "0"], "no-such-folder: cannot be read"),
        (["serve", "Cargo.toml", "--port", "0"], "Cargo.toml: is no folder"),
    ] {
        let output = collider().args(arguments).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains(words), "{output:?}");
    }
}

#[test]
fn the_host_must_be_this_machine() {
    let server = Server::start();
    let ask = |path: &str, header: &str| {
        Reply::read(server.connect(format!("GET {path} HTTP/1.1\r\n{header}\r\n").as_bytes()))
    };
    for host in ["localhost:9", "LOCALHOST", "127.0.0.1", "[::1]:8080"] {
        assert_eq!(ask("/", &format!("Host: {host}\r\n")).status, 200, "{host}");
    }
    for path in ["/", "/page/listing", "/api/simplify"] {
        for host in ["other.example", "localhost.example", "127.0.0.1.example", "192.0.2.1", ""] {
            ask(path, &format!("Host: {host}\r\n")).assert_refused(403, "Host header");
        }
        ask(path, "").assert_refused(403, "Host header");
    }
}

#[test]
fn other_sites_cannot_use_the_pages_routes() {
    let server = Server::start();
    for line in ["GET /page/listing", "POST /page/preview"] {
        let reply = server.send(line, "Origin: http://other.example\r\n", b"");
        reply.assert_refused(403, "own page");
        assert_eq!(reply.header("access-control-allow-origin"), None);
    }
    let own = format!("Origin: http://{}\r\n", server.address);
    assert_eq!(server.send("GET /page/listing", &own, b"").status, 200);
}

#[test]
fn an_upload_past_the_limit_is_refused_however_it_is_sent() {
    let (server, line) = (Server::start(), "POST /api/build-level");
    let promise =
        server.head(line, &format!("{FORM_TYPE}Content-Length: {}\r\n", UPLOAD_LIMIT + 1));
    Reply::read(server.connect(promise.as_bytes())).assert_refused(413, "32 MiB");

    let body = vec![0; UPLOAD_LIMIT + 1];
    server.send(line, FORM_TYPE, &body).assert_refused(413, "32 MiB");

    let head = server.head(line, &format!("{FORM_TYPE}Transfer-Encoding: chunked\r\n"));
    let chunked =
        [format!("{head}{:x}\r\n", body.len()).as_bytes(), &body, b"\r\n0\r\n\r\n"].concat();
    Reply::read(server.connect(&chunked)).assert_refused(413, "32 MiB");

    server.post("/api/simplify", &[("a", &b""[..]); 33]).assert_refused(413, "32 fields");
}

#[test]
fn too_many_pixels_are_refused_by_the_header() {
    let (server, mut image) = (Server::start(), drawn(1, &["k"]));
    image[16..24].copy_from_slice(&[16_000_u32.to_be_bytes(); 2].concat());
    server.post("/api/simplify", &[("image", &image)]).assert_refused(413, "16000x16000 px");
    let preview = server.post("/page/preview", &[("image", &image)]).json();
    assert!(preview["problem"].as_str().unwrap().contains("16000x16000 px"), "{preview}");
}

#[test]
fn rings_within_rings_are_refused_before_their_pictures_are_made() {
    let depth = |x: u32, y: u32| x.min(y).min(799 - x).min(799 - y) as usize;
    let rings = png(&painted(800, 800, |x, y| [RED, BLUE][depth(x, y) % 2]));
    Server::start().post("/api/build-level", &[("image", &rings)]).assert_refused(413, "regions");
}

#[test]
fn stalled_and_faulty_clients_keep_nobody_out() {
    let (server, body) = (Server::start(), form(&[("image", &drawn(10, &["k"]))]));
    let length = format!("{FORM_TYPE}Content-Length: {}\r\n", body.len());
    let request = [server.head("POST /api/build-level", &length).as_bytes(), &body].concat();
    let (start, rest) = request.split_at(request.len() - 40);
    let stalled: Vec<_> = (0..20).map(|_| server.connect(start)).collect();
    let _silent = server.connect(b"GET / HT");
    drop(server.connect(start));

    assert_eq!(Reply::read(server.connect(b"\x16\x03 not HTTP\r\n\r\n")).status, 400);
    server.send("POST /api/simplify", FORM_TYPE, &body[..90]).assert_refused(400, "cut off");
    assert_eq!(Reply::read(server.connect(&request)).status, 200);

    stalled.iter().for_each(|mut stream| stream.write_all(rest).unwrap());
    assert!(stalled.into_iter().all(|stream| Reply::read(stream).status == 200));
}

#[test]
fn uploads_in_flight_hold_bounded_memory() {
    let server = Server::start();
    let length = format!("{FORM_TYPE}Content-Length: {UPLOAD_LIMIT}\r\n");
    let head = server.head("POST /api/simplify", &length);
    let nearly_all = [head.as_bytes(), &vec![0; UPLOAD_LIMIT - 1]].concat();
    let (replies, first) = std::sync::mpsc::channel();
    for _ in 0..9 {
        let (stream, replies) = (server.connect(&nearly_all), replies.clone());
        std::thread::spawn(move || {
            if stream.peek(&mut [0]).is_ok_and(|bytes| bytes > 0) {
                let _ = replies.send(Reply::read(stream));
            }
        });
    }
    drop(replies);
    first.recv().unwrap().assert_refused(429, "busy");
    assert_eq!(server.get("/").status, 200);
}
