//! The encodings of a tile layer's cells.

use std::io::{self, Read};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::read::{GzDecoder, ZlibDecoder};

use super::super::node::{Node, Result};

#[derive(Clone, Copy)]
pub enum Encoding {
    /// A JSON array, or a `<tile>` element for each cell.
    Plain,
    Csv,
    /// Little-endian 32-bit words.
    Base64(Compression),
}

#[derive(Clone, Copy)]
pub enum Compression {
    None,
    Zlib,
    Gzip,
    #[cfg(feature = "zstd")]
    Zstd,
}

/// Whether a layer states no cell at all, as an empty one of an infinite map does.
pub fn is_absent(data: &Node<'_>) -> bool {
    match data.tag() {
        Some(_) => data.content().trim().is_empty() && data.get("tile").is_none(),
        None => data.get("chunks").is_some(),
    }
}

impl Encoding {
    /// Reads it from a `<data>` element, or from a layer in JSON.
    pub fn of(data: &Node<'_>) -> Result<Self> {
        const CHOOSE: &str = "set Tile Layer Format to CSV or zlib in the map's properties";
        let compression = match data.name("compression").as_str() {
            "" => Compression::None,
            "zlib" => Compression::Zlib,
            "gzip" => Compression::Gzip,
            #[cfg(feature = "zstd")]
            "zstd" => Compression::Zstd,
            #[cfg(not(feature = "zstd"))]
            "zstd" => {
                return Err(data.fault(format!(
                    "Zstandard layers need the `zstd` feature of collider-build or collider-macros; \
                     turn it on in Cargo.toml, or {CHOOSE}"
                )));
            }
            other => {
                return Err(data.fault(format!("the compression {other:?} is unknown; {CHOOSE}")));
            }
        };
        match data.name("encoding").as_str() {
            "csv" if data.tag().is_some() => Ok(Self::Csv),
            "" | "csv" => Ok(Self::Plain),
            "base64" => Ok(Self::Base64(compression)),
            other => Err(data.fault(format!("the encoding {other:?} is unknown; {CHOOSE}"))),
        }
    }

    /// The `count` global tile ids of a layer or chunk, row by row and with their flags.
    pub fn gids(self, holder: &Node<'_>, count: usize) -> Result<Vec<u32>> {
        let data = if holder.tag().is_some() { holder.clone() } else { holder.need("data")? };
        let gids: Vec<u32> = match self {
            Self::Plain if data.tag().is_none() => data.whole_numbers()?,
            Self::Plain => {
                let tiles = data.items(&["tile"])?;
                tiles.map(|tile| Ok(tile.whole("gid")?.unwrap_or(0))).collect::<Result<_>>()?
            }
            Self::Csv => {
                let gid = |item: &str| {
                    let item = item.trim_ascii();
                    item.parse()
                        .map_err(|_| data.damaged(format!("`{item:.40}` is no tile number")))
                };
                data.content()
                    .trim()
                    .split_terminator(',')
                    .take(count + 1)
                    .map(gid)
                    .collect::<Result<_>>()?
            }
            Self::Base64(compression) => {
                let unreadable = |cause: &dyn std::fmt::Display| {
                    data.damaged(format!("the layer's data is cut off or damaged ({cause})"))
                };
                let letters: String = data.content().split_ascii_whitespace().collect();
                let packed = STANDARD.decode(letters).map_err(|error| unreadable(&error))?;
                // One cell more than is stated shows a surplus, however far the data would swell.
                let bytes = compression
                    .unpack(&packed, (count + 1) * 4)
                    .map_err(|error| unreadable(&error))?;
                bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect()
            }
        };
        if gids.len() != count {
            let found = if gids.len() > count { "more".to_owned() } else { gids.len().to_string() };
            return Err(data
                .damaged(format!("the layer's size is {count} cells, but its data has {found}")));
        }
        Ok(gids)
    }
}

impl Compression {
    fn unpack(self, packed: &[u8], most_bytes: usize) -> io::Result<Vec<u8>> {
        let reader: Box<dyn Read> = match self {
            Self::None => Box::new(packed),
            Self::Zlib => Box::new(ZlibDecoder::new(packed)),
            Self::Gzip => Box::new(GzDecoder::new(packed)),
            #[cfg(feature = "zstd")]
            Self::Zstd => {
                Box::new(ruzstd::decoding::StreamingDecoder::new(packed).map_err(io::Error::other)?)
            }
        };
        let mut bytes = Vec::new();
        reader.take(most_bytes as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
