//! The pipeline behind `bake` and the macro, in process: the cache, the order of options, and sameness.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use collider_build::__private::{Folder, Pattern, Request, Setting, bake_into};
use collider_build::{Config, Shape};
use collider_tests::{bar, write};
use tempfile::TempDir;

struct Project(TempDir);

impl Project {
    fn with_bars(count: usize) -> Self {
        let project = Self(TempDir::new().unwrap());
        (1..=count).for_each(|width| {
            project.write(&format!("group{}/{width}.png", width % 3), bar(width))
        });
        project
    }

    fn art(&self) -> PathBuf {
        self.0.path().join("assets")
    }

    fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        write(&self.art().join(path), contents);
    }

    /// Bakes into `<output>.rs`, and returns how many sprites were decoded.
    fn bake(&self, config: Config, output: &str, threads: usize) -> usize {
        bake_into(&config.output(&format!("{output}.rs")), &self.art(), self.0.path(), threads)
            .decoded
            .unwrap()
    }

    fn code(&self, output: &str) -> String {
        fs::read_to_string(self.0.path().join(format!("{output}.rs"))).unwrap()
    }
}

fn request(root: Option<&str>) -> Request {
    Request {
        for_levels: false,
        pattern: Pattern::new("**/*.png").unwrap(),
        root: root.map(Into::into),
        index: None,
        settings: Vec::new(),
    }
}

fn backdate(file: &Path) {
    let file = fs::File::options().write(true).open(file).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(1 << 30)).unwrap();
}

#[test]
fn the_same_art_gives_the_same_bytes_from_any_folder_and_thread_count() {
    let [first, second] = [1, 5].map(|threads| {
        let project = Project::with_bars(20);
        project.bake(Config::new().shapes([Shape::Parts, Shape::Mask]), "out", threads);
        project.code("out")
    });
    assert!(first == second && first.matches("pub const").count() == 41);
}

#[test]
fn only_changed_content_or_options_are_decoded_again() {
    let project = Project::with_bars(4);
    let bake = || project.bake(Config::new(), "out", 2);
    assert_eq!([bake(), bake()], [4, 0]);
    project.write("group1/1.png", bar(9));
    assert_eq!(bake(), 1);
    fs::rename(project.art().join("group2/2.png"), project.art().join("moved.png")).unwrap();
    assert_eq!(bake(), 0);
    project.write("colliders.toml", "[[sprites]]\nfiles = 'group1'\ny_up = true");
    assert_eq!(bake(), 2);

    assert_eq!(project.bake(Config::new(), "cold", 1), 4);
    assert!(project.code("out") == project.code("cold"));
}

#[test]
fn a_name_that_decides_the_frames_is_not_answered_from_the_cache() {
    let project = Project::with_bars(0);
    project.write("run.png", bar(2));
    project.bake(Config::new(), "out", 1);
    fs::rename(project.art().join("run.png"), project.art().join("run_strip2.png")).unwrap();
    assert_eq!(project.bake(Config::new(), "out", 1), 1);
}

#[test]
#[cfg(unix)]
fn a_swapped_file_of_the_same_size_and_time_is_noticed() {
    let project = Project::with_bars(0);
    let [old, new] = [["#.."], ["..#"]].map(|rows| collider_tests::png(&rows));
    let padded = |mut bytes: Vec<u8>| {
        bytes.resize(200, 0);
        bytes
    };
    for (name, bytes) in [("a.png", old), (".next", new)] {
        project.write(name, padded(bytes));
        backdate(&project.art().join(name));
    }
    assert_eq!(project.bake(Config::new(), "out", 1), 1);
    fs::rename(project.art().join(".next"), project.art().join("a.png")).unwrap();
    assert_eq!(project.bake(Config::new(), "out", 1), 1);
}

#[test]
fn a_damaged_cache_is_rebuilt() {
    let project = Project::with_bars(3);
    project.bake(Config::new(), "out", 1);
    let (code, cache) = (project.code("out"), project.0.path().join("out.rs.cache"));
    let mut bytes = fs::read(&cache).unwrap();
    bytes[100] ^= 0x40;
    fs::write(&cache, bytes).unwrap();
    assert_eq!([(); 2].map(|()| project.bake(Config::new(), "out", 1)), [3, 0]);
    assert!(project.code("out") == code);
}

#[test]
fn unchanged_output_is_left_untouched_and_a_failed_bake_writes_none() {
    let project = Project::with_bars(2);
    project.bake(Config::new(), "out", 1);
    let output = project.0.path().join("out.rs");
    backdate(&output);
    let before = output.metadata().unwrap().modified().unwrap();
    project.bake(Config::new(), "out", 1);
    project.write("broken.png", "");
    bake_into(&Config::new().output("out.rs"), &project.art(), project.0.path(), 1)
        .decoded
        .unwrap_err();
    assert_eq!(output.metadata().unwrap().modified().unwrap(), before);
}

#[test]
fn the_macro_decodes_nothing_when_its_cache_or_the_bakes_is_warm() {
    let project = Project::with_bars(3);
    assert_eq!(
        [(); 2].map(|()| request(Some("assets")).expand(project.0.path()).unwrap().decoded),
        [3, 0]
    );
    // This package's build.rs has baked assets/.
    assert_eq!(request(None).expand(project.0.path()).unwrap().decoded, 0);
}

#[test]
fn later_options_win() {
    let project = Project::with_bars(0);
    let tables = "margin = 2\nspacing = 2\nthreshold = 2\nmin_area = 2
        [[sprites]]\nfiles = '*.png'\nspacing = 3\nthreshold = 3\nmin_area = 3
        [[sprites]]\nfiles = ['a.*', 'z']\nthreshold = 4\nmin_area = 4";
    project.write("colliders.toml", tables);
    let all_set_to = |names: &[&str], value: &str| -> Vec<_> {
        names.iter().map(|name| Setting::new(name, vec![value.into()], &[]).unwrap()).collect()
    };
    let builder = all_set_to(&["frame_width", "margin", "spacing", "threshold", "min_area"], "1");
    let folder = Folder::open(&project.art(), &builder, &all_set_to(&["min_area"], "5")).unwrap();
    let values = |path: &str| {
        let settings = folder.settings(&[path.into()]);
        let layout = settings.layout();
        [
            layout.frame_width.unwrap(),
            layout.margin.0[0],
            layout.spacing.0[1],
            layout.threshold.into(),
            settings.shapes.min_area as u32,
        ]
    };
    assert_eq!(values("a.png"), [1, 2, 3, 4, 5]);
    assert_eq!(values("b.gif"), [1, 2, 2, 2, 5]);
}

#[test]
fn a_files_glob_that_fits_nothing_is_a_warning() {
    let project = Project::with_bars(1);
    project.write("colliders.toml", "[[sprites]]\nfiles = ['group1/*', 'grup1/*']\ny_up = true");
    let directives = bake_into(&Config::new(), &project.art(), project.0.path(), 1).directives;
    let warnings: Vec<_> =
        directives.iter().filter_map(|line| line.strip_prefix("cargo::warning=")).collect();
    assert!(
        matches!(warnings[..], [only] if only.starts_with(r#"colliders.toml: files = "grup1/*" fits nothing"#)),
        "{warnings:?}"
    );
}

#[test]
fn every_route_warns_of_a_colliders_toml_that_it_does_not_apply() {
    let project = Project::with_bars(2);
    project.write("group1/colliders.toml", "y_up = true");
    project.write("../colliders.toml", "y_up = true");
    let files = |warnings: Vec<String>| {
        Vec::from_iter(
            warnings
                .iter()
                .filter_map(|line| Some(line.split_once(": is not applied")?.0.to_owned())),
        )
    };
    let both = ["group1/colliders.toml", "../colliders.toml"];

    let directives = bake_into(&Config::new(), &project.art(), project.0.path(), 1).directives;
    let outer = project.art().join(both[1]).canonicalize().unwrap();
    let mut watched =
        directives.iter().filter_map(|line| line.strip_prefix("cargo::rerun-if-changed="));
    assert!(watched.any(|path| Path::new(path).canonicalize().unwrap() == outer), "{directives:?}");
    assert_eq!(files(directives), both.map(|file| format!("cargo::warning={file}")));
    assert_eq!(files(request(Some("assets")).expand(project.0.path()).unwrap().warnings), both);
    let loader = Config::new().loader(project.art()).unwrap();
    assert_eq!(files(loader.sprite("group1/1.png").unwrap().warnings), both);
    assert_eq!(files(loader.sprite("group2/2.png").unwrap().warnings), both[1..]);
}

#[test]
fn mistakes_in_the_build_script_are_named() {
    let project = Project::with_bars(1);
    let fault = |config: Config| {
        bake_into(&config, &project.art(), project.0.path(), 1).decoded.unwrap_err().to_string()
    };
    assert_eq!(
        fault(Config::new().max_vertices(17).scale(0)),
        "in build.rs: max_vertices must be from 3 to 16, not 17\nin build.rs: scale must be from 0.0001 to 64, not 0"
    );
    assert!(fault(Config::new().output("../up.rs")).contains("output must be a file name"));
    project.bake(Config::new(), "colliders", 1);
    assert!(fault(Config::new().y_up(true)).contains("would overwrite"));
}

/// Windows and macOS would open `Sprites`, but the tables for `sprites` would then be skipped.
#[test]
fn a_folder_in_the_wrong_case_fits_nothing_on_any_system() {
    let project = Project::with_bars(0);
    project.write("sprites/a.png", bar(2));
    project.write("colliders.toml", "[[sprites]]\nfiles = 'Sprites/*.png'\ny_up = true");
    let expand = |pattern| {
        Request { pattern: Pattern::new(pattern).unwrap(), ..request(Some("assets")) }
            .expand(project.0.path())
    };
    for (pattern, remedy) in [
        ("Sprites/*.png", r#"case matters, so write "sprites/*.png""#),
        ("sprites/A.png", r#"case matters, so write "sprites/a.png""#),
        ("sprites\tree.png", "write `/` between folders"),
    ] {
        assert!(expand(pattern).unwrap_err().to_string().ends_with(remedy), "{pattern}");
    }
    let warnings = expand(r"sprites\*.png").unwrap().warnings;
    assert!(matches!(&warnings[..], [only] if only.contains("case matters")), "{warnings:?}");

    project.write("colliders.toml", "exclude = ['Sprites', 'wip', 'sprites/b.PNG', '**/*.[gG]if']");
    let warning = r#"Sprites: excludes nothing; case matters, so write "sprites""#;
    assert_eq!(expand("**/*.png").unwrap().warnings, [warning]);
    project.write("colliders.toml", r#"exclude = ["sprites\ship.png"]"#);
    assert!(expand("**/*.png").unwrap_err().to_string().ends_with("write `/` between folders"));
}
