//! Reads the little-endian fields of an Aseprite file, in order.

use super::damaged;

/// The bytes not yet read.
#[derive(Clone, Copy)]
pub struct Fields<'a>(pub &'a [u8]);

impl<'a> Fields<'a> {
    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8], String> {
        self.0.split_off(..count).ok_or_else(|| damaged("it ends in the middle of a chunk"))
    }

    pub fn skip(&mut self, count: usize) -> Result<&mut Self, String> {
        self.bytes(count)?;
        Ok(self)
    }

    pub fn byte(&mut self) -> Result<u8, String> {
        Ok(self.bytes(1)?[0])
    }

    pub fn word(&mut self) -> Result<u16, String> {
        self.bytes(2).map(|bytes| u16::from_le_bytes([bytes[0], bytes[1]]))
    }

    pub fn short(&mut self) -> Result<i16, String> {
        self.word().map(u16::cast_signed)
    }

    pub fn dword(&mut self) -> Result<u32, String> {
        Ok(u32::from(self.word()?) | u32::from(self.word()?) << 16)
    }

    /// Two signed 32-bit numbers.
    pub fn point(&mut self) -> Result<[f64; 2], String> {
        Ok([self.dword()?.cast_signed().into(), self.dword()?.cast_signed().into()])
    }

    /// A width and a height.
    pub fn size(&mut self) -> Result<[usize; 2], String> {
        Ok([self.word()?.into(), self.word()?.into()])
    }

    pub fn string(&mut self) -> Result<String, String> {
        let length = self.word()?.into();
        Ok(String::from_utf8_lossy(self.bytes(length)?).into_owned())
    }

    /// A frame or chunk, which starts with a length that counts itself.
    pub fn block(&mut self) -> Result<Self, String> {
        let length = self.dword()? as usize;
        self.bytes(length.saturating_sub(4)).map(Self)
    }
}
