//! An owner's tools: bars, resets, the history, the panel, and a rate with an end.

use crate::app::Request;
use crate::app::tests::world::*;
use crate::content::Files;
use crate::features::account::AccountPress;
use crate::features::market::MarketPress;
use crate::game::commands::Rights;
use crate::ui::Link;
use crate::units::{ChannelId, Currency, Level, RoleId, ServerId};

const BARRED: &str = "t'ont retiré l'accès au jeu";

#[tokio::test]
async fn a_barred_player_leaves_the_ladder_the_arena_and_the_market_until_they_are_let_back() {
    let mut world = World::after_a_duel().await;
    let item = world.grant_item(ALICE, "capuche").await;
    world.ask(ALICE, press(MarketPress::Offer(item, 100))).await;
    world.open_duel(challenge(Some(BOB), true)).await;
    world.ask(ADMIN, slash!("admin exclure", utilisateur = ALICE)).await.says("ne peut plus jouer");
    world.wait(0).await;
    world.message().says("admin");
    for request in
        [slash!("chasse"), press(Link::Home), press(Link::Ghost), press(Link::RaidAttack)]
    {
        world.ask(ALICE, request).await.says(BARRED);
    }
    world.ask(BOB, challenge(Some(ALICE), true)).await.says("Le jeu est fermé à **Alice**");
    world.set_level(BOB, 1).await;
    for request in
        [slash!("classement"), press(Link::Ratings(0)), slash!("marche"), slash!("arene")]
    {
        let page = world.ask(CHLOE, request).await;
        assert!(!format!("{page:?}").contains("Alice"), "{page:?}");
    }
    assert!(world.character(ALICE).await.gear.piece(item).is_ok());
    world.ask(ADMIN, slash!("admin reintegrer", utilisateur = ALICE)).await;
    world
        .ask(ADMIN, slash!("admin reintegrer", utilisateur = ALICE))
        .await
        .says("Aucune exclusion");
    world.ask(ALICE, slash!("classement")).await.says("**Alice** · 34");
}

#[tokio::test]
async fn a_barred_player_can_export_and_delete_their_data_and_stays_barred() {
    let mut world = World::new().await;
    world.ask(ADMIN, slash!("admin reglages", role_mj = RoleId(100 + ZOE.0))).await;
    world.ask(ADMIN, slash!("admin exclure", utilisateur = ZOE)).await;
    let account = world.ask(ZOE, slash!("compte")).await;
    assert!(
        world
            .ask(ZOE, account.button("Exporter"))
            .await
            .export
            .unwrap()
            .contains("\"is_barred\": 1")
    );
    world.ask(ZOE, press(AccountPress::Delete(true, world.now))).await.says("supprimées");
    assert_eq!(world.app.game.db.tables_holding(&ZOE.to_string()).await, [""; 0]);
    for _ in 0..2 {
        world.ask(ZOE, slash!("jouer")).await.says(BARRED);
        world.ask(ZOE, slash!("admin reintegrer", utilisateur = ZOE)).await.says(BARRED);
        world.ask(ZOE, slash!("aide")).await;
    }
    world.server = ServerId(11);
    world.ask(ZOE, slash!("jouer")).await.says("Bienvenue");
}

#[tokio::test]
async fn a_game_master_bars_or_resets_no_other_admin() {
    let (mut world, master) = (World::of_knights().await, RoleId(100 + ALICE.0));
    world.ask(ADMIN, slash!("admin reglages", role_mj = master)).await;
    for request in [
        slash!("admin reinitialiser", utilisateur = BOB),
        slash!("admin exclure", utilisateur = BOB),
        slash!("admin reintegrer", utilisateur = BOB),
    ] {
        let Request::Command(mut input) = request.clone() else { unreachable!() };
        for (manages_server, roles) in [(true, vec![]), (false, vec![master])] {
            input.target = Rights { manages_server, roles };
            world.ask(ALICE, Request::Command(input.clone())).await.says("est admin du jeu");
        }
        world.ask(ALICE, request).await.says("**Bob**");
    }
}

#[tokio::test]
async fn a_reset_asks_first_and_leaves_a_newcomer_whose_ledger_adds_up() {
    let mut world = World::after_a_duel().await;
    world.grant(ALICE, Currency::Riozs, 9).await;
    world.grant_item(ALICE, "hache_du_roi").await;
    let question = world.ask(ADMIN, slash!("admin reinitialiser", utilisateur = ALICE)).await;
    let confirm = question.says("pour toujours").button("Confirmer");
    world.ask(BOB, confirm.clone()).await.says("Demande à un admin");
    assert_eq!(world.character(ALICE).await.level, Level(30));
    world.ask(ADMIN, confirm.clone()).await.says("repart de zéro");
    let alice = world.character(ALICE).await;
    assert!(alice.is_brand_new() && alice.gear.pieces.is_empty() && !alice.rating.is_measured());
    assert_eq!((alice.wallet, alice.title), (Default::default(), None));
    world.ask(ALICE, slash!("succes")).await.says("Succès · 0/");
    world.now = world.now.plus_seconds(121);
    world.ask(ADMIN, confirm).await.says("rien fait");
    world.app.game.db.assert_ledger_adds_up().await;
}

#[tokio::test]
async fn the_history_shows_traded_wins_and_glory_taken_back_is_told() {
    let mut world = World::after_a_duel().await;
    for _ in 0..2 {
        world.skip(900).await;
        world.open_duel(challenge(Some(BOB), false)).await;
        world.forfeit(BOB).await;
    }
    let history = world.ask(ADMIN, slash!("admin historique", utilisateur = ALICE)).await;
    history.says("**Bob** · 3 duels").says("3 victoires dont 2 par abandon, 0 défaite");
    world.ask(ADMIN, slash!("admin gloire", utilisateur = ALICE, montant = -30)).await;
    world.ask(ALICE, slash!("st")).await;
    world.asides.pop().unwrap().says("t'a retiré 30 ✨");
}

#[tokio::test]
async fn a_raised_rate_is_announced_and_ends_by_itself_unless_it_was_changed_since() {
    let (mut world, files) = (World::of_knights().await, Files::built_in());
    world.ask(ADMIN, slash!("admin reglages", duree_xp = 2)).await.says("va avec");
    world.ask(ADMIN, slash!("admin reglages", annonces = ChannelId(30), taux_xp = 0.5)).await;
    for hours in [9, 2] {
        world.ask(ADMIN, slash!("admin reglages", taux_xp = 2.0, duree_xp = hours)).await;
    }
    assert!(world.pings[0].0.contains("passe à **200 %** ! Fin"), "{:?}", world.pings);
    world.ask(ALICE, slash!("jouer")).await.says("Expérience à 200 %");
    world.restart(7200, &files).await;
    world.ask(ADMIN, slash!("admin reglages")).await.says("expérience : 50 %");
    world.ask(ADMIN, slash!("admin reglages", taux_xp = 2.0, duree_xp = 1)).await;
    world.ask(ADMIN, slash!("admin reglages", taux_xp = 3.0)).await;
    world.restart(7200, &files).await;
    world.ask(ADMIN, slash!("admin reglages")).await.says("expérience : 300 %");
}

#[tokio::test]
async fn a_new_server_is_greeted_once_and_its_panel_opens_the_game_for_anyone() {
    let mut world = World::new().await;
    for _ in 0..2 {
        world.app.welcome(SERVER, world.channel, world.now).await;
        world.wait(0).await;
    }
    assert!(
        matches!(&world.pings[..], [(text, _)] if text.contains("/jouer") && text.contains("/play"))
    );
    world.act(ADMIN, slash!("admin panneau")).await;
    let panel = world.shown_off.pop().unwrap();
    for (_, button) in panel.presses() {
        world.ask(ZOE, press(button)).await.assert_fits_a_phone();
    }
    world.ask(BOB, panel.button("Jouer")).await.says("Bienvenue");
}

#[tokio::test]
async fn a_barred_manager_still_has_their_admin_buttons() {
    let mut world = World::of_knights().await;
    world.ask(ADMIN, slash!("admin exclure", utilisateur = ADMIN)).await;
    let question = world.ask(ADMIN, slash!("admin reinitialiser", utilisateur = BOB)).await;
    world.ask(ADMIN, question.button("Confirmer")).await;
    assert_eq!(world.character(BOB).await.level.0, 1);
}
