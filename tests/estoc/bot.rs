//! The real serenity client, through the stand-in.

use serde_json::{Value, json};

use crate::process::fixtures;
use crate::standin::{ADMIN, Discord, GUILD, PATIENCE, button, payloads};

pub const ALICE: u64 = 1;
pub const BOB: u64 = 2;
const EPHEMERAL: u64 = 64;

pub fn text(message: &Value) -> &str {
    message["embeds"][0]["description"].as_str().unwrap_or_default()
}

/// Alice, at level 30, has challenged anyone; Bob is level 20, and slower. Returns the challenge's message.
pub async fn challenge() -> (Discord, u64) {
    challenge_on(Discord::new().await).await
}

pub async fn challenge_on(mut discord: Discord) -> (Discord, u64) {
    discord.start_bot().await;
    for (user, class, level) in [(ALICE, "Chevalier", 30), (BOB, "Fantassin", 20)] {
        discord
            .command(user, "classe", json!([{"name": "classe", "type": 3, "value": class}]))
            .await;
        let options = json!([{"name": "utilisateur", "type": 6, "value": user.to_string()},
                             {"name": "niveau", "type": 4, "value": level}]);
        discord
            .command(ADMIN, "admin", json!([{"name": "niveau", "type": 1, "options": options}]))
            .await;
    }
    let message = discord.command(ALICE, "combat", json!([])).await["message"].as_u64().unwrap();
    discord.until(|seen| seen.reacted_to.contains(&message).then_some(())).await;
    (discord, message)
}

pub async fn turn_of(discord: &Discord, board: u64, user: u64) {
    let prompt = format!("À toi, **joueur{user}**");
    discord.until(|seen| text(&seen.messages[&board]).contains(&prompt).then_some(())).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_whole_ranked_duel_survives_a_crash() {
    let discord = Discord::new().await;
    let frail =
        include_str!("../../data/classes/fantassin.yml").replace("energy:", "energy: 450 #");
    discord.home.write("data/classes/fantassin.yml", &frail);
    discord.home.write(".env", "DATA_DIR=data");
    let (mut discord, board) = challenge_on(discord).await;
    discord.react(BOB, board);
    turn_of(&discord, board, ALICE).await;
    let is_ping = |message: &&Value| message["content"].as_str().unwrap().contains("En garde");
    let ping = discord.until(|seen| seen.messages.values().find(is_ping).cloned()).await;
    assert_eq!(
        (&ping["allowed_mentions"]["users"], &ping["allowed_mentions"]["parse"]),
        (&json!(["1", "2"]), &json!([]))
    );

    let refusal = discord.press(BOB, board, "Simple").await;
    assert_eq!((&refusal["type"], &refusal["data"]["flags"]), (&json!(4), &json!(EPHEMERAL)));

    for (turn, user) in (1..=24).zip([ALICE, BOB].into_iter().cycle()) {
        if turn == 4 {
            discord.start_bot().await;
        }
        if button(&discord.message(board), "Simple").is_some() {
            assert_eq!(discord.press(user, board, "Simple").await["type"], 7);
        }
    }
    assert!(text(&discord.message(board)).contains("**joueur1** remporte"));
    let player = |user| discord.home.run(&format!("player {GUILD} {user}"), &[]).json();
    assert_eq!((&player(ALICE)["glory"], &player(ALICE)["in_fight"]), (&json!(34), &json!(false)));
    assert_eq!((&player(BOB)["glory"], &player(BOB)["losses"]), (&json!(0), &json!(1)));
    assert!(player(BOB)["skills"]["bows"].as_u64() >= Some(8) && player(BOB)["items"] == json!([]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_failed_answer_is_redrawn_through_the_channel_and_a_deleted_board_is_posted_again() {
    let (discord, board) = challenge().await;
    discord.press(BOB, board, "Accepter").await;
    discord.change(|seen| seen.failing_callbacks = u32::MAX);
    discord.press(ALICE, board, "Simple").await;
    turn_of(&discord, board, BOB).await;

    discord.press(BOB, board, "Simple").await;
    discord.change(|seen| drop(seen.messages.remove(&board)));
    let is_board = |message: &&Value| text(message).contains("À toi, **joueur1**");
    let again = discord.until(|seen| seen.messages.values().find(is_board).cloned()).await;
    assert!(button(&again, "Abandonner").is_some());
}

#[tokio::test(flavor = "multi_thread")]
async fn commands_are_registered_in_both_languages_and_every_one_is_answered() {
    let mut discord = Discord::new().await;
    discord.start_bot().await;
    let commands = discord.until(|seen| seen.commands.as_array().cloned()).await;
    assert_eq!(
        (&commands[0]["name"], &commands[0]["name_localizations"]["en-GB"]),
        (&json!("jouer"), &json!("play"))
    );
    assert!(commands.iter().all(|command| command["contexts"] == json!([0])));
    assert!(!json!(commands).to_string().contains("command-"), "a text is missing");

    let choices = discord.autocomplete(ALICE, "classe", "classe", "vet").await;
    assert_eq!(choices["data"]["choices"], json!([{"name": "Vétéran", "value": "veteran"}]));
    let unknown = discord.command(ALICE, "disparue", json!([])).await;
    assert!(text(&unknown["data"]).contains("ne reconnais plus"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_members_menu_challenges_them_and_shows_their_card_and_commands_are_clickable() {
    let (discord, _) = challenge().await;
    let commands = discord.until(|seen| seen.commands.as_array().cloned()).await;
    let menu = commands.iter().filter(|it| it["type"] == 2);
    let names: Vec<_> = menu.map(|it| [&it["name"], &it["name_localizations"]["en-US"]]).collect();
    assert_eq!(json!(names), json!([["Défier", "Challenge"], ["Profil", "Profile"]]));
    let on_bob = async |name| {
        let mut interaction = payloads::command(ALICE, name, json!([]));
        (interaction["data"]["type"], interaction["data"]["target_id"]) =
            (json!(2), json!(BOB.to_string()));
        discord.interact_late(interaction, 0).await["data"].take()
    };
    assert!(text(&on_bob("Défier").await).contains("**joueur1** défie **joueur2**"));
    let card = on_bob("Profil").await;
    assert!(
        card["attachments"][0]["description"].as_str().unwrap().starts_with("joueur2, Fantassin")
    );
    assert!(text(&discord.command(BOB, "aide", json!([])).await["data"]).contains("</jouer:700>"));
}

#[tokio::test(flavor = "multi_thread")]
async fn what_is_shown_is_public_and_a_press_on_it_never_replaces_it() {
    let (discord, _) = challenge().await;
    let card = discord.command(BOB, "profil", json!([])).await["message"].as_u64().unwrap();
    let shown = discord.press(BOB, card, "Montrer").await;
    assert!(shown["type"] == 4 && shown["data"]["flags"].as_u64().unwrap_or(0) == 0);
    let home = discord.press(ALICE, shown["message"].as_u64().unwrap(), "Jouer").await;
    assert_eq!((&home["type"], &home["data"]["flags"]), (&json!(4), &json!(EPHEMERAL)));
    assert_eq!(discord.press(BOB, card, "Accueil").await["type"], 7);
}

/// Commands, options and choices may be added. The fixture leaves out the descriptions.
fn assert_kept(released: &Value, now: &Value, path: &str) {
    match released {
        Value::Object(fields) => {
            for (key, field) in fields {
                assert_kept(field, &now[key], &format!("{path}.{key}"));
            }
        }
        Value::Array(entries) if entries.iter().all(Value::is_object) => {
            for entry in entries {
                let kept = now.as_array().unwrap().iter().find(|it| it["name"] == entry["name"]);
                let path = format!("{path}.{}", entry["name"]);
                assert_kept(entry, kept.unwrap_or_else(|| panic!("{path} is gone")), &path);
            }
        }
        _ => assert_eq!(released, now, "{path}"),
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn every_released_command_is_still_registered() {
    let mut discord = Discord::new().await;
    discord.start_bot().await;
    let commands = discord.until(|seen| Some(seen.commands.clone())).await;
    for version in fixtures("stored") {
        let released = std::fs::read(version.join("commands.json")).unwrap();
        assert_kept(&serde_json::from_slice(&released).unwrap(), &commands, "commands");
    }
}

fn without_descriptions(value: &Value) -> Value {
    match value {
        Value::Object(fields) => fields
            .iter()
            .filter(|(key, _)| !key.starts_with("description"))
            .map(|(key, field)| (key, without_descriptions(field)))
            .collect(),
        Value::Array(entries) => entries.iter().map(without_descriptions).collect(),
        other => other.clone(),
    }
}

/// It goes with the fixture that `src/app/tests/stored.rs` writes.
#[tokio::test(flavor = "multi_thread")]
#[ignore = "it writes a fixture"]
async fn write_the_commands_and_the_data_of_the_newest_version() {
    let mut discord = Discord::new().await;
    discord.start_bot().await;
    let commands = discord.until(|seen| Some(without_descriptions(&seen.commands))).await;
    let version = fixtures("stored").pop().unwrap();
    let file = std::fs::File::create_new(version.join("commands.json")).unwrap();
    serde_json::to_writer(file, &commands).unwrap();
    let releases = fixtures("released");
    let data = releases[0].with_file_name((releases.len() + 1).to_string()).join("data");
    discord.home.run(&format!("data export {}", data.display()), &[]).succeeds();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_rejected_token_stops_the_start() {
    let discord = Discord::new().await;
    let settings = [("DISCORD_TOKEN", "wrong.secret"), ("DISCORD_API_URL", &discord.url)];
    let said = tokio::task::block_in_place(|| discord.home.run("", &settings))
        .stops(1, &["rejected DISCORD_TOKEN"]);
    assert!(!said.contains("secret"));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_outage_of_the_server_leaves_a_duel_alone_and_a_removal_calls_it_off() {
    let (discord, board) = challenge().await;
    discord.react(BOB, board);
    turn_of(&discord, board, ALICE).await;
    let leave = |is_outage: bool| {
        discord.change(|seen| {
            seen.dispatch(
                "GUILD_DELETE",
                json!({"id": GUILD.to_string(), "unavailable": is_outage}),
            )
        })
    };
    leave(true);
    discord.press(ALICE, board, "Simple").await;
    turn_of(&discord, board, BOB).await;
    leave(false);
    let profile = async || discord.command(BOB, "profil", json!([])).await;
    let freed = async { while text(&profile().await["data"]).contains("En plein combat") {} };
    tokio::time::timeout(PATIENCE, freed).await.expect("the duel is called off");
    assert!(
        text(&discord.press(BOB, board, "Simple").await["data"]).contains("annulé par un départ")
    );
}
