use futures::future::join_all;

use crate::db::tests::Scratch;
use crate::db::{Db, Session, servers};
use crate::player::store::Reason;
use crate::player::{Character, store};
use crate::units::*;

const SERVER: ServerId = ServerId(u64::MAX - 1);
const ALICE: UserId = UserId(1_234_567_890_123_456_789);
const WHY: Reason = Reason::Match(MatchId(1));

async fn with_alice() -> (Scratch, Db) {
    let scratch = Scratch::new().await;
    let db = scratch.open().await;
    let mut session = locked(&db).await;
    store::save(&mut session, &Character::new(ALICE, "Alice")).await.unwrap();
    session.commit().await.unwrap();
    (scratch, db)
}

#[tokio::test]
async fn a_character_survives_a_restart_and_stays_on_its_server() {
    let (scratch, db) = with_alice().await;
    let name = "Rob'); DROP TABLE characters;-- 🧙";
    let saved = Character {
        level: Level(42),
        class_changed_at: Some(Moment(9)),
        ..Character::new(ALICE, name)
    };
    let mut session = locked(&db).await;
    store::save(&mut session, &saved).await.unwrap();
    session.commit().await.unwrap();
    db.close().await;

    let db = scratch.open().await;
    assert_eq!(store::find(&mut db.read(SERVER).await.unwrap(), ALICE).await.unwrap(), Some(saved));
    assert_eq!(store::find(&mut db.read(ServerId(2)).await.unwrap(), ALICE).await.unwrap(), None);
}

#[tokio::test(flavor = "multi_thread")]
async fn writers_in_two_processes_lose_no_update() {
    let (scratch, db) = with_alice().await;
    let dbs = [db, scratch.open().await];
    let add_one = async |db: &Db| {
        let mut session = locked(db).await;
        let mut character = store::find(&mut session, ALICE).await.unwrap().unwrap();
        character.experience += 1;
        store::save(&mut session, &character).await.unwrap();
        session.commit().await.unwrap();
    };
    join_all((0..60).map(|index| add_one(&dbs[index % 2]))).await;
    assert_eq!(dbs[0].count("SELECT experience FROM characters").await, 60);
}

#[tokio::test]
async fn a_balance_moves_with_its_ledger_and_never_below_zero() {
    let (_scratch, db) = with_alice().await;
    for (amount, allowed) in [(50, true), (-20, true), (-31, false)] {
        let mut session = locked(&db).await;
        let mut alice = store::find(&mut session, ALICE).await.unwrap().unwrap();
        assert_eq!(
            store::credit(&mut session, &mut alice, (Currency::Gems, amount), WHY, Moment(0))
                .await
                .is_ok(),
            allowed
        );
        if allowed {
            session.commit().await.unwrap();
        }
    }
    assert_eq!(db.count("SELECT gems FROM characters").await, 30);
    db.assert_ledger_adds_up().await;
}

async fn locked(db: &Db) -> Session {
    let mut session = db.begin(SERVER).await.unwrap();
    servers::create(&mut session, ()).await.unwrap();
    servers::lock(&mut session).await.unwrap().unwrap();
    session
}
