//! The command line. The flags for options come from the same table as the keys of `colliders.toml`.

use std::path::{Path, PathBuf};

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Args, FromArgMatches, Parser, Subcommand};
use collider_build::__private::{Declaration, Kind, OPTIONS, Setting};

const EXAMPLES: &str = "\
Examples:
  collider ship.png                          Write ship.collider.json, with a hull for each frame
  collider ship.png --shapes parts --debug   Add convex parts, and draw them in ship.collider-debug.png
  collider run.png --frame-width 48 -o -     Cut a strip into 48 px frames, and print the JSON
  collider cave.tmx --debug                  Write cave.level.json, and draw the level's terrains
  collider --all assets                      Bake every sprite below assets/
  collider --all assets --check              Exit with 1 if any JSON there is out of date
  collider init assets                       State grids and solid layers in assets/colliders.toml
  collider emit assets -o src/colliders.rs   Write Rust to check in, for a game with no build step
";
#[cfg(feature = "serve")]
const SERVE_EXAMPLE: &str =
    "  collider edit assets                       Tune options and draw hitboxes, in a browser\n";
#[cfg(not(feature = "serve"))]
const SERVE_EXAMPLE: &str = "";
const PRECEDENCE: &str = "\
Flags win over colliders.toml, which is the nearest one at or above the art. `emit` takes only that of its folder.";

/// Turns sprites and maps into colliders: convex hulls, convex parts, outlines, round shapes, pixel masks and colour regions.
#[derive(Parser)]
#[command(name = "collider", version, arg_required_else_help = true)]
#[command(after_help = format!("{EXAMPLES}{SERVE_EXAMPLE}\n{PRECEDENCE}"))]
#[command(
    args_conflicts_with_subcommands = true,
    subcommand_negates_reqs = true,
    args_override_self = true
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub bake: Bake,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Add to colliders.toml a grid for each picture that may be cut wrongly, a threshold for each faint one, and what is solid in each map
    Init(Init),
    /// Write the Rust that a bake would, to be checked in
    Emit(Emit),
    /// Serve a page for tuning options by eye, and Boardmesh's routes
    #[cfg(feature = "serve")]
    Serve(Serve),
    /// Serve that page with Save: tune options and draw hitboxes into colliders.toml
    #[cfg(feature = "serve")]
    Edit(Edit),
}

#[derive(Args)]
pub struct Init {
    /// The folder of art [default: assets if it is there, else .]
    #[arg(value_name = "DIR")]
    pub folder: Option<PathBuf>,
}

/// The folder that was typed, or else the usual one.
pub fn art_folder(typed: Option<&Path>) -> &Path {
    typed.unwrap_or(Path::new(if Path::new("assets").is_dir() { "assets" } else { "." }))
}

#[derive(Args)]
pub struct Emit {
    /// The folder of art, with its colliders.toml
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
    /// Where to write the Rust; `-` prints it
    #[arg(long, short, value_name = "FILE")]
    pub output: PathBuf,
    /// Write nothing, and exit with 1 if the file is missing or out of date
    #[arg(long)]
    pub check: bool,
    #[command(flatten)]
    pub options: OptionFlags,
}

#[cfg(feature = "serve")]
#[derive(Args)]
pub struct Serve {
    /// The folder of art, which is only ever read [default: assets if it is there, else .]
    #[arg(value_name = "DIR")]
    pub folder: Option<PathBuf>,
    /// The port to listen on; 0 takes any free one
    #[arg(long, default_value_t = 8080)]
    pub port: u16,
    /// The address to listen on; 0.0.0.0 lets other machines in
    #[arg(long, default_value = "127.0.0.1")]
    pub host: String,
}

#[cfg(feature = "serve")]
#[derive(Args)]
pub struct Edit {
    /// The folder of art [default: assets if it is there, else .]
    #[arg(value_name = "DIR")]
    pub folder: Option<PathBuf>,
    /// The port to listen on, for this machine alone; 0 takes any free one
    #[arg(long, default_value_t = 8080)]
    pub port: u16,
}

#[derive(Args)]
pub struct Bake {
    /// Images, Aseprite files, atlases' JSON or XML, Tiled or LDtk maps, or globs of them; with --all, folders
    #[arg(required = true, value_name = "SPRITE")]
    pub paths: Vec<PathBuf>,
    /// Bake every sprite in a folder and its sub-folders, and the maps that colliders.toml asks for
    #[arg(long)]
    pub all: bool,
    /// Where to write the JSON, in place of <stem>.collider.json or <stem>.level.json; `-` prints it
    #[arg(long, short, value_name = "FILE", conflicts_with = "all")]
    pub output: Option<PathBuf>,
    /// Also write <stem>.collider-debug.png: the art at 4x, with its shapes drawn over it
    #[arg(long)]
    pub debug: bool,
    /// Write nothing, and exit with 1 if the JSON on disk is missing, out of date, or left over from art that is gone
    #[arg(long, conflicts_with = "debug")]
    pub check: bool,
    #[command(flatten)]
    pub options: OptionFlags,
}

/// The options that were given as flags.
pub struct OptionFlags(pub Vec<Setting>);

impl Args for OptionFlags {
    fn augment_args(command: clap::Command) -> clap::Command {
        command.args(OPTIONS.iter().map(flag))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

fn flag(option: &Declaration) -> Arg {
    let mut help = option.help();
    if option.kind == Kind::List && !option.words.is_empty() {
        help += &format!(" [any of: {}]", option.words.join(", "));
    }
    if let Some(default) = option.shown_default().filter(|_| option.kind != Kind::Switch) {
        help += &format!(" [default: {default}]");
    }
    let flag = Arg::new(option.name).long(option.name.replace('_', "-")).help_heading("Baking");
    let flag = flag.help(help).value_name(option.placeholder());
    match option.kind {
        // `--y-up=false` overrules colliders.toml; without the `=`, a switch would swallow the path.
        Kind::Switch => flag
            .value_name("BOOL")
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("true"),
        Kind::Single => flag.allow_negative_numbers(true),
        Kind::Pair => flag.value_delimiter(',').allow_hyphen_values(true),
        Kind::List => flag.value_delimiter(',').action(ArgAction::Append),
    }
}

impl FromArgMatches for OptionFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = OPTIONS
            .iter()
            .filter_map(|option| Some((option.name, matches.get_many::<String>(option.name)?)));
        let settings = given.map(|(name, items)| {
            Setting::new(name, items.cloned().collect(), &[]).map_err(|refusal| {
                let message =
                    refusal.to_string().replacen(name, &format!("--{}", name.replace('_', "-")), 1);
                clap::Error::raw(ErrorKind::InvalidValue, message)
            })
        });
        settings.collect::<Result<_, _>>().map(Self)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
