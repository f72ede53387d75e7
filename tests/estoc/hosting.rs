//! The real binary as a host runs it: health, logs, stopping, backups and deletion.

use std::io::{Read, Write};

use crate::bot::{ALICE, BOB, challenge, turn_of};
use crate::process::Home;
use crate::standin::{Discord, GUILD, TOKEN};

fn get(address: &str, path: &str) -> String {
    let (mut stream, mut answer) = (std::net::TcpStream::connect(address).unwrap(), String::new());
    write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

#[tokio::test(flavor = "multi_thread")]
async fn health_and_metrics_are_served_and_a_rate_limited_ping_is_sent_again() {
    let (discord, board) = challenge().await;
    discord.change(|seen| seen.limited_messages = 1);
    discord.press(BOB, board, "Accepter").await;
    let is_ping = |message: &serde_json::Value| message["content"].to_string().contains("En garde");
    discord.until(|seen| seen.messages.values().any(is_ping).then_some(())).await;

    let health = discord.home.run("health", &[("HEALTH_ADDR", &discord.health)]).json();
    assert_eq!(health, serde_json::json!({"database": true, "shards": 1, "shards_connected": 1}));
    let metrics = get(&discord.health, "/metrics");
    for line in [
        "estoc_players_fighting 2",
        "estoc_request_seconds_count{outcome=\"answered\"} 6",
        "estoc_discord_failures_total{status=\"429\"} 1",
    ] {
        assert!(metrics.contains(line), "{metrics}");
    }
    let elsewhere = crate::process::closed_address().to_string();
    discord.home.run("health", &[("HEALTH_ADDR", &elsewhere)]).stops(1, &["no bot answers"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn sigterm_waits_for_an_answer_in_flight() {
    let (mut discord, board) = challenge().await;
    discord.press(BOB, board, "Accepter").await;
    let mut bot = discord.bot.take().unwrap();
    discord.change(|seen| seen.held_callbacks = Some(0));
    let stopping = async {
        discord.until(|seen| seen.held_callbacks.filter(|count| *count > 0)).await;
        let kill = format!("kill -TERM {}", bot.id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        discord.until(|seen| seen.gateway_closed.then_some(())).await;
        discord.change(|seen| seen.held_callbacks = None);
    };
    tokio::join!(discord.press(ALICE, board, "Attaque simple"), stopping);
    turn_of(&discord, board, BOB).await;
    assert!(bot.wait().unwrap().success());
    // The bot also had the time to note that the turn was shown: its clock runs.
    discord.home.run("backup copy", &[]).succeeds();
    let copy = std::fs::read_to_string(discord.home.path("copy")).unwrap();
    assert!(
        copy.lines().any(|line| line.contains("\"running\"") && line.contains(",3,3,null,")),
        "{copy}"
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn the_invite_link_is_logged_and_a_fatal_close_code_ends_the_process() {
    let discord = Discord::new().await;
    discord.change(|seen| seen.close_code = Some(4004));
    let run = discord.home.run(
        "",
        &[
            ("DISCORD_TOKEN", &format!(" \"{TOKEN}\" ")),
            ("DISCORD_API_URL", &discord.url),
            ("LOG_FORMAT", "json"),
        ],
    );
    let first: serde_json::Value = serde_json::from_str(run.err.lines().next().unwrap()).unwrap();
    assert!(
        first["link"].as_str().unwrap().contains("client_id=99&scope=bot+applications.commands")
    );
    assert!(
        run.code == 1
            && run.err.contains("error: Discord rejected DISCORD_TOKEN")
            && !run.err.contains(TOKEN),
        "{run:?}"
    );
}

#[test]
fn a_backup_restores_into_an_empty_database_only_and_never_replaces_another_file() {
    let (home, elsewhere) = (Home::new(), [("DATABASE_URL", "sqlite://new.db")]);
    home.run_with_input("play --save estoc.db", &[], "o\n").succeeds();
    home.run("backup estoc.db", &[]).stops(1, &["is no backup"]);
    for _ in 0..2 {
        home.run("backup copy", &[]).succeeds();
    }
    let copy = std::fs::read_to_string(home.path("copy")).unwrap();
    home.write("half", &copy[..copy.len() - 9])
        .run("restore half", &elsewhere)
        .stops(1, &["half", "cut short"]);
    assert!(!home.path("new.db").exists());
    home.run("restore copy", &[]).stops(1, &["not empty"]);
    home.run("restore copy", &elsewhere).succeeds();
    assert_eq!(home.run("player 1 1", &elsewhere).json(), home.run("player 1 1", &[]).json());
}

#[tokio::test(flavor = "multi_thread")]
async fn forget_deletes_a_person_while_the_bot_runs() {
    let (discord, _) = challenge().await;
    assert!(discord.home.run(&format!("forget {ALICE}"), &[]).succeeds().contains("on 1 server"));
    discord.home.run(&format!("player {GUILD} {ALICE}"), &[]).stops(1, &["no character"]);
    assert!(
        discord.home.run(&format!("forget {ALICE}"), &[]).succeeds().contains("nothing is stored")
    );
}
