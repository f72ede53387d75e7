//! The real binary as a host runs it: health, logs, stopping, backups and deletion.

use crate::bot::{ALICE, BOB, challenge, turn_of};
use crate::process::Home;
use crate::standin::{Discord, GUILD, TOKEN};

#[tokio::test(flavor = "multi_thread")]
async fn health_and_metrics_are_served_and_a_rate_limited_ping_is_sent_again() {
    let (discord, board) = challenge().await;
    discord.change(|seen| seen.limited_messages = 1);
    discord.press(BOB, board, "Accepter").await;
    let is_ping = |message: &serde_json::Value| message["content"].to_string().contains("En garde");
    discord.until(|seen| seen.messages.values().any(is_ping).then_some(())).await;

    let health = discord.home.run("health", &[("HEALTH_ADDR", &discord.health)]).json();
    assert_eq!(health, serde_json::json!({"database": true, "shards": 1, "shards_connected": 1}));
    let metrics = discord.metrics().await;
    for line in [
        "estoc_players_fighting 2",
        "estoc_request_seconds_count{outcome=\"answered\"} 6",
        "estoc_discord_failures_total{status=\"429\"} 1",
    ] {
        assert!(metrics.contains(line), "{metrics}");
    }
    let described = ["# HELP ", "# TYPE "].map(|start| metrics.matches(start).count());
    assert_eq!(described[0], described[1], "{metrics}");
    let elsewhere = crate::process::closed_address().to_string();
    discord.home.run("health", &[("HEALTH_ADDR", &elsewhere)]).stops(1, &["no bot answers"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn sigterm_waits_for_an_answer_in_flight() {
    let (mut discord, board) = challenge().await;
    discord.press(BOB, board, "Accepter").await;
    discord.change(|seen| seen.held_callbacks = Some(0));
    let stopping = async {
        discord.until(|seen| seen.held_callbacks.filter(|count| *count > 0)).await;
        discord.send_sigterm();
        discord.until(|seen| seen.gateway.is_closed.then_some(())).await;
        discord.change(|seen| seen.held_callbacks = None);
    };
    tokio::join!(discord.press(ALICE, board, "Simple"), stopping);
    turn_of(&discord, board, BOB).await;
    assert!(discord.exits_cleanly());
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
    discord.change(|seen| seen.gateway.refusal = Some(4004));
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

#[tokio::test(flavor = "multi_thread")]
async fn while_writes_fail_health_says_so_and_looks_are_answered() {
    let (discord, _) = challenge().await;
    sqlx::any::install_default_drivers();
    let url = format!("sqlite://{}", discord.home.path("estoc.db").display());
    let refuse = "CREATE TRIGGER no_request BEFORE INSERT ON requests BEGIN SELECT RAISE(ABORT, 'disk full'); END;
                  CREATE TRIGGER no_lock BEFORE UPDATE ON servers BEGIN SELECT RAISE(ABORT, 'disk full'); END";
    sqlx::raw_sql(refuse).execute(&sqlx::AnyPool::connect(&url).await.unwrap()).await.unwrap();
    discord
        .home
        .run("health", &[("HEALTH_ADDR", &discord.health)])
        .stops(1, &["\"database\":false"]);
    let help = discord.command(BOB + 1, "aide", serde_json::json!([])).await;
    assert!(help["data"]["components"][0].is_object(), "{help}");
}

#[cfg(target_os = "linux")]
#[tokio::test(flavor = "multi_thread")]
async fn a_log_that_cannot_be_written_is_no_panic() {
    let discord = Discord::new().await;
    discord.change(|seen| seen.gateway.refusal = Some(4004));
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let settings = [("DISCORD_TOKEN", TOKEN), ("DISCORD_API_URL", &discord.url)];
    let ended = discord.home.command("", &settings).stderr(full).status().unwrap();
    let identifies = discord.until(|seen| Some(seen.gateway.identifies)).await;
    assert_eq!((identifies, ended.code()), (1, Some(1)));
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
