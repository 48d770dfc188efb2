//! The pipeline, for the macro, the command and the benchmarks. None of it is covered by the API promise.

pub use crate::bake::parallel::{in_parallel, job_count};
pub use crate::bake::sprite::{Baked, bake_sprite};
pub use crate::decode::{Problem, Source, read_files, upload};
pub use crate::error::one_line;
pub use crate::find::folder::Folder;
pub use crate::find::pattern::Pattern;
pub use crate::find::{Found, single};
pub use crate::front::include::{Expansion, Request, expand, whole_bake};
pub use crate::front::script::{Outcome, bake_into};
pub use crate::options::file::FILE_NAME as OPTIONS_FILE;
pub use crate::options::{Kind, OPTIONS, Refusal, Setting, Settings, nearest};
pub use crate::write::write_whole;
