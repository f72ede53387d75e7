//! `/jouer`, a newcomer's first steps, and showing things in the channel.

use std::collections::BTreeSet;

use crate::app::tests::world::*;
use crate::ui::{Link, Row, Screen, Tone};
use crate::units::{ChannelId, Language, UserId};

fn labels(screen: &Screen) -> Vec<&str> {
    screen.all_buttons().map(|it| it.label.as_str()).collect()
}

#[tokio::test]
async fn the_green_button_alone_leads_to_a_first_duel_with_a_class_a_weapon_and_talents() {
    let (mut world, mut counts) = (World::new().await, Vec::new());
    for user in (10..40).map(UserId) {
        let (mut screen, mut presses) = (world.ask(user, slash!("jouer")).await, 0);
        while !screen.title.contains("/24") {
            (screen, presses) = (world.ask(user, screen.green_button()).await, presses + 1);
            assert!(presses <= 50, "still at {}", screen.text());
        }
        let (content, player) = (&world.app.game.content, world.character(user).await);
        assert!(
            player.has_chosen_class()
                && !player.skills.weapon.is_empty()
                && player.gear.wears_any(),
            "{player:?}"
        );
        assert!(player.level >= content.duels.min_level && player.ranks(content).unspent == 0);
        counts.push(presses);
    }
    counts.sort_unstable();
    println!("presses: {counts:?}");
    assert!(world.messages.is_empty() && world.asides.is_empty(), "{:?}", world.asides);
}

#[tokio::test]
async fn the_first_hunt_has_the_attacks_auto_and_the_way_out_and_the_class_comes_before_the_second()
{
    let mut world = World::new().await;
    let welcome = world.ask(ALICE, slash!("jouer")).await;
    let board = world.ask(ALICE, welcome.says("Bienvenue").green_button()).await;
    let attacks = ["Simple · 2", "Perçante · 5", "Puissante · 6", "Chargée · 7", "Protection · 1"];
    assert_eq!(labels(&board), [&attacks[..], &["Auto", "Fuir"]].concat());
    assert!(board.rows.iter().all(|row| matches!(row, Row::Buttons(_))));
    let home = world.ask(ALICE, slash!("jouer")).await;
    assert_eq!(world.ask(ALICE, home.says("Ton combat t'attend").green_button()).await, board);
    assert_eq!(labels(&world.hunt_with(board, "Auto").await.0), ["Choisir ma classe", "Accueil"]);
}

#[tokio::test]
async fn reprendre_starts_nothing_once_its_fight_is_over() {
    let mut world = World::of_knights().await;
    let board = world.ask(ALICE, slash!("entrainement")).await;
    let resume = world.ask(ALICE, slash!("jouer")).await.button("Reprendre");
    let question = world.ask(ALICE, board.button("Abandonner")).await;
    let end = world.ask(ALICE, question.button("Confirmer")).await;
    assert!(!labels(&end).contains(&"Montrer"));
    assert_eq!(world.ask(ALICE, resume).await.tone, Tone::Home);
    assert!(world.messages.is_empty() && !world.in_fight(ALICE).await);
}

#[tokio::test]
async fn every_page_that_a_command_opens_is_one_press_from_home_and_leads_back() {
    let mut world = World::of_knights().await;
    let (home, mut reached) = (world.ask(ALICE, slash!("jouer")).await, BTreeSet::new());
    for (_, link) in home.presses().into_iter().filter(|(label, _)| label != "Chasser") {
        let page = world.ask(ALICE, press(link)).await;
        assert!(
            page.all_buttons().any(|it| it.press.decode() == Some(Link::Home)),
            "{}",
            page.title
        );
        reached.insert(page.title);
    }
    for name in [
        "inventaire",
        "discipline",
        "classe",
        "profil",
        "bonus",
        "st",
        "classement",
        "revoir",
        "aide",
        "compte",
    ] {
        assert!(reached.contains(&world.ask(ALICE, slash!(name)).await.title), "{name}");
    }
    let duels = world.ask(ALICE, home.button("Duels")).await;
    for (label, title) in
        [("Défi", "classé"), ("amical", "amical"), ("égales", "égales"), ("terrain", "terrain")]
    {
        let found = duels.presses().into_iter().rfind(|(it, _)| it.ends_with(label)).unwrap();
        world.act(ALICE, press(found.1)).await;
        assert!(world.message().title.contains(title));
    }
}

#[tokio::test]
async fn home_tells_what_is_waiting_until_it_is_seen_to() {
    let mut world = World::of_knights().await;
    let mut home = world.ask(ALICE, slash!("jouer")).await;
    while home.green_button() != press(Link::Hunt(None)) {
        let page = world.ask(ALICE, home.green_button()).await;
        let done = world.ask(ALICE, page.green_button()).await;
        home = world.ask(ALICE, done.button("Accueil")).await;
    }
    assert_eq!((home.tone, labels(&home)), (Tone::Home, vec!["Chasser", "Duel"]));
    world.set_level(ALICE, 31).await;
    world
        .edit(ALICE, |alice| {
            alice.skills.chosen.remove(0);
            alice.gear.pieces = [true, false]
                .map(|is_worn| crate::player::Piece {
                    is_worn,
                    ..crate::player::Piece::plain(
                        "head",
                        crate::units::Level(if is_worn { 1 } else { 5 }),
                    )
                })
                .into();
        })
        .await;
    let home = world.ask(ALICE, slash!("jouer")).await;
    home.says("1 point de talent").says("Un meilleur objet").says("Une place est libre");
    assert_eq!(home.green_button(), press(Link::Tree));
}

#[tokio::test]
async fn showing_posts_in_the_servers_language_in_a_game_channel_and_not_too_often() {
    let mut world = World::after_a_duel().await;
    world.refused(CHLOE, "Montrer").await.says("pas le tien");
    world.language = Language::English;
    world.press(ALICE, "Montrer").await;
    let shown = world.shown_off.pop().unwrap();
    assert!(shown.says("**Alice** remporte").picture.is_some());
    assert_eq!(labels(&shown), ["Jouer"]);

    world.now = world.now.plus_seconds(29);
    world.ask(ALICE, press(Link::ShowProfile)).await.says("30 seconds");
    world.now = world.now.plus_seconds(1);
    world.ask(ADMIN, slash!("admin reglages", ajouter_salon = ChannelId(99))).await;
    world.ask(ALICE, press(Link::ShowProfile)).await.says("<#99>");
    world.channel = ChannelId(99);
    world.act(ALICE, press(Link::ShowProfile)).await;
    assert_eq!(world.shown_off.len(), 1);
    world.shown_off[0].says("Rang **1** sur 1");
}
