//! `estoc health`, which spares the container an HTTP client.

use std::error::Error;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use reqwest::{Client, StatusCode};

use super::{Done, Settings, Stop, print};

const PATIENCE: Duration = Duration::from_secs(5);

pub async fn run(settings: &Settings) -> Done {
    let mut address = settings
        .health
        .ok_or(Stop::Message("HEALTH_ADDR is not set, so the bot serves no health page".into()))?;
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    match ask(address).await {
        Ok((StatusCode::OK, report)) => print(report),
        Ok((_, report)) => Err(Stop::Message(format!("the bot is not healthy: {report}"))),
        Err(error) => {
            let causes = std::iter::successors(Some(&error as &dyn Error), |it| (*it).source());
            Err(Stop::Message(format!(
                "no bot answers on {address}: {}",
                causes.last().unwrap_or(&error)
            )))
        }
    }
}

async fn ask(address: SocketAddr) -> reqwest::Result<(StatusCode, String)> {
    let client = Client::builder().no_proxy().timeout(PATIENCE).build()?;
    let answer = client.get(format!("http://{address}/healthz")).send().await?;
    Ok((answer.status(), answer.text().await?))
}
