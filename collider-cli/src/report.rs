//! Warnings and errors, a line each on standard error.

use collider_build::__private::one_line;

/// Reports the faults that ended a command, and gives its result.
pub fn fail(faults: Vec<String>) -> bool {
    faults.iter().for_each(|fault| report("error", fault));
    false
}

pub fn report(level: &str, message: &str) {
    eprintln!("{level}: {}", one_line(message));
}
