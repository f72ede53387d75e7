//! `/admin cadeau`.

use crate::app::tests::world::*;
use crate::units::{RoleId, ServerId};

#[tokio::test]
async fn each_member_claims_once_even_after_deleting_their_data() {
    let mut world = World::new().await;
    world.ask(ALICE, slash!("admin cadeau", gemmes = 50)).await.says("Demande à un admin");
    world.ask(ADMIN, slash!("admin cadeau", gemmes = -5)).await.says("entre 1 et");
    world.act(ADMIN, slash!("admin cadeau", gemmes = 50)).await;
    let claim = world.shown_off[0].says("50 💎").button("Réclamer");
    let callers = [0; 3].map(|_| world.caller(ZOE));
    futures::future::join_all(
        callers.iter().map(|it| world.app.handle(it, claim.clone(), world.now)),
    )
    .await;
    assert_eq!(world.gems(ZOE).await, 50);
    world.forget(ZOE).await;
    assert_eq!(world.app.game.db.tables_holding(&ZOE.to_string()).await, [""; 0]);
    world.ask(ZOE, claim.clone()).await.says("déjà réclamé");
    world.ask(BOB, claim.clone()).await.says("+50 💎");
    world.ask(ADMIN, slash!("admin journal")).await.says("cadeau de 50 💎");
    world.server = ServerId(11);
    world.ask(CHLOE, claim).await;
    assert_eq!(world.gems(CHLOE).await, 0);
    world.app.game.db.assert_ledger_adds_up().await;
}

#[tokio::test]
async fn a_gift_for_a_role_is_for_its_holders_and_everyones_role_is_no_limit() {
    let mut world = World::new().await;
    for role in [101, SERVER.0] {
        world.act(ADMIN, slash!("admin cadeau", gemmes = 50, role = RoleId(role))).await;
        let claim = world.shown_off.pop().unwrap().button("Réclamer");
        world.ask(ALICE, claim.clone()).await.says("+50 💎");
        world.ask(BOB, claim).await.says(if role == 101 {
            "réservé au rôle <@&101>"
        } else {
            "+50 💎"
        });
    }
}
