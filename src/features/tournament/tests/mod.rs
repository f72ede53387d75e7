//! Tournaments, played on a fake clock.

mod property;

use super::bracket::{BoutState, Bracket, Decision};
use super::store::{self, Cancellation, Entrants, Tournament, TournamentPhase};
use super::{Order, TournamentPress, awaited};
use crate::app::Request;
use crate::app::tests::world::*;
use crate::content::Files;
use crate::db::posts::PAUSE_SECONDS;
use crate::game::{Ability, Caller, Failure, Person};
use crate::matches::store::{self as fights, By};
use crate::matches::{Match, MatchPress};
use crate::ui::{Link, Screen};
use crate::units::{ChannelId, Level, RoleId, UserId};

const THREE: [UserId; 3] = [ALICE, BOB, CHLOE];
/// The time to press Prêt, and the bot's last look at the call.
const READY_SECONDS: i64 = 180 + 3 * PAUSE_SECONDS;

impl World {
    /// Without pictures, which are slow.
    async fn open_tournament(&mut self, request: Request, players: &[UserId], lacking: &[Ability]) {
        let admin =
            Caller { lacking: [lacking, &[Ability::Attach]].concat(), ..self.caller(ADMIN) };
        let reply = self.app.handle(&admin, request, self.now).await;
        assert_eq!(self.carry_out(reply).await, None);
        let enter = self.posts.values().next_back().unwrap().1.button("S'inscrire");
        for user in players {
            self.now = self.now.plus_seconds(1);
            self.ask(*user, enter.clone()).await.says("Tu y participes");
            self.wait(0).await;
        }
    }

    async fn in_a_tournament(players: &[UserId], lacking: &[Ability]) -> Self {
        let mut world = Self::of_knights().await;
        world.open_tournament(slash!("admin tournoi"), players, lacking).await;
        world.order(Order::Launch).await;
        world.wait(3).await;
        world
    }

    async fn tournament(&self) -> (Tournament, Entrants) {
        store::find(&mut self.app.game.db.read(SERVER).await.unwrap()).await.unwrap().unwrap()
    }

    pub async fn is_in_a_tournament(&self) -> bool {
        let found = store::find(&mut self.app.game.db.read(SERVER).await.unwrap()).await.unwrap();
        found.is_some_and(|it| it.0.phase == TournamentPhase::Running)
    }

    /// One that has started is left to end by itself.
    pub async fn hold_no_more_tournaments(&mut self) {
        let found = store::find(&mut self.app.game.db.read(SERVER).await.unwrap()).await.unwrap();
        if found.is_some() && !self.is_in_a_tournament().await {
            // The second stops the repeats.
            for _ in 0..2 {
                self.order(Order::Cancel).await;
            }
        }
    }

    async fn bout_state(&self, place: usize) -> BoutState {
        self.tournament().await.0.bracket.bouts[place].state
    }

    async fn order(&mut self, order: Order) -> Screen {
        let number = self.tournament().await.0.number;
        self.ask(ADMIN, press(TournamentPress::GiveOrder(number, order))).await
    }

    async fn get_ready(&mut self, users: &[UserId]) {
        for user in users {
            let owed = awaited(&self.app.game, SERVER, *user).await.unwrap();
            self.ask(*user, press(owed.expect("a call"))).await.says("✅");
        }
        self.wait(0).await;
    }

    async fn fight_of(&self, user: UserId) -> Option<Match> {
        let session = &mut self.app.game.db.read(SERVER).await.unwrap();
        fights::load(&self.app.game, session, By::Player(user)).await.unwrap()
    }

    async fn beat(&mut self, winner: UserId, loser: UserId) {
        self.get_ready(&[winner, loser]).await;
        self.ask(loser, press(MatchPress::ConfirmForfeit(self.fight_of(loser).await.unwrap().id)))
            .await;
        self.wait(PAUSE_SECONDS).await;
    }

    async fn prizes(&self) -> Vec<(i64, i64)> {
        let sql = "SELECT user_id, amount FROM ledger WHERE reason LIKE 'tournament:%' ORDER BY amount DESC, user_id";
        self.app.game.db.pairs(sql).await
    }

    fn tournament_post(&self) -> &Screen {
        let mut all = self.posts.values().rev().map(|it| &it.1);
        all.find(|it| it.title.contains("Tournoi")).unwrap()
    }
}

#[test]
fn every_size_seats_everyone_once_and_keeps_the_best_seeds_apart() {
    for players in 3..=64 {
        let mut bracket = Bracket::new(players);
        let first = bracket.round(0);
        let mut seeds: Vec<_> = first.clone().flat_map(|it| bracket.sides(it)).flatten().collect();
        seeds.sort_unstable();
        assert_eq!(seeds, Vec::from_iter(0..players));
        let byes = first.clone().filter_map(|it| bracket.winner(it));
        assert!(byes.clone().all(|seed| usize::from(seed) < byes.clone().count()));
        for place in
            (0..bracket.bouts.len()).filter(|it| !Bracket::new(players).bouts[*it].is_done())
        {
            assert!(bracket.current_round().contains(&place));
            bracket.bouts[place].state =
                BoutState::Done(bracket.better_side(place), Decision::Seeding);
        }
        assert_eq!(bracket.podium(), [Some(0), Some(1), (players > 3).then_some(3), Some(2)]);
    }
}

#[tokio::test]
async fn one_command_leads_from_the_sign_up_to_the_podium_and_a_newcomer_fights_at_level_50() {
    let mut world = World::of_knights().await;
    world.ask(ADMIN, slash!("admin reglages", annonces = ChannelId(30))).await;
    world.ask(ADMIN, slash!("admin role", ligue = "champion", role = RoleId(7))).await;
    world.edit(CHLOE, |it| it.rating.points = 1600).await;
    let opening = slash!("admin tournoi", debut = "12h30", gemmes = 1000);
    world.open_tournament(opening, &[ALICE, ZOE], &[]).await;
    world.subscribe(ZOE).await;
    world.ask(BOB, world.tournament_post().button("Lancer")).await.says("Demande à un admin");
    world.ask(ADMIN, world.tournament_post().button("Lancer")).await.says("au moins 3");
    world.ask(CHLOE, slash!("jouer")).await.says("attend ton inscription");
    world.skip(60).await;
    world.ask(CHLOE, world.tournament_post().button("S'inscrire")).await;
    world.skip(1140).await;
    world.tournament_post().says("<t:1781087400:F>").says("3/64").says("Chloé, Zoé, Alice");
    assert!(matches!(&world.directs[..], [(ZOE, text)] if text.contains("va commencer")));
    world.skip(600).await;
    world.wait(3).await;
    world.ask(BOB, press(TournamentPress::Enter(1))).await.says("closes");

    // Chloé has the best rating, and the bye.
    assert_eq!(world.threads, ["🏟️ Tournoi n° 1 · Demi-finale 2"]);
    assert_eq!(world.pings.last().unwrap().1, [ALICE, ZOE]);
    world.ask(CHLOE, press(TournamentPress::Ready(1, 1))).await.says("ne t'attend pas");
    world.ask(ZOE, slash!("chasse")).await;
    world.get_ready(&[ZOE, ALICE]).await;
    let duel = world.fight_of(ZOE).await.unwrap();
    assert!(duel.fight.unwrap().setup.kits.iter().all(|it| it.level == Level(50)));
    assert_eq!(duel.channel, ChannelId(5000));
    world.forfeit(ALICE).await;
    world.message().button("Tournoi");
    world.wait(PAUSE_SECONDS).await;
    world.beat(ZOE, CHLOE).await;

    world
        .tournament_post()
        .says("🥇 **Zoé** · 1 000 💎\n🥈 **Chloé** · 500 💎\n🥉 **Alice** · 250 💎");
    assert_eq!(world.prizes().await, [(ZOE.0 as i64, 1000), (3, 500), (1, 250)]);
    assert_eq!(world.character(ZOE).await.worn_title(), Some("champion"));
    assert_eq!(
        (world.roles.clone(), world.energy_share(ALICE).await),
        (vec![(ZOE, RoleId(7))], 1.0)
    );
    assert!(world.pings.iter().any(|it| it.0.contains("remporte le tournoi")));
    let bouts = world.ask(BOB, world.tournament_post().button("Matchs")).await;
    let bout = world.ask(BOB, bouts.says("**Zoé** bat **Chloé**").button("Finale")).await;
    world.ask(BOB, bout.says("<#5001>").button("Revoir")).await.says("**Zoé** remporte");
    world.ask(ADMIN, slash!("admin journal")).await.says("tournoi 1 ouvert");
}

#[tokio::test]
async fn whoever_is_not_ready_loses_but_never_to_an_outage_or_a_deleted_call() {
    let mut world = World::in_a_tournament(&THREE, &[]).await;
    world.get_ready(&[CHLOE]).await;
    world.skip(170).await;
    world.restart(60, &Files::built_in()).await;
    world.skip(170).await;
    world.posts.retain(|_, it| it.0 != ChannelId(5000));
    world.wait(60).await;
    world.gateway.is_silent = true;
    world.wait(READY_SECONDS).await;
    assert!(matches!(world.bout_state(1).await, BoutState::Called { ready: [false, true], .. }));
    world.gateway.is_silent = false;
    world.wait(3).await;
    assert_eq!(world.bout_state(1).await, BoutState::Done(1, Decision::Absence));
    world.wait(READY_SECONDS).await;
    assert_eq!(world.bout_state(2).await, BoutState::Done(0, Decision::Seeding));
}

#[tokio::test]
async fn nobody_loses_to_a_press_that_went_unheard_or_a_call_that_could_not_be_redrawn() {
    let mut world = World::in_a_tournament(&THREE, &[]).await;
    world.skip(170).await;
    world.app.missed(BOB, &press(TournamentPress::Ready(1, 1)), world.now);
    world.wait(170).await;
    assert!(matches!(world.bout_state(1).await, BoutState::Called { .. }));
    world.channel_fails = Some(Failure::Forbidden);
    world.wait(60).await;
    assert_eq!(
        world.tournament().await.0.phase,
        TournamentPhase::Cancelled(Cancellation::Unreachable)
    );
}

#[tokio::test]
async fn being_ready_calls_off_one_private_fight_and_no_more() {
    let mut world = World::in_a_tournament(&THREE, &[]).await;
    for is_called_off in [true, false] {
        world.ask(BOB, slash!("arene")).await;
        world.ask(BOB, press(TournamentPress::Ready(1, 1))).await.says("C'est noté");
        assert_eq!(world.fight_of(BOB).await.is_none(), is_called_off);
    }
}

#[tokio::test]
async fn a_draw_goes_to_the_greater_share_of_energy() {
    let mut world = World::in_a_tournament(&THREE, &[]).await;
    world
        .restart(0, &Files::built_in().edited("combat.yml", "turn_limit: 24", "turn_limit: 2"))
        .await;
    world.get_ready(&[BOB, CHLOE]).await;
    while let Some(actor) = world.actor() {
        world.press(actor, if actor == CHLOE { "Simple" } else { "Repos" }).await;
    }
    world.wait(0).await;
    assert_eq!(world.bout_state(1).await, BoutState::Done(1, Decision::Energy));
}

#[tokio::test]
async fn without_threads_matches_take_turns_and_one_refusal_is_enough_to_know() {
    let eight = Vec::from_iter((100..108).map(UserId));
    for lacking in [&[Ability::Threads][..], &[]] {
        let mut world = World::new().await;
        world.task_fails = Some(Failure::Forbidden);
        world.open_tournament(slash!("admin tournoi"), &eight, lacking).await;
        world.order(Order::Launch).await;
        world.wait(3).await;
        for [winner, loser] in [[0, 7], [3, 4], [1, 6], [2, 5], [0, 3], [1, 2], [0, 1]] {
            let bouts = world.tournament().await.0.bracket.bouts;
            assert_eq!(bouts.iter().filter(|it| it.is_live()).count(), 1);
            world.beat(eight[winner], eight[loser]).await;
        }
        assert_eq!((world.prizes().await.len(), world.task_calls), (4, 1 - lacking.len()));
    }
}

#[tokio::test]
async fn a_match_whose_thread_is_deleted_is_played_again_in_the_channel() {
    for is_heard in [true, false] {
        let (mut world, thread) = (World::in_a_tournament(&THREE, &[]).await, ChannelId(5000));
        world.deleted_channels.push(thread);
        if is_heard {
            world.get_ready(&[BOB, CHLOE]).await;
            world.app.channel_deleted(SERVER, thread, world.now).await;
        } else {
            world.wait(READY_SECONDS + 2 * PAUSE_SECONDS).await;
        }
        world.get_ready(&[BOB, CHLOE]).await;
        assert_eq!(world.fight_of(BOB).await.unwrap().channel, world.channel);
        assert_eq!(world.threads.len(), 1);
    }
}

#[tokio::test]
async fn an_admin_replays_removes_and_cancels_and_nobody_else_can() {
    let mut world = World::in_a_tournament(&THREE, &[]).await;
    world.beat(BOB, CHLOE).await;
    let page = world.ask(ADMIN, press(TournamentPress::Bout(1, 1))).await;
    let confirm = world.ask(ADMIN, page.button("rejouer")).await.button("Confirmer");
    world.ask(CHLOE, confirm.clone()).await.says("Demande à un admin");
    world.ask(ADMIN, confirm.clone()).await;
    world.ask(ADMIN, confirm).await.says("rien fait");
    assert_eq!(world.bout_state(2).await, BoutState::Waiting);

    world.get_ready(&[BOB, CHLOE]).await;
    world.ask(ADMIN, slash!("admin tournoi", gemmes = 5)).await.says("déjà ouvert");
    let management = world.ask(ADMIN, slash!("admin tournoi")).await;
    let question = world.ask(ADMIN, management.button("Bob")).await;
    world.ask(ADMIN, question.button("Confirmer")).await;
    assert_eq!(world.bout_state(1).await, BoutState::Done(1, Decision::Withdrawal));
    world.get_ready(&[ALICE, CHLOE]).await;
    world.order(Order::Cancel).await.says("annulé");
    assert!(!world.in_fight(ALICE).await && world.prizes().await.is_empty());
    let journal = world.ask(ADMIN, slash!("admin journal")).await;
    journal.says("1 rejoué").says("<@2> · retrait").says("1 annulé");
}

#[tokio::test]
async fn a_weekly_one_comes_back_until_it_is_stopped_and_a_missed_start_crowns_nobody() {
    const DAY: i64 = 86_400;
    let (mut world, files) = (World::of_knights().await, Files::built_in());
    world.ask(ADMIN, slash!("admin tournoi", hebdomadaire = true)).await.says("besoin d'une heure");
    world.ask(ADMIN, slash!("admin tournoi", debut = "bientôt")).await.says("Je ne comprends pas");
    let weekly = slash!("admin tournoi", debut = "jeudi 12h", hebdomadaire = true, format = 1);
    world.open_tournament(weekly, &THREE, &[Ability::Threads]).await;
    world.ask(ZOE, press(TournamentPress::Enter(1))).await.says("dès le niveau 8");
    let first = world.tournament().await.0.starts_at.unwrap();
    world.restart(DAY + 3600, &files).await;
    assert_eq!(world.tournament().await.0.phase, TournamentPhase::Cancelled(Cancellation::Missed));
    world.tournament_post().says("hors ligne").says("Le prochain");

    world.restart(4 * DAY, &files).await;
    let (second, entrants) = world.tournament().await;
    assert_eq!((second.starts_at, second.is_levelled), (Some(first.plus_seconds(7 * DAY)), false));
    assert!(
        second.has_threads && entrants.0.is_empty() && world.tournament_post().title.ends_with('2')
    );
    world.ask(ALICE, press(TournamentPress::Enter(1))).await.says("est passé");
    world.restart(3 * DAY - 3600, &files).await;
    world.tournament_post().says("faute de joueurs");
    world.order(Order::Cancel).await;
    world.restart(6 * DAY, &files).await;
    assert_eq!(world.tournament().await.0.number, 2);
}

#[tokio::test]
async fn sixty_four_long_names_fit_a_phone_at_every_round_and_a_sixty_fifth_is_told() {
    let mut world = World::new().await;
    world.act(ADMIN, slash!("admin tournoi")).await;
    for user in (100..165).map(UserId) {
        let person =
            Person { name: format!("@everyone <b>{user} WWWWWWWWWWWWWWW"), ..person(user) };
        let caller = Caller { person, ..world.caller(user) };
        let reply = world.app.handle(&caller, press(TournamentPress::Enter(1)), world.now).await;
        let screen = world.carry_out(reply).await.unwrap();
        screen.says(if user.0 < 164 { "Tu y participes" } else { "complet" }).assert_fits_a_phone();
    }
    world.ask(ADMIN, slash!("admin tournoi")).await.assert_fits_a_phone();
    world.order(Order::Launch).await;
    for _ in 0..6 {
        for page in [press(Link::Tournament), press(TournamentPress::Bouts(1, 0))] {
            world.ask(UserId(100), page).await.assert_fits_a_phone();
        }
        let mut tx = world.app.game.write(SERVER, world.now).await.unwrap();
        let (mut tournament, _) = store::find(&mut tx).await.unwrap().unwrap();
        for place in tournament.bracket.current_round() {
            tournament.bracket.bouts[place].state = BoutState::Done(0, Decision::Seeding);
        }
        store::save(&mut tx, &tournament).await.unwrap();
        tx.commit().await.unwrap();
    }
    world.wait(2 * PAUSE_SECONDS).await;
    assert!(world.tournament_post().says("🥇").picture.is_some());
}

#[tokio::test]
async fn starting_before_the_time_announced_asks_first() {
    let mut world = World::of_knights().await;
    world.open_tournament(slash!("admin tournoi", debut = "demain 21h"), &THREE, &[]).await;
    let question = world.ask(ADMIN, world.tournament_post().button("Lancer")).await;
    assert_eq!(world.tournament().await.0.phase, TournamentPhase::SignUp);
    world.ask(ADMIN, question.says("3 inscriptions").button("Confirmer")).await;
    assert_eq!(world.tournament().await.0.phase, TournamentPhase::Running);
}
