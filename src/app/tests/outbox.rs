//! Messages that are sent unasked.

use super::world::*;
use crate::content::Files;
use crate::db::outbox::Notice;
use crate::game::{Delivery, Failure};

/// The ping that opens a duel has met this failure.
async fn after(failure: Failure) -> World {
    let mut world = World::of_knights().await;
    world.channel_fails = Some(failure);
    world.open_duel(challenge(Some(BOB), false)).await;
    world.channel_fails = None;
    world
}

#[tokio::test]
async fn a_failed_ping_is_sent_once_after_a_restart_unless_it_is_stale_or_was_refused() {
    for (failure, away, pings) in
        [(Failure::Passing, 5, 1), (Failure::Passing, 45, 0), (Failure::Forbidden, 5, 0)]
    {
        let mut world = after(failure).await;
        world.restart(away, &Files::built_in()).await;
        world.wait(20).await;
        assert_eq!(world.pings.iter().filter(|(_, users)| *users == [ALICE, BOB]).count(), pings);
        assert_eq!(world.app.game.db.count("SELECT COUNT(*) FROM outbox").await, 0);
    }
}

#[tokio::test]
async fn a_message_that_was_never_reported_on_is_handed_over_again_and_goes_with_those_it_names() {
    let world = after(Failure::Passing).await;
    let taken =
        async |at| world.app.empty_outbox(world.now.plus_seconds(at), |_| true, 9).await.len();
    assert_eq!([taken(1).await, taken(2).await, taken(13).await, taken(14).await], [0, 1, 0, 1]);
    world.forget(BOB).await;
    assert_eq!(taken(30).await, 0);
}

#[tokio::test]
async fn a_long_wait_that_discord_asks_for_outlives_a_restart() {
    let mut world = World::of_knights().await;
    world.channel_fails = Some(Failure::Limited(world.now.plus_seconds(20)));
    world.open_duel(challenge(Some(BOB), false)).await;
    world.channel_fails = None;
    world.restart(1, &Files::built_in()).await;
    world.wait(19).await;
    assert!(world.pings.is_empty());
    world.wait(3).await;
    assert_eq!(world.pings.len(), 1);
}

#[tokio::test]
async fn when_calls_are_scarce_a_board_goes_before_a_ping_and_a_ping_before_news() {
    let mut world = World::of_knights().await;
    let mut tx = world.app.game.write(SERVER, world.now.plus_seconds(-9)).await.unwrap();
    let (channel, text, expires_at) =
        (world.channel, "news".to_owned(), world.now.plus_seconds(99));
    let news = Notice { key: 1, channel, text, names: Vec::new(), is_ping: false, expires_at };
    tx.notify(news).await.unwrap();
    tx.commit().await.unwrap();
    world.room = 0;
    world.open_duel(challenge(Some(BOB), false)).await;
    world.callbacks_fail = true;
    world.press(ALICE, "Simple").await;
    world.room = 1;
    world.now = world.now.plus_seconds(1);
    let mut sent = Vec::new();
    for _ in 0..3 {
        world.wait(0).await;
        sent.push((world.redraws, world.pings.last().map(|(text, _)| text == "news")));
    }
    assert_eq!(sent, [(1, None), (1, Some(false)), (1, Some(true))]);
}

#[tokio::test]
async fn the_clock_and_its_pings_do_not_wait_behind_a_crowd_of_requests() {
    let mut world = World::in_a_duel().await;
    world.press(ALICE, "Simple").await;
    let (_crowd, watch, mut due) = (world.app.game.db.crowd(), world.gateway.watch(), Vec::new());
    for now in (1..=31).map(|second| world.now.plus_seconds(second)) {
        world.app.pulse(now).await;
        due.extend(world.app.tick(now, |_| watch, 9).await);
    }
    // The turn was noted as shown, so it gets its warning and no second board.
    assert!(matches!(due[..], [Delivery::Check(_), Delivery::Send(_)]));
}
