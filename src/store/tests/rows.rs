use futures::future::join_all;

use super::Scratch;
use crate::character::Character;
use crate::content::tests::shipped;
use crate::store::formats::{Mode, Participant, Terms};
use crate::store::{Error, FightRow, OpenError, Reason, Stage, Store};
use crate::units::*;

const SERVER: ServerId = ServerId(u64::MAX - 1);
const ALICE: UserId = UserId(1_234_567_890_123_456_789);
const WHY: Reason = Reason::Fight(MatchId(1));

async fn with_alice() -> (Scratch, Store) {
    let scratch = Scratch::new().await;
    let store = scratch.open().await;
    let mut session = store.write(SERVER).await.unwrap();
    session.save_character(&Character::new(shipped(), ALICE, "Alice")).await.unwrap();
    session.commit().await.unwrap();
    (scratch, store)
}

fn running(id: u64) -> FightRow {
    let host = Participant {
        user: ALICE,
        name: "Alice".into(),
        class: "mage".into(),
        level: Level(9),
        glory: 3,
        energy_share: 0.1,
    };
    FightRow {
        id: MatchId(id),
        channel: ChannelId(7),
        message: None,
        stage: Stage::Running,
        terms: Terms {
            on_field: false,
            computer: None,
            gauges: Vec::new(),
            mode: Mode::Ranked,
            arena: "gue".into(),
            host,
            guest: None,
            paid: true,
            quarry: None,
            party: Vec::new(),
        },
        state: None,
        dice_seed: u64::MAX,
        dice_position: 12,
        version: 2,
        shown_version: 1,
        unshown_since: None,
        deadline: Some(Moment(5)),
        wake_at: None,
        changed_at: Moment(4),
        stored_version: None,
    }
}

#[tokio::test]
async fn a_character_survives_a_restart_and_stays_on_its_server() {
    let (scratch, store) = with_alice().await;
    let name = "Rob'); DROP TABLE characters;-- 🧙";
    let saved = Character {
        level: Level(42),
        class_changed_at: Some(Moment(9)),
        ..Character::new(shipped(), ALICE, name)
    };
    let mut session = store.write(SERVER).await.unwrap();
    session.save_character(&saved).await.unwrap();
    session.commit().await.unwrap();
    store.close().await;

    let store = scratch.open().await;
    assert_eq!(store.read(SERVER).await.unwrap().character(ALICE).await.unwrap(), Some(saved));
    assert_eq!(store.read(ServerId(2)).await.unwrap().character(ALICE).await.unwrap(), None);
}

#[tokio::test(flavor = "multi_thread")]
async fn writers_in_two_processes_lose_no_update() {
    let (scratch, store) = with_alice().await;
    let stores = [store, scratch.open().await];
    let add_one = async |store: &Store| {
        let mut session = store.write(SERVER).await.unwrap();
        let mut character = session.character(ALICE).await.unwrap().unwrap();
        character.experience += 1;
        session.save_character(&character).await.unwrap();
        session.commit().await.unwrap();
    };
    join_all((0..60).map(|index| add_one(&stores[index % 2]))).await;
    assert_eq!(stores[0].count("SELECT experience FROM characters").await, 60);
}

#[tokio::test]
async fn a_balance_moves_with_its_ledger_and_never_below_zero() {
    let (_scratch, store) = with_alice().await;
    for (amount, allowed) in [(50, true), (-20, true), (-31, false)] {
        let mut session = store.write(SERVER).await.unwrap();
        let mut alice = session.character(ALICE).await.unwrap().unwrap();
        assert_eq!(
            session.credit(&mut alice, Currency::Gems, amount, WHY, Moment(0)).await.is_ok(),
            allowed
        );
        if allowed {
            session.commit().await.unwrap();
        }
    }
    assert_eq!(store.count("SELECT gems FROM characters").await, 30);
    store.assert_ledger_adds_up().await;
}

#[tokio::test]
async fn a_fight_comes_back_as_saved_and_refuses_an_outdated_copy() {
    let (_scratch, store) = with_alice().await;
    let (mut session, mut row) = (store.write(SERVER).await.unwrap(), running(1));
    session.save_fight(&mut row).await.unwrap();
    assert_eq!(session.fight(row.id).await.unwrap().as_ref(), Some(&row));

    let mut outdated = row.clone();
    (row.version, row.message, row.deadline) = (3, Some(MessageId(8)), None);
    session.save_fight(&mut row).await.unwrap();
    assert_eq!(session.fight_on_message(MessageId(8)).await.unwrap(), Some(row));
    assert!(matches!(session.save_fight(&mut outdated).await, Err(Error::Conflict)));
}

#[tokio::test]
async fn the_schema_holds_one_duel_a_channel_and_one_fight_a_player() {
    let (_scratch, store) = with_alice().await;
    let is_unique_violation = |error| match error {
        Error::Database(sqlx::Error::Database(error)) => error.is_unique_violation(),
        _ => false,
    };
    let mut session = store.write(SERVER).await.unwrap();
    session.save_fight(&mut running(1)).await.unwrap();
    session.save_fight(&mut FightRow { channel: ChannelId(8), ..running(2) }).await.unwrap();
    session.take_seat(MatchId(1), ALICE).await.unwrap();
    session.commit().await.unwrap();

    let same_channel = store.write(SERVER).await.unwrap().save_fight(&mut running(3)).await;
    assert!(same_channel.is_err_and(is_unique_violation));
    let second_seat = store.write(SERVER).await.unwrap().take_seat(MatchId(2), ALICE).await;
    assert!(second_seat.is_err_and(is_unique_violation));
}

#[tokio::test]
async fn a_request_is_claimed_once_until_it_is_forgotten() {
    let (_scratch, store) = with_alice().await;
    let claims = join_all((0..5).map(|_| store.claim_request(RequestId(9), Moment(10)))).await;
    assert_eq!(claims.into_iter().filter(|claim| matches!(claim, Ok(true))).count(), 1);
    store.forget_requests(Moment(11)).await.unwrap();
    assert!(store.claim_request(RequestId(9), Moment(12)).await.unwrap());
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_left_alone() {
    let (scratch, store) = with_alice().await;
    store
        .run(
            "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
             SELECT 9999, description, success, checksum, 0 FROM _sqlx_migrations WHERE version = 1",
        )
        .await;
    assert!(matches!(Store::open(&scratch.url).await, Err(OpenError::Newer)));
}
