//! The two ways to play: on Discord, and in the terminal.

use std::io::IsTerminal;
use std::sync::Arc;

use super::arguments::Play;
use super::{Done, Settings, Stop, load_data};
use crate::app::App;
use crate::db::Db;
use crate::transport::discord::{self, Config, StopSignal};
use crate::transport::terminal::Terminal;

/// Everything that can be checked is checked before the first call to Discord.
pub async fn bot(settings: Settings) -> Done {
    let token = settings.token.clone().ok_or(Stop::NoToken)?;
    let stop = StopSignal::listen()?;
    let opening = open(&settings, &settings.database_url, rand::random());
    let Some(app) = stop.0.run_until_cancelled(opening).await.transpose()? else { return Ok(()) };
    let Settings { api_url, rate, shards, shard_count, health, .. } = settings;
    let config = Config { token, api_url, rate, shards, shard_count, health };
    Ok(discord::run(app, config, stop).await?)
}

pub async fn play(settings: &Settings, play: Play) -> Done {
    let seed = play.seed.unwrap_or_else(rand::random);
    let file = play.save.display().to_string().replace('%', "%25").replace('?', "%3F");
    let app = open(settings, &format!("sqlite://{file}"), seed).await?;
    let out = std::io::stdout();
    let styled = out.is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let played =
        Terminal::new(&app, play.language, seed, out, styled).run(std::io::stdin().lock()).await;
    app.stop().await;
    Ok(played?)
}

async fn open(settings: &Settings, database_url: &str, seed: u64) -> Result<App, Stop> {
    let locales = Arc::new(load_data(settings)?.1);
    Ok(App::new(locales, Db::open(database_url).await?, seed))
}
