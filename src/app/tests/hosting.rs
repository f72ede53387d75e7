//! Several processes on one database, and backups.

use super::world::*;
use crate::app::App;
use crate::content::Files;
use crate::db::Db;
use crate::db::backup::{BackupError, verify_backup};
use crate::db::tests::Scratch;
use crate::game::{Answer, Delivery, Failure, LinkStatus};

/// The rows of each table, in an order that doesn't depend on the database.
pub fn sorted(backup: &[u8]) -> Vec<&[u8]> {
    let mut lines: Vec<_> =
        backup.split(|byte| *byte == b'\n').filter(|line| !line.starts_with(b"{\"end\"")).collect();
    lines.sort_unstable();
    lines
}

async fn backup_of(store: &Db) -> Vec<u8> {
    let mut backup = Vec::new();
    store.back_up(&mut backup).await.unwrap();
    backup
}

/// Every table but the outbox has a row, and Alice and Bob are in a duel.
async fn busy_world() -> World {
    let mut world = World::after_a_duel().await;
    world.restart(5 * 86_400, &Files::built_in()).await;
    world.open_duel(challenge(Some(BOB), false)).await;
    world.press(ALICE, "Simple").await;
    world
}

#[tokio::test]
async fn two_processes_on_one_shard_never_both_fire_a_deadline() {
    let mut world = World::in_a_duel().await;
    let twin: App = start(&world.scratch, &Files::built_in()).await;
    let (mut pings, mut boards, since) = (0, 0, world.now);
    for _ in 0..50 {
        let now = world.now;
        let watch = Some(LinkStatus { since, heard_until: now });
        let tick = async |app: &App| {
            app.pulse(now).await;
            app.tick(now, |_| watch, 9).await
        };
        let (first, second) = tokio::join!(tick(&world.app), tick(&twin));
        for delivery in first.into_iter().chain(second) {
            match delivery {
                Delivery::Send(ping) => {
                    pings += 1;
                    twin.sent(&ping, None, now).await;
                }
                Delivery::Check(look) => {
                    let found = world.sighting(look.message).ok_or(Failure::MessageGone);
                    let both = [&world.app, &twin].map(|app| app.looked(look, found, watch, now));
                    boards += futures::future::join_all(both).await.iter().flatten().count();
                }
                other => panic!("{other:?}"),
            }
        }
        world.now = now.plus_seconds(1);
    }
    assert_eq!((pings, boards, world.character(BOB).await.record.wins), (1, 1, 1));
}

#[tokio::test]
async fn a_board_drawn_over_another_process_s_later_one_is_drawn_again() {
    let mut world = World::in_a_duel().await;
    world.press(ALICE, "Simple").await;
    let (twin, now) = (start(&world.scratch, &Files::built_in()).await, world.now);
    let turn = twin.handle(&world.caller(BOB), world.message().button("Simple"), now).await;
    let Some(Answer::Redraw { receipt, .. }) = turn.answer else { panic!() };
    twin.shown(receipt, Some(world.message_id()), now).await;
    twin.stop().await;
    world.message().says("Tour 2/24");
    world.wait(12).await;
    world.message().says("Tour 3/24");
}

#[tokio::test]
async fn a_backup_holds_every_table_and_a_duel_goes_on_in_its_copy() {
    let mut world = busy_world().await;
    let backup = backup_of(&world.app.game.db).await;
    let copy = Scratch::new().await;
    let target = Db::open_unmigrated(&copy.url).await.unwrap();
    target.restore(&backup[..]).await.unwrap();
    assert_eq!(sorted(&backup_of(&target).await), sorted(&backup));
    assert_eq!(target.tables_holding("").await, world.app.game.db.tables_holding("").await);
    assert_eq!(target.tables_holding("").await.len(), 16);

    world.scratch = copy;
    world.restart(60, &Files::built_in()).await;
    world.message().says("Tour 2/24");
    world.finish().await;
    assert_eq!(world.character(ALICE).await.record.wins, 2);
}

#[tokio::test]
async fn a_backup_taken_while_people_play_is_of_one_moment() {
    let mut world = busy_world().await;
    let store = world.scratch.open().await;
    let backups = async {
        let mut taken = Vec::new();
        for _ in 0..12 {
            taken.push(backup_of(&store).await);
        }
        taken
    };
    let playing = async {
        for _ in 0..12 {
            world.grant(CHLOE, crate::units::Currency::Gems, 1).await;
        }
    };
    for backup in tokio::join!(backups, playing).0.iter().step_by(3) {
        let copy = Scratch::new().await;
        let target = Db::open_unmigrated(&copy.url).await.unwrap();
        target.restore(&backup[..]).await.unwrap();
        target.assert_ledger_adds_up().await;
    }
}

#[tokio::test]
async fn a_damaged_backup_or_a_used_database_is_refused_and_nothing_changes() {
    let mut world = busy_world().await;
    let backup = backup_of(&world.app.game.db).await;
    let copy = Scratch::new().await;
    let target = Db::open_unmigrated(&copy.url).await.unwrap();
    let last_line = backup[..backup.len() - 1].iter().rposition(|byte| *byte == b'\n').unwrap();
    let altered = String::from_utf8(backup.clone()).unwrap().replace("Alice", "Alica");
    for damaged in [&backup[..backup.len() / 2], &backup[..=last_line], altered.as_bytes()] {
        assert!(matches!(verify_backup(damaged), Err(BackupError::Damaged(_))));
        assert!(matches!(target.restore(damaged).await, Err(BackupError::Damaged(_))));
        assert_eq!(target.tables_holding("").await, [""; 0]);
    }
    assert!(matches!(
        verify_backup(&br#"{"estoc_backup":{"schema":999}}"#[..]),
        Err(BackupError::Newer)
    ));

    world.ask(CHLOE, slash!("aide")).await;
    let store = &world.app.game.db;
    let before = backup_of(store).await;
    assert!(matches!(store.restore(&backup[..]).await, Err(BackupError::NotEmpty)));
    assert_eq!(backup_of(store).await, before);
}
