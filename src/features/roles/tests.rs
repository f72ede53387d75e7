//! `/admin role`: who gets which role, what can't be tied, and what a refusal costs.

use crate::app::tests::world::*;
use crate::content::Files;
use crate::game::commands::PickedRole;
use crate::game::{Ability, Caller, Failure};
use crate::units::RoleId;

const WOOD: RoleId = RoleId(7);
const IRON: RoleId = RoleId(8);

async fn with_roles(task_fails: Option<Failure>) -> World {
    let mut world = World::after_a_duel().await;
    world.task_fails = task_fails;
    world.ask(ADMIN, slash!("admin role", ligue = "Ligue Fer", role = IRON)).await;
    world
        .ask(ADMIN, slash!("admin role", ligue = "bois", role = WOOD))
        .await
        .says("Ligue Fer : <@&8>");
    world.wait(0).await;
    world
}

#[tokio::test]
async fn a_role_follows_the_league_through_duels_grants_bars_and_its_untying() {
    let mut world = with_roles(None).await;
    assert_eq!(world.roles, [(ALICE, WOOD), (BOB, WOOD)]);
    world.ask(ADMIN, slash!("admin gloire", utilisateur = ALICE, montant = 500)).await;
    assert_eq!(world.roles, [(BOB, WOOD), (ALICE, IRON)]);
    world.ask(ADMIN, slash!("admin exclure", utilisateur = BOB)).await;
    world.spar(CHLOE, slash!("arene")).await;
    assert_eq!(world.roles, [(ALICE, IRON), (CHLOE, WOOD)]);
    world.ask(ADMIN, slash!("admin role", ligue = "fer")).await;
    world.wait(0).await;
    assert_eq!(world.roles, [(CHLOE, WOOD)]);
}

#[tokio::test]
async fn a_refusal_costs_one_call_and_one_line_and_a_deleted_role_is_untied() {
    for (failure, line, lines) in
        [(Failure::Forbidden, "Discord refuse", 2), (Failure::MessageGone, "a été supprimé", 1)]
    {
        let mut world = with_roles(Some(failure)).await;
        world.follow_the_board(slash!("chasse", zone = "foret")).await;
        world.restart(8 * 86_400, &Files::built_in()).await;
        world.wait(120).await;
        let journal = world.ask(ADMIN, slash!("admin journal")).await.text();
        assert_eq!((world.task_calls, journal.matches(line).count()), (2, lines));
        world.task_fails = None;
        world.ask(ADMIN, slash!("admin role", ligue = "bois", role = WOOD)).await;
        world.wait(0).await;
        assert_eq!(world.roles, [(ALICE, WOOD), (BOB, WOOD)]);
    }
}

#[tokio::test]
async fn a_game_master_can_tie_no_role_that_would_give_them_a_power() {
    let (mut world, own) = (World::new().await, RoleId(101));
    world.ask(ADMIN, slash!("admin reglages", role_mj = own)).await;
    let plain = PickedRole { id: WOOD, has_powers: false, is_within_reach: true };
    for (role, answer) in [
        (PickedRole { has_powers: true, ..plain }, "donne des pouvoirs"),
        (PickedRole { id: own, ..plain }, "donne des pouvoirs"),
        (PickedRole { id: RoleId(SERVER.0), ..plain }, "donne des pouvoirs"),
        (PickedRole { is_within_reach: false, ..plain }, "placé sous"),
        (plain, "Rôles de récompense"),
    ] {
        world.ask(ALICE, slash!("admin role", ligue = "champion", role = role)).await.says(answer);
    }
    world.ask(ADMIN, slash!("admin reglages", role_mj = WOOD)).await.says("récompense une ligue");
    world.ask(ALICE, slash!("admin role", ligue = "carton")).await.says("n'est pas une ligue");
    let caller = Caller { lacking: vec![Ability::ManageRoles], ..world.caller(ADMIN) };
    let reply =
        world.app.handle(&caller, slash!("admin role", ligue = "or", role = IRON), world.now).await;
    world.carry_out(reply).await.unwrap().says("Gérer les rôles");
}
