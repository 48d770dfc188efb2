//! The `collider` command: sprites to JSON and overlay pictures, and a live preview.

mod emit;
mod flags;
mod init;
mod init_maps;
mod job;
mod json;
mod level_json;
mod map_job;
mod outputs;
mod overlay;
mod project;
mod report;
mod run;
#[cfg(feature = "serve")]
mod serve;
mod typed_paths;
mod write;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use flags::{Cli, Command};

fn main() -> ExitCode {
    let succeeded = match Cli::try_parse() {
        Ok(Cli { command: None, bake }) => run::bake(&bake),
        Ok(Cli { command: Some(Command::Completions { shell }), .. }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "collider", &mut script);
            job::print(&script).is_ok()
        }
        Ok(Cli { command: Some(Command::Init(flags)), .. }) => {
            init::init(&flags).unwrap_or_else(report::fail)
        }
        Ok(Cli { command: Some(Command::Emit(flags)), .. }) => {
            emit::emit(&flags).map_or_else(report::fail, |()| true)
        }
        #[cfg(feature = "serve")]
        Ok(Cli { command: Some(Command::Serve(flags)), .. }) => serve::serve(&flags),
        #[cfg(feature = "serve")]
        Ok(Cli { command: Some(Command::Edit(flags)), .. }) => serve::edit(&flags),
        // Help and the version arrive this way too. clap itself would exit with 2 where ColliderGen exits with 1.
        Err(message) => message.print().is_ok() && !message.use_stderr(),
    };
    if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
