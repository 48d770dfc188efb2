//! A parry shape that scales itself.
//!
//! avian always applies an entity's scale to its collider. For a compound it then forgets `FIX_INTERNAL_EDGES`, and for a
//! polygon it stretches the normals the wrong way. But it asks a custom shape to scale itself, and this one answers with
//! an ordinary shape that is made afresh from the baked one.

use bevy::math::Vec2;
use parry2d::bounding_volume::{Aabb, BoundingSphere};
use parry2d::mass_properties::MassProperties;
use parry2d::math::Vector;
use parry2d::query::{PointProjection, PointQuery, Ray, RayCast, RayIntersection};
use parry2d::shape::{
    CompositeShape, FeatureId, PolygonalFeatureMap, Shape as ParryShape, ShapeType, SharedShape,
    SupportMap, TypedShape,
};

use super::ground::sensed_shape;
use crate::shape::Shape;

#[derive(Clone)]
pub(super) struct Scalable {
    pub shape: Shape,
    /// What it is at scale 1, which answers everything else.
    pub unscaled: SharedShape,
}

impl ParryShape for Scalable {
    fn scale_dyn(&self, scale: Vector, _: u32) -> Option<Box<dyn ParryShape>> {
        Some(sensed_shape(self.shape.scaled(Vec2::new(scale.x, scale.y)))?.clone_dyn())
    }

    fn clone_dyn(&self) -> Box<dyn ParryShape> {
        Box::new(self.clone())
    }

    fn shape_type(&self) -> ShapeType {
        ShapeType::Custom
    }

    fn as_typed_shape(&self) -> TypedShape<'_> {
        TypedShape::Custom(self)
    }

    fn compute_local_aabb(&self) -> Aabb {
        self.unscaled.compute_local_aabb()
    }

    fn compute_local_bounding_sphere(&self) -> BoundingSphere {
        self.unscaled.compute_local_bounding_sphere()
    }

    fn mass_properties(&self, density: f32) -> MassProperties {
        self.unscaled.mass_properties(density)
    }

    fn ccd_thickness(&self) -> f32 {
        self.unscaled.ccd_thickness()
    }

    fn ccd_angular_thickness(&self) -> f32 {
        self.unscaled.ccd_angular_thickness()
    }

    fn as_support_map(&self) -> Option<&dyn SupportMap> {
        self.unscaled.as_support_map()
    }

    fn as_composite_shape(&self) -> Option<&(dyn CompositeShape + Sync)> {
        self.unscaled.as_composite_shape()
    }

    fn as_polygonal_feature_map(&self) -> Option<(&dyn PolygonalFeatureMap, f32)> {
        self.unscaled.as_polygonal_feature_map()
    }
}

impl RayCast for Scalable {
    fn cast_local_ray_and_get_normal(
        &self,
        ray: &Ray,
        reach: f32,
        solid: bool,
    ) -> Option<RayIntersection> {
        self.unscaled.cast_local_ray_and_get_normal(ray, reach, solid)
    }
}

impl PointQuery for Scalable {
    fn project_local_point(&self, point: Vector, solid: bool) -> PointProjection {
        self.unscaled.project_local_point(point, solid)
    }

    fn project_local_point_and_get_feature(&self, point: Vector) -> (PointProjection, FeatureId) {
        self.unscaled.project_local_point_and_get_feature(point)
    }
}
