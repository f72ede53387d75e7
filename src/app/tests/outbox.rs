//! Messages that are sent unasked.

use super::world::*;
use crate::content::Files;
use crate::game::Failure;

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
    let taken = async |at| world.app.empty_outbox(world.now.plus_seconds(at), |_| true).await.len();
    assert_eq!([taken(1).await, taken(2).await, taken(13).await, taken(14).await], [0, 1, 0, 1]);
    world.forget(BOB).await;
    assert_eq!(taken(30).await, 0);
}
