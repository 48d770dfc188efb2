//! parry's queries by their concrete types, which spares it the search through `&dyn Shape` that `query::contact` makes.
//!
//! A `Compound` holds its parts as `dyn Shape`, so it still searches for those.

use parry2d::math::{Pose, Vector};
use parry2d::query::{
    Contact, DefaultQueryDispatcher as Dispatcher, Ray, RayCast, RayIntersection, ShapeCastHit,
    ShapeCastOptions, details,
};
use parry2d::shape::{Ball, Capsule, Compound, ConvexPolygon, Shape, TypedShape};

pub enum Peer {
    Ball(Ball),
    Capsule(Capsule),
    Polygon(ConvexPolygon),
    Compound(Compound),
}

/// Compiles `$work` once for each type of shape.
macro_rules! each {
    ($peer:expr, |$shape:ident| $work:expr) => {
        match $peer {
            Peer::Ball($shape) => $work,
            Peer::Capsule($shape) => $work,
            Peer::Polygon($shape) => $work,
            Peer::Compound($shape) => $work,
        }
    };
}

impl Peer {
    pub fn new(shape: &dyn Shape) -> Option<Self> {
        Some(match shape.as_typed_shape() {
            TypedShape::Ball(ball) => Self::Ball(*ball),
            TypedShape::Capsule(capsule) => Self::Capsule(*capsule),
            TypedShape::ConvexPolygon(polygon) => Self::Polygon(polygon.clone()),
            TypedShape::Compound(compound) => Self::Compound(compound.clone()),
            _ => return None,
        })
    }

    pub fn as_shape(&self) -> &dyn Shape {
        each!(self, |shape| shape)
    }

    #[inline]
    pub fn cast_ray(&self, pose: &Pose, ray: &Ray) -> Option<RayIntersection> {
        each!(self, |shape| shape.cast_ray_and_get_normal(pose, ray, f32::MAX, true))
    }

    /// In this and the rest, `seen` is the other's pose as this one sees it.
    #[inline]
    pub fn intersects(&self, seen: &Pose, other: &Self) -> bool {
        use details::intersection_test_support_map_support_map as gjk;
        match (self, other) {
            (Self::Ball(a), Self::Ball(b)) => {
                details::intersection_test_ball_ball(seen.translation, a, b)
            }
            (Self::Ball(a), _) => {
                each!(other, |b| details::intersection_test_ball_point_query(seen, a, b))
                    .intersecting
            }
            (_, Self::Ball(b)) => {
                each!(self, |a| details::intersection_test_point_query_ball(seen, a, b))
                    .intersecting
            }
            (Self::Capsule(a), Self::Capsule(b)) => gjk(seen, a, b),
            (Self::Capsule(a), Self::Polygon(b)) => gjk(seen, a, b),
            (Self::Polygon(a), Self::Capsule(b)) => gjk(seen, a, b),
            (Self::Polygon(a), Self::Polygon(b)) => gjk(seen, a, b),
            (Self::Compound(a), _) => {
                let b = other.as_shape();
                details::intersection_test_composite_shape_shape(&Dispatcher, seen, a, b)
                    .intersecting
            }
            (_, Self::Compound(b)) => {
                let a = self.as_shape();
                details::intersection_test_shape_composite_shape(&Dispatcher, seen, a, b)
                    .intersecting
            }
        }
    }

    #[inline]
    pub fn contact(&self, seen: &Pose, other: &Self) -> Option<Contact> {
        match (self, other) {
            (Self::Polygon(a), Self::Polygon(b)) => {
                details::contact_support_map_support_map(seen, a, b, 0.0)
            }
            (Self::Compound(a), _) => {
                details::contact_composite_shape_shape(&Dispatcher, seen, a, other.as_shape(), 0.0)
            }
            (_, Self::Compound(b)) => {
                details::contact_shape_composite_shape(&Dispatcher, seen, self.as_shape(), b, 0.0)
            }
            _ => unreachable!("no row has contacts of round shapes"),
        }
    }

    /// The first touch as the other makes `motion`, along this one's axes.
    #[inline]
    pub fn cast(&self, seen: &Pose, motion: Vector, other: &Self) -> Option<ShapeCastHit> {
        let whole = ShapeCastOptions::with_max_time_of_impact(1.0);
        match (self, other) {
            (Self::Polygon(a), Self::Polygon(b)) => {
                details::cast_shapes_support_map_support_map(seen, motion, a, b, whole)
            }
            (Self::Compound(a), _) => {
                let b = other.as_shape();
                details::cast_shapes_composite_shape_shape(&Dispatcher, seen, motion, a, b, whole)
            }
            (_, Self::Compound(b)) => {
                let a = self.as_shape();
                details::cast_shapes_shape_composite_shape(&Dispatcher, seen, motion, a, b, whole)
            }
            _ => unreachable!("no row has sweeps of round shapes"),
        }
    }
}
