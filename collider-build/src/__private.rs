//! The pipeline, for the macro, the command and the benchmarks. None of it is covered by the API promise.

pub use crate::error::one_line;
pub use crate::folder::Folder;
pub use crate::include::{Expansion, Request, expand, whole_bake};
pub use crate::options::file::FILE_NAME as OPTIONS_FILE;
pub use crate::options::{Kind, OPTIONS, Refusal, Setting, Settings, nearest};
pub use crate::parallel::{in_parallel, job_count};
pub use crate::pattern::Pattern;
pub use crate::script::{Outcome, bake_into};
pub use crate::source::{Found, Problem, Source, read_files, single, upload};
pub use crate::sprite::{Baked, bake_sprite};
pub use crate::write::write_whole;
