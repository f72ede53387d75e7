//! `estoc health`, which spares the container an HTTP client.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream};
use std::time::Duration;

use super::{Done, Settings, Stop, print};

const PATIENCE: Duration = Duration::from_secs(5);

pub fn run(settings: &Settings) -> Done {
    let mut address = settings
        .health
        .ok_or(Stop::Said("HEALTH_ADDR is not set, so the bot serves no health page".into()))?;
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    let answer = ask(address)
        .map_err(|error| Stop::Said(format!("no bot answers on {address}: {error}")))?;
    let (head, report) = answer.split_once("\r\n\r\n").unwrap_or_default();
    match head.split(' ').nth(1) {
        Some("200") => print(report),
        _ => Err(Stop::Said(format!("the bot is not healthy: {report}"))),
    }
}

fn ask(address: SocketAddr) -> std::io::Result<String> {
    let (mut stream, mut answer) = (TcpStream::connect_timeout(&address, PATIENCE)?, String::new());
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(b"GET /healthz HTTP/1.0\r\n\r\n")?;
    stream.read_to_string(&mut answer).map(|_| answer)
}
