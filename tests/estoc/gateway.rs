//! The real serenity client on a gateway that fails. No test sleeps: each waits for what the bot does.

use serde_json::json;

use crate::bot::{ALICE, BOB, challenge_on, turn_of};
use crate::standin::{Discord, GUILD, TOKEN, button};

async fn connected() -> Discord {
    let mut discord = Discord::new().await;
    discord.start_bot().await;
    discord
}

#[tokio::test(flavor = "multi_thread")]
async fn a_close_code_that_no_retry_mends_ends_the_process_with_its_cause() {
    for (code, cause) in [
        (4004, "rejected DISCORD_TOKEN"),
        (4010, "Check SHARDS"),
        (4011, "Raise SHARD_COUNT"),
        (4012, "version of its API"),
        (4013, "intents"),
        (4014, "intents"),
    ] {
        let discord = Discord::new().await;
        discord.change(|seen| seen.gateway.refusal = Some(code));
        let settings =
            [("DISCORD_TOKEN", TOKEN), ("DISCORD_API_URL", &discord.url), ("RUST_LOG", "off")];
        tokio::task::block_in_place(|| discord.home.run("", &settings)).stops(1, &[cause]);
        assert_eq!(discord.until(|seen| Some(seen.gateway.identifies)).await, 1);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_gateway_that_keeps_closing_is_logged_once_down_and_once_back() {
    let discord = connected().await;
    discord.change(|seen| {
        seen.gateway.refusal = Some(4000);
        seen.close(Some(4000));
    });
    discord.until(|seen| (seen.gateway.resumes + seen.gateway.identifies > 3).then_some(())).await;
    discord
        .home
        .run("health", &[("HEALTH_ADDR", &discord.health)])
        .stops(1, &["\"shards_connected\":0"]);
    let mut tries = 0;
    discord.change(|seen| {
        (seen.gateway.refusal, tries) = (None, seen.gateway.resumes + seen.gateway.identifies)
    });
    discord
        .until(|seen| (seen.gateway.resumes + seen.gateway.identifies > tries).then_some(()))
        .await;
    assert_eq!(discord.command(ALICE, "aide", json!([])).await["type"], 4);
    let log = discord.log();
    assert_eq!(
        [" disconnected", " connected"].map(|word| log.matches(word).count()),
        [1, 2],
        "{log}"
    );
    assert!(tries < 7, "{tries} tries");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_bot_comes_back_from_any_other_close() {
    let come_back = async |code| {
        let discord = connected().await;
        discord.change(|seen| seen.close(code));
        discord
            .until(|seen| (seen.gateway.resumes + seen.gateway.identifies > 1).then_some(()))
            .await;
        assert_eq!(discord.command(ALICE, "aide", json!([])).await["type"], 4, "{code:?}");
    };
    futures::future::join_all(
        [None, Some(1000), Some(4003), Some(4007), Some(4009)].map(come_back),
    )
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn no_session_is_opened_past_discords_budget_and_sigterm_still_stops_the_bot() {
    let mut discord = Discord::new().await;
    discord.change(|seen| seen.gateway.has_no_sessions = true);
    discord.spawn_bot();
    discord
        .until(|seen| (seen.gateway_lookups > 1 && seen.commands.is_array()).then_some(()))
        .await;
    discord.send_sigterm();
    assert!(discord.exits_cleanly());
    assert_eq!(discord.until(|seen| Some(seen.gateway.identifies)).await, 0);
}

/// The first turn of a ranked duel, which lasts two seconds.
async fn hurried_duel(is_mute: bool) -> (Discord, u64) {
    let discord = Discord::new().await;
    let rules = include_str!("../../data/duels.yml").replace("turn_seconds: 45", "turn_seconds: 2");
    discord
        .home
        .write("data/duels.yml", &rules.replace("warning_seconds: 15", "warning_seconds: 1"));
    discord.home.write(".env", "DATA_DIR=data");
    discord.change(|seen| seen.gateway.is_mute = is_mute);
    let (discord, board) = challenge_on(discord).await;
    discord.press(BOB, board, "Accepter").await;
    turn_of(&discord, board, ALICE).await;
    (discord, board)
}

fn losses(discord: &Discord) -> serde_json::Value {
    discord.home.run(&format!("player {GUILD} {ALICE}"), &[]).json()["losses"].take()
}

#[tokio::test(flavor = "multi_thread")]
async fn an_idle_player_loses_once_the_gateway_has_answered() {
    let (discord, board) = hurried_duel(false).await;

    let asked = discord.until(|seen| {
        button(&seen.messages[&board], "Abandonner")
            .is_none()
            .then_some(seen.gateway.member_requests)
    });
    assert!(asked.await > 0);
    assert_eq!(losses(&discord), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_socket_that_carries_nothing_costs_no_turn_and_is_replaced() {
    let (discord, board) = hurried_duel(true).await;
    discord.until(|seen| (seen.gateway.identifies > 1).then_some(())).await;
    assert_eq!(losses(&discord), 0);
    discord.press(ALICE, board, "Simple").await;
    turn_of(&discord, board, BOB).await;
}
