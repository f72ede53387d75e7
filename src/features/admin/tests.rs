//! `/admin`.

use crate::app::Request;
use crate::app::tests::world::*;
use crate::game::{Ability, Caller};
use crate::ui::Screen;
use crate::units::*;

macro_rules! configure {
    ($world:ident, $by:expr $(, $option:ident = $value:expr)*) => {
        $world.ask($by, slash!("admin reglages" $(, $option = $value)*)).await
    };
}

fn every_command() -> [Request; 10] {
    [
        slash!("admin points", utilisateur = CHLOE, montant = 5),
        slash!("admin gemmes", utilisateur = CHLOE, montant = 5),
        slash!("admin riozs", utilisateur = CHLOE, montant = 5),
        slash!("admin niveau", utilisateur = CHLOE, niveau = 50),
        slash!("admin competence", utilisateur = CHLOE, competence = "bows", niveau = 60),
        slash!("admin liberer", utilisateur = ALICE),
        slash!("admin reglages"),
        slash!("admin reglages", niveau_depart = 9),
        slash!("admin diagnostic"),
        slash!("admin journal"),
    ]
}

#[tokio::test]
async fn a_member_can_run_nothing_until_given_the_game_master_role_and_each_use_is_logged() {
    let mut world = World::in_a_duel().await;
    let (before, logged) = (
        world.character(CHLOE).await,
        world.app.game.db.count("SELECT COUNT(*) FROM journal").await,
    );
    for request in every_command() {
        world.ask(BOB, request).await.says("Gérer le serveur");
    }
    assert_eq!((world.character(CHLOE).await, world.in_fight(ALICE).await), (before, true));

    configure!(world, ADMIN, role_mj = RoleId(102)).says("<@&102>");
    let mut last = Screen::default();
    for request in every_command() {
        last = world.ask(BOB, request).await;
    }
    last.says("<@2> → <@3> · +5 💎")
        .says("<@2> → <@3> · Arc 50 → 60")
        .says("<@2> → <@1> · combat annulé");
    assert_eq!(world.app.game.db.count("SELECT COUNT(*) FROM journal").await, logged + 11);
    configure!(world, BOB, role_mj = RoleId(103)).says("Seule la permission");
    configure!(world, ADMIN, role_mj = RoleId(SERVER.0)).says("tout le monde");
    configure!(world, ADMIN, effacer = 2);
    configure!(world, BOB).says("Gérer le serveur");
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
    world.app.game.db.assert_ledger_adds_up().await;
    for _ in 0..25 {
        world.ask(ADMIN, slash!("admin journal")).await.says("+700 💎");
    }
}

#[tokio::test]
async fn freeing_a_player_calls_the_duel_off_at_no_cost() {
    let mut world = World::in_a_duel().await;
    world.press(ALICE, "Lourde").await;
    let free = slash!("admin liberer", utilisateur = BOB);
    world.ask(ADMIN, free.clone()).await.says("est annulé");
    world.message().says("Un admin a annulé");
    assert_eq!((world.in_fight(ALICE).await, world.energy_share(BOB).await), (false, 1.0));
    world.ask(ADMIN, free).await.says("aucun combat");
}

#[tokio::test]
async fn language_starting_level_and_experience_rate_take_effect() {
    let mut world = World::new().await;
    configure!(world, ADMIN, langue = Language::English, niveau_depart = 20, taux_xp = 2.0)
        .says("anglais")
        .says("200 %");
    world.act(ALICE, challenge(Some(BOB), true)).await;
    world.press(BOB, "Accept").await;
    let question = world.refused(BOB, "Forfeit").await;
    world.ask(BOB, question.button("Confirmer")).await;
    // A twelfth of 2,700, doubled.
    world.message().says("Friendly duel").says("+450 XP");
    assert_eq!(world.character(BOB).await.skills.combat_level(&world.app.game.content), Level(20));
}

#[tokio::test]
async fn the_settings_of_elites_reach_the_next_hunt_and_can_be_cleared() {
    let mut world = World::of_knights().await;
    configure!(world, ADMIN, chance_elites = 101).says("entre 0 et 100");
    configure!(world, ADMIN, chance_elites = 100, elites_tanieres = false)
        .says("Part d'élites : 100 %")
        .says("tanières : non");
    let help = world.ask(ALICE, slash!("aide")).await;
    world.ask(ALICE, help.button("hasse")).await.says("100 % des monstres");
    world.ask(ALICE, slash!("chasse", zone = "foret")).await.says("d'élite");
    assert!(!world.ask(BOB, slash!("chasse", zone = "taniere")).await.body.contains("d'élite"));
    configure!(world, ADMIN, effacer = 3).says("Part d'élites : 10 %").says("tanières : oui");
}

#[tokio::test]
async fn a_faulty_setting_is_refused_with_all_that_came_with_it() {
    let mut world = World::new().await;
    configure!(world, ADMIN, langue = Language::English, fuseau = "Atlantide").says("Europe/Paris");
    configure!(world, ADMIN, langue = Language::English, niveau_depart = 0)
        .says("entre 1 et 1 000");
    configure!(world, ADMIN, langue = Language::English, taux_xp = f64::NAN)
        .says("entre 0,1 et 10");
    configure!(world, ADMIN).says("français");
}

#[tokio::test]
async fn days_follow_the_servers_time_zone() {
    let mut world = World::of_knights().await;
    configure!(world, ADMIN, fuseau = "pacific/auckland").says("Pacific/Auckland");
    let pick = |class: &str| slash!("classe", classe = class);
    world.ask(ALICE, pick("mage")).await;
    // It is ten in the evening there.
    world.now = world.now.plus_seconds(2 * 3600);
    world.ask(ALICE, pick("tank")).await.says("Ta classe :");
}

#[tokio::test]
async fn the_game_keeps_to_its_channels_without_stranding_a_duel() {
    let mut world = World::in_a_duel().await;
    configure!(world, ADMIN, ajouter_salon = ChannelId(77));
    world.ask(CHLOE, slash!("profil")).await.says("se joue dans : <#77>");
    world.forfeit(ALICE).await;
    world.refused(ALICE, "Revanche").await.says("se joue dans");
    let hampered = Caller { lacking: vec![Ability::React], ..world.caller(ADMIN) };
    let reply = world.app.handle(&hampered, slash!("admin diagnostic"), world.now).await;
    world
        .carry_out(reply)
        .await
        .unwrap()
        .says("Ajouter des réactions")
        .says("Modifier le salon")
        .says("pas un salon de jeu");

    let mut in_thread = world.caller(CHLOE);
    in_thread.parents = vec![ChannelId(76), ChannelId(77)];
    let reply = world.app.handle(&in_thread, slash!("profil"), world.now).await;
    world.carry_out(reply).await.unwrap().says("Profil");
    configure!(world, ADMIN, retirer_salon = ChannelId(77)).says("Salons de jeu : tous");
}

#[tokio::test]
async fn a_deleted_channel_leaves_the_settings() {
    let mut world = World::of_knights().await;
    configure!(world, ADMIN, ajouter_salon = ChannelId(77), annonces = ChannelId(77));
    world.app.channel_deleted(SERVER, ChannelId(78), world.now).await;
    assert_eq!(world.app.named_channels(SERVER).await, [ChannelId(77); 2]);
    world.app.channel_deleted(SERVER, ChannelId(77), world.now).await;
    assert_eq!(world.app.named_channels(SERVER).await, []);
    world.ask(CHLOE, slash!("profil")).await.says("Profil");
}

#[tokio::test]
async fn a_new_league_is_announced_once_and_pings_nobody() {
    let mut world = World::of_knights().await;
    configure!(world, ADMIN, annonces = ChannelId(5));
    world.app.game.db.run("UPDATE characters SET glory = 249").await;
    world.give_glory(CHLOE, 500).await;
    world.open_duel(challenge(Some(BOB), false)).await;
    world.forfeit(BOB).await;
    world.wait(30).await;
    world.message().says("Ligue Pierre");
    assert_eq!(world.pings[1..], [("🗿 <@1> entre en ligue **Pierre** !".into(), Vec::new())]);
}

#[tokio::test]
async fn a_newcomer_who_accepts_with_the_reaction_keeps_the_starting_level() {
    let mut world = World::of_knights().await;
    world.ask(ADMIN, slash!("admin reglages", niveau_depart = 30)).await;
    world.act(ALICE, challenge(None, false)).await;
    world.react(ZOE).await;
    world.forfeit(ZOE).await;
    assert_eq!(world.character(ZOE).await.level.0, 30);
}

#[tokio::test]
async fn the_journal_comes_in_pages_for_admins_alone() {
    let mut world = World::new().await;
    for amount in 1..=9 {
        world.grant(BOB, Currency::Gems, amount).await;
    }
    let next = world
        .ask(ADMIN, slash!("admin journal"))
        .await
        .says("+9 💎")
        .says("+2 💎")
        .button("Suivant");
    assert_eq!(world.ask(ADMIN, next.clone()).await.says("+1 💎").body.lines().count(), 1);
    world.ask(BOB, next).await.says("Gérer le serveur");
}
