//! Starting the bot, keeping its clock running, and stopping it.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{
    ClientBuilder, Command, ConnectionStage, CreateAllowedMentions, CreateCommand,
};
use serenity::all::{GatewayError, GatewayIntents, Http, HttpBuilder, ShardManager};
use tokio::time::{MissedTickBehavior, interval, sleep};

use super::courier::{self, CallError};
use super::shards::Shards;
use super::{Bot, Data, ShardRange, commands, events, now};
use crate::app::App;

const TICK: Duration = Duration::from_millis(500);
const TIDY: Duration = Duration::from_secs(300);
const REGISTER_RETRY: Duration = Duration::from_secs(30);

pub struct Config {
    pub token: String,
    pub api_url: Option<String>,
    pub shards: Option<ShardRange>,
    pub shard_count: Option<u32>,
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(
        "Discord rejected DISCORD_TOKEN. Reset it under Bot in the developer portal, and copy the new one"
    )]
    Token,
    #[error("{0} can't be reached or gave no usable answer ({1})")]
    Unreachable(&'static str, String),
    #[error("the connection to Discord ended: {0}")]
    Gateway(Box<serenity::Error>),
}

/// Runs until the process is asked to stop.
pub async fn run(app: App, config: Config) -> Result<(), StartError> {
    let mut http =
        HttpBuilder::new(&config.token).default_allowed_mentions(CreateAllowedMentions::new());
    if let Some(url) = &config.api_url {
        // With its rate limiter on, serenity ignores the proxy and calls Discord itself.
        http = http.proxy(url.trim_end_matches('/')).ratelimiter_disabled(true);
    }
    let http = http.build();
    let failed = |error: CallError| match error.status() {
        Some(401) => StartError::Token,
        _ if config.api_url.is_some() => {
            StartError::Unreachable("DISCORD_API_URL", error.to_string())
        }
        _ => StartError::Unreachable("Discord", error.to_string()),
    };
    let gateway = courier::call(http.get_bot_gateway()).await.map_err(failed)?;
    let own_id = courier::call(http.get_current_user()).await.map_err(failed)?.id;
    http.set_application_id(
        courier::call(http.get_current_application_info()).await.map_err(failed)?.id,
    );

    let total = config.shard_count.unwrap_or(gateway.shards).max(1);
    let range = config.shards.unwrap_or(ShardRange { first: 0, last: total - 1 });
    let commands = commands::all(&app.texts);
    let registration = poise::builtins::create_application_commands(&commands);
    let bot = Arc::new(Bot { app, shards: Shards::new(total), own_id });

    let client = ClientBuilder::new_with_http(
        http,
        GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGE_REACTIONS,
    );
    let client = client.framework(events::framework(bot.clone(), commands)).await;
    let mut client = client.map_err(|error| StartError::Gateway(error.into()))?;
    // If its own request for the address failed, serenity would fall back on Discord's.
    *client.ws_url.lock().await = gateway.url;

    let (http, manager) = (client.http.clone(), client.shard_manager.clone());
    if range.first == 0 {
        tokio::spawn(register(http.clone(), registration));
    }
    let ended = tokio::select! {
        // Despite its type, this range includes its end.
        ended = client.start_shard_range(range.first..range.last, total) => ended,
        () = keep_time(&bot, &http, &manager) => Ok(()),
        () = keep_tidy(&bot, &http) => Ok(()),
        () = stop_signal() => Ok(()),
    };
    tracing::info!("stopping");
    let goodbye = async {
        manager.shutdown_all().await;
        bot.app.game.store.close().await;
    };
    // Everything is committed already; a slow goodbye is not worth waiting for.
    let _ = tokio::time::timeout(Duration::from_secs(5), goodbye).await;
    ended.map_err(|error| match error {
        serenity::Error::Gateway(GatewayError::InvalidAuthentication) => StartError::Token,
        other => StartError::Gateway(other.into()),
    })
}

/// A failure is not fatal: the commands registered last time still work.
async fn register(http: Arc<Http>, commands: Vec<CreateCommand>) {
    loop {
        match courier::call(Command::set_global_commands(&http, commands.clone())).await {
            Ok(registered) => return tracing::info!("{} commands registered", registered.len()),
            Err(error) if error.is_passing() => {
                tracing::warn!("commands not registered yet: {error}")
            }
            Err(error) => return tracing::error!("Discord refused the commands: {error}"),
        }
        sleep(REGISTER_RETRY).await;
    }
}

async fn keep_time(bot: &Data, http: &Arc<Http>, manager: &ShardManager) {
    let mut ticks = interval(TICK);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        ticks.tick().await;
        let runners = manager.runners.lock().await;
        let live = runners.iter().filter(|(_, runner)| runner.stage == ConnectionStage::Connected);
        let live: Vec<_> = live.map(|(id, _)| id.0).collect();
        drop(runners);
        let watching =
            |server| live.contains(&bot.shards.of(server)) && bot.shards.is_armed(server);
        for delivery in bot.app.tick(now(), watching).await {
            let (bot, http) = (bot.clone(), http.clone());
            tokio::spawn(async move { courier::deliver(&bot, &http, delivery).await });
        }
    }
}

async fn keep_tidy(bot: &Bot, http: &Http) {
    loop {
        sleep(TIDY).await;
        bot.app.tidy(now(), |server| bot.shards.is_armed(server)).await;
        // serenity keeps a rate-limit bucket for every interaction, and never drops one.
        if let Some(limiter) = &http.ratelimiter {
            limiter.routes().write().await.retain(|_, bucket| Arc::strong_count(bucket) > 1);
        }
    }
}

async fn stop_signal() {
    #[cfg(unix)]
    if let Ok(mut terminate) =
        tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())
    {
        tokio::select! {
            _ = terminate.recv() => return,
            _ = tokio::signal::ctrl_c() => return,
        }
    }
    let _ = tokio::signal::ctrl_c().await;
}
