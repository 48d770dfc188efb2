//! A level's tiles, ready to be drawn at any zoom.

use collider_build::__private::{MapFile, Problem};
use collider_core::generate::Image;
use tiny_skia::{ColorU8, Pixmap, PixmapPaint, Point, Transform};

/// A tile that covers at most this many pixels each way is drawn as a patch of its mean colour. Setting up a true
/// drawing costs far more, and a large map that is seen whole has millions.
const PATCH_SIDE: f32 = 4.0;

#[derive(Default)]
pub struct LevelArt {
    pictures: Vec<Option<Picture>>,
    /// Bottom first: each tile's picture, and the way from that to the level's pixels.
    tiles: Vec<(u32, Transform)>,
}

struct Picture {
    pixels: Pixmap,
    /// Premultiplied, from 0 to 255.
    mean: [f32; 4],
}

impl LevelArt {
    /// The tiles of one level, up to any whose picture cannot be read.
    pub fn read(map: &mut MapFile<'_>, level: usize) -> (Self, Option<Problem>) {
        let mut art = Self::default();
        let outcome = map.tiles(level, &mut |number, image, place| {
            if number == art.pictures.len() {
                art.pictures.push(Picture::new(image));
            }
            let [a, b, c, d, e, f] = place.0.map(|entry| entry as f32);
            art.tiles.push((number as u32, Transform::from_row(a, b, c, d, e, f)));
        });
        (art, outcome.err())
    }

    /// `to_canvas` starts from the level's pixels.
    pub fn draw(&self, canvas: &mut Pixmap, to_canvas: Transform) {
        let room = [canvas.width(), canvas.height()].map(|side| side as f32);
        for &(number, place) in &self.tiles {
            let Some(picture) = &self.pictures[number as usize] else { continue };
            let place = place.post_concat(to_canvas);
            let [least, most] = picture.bounds(place);
            if (0..2).any(|axis| most[axis] <= 0.0 || least[axis] >= room[axis]) {
                continue;
            }
            if (0..2).all(|axis| most[axis] - least[axis] <= PATCH_SIDE) {
                draw_patch(canvas, [least, most], picture.mean);
            } else {
                canvas.draw_pixmap(
                    0,
                    0,
                    picture.pixels.as_ref(),
                    &PixmapPaint::default(),
                    place,
                    None,
                );
            }
        }
    }
}

impl Picture {
    fn new(image: Image<'_>) -> Option<Self> {
        let mut pixels = Pixmap::new(image.width() as u32, image.height() as u32)?;
        let stored = (0..image.height()).flat_map(|y| image.row(y));
        for (to, &[red, green, blue, alpha]) in pixels.pixels_mut().iter_mut().zip(stored) {
            *to = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
        }
        let all = pixels.data().as_chunks::<4>().0;
        let sum = |channel: usize| all.iter().map(|pixel| u64::from(pixel[channel])).sum::<u64>();
        let mean = [0, 1, 2, 3].map(|channel| sum(channel) as f32 / all.len() as f32);
        Some(Self { pixels, mean })
    }

    /// The top left and bottom right of where it lands.
    fn bounds(&self, place: Transform) -> [[f32; 2]; 2] {
        let [x, y] = [self.pixels.width(), self.pixels.height()].map(|side| side as f32 / 2.0);
        let mut middle = Point::from_xy(x, y);
        place.map_point(&mut middle);
        let across = place.sx.abs() * x + place.kx.abs() * y;
        let down = place.ky.abs() * x + place.sy.abs() * y;
        [[middle.x - across, middle.y - down], [middle.x + across, middle.y + down]]
    }
}

/// Blends a colour into the pixels whose middles a rectangle holds, so that neighbours share none and miss none.
fn draw_patch(canvas: &mut Pixmap, [least, most]: [[f32; 2]; 2], color: [f32; 4]) {
    let size = [canvas.width(), canvas.height()].map(|side| side as usize);
    let [columns, rows] = [0, 1].map(|axis| {
        let [start, end] =
            [least, most].map(|corner| (corner[axis].round() as usize).min(size[axis]));
        start..end
    });
    let (pixels, kept) = (canvas.data_mut().as_chunks_mut::<4>().0, 1.0 - color[3] / 255.0);
    for row in rows {
        for pixel in &mut pixels[row * size[0]..][columns.clone()] {
            *pixel = [0, 1, 2, 3].map(|at| (color[at] + f32::from(pixel[at]) * kept).round() as u8);
        }
    }
}
