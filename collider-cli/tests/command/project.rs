//! A temporary project to run the command in.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use image::{ImageFormat, Rgba, RgbaImage};
use serde_json::{Value, json};
use tempfile::TempDir;

pub const CUP: [&str; 3] = ["#..#", "#..#", "####"];

/// A project's root.
pub struct Project(TempDir);

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    /// Whether it succeeded, and all that it printed.
    pub fn outcome(self) -> (bool, String) {
        (self.code == 0, self.err + &self.out)
    }
}

impl Project {
    pub fn new() -> Self {
        let project = Self(TempDir::new().unwrap());
        project.write("Cargo.toml", "");
        project
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    pub fn save(&self, path: &str, picture: &RgbaImage) -> &Self {
        let mut bytes = std::io::Cursor::new(Vec::new());
        picture.write_to(&mut bytes, ImageFormat::Png).unwrap();
        self.write(path, bytes.into_inner())
    }

    /// Writes a PNG in which each `#` is a solid block of 4 x 4 pixels.
    pub fn draw(&self, path: &str, rows: &[&str]) -> &Self {
        let is_solid = |x, y| rows[y as usize / 4].as_bytes()[x as usize / 4] == b'#';
        let pixel = |x, y| Rgba([200, 90, 40, 255 * u8::from(is_solid(x, y))]);
        self.save(path, &RgbaImage::from_fn(rows[0].len() as u32 * 4, rows.len() as u32 * 4, pixel))
    }

    /// Draws a block in each cell of a grid, a pixel in from its sides.
    pub fn draw_grid(&self, path: &str, [width, height]: [u32; 2], [columns, rows]: [u32; 2]) {
        let is_inside = |at: u32, side: u32| (1..side - 1).contains(&(at % side));
        let pixel =
            |x, y| Rgba([0, 0, 0, 255 * u8::from(is_inside(x, width) && is_inside(y, height))]);
        self.save(path, &RgbaImage::from_fn(width * columns, height * rows, pixel));
    }

    pub fn start(&self, command: &mut Command) -> Run {
        let done = command.current_dir(&self.0).output().unwrap();
        let [out, err] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { code: done.status.code().unwrap(), out, err }
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.start(Command::new(env!("CARGO_BIN_EXE_collider")).args(arguments.split_whitespace()))
    }

    #[track_caller]
    pub fn expect(&self, arguments: &str, succeeds: bool, words: &str) {
        let (succeeded, said) = self.run(arguments).outcome();
        assert!(succeeded == succeeds && said.contains(words), "{arguments}: {said}");
    }

    #[track_caller]
    pub fn printed(&self, arguments: &str) -> Value {
        let run = self.run(&format!("{arguments} --output -"));
        assert_eq!(run.code, 0, "{}", run.err);
        serde_json::from_str(&run.out).unwrap()
    }

    pub fn files(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

/// A box as the JSON has it.
pub fn rectangle(left: f32, top: f32, right: f32, bottom: f32) -> Value {
    [(left, top), (right, top), (right, bottom), (left, bottom)]
        .map(|(x, y)| json!({"X": x, "Y": y}))
        .into()
}
