//! A throwaway Cargo package that depends on this workspace's crates.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// A game on disk. All games share one target folder, so the dependencies are compiled once.
pub struct Game {
    name: String,
    folder: PathBuf,
    target: PathBuf,
}

/// What Cargo and the game printed.
pub struct Build {
    /// Whether Cargo exited with 0.
    pub succeeded: bool,
    /// The game's standard output, trimmed.
    pub output: String,
    /// Cargo's messages.
    pub log: String,
}

impl Game {
    /// An empty game in a test's `CARGO_TARGET_TMPDIR`.
    pub fn new(scratch: &str, name: &str) -> Self {
        let scratch = Path::new(scratch);
        let game = Self {
            name: name.into(),
            folder: scratch.join("games").join(name),
            target: scratch.join("target"),
        };
        if game.folder.exists() {
            fs::remove_dir_all(&game.folder).unwrap();
        }
        game.write("Cargo.toml", Self::manifest(name, "") + "[workspace]\n");
        // The same versions as the workspace's, which are already downloaded.
        fs::copy(workspace().join("Cargo.lock"), game.path("Cargo.lock")).unwrap();
        game
    }

    /// Has the game reach the shared target folder through a link of its own, so that `target` lies where it usually does.
    #[cfg(unix)]
    pub fn with_target_inside(mut self) -> Self {
        fs::create_dir_all(&self.target).unwrap();
        std::os::unix::fs::symlink(&self.target, self.path("target")).unwrap();
        self.target = self.path("target");
        self
    }

    /// Renames the game's folder, which has its target folder inside.
    pub fn move_to(&mut self, name: &str) {
        let new = self.folder.with_file_name(name);
        if new.exists() {
            fs::remove_dir_all(&new).unwrap();
        }
        fs::rename(&self.folder, &new).unwrap();
        (self.target, self.folder) = (new.join("target"), new);
    }

    /// The files and the variables that rustc last listed as the program's dependencies.
    pub fn dependencies(&self) -> (Vec<PathBuf>, Vec<String>) {
        let name = self.name.replace('-', "_");
        let entries = fs::read_dir(self.target.join("release/deps")).unwrap().flatten();
        // A hash follows the name, except with Windows' own linker.
        let lists = entries.filter(|entry| {
            let file = entry.file_name().to_string_lossy().into_owned();
            file.ends_with(".d") && file.split(['-', '.']).next() == Some(&name)
        });
        let newest = lists.max_by_key(|entry| entry.metadata().unwrap().modified().unwrap());
        let text = fs::read_to_string(newest.unwrap().path()).unwrap();
        let files = text.lines().filter_map(|line| line.strip_suffix(':'));
        let variables = text.lines().filter_map(|line| line.strip_prefix("# env-dep:"));
        (
            files.map(|file| self.path(&file.replace("\\ ", " "))).collect(),
            variables.map(Into::into).collect(),
        )
    }

    /// A manifest that depends on the three crates, and on whatever `more` lists.
    pub fn manifest(name: &str, more: &str) -> String {
        let line =
            |name: &str| format!("{name} = {{ path = '{}' }}\n", workspace().join(name).display());
        let [build, core, macros] =
            ["collider-build", "collider-core", "collider-macros"].map(line);
        format!(
            "[package]\nname = '{name}'\nedition = '2021'\n[build-dependencies]\n{build}[dependencies]\n{core}{macros}{more}\n"
        )
    }

    /// A path in the game's folder.
    pub fn path(&self, relative: &str) -> PathBuf {
        self.folder.join(relative)
    }

    /// Writes one of the game's files.
    pub fn write(&self, relative: &str, contents: impl AsRef<[u8]>) {
        crate::write(&self.path(relative), contents);
    }

    /// Runs a Cargo command. It is always `--release`, since each profile compiles the dependencies anew.
    pub fn cargo(&self, command: &str) -> Build {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args([command, "--release", "--offline", "--color=never"]).current_dir(&self.folder);
        // The games inherit the marker of this package's own bake, and must not be misled by it.
        cargo.env("CARGO_TARGET_DIR", &self.target);
        let done = cargo.output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).trim().to_owned();
        Build {
            succeeded: done.status.success(),
            output: text(&done.stdout),
            log: text(&done.stderr),
        }
    }

    /// Builds and runs the game, which must work.
    #[track_caller]
    pub fn run(&self) -> Build {
        let build = self.cargo("run");
        assert!(build.succeeded, "{}", build.log);
        build
    }

    /// Builds the game, which must fail without a panic, and returns Cargo's messages.
    #[track_caller]
    pub fn failure(&self) -> String {
        let build = self.cargo("build");
        assert!(!build.succeeded && !build.log.contains("panicked"), "{}", build.log);
        build.log
    }

    /// The bytes of the built program.
    pub fn binary(&self) -> Vec<u8> {
        fs::read(self.target.join("release").join(format!(
            "{}{}",
            self.name,
            env::consts::EXE_SUFFIX
        )))
        .unwrap()
    }
}

fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}
