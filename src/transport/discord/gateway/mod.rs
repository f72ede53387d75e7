//! Keeps each shard connected. serenity speaks the protocol; this decides when it may connect, notices
//! when it has stopped hearing, and says why when no retry can help.

mod backoff;
mod frames;
mod shards;
mod signals;

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures::StreamExt;
use poise::FrameworkOptions;
use serenity::all::{
    BotGateway, Context, Event, Framework, FullEvent, GatewayIntents, Route, Shard, ShardId,
    ShardInfo, ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerOptions,
};
use tokio::sync::{Mutex, mpsc};
use tokio::time::{Instant, interval, sleep, sleep_until, timeout};
use tokio_util::sync::CancellationToken;

use self::backoff::Backoff;
use self::signals::Signal;
use super::{Never, Shared, StartError};
use crate::transport::now;

pub use frames::ask_for_frame;
pub use shards::{ShardRange, Shards};

const INTENTS: GatewayIntents =
    GatewayIntents::GUILDS.union(GatewayIntents::GUILD_MESSAGE_REACTIONS);
/// From the start of a connection to Discord's word that it is ready.
const HANDSHAKE: Duration = Duration::from_secs(20);
/// Discord takes one new session in this long.
const BETWEEN_SESSIONS: Duration = Duration::from_secs(5);
const GOODBYE: Duration = Duration::from_secs(2);

pub struct Gateway {
    bot: Shared,
    options: FrameworkOptions<Shared, Never>,
    /// A runner and poise both require one. It is given no address, and runs no shard.
    manager: Arc<ShardManager>,
    /// When this process may next open a session.
    next_session: Mutex<Instant>,
    pub stop: CancellationToken,
}

enum End {
    Lost(String),
    Fatal(StartError),
}

#[serenity::async_trait]
impl Framework for Gateway {
    async fn dispatch(&self, context: Context, event: FullEvent) {
        let framework = poise::FrameworkContext {
            serenity_context: &context,
            bot_id: self.bot.own_id,
            options: &self.options,
            user_data: &self.bot,
            shard_manager: &self.manager,
        };
        poise::dispatch_event(framework, event).await;
    }
}

impl Gateway {
    pub fn new(bot: Shared, options: FrameworkOptions<Shared, Never>) -> Arc<Self> {
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            framework: Arc::default(),
            shard_index: 0,
            shard_init: 0,
            shard_total: bot.shards.total,
            ws_url: Arc::default(),
            http: bot.http.clone(),
            intents: INTENTS,
            presence: None,
        });
        let (next_session, stop) = (Mutex::new(Instant::now()), CancellationToken::new());
        Arc::new(Self { bot, options, manager, next_session, stop })
    }

    /// Runs a shard until `stop`, or until Discord refuses it for good.
    pub async fn supervise(self: Arc<Self>, id: u32) -> Result<(), StartError> {
        let mut backoff = Backoff::default();
        loop {
            let end = match self.stop.run_until_cancelled(self.connect(id)).await {
                Some(Ok((shard, address))) => self.session(shard, &address, &mut backoff).await,
                Some(Err(end)) => Some(end),
                None => None,
            };
            match end {
                Some(End::Lost(cause)) => self.wait_after(id, &cause, &mut backoff).await,
                Some(End::Fatal(error)) => return Err(error),
                None => return Ok(()),
            }
        }
    }

    async fn wait_after(&self, id: u32, cause: &str, backoff: &mut Backoff) {
        let up_since = self.bot.shards.note_down(id, cause);
        let lasted = up_since.map_or(0.0, |since| now().seconds_since(since));
        self.stop.run_until_cancelled(sleep(backoff.next(lasted, rand::random()))).await;
        metrics::counter!("estoc_gateway_reconnections_total").increment(1);
    }

    /// Past its budget of sessions, Discord would reset the token.
    async fn connect(&self, id: u32) -> Result<(Shard, Arc<Mutex<String>>), End> {
        let mut next_session = self.next_session.lock().await;
        sleep_until(*next_session).await;
        let gateway: BotGateway =
            self.bot.rest.get(Route::GatewayBot).await.map_err(
                |error| match StartError::of_call(&error, &self.bot.http) {
                    fatal @ StartError::Token => End::Fatal(fatal),
                    _ => End::Lost(error.to_string()),
                },
            )?;
        if gateway.session_start_limit.remaining == 0 {
            let wait = Duration::from_millis(gateway.session_start_limit.reset_after);
            tracing::warn!("Discord allows no new session for {} s: waiting", wait.as_secs());
            sleep(wait).await;
        }
        let address = Arc::new(Mutex::new(gateway.url));
        let info = ShardInfo { id: ShardId(id), total: self.bot.shards.total };
        let shard = Shard::new(address.clone(), self.bot.http.token(), info, INTENTS, None);
        let shard = timeout(HANDSHAKE, shard).await;
        let shard = shard.map_err(|_| End::Lost("the gateway does not answer".into()))?;
        let shard = shard.map_err(|error| End::Lost(error.to_string()))?;
        *next_session = Instant::now() + BETWEEN_SESSIONS;
        Ok((shard, address))
    }

    /// One session, through its resumptions. `None` if it was asked to stop.
    async fn session(
        self: &Arc<Self>,
        shard: Shard,
        address: &Mutex<String>,
        backoff: &mut Backoff,
    ) -> Option<End> {
        let (id, bot) = (shard.shard_info().id.0, self.bot.clone());
        let mut runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            framework: Some(self.clone()),
            manager: self.manager.clone(),
            shard,
            http: bot.http.clone(),
        });
        let messenger = ShardMessenger::new(&runner);
        bot.shards.begin_session(id, messenger.clone());
        let note = move |event: &Event| frames::note(&bot, id, event);
        let mut mended = pin!(serenity::collector::collect(&messenger, note));
        let (sender, mut signals) = mpsc::unbounded_channel();
        let mut running = Box::pin(signals::run(&mut runner, sender));
        // serenity would resume at once, and without end. It can't while this holds the address.
        let mut held = Some(address.lock().await);
        let (mut checks, mut began) = (interval(Duration::from_secs(1)), Instant::now());
        let lost = |cause: &str| Some(End::Lost(cause.to_owned()));
        loop {
            tokio::select! {
                biased;
                () = self.stop.cancelled() => break,
                Some(signal) = signals.recv() => match signal {
                    Signal::Refused(code) => return Some(End::Fatal(StartError::of_close(code))),
                    Signal::Restarting => return lost("Discord ended the session"),
                    Signal::Resuming => {
                        self.wait_after(id, "the connection closed", backoff).await;
                        (held, began) = (None, Instant::now());
                    }
                },
                Some(event) = mended.next() => self.dispatch_mended(event, id, &messenger),
                () = &mut running => return match signals.try_recv() {
                    Ok(Signal::Refused(code)) => Some(End::Fatal(StartError::of_close(code))),
                    _ => lost("Discord ended the session"),
                },
                again = address.lock(), if held.is_none() => held = Some(again),
                _ = checks.tick() => if self.bot.shards.is_silent(id, now()) {
                    return lost("the connection carries nothing");
                } else if !self.bot.shards.is_up(id) && began.elapsed() > HANDSHAKE {
                    return lost("the gateway does not answer");
                },
            }
        }
        // Closed cleanly, the bot shows as offline at once.
        if self.bot.shards.is_up(id) {
            messenger.shutdown_clean();
            let closed = async {
                tokio::select! { _ = signals.recv() => {}, () = running => {} }
            };
            let _ = timeout(GOODBYE, closed).await;
        }
        None
    }

    fn dispatch_mended(self: &Arc<Self>, event: Event, id: u32, shard: &ShardMessenger) {
        let event = match event {
            Event::InteractionCreate(it) => {
                FullEvent::InteractionCreate { interaction: it.interaction }
            }
            Event::ReactionAdd(it) => FullEvent::ReactionAdd { add_reaction: it.reaction },
            Event::GuildCreate(it) => FullEvent::GuildCreate { guild: it.guild, is_new: None },
            Event::Ready(it) => FullEvent::Ready { data_about_bot: it.ready },
            Event::GuildDelete(it) => FullEvent::GuildDelete { incomplete: it.guild, full: None },
            Event::ChannelDelete(it) => {
                FullEvent::ChannelDelete { channel: it.channel, messages: None }
            }
            Event::ThreadDelete(it) => {
                FullEvent::ThreadDelete { thread: it.thread, full_thread_data: None }
            }
            Event::ThreadUpdate(it) => FullEvent::ThreadUpdate { old: None, new: it.thread },
            _ => return,
        };
        let (data, http) = (Arc::default(), self.bot.http.clone());
        let context = Context { data, shard: shard.clone(), shard_id: ShardId(id), http };
        let gateway = self.clone();
        tokio::spawn(async move { gateway.dispatch(context, event).await });
    }
}
