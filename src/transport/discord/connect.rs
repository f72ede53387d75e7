//! Starting the bot, and stopping it.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use serenity::all::{
    ClientBuilder, Command, CreateAllowedMentions, CreateCommand, GatewayError, GatewayIntents,
    Http, HttpBuilder, Permissions,
};
use tokio::time::sleep;
use tokio_util::task::TaskTracker;

use super::delivery::CallError;
use super::shards::Shards;
use super::{Bot, ShardRange, commands, delivery, events, health, timers};
use crate::app::App;
use crate::transport::now;

/// Within the ten seconds that a container is given by default.
const GOODBYE: Duration = Duration::from_secs(8);
const REGISTER_RETRY: Duration = Duration::from_secs(30);

pub struct Config {
    pub token: String,
    pub api_url: Option<String>,
    pub shards: Option<ShardRange>,
    pub shard_count: Option<u32>,
    pub health: Option<SocketAddr>,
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
    #[error(
        "shard {0} has been unable to connect for minutes. If Discord is up, check SHARDS and SHARD_COUNT"
    )]
    ShardLost(u32),
    #[error("HEALTH_ADDR can't be served: {0}")]
    Health(String),
}

/// Runs until the process is asked to stop.
pub async fn run(app: App, config: Config) -> Result<(), StartError> {
    let mut listener = None;
    if let Some(address) = config.health {
        listener = Some(
            tokio::net::TcpListener::bind(address)
                .await
                .map_err(|error| StartError::Health(error.to_string()))?,
        );
    }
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
    let gateway = delivery::call(http.get_bot_gateway()).await.map_err(failed)?;
    let own_id = delivery::call(http.get_current_user()).await.map_err(failed)?.id;
    let application = delivery::call(http.get_current_application_info()).await.map_err(failed)?.id;
    http.set_application_id(application);
    tracing::info!(link = invite_link(application), "invite the bot with this link");

    let total = config.shard_count.unwrap_or(gateway.shards).max(1);
    let range = config.shards.unwrap_or(ShardRange { first: 0, last: total - 1 });
    let commands = commands::all(&app.game.locales);
    let registration = poise::builtins::create_application_commands(&commands);
    let bot = Arc::new(Bot {
        app,
        shards: Shards::new(range, total, now()),
        tasks: TaskTracker::new(),
        own_id,
    });
    if let Some(listener) = listener {
        health::serve(bot.clone(), listener)
            .map_err(|error| StartError::Health(error.to_string()))?;
    }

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
    // Despite its type, this range includes its end.
    let gateway = client.start_shard_range(range.first..range.last, total);
    let ended = tokio::select! {
        ended = gateway => ended.map_err(|error| match error {
            serenity::Error::Gateway(GatewayError::InvalidAuthentication) => StartError::Token,
            other => StartError::Gateway(other.into()),
        }),
        shard = timers::keep_time(&bot, &http, &manager) => Err(StartError::ShardLost(shard)),
        () = timers::keep_tidy(&bot, &http) => Ok(()),
        () = timers::keep_checkpointing(&bot) => Ok(()),
        () = stop_signal() => Ok(()),
    };
    tracing::info!("stopping");
    let goodbye = async {
        // Closing a shard can wait on Discord, and what is in flight must not wait with it.
        let _ = tokio::time::timeout(GOODBYE / 4, manager.shutdown_all()).await;
        bot.tasks.close();
        bot.tasks.wait().await;
        bot.app.stop().await;
    };
    // What is cut off is either committed or not begun, and is shown at the next start.
    let _ = tokio::time::timeout(GOODBYE, goodbye).await;
    ended
}

fn invite_link(application: serenity::all::ApplicationId) -> String {
    let permissions = Permissions::VIEW_CHANNEL
        | Permissions::SEND_MESSAGES
        | Permissions::SEND_MESSAGES_IN_THREADS
        | Permissions::EMBED_LINKS
        | Permissions::ATTACH_FILES
        | Permissions::ADD_REACTIONS
        | Permissions::READ_MESSAGE_HISTORY;
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        permissions.bits()
    )
}

/// A failure is not fatal: the commands registered last time still work.
async fn register(http: Arc<Http>, commands: Vec<CreateCommand>) {
    loop {
        match delivery::call(Command::set_global_commands(&http, commands.clone())).await {
            Ok(registered) => return tracing::info!("{} commands registered", registered.len()),
            Err(error) if error.is_passing() => {
                tracing::warn!(%error, "commands not registered yet")
            }
            Err(error) => return tracing::error!(%error, "Discord refused the commands"),
        }
        sleep(REGISTER_RETRY).await;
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
