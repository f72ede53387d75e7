//! Interactions that come late, or in a shape that serenity refuses, and answers that fail.

use serde_json::{Value, json};

use crate::bot::{ALICE, text};
use crate::standin::{ADMIN, Discord, EPHEMERAL, GUILD, button, payloads};

async fn with_alice() -> Discord {
    let mut discord = Discord::new().await;
    discord.start_bot().await;
    discord.command(ALICE, "profil", json!([])).await;
    discord
}

fn grant(gems: u32) -> Value {
    let options = json!([{"name": "utilisateur", "type": 6, "value": ALICE.to_string()},
                         {"name": "montant", "type": 4, "value": gems}]);
    payloads::command(ADMIN, "admin", json!([{"name": "gemmes", "type": 1, "options": options}]))
}

fn gems(discord: &Discord) -> u64 {
    discord.home.run(&format!("player {GUILD} {ALICE}"), &[]).json()["gems"].as_u64().unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_dead_interaction_changes_nothing_and_a_slow_one_gets_its_answer_through_a_failure() {
    let discord = with_alice().await;
    let before = gems(&discord);
    assert_eq!(discord.interact_late(grant(1000), 5).await, Value::Null);

    discord.change(|seen| seen.failing_edits = 1);
    let deferral = discord.interact_late(grant(7), 2).await;
    assert_eq!(deferral["type"], 5);
    let answer = deferral["message"].as_u64().unwrap();
    discord.until(|seen| text(&seen.messages[&answer]).contains('7').then_some(())).await;
    assert_eq!(gems(&discord), before + 7);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_user_whom_serenity_cannot_read_is_answered_and_an_unreadable_event_is_counted() {
    let discord = with_alice().await;
    let mut command = payloads::command(ALICE, "aide", json!([]));
    let mut unreadable = command.clone();
    unreadable["data"] = json!(1);
    discord.change(|seen| seen.dispatch("INTERACTION_CREATE", unreadable));
    command["member"]["user"]["avatar_decoration_data"] =
        json!({"asset": "0".repeat(32), "sku_id": null});
    assert_eq!(discord.interact_late(command, 0).await["type"], 4);
    assert!(discord.metrics().await.contains("estoc_events_dropped_total{cause=\"unreadable\"} 1"));
    assert!(discord.log().contains("could not be read"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_category_covers_the_threads_of_its_channels_until_it_is_deleted() {
    let discord = with_alice().await;
    let category = payloads::channel(payloads::CATEGORY);
    let options = json!([{"name": "ajouter_salon", "type": 7, "value": category["id"]}]);
    let mut allow = payloads::command(
        ADMIN,
        "admin",
        json!([{"name": "reglages", "type": 1, "options": options}]),
    );
    allow["data"]["resolved"]["channels"] = json!({payloads::CATEGORY.to_string(): category});
    discord.interact_late(allow, 0).await;

    let mut in_thread = payloads::command(ALICE, "classement", json!([]));
    let state = json!({"archived": false, "locked": false, "auto_archive_duration": 60});
    in_thread["channel"] = json!({"id": "601", "type": 11, "parent_id": in_thread["channel_id"], "thread_metadata": state});
    in_thread["channel_id"] = json!("601");
    let is_refused = async |command: &Value| {
        let answer = discord.interact_late(command.clone(), 0).await;
        text(&answer["data"]).contains(&format!("<#{}>", payloads::CATEGORY))
    };
    let elsewhere = payloads::command(ALICE, "classement", json!([]));
    assert_eq!([is_refused(&in_thread).await, is_refused(&elsewhere).await], [false, true]);

    discord.change(|seen| seen.dispatch("CHANNEL_DELETE", category));
    while is_refused(&elsewhere).await {}
}

#[tokio::test(flavor = "multi_thread")]
async fn a_gift_whose_answer_was_deferred_is_still_public() {
    let discord = with_alice().await;
    let gems = json!([{"name": "gemmes", "type": 4, "value": 5}]);
    let options = json!([{"name": "cadeau", "type": 1, "options": gems}]);
    let deferral = discord.interact_late(payloads::command(ADMIN, "admin", options), 2).await;
    assert_eq!(deferral["type"], 5);
    let is_gift = |message: &&Value| button(message, "Réclamer").is_some();
    let gift = discord.until(|seen| seen.messages.values().find(is_gift).cloned()).await;
    assert_eq!(gift["flags"].as_u64().unwrap_or(0) & EPHEMERAL, 0);
}
