//! A forfeit needs proof that the turn could be played, and nobody can use that to stall a duel.

use super::world::*;
use crate::content::Files;
use crate::game::Failure;

impl World {
    /// Alice loses after exactly this much more time.
    async fn forfeits_in(&mut self, seconds: i64) {
        self.wait(seconds - 1).await;
        assert!(self.in_fight(ALICE).await, "too early");
        self.wait(1).await;
        assert_eq!(self.character(ALICE).await.record.losses, 1, "not yet");
    }

    async fn assert_called_off(&self) {
        let losses =
            self.app.game.db.count("SELECT CAST(SUM(losses) AS BIGINT) FROM characters").await;
        assert_eq!(
            (self.in_fight(ALICE).await, self.in_fight(BOB).await, losses),
            (false, false, 0)
        );
        assert_eq!(self.energy_share(ALICE).await, 1.0);
    }
}

#[tokio::test]
async fn a_player_who_idles_loses_at_the_deadline_even_where_the_bot_may_not_write() {
    for channel_fails in [None, Some(Failure::Forbidden)] {
        let mut world = World::in_a_duel().await;
        world.channel_fails = channel_fails;
        world.forfeits_in(45).await;
    }
}

#[tokio::test]
async fn a_silent_gateway_forfeits_nobody_and_the_turn_starts_over_when_it_is_back() {
    let mut world = World::in_a_duel().await;
    world.gateway.is_silent = true;
    world.wait(120).await;
    world.gateway = Gateway::up(world.now);
    world.forfeits_in(45).await;
}

#[tokio::test]
async fn an_outage_inside_a_turn_gives_a_whole_turn_from_its_end_and_no_more() {
    for (before, away) in [(5, 2), (10, 19), (31, 10), (40, 50)] {
        let mut world = World::in_a_duel().await;
        world.wait(before).await;
        world.gateway.up_since = None;
        world.wait(away).await;
        world.gateway = Gateway::up(world.now);
        world.forfeits_in(45).await;
    }
}

#[tokio::test]
async fn a_frozen_process_forfeits_nobody() {
    for (before, frozen) in [(10, 3), (42, 5), (0, 3600)] {
        let mut world = World::in_a_duel().await;
        world.wait(before).await;
        world.now = world.now.plus_seconds(frozen);
        world.forfeits_in(45).await;
    }
}

#[tokio::test]
async fn storage_that_fails_inside_a_turn_forfeits_nobody() {
    for (before, failing) in [(31, 19), (10, 2)] {
        let mut world = World::in_a_duel().await;
        world.wait(before).await;
        world.app.game.db.refuse_writes(true).await;
        world.wait(failing).await;
        world.app.game.db.refuse_writes(false).await;
        world.forfeits_in(45).await;
    }
}

#[tokio::test]
async fn a_press_that_came_in_time_is_waited_for_and_later_ones_are_not() {
    for (pressed_after, is_waited_for) in [(44, true), (47, true), (49, false)] {
        let mut world = World::in_a_duel().await;
        let arrived = world.now.plus_seconds(pressed_after);
        world.wait(44).await;
        std::mem::forget(world.app.game.uptime.begin_press(ALICE, arrived));
        world.wait(10).await;
        assert_eq!(world.in_fight(ALICE).await, is_waited_for);
    }
}

#[tokio::test]
async fn a_press_that_failed_or_came_dead_starts_its_turn_over_and_nobody_else_s() {
    for (user, left) in [(ALICE, 45), (BOB, 25)] {
        let mut world = World::in_a_duel().await;
        world.wait(20).await;
        world.app.missed(user, &world.message().button("Simple"), world.now);
        world.app.missed(ALICE, &slash!("profil"), world.now.plus_seconds(1));
        world.forfeits_in(left).await;
    }
    let mut world = World::in_a_duel().await;
    world.wait(20).await;
    world.app.game.db.refuse_writes(true).await;
    world.refused(ALICE, "Simple").await.says("a coincé");
    world.app.game.db.refuse_writes(false).await;
    world.forfeits_in(45).await;
}

#[tokio::test]
async fn a_restart_redraws_no_board_that_is_played_in_time() {
    let mut world = World::in_a_duel().await;
    world.wait(12).await;
    world.restart(5, &Files::built_in()).await;
    while let Some(actor) = world.actor() {
        world.wait(10).await;
        world.press(actor, "Simple").await;
    }
    assert_eq!(world.redraws, 0);
}

#[tokio::test]
async fn a_board_that_is_deleted_or_loses_its_embed_comes_back_with_a_whole_turn() {
    for (after, found_at) in [(1, 30), (35, 45), (44, 45)] {
        for is_deleted in [true, false] {
            let mut world = World::in_a_duel().await;
            let (first, body) = (world.message_id(), world.message().body.clone());
            world.wait(after).await;
            if is_deleted {
                world.messages.clear()
            } else {
                world.remove_embed(first)
            }
            world.wait(found_at - after).await;
            world.wait(0).await;
            assert!(world.message_id() != first && world.message().body == body);
            assert!(world.messages.get(&first).is_none_or(|left| left.rows.is_empty()));
            world.forfeits_in(45).await;
        }
    }
}

#[tokio::test]
async fn deleting_the_board_again_and_again_holds_a_duel_no_longer_than_an_unshown_one() {
    let mut world = World::in_a_duel().await;
    for _ in 0..22 {
        world.messages.clear();
        world.wait(30).await;
    }
    world.assert_called_off().await;
}

#[tokio::test]
async fn a_closed_channel_calls_its_duel_off_however_the_bot_learns_of_it() {
    let told = World::in_a_duel().await;
    told.app.channel_deleted(SERVER, told.channel, told.now).await;
    told.assert_called_off().await;
    for (before, found_within) in [(0, 30), (40, 5)] {
        let mut untold = World::in_a_duel().await;
        untold.wait(before).await;
        untold.channel_fails = Some(Failure::ChannelClosed);
        untold.wait(found_within).await;
        untold.assert_called_off().await;
        assert_eq!(untold.app.game.db.count("SELECT COUNT(wake_at) FROM fights").await, 0);
    }
}

#[tokio::test]
async fn an_archived_thread_is_reopened_and_buys_no_time() {
    let mut world = World::in_a_duel().await;
    let first = world.message_id();
    world.wait(20).await;
    let boards = world.app.thread_archived(SERVER, world.channel, world.now).await;
    world.carry_out(crate::game::Reply::default().and(boards)).await;
    assert_ne!(world.message_id(), first);
    world.forfeits_in(25).await;
}

#[tokio::test]
async fn a_look_that_gets_no_answer_is_no_proof() {
    let mut world = World::in_a_duel().await;
    world.channel_fails = Some(Failure::Passing);
    world.wait(120).await;
    assert!(world.in_fight(ALICE).await);

    let mut world = World::in_a_duel().await;
    world.channel_fails = Some(Failure::Limited(world.now.plus_seconds(48)));
    world.wait(47).await;
    world.channel_fails = None;
    world.forfeits_in(1).await;
}

/// It is Alice's second turn, and the first board has landed over hers without a word.
async fn with_an_old_board_on_top() -> World {
    let mut world = World::in_a_duel().await;
    let old = world.message().clone();
    for user in [ALICE, BOB] {
        world.press(user, "Repos").await;
    }
    world.wait(35).await;
    world.messages.insert(world.message_id(), old);
    world
}

#[tokio::test]
async fn an_old_board_on_top_of_a_turn_is_redrawn_by_a_press_or_by_the_clock() {
    for presser in [Some(ALICE), Some(BOB), None] {
        let mut world = with_an_old_board_on_top().await;
        match presser {
            Some(user) => world.press(user, "Simple").await,
            None => world.wait(10).await,
        }
        world.wait(0).await;
        world.message().says("Tour 3/24");
        world.forfeits_in(45).await;
    }
}

#[tokio::test]
async fn neither_an_old_button_nor_asking_for_the_board_buys_time() {
    let mut world = World::in_a_duel().await;
    let old = world.message().button("Repos");
    for user in [ALICE, BOB] {
        world.press(user, "Repos").await;
    }
    let (first, board) = (world.message_id(), world.message().clone());
    world.wait(40).await;
    world.act(ALICE, old).await;
    world.act(ALICE, challenge(None, false)).await;
    assert_eq!(world.message(), &board);
    assert_eq!(world.messages[&first].says("autre message").presses(), []);
    world.wait(4).await;
    world.now = world.now.plus_seconds(1);
    world.ask(ALICE, challenge(None, false)).await.says("écoulé");
    world.wait(0).await;
    world.message().says("**Bob** remporte");
}

#[tokio::test]
async fn a_rival_who_hides_the_board_and_shows_it_at_the_last_second_gains_nothing() {
    for is_deleted in [true, false] {
        let mut world = World::in_a_duel().await;
        world.wait(31).await;
        if is_deleted {
            world.messages.clear()
        } else {
            world.remove_embed(world.message_id())
        }
        world.wait(13).await;
        world.act(BOB, challenge(None, false)).await;
        world.forfeits_in(45).await;
    }
}

#[tokio::test]
async fn the_waiting_player_can_restart_a_clock_that_the_channel_would_not() {
    let mut world = World::in_a_duel().await;
    world.channel_fails = Some(Failure::Forbidden);
    world.restart(60, &Files::built_in()).await;
    world.wait(100).await;
    world.press(BOB, "Simple").await;
    world.forfeits_in(45).await;
}

#[tokio::test]
async fn a_private_duel_needs_the_same_proof() {
    let mut world = World::of_knights().await;
    world.ask(ALICE, slash!("arene")).await;
    world.skip(800).await;
    world.gateway.is_silent = true;
    world.skip(200).await;
    world.gateway = Gateway::up(world.now);
    world.skip(890).await;
    world.forfeits_in(10).await;
}
