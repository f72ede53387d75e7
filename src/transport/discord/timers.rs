//! What the bot does unasked. Each kind of work has its own loop, so that none waits for another.

use std::time::Duration;

use tokio::time::{Instant, sleep, timeout_at};

use super::{Bot, Shared, delivery};
use crate::transport::now;

const TICK: Duration = Duration::from_millis(500);
const PULSE: Duration = Duration::from_secs(1);
const TIDY: Duration = Duration::from_secs(30);

/// Never ends.
pub(super) async fn run(bot: &Shared) {
    tokio::join!(pulse(bot), tick(bot), run_jobs(bot), checkpoint(bot), tidy(bot));
}

async fn pulse(bot: &Bot) {
    loop {
        tokio::join!(bot.app.pulse(now()), sleep(PULSE));
    }
}

async fn tick(bot: &Shared) {
    loop {
        let next = Instant::now() + TICK;
        for due in bot.app.tick(now(), |server| bot.shards.watch(server), bot.rest.room()).await {
            let own = bot.clone();
            bot.tasks.spawn(async move { delivery::deliver(&own, due).await });
        }
        let _ = timeout_at(next, bot.heard.notified()).await;
    }
}

async fn run_jobs(bot: &Bot) {
    loop {
        if !bot
            .app
            .run_watched_jobs(now(), |it| bot.shards.holds(it), |it| bot.shards.watch(it))
            .await
        {
            sleep(TICK).await;
        }
    }
}

async fn checkpoint(bot: &Bot) {
    loop {
        sleep(TICK).await;
        if let Err(error) = bot.app.game.db.checkpoint().await {
            tracing::error!(%error, "a checkpoint failed");
            sleep(TIDY).await;
        }
    }
}

async fn tidy(bot: &Bot) {
    loop {
        sleep(TIDY).await;
        bot.app.forget_requests(now()).await;
    }
}
