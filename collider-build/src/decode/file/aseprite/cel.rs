//! The pixels of one layer in one frame: a plain image, or a map of tiles.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::io::Read;

use flate2::bufread::ZlibDecoder;

use super::damaged;
use super::fields::Fields;

#[derive(Clone, Copy)]
pub struct Cel<'a> {
    pub corner: [i16; 2],
    pub opacity: u8,
    /// How many layers later than its own it is drawn.
    pub z_index: i16,
    /// In pixels, or for a map in tiles.
    pub size: [usize; 2],
    pub kind: Kind,
    data: &'a [u8],
}

#[derive(Clone, Copy)]
pub enum Kind {
    Raw,
    Compressed,
    Map(TileBits),
}

/// Which bits of a map's entry hold what.
#[derive(Clone, Copy)]
pub struct TileBits {
    index: u32,
    flip_x: u32,
    flip_y: u32,
    flip_diagonal: u32,
}

impl<'a> Cel<'a> {
    /// Reads what follows the layer's index. `earlier` gives that layer's cel in another frame.
    pub fn parse(
        mut chunk: Fields<'a>,
        earlier: impl Fn(usize) -> Option<Self>,
    ) -> Result<Self, String> {
        let (corner, opacity) = ([chunk.short()?, chunk.short()?], chunk.byte()?);
        let (kind, z_index) = (chunk.word()?, chunk.short()?);
        chunk.skip(5)?;
        if kind == 1 {
            let linked = earlier(chunk.word()?.into());
            let linked =
                linked.ok_or_else(|| damaged("a cel is linked to one that does not exist"))?;
            return Ok(Self { corner, opacity, z_index, ..linked });
        }
        let size = chunk.size()?;
        let kind = match kind {
            0 => Kind::Raw,
            2 => Kind::Compressed,
            3 if chunk.word()? == 32 => {
                let (index, flip_x) = (chunk.dword()?, chunk.dword()?);
                let (flip_y, flip_diagonal) = (chunk.dword()?, chunk.dword()?);
                chunk.skip(10)?;
                Kind::Map(TileBits { index, flip_x, flip_y, flip_diagonal })
            }
            _ => return Err(damaged("a cel is of an unknown kind")),
        };
        Ok(Self { corner, opacity, z_index, size, kind, data: chunk.0 })
    }

    /// Its pixels or map entries, of `item_bytes` each.
    pub fn items(&self, item_bytes: usize) -> Result<Cow<'a, [u8]>, String> {
        let length = self.size[0] * self.size[1] * item_bytes;
        match self.kind {
            Kind::Raw => Fields(self.data).bytes(length).map(Cow::Borrowed),
            Kind::Compressed | Kind::Map(_) => inflate(self.data, length).map(Cow::Owned),
        }
    }

    /// Turns a map into an image of the part that is on the `canvas`, and gives its pixels.
    /// As in Aseprite, a tile that does not exist is `clear`.
    pub fn draw_map(
        &mut self,
        bits: TileBits,
        tileset: &Tileset<'_>,
        canvas: [usize; 2],
        clear: &[u8],
    ) -> Result<Vec<u8>, String> {
        let (map, tiles) = (self.items(4)?, tileset.pixels(clear.len())?);
        let map = map.as_chunks::<4>().0;
        let [width, height] = tileset.tile_size;
        // For each pixel along an axis, the tile that it is in and how far into it.
        let [columns, rows] = [0, 1].map(|axis| {
            let (corner, side) = (isize::from(self.corner[axis]), tileset.tile_size[axis]);
            let start = 0_usize.saturating_add_signed(-corner);
            let end = canvas[axis].saturating_add_signed(-corner).min(self.size[axis] * side);
            Vec::from_iter((start..end).map(|at| (at / side, at % side)))
        });
        let pixel = |(column, x): (usize, usize), (row, y): (usize, usize)| {
            let entry = u32::from_le_bytes(map[row * self.size[0] + column]);
            let x = if entry & bits.flip_x == 0 { x } else { width - 1 - x };
            let y = if entry & bits.flip_y == 0 { y } else { height - 1 - y };
            let (x, y) = if entry & bits.flip_diagonal == 0 { (x, y) } else { (y, x) };
            let tile = (entry & bits.index) as usize;
            let exists = tile < tileset.count && x < width && y < height;
            exists.then(|| &tiles[((tile * height + y) * width + x) * clear.len()..][..clear.len()])
        };

        let mut pixels = Vec::with_capacity(columns.len() * rows.len() * clear.len());
        for &row in &rows {
            for &column in &columns {
                pixels.extend_from_slice(pixel(column, row).unwrap_or(clear));
            }
        }
        (self.corner, self.size) = (self.corner.map(|at| at.max(0)), [columns.len(), rows.len()]);
        Ok(pixels)
    }
}

/// Tiles, one below the other.
pub struct Tileset<'a> {
    name: String,
    count: usize,
    tile_size: [usize; 2],
    /// Absent if the tiles are in another file.
    data: Option<&'a [u8]>,
    inflated: OnceCell<Result<Vec<u8>, String>>,
}

impl<'a> Tileset<'a> {
    /// Reads what follows the tile set's number.
    pub fn parse(mut chunk: Fields<'a>) -> Result<Self, String> {
        let (flags, count, tile_size) = (chunk.dword()?, chunk.dword()? as usize, chunk.size()?);
        let name = chunk.skip(16)?.string()?;
        let (links_to_file, holds_tiles) = (flags & 1 != 0, flags & 2 != 0);
        chunk.skip(if links_to_file { 8 } else { 0 })?;
        let data = if holds_tiles { Some(chunk.skip(4)?.0) } else { None };
        Ok(Self { name, count, tile_size, data, inflated: OnceCell::new() })
    }

    pub fn area(&self) -> u64 {
        self.count as u64 * self.tile_size[0] as u64 * self.tile_size[1] as u64
    }

    fn pixels(&self, pixel_bytes: usize) -> Result<&[u8], String> {
        let data = self.data.ok_or_else(|| {
            format!("tile set \"{}\" is kept in another file; export the sprite as PNG", self.name)
        })?;
        let inflated =
            self.inflated.get_or_init(|| inflate(data, self.area() as usize * pixel_bytes));
        inflated.as_deref().map_err(String::clone)
    }
}

/// Takes no more memory than `length`, nor than `data` could hold.
fn inflate(data: &[u8], length: usize) -> Result<Vec<u8>, String> {
    const BEST_RATIO: usize = 1032;
    let mut bytes = Vec::with_capacity(length.min(data.len().saturating_mul(BEST_RATIO)) + 1);
    // Asking for a byte too many makes the decoder reach the checksum.
    let read = ZlibDecoder::new(data).take(length as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|_| damaged("the pixels of a cel cannot be unpacked"))?;
    if bytes.len() == length { Ok(bytes) } else { Err(damaged("a cel has the wrong size")) }
}
