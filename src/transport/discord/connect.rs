//! Starting the bot, and stopping it.

use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use reqwest::StatusCode;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::all::{
    ApplicationId, BotGateway, CreateAllowedMentions, CreateCommand, Http, HttpBuilder,
    LightMethod, Permissions, Route,
};
use tokio::task::JoinSet;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;
use tracing::Dispatch;
use tracing::instrument::WithSubscriber;

use super::gateway::{Gateway, Shards};
use super::mentions::{CommandMentions, Registered};
use super::rest::{CALL_TIMEOUT, CallError, Rest};
use super::{Bot, ShardRange, Shared, commands, events, health, timers};
use crate::app::App;

/// Within the ten seconds that a container is given by default.
const GOODBYE: Duration = Duration::from_secs(8);
const REGISTER_RETRY: Duration = Duration::from_secs(30);

pub struct Config {
    pub token: String,
    pub api_url: Option<String>,
    pub rate: NonZeroU32,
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
    #[error("Discord closed the connection with code {0}: {1}")]
    Closed(u16, &'static str),
    #[error("HEALTH_ADDR can't be served: {0}")]
    Health(String),
}

impl StartError {
    pub(super) fn of_call(error: &CallError, http: &Http) -> Self {
        match (error.status(), &http.proxy) {
            (Some(StatusCode::UNAUTHORIZED), _) => Self::Token,
            (_, Some(_)) => Self::Unreachable("DISCORD_API_URL", error.to_string()),
            (_, None) => Self::Unreachable("Discord", error.to_string()),
        }
    }

    pub(super) fn of_close(code: u16) -> Self {
        let cause = match code {
            4004 => return Self::Token,
            4010 => "the shard is invalid. Check SHARDS and SHARD_COUNT",
            4011 => {
                "the bot needs more shards. Raise SHARD_COUNT, or leave it unset and start again"
            }
            4012 => "it no longer speaks this version of its API. Upgrade Estoc",
            _ => "it refuses the intents that the bot asks for. Upgrade Estoc",
        };
        Self::Closed(code, cause)
    }
}

/// SIGTERM or Ctrl-C. The first process of a container ignores them until it listens.
pub struct StopSignal(pub CancellationToken);

impl StopSignal {
    pub fn listen() -> std::io::Result<Self> {
        let (stop, mut listeners) = (CancellationToken::new(), JoinSet::new());
        #[cfg(unix)]
        {
            use tokio::signal::unix::{SignalKind, signal};
            let mut terminate = signal(SignalKind::terminate())?;
            listeners.spawn(async move { terminate.recv().await });
        }
        listeners.spawn(async { tokio::signal::ctrl_c().await.ok() });
        let asked = stop.clone();
        tokio::spawn(async move {
            listeners.join_next().await;
            asked.cancel();
        });
        Ok(Self(stop))
    }
}

/// Runs until the process is asked to stop.
pub async fn run(app: App, config: Config, StopSignal(stop): StopSignal) -> Result<(), StartError> {
    let Some(bot) = stop.run_until_cancelled(prepare(app, &config)).await.transpose()? else {
        return Ok(());
    };
    let commands = commands::all(&bot.app.game.locales);
    let registration = commands::registration(&bot.app.game.locales, &commands);
    tokio::spawn(register(bot.clone(), registration));
    let gateway = Gateway::new(bot.clone(), events::options(commands));
    let mut shards: JoinSet<_> =
        bot.shards.own.clone().map(|id| gateway.clone().supervise(id)).collect();
    let ended = tokio::select! {
        Some(ended) = shards.join_next() => {
            ended.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()))
        }
        () = timers::run(&bot) => Ok(()),
        () = stop.cancelled() => Ok(()),
    };
    tracing::info!("stopping");
    gateway.stop.cancel();
    let goodbye = async {
        while shards.join_next().await.is_some() {}
        bot.tasks.close();
        bot.tasks.wait().await;
        bot.app.stop().await;
    };
    // What is cut off is either committed or not begun, and is shown at the next start.
    let _ = tokio::time::timeout(GOODBYE, goodbye).await;
    ended
}

/// serenity refuses some of the applications and users that Discord sends, and only this is needed.
#[derive(Deserialize)]
struct Identified<T> {
    id: T,
}

async fn prepare(app: App, config: &Config) -> Result<Shared, StartError> {
    let health_failed = |error: &dyn std::error::Error| StartError::Health(error.to_string());
    let mut served = None;
    if let Some(address) = config.health {
        let listener =
            tokio::net::TcpListener::bind(address).await.map_err(|it| health_failed(&it))?;
        served = Some((listener, health::record_metrics().map_err(|it| health_failed(&it))?));
    }
    let client = reqwest::Client::builder().timeout(CALL_TIMEOUT).build();
    let client = client.map_err(|error| StartError::Unreachable("Discord", error.to_string()))?;
    let mut http = HttpBuilder::new(&config.token)
        .client(client.clone())
        .ratelimiter_disabled(true)
        .default_allowed_mentions(CreateAllowedMentions::new());
    if let Some(url) = &config.api_url {
        http = http.proxy(url.trim_end_matches('/'));
    }
    let http = Arc::new(http.build());
    let rest = Rest::new(client, &http, config.rate);
    let advised = ask::<BotGateway>(&rest, &http, Route::GatewayBot).await?.shards;
    let Identified { id: own_id } = ask(&rest, &http, Route::UserMe).await?;
    let Identified { id } = ask(&rest, &http, Route::Oauth2ApplicationCurrent).await?;
    http.set_application_id(id);
    tracing::info!(link = invite_link(id), "invite the bot with this link");

    let total = config.shard_count.unwrap_or(advised).max(1);
    let range = config.shards.unwrap_or(ShardRange { first: 0, last: total - 1 });
    let (shards, (heard, tasks, mentions, recent)) =
        (Shards::new(range, total), Default::default());
    let bot = Arc::new(Bot { app, http, rest, shards, heard, tasks, own_id, mentions, recent });
    if let Some((listener, metrics)) = served {
        health::serve(bot.clone(), listener, metrics);
    }
    Ok(bot)
}

/// A rate limit is waited out, since a restart would meet it again. Any other failure is the start's one
/// message, and is not logged as well.
async fn ask<T: DeserializeOwned>(
    rest: &Rest,
    http: &Http,
    route: Route<'_>,
) -> Result<T, StartError> {
    loop {
        match rest.get(route).with_subscriber(Dispatch::none()).await {
            Err(CallError::Limited(wait)) => sleep(wait).await,
            answer => return answer.map_err(|error| StartError::of_call(&error, http)),
        }
    }
}

fn invite_link(application: ApplicationId) -> String {
    let permissions = Permissions::VIEW_CHANNEL
        | Permissions::SEND_MESSAGES
        | Permissions::SEND_MESSAGES_IN_THREADS
        | Permissions::EMBED_LINKS
        | Permissions::ATTACH_FILES
        | Permissions::ADD_REACTIONS
        | Permissions::READ_MESSAGE_HISTORY
        | Permissions::CREATE_PUBLIC_THREADS
        | Permissions::MANAGE_ROLES;
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        permissions.bits()
    )
}

/// The process of the first shard registers the commands, and the others wait to read their ids. A
/// failure is not fatal: the commands registered last time still work.
async fn register(bot: Shared, commands: Vec<CreateCommand>) {
    let Some(application_id) = bot.http.application_id() else { return };
    let is_first = bot.shards.own.contains(&0);
    loop {
        let route = Route::Commands { application_id };
        let known: Result<Vec<Registered>, _> = match is_first {
            true => bot.rest.send(LightMethod::Put, route, &commands).await,
            false => bot.rest.get(route).await,
        };
        match known {
            Ok(known) if !is_first && known.len() < commands.len() => {}
            Ok(known) => {
                let _ = bot.mentions.set(CommandMentions::new(&bot.app.game.locales, &known));
                return tracing::info!("{} commands registered", known.len());
            }
            Err(error) if error.is_passing() => {
                tracing::warn!(%error, "commands not registered yet")
            }
            Err(error) => return tracing::error!(%error, "Discord refused the commands"),
        }
        sleep(REGISTER_RETRY).await;
    }
}
