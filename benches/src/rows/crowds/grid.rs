//! The uniform grid that a game would write for itself, knowing its screen and the size of its bullets.

use collider_core::{Placed, Rect, Vec2};

use super::{BULLET, meet};

pub struct Grid {
    /// Row by row: the enemies that a bullet whose middle is in the cell may touch.
    cells: Vec<Vec<(Rect, u32)>>,
    size: [usize; 2],
    cells_per_pixel: f32,
}

impl Grid {
    pub fn new(field: Vec2, cell: f32) -> Self {
        let size = [field.x, field.y].map(|side| (side / cell).ceil() as usize);
        Self { cells: vec![Vec::new(); size[0] * size[1]], size, cells_per_pixel: cell.recip() }
    }

    /// How many pairs of an enemy and a bullet overlap.
    pub fn hits(
        &mut self,
        enemies: &[Placed<'_>],
        bullets: impl Iterator<Item = Placed<'static>>,
    ) -> usize {
        self.cells.iter_mut().for_each(Vec::clear);
        let reach = Vec2::new(BULLET.radius, BULLET.radius);
        for (index, enemy) in enemies.iter().enumerate() {
            let Some(bounds) = enemy.bounds() else { continue };
            let ([left, top], [right, bottom]) =
                (self.cell(bounds.min - reach), self.cell(bounds.max + reach));
            for row in top..=bottom {
                let cells = &mut self.cells[row * self.size[0]..][left..=right];
                cells.iter_mut().for_each(|cell| cell.push((bounds, index as u32)));
            }
        }
        let hits = |bullet: Placed<'_>| {
            let Some(near) = bullet.bounds() else { return 0 };
            let [column, row] = self.cell(bullet.pose().position());
            let listed = self.cells[row * self.size[0] + column].iter();
            listed
                .filter(|&&(bounds, index)| {
                    meet(bounds, near) && enemies[index as usize].overlaps(&bullet)
                })
                .count()
        };
        bullets.map(hits).sum()
    }

    fn cell(&self, point: Vec2) -> [usize; 2] {
        let Vec2 { x, y } = point * self.cells_per_pixel;
        [(x as usize).min(self.size[0] - 1), (y as usize).min(self.size[1] - 1)]
    }
}
