//! The sprites under test.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fmt, fs};

use anyhow::{Context, Result, ensure};
use collider_core::generate::{self, Image, Options, Origin, Shape, SpriteBuf};
use image::RgbaImage;
use tempfile::TempDir;
use walkdir::WalkDir;

/// The least alpha that is solid, for us and for the peers.
pub const THRESHOLD: u8 = 128;

/// The PNG files of a folder, which every peer can read.
pub struct Art {
    pub pictures: Vec<Picture>,
}

/// One file, decoded.
pub struct Picture {
    /// From the folder.
    pub path: PathBuf,
    pub file: Vec<u8>,
    pub rgba: RgbaImage,
}

impl Art {
    pub fn load(folder: &Path) -> Result<Self> {
        let mut pictures = Vec::new();
        for entry in WalkDir::new(folder).sort_by_file_name() {
            let path = entry?.into_path();
            if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
                let picture = Picture::load(folder, &path);
                pictures.push(picture.with_context(|| format!("cannot read {}", path.display()))?);
            }
        }
        ensure!(!pictures.is_empty(), "{} holds no PNG file", folder.display());
        Ok(Self { pictures })
    }

    /// A copy to bake and to edit. Its files are an hour old, since the cache trusts no fresh file's time.
    pub fn copy(&self) -> Result<TempDir> {
        let folder = TempDir::new()?;
        for picture in &self.pictures {
            let path = folder.path().join(&picture.path);
            fs::create_dir_all(path.parent().unwrap_or(folder.path()))?;
            fs::write(&path, &picture.file)?;
            let file = fs::File::options().write(true).open(path)?;
            file.set_modified(SystemTime::now() - Duration::from_secs(3600))?;
        }
        Ok(folder)
    }

    /// Each picture that has a solid pixel, with its sprite of one frame.
    pub fn sprites(&self, options: &Options) -> Result<Vec<(&Picture, SpriteBuf)>> {
        let mut sprites = Vec::new();
        for picture in &self.pictures {
            sprites.push((picture, picture.sprite(options)?));
        }
        sprites.retain(|(_, sprite)| !sprite.as_sprite().frame(0).is_empty());
        ensure!(!sprites.is_empty(), "no picture has a solid pixel");
        Ok(sprites)
    }
}

impl fmt::Display for Art {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pixels: usize = self.pictures.iter().map(|picture| picture.rgba.len() / 4).sum();
        write!(f, "{} PNG files, {:.1} megapixels", self.pictures.len(), pixels as f64 / 1e6)
    }
}

impl Picture {
    fn load(folder: &Path, path: &Path) -> Result<Self> {
        let file = fs::read(path)?;
        let rgba = image::load_from_memory(&file)?.into_rgba8();
        Ok(Self { path: path.strip_prefix(folder)?.to_owned(), file, rgba })
    }

    /// The whole picture as one frame.
    pub fn sprite(&self, options: &Options) -> Result<SpriteBuf> {
        let (width, height) = self.rgba.dimensions();
        let image = Image::new(&self.rgba, width as usize, height as usize);
        generate::sprite(image, options).with_context(|| self.path.display().to_string())
    }

    /// A byte for each pixel: 1 where it is solid, and 0 elsewhere.
    pub fn solid(&self) -> Vec<u8> {
        self.rgba.as_chunks::<4>().0.iter().map(|pixel| u8::from(pixel[3] >= THRESHOLD)).collect()
    }
}

/// The default options, but for the shape and the origin.
pub fn options(shape: Shape, origin: Origin) -> Options {
    let mut options = Options::default();
    (options.shapes, options.origin, options.threshold) = (vec![shape], origin, THRESHOLD);
    options
}
