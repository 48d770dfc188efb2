//! The sprite or map that an edit is for.

pub struct Subject {
    /// The paths that it goes by, from the folder of `colliders.toml`. The first names it.
    pub paths: Vec<String>,
    pub is_map: bool,
}

impl Subject {
    /// The key of the tables for its kind.
    pub fn list(&self) -> &'static str {
        if self.is_map { "levels" } else { "sprites" }
    }

    /// It ends in `/`, unless it is empty.
    pub fn folder(&self) -> &str {
        let path = &self.paths[0];
        &path[..path.rfind('/').map_or(0, |slash| slash + 1)]
    }

    pub fn extension(&self) -> &str {
        self.paths[0].rsplit('.').next().unwrap_or_default()
    }
}
