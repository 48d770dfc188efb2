//! How many parts there are, beside the textbook recipe.

use anyhow::Result;
use collider_core::generate::{Effort, Origin, Shape};

use crate::art::{self, Art};
use crate::recipe::count_parts;
use crate::table::{Cost, Goal, Row};

/// Each tolerance, with the goals for `quick` and `thorough`.
const GOALS: [(f64, [f64; 2]); 2] = [(1.0, [0.55, 0.46]), (3.0, [0.64, 0.5])];

pub fn beside_the_recipe(art: &Art) -> Result<Vec<Row>> {
    let (mut options, mut rows) = (art::options(Shape::Parts, Origin::TopLeft), Vec::new());
    for (tolerance, [quick, thorough]) in GOALS {
        let mut theirs = 0;
        for picture in &art.pictures {
            let width = picture.rgba.width() as usize;
            theirs += count_parts(&picture.solid(), width, tolerance, options.max_part_vertices)?;
        }
        for (effort, name, goal) in
            [(Effort::Quick, "quick", quick), (Effort::Thorough, "thorough", thorough)]
        {
            (options.tolerance, options.effort) = (tolerance, effort);
            let mut ours = 0;
            for picture in &art.pictures {
                let sprite = picture.sprite(&options)?;
                ours += sprite.as_sprite().frame(0).parts().map_or(0, |parts| parts.len());
            }
            let (work, counts) =
                (format!("Count of parts at {tolerance} px, {name}"), [ours, theirs]);
            rows.push(Row::new(
                work,
                "The textbook recipe",
                counts.map(Cost::Parts),
                Goal::AtMost(goal),
            ));
        }
    }
    Ok(rows)
}
