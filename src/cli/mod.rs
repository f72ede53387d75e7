//! Arguments, settings and wiring. It knows nothing of the rules.

mod arguments;
mod backup;
mod balance;
mod balance_hunts;
mod data;
mod health;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod linux;
mod options;
mod pace;
mod player;
mod serve;
mod settings;
mod simulate;
mod simulate_hunts;
mod tune;

use std::io::{ErrorKind, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;
use tracing_subscriber::EnvFilter;

use arguments::{Arguments, CliCommand, Data};
use settings::Settings;

use crate::content::{Content, Fault, Files};
use crate::ui::Locales;
use crate::units::Level;

/// What stops a command: one message for the operator, and an exit code.
#[derive(Debug, thiserror::Error)]
enum Stop {
    #[error(
        "DISCORD_TOKEN is not set.\n\
         To get one, create an application at https://discord.com/developers/applications, open Bot\n\
         and press Reset Token. Put DISCORD_TOKEN=… in a file named .env, or in the environment.\n\
         To try the game without Discord, run: estoc play"
    )]
    NoToken,
    #[error("{0}")]
    Message(String),
    #[error(transparent)]
    Data(#[from] Fault),
    #[error(transparent)]
    Database(#[from] crate::db::OpenError),
    #[error(transparent)]
    Game(#[from] crate::game::Error),
    #[error(transparent)]
    Discord(#[from] crate::transport::discord::StartError),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

impl Stop {
    fn unwritable(path: &Path, error: impl std::fmt::Display) -> Self {
        Self::Message(format!("{} can't be written: {error}", path.display()))
    }
}

type Done = Result<(), Stop>;

/// Runs the command line of this process.
pub fn main() -> ExitCode {
    match run(Arguments::parse().command.unwrap_or(CliCommand::Run)) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading, `head` for one, has had enough.
        Err(Stop::Io(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(stop) => {
            complain(format_args!("error: {stop}"));
            ExitCode::from(if matches!(stop, Stop::NoToken) { 2 } else { 1 })
        }
    }
}

fn run(command: CliCommand) -> Done {
    let settings = Settings::read().map_err(Stop::Message)?;
    let filter = EnvFilter::new(settings.log.as_deref().unwrap_or("estoc=info"));
    let log = tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr);
    // It would report a full disk on that same disk, and panic.
    let log = log.log_internal_errors(false);
    match settings.logs_json {
        true => log.json().flatten_event(true).init(),
        false => log.with_ansi(std::io::stderr().is_terminal()).init(),
    }
    settings.warnings.iter().for_each(|warning| complain(format_args!("warning: {warning}")));
    match command {
        CliCommand::Run => {
            let runtime = &mut runtime();
            #[cfg(all(target_os = "linux", target_env = "gnu"))]
            {
                linux::tune_allocator();
                runtime.on_thread_start(linux::lower_priority);
            }
            runtime.build()?.block_on(serve::bot(settings))
        }
        CliCommand::Play(play) => block_on(serve::play(&settings, play)),
        CliCommand::Pace(request) => block_on(pace::run(&settings, &request)),
        CliCommand::Check => data::check(&settings),
        CliCommand::Bonus { id, level, json } => data::bonus(&settings, &id, Level(level), json),
        CliCommand::Data(Data::Export { folder }) => data::export(&folder),
        CliCommand::Balance(request) => balance::run(&settings, &request),
        CliCommand::BalanceRaids(request) => balance_hunts::raids(&settings, &request),
        CliCommand::BalanceHunts(request) => balance_hunts::hunts(&settings, &request),
        CliCommand::BalanceExpeditions(request) => balance_hunts::expeditions(&settings, &request),
        CliCommand::Tune(request) => tune::run(&settings, &request),
        CliCommand::Simulate(duels) => simulate::run(&settings, &duels),
        CliCommand::SimulateHunts(hunts) => simulate_hunts::run(&settings, &hunts),
        CliCommand::Backup { file } => block_on(backup::back_up(&settings, &file)),
        CliCommand::Restore { file } => block_on(backup::restore(&settings, &file)),
        CliCommand::Health => block_on(health::run(&settings)),
        CliCommand::Forget { user } => block_on(player::forget(&settings, user)),
        CliCommand::Player { server, user } => block_on(player::run(&settings, server, user)),
    }
}

fn runtime() -> tokio::runtime::Builder {
    let mut runtime = tokio::runtime::Builder::new_multi_thread();
    // A task that SQLite's thread has woken may hold the only writer, so it goes ahead of the others.
    runtime.enable_all().global_queue_interval(1);
    runtime
}

fn block_on(command: impl Future<Output = Done>) -> Done {
    runtime().build()?.block_on(command)
}

fn data_files(settings: &Settings) -> Result<Files, Fault> {
    match &settings.data_dir {
        Some(directory) => Files::built_in().with_directory(directory),
        None => Ok(Files::built_in()),
    }
}

fn load_data(settings: &Settings) -> Result<(Arc<Content>, Locales), Fault> {
    let files = data_files(settings)?;
    let content = Arc::new(Content::load(&files)?);
    content.skipped.iter().for_each(|file| complain(format_args!("warning: {file}")));
    let texts = Locales::load(&files, content.clone())?;
    Ok((content, texts))
}

/// With the folders that lead to it.
fn write_file(path: &Path, text: &str) -> Done {
    let folder = path.parent().map_or(Ok(()), std::fs::create_dir_all);
    folder.and_then(|()| std::fs::write(path, text)).map_err(|error| Stop::unwritable(path, error))
}

/// `println!` would panic on a closed pipe.
fn print(text: impl std::fmt::Display) -> Done {
    Ok(writeln!(std::io::stdout(), "{text}")?)
}

/// `eprintln!` would panic on a full disk.
fn complain(text: impl std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "{text}");
}
