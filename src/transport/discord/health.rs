//! `/healthz` and `/metrics`.

use std::time::Duration;

use axum::Router;
use axum::http::StatusCode;
use axum::routing::get;
use metrics::gauge;
use metrics_exporter_prometheus::{BuildError, PrometheusBuilder};
use serde_json::json;
use tokio::net::TcpListener;

use super::Shared;
use crate::matches;

const DATABASE_PATIENCE: Duration = Duration::from_secs(3);
/// Samples pile up between two scrapes, and there may be none.
const UPKEEP: Duration = Duration::from_secs(5);
const SECONDS: [f64; 9] = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.5, 1.0, 3.0];

pub(super) fn serve(bot: Shared, listener: TcpListener) -> Result<(), BuildError> {
    let recorder = PrometheusBuilder::new().set_buckets(&SECONDS)?.install_recorder()?;
    let (upkept, watched) = (recorder.clone(), bot.clone());
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(UPKEEP).await;
            upkept.run_upkeep();
        }
    });
    let health = async move || {
        let (database, (connected, wanted)) = (fighters(&bot).await.is_some(), bot.shards.tally());
        let status = if database && connected == wanted {
            StatusCode::OK
        } else {
            StatusCode::SERVICE_UNAVAILABLE
        };
        (
            status,
            json!({"database": database, "shards_connected": connected, "shards": wanted})
                .to_string(),
        )
    };
    let metrics = async move || {
        gauge!("estoc_shards_connected").set(watched.shards.tally().0);
        gauge!("estoc_players_fighting")
            .set(fighters(&watched).await.map_or(f64::NAN, |count| count as f64));
        recorder.render()
    };
    let router = Router::new().route("/healthz", get(health)).route("/metrics", get(metrics));
    tokio::spawn(async move { axum::serve(listener, router).await });
    Ok(())
}

/// `None` if the database doesn't answer.
async fn fighters(bot: &Shared) -> Option<i64> {
    tokio::time::timeout(DATABASE_PATIENCE, matches::store::seats_taken(&bot.app.game.db))
        .await
        .ok()?
        .ok()
}
