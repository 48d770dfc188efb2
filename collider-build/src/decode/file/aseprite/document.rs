//! The outline of an Aseprite file: all that it says, with the pixels left compressed.

use std::collections::BTreeMap;

use collider_core::Direction;

use super::cel::{Cel, Tileset};
use super::damaged;
use super::fields::Fields;
use super::layers::Layer;
use crate::decode::frames::slices::{Key, Slices};
use crate::decode::frames::tags::{self, Tags};
use crate::decode::frames::timeline::Timeline;
use crate::decode::limits;

const HEADER_BYTES: usize = 128;
const FRAME_MAGIC: u16 = 0xF1FA;
const LAYER: u16 = 0x2004;
const CEL: u16 = 0x2005;
const PALETTE: u16 = 0x2019;
const OLD_PALETTE: u16 = 0x0004;
const OLDER_PALETTE: u16 = 0x0011;
const TAGS: u16 = 0x2018;
const SLICE: u16 = 0x2022;
const TILESET: u16 = 0x2023;

pub struct Document<'a> {
    pub timeline: Timeline,
    /// 4 for RGBA, 2 for grey and alpha, 1 for an index into the palette.
    pub pixel_bytes: usize,
    pub clear_index: u8,
    /// As of the first frame. An index past its end has no colour.
    pub palette: Palette,
    pub layers: Vec<Layer>,
    pub tilesets: BTreeMap<u32, Tileset<'a>>,
    pub frames: Vec<Cels<'a>>,
    frame_count: usize,
    /// The names of tags whose frames are gone.
    stray_tags: Vec<String>,
    flags: u32,
    has_new_palette: bool,
}

pub type Palette = [Option<[u8; 4]>; 256];

/// Those of one frame, by layer.
pub type Cels<'a> = BTreeMap<usize, Cel<'a>>;

impl<'a> Document<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self, String> {
        let mut file = Fields(bytes);
        let header = file.bytes(HEADER_BYTES)?;
        let mut fields = Fields(header);
        let frames = usize::from(fields.skip(6)?.word()?);
        let size = fields.size()?;
        limits::check_frames(size[0], size[1], frames)?;
        let pixel_bytes = match fields.word()? {
            bits @ (8 | 16 | 32) => usize::from(bits / 8),
            bits => return Err(damaged(format!("it claims {bits} bits a pixel"))),
        };
        let (flags, usual_milliseconds) = (fields.dword()?, fields.word()?);
        let mut document = Self {
            timeline: Timeline {
                size,
                milliseconds: Vec::new(),
                tags: Vec::new(),
                slices: Slices::default(),
                warning: None,
            },
            pixel_bytes,
            clear_index: fields.skip(8)?.byte()?,
            palette: [None; 256],
            layers: Vec::new(),
            tilesets: BTreeMap::new(),
            frames: Vec::new(),
            frame_count: frames,
            stray_tags: Vec::new(),
            flags,
            has_new_palette: false,
        };
        let mut tags = Tags::default();
        for _ in 0..frames {
            document.add_frame(file.block()?, usual_milliseconds, &mut tags)?;
        }
        document.timeline.tags = tags.into_list();
        let (cause, remedy) = ("they run past the last frame", "correct their ranges in Aseprite");
        document.timeline.warning = tags::dropped(&document.stray_tags, cause, remedy);
        Ok(document)
    }

    fn add_frame(
        &mut self,
        mut fields: Fields<'a>,
        usual_milliseconds: u16,
        tags: &mut Tags,
    ) -> Result<(), String> {
        if fields.word()? != FRAME_MAGIC {
            return Err(damaged(format!("frame {} has no header", self.frames.len())));
        }
        let (old_count, milliseconds) = (fields.word()?, fields.word()?);
        let count = fields.skip(2)?.dword()?;
        let is_first = self.frames.is_empty();
        let mut cels = BTreeMap::new();
        for _ in 0..if count == 0 { old_count.into() } else { count } {
            let mut chunk = fields.block()?;
            match chunk.word()? {
                LAYER => self.layers.push(Layer::parse(
                    chunk,
                    self.flags,
                    self.pixel_bytes == 1,
                    &self.layers,
                )?),
                CEL => {
                    let layer = usize::from(chunk.word()?);
                    cels.insert(layer, self.cel(layer, chunk)?);
                }
                TILESET => drop(self.tilesets.insert(chunk.dword()?, Tileset::parse(chunk)?)),
                TAGS => self.add_tags(chunk, tags)?,
                SLICE => self.add_slice(chunk)?,
                PALETTE if is_first => self.set_palette(chunk)?,
                OLD_PALETTE if is_first && !self.has_new_palette => {
                    self.set_old_palette(chunk, 255)?
                }
                OLDER_PALETTE if is_first && !self.has_new_palette => {
                    self.set_old_palette(chunk, 63)?
                }
                _ => {}
            }
        }
        let milliseconds = if milliseconds == 0 { usual_milliseconds } else { milliseconds }.into();
        self.timeline.milliseconds.push(milliseconds);
        self.frames.push(cels);
        Ok(())
    }

    fn cel(&self, layer: usize, chunk: Fields<'a>) -> Result<Cel<'a>, String> {
        if layer >= self.layers.len() {
            return Err(damaged(format!("a cel is on layer {layer}, which does not exist")));
        }
        Cel::parse(chunk, |frame| self.frames.get(frame)?.get(&layer).copied())
    }

    fn add_tags(&mut self, mut chunk: Fields<'_>, tags: &mut Tags) -> Result<(), String> {
        let count = chunk.word()?;
        chunk.skip(8)?;
        for _ in 0..count {
            let (from, to) = (u32::from(chunk.word()?), u32::from(chunk.word()?));
            let direction = match chunk.byte()? {
                0 => Direction::Forward,
                1 => Direction::Reverse,
                2 => Direction::PingPong,
                3 => Direction::PingPongReverse,
                other => return Err(damaged(format!("a tag plays in direction {other}"))),
            };
            let name = chunk.skip(12)?.string()?;
            if from <= to && (to as usize) < self.frame_count {
                tags.add(&name, (from..=to).collect(), direction)?;
            } else {
                self.stray_tags.push(name);
            }
        }
        Ok(())
    }

    fn add_slice(&mut self, mut chunk: Fields<'_>) -> Result<(), String> {
        let (count, flags) = (chunk.dword()?, chunk.dword()?);
        let (is_nine_patch, has_pivot) = (flags & 1 != 0, flags & 2 != 0);
        let name = chunk.skip(4)?.string()?;
        let mut keys = Vec::new();
        for _ in 0..count {
            let (frame, corner, size) = (chunk.dword()?, chunk.point()?, chunk.point()?);
            chunk.skip(if is_nine_patch { 16 } else { 0 })?;
            let pivot = has_pivot.then(|| chunk.point()).transpose()?;
            keys.push(Key::new(frame as usize, corner, size, pivot));
        }
        self.timeline.slices.add(name, keys, self.frame_count)
    }

    fn set_palette(&mut self, mut chunk: Fields<'_>) -> Result<(), String> {
        self.has_new_palette = true;
        let (first, last) = (chunk.skip(4)?.dword()?, chunk.dword()?);
        chunk.skip(8)?;
        for index in first..=last.min(255) {
            let has_name = chunk.word()? & 1 != 0;
            self.palette[index as usize] = chunk.bytes(4)?.first_chunk().copied();
            if has_name {
                chunk.string()?;
            }
        }
        Ok(())
    }

    /// Reads runs of opaque colours whose channels go up to `full`.
    fn set_old_palette(&mut self, mut chunk: Fields<'_>, full: u32) -> Result<(), String> {
        let mut start = 0;
        for _ in 0..chunk.word()? {
            start += usize::from(chunk.byte()?);
            let count = usize::from(chunk.byte()?.wrapping_sub(1)) + 1;
            let colors = chunk.bytes(3 * count)?.as_chunks::<3>().0;
            for (entry, color) in self.palette.iter_mut().skip(start).zip(colors) {
                let [red, green, blue] = color.map(|level| (u32::from(level) * 255 / full) as u8);
                *entry = Some([red, green, blue, 255]);
            }
        }
        Ok(())
    }
}
