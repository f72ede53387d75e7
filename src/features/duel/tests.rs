//! Making and answering a challenge.

use crate::app::tests::world::*;
use crate::game::Person;
use crate::units::ChannelId;

#[tokio::test]
async fn an_open_challenge_is_accepted_by_the_check_mark_and_pings_both() {
    let mut world = World::of_knights().await;
    world.act(ALICE, challenge(None, false)).await;
    world
        .message()
        .says("**Alice** cherche un adversaire")
        .says("Gloire")
        .says("plus bas des deux");
    world.hasten_alice().await;
    world.react(ALICE).await;
    assert_eq!(world.actor(), None);
    world.react(CHLOE).await;
    assert_eq!((world.actor(), world.messages.len()), (Some(ALICE), 1));
    assert_eq!(
        world.pings,
        [("⚔️ En garde ! <@1> ouvre le duel contre <@3>.".into(), vec![ALICE, CHLOE])]
    );
}

#[tokio::test]
async fn an_aimed_challenge_is_for_its_guest_alone() {
    let mut world = World::of_knights().await;
    world.act(ALICE, challenge(Some(BOB), true)).await;
    assert_eq!(world.message().ping, Some(BOB));
    world.refused(CHLOE, "Accepter").await.says("quelqu'un d'autre");
    world.refused(CHLOE, "Refuser").await.says("pas le tien");
    world.refused(ALICE, "Accepter").await.says("C'est ton défi");
    world.press(BOB, "Refuser").await;
    assert_eq!(world.message().says("**Bob** a décliné").presses(), []);
}

#[tokio::test]
async fn who_may_not_duel_is_told_why() {
    let mut world = World::of_knights().await;
    world.set_level(CHLOE, 7).await;
    world.ask(CHLOE, challenge(None, true)).await.says("niveau 8, et tu es niveau 7");
    world.ask(ALICE, challenge(Some(CHLOE), true)).await.says("**Chloé** est niveau 7");
    world.ask(ALICE, challenge(Some(ALICE), true)).await.says("toi-même");
    let bot = Person { is_bot: true, ..person(BOB) };
    world.ask(ALICE, slash!("combat", utilisateur = bot)).await.says("bots");

    world.act(ALICE, challenge(None, true)).await;
    world.react(CHLOE).await;
    assert!(world.pings[0].0.starts_with("<@3> Les duels s'ouvrent au niveau 8"));
}

#[tokio::test]
async fn a_challenge_locks_nobody_and_is_checked_again_at_acceptance() {
    let mut world = World::of_knights().await;
    world.act(ALICE, challenge(None, false)).await;
    let waiting = world.message().button("Accepter");
    assert!(!world.in_fight(ALICE).await);

    world.channel = ChannelId(21);
    world.act(BOB, challenge(None, false)).await;
    world.press(ALICE, "Accepter").await;
    world.channel = ChannelId(20);
    world.ask(CHLOE, waiting).await.says("**Alice** est en plein combat dans <#21>");
}

#[tokio::test]
async fn a_challenge_lapses_after_two_minutes_or_gives_way_to_a_newer_one() {
    let mut world = World::of_knights().await;
    world.act(ALICE, challenge(None, false)).await;
    let first = world.message_id();
    world.act(ALICE, challenge(None, true)).await;
    world.messages[&first].says("a retiré son défi");

    world.wait(119).await;
    let accept = world.message().button("Accepter");
    world.wait(1).await;
    world.message().says("sans réponse");
    world.ask(BOB, accept).await.says("n'est plus ouvert");
}

#[tokio::test]
async fn a_channel_holds_one_duel() {
    let mut world = World::in_a_duel().await;
    world.ask(CHLOE, challenge(None, true)).await.says("déjà dans ce salon");
    world.forfeit(BOB).await;
    world.act(CHLOE, challenge(None, true)).await;
}

#[tokio::test]
async fn a_challenge_needs_its_own_channel_free_wherever_it_is_accepted() {
    let mut world = World::of_knights().await;
    world.act(CHLOE, challenge(None, true)).await;
    let accept = world.message().button("Accepter");
    world.open_duel(challenge(Some(BOB), true)).await;
    world.set_level(ADMIN, 20).await;
    world.channel = crate::units::ChannelId(99);
    world.ask(ADMIN, accept).await.says("déjà dans ce salon");
}

#[tokio::test(flavor = "multi_thread")]
async fn of_two_accepts_and_a_withdrawal_exactly_one_takes_effect() {
    let mut world = World::of_knights().await;
    for first in 0..3 {
        world.act(ALICE, challenge(None, true)).await;
        let mut presses = [(BOB, "Accepter"), (CHLOE, "Accepter"), (ALICE, "Refuser")];
        presses.rotate_left(first);
        let press = async |(user, label)| {
            world.app.handle(&world.caller(user), world.message().button(label), world.now).await
        };
        let replies = futures::future::join_all(presses.map(press)).await;
        for reply in replies {
            world.carry_out(reply).await;
        }
        let seats = world.app.game.db.count("SELECT COUNT(*) FROM seats").await;
        assert_eq!(
            world
                .app
                .game
                .db
                .count("SELECT MAX(version) FROM fights WHERE stage <> 'settled'")
                .await,
            2
        );
        assert_eq!(seats, if world.actor().is_some() { 2 } else { 0 });
        if seats == 2 {
            world.forfeit(ALICE).await;
        }
    }
}

#[tokio::test]
async fn a_rematch_is_a_new_challenge_which_the_other_can_meet_with_the_same_button() {
    let mut world = World::of_knights().await;
    world.open_duel(challenge(Some(BOB), true)).await;
    world.finish().await;
    let rematch = world.message().button("Revanche");
    world.ask(CHLOE, rematch.clone()).await.says("pas le tien");
    world.act(BOB, rematch.clone()).await;
    world.message().says("Duel amical").says("**Bob** défie **Alice**");
    world.ask(ALICE, rematch).await.says("le duel commence");
    assert_eq!((world.actor(), world.messages.len()), (Some(ALICE), 2));
}
