//! `collider emit`: the Rust that a bake would write, as a file to check in.

use std::fs;
use std::path::Path;

use collider_build::__private::{Folder, Problem};

use crate::flags::Emit;
use crate::job;
use crate::run::report;

pub fn emit(flags: &Emit) -> Result<(), Vec<String>> {
    let (base, output) = (&flags.folder, &flags.output);
    let refuse = |path: &Path, why: &str| vec![format!("{}: {why}", path.display())];
    let prints = output == Path::new("-");
    if flags.check && prints {
        return Err(vec!["--check compares with a file, so --output cannot be `-`".into()]);
    }
    if !base.is_dir() {
        return Err(refuse(base, "is no folder; name the folder that holds the art"));
    }
    let describe =
        |problem: &Problem| format!("{}: {}", base.join(&problem.path).display(), problem.message);
    let describe_all = |problems: Vec<Problem>| Vec::from_iter(problems.iter().map(describe));

    let baked = Folder::open(base, &[], &flags.options.0).map_err(describe_all)?.emit();
    baked.warnings.iter().for_each(|warning| report("warning", &describe(warning)));
    for suggestion in &baked.suggestions {
        report(
            "warning",
            &describe(&Problem { path: suggestion.path.clone(), message: suggestion.message() }),
        );
    }
    let code = baked.code.map_err(describe_all)?;
    if baked.is_empty {
        return Err(refuse(base, "holds no art; check the folder and `exclude`"));
    }
    if prints {
        return job::print(code.as_bytes())
            .map_err(|error| vec![format!("cannot print the Rust: {error}")]);
    }

    let stored = output.is_file().then(|| fs::read(output).unwrap_or_default());
    // git may have checked it out with other line ends.
    match stored.map(|bytes| String::from_utf8_lossy(&bytes).replace("\r\n", "\n")) {
        Some(stored) if stored == code => Ok(()),
        Some(stored) if !stored.trim().is_empty() && !stored.contains("`collider emit`") => {
            Err(refuse(
                output,
                "was not written by `collider emit`; delete it, or give --output another file",
            ))
        }
        Some(_) if flags.check => {
            Err(refuse(output, "is out of date; run the same command without --check"))
        }
        None if flags.check => {
            Err(refuse(output, "does not exist; run the same command without --check"))
        }
        _ => job::write(output, code.as_bytes()).map_err(|fault| vec![fault]),
    }
}
