//! The files that a map names. Each that is opened is noted, for Cargo and the cache.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use super::fingerprints::Fingerprints;
use super::limits::{self, MAX_PICTURE_PIXELS, MAX_TEXT_BYTES};
use super::model::TileArt;
use crate::decode::file;
use crate::decode::frames::picture::Picture;
use crate::decode::frames::reel::Reel;
use crate::error::Problem;
use crate::hash::hash;
use crate::listings::Listings;
use crate::paths;

/// Opens files by their relative paths.
pub struct Files<'a> {
    base: &'a Path,
    opened: Fingerprints,
    listings: Listings<'a>,
    header_sizes: BTreeMap<String, Option<[u32; 2]>>,
    pictures: BTreeMap<String, Picture>,
    pixels: usize,
}

impl<'a> Files<'a> {
    pub fn new(base: &'a Path) -> Self {
        let (opened, header_sizes, pictures) = Default::default();
        Self { base, opened, listings: Listings::new(base), header_sizes, pictures, pixels: 0 }
    }

    pub fn opened(&self) -> &Fingerprints {
        &self.opened
    }

    pub fn base(&self) -> &'a Path {
        self.base
    }

    /// The path of the file that Windows or macOS would open, where the map was likely drawn.
    pub fn on_disk(&mut self, path: &str) -> String {
        let real = self.listings.real_path(path);
        if real != path {
            // A file of that very name would take its place.
            self.opened.files.insert(path.to_owned(), None);
        }
        real
    }

    pub fn read(&mut self, path: &str) -> io::Result<Vec<u8>> {
        let path = self.on_disk(path);
        self.read_exactly(&path)
    }

    /// Reads a file that no other names.
    pub fn need(&mut self, path: &str) -> Result<Vec<u8>, Problem> {
        self.read(path).map_err(|error| unreadable(path, &error))
    }

    fn read_exactly(&mut self, path: &str) -> io::Result<Vec<u8>> {
        let bytes = read_whole(&self.base.join(path));
        // The first reading stands, so that a save between two readings shows as a change.
        self.opened.files.entry(path.to_owned()).or_insert_with(|| bytes.as_deref().ok().map(hash));
        bytes
    }

    /// The relative paths, sorted, of a folder's files that have an extension and are not hidden.
    pub fn list(&mut self, folder: &str, extension: &str) -> Vec<String> {
        let list = || {
            let names = self
                .listings
                .names(folder)
                .iter()
                .filter(|name| !name.starts_with('.') && paths::extension(name) == extension);
            let mut paths = Vec::from_iter(names.map(|name| paths::join(folder, name)));
            paths.retain(|path| self.base.join(path).is_file());
            paths
        };
        self.opened
            .listings
            .entry((folder.to_owned(), extension.to_owned()))
            .or_insert_with(list)
            .clone()
    }

    /// Whether all is still as it was. Nothing is read twice.
    pub fn still_match(&mut self, Fingerprints { files, listings }: &Fingerprints) -> bool {
        listings.iter().all(|((folder, extension), paths)| self.list(folder, extension) == *paths)
            && files.iter().all(|(path, hash)| {
                if !self.opened.files.contains_key(path) && self.on_disk(path) == *path {
                    let _ = self.read_exactly(path);
                }
                self.opened.files[path] == *hash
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

    /// A tile's pixels, with its colour key cleared. LDtk paints tiles that the picture's edge cuts short.
    pub fn cut(&mut self, art: &TileArt) -> Result<Picture, Problem> {
        let ([x, y], [width, height]) =
            (art.corner.map(|at| at as usize), art.size.map(|side| side as usize));
        let mut sizes = art.stretched_to.into_iter().chain([art.size]);
        sizes.try_for_each(limits::check_tile).map_err(|why| Problem::new(&art.picture, why))?;
        let sheet = self.picture(&art.picture)?;
        let inside = (x < sheet.width && y < sheet.height).then(|| {
            sheet.image().crop(x, y, width.min(sheet.width - x), height.min(sheet.height - y))
        });
        let image = inside.flatten().ok_or_else(|| {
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
        Ok(match art.stretched_to {
            Some(size) => stretched(&tile, size.map(|side| side as usize)),
            None => tile,
        })
    }

    fn picture(&mut self, path: &str) -> Result<&Picture, Problem> {
        if !self.pictures.contains_key(path) {
            let refuse = |why| Problem::new(path, why);
            let bytes = self.read(path).map_err(|error| {
                refuse(format!(
                    "a tile set's picture cannot be read ({error}); put it there, locate it again in the editor, \
                     or leave its tiles out with a `terrains` table"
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

/// Each pixel is the one under its middle.
fn stretched(tile: &Picture, [width, height]: [usize; 2]) -> Picture {
    let (mut picture, image) = (Picture::clear(width, height), tile.image());
    for y in 0..height {
        let row = image.row((2 * y + 1) * tile.height / (2 * height));
        for (x, pixel) in picture.span(0, y, width).iter_mut().enumerate() {
            *pixel = row[(2 * x + 1) * tile.width / (2 * width)];
        }
    }
    picture
}

/// The bytes of a regular file within the limit. A pipe or a device might never end.
pub fn read_whole(file: &Path) -> io::Result<Vec<u8>> {
    let metadata = file.metadata()?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is no file"));
    }
    if metadata.len() > MAX_TEXT_BYTES {
        let why = format!("it is over the limit of {} MiB", MAX_TEXT_BYTES >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, why));
    }
    std::fs::read(file)
}

pub fn unreadable(path: &str, error: &io::Error) -> Problem {
    let remedy = match error.kind() {
        io::ErrorKind::FileTooLarge => {
            "in Tiled set Tile Layer Format to zlib, in LDtk save levels to separate files, or split the map"
        }
        _ => "check its path and permissions",
    };
    Problem::new(path, format!("cannot be read ({error}); {remedy}"))
}
