//! What `include_colliders!` and `include_levels!` do once their arguments are parsed.

use std::fs;
use std::path::{Path, PathBuf};

use super::handover::{self, Bake};
use super::{doubts, file_times, macro_cache};
use crate::Error;
use crate::bake::batch::Batch;
use crate::bake::parallel::job_count;
use crate::emit::{List, Naming};
use crate::find::folder::Folder;
use crate::find::pattern::Pattern;
use crate::hash::hash;
use crate::listings::Listings;
use crate::options::Setting;

/// The arguments of one call.
#[derive(Debug)]
pub struct Request {
    /// Which files to bake.
    pub pattern: Pattern,
    /// The base folder, relative to the package.
    pub root: Option<String>,
    /// The name for a list of the sprites or levels.
    pub index: Option<String>,
    /// They win over all other options.
    pub settings: Vec<Setting>,
    /// Whether it is for maps, in place of sprites.
    pub for_levels: bool,
}

/// What one call gives.
#[derive(Debug, Default)]
pub struct Expansion {
    /// Rust items.
    pub code: String,
    /// The files whose changes must bring a rebuild.
    pub inputs: Vec<PathBuf>,
    /// Those that the build script has not given already.
    pub warnings: Vec<String>,
    /// Lines to show after a slow, unoptimised bake.
    pub advice: Vec<String>,
    /// How many sprites were not in a cache.
    pub decoded: usize,
}

impl Expansion {
    /// All that the build script baked.
    pub fn of_whole_bake() -> Result<Self, Error> {
        let bakes = handover::recorded()?;
        let why = "nothing was baked; call `collider_build::bake(\"assets\")` in build.rs, or give a \
                   pattern such as \"sprites/*.png\"";
        let bake = bakes.first().ok_or_else(|| Error::new(why))?;
        let inputs = vec![bake.record_file(), bake.output.clone()];
        if file_times::any_replaced(bake) {
            return Ok(Self { inputs, ..Self::baked_again(bake)? });
        }
        let code = fs::read_to_string(&bake.output).map_err(|error| {
            Error::new(format!(
                "cannot read what the build script baked ({error}); save build.rs again"
            ))
        })?;
        Ok(Self { code, inputs, ..Self::default() })
    }

    /// What the build script would give now, had Cargo run it.
    fn baked_again(bake: &Bake) -> Result<Self, Error> {
        let folder = bake.open_folder()?;
        let found = folder.find("", None);
        let output = Batch::whole(&folder, &found, Some(bake.cache_file()), job_count()).run();
        let warnings = output.warnings.iter().map(ToString::to_string);
        let warnings = warnings.chain(output.suggestions.iter().map(ToString::to_string));
        Ok(Self {
            warnings: warnings.filter(|warning| !bake.warnings.contains(warning)).collect(),
            code: output.code.map_err(|faults| bake.refuse(faults))?,
            ..Self::default()
        })
    }
}

impl Request {
    /// Bakes the files that fit the pattern, for the package in the folder `package`.
    pub fn expand(&self, package: &Path) -> Result<Expansion, Error> {
        expand(self, package)
    }
}

fn expand(request: &Request, package: &Path) -> Result<Expansion, Error> {
    let bakes = handover::recorded()?;
    let (base, shown_base) = base(request, package, &bakes)?;
    let same_folder = bakes.iter().find(|bake| bake.base == base);
    let defaults = same_folder.or(bakes.first()).map_or(&[][..], |bake| &bake.settings);

    let refuse = |problems| Error::in_folder(&shown_base, problems);
    let folder = Folder::open(&base, defaults, &request.settings).map_err(refuse)?;
    let under = request.pattern.fixed_folder(&base);
    let find = if request.for_levels { Folder::find_maps } else { Folder::find };
    let found = find(&folder, under, Some(&request.pattern));
    if found.is_empty() {
        return Err(no_match(request, &base, &shown_base));
    }

    let call = hash((&base, format!("{:?}", (request, defaults))));
    let cache_folder = macro_cache::folder();
    let own_cache = cache_folder.join(format!("{call:016x}"));
    let cache_files = [own_cache].into_iter().chain(same_folder.map(Bake::cache_file)).collect();
    let list = if request.for_levels { List::Levels } else { List::Sprites };
    let naming = Naming { under, list: request.index.as_deref().map(list) };
    let mut output =
        Batch { folder: &folder, found: &found, naming, cache_files, threads: job_count() }.run();
    macro_cache::prune(&cache_folder);

    let art = found.sources.into_iter().flat_map(|source| source.files).chain(output.map_files);
    // rustc lists a crate's inputs for Cargo a line each, and escapes no line break.
    let breaks_line = |file: &PathBuf| file.to_string_lossy().contains(['\n', '\r']);
    let (unwatched, inputs): (Vec<_>, _) = art
        .chain(found.consulted)
        .chain(output.options_files)
        .chain(bakes.first().map(Bake::record_file))
        .partition(breaks_line);
    let mut warnings: Vec<_> = output.warnings.iter().map(ToString::to_string).collect();
    match same_folder {
        Some(bake) => {
            warnings.retain(|warning| !bake.warnings.contains(warning));
            output.suggestions.retain(|one| !bake.warnings.contains(&one.to_string()));
        }
        None => warnings.extend(unwatched.iter().map(|file| {
            let file = file.strip_prefix(&base).unwrap_or(file);
            format!(
                "{file:?}: has a line break in its path, so edits to it bring no rebuild; rename it"
            )
        })),
    }
    warnings.extend(match &output.suggestions[..] {
        [only] => Some(only.to_string()),
        all => doubts::warning(all, &cache_folder.join(format!("{call:016x}.toml")), &shown_base),
    });
    Ok(Expansion {
        code: output.code.map_err(refuse)?,
        inputs,
        warnings,
        advice: output.advice,
        decoded: output.decoded,
    })
}

/// The `root` argument, else the baked folder, else `assets`, else the package. Also how messages spell it.
fn base(request: &Request, package: &Path, bakes: &[Bake]) -> Result<(PathBuf, String), Error> {
    let relative = match (&request.root, bakes.first()) {
        (Some(root), _) => root,
        (None, Some(bake)) => return Ok((bake.base.clone(), bake.shown_base.clone())),
        (None, None) if package.join("assets").is_dir() => "assets",
        (None, None) => ".",
    };
    Ok((handover::canonical_folder(&package.join(relative), relative)?, relative.to_owned()))
}

fn no_match(request: &Request, base: &Path, shown_base: &str) -> Error {
    let (pattern, kind) =
        (request.pattern.to_string(), if request.for_levels { "map" } else { "art" });
    let remedy = match pattern.strip_prefix(shown_base).and_then(|rest| rest.strip_prefix('/')) {
        Some(rest) => format!("patterns start inside that folder, so write {rest:?}"),
        None if !request.for_levels
            && [".tmx", ".tmj", ".world", ".ldtk"].iter().any(|end| pattern.ends_with(end)) =>
        {
            "maps are baked by `include_levels!`".into()
        }
        None => request.pattern.correction(&mut Listings::new(base)).unwrap_or_else(|| {
            "check the pattern and `exclude`, or name another base with `root = \"...\"`".into()
        }),
    };
    let base = if shown_base == "." {
        "the package's own folder".into()
    } else {
        format!("`{shown_base}`")
    };
    Error::new(format!("no {kind} in {base} fits {pattern:?}; {remedy}"))
}
