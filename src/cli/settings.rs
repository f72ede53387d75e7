//! Settings, from the environment and from `.env`. The environment wins.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::net::{SocketAddr, ToSocketAddrs};
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use ini::Ini;
use regex_lite::{Captures, Regex};

use crate::db;
use crate::transport::discord::ShardRange;

const FILE: &str = ".env";
/// What Notepad makes of that name.
const MISNAMED: [&str; 2] = [".env.txt", "env.txt"];
/// What Discord allows a bot.
const CALLS_A_SECOND: NonZeroU32 = NonZeroU32::new(50).unwrap();
const NAMES: [&str; 9] = [
    "DISCORD_TOKEN",
    "DATABASE_URL",
    "DATA_DIR",
    "DISCORD_API_URL",
    "DISCORD_RATE",
    "SHARDS",
    "SHARD_COUNT",
    "HEALTH_ADDR",
    "LOG_FORMAT",
];

pub struct Settings {
    pub token: Option<String>,
    pub database_url: String,
    pub data_dir: Option<PathBuf>,
    pub api_url: Option<String>,
    pub rate: NonZeroU32,
    pub shards: Option<ShardRange>,
    pub shard_count: Option<u32>,
    pub health: Option<SocketAddr>,
    pub logs_json: bool,
    /// The value of `RUST_LOG`.
    pub log: Option<String>,
    /// Names in `.env` that look like misspelt settings, and a file that looks like `.env`.
    pub warnings: Vec<String>,
}

impl Settings {
    pub fn read() -> Result<Self, String> {
        let file = read_file()?;
        // A setting left empty, as in `.env.example`, is not set.
        let get = |name: &str| {
            let value = std::env::var(name).ok().filter(|it| !it.trim().is_empty());
            let value = value.or_else(|| file.get(name).cloned())?;
            // `docker run --env-file` passes quotes on as they are.
            let value = value.trim();
            let unquoted = [('"', '"'), ('\'', '\''), ('“', '”'), ('«', '»')]
                .into_iter()
                .find_map(|(open, close)| value.strip_prefix(open)?.strip_suffix(close));
            Some(unquoted.unwrap_or(value).trim().to_owned()).filter(|value| !value.is_empty())
        };
        let unknown = file.keys().filter(|name| !NAMES.contains(&name.as_str()));
        let warnings = unknown.filter_map(|name| {
            let hint = crate::content::suggestion(name, NAMES.into_iter());
            (!hint.is_empty()).then(|| format!("{FILE}: {name} is not a setting{hint}"))
        });
        let misnamed = MISNAMED.into_iter().find(|name| Path::new(name).is_file());
        let unread = match misnamed {
            Some(name) if !Path::new(FILE).exists() => {
                return Err(format!("{name}: nothing reads this file: rename it to {FILE}"));
            }
            _ => misnamed.map(|name| format!("{name}: nothing reads this file, only {FILE}")),
        };
        let settings = Self {
            token: get("DISCORD_TOKEN"),
            database_url: get("DATABASE_URL").unwrap_or_else(|| "sqlite://estoc.db".to_owned()),
            data_dir: get("DATA_DIR").map(PathBuf::from),
            api_url: get("DISCORD_API_URL"),
            rate: parse(
                get("DISCORD_RATE"),
                "DISCORD_RATE must be a whole number of calls a second, from 1",
            )?
            .unwrap_or(CALLS_A_SECOND),
            shards: parse(get("SHARDS"), "SHARDS must be a range such as 0-3")?,
            shard_count: parse(get("SHARD_COUNT"), "SHARD_COUNT must be a whole number")?,
            // Compose lets an empty line of `.env` blank the image's own `HEALTH_ADDR`.
            health: get("HEALTH_ADDR")
                .or_else(|| get("DEFAULT_HEALTH_ADDR"))
                .map(|text| address(&text))
                .transpose()?,
            logs_json: match get("LOG_FORMAT").map(|it| it.to_lowercase()).as_deref() {
                None | Some("text") => false,
                Some("json") => true,
                Some(other) => {
                    return Err(format!("LOG_FORMAT must be text or json, not `{other}`"));
                }
            },
            log: get("RUST_LOG"),
            warnings: warnings.chain(unread).collect(),
        };
        settings.check()?;
        Ok(settings)
    }

    fn check(&self) -> Result<(), String> {
        db::check_url(&self.database_url).map_err(|error| error.to_string())?;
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

fn address(text: &str) -> Result<SocketAddr, String> {
    let found = text.to_socket_addrs().ok().and_then(|mut all| all.next());
    found.ok_or_else(|| {
        format!("HEALTH_ADDR must be an address and a port such as 127.0.0.1:8080, not `{text}`")
    })
}

fn read_file() -> Result<HashMap<String, String>, String> {
    let text = match std::fs::read(FILE) {
        Ok(bytes) => crate::content::decode(&bytes).map_err(|cause| format!("{FILE}: {cause}"))?,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(HashMap::new()),
        Err(error) => return Err(format!("{FILE} can't be read: {error}")),
    };
    let mut values = HashMap::new();
    for (number, line) in (1..).zip(text.replace('\u{a0}', " ").lines().map(str::trim)) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        // The line itself is not shown, since it may hold the token.
        let (name, value) =
            assignment(line).ok_or_else(|| format!("{FILE}: line {number} must be NAME=value"))?;
        let known: &mut String = values.entry(name.clone()).or_default();
        if known.is_empty() {
            *known = value;
        } else if !value.is_empty() && *known != value {
            return Err(format!("{FILE}: line {number} sets {name} a second time: keep one"));
        }
    }
    Ok(values)
}

/// A value is taken as it is written, as Docker does: passwords hold `$`, and Windows paths `\`.
fn assignment(line: &str) -> Option<(String, String)> {
    let (name, value) = line.strip_prefix("export ").unwrap_or(line).split_once('=')?;
    // INI would add to the value a comment that follows nothing, and what follows the closing quote.
    let comment = r#"^\s+#.*|^\s*('.*?'|".*?")(?:\s+[#;].*|#.*[^'"]$)|^\s*('.*'|".*").*"#;
    let value = Regex::new(comment).ok()?.replace(value, "$1$2");
    // It would take for syntax a backslash, a semicolon, and the inner quote of `'l'arène'`.
    let escape =
        |it: &Captures<'_>| it.get(1).map_or(format!("\\{}", &it[0]), |_| it[0].to_owned());
    let value = Regex::new(r#"(^['"]|['"]$)|[\\;'"]"#).ok()?.replace_all(value.trim(), escape);
    let ini = Ini::load_from_str(&format!("value={value}")).ok()?;
    let (name, value) = (name.trim(), ini.general_section().get("value")?);
    let is_name = name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_');
    (is_name && !name.is_empty()).then(|| (name.to_uppercase(), value.trim().to_owned()))
}
