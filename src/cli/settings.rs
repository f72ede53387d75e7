//! Settings, from the environment and from `.env`. The environment wins.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::PathBuf;

use crate::discord::ShardRange;
use crate::store;

const FILE: &str = ".env";
const NAMES: [&str; 6] =
    ["DISCORD_TOKEN", "DATABASE_URL", "DATA_DIR", "DISCORD_API_URL", "SHARDS", "SHARD_COUNT"];

pub struct Settings {
    pub token: Option<String>,
    pub database_url: String,
    pub data_dir: Option<PathBuf>,
    pub api_url: Option<String>,
    pub shards: Option<ShardRange>,
    pub shard_count: Option<u32>,
    /// The value of `RUST_LOG`.
    pub log: Option<String>,
    /// Names in `.env` that look like misspelt settings.
    pub warnings: Vec<String>,
}

impl Settings {
    pub fn read() -> Result<Self, String> {
        let file = read_file()?;
        // A setting left empty, as in `.env.example`, is not set.
        let get = |name: &str| {
            let value = std::env::var(name).ok().or_else(|| file.get(name).cloned())?;
            Some(value.trim().to_owned()).filter(|value| !value.is_empty())
        };
        let unknown = file.keys().filter(|name| !NAMES.contains(&name.as_str()));
        let warnings = unknown.filter_map(|name| {
            let hint = crate::content::suggestion(&name.to_uppercase(), NAMES.into_iter());
            (!hint.is_empty()).then(|| format!("{FILE}: {name} is not a setting{hint}"))
        });
        let settings = Self {
            token: get("DISCORD_TOKEN"),
            database_url: get("DATABASE_URL").unwrap_or_else(|| "sqlite://estoc.db".to_owned()),
            data_dir: get("DATA_DIR").map(PathBuf::from),
            api_url: get("DISCORD_API_URL"),
            shards: parse(get("SHARDS"), "SHARDS must be a range such as 0-3")?,
            shard_count: parse(get("SHARD_COUNT"), "SHARD_COUNT must be a whole number")?,
            log: get("RUST_LOG"),
            warnings: warnings.collect(),
        };
        settings.check()?;
        Ok(settings)
    }

    fn check(&self) -> Result<(), String> {
        store::check_url(&self.database_url).map_err(|error| error.to_string())?;
        let is_web = |url: &String| url.starts_with("http://") || url.starts_with("https://");
        let is_token =
            |token: &String| token.trim_start_matches("Bot ").bytes().all(|b| b.is_ascii_graphic());
        let fault = match (self.shards, self.shard_count) {
            _ if !self.token.iter().all(is_token) => {
                "DISCORD_TOKEN holds spaces or accents: copy it again"
            }
            _ if !self.api_url.iter().all(is_web) => {
                "DISCORD_API_URL must start with http:// or https://"
            }
            _ if self.data_dir.as_ref().is_some_and(|path| !path.is_dir()) => {
                "DATA_DIR must name a folder that exists"
            }
            (_, Some(0)) => "SHARD_COUNT must be at least 1",
            (Some(_), None) => "SHARDS needs SHARD_COUNT, the total over all processes",
            (Some(range), Some(count)) if range.last >= count => {
                "SHARDS must stay below SHARD_COUNT: the first shard is 0"
            }
            _ => return Ok(()),
        };
        Err(fault.to_owned())
    }
}

fn parse<T: std::str::FromStr>(value: Option<String>, expected: &str) -> Result<Option<T>, String> {
    value.map(|text| text.parse().map_err(|_| format!("{expected}, not `{text}`"))).transpose()
}

fn read_file() -> Result<HashMap<String, String>, String> {
    let text = match std::fs::read_to_string(FILE) {
        Ok(text) => text,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(HashMap::new()),
        Err(error) if error.kind() == ErrorKind::InvalidData => {
            return Err(format!("{FILE}: save it as UTF-8"));
        }
        Err(error) => return Err(format!("{FILE} can't be read: {error}")),
    };
    let mut values = HashMap::new();
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let lines = text.split(['\n', '\r']);
    for (index, line) in lines.map(str::trim).enumerate() {
        // The parser's own message would print the line, which may hold the token.
        let fault = |_| {
            format!(
                "{FILE}: line {} must be NAME=value, with quotes around a value that has spaces",
                index + 1
            )
        };
        if let Some((name, value)) =
            dotenvy::from_read_iter(line.as_bytes()).next().transpose().map_err(fault)?
        {
            values.insert(name, value);
        }
    }
    Ok(values)
}
