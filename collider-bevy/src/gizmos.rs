//! Draws the shapes.

use bevy::color::palettes::css::{LIME, ORANGE};
use bevy::gizmos::GizmoPlugin;
use bevy::prelude::*;

use crate::shape::{Role, Shape};

/// While this resource is there, every shape is drawn: solid ones in green, and sensors in orange.
///
/// The lines are those of Bevy's default gizmos.
#[derive(Resource, Debug, Default, Reflect)]
#[reflect(Resource, Debug, Default)]
pub struct ColliderGizmos;

pub(crate) fn add_to(app: &mut App) {
    if app.is_plugin_added::<GizmoPlugin>() {
        let draw =
            draw.after(TransformSystems::Propagate).run_if(resource_exists::<ColliderGizmos>);
        app.register_type::<ColliderGizmos>().add_systems(PostUpdate, draw);
    }
}

fn draw(mut gizmos: Gizmos, shapes: Query<(&Shape, &GlobalTransform)>) {
    for (shape, transform) in &shapes {
        for polygon in shape.polygons() {
            let closed = polygon.iter().chain(polygon.first());
            let points =
                closed.map(|point| transform.transform_point(point.extend(0.0)).truncate());
            gizmos.linestrip_2d(points, if shape.role == Role::Sensor { ORANGE } else { LIME });
        }
    }
}
