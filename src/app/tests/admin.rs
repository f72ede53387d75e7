//! `/admin`.

use super::world::*;
use crate::screen::{Ability, AdminRequest, Request, Screen};
use crate::store::formats::Setting;
use crate::units::*;

impl World {
    async fn configure(&mut self, by: UserId, changes: &[Setting]) -> Screen {
        self.ask(by, Request::Admin(AdminRequest::Settings(changes.to_vec()))).await
    }
}

fn every_command() -> Vec<Request> {
    let of = || person(CHLOE);
    let grant = |currency| AdminRequest::Grant { of: of(), currency, amount: 5 };
    let requests = [
        grant(Currency::TalentPoints),
        grant(Currency::Gems),
        grant(Currency::Riozs),
        AdminRequest::Level { of: of(), level: 50 },
        AdminRequest::Skill { of: of(), skill: "bows".into(), level: 60 },
        AdminRequest::Free { of: person(ALICE) },
        AdminRequest::Settings(Vec::new()),
        AdminRequest::Settings(vec![Setting::StartingLevel(9)]),
        AdminRequest::Diagnose { lacking: Vec::new() },
        AdminRequest::Journal,
    ];
    requests.map(Request::Admin).into()
}

#[tokio::test]
async fn a_member_can_run_nothing_until_given_the_game_master_role_and_each_use_is_logged() {
    let mut world = World::in_a_duel().await;
    let (before, logged) = (
        world.character(CHLOE).await,
        world.app.game.store.count("SELECT COUNT(*) FROM journal").await,
    );
    for request in every_command() {
        world.ask(BOB, request).await.says("Gérer le serveur");
    }
    assert_eq!((world.character(CHLOE).await, world.in_fight(ALICE).await), (before, true));

    world.configure(ADMIN, &[Setting::GameMaster(Some(RoleId(102)))]).await.says("<@&102>");
    let mut last = Screen::default();
    for request in every_command() {
        last = world.ask(BOB, request).await;
    }
    last.says("<@2> → <@3> · +5 💎")
        .says("<@2> → <@3> · Arc 50 → 60")
        .says("<@2> → <@1> · combat annulé");
    assert_eq!(world.app.game.store.count("SELECT COUNT(*) FROM journal").await, logged + 11);
    world
        .configure(BOB, &[Setting::GameMaster(Some(RoleId(103)))])
        .await
        .says("Seule la permission");
    world
        .configure(ADMIN, &[Setting::GameMaster(Some(RoleId(SERVER.0)))])
        .await
        .says("tout le monde");
    world.configure(ADMIN, &[Setting::GameMaster(None)]).await;
    world.configure(BOB, &[]).await.says("Gérer le serveur");
}

#[tokio::test]
async fn a_grant_stays_on_its_server_within_its_limit_and_above_zero() {
    let mut world = World::new().await;
    world.grant(ALICE, Currency::Gems, 700).await.says("+700 💎");
    for absurd in [1_000_001, i64::MIN, 0] {
        world.grant(ALICE, Currency::Gems, absurd).await.says("entre −1 000 000 et 1 000 000");
    }
    world.grant(ALICE, Currency::TalentPoints, 1001).await.says("entre −1 000 et 1 000");

    world.server = ServerId(11);
    world.grant(ALICE, Currency::Gems, -50).await.says("**0 💎**");
    world.server = SERVER;
    world.grant(ALICE, Currency::Gems, -900).await.says("−700 💎").says("davantage");
    world.app.game.store.assert_ledger_adds_up().await;
    for _ in 0..25 {
        world.ask(ADMIN, Request::Admin(AdminRequest::Journal)).await.says("+700 💎");
    }
}

#[tokio::test]
async fn freeing_a_player_calls_the_duel_off_at_no_cost() {
    let mut world = World::in_a_duel().await;
    world.press(ALICE, "Attaque lourde").await;
    let free = Request::Admin(AdminRequest::Free { of: person(BOB) });
    world.ask(ADMIN, free.clone()).await.says("est annulé");
    world.message().says("Un admin a annulé");
    assert_eq!((world.in_fight(ALICE).await, world.energy_share(BOB).await), (false, 1.0));
    world.ask(ADMIN, free).await.says("aucun combat");
}

#[tokio::test]
async fn language_starting_level_and_experience_rate_take_effect() {
    let mut world = World::new().await;
    let changes = [
        Setting::Language(Language::English),
        Setting::StartingLevel(20),
        Setting::ExperienceRate(2.0),
    ];
    world.configure(ADMIN, &changes).await.says("anglais").says("200 %");
    world.act(ALICE, challenge(Some(BOB), true)).await;
    world.press(BOB, "Accept").await;
    world.press(BOB, "Forfeit").await;
    world.message().says("Friendly duel").says("+5,400 XP");
    assert_eq!(world.character(BOB).await.skills.combat_level(&world.app.game.content), Level(20));
}

#[tokio::test]
async fn a_faulty_setting_is_refused_with_all_that_came_with_it() {
    let mut world = World::new().await;
    for (faulty, cause) in [
        (Setting::TimeZone("Paris".into()), "Europe/Paris"),
        (Setting::StartingLevel(0), "entre 1 et 1 000"),
        (Setting::ExperienceRate(f64::NAN), "entre 0,1 et 10"),
    ] {
        world.configure(ADMIN, &[Setting::Language(Language::English), faulty]).await.says(cause);
    }
    world.configure(ADMIN, &[]).await.says("français");
}

#[tokio::test]
async fn days_follow_the_servers_time_zone() {
    let mut world = World::of_knights().await;
    world
        .configure(ADMIN, &[Setting::TimeZone("pacific/auckland".into())])
        .await
        .says("Pacific/Auckland");
    let pick = |class: &str| Request::ChooseClass { class: Some(class.into()) };
    world.ask(ALICE, pick("mage")).await;
    // It is ten in the evening there.
    world.now = world.now.plus_seconds(2 * 3600);
    world.ask(ALICE, pick("tank")).await.says("Te voilà");
}

#[tokio::test]
async fn the_game_keeps_to_its_channels_without_stranding_a_duel() {
    let mut world = World::in_a_duel().await;
    world.configure(ADMIN, &[Setting::AddChannel(ChannelId(77))]).await;
    world.ask(CHLOE, Request::Profile { of: None }).await.says("se joue dans : <#77>");
    world.press(ALICE, "Abandonner").await;
    world.refused(ALICE, "Revanche").await.says("se joue dans");
    let diagnose = Request::Admin(AdminRequest::Diagnose { lacking: vec![Ability::React] });
    world
        .ask(ADMIN, diagnose)
        .await
        .says("Ajouter des réactions")
        .says("Modifier le salon")
        .says("pas un salon de jeu");

    let mut in_thread = world.who(CHLOE);
    in_thread.caller.parent_channel = Some(ChannelId(77));
    let reply = world.app.handle(&in_thread, Request::Profile { of: None }, world.now).await;
    world.carry_out(reply).await.unwrap().says("Profil");
    world
        .configure(ADMIN, &[Setting::RemoveChannel(ChannelId(77))])
        .await
        .says("Salons de jeu : tous");
}

#[tokio::test]
async fn a_new_league_is_announced_once_and_pings_nobody() {
    let mut world = World::of_knights().await;
    world.configure(ADMIN, &[Setting::Announcements(Some(ChannelId(5)))]).await;
    world.app.game.store.run("UPDATE characters SET glory = 249").await;
    world.open_duel(challenge(Some(BOB), false)).await;
    world.press(BOB, "Abandonner").await;
    world.wait(30).await;
    world.message().says("ligue Pierre");
    assert_eq!(world.pings[1..], [("🗿 <@1> entre en ligue **Pierre** !".into(), Vec::new())]);
}

#[tokio::test]
async fn a_newcomer_who_accepts_with_the_reaction_keeps_the_starting_level() {
    let mut world = World::of_knights().await;
    world
        .ask(ADMIN, Request::Admin(AdminRequest::Settings(vec![Setting::StartingLevel(30)])))
        .await;
    world.act(ALICE, challenge(None, false)).await;
    world.react(ZOE).await;
    world.press(ZOE, "Abandonner").await;
    assert_eq!(world.character(ZOE).await.level.0, 30);
}
