//! `collider emit`: the Rust that a bake would write, as a file to check in.

use std::path::Path;

use collider_build::__private::{Folder, Problem, shown};

use crate::flags::Emit;
use crate::project::Project;
use crate::report::report;
use crate::{job, outputs};

pub fn emit(flags: &Emit) -> Result<(), Vec<String>> {
    let (base, output) = (&flags.folder, &flags.output);
    let refuse = |path: &Path, why: &str| vec![format!("{}: {why}", shown(path))];
    let prints = output == Path::new("-");
    if flags.check && prints {
        return Err(vec!["--check compares with a file, so --output cannot be `-`".into()]);
    }
    if !base.is_dir() {
        return Err(refuse(base, "is no folder; name the folder that holds the art"));
    }
    let project = Project::of_base(base, &flags.options.0)?;
    let describe = |problem: &Problem| project.describe(problem);
    let describe_all = |problems: Vec<Problem>| Vec::from_iter(problems.iter().map(describe));

    let baked = project.folder.emit();
    baked.warnings.iter().for_each(|warning| report("warning", &describe(warning)));
    for suggestion in &baked.suggestions {
        report(
            "warning",
            &describe(&Problem { path: suggestion.path.clone(), message: suggestion.message() }),
        );
    }
    let code = baked.code.map_err(describe_all)?;
    if baked.is_empty {
        return Err(refuse(base, &project.folder.why_empty("")));
    }
    if prints {
        return job::print(code.as_bytes())
            .map_err(|error| vec![format!("cannot print the Rust: {error}")]);
    }

    let stored = output.is_file().then(|| outputs::read_text(output));
    let is_ours = |text: &str| text.trim().is_empty() || text.starts_with(Folder::EMITTED_HEADER);
    match stored.transpose().map_err(|why| refuse(output, &why))? {
        // git may have checked it out with other line ends.
        Some(stored) if stored.replace("\r\n", "\n") == code => Ok(()),
        Some(stored) if !is_ours(&stored) => Err(refuse(
            output,
            "was not written by `collider emit`; delete it, or give --output another file",
        )),
        Some(_) if flags.check => {
            Err(refuse(output, "is out of date; run the same command without --check"))
        }
        None if flags.check => {
            Err(refuse(output, "does not exist; run the same command without --check"))
        }
        _ => job::write(output, code.as_bytes()).map_err(|fault| vec![fault]),
    }
}
