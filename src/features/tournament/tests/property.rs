//! Whatever happens, a tournament ends and pays once. `ESTOC_TOURNAMENT_SIZES=all` runs every size.

use super::*;
use crate::app::tests::cut_short;
use crate::engine::{Dice, SeededDice};
use crate::features::account;
use crate::matches::computer::suggest;

/// Short clocks, and fights of two turns, which are drawn unless someone gives up.
fn quick() -> Files {
    let files = Files::built_in().edited("combat.yml", "turn_limit: 24", "turn_limit: 2");
    files.edited("tournaments.yml", "ready_seconds: 180", "ready_seconds: 10")
}

/// What a player does about their match, if anything.
async fn next_request(
    world: &World,
    dice: &mut SeededDice,
    user: UserId,
) -> Option<(UserId, Request)> {
    let number = world.tournament().await.0.number;
    let own = match (world.fight_of(user).await, dice.pick(100)) {
        (_, 0) => press(TournamentPress::Leave(number)),
        (None, 1..=15) => return None,
        (None, 16..=20) => slash!("chasse"),
        (Some(fight), 1..=6) if fight.spec.is_bout() => {
            return Some((ADMIN, slash!("admin liberer", utilisateur = user)));
        }
        (Some(fight), 7..=60) if fight.spec.is_bout() => {
            press(MatchPress::ConfirmForfeit(fight.id))
        }
        (Some(fight), _) if fight.spec.is_bout() => {
            press(suggest(&world.app.game, SERVER, user).await.unwrap()?)
        }
        _ => press(awaited(&world.app.game, SERVER, user).await.unwrap()?),
    };
    Some((user, own))
}

/// A crash, a deletion of data or of a thread, a bar, or a match that is played again.
async fn disturb(world: &mut World, dice: &mut SeededDice, user: UserId) {
    let (tournament, now) = (world.tournament().await.0, world.now);
    let place = dice.pick(tournament.bracket.bouts.len());
    match dice.pick(10) {
        0 => while !account::forget_some(&world.app.game, SERVER, user, now).await.unwrap() {},
        1 => drop(world.send(ADMIN, slash!("admin exclure", utilisateur = user)).await),
        2 => drop(world.order(Order::Replay(place, tournament.bracket.bouts[place].calls)).await),
        3 if let Some(thread) = tournament.bracket.bouts[place].thread => {
            world.deleted_channels.push(thread);
            world.app.channel_deleted(SERVER, thread, now).await;
        }
        _ => {
            cut_short(dice.pick(150), world.wait(3)).await;
            world.crash(dice.draw_seed()).await;
        }
    }
}

async fn hold(size: u64) -> TournamentPhase {
    let (mut world, dice) = (World::new().await, &mut SeededDice::new(size));
    world.restart(0, &quick()).await;
    let players = Vec::from_iter((100..100 + size).map(UserId));
    let lacking = if size % 4 == 1 { &[Ability::Threads][..] } else { &[] };
    world.open_tournament(slash!("admin tournoi"), &players, lacking).await;
    world.order(Order::Launch).await;
    let absent: Vec<_> = players.iter().copied().filter(|_| dice.roll(0.15)).collect();
    for _ in 0..100 * size {
        let (tournament, entrants) = world.tournament().await;
        if tournament.is_over() {
            break;
        }
        let bracket = &tournament.bracket;
        let live = (0..bracket.bouts.len()).filter(|it| bracket.bouts[*it].is_live());
        let called = live.flat_map(|it| bracket.sides(it)).filter_map(|it| entrants.playing(it));
        for user in called.map(|it| it.user).filter(|it| !absent.contains(it)) {
            match next_request(&world, dice, user).await {
                Some((who, request)) if dice.roll(0.05) => {
                    cut_short(dice.pick(120), world.send(who, request)).await;
                    world.crash(dice.draw_seed()).await;
                }
                Some((who, request)) => assert!(
                    world.send(who, request).await.is_none_or(|it| !it.text().contains("a coincé"))
                ),
                None => {}
            }
        }
        if dice.roll(0.15) {
            let user = players[dice.pick(players.len())];
            disturb(&mut world, dice, user).await;
        }
        world.wait(3).await;
    }
    world.restart(60, &quick()).await;

    let ((tournament, entrants), db) = (world.tournament().await, &world.app.game.db);
    assert!(tournament.is_over(), "{size}: {tournament:?}");
    let podium = tournament.bracket.podium().into_iter().zip([500, 250, 125, 125]);
    let owed =
        podium.filter_map(|(seed, gems)| Some((entrants.playing(seed)?.user.0 as i64, gems)));
    let mut owed: Vec<_> = owed.filter(|_| tournament.phase == TournamentPhase::Won).collect();
    owed.sort_by_key(|(user, gems)| (-gems, *user));
    assert_eq!(world.prizes().await, owed, "{size}");
    assert_eq!(
        db.count("SELECT COUNT(*) FROM fights WHERE ending IS NULL AND guest_id IS NOT NULL").await,
        0
    );
    let names: std::collections::BTreeSet<_> = world.threads.iter().collect();
    assert_eq!(names.len(), world.threads.len());
    db.assert_ledger_adds_up().await;
    tournament.phase
}

#[tokio::test]
async fn it_always_ends_with_one_champion_or_a_cancellation_and_pays_each_prize_once() {
    let sizes = match std::env::var("ESTOC_TOURNAMENT_SIZES") {
        Ok(_) => Vec::from_iter(3..=64),
        Err(_) => vec![3, 4, 5, 7, 18],
    };
    let mut won = 0;
    for size in &sizes {
        won += usize::from(Box::pin(hold(*size)).await == TournamentPhase::Won);
    }
    println!("{won} of {} had a champion", sizes.len());
    assert!(2 * won > sizes.len());
}
