//! `/healthz` and `/metrics`.

use std::time::Duration;

use axum::Router;
use axum::http::StatusCode;
use axum::routing::get;
use metrics::{counter, describe_counter, describe_gauge, describe_histogram, gauge};
use metrics_exporter_prometheus::{BuildError, PrometheusBuilder, PrometheusHandle};
use serde_json::json;
use tokio::net::TcpListener;
use tokio::time::timeout;

use super::Shared;
use crate::db::requests;
use crate::matches;

const DATABASE_PATIENCE: Duration = Duration::from_secs(3);
/// Samples pile up between two scrapes, and there may be none.
const UPKEEP: Duration = Duration::from_secs(5);
const SECONDS: [f64; 9] = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.5, 1.0, 3.0];

pub(super) fn record_metrics() -> Result<PrometheusHandle, BuildError> {
    let recorder = PrometheusBuilder::new().set_buckets(&SECONDS)?.install_recorder()?;
    describe_histogram!(
        "estoc_request_seconds",
        "Time that the game takes over a command or a press."
    );
    describe_gauge!("estoc_shards_connected", "This process's connected shards.");
    describe_gauge!("estoc_players_fighting", "Players in a fight, in the whole database.");
    describe_counter!("estoc_discord_failures_total", "Failed calls to Discord.");
    describe_counter!(
        "estoc_events_dropped_total",
        "Events from Discord that came too late, or were unreadable."
    );
    for (name, meaning) in [
        ("estoc_discord_calls_total", "Calls that count toward DISCORD_RATE."),
        ("estoc_gateway_reconnections_total", "Tries to connect a shard again."),
        ("estoc_turns_restarted_total", "Turns that started over for want of proof."),
    ] {
        describe_counter!(name, meaning);
        counter!(name).absolute(0);
    }
    Ok(recorder)
}

pub(super) fn serve(bot: Shared, listener: TcpListener, recorder: PrometheusHandle) {
    let (upkept, watched) = (recorder.clone(), bot.clone());
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(UPKEEP).await;
            upkept.run_upkeep();
        }
    });
    let health = async move || {
        let written =
            timeout(DATABASE_PATIENCE, requests::try_a_write(&bot.app.game.db, true)).await;
        let (database, (connected, wanted)) = (matches!(written, Ok(Ok(()))), bot.shards.tally());
        let status = match database && connected == wanted {
            true => StatusCode::OK,
            false => StatusCode::SERVICE_UNAVAILABLE,
        };
        let report = json!({"database": database, "shards_connected": connected, "shards": wanted});
        (status, report.to_string())
    };
    let metrics = async move || {
        gauge!("estoc_shards_connected").set(watched.shards.tally().0);
        gauge!("estoc_players_fighting")
            .set(fighters(&watched).await.map_or(f64::NAN, |count| count as f64));
        recorder.render()
    };
    let router = Router::new().route("/healthz", get(health)).route("/metrics", get(metrics));
    tokio::spawn(async move { axum::serve(listener, router).await });
}

/// `None` if the database doesn't answer.
async fn fighters(bot: &Shared) -> Option<i64> {
    timeout(DATABASE_PATIENCE, matches::store::seats_taken(&bot.app.game.db)).await.ok()?.ok()
}
