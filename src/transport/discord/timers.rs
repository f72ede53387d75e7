//! What the bot does unasked: its clock, its tidying, and watching its shards.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{ConnectionStage, Http, ShardManager};
use serenity::http::Ratelimiter;
use tokio::time::{MissedTickBehavior, interval, sleep};

use super::{Bot, Shared, delivery};
use crate::transport::now;

const TICK: Duration = Duration::from_millis(500);
const TIDY: Duration = Duration::from_secs(30);

/// Returns a shard that has been down for too long.
pub(super) async fn keep_time(bot: &Shared, http: &Arc<Http>, manager: &ShardManager) -> u32 {
    let mut ticks = interval(TICK);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        ticks.tick().await;
        let runners = manager.runners.lock().await;
        let live = runners.iter().filter(|(_, runner)| runner.stage == ConnectionStage::Connected);
        let lost = bot.shards.observe(&live.map(|(id, _)| id.0).collect::<Vec<_>>(), now());
        drop(runners);
        if let Some(shard) = lost {
            return shard;
        }
        for delivery in bot.app.tick(now(), |server| bot.shards.is_watching(server)).await {
            let (own, http) = (bot.clone(), http.clone());
            bot.tasks.spawn(async move { delivery::deliver(&own, &http, delivery).await });
        }
    }
}

pub(super) async fn keep_checkpointing(bot: &Bot) {
    loop {
        sleep(TICK).await;
        if let Err(error) = bot.app.game.db.checkpoint().await {
            tracing::error!(%error, "a checkpoint failed");
        }
    }
}

pub(super) async fn keep_tidy(bot: &Bot, http: &Http) {
    loop {
        sleep(TIDY).await;
        bot.app.forget_requests(now()).await;

        if let Some(limiter) = &http.ratelimiter {
            release_buckets(limiter).await;
        }
    }
}

/// serenity keeps a rate-limit bucket for every interaction, and never drops one.
async fn release_buckets(limiter: &Ratelimiter) {
    let routes = limiter.routes();
    let mut buckets = routes.write().await;
    buckets.retain(|_, bucket| Arc::strong_count(bucket) > 1);
    buckets.shrink_to_fit();
}

#[cfg(test)]
mod tests {
    use serenity::http::Route;

    use super::*;

    #[tokio::test]
    async fn the_buckets_of_past_interactions_are_released_and_one_in_use_is_kept() {
        // Nothing is sent: the buckets are made as the limiter makes them before a call.
        let limiter = Http::new("token").ratelimiter.unwrap();
        let (routes, mut in_use) = (limiter.routes(), None);
        for id in 1..=10_000u64 {
            let route = Route::InteractionResponse { interaction_id: id.into(), token: "token" };
            in_use =
                Some(routes.write().await.entry(route.ratelimiting_bucket()).or_default().clone());
        }
        assert_eq!(routes.read().await.len(), 10_000);
        release_buckets(&limiter).await;
        let buckets = routes.read().await;
        assert!(buckets.len() == 1 && buckets.capacity() < 16);
        assert!(
            buckets.values().all(|kept| in_use.as_ref().is_some_and(|it| Arc::ptr_eq(it, kept)))
        );
    }
}
