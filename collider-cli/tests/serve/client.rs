//! A server on a free port, and just enough HTTP to send it faulty requests too.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

pub const FORM_TYPE: &str = "Content-Type: multipart/form-data; boundary=cut\r\n";

pub fn collider() -> Command {
    Command::new(env!("CARGO_BIN_EXE_collider"))
}

/// Serves the folder `art` of an empty project.
pub struct Server {
    pub address: String,
    project: TempDir,
    process: Child,
}

impl Server {
    pub fn start() -> Self {
        Self::run("serve")
    }

    pub fn run(subcommand: &str) -> Self {
        let project = TempDir::new().unwrap();
        std::fs::write(project.path().join("Cargo.toml"), "").unwrap();
        std::fs::create_dir(project.path().join("art")).unwrap();
        let mut command = collider();
        command
            .args([subcommand, "art", "--port", "0"])
            .current_dir(&project)
            .stdout(Stdio::piped());
        let (mut process, mut line) = (command.spawn().unwrap(), String::new());
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let address = line.split(' ').find_map(|word| word.strip_prefix("http://")).unwrap();
        Self { address: address.to_owned(), project, process }
    }

    /// A path from the served folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.project.path().join("art").join(name)
    }

    pub fn save(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap_or(Path::new(""))).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn connect(&self, sent: &[u8]) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        stream.write_all(sent).unwrap();
        stream
    }

    /// `line` is the method and the path, and each of `headers` ends its own line.
    pub fn head(&self, line: &str, headers: &str) -> String {
        format!("{line} HTTP/1.1\r\nHost: {}\r\n{headers}\r\n", self.address)
    }

    pub fn send(&self, line: &str, headers: &str, body: &[u8]) -> Reply {
        let head = self.head(line, &format!("{headers}Content-Length: {}\r\n", body.len()));
        Reply::read(self.connect(&[head.as_bytes(), body].concat()))
    }

    pub fn preview(&self, name: &str, edits: &[Value]) -> Value {
        let edits = json!(edits).to_string();
        self.post("/page/preview", &[("name", name.as_bytes()), ("edits", edits.as_bytes())]).json()
    }

    pub fn review(&self, edits: &[Value]) -> Value {
        self.post("/page/review", &[("edits", json!(edits).to_string().as_bytes())]).json()
    }

    /// Saves edits as the page does after their review.
    pub fn confirm(&self, edits: &[Value], review: &Value) -> Reply {
        let headers = format!("{FORM_TYPE}Origin: http://{}\r\n", self.address);
        self.send("POST /page/save", &headers, &save_form(edits, review))
    }

    pub fn toml(&self) -> String {
        std::fs::read_to_string(self.path("colliders.toml")).unwrap()
    }

    /// The JSON that the command gives for a file.
    pub fn baked(&self, name: &str) -> Value {
        let output = collider().arg(self.path(name)).args(["--output", "-"]).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        serde_json::from_slice(&output.stdout).unwrap()
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send(&format!("GET {path}"), "", b"")
    }

    pub fn post(&self, path: &str, fields: &[(&str, &[u8])]) -> Reply {
        self.send(&format!("POST {path}"), FORM_TYPE, &form(fields))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

/// The edit that sets an option of one sprite. Its items are split at commas.
pub fn set(name: &str, option: &str, items: &str) -> Value {
    json!({"name": name, "kind": "set", "option": option, "items": Vec::from_iter(items.split(','))})
}

pub fn save_form(edits: &[Value], review: &Value) -> Vec<u8> {
    let approval = review["approval"].as_str().unwrap_or_default();
    form(&[("edits", json!(edits).to_string().as_bytes()), ("approval", approval.as_bytes())])
}

pub fn form(fields: &[(&str, &[u8])]) -> Vec<u8> {
    let part = |&(name, bytes): &(&str, &[u8])| {
        let file = if name == "image" { "; filename=\"drawn.png\"" } else { "" };
        let head =
            format!("--cut\r\nContent-Disposition: form-data; name=\"{name}\"{file}\r\n\r\n");
        [head.as_bytes(), bytes, b"\r\n"].concat()
    };
    fields.iter().map(part).chain([b"--cut--\r\n".to_vec()]).collect::<Vec<_>>().concat()
}

pub struct Reply {
    pub status: u16,
    head: String,
    pub body: Vec<u8>,
}

impl Reply {
    pub fn read(mut stream: TcpStream) -> Self {
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes).unwrap();
        let end = bytes.windows(4).position(|four| four == b"\r\n\r\n").unwrap();
        let head = String::from_utf8(bytes[..end].to_vec()).unwrap();
        Self { status: head[9..12].parse().unwrap(), head, body: bytes.split_off(end + 4) }
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    pub fn json(&self) -> Value {
        assert_eq!(self.header("content-type"), Some("application/json"));
        serde_json::from_slice(&self.body).unwrap()
    }

    #[track_caller]
    pub fn assert_refused(&self, status: u16, words: &str) {
        let json = self.json();
        assert_eq!(self.status, status, "{json}");
        assert!(json["errorMessage"].as_str().unwrap().contains(words), "{json}");
    }
}
