//! What serenity's shard runner is up to. It tells nobody but its log, so this listens to the log of
//! that one task. `Cargo.toml` pins serenity for these names and sentences, and `tests/estoc/gateway.rs`
//! plays each of them.

use std::fmt::Debug;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use serenity::all::{ShardMessenger, ShardRunner};
use tokio::sync::mpsc::UnboundedSender;
use tracing::field::Field;
use tracing::instrument::WithSubscriber;
use tracing::level_filters::LevelFilter;
use tracing::span::{Attributes, Id, Record};
use tracing::subscriber::Interest;
use tracing::{Dispatch, Event, Level, Metadata, Subscriber};

/// On a socket that has ended, the runner reads again and again without ever yielding. A live one
/// yields long before this many reads.
const MOST_READS_A_POLL: u32 = 20_000;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Signal {
    /// It is about to connect again, as soon as it may read the gateway's address.
    Resuming,
    /// It has given up on its session.
    Restarting,
    /// Discord closed with a code that no retry mends.
    Refused(u16),
}

/// The start of a line, and the code that it stands for.
const REFUSALS: [(&str, u16); 6] = [
    ("Sent invalid authentication", 4004),
    ("Sent invalid shard data", 4010),
    ("Shard has too many guilds", 4011),
    ("Unknown unclean close 4012:", 4012),
    ("Invalid gateway intents", 4013),
    ("Disallowed gateway intents", 4014),
];

struct RunnerLog {
    signals: UnboundedSender<Signal>,
    messenger: ShardMessenger,
    reads: Arc<AtomicU32>,
    /// The process's own log, which still gets every line.
    log: Dispatch,
}

/// Ends with the runner's session.
pub async fn run(runner: &mut ShardRunner, signals: UnboundedSender<Signal>) {
    let (messenger, reads) = (ShardMessenger::new(runner), Arc::new(AtomicU32::new(0)));
    let log = tracing::dispatcher::get_default(Dispatch::clone);
    let listener = RunnerLog { signals, messenger, reads: reads.clone(), log };
    let mut running = pin!(runner.run().with_subscriber(listener));
    let _ = std::future::poll_fn(|context| {
        reads.store(0, Relaxed);
        running.as_mut().poll(context)
    })
    .await;
}

fn is_telling(it: &Metadata<'_>) -> bool {
    match it.is_span() {
        true => matches!(it.name(), "resume" | "request_restart" | "recv_event"),
        false => it.target() == "serenity::gateway::shard" && *it.level() <= Level::WARN,
    }
}

impl Subscriber for RunnerLog {
    fn register_callsite(&self, it: &'static Metadata<'static>) -> Interest {
        if is_telling(it) { Interest::sometimes() } else { self.log.register_callsite(it) }
    }

    fn max_level_hint(&self) -> Option<LevelFilter> {
        Some(LevelFilter::INFO)
    }

    fn enabled(&self, it: &Metadata<'_>) -> bool {
        is_telling(it) || self.log.enabled(it)
    }

    fn new_span(&self, span: &Attributes<'_>) -> Id {
        match span.metadata().name() {
            "resume" => drop(self.signals.send(Signal::Resuming)),
            "request_restart" => drop(self.signals.send(Signal::Restarting)),
            // It stops when it fails to send this.
            "recv_event" if self.reads.fetch_add(1, Relaxed) == MOST_READS_A_POLL => {
                self.messenger.shutdown_clean()
            }
            _ => {}
        }
        Id::from_u64(1)
    }

    fn event(&self, event: &Event<'_>) {
        if is_telling(event.metadata()) {
            event.record(&mut |_: &Field, line: &dyn Debug| {
                let line = format!("{line:?}");
                let said = line.split_once("] ").unwrap_or_default().1;
                if let Some((_, code)) = REFUSALS.iter().find(|(start, _)| said.starts_with(start))
                {
                    let _ = self.signals.send(Signal::Refused(*code));
                }
            });
        }
        if self.log.enabled(event.metadata()) {
            self.log.event(event);
        }
    }

    fn record(&self, _: &Id, _: &Record<'_>) {}
    fn record_follows_from(&self, _: &Id, _: &Id) {}
    fn enter(&self, _: &Id) {}
    fn exit(&self, _: &Id) {}
}
