//! Hulls and parts from RGBA, beside the crates that trace a border first.

use std::panic::{self, AssertUnwindSafe};

use anyhow::{Result, ensure};
use collider_core::generate::{Effort, Options, Origin, Shape};
use edges::{BinaryImage, Edges};
use image::GrayImage;
use imageproc::point::Point;
use imageproc::{contours, geometry};
use parry2d::math::Vector;
use parry2d::shape::SharedShape;

use crate::art::{self, Art, Picture};
use crate::clock::{cpu_over, race};
use crate::recipe;
use crate::table::{Goal, Row};

pub fn hulls(art: &Art) -> Result<Vec<Row>> {
    let mut rows = hulls_beside(art, "imageproc contours and hull", imageproc_hull)?;
    rows.extend(hulls_beside(art, "edges and parry's hull", edges_hull)?);
    Ok(rows)
}

pub fn parts(art: &Art) -> Result<Vec<Row>> {
    let (peer, options) = ("edges and parry's VHACD", art::options(Shape::Parts, Origin::Center));
    let sprites = art.sprites(&options)?;
    let pictures = sprites.iter().map(|&(picture, _)| picture);
    let fair: Vec<_> = pictures.filter(|picture| survived(|| vhacd(picture)).is_some()).collect();
    eprintln!("{peer}: no panic on {} of {} pictures", fair.len(), sprites.len());
    ensure!(!fair.is_empty(), "{peer} left nothing to compare");

    let ours = |effort| {
        let mut options = options.clone();
        options.effort = effort;
        cpu_over(&fair, |picture| picture.sprite(&options))
    };
    let through_imageproc = |picture: &&Picture| imageproc_parts(picture, &options);
    let count = fair.iter().map(through_imageproc).sum::<Result<usize>>()?;
    eprintln!("imageproc's route: {count} parts");
    ensure!(count * 2 > fair.len(), "imageproc's route mostly finds no parts");
    let [quick, thorough, imageproc, theirs] = race([
        &mut || ours(Effort::Quick),
        &mut || ours(Effort::Thorough),
        &mut || cpu_over(&fair, through_imageproc),
        &mut || cpu_over(&fair, |picture| vhacd(picture)),
    ])?;
    Ok(vec![
        Row::new("Parts at 1 px", peer, [quick, theirs], Goal::Faster(3.0)),
        Row::new("Parts at 1 px, thorough", peer, [thorough, theirs], Goal::AtMost(10.0)),
        Row::new("imageproc's route to parts at 1 px", peer, [imageproc, theirs], Goal::None),
    ])
}

/// Times the pictures on which the peer does not panic.
fn hulls_beside(
    art: &Art,
    peer: &'static str,
    their_hull: fn(&Picture) -> Vec<Vector>,
) -> Result<Vec<Row>> {
    let options = art::options(Shape::Hull, Origin::TopLeft);
    let sprites = art.sprites(&options)?;
    let (mut fair, mut agreed) = (Vec::new(), 0);
    for (picture, sprite) in &sprites {
        if let Some(pixels) = survived(|| their_hull(picture)) {
            let mut corners = sprite.as_sprite().frame(0).hull().iter();
            agreed += usize::from(corners.all(|corner| is_corner_of_any(corner.to(), &pixels)));
            fair.push(*picture);
        }
    }
    let (all, timed) = (sprites.len(), fair.len());
    eprintln!("{peer}: no panic on {timed} of {all} pictures, and our corners on {agreed}");
    ensure!(agreed * 2 > timed, "{peer} mostly finds other hulls than ours");
    super::hulls::beside(peer, &fair, their_hull, Goal::None)
}

/// The peers' hulls run through pixels, and ours through those pixels' corners.
fn is_corner_of_any(corner: Vector, pixels: &[Vector]) -> bool {
    pixels.iter().any(|&pixel| (pixel + 0.5 - corner).abs() == Vector::splat(0.5))
}

/// The result of `work`, unless it panics.
fn survived<T>(work: impl FnOnce() -> T) -> Option<T> {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(usual);
    result.ok()
}

fn imageproc_hull(picture: &Picture) -> Vec<Vector> {
    let points: Vec<_> = imageproc_borders(picture).flatten().collect();
    let hull = geometry::convex_hull(points);
    hull.iter().map(|point| Vector::new(point.x as f32, point.y as f32)).collect()
}

/// imageproc traces and simplifies, and the recipe cuts. Nothing keeps the simplified borders from crossing.
fn imageproc_parts(picture: &Picture, options: &Options) -> Result<usize> {
    let rings = imageproc_borders(picture).map(|border| {
        let corners = geometry::approximate_polygon_dp(&border, options.tolerance, false);
        Vec::from_iter(corners.iter().map(|corner| [corner.x, corner.y].map(f64::from)))
    });
    let rings: Vec<_> = rings.filter(|ring| ring.len() >= 3).collect();
    recipe::cut(&rings, options.max_part_vertices)
}

fn imageproc_borders(picture: &Picture) -> impl Iterator<Item = Vec<Point<i32>>> {
    let (width, height) = picture.rgba.dimensions();
    let solid = GrayImage::from_raw(width, height, picture.solid()).expect("a byte for each pixel");
    contours::find_contours(&solid).into_iter().map(|border| border.points)
}

fn edges_hull(picture: &Picture) -> Vec<Vector> {
    parry2d::transformation::convex_hull(&edges_borders(picture).concat())
}

fn vhacd(picture: &Picture) -> Vec<SharedShape> {
    let decompose = |border: &Vec<Vector>| {
        let count = border.len() as u32;
        let segments: Vec<_> = (0..count).map(|index| [index, (index + 1) % count]).collect();
        SharedShape::convex_decomposition(border, &segments)
    };
    edges_borders(picture).iter().filter(|border| border.len() >= 3).map(decompose).collect()
}

fn edges_borders(picture: &Picture) -> Vec<Vec<Vector>> {
    let (width, height) = picture.rgba.dimensions();
    let edges = Edges(BinaryImage::from_raw(width, height, &picture.solid()));
    let borders = edges.iter();
    borders
        .map(|border| border.iter().map(|p| Vector::new(p.x as f32, p.y as f32)).collect())
        .collect()
}
