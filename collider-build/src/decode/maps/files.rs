//! The files that a map names. Each that is opened is noted, for Cargo and the cache.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hasher};
use std::io;
use std::path::Path;

use super::limits::{MAX_PICTURE_PIXELS, MAX_TEXT_BYTES};
use super::model::TileArt;
use crate::decode::file;
use crate::decode::frames::picture::Picture;
use crate::decode::frames::reel::Reel;
use crate::error::Problem;
use crate::paths;

/// For each relative path a hash of the file's bytes, or `None` if it could not be read.
pub type Fingerprints = BTreeMap<String, Option<u64>>;

/// Opens files by their relative paths.
pub struct Files<'a> {
    base: &'a Path,
    opened: Fingerprints,
    header_sizes: BTreeMap<String, Option<[u32; 2]>>,
    pictures: BTreeMap<String, Picture>,
    pixels: usize,
}

/// The relative path of a file that the file `holder` names as `written`.
pub fn named_by(holder: &str, written: &str) -> String {
    let written = written.replace('\\', "/");
    if Path::new(&written).has_root() || written.get(1..3) == Some(":/") {
        return written;
    }
    paths::resolve(paths::split(holder).0, &written)
}

impl<'a> Files<'a> {
    pub fn new(base: &'a Path) -> Self {
        let (opened, header_sizes, pictures) = Default::default();
        Self { base, opened, header_sizes, pictures, pixels: 0 }
    }

    pub fn opened(&self) -> &Fingerprints {
        &self.opened
    }

    pub fn read(&mut self, path: &str) -> io::Result<Vec<u8>> {
        let bytes = read_whole(&self.base.join(path));
        // The first reading stands, so that a save between two readings shows as a change.
        self.opened.entry(path.to_owned()).or_insert_with(|| bytes.as_deref().ok().map(hash));
        bytes
    }

    /// Whether each of these files is still as it was. None is read twice.
    pub fn still_match(&mut self, earlier: &Fingerprints) -> bool {
        earlier.iter().all(|(path, fingerprint)| {
            if !self.opened.contains_key(path) {
                let _ = self.read(path);
            }
            self.opened[path] == *fingerprint
        })
    }

    /// A picture's real size, as the editor would find it. The stated one will do until its pixels are needed.
    pub fn picture_size(
        &mut self,
        path: &str,
        stated: Option<[u32; 2]>,
    ) -> Result<[u32; 2], Problem> {
        if !self.header_sizes.contains_key(path) {
            let size = self.read(path).ok().and_then(|bytes| Some(file::open(&bytes).ok()?.size));
            self.header_sizes
                .insert(path.to_owned(), size.map(|size| size.map(|side| side as u32)));
        }
        match self.header_sizes[path].or(stated) {
            Some(size) => Ok(size),
            None => self.picture(path).map(|picture| [picture.width as u32, picture.height as u32]),
        }
    }

    /// A tile's pixels, with its colour key cleared.
    pub fn cut(&mut self, art: &TileArt) -> Result<Picture, Problem> {
        let ([x, y], [width, height]) =
            (art.corner.map(|at| at as usize), art.size.map(|side| side as usize));
        let sheet = self.picture(&art.picture)?;
        let image = sheet.image().crop(x, y, width, height).ok_or_else(|| {
            let why = format!(
                "is {}x{} px, so the {width}x{height} px tile at {x}, {y} lies past its end; \
                 restore the picture, or correct the tile set in the editor",
                sheet.width, sheet.height
            );
            Problem::new(&art.picture, why)
        })?;
        let mut tile = Picture::clear(width, height);
        tile.paste(image, 0, 0);
        if let Some(key) = art.clear_color {
            let pixels = tile.rgba.as_chunks_mut::<4>().0.iter_mut();
            pixels.filter(|pixel| pixel.starts_with(&key)).for_each(|pixel| pixel[3] = 0);
        }
        Ok(tile)
    }

    fn picture(&mut self, path: &str) -> Result<&Picture, Problem> {
        if !self.pictures.contains_key(path) {
            let refuse = |why| Problem::new(path, why);
            let bytes = self.read(path).map_err(|error| {
                refuse(format!(
                    "a tile set's picture cannot be read ({error}); put it there, or locate it again in the editor"
                ))
            })?;
            let picture = file::open(&bytes).and_then(Reel::into_picture).map_err(refuse)?;
            self.pixels += picture.width * picture.height;
            if self.pixels > MAX_PICTURE_PIXELS {
                return Err(refuse(format!(
                    "takes the map's pictures past the limit of {MAX_PICTURE_PIXELS} pixels; \
                     leave backgrounds out with a `terrains` table"
                )));
            }
            self.pictures.insert(path.to_owned(), picture);
        }
        Ok(&self.pictures[path])
    }
}

/// The bytes of a regular file within the limit. A pipe or a device might never end.
pub fn read_whole(file: &Path) -> io::Result<Vec<u8>> {
    let metadata = file.metadata()?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is no file"));
    }
    if metadata.len() > MAX_TEXT_BYTES {
        return Err(io::Error::other(format!(
            "it is over the limit of {} MiB",
            MAX_TEXT_BYTES >> 20
        )));
    }
    std::fs::read(file)
}

fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}
