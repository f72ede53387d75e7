//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::units::{Language, Level};

/// A Discord bot for turn-based duels and progression.
///
/// Settings come from the environment or from a file named .env; .env.example lists them.
#[derive(Parser)]
#[command(version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
}

#[derive(Subcommand)]
pub enum CliCommand {
    /// Run the bot (the default)
    Run,
    /// Play in this terminal against the computer, with no Discord
    Play(Play),
    /// Check the data and the settings, with no token or database
    Check,
    /// Play many duels between two classes and count the results
    Simulate(Simulate),
    /// Play many hunts with a recommended build and count the results
    SimulateHunts(SimulateHunts),
    /// Measure every class on every hunt against the targets. It takes many minutes
    BalanceHunts(BalanceHunts),
    /// Measure what expeditions earn, and how often each boon is the best pick
    BalanceExpeditions(BalanceExpeditions),
    /// Measure what raid attempts score at each level, and how often servers bring the boss down
    BalanceRaids(BalanceRaids),
    /// Measure duels against each of their targets. It takes many minutes, and far fewer with --quick
    Balance(Balance),
    /// Search the free figures toward the targets, and write them as a DATA_DIR
    Tune(Tune),
    /// Print the figures that a skill bonus fights with, before any weight between players
    Bonus {
        /// Its file's name, such as swords_lacerate
        id: String,
        /// The skill's level
        #[arg(long, default_value_t = 50)]
        level: u16,
        #[arg(long)]
        json: bool,
    },
    /// Work with the game's data
    #[command(subcommand)]
    Data(Data),
    /// Follow a simulated player who hunts every day
    Pace(FollowPace),
    /// Copy the database into a file, even while the bot runs
    Backup {
        /// An earlier backup of this name is replaced
        file: PathBuf,
    },
    /// Fill an empty database, SQLite or PostgreSQL, from a backup
    Restore { file: PathBuf },
    /// Ask the bot on HEALTH_ADDR whether it is well; exit 1 if not
    Health,
    /// Delete a person's data on every server. Their fights in progress are called off
    Forget {
        /// Their Discord id
        #[arg(value_name = "USER_ID", value_parser = clap::value_parser!(u64).range(1..))]
        user: u64,
    },
    /// Print a character as JSON
    Player {
        /// The Discord server's id
        #[arg(value_name = "SERVER_ID")]
        server: u64,
        /// The player's Discord id
        #[arg(value_name = "USER_ID")]
        user: u64,
    },
}

#[derive(Subcommand)]
pub enum Data {
    /// Write the built-in data into a folder, to edit and use as DATA_DIR
    Export {
        /// No file in it is overwritten
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
}

#[derive(Args)]
pub struct Play {
    /// Makes the dice repeatable
    #[arg(long)]
    pub seed: Option<u64>,
    /// Where the game is saved
    #[arg(long, value_name = "FILE", default_value = "estoc-play.db")]
    pub save: PathBuf,
    /// fr or en
    #[arg(long, default_value = "fr", value_parser = language)]
    pub language: Language,
}

#[derive(Args)]
pub struct Simulate {
    /// A class id, such as chevalier
    pub a: String,
    /// Its opponent's class id
    pub b: String,
    /// The level of both
    #[arg(long, default_value = "50", value_parser = level)]
    pub level: Level,
    /// The level of each. The duel is brought to the lower, as a ranked one is
    #[arg(long, num_args = 2, value_names = ["A", "B"], value_parser = level, conflicts_with = "level")]
    pub levels: Vec<Level>,
    /// A presses the first of these attacks that it can afford, or else the last
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    pub script: Vec<String>,
    /// A has to do without this attack
    #[arg(long, value_name = "ID")]
    pub without: Option<String>,
    /// Each of A's points goes to the first of these talents that can take it, then as recommended
    #[arg(long, value_name = "ID", value_delimiter = ',', conflicts_with = "bare")]
    pub talents: Vec<String>,
    /// How many decisions the search studies before it plays
    #[arg(long, default_value_t = 300_000, value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    pub study: u32,
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    pub duels: u64,
    /// The same seed gives the same result, on any number of threads
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// No gear, talents or bonuses
    #[arg(long)]
    pub bare: bool,
    /// The weapon of each, such as swords bows; a new character's by default
    #[arg(long, num_args = 2, value_names = ["A", "B"], conflicts_with = "bare")]
    pub weapons: Vec<String>,
    /// How both sides choose their attacks
    #[arg(long, value_enum, default_value_t = Choosing::Random)]
    pub policy: Choosing,
    /// How B chooses, if not like A
    #[arg(long, value_enum, value_name = "POLICY")]
    pub rival: Option<Choosing>,
    /// All cores by default
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct SimulateHunts {
    /// A class id, such as chevalier
    pub class: String,
    /// A zone id, such as foret
    pub zone: String,
    #[arg(long, default_value = "50", value_parser = level)]
    pub level: Level,
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    pub hunts: u64,
    /// The same seed gives the same result, on any number of threads
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    #[arg(long, value_enum, default_value_t = HuntPolicyArg::Auto)]
    pub policy: HuntPolicyArg,
    /// Meet one of the zone's monsters alone, as an elite
    #[arg(long)]
    pub elite: bool,
    /// A party of this many, all alike
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=4))]
    pub players: u8,
    /// The weapon that is held; a new character's by default
    #[arg(long)]
    pub weapon: Option<String>,
    /// Sets a skill, such as armor=9, with bonuses and gear to match. The monsters stay the same
    #[arg(long, value_name = "ID=LEVEL", value_delimiter = ',', value_parser = skill_level)]
    pub skill: Vec<(String, Level)>,
    /// All cores by default
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct BalanceHunts {
    /// For each class in each line. The search plays a tenth of them
    #[arg(long, default_value_t = 600, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    pub hunts: u64,
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
}

#[derive(Args)]
pub struct BalanceExpeditions {
    /// For each class and each way of going home; and in all, those whose offers are judged
    #[arg(long, default_value_t = 420, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    pub runs: u64,
    /// How many times a run is played out to judge one pick
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    pub futures: u64,
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
}

#[derive(Args)]
pub struct BalanceRaids {
    /// For each class, level, way of playing, boss and phase
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..=100_000))]
    pub attempts: u64,
    /// For each size and each turnout
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..=100_000))]
    pub servers: u64,
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
}

#[derive(Args)]
pub struct FollowPace {
    /// Of play, each day
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..=1320))]
    pub minutes: u32,
    #[arg(long, default_value_t = 125, value_parser = clap::value_parser!(u32).range(1..=3650))]
    pub days: u32,
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// A class id; a new character's by default
    #[arg(long)]
    pub class: Option<String>,
    /// The weapons that they take in turn, a day each
    #[arg(long, num_args = 1.., default_value = "swords")]
    pub weapons: Vec<String>,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Balance {
    /// Each is played bare and with the recommended builds
    #[arg(long, num_args = 1.., value_delimiter = ',', default_value = "8,25,37,50,75,88,100", value_parser = level)]
    pub levels: Vec<Level>,
    /// Three levels and a third of the work
    #[arg(long, conflicts_with_all = ["levels", "duels"])]
    pub quick: bool,
    /// For each pairing. The judge's study and the searches grow with it
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    pub duels: u64,
    /// The same seed gives the same result, on any number of threads
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// All cores by default
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Also draw the matrices in this PNG file
    #[arg(long, value_name = "FILE")]
    pub picture: Option<PathBuf>,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Tune {
    /// Where the files that change are written. Those of the same name are replaced
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    /// Tune only this
    #[arg(long, value_enum)]
    pub only: Option<Tuned>,
    #[arg(long, num_args = 1.., value_delimiter = ',', default_value = "12,45,70,95", value_parser = level)]
    pub levels: Vec<Level>,
    /// How many times each figure is moved
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..))]
    pub rounds: u8,
    /// For each pairing, in each round. Hunts and expeditions take a fifth of it
    #[arg(long, default_value_t = 1500, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    pub duels: u64,
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// All cores by default
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Tuned {
    /// Their weights between players
    Bonuses,
    /// Their energy, and their attacks' damage
    Classes,
    /// Their damage, and a boss's energy
    Monsters,
    /// Their size
    Boons,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Choosing {
    /// Evenly among affordable attacks
    Random,
    /// By the judge, which first plays the duel against itself
    Search,
    /// Like the medium practice: a short search of random futures
    Medium,
    /// The same search, thirty times as long
    Futures,
    /// Like the hard practice: a judge that studies as it plays, 50 ms a turn
    Hard,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum HuntPolicyArg {
    /// Presses Auto, and nothing else
    Auto,
    /// Presses the answer that the board suggests, and otherwise Auto
    Board,
    /// By looking a few rounds ahead
    Search,
}

fn skill_level(text: &str) -> Result<(String, Level), String> {
    let (skill, number) =
        text.split_once('=').ok_or("write a skill and its level, such as armor=9")?;
    Ok((skill.to_owned(), level(number)?))
}

fn level(text: &str) -> Result<Level, String> {
    let level = text.parse().ok().and_then(Level::new);
    level.ok_or_else(|| {
        format!("a level is a whole number from {} to {}", Level::FIRST, Level::HIGHEST)
    })
}

fn language(text: &str) -> Result<Language, &'static str> {
    Language::from_locale(text).ok_or("the languages are fr and en")
}
