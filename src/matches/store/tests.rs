//! What a match writes, and what the schema holds to.

use futures::future::join_all;

use crate::app::tests::world::*;
use crate::db::DbError;
use crate::engine::Seat;
use crate::game::{Call, Failure};
use crate::matches::{
    Match, MatchKind, MatchPress, MatchSpec, Participant, Span, character_and_fight, show,
};
use crate::ui::Link;
use crate::units::{ChannelId, Moment, UserId};

#[tokio::test]
async fn an_outdated_copy_is_refused_by_both_ways_of_saving() {
    let mut world = World::in_a_duel().await;
    let load = async |world: &World| {
        character_and_fight(&world.app.game, SERVER, BOB).await.unwrap().unwrap().1.unwrap()
    };
    let mut outdated = load(&world).await;
    world.press(ALICE, "Simple").await;
    let (game, current) = (&world.app.game, load(&world).await);
    outdated.concede(&game.content, Seat(0), false, world.now).unwrap();
    assert!(!super::save_turn(game, &mut outdated).await.unwrap());
    let mut tx = game.write(SERVER, world.now).await.unwrap();
    assert!(matches!(super::save(&mut tx, &mut outdated).await, Err(DbError::Conflict)));
    assert_eq!(load(&world).await.fight, current.fight);
}

#[tokio::test]
async fn a_turn_read_before_its_board_moved_is_not_saved_without_the_lock() {
    let mut world = World::in_a_duel().await;
    let mut read =
        character_and_fight(&world.app.game, SERVER, BOB).await.unwrap().unwrap().1.unwrap();
    world.act(BOB, slash!("combat")).await;
    read.concede(&world.app.game.content, Seat(0), false, world.now).unwrap();
    assert!(!super::save_turn(&world.app.game, &mut read).await.unwrap());
}

#[tokio::test]
async fn one_tick_writes_every_report_that_is_due_however_many_slices_they_take() {
    let mut world = World::new().await;
    let duels = show::REPORTS_A_SLICE as u64 + 1;
    for table in 1..=duels {
        let [host, guest] = [1000, 2000].map(|first| UserId(first + table));
        world.channel = ChannelId(3000 + table);
        world.set_level(host, 20).await;
        world.set_level(guest, 20).await;
        world.act(host, challenge(None, true)).await;
        world.press(guest, "Accepter").await;
    }
    let unshown = "SELECT COUNT(*) FROM fights WHERE shown_version < version";
    world.skip(9).await;
    assert_eq!(world.app.game.db.count(unshown).await, duels.cast_signed());
    world.skip(1).await;
    assert_eq!((world.app.game.db.count(unshown).await, world.redraws), (0, 0));
}

#[tokio::test]
async fn a_report_is_handed_back_if_its_match_has_moved_on_or_another_writer_holds_it() {
    let mut world = World::in_a_duel().await;
    let take = |world: &World| world.app.game.receipts.take_due(Moment(i64::MAX), 1).remove(0);
    let old = take(&world);
    world.press(ALICE, "Simple").await;
    let (game, current) = (&world.app.game, take(&world));
    let handed_back = async || {
        let left = super::save_shown(game, vec![(&old, world.now), (&current, world.now)]).await;
        left.unwrap().into_iter().map(|(it, _)| it.receipt.version).collect::<Vec<_>>()
    };
    // SQLite has no other writer.
    if world.scratch.url.starts_with("postgres") {
        let mut tx = game.write(SERVER, world.now).await.unwrap();
        super::lock(&mut tx, super::By::Player(ALICE)).await.unwrap();
        assert_eq!(handed_back().await, [old.receipt.version, current.receipt.version]);
        tx.commit().await.unwrap();
    }
    assert_eq!(handed_back().await, [old.receipt.version]);
}

#[tokio::test]
async fn turns_that_wait_together_each_get_their_own_answer_and_a_failure_writes_none() {
    let world = World::in_a_duel().await;
    let game = &world.app.game;
    let decide = async || {
        let mut read = character_and_fight(game, SERVER, BOB).await.unwrap().unwrap().1.unwrap();
        read.concede(&game.content, Seat(0), false, world.now).unwrap();
        read
    };
    let save = async |mut turn| super::save_turn(game, &mut turn).await.ok();
    let together =
        async || join_all([decide().await, decide().await, decide().await].map(save)).await;
    game.db.refuse_writes(true).await;
    assert_eq!(together().await, [None; 3]);
    game.db.refuse_writes(false).await;
    let mut saved = together().await;
    saved.sort_unstable();
    assert_eq!(saved, [Some(false), Some(false), Some(true)]);
}

#[tokio::test]
async fn the_schema_holds_one_duel_a_channel_and_one_fight_a_player() {
    let world = World::in_a_duel().await;
    let (game, now) = (&world.app.game, world.now);
    let (bob, running) = character_and_fight(game, SERVER, BOB).await.unwrap().unwrap();
    for (channel, user) in [(world.channel, CHLOE), (ChannelId(8), BOB)] {
        let mut tx = game.write(SERVER, now).await.unwrap();
        let kind = MatchKind::Duel { format: Default::default(), guest: None, is_paid: true };
        let host = Participant { user, ..running.as_ref().unwrap().spec.host.clone() };
        let mut second = Match::new(&tx, channel, MatchSpec::new(kind, host));
        second.start_duel(&tx, [0; 2].map(|_| bob.build(&game.content)), &[]);
        let Err(DbError::Database(error)) = super::save(&mut tx, &mut second).await else {
            panic!()
        };
        assert!(error.as_database_error().unwrap().is_unique_violation());
    }
}

#[tokio::test]
async fn a_turn_writes_its_match_and_its_events_and_a_look_writes_nothing() {
    let mut world = World::in_a_duel().await;
    let why = world.message().button("Pourquoi");
    let before = world.app.game.db.dump().await;
    for look in [slash!("profil"), slash!("classement"), slash!("aide"), press(Link::Bag), why] {
        world.ask(ALICE, look).await;
    }
    assert_eq!(world.app.game.db.dump().await, before);
    world.press(ALICE, "Simple").await;
    let mut changed = world.app.game.db.dump().await;
    changed.retain(|table, rows| before[table] != *rows);
    assert_eq!(changed.keys().collect::<Vec<_>>(), ["events", "fights"]);
}

#[tokio::test]
async fn a_report_that_was_never_written_still_starts_the_clock_and_survives_a_refusal() {
    let mut world = World::in_a_duel().await;
    world.press(ALICE, "Simple").await;
    world.refused(ALICE, "Simple").await.says("pas ton tour");
    world.channel_fails = Some(Failure::Forbidden);
    world.wait(44).await;
    assert!(world.in_fight(BOB).await);
    world.wait(1).await;
    assert_eq!(world.character(BOB).await.record.losses, 1);
}

#[tokio::test]
async fn an_archived_duel_is_small_and_explains_each_hit_as_it_did_while_it_ran() {
    let mut world = World::in_a_duel().await;
    for user in [ALICE, BOB].repeat(4) {
        world.play_for(user).await;
    }
    let id = world.stored_steps().await[0].0;
    let explained = async |world: &mut World| {
        let mut pages = Vec::new();
        for (turn, page) in (1..=8).flat_map(|turn| [0, 1, 2].map(|page| (turn, page))) {
            let why = MatchPress::ExplainPage(id, Span::Turn(turn), page);
            pages.push(world.ask(ALICE, press(why)).await.text());
        }
        pages
    };
    let live = explained(&mut world).await;
    assert!(
        live.iter().filter(|it| it.contains("Attaque ") && it.contains(" contre ")).count() > 2
    );
    world.finish().await;
    assert_eq!(explained(&mut world).await, live);

    let db = &world.app.game.db;
    let rows = "SELECT (SELECT COUNT(*) FROM events) + (SELECT COUNT(*) FROM setups) + COUNT(state) FROM fights";
    assert_eq!(db.count(rows).await, 0);
    assert_eq!(db.count("SELECT COUNT(*) FROM fights WHERE LENGTH(archive) < 1500").await, 1);
}

#[tokio::test]
async fn a_fight_with_a_ghost_does_not_push_a_duel_out_of_the_last_results() {
    let mut world = World::after_a_duel().await;
    world.skip(900).await;
    world.spar(ALICE, slash!("arene")).await;
    let (game, caller) = (&world.app.game, &world.caller(ADMIN));
    let call = Call { game, caller, tr: game.locales.speak(world.language), now: world.now };
    let last = super::duel_results(call, ALICE, 1).await.unwrap();
    let guests: Vec<_> = last.iter().map(|(spec, _)| spec.guest().map(|it| it.user)).collect();
    assert_eq!(guests, [Some(BOB)]);
}
