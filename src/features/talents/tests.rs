//! `/st`: spending, resets, the reminder, and the talent that rests in real time.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{ResetKey, TalentPress};
use crate::app::tests::world::*;
use crate::content::Files;
use crate::game::{Call, Caller};
use crate::ui::{Row, Screen};
use crate::units::{Currency, Language, UserId};

impl World {
    async fn unspent(&self, user: UserId) -> u32 {
        self.character(user).await.ranks(&self.app.game.content).unspent
    }

    async fn advise(&mut self, user: UserId, branch: &str) -> Screen {
        let advise = TalentPress::AdviseTalents(Some(branch.to_owned()), self.unspent(user).await);
        self.ask(user, press(advise)).await
    }

    /// The confirmation of the reset whose menu entry holds `label`.
    async fn offer(&mut self, label: &str) -> Screen {
        let tree = self.ask(ALICE, slash!("st")).await;
        self.ask(ALICE, tree.button(label)).await
    }
}

impl Screen {
    /// An entry of one of its menus, with its mark.
    #[track_caller]
    fn lists(&self, entry: &str) -> &Self {
        let mut choices = self
            .rows
            .iter()
            .flat_map(|row| if let Row::Menu { choices, .. } = row { &choices[..] } else { &[] });
        assert!(
            choices.any(|it| format!("{} {}", it.icon, it.label).contains(entry)),
            "no {entry} in {:?}",
            self.presses()
        );
        self
    }
}

/// Alice has a full Combat branch, and no money.
async fn veteran() -> World {
    let mut world = World::new().await;
    world.set_level(ALICE, 74).await;
    world.advise(ALICE, "combat").await.says("73/73");
    world
}

#[tokio::test]
async fn fifty_points_take_one_press_and_ranks_come_several_at_once() {
    let mut world = World::new().await;
    world.set_level(ALICE, 56).await;
    let tree = world.ask(ALICE, slash!("st")).await;
    let survie = world.ask(ALICE, tree.says("**55** points").button("Survie")).await;
    assert!(survie.lists("🔒 Endurance 0/5").picture.as_ref().unwrap().png.starts_with(b"\x89PNG"));
    let quick = world.ask(ALICE, survie.button("+1 Vitalité")).await;
    quick.lists("✅ Vitalité 1/5").button("+1 Endurance");
    let learn = world
        .ask(ALICE, survie.button("Vitalité 0/5"))
        .await
        .says("Au rang 5 : Énergie maximale +5 %")
        .button("+4 rangs");
    world.ask(ALICE, learn.clone()).await;
    world
        .ask(ALICE, learn)
        .await
        .lists("✅ Vitalité 5/5")
        .lists("⬜ Endurance")
        .says("**50** points");

    world.ask(ALICE, tree.button("Voie conseillée")).await.says("a changé");
    let tree = world.ask(ALICE, slash!("st")).await;
    world.ask(ALICE, tree.button("Voie conseillée (50 pt)")).await.says("Restants : **0**");
}

#[tokio::test]
async fn every_page_fits_in_both_languages() {
    let mut world = veteran().await;
    let content = world.app.game.content.clone();
    for language in Language::ALL {
        world.language = language;
        let branches = content.branches.keys().map(|key| TalentPress::Branch(key.to_owned()));
        for page in
            content.talents.keys().map(|key| TalentPress::Talent(key.to_owned())).chain(branches)
        {
            world.ask(ALICE, press(page)).await.assert_fits_a_phone();
        }
    }
}

#[tokio::test]
async fn talents_count_in_a_duel_and_cannot_change_during_one() {
    let mut world = World::of_knights().await;
    world.advise(ALICE, "utilite").await;
    world.open_duel(challenge(Some(BOB), true)).await;
    world.advise(BOB, "combat").await.says("en plein combat");
    world
        .ask(ALICE, press(TalentPress::Reset(ResetKey::Full, 1500, 29, 0)))
        .await
        .says("en plein combat");
    world.finish().await;
    // Astuce and Érudition give 15 % more experience, and the duel is fought without Fortune.
    world.message().says("+3 105 XP · +60 gemmes");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_reset_confirmed_twice_charges_once() {
    let mut world = veteran().await;
    world.grant(ALICE, Currency::Gems, 12_000).await;
    let confirm = world
        .offer("Toute la branche")
        .await
        .says("**73** pt")
        .says("**5 000 💎**")
        .button("Confirmer");
    let press = async |_| world.app.handle(&world.caller(ALICE), confirm.clone(), world.now).await;
    futures::future::join_all([1, 2, 3].map(press)).await;
    assert_eq!((world.character(ALICE).await.wallet.gems, world.unspent(ALICE).await), (7000, 73));

    // Nor does the old button work on the same build made again.
    world.advise(ALICE, "combat").await;
    world.ask(ALICE, confirm).await.says("a changé");
    assert_eq!((world.character(ALICE).await.wallet.gems, world.unspent(ALICE).await), (7000, 0));
}

#[tokio::test]
async fn a_reset_confirmed_after_the_money_has_gone_charges_nothing() {
    let mut world = veteran().await;
    world.grant(ALICE, Currency::Riozs, 1500).await;
    let confirm = world.offer("trois branches").await.says("1 500 Riozs").button("Confirmer");
    world.grant(ALICE, Currency::Riozs, -1).await;
    world.ask(ALICE, confirm.clone()).await.says("tu n'as que 1 499 Riozs");
    assert_eq!(world.unspent(ALICE).await, 0);
    world.grant(ALICE, Currency::Riozs, 1).await;
    world.ask(ALICE, confirm).await.says("**73** points");
    assert_eq!(world.character(ALICE).await.wallet.riozs, 0);
}

#[tokio::test]
async fn the_specialisation_reset_is_free_once_in_seven_days() {
    let mut world = veteran().await;
    let free =
        world.offer("spécialisation").await.says("gratuit").says("**12** pt").button("Confirmer");
    world.ask(ALICE, free).await.says("**12** points");
    world.advise(ALICE, "combat").await;
    world.now = world.now.plus_seconds(7 * 86_400 - 1);
    let paid = world.offer("spécialisation").await.says("3 000 💎").button("Confirmer");
    world.now = world.now.plus_seconds(1);
    world.grant(ALICE, Currency::Gems, 3000).await;
    world.ask(ALICE, paid).await.says("a changé");
    world.offer("spécialisation").await.says("gratuit");
}

#[tokio::test]
async fn points_taken_back_come_off_the_bottom_of_the_tree_and_do_not_return_unasked() {
    let mut world = veteran().await;
    world.set_level(ALICE, 68).await.says("6 pt");
    world
        .ask(ALICE, slash!("st", vue = 0))
        .await
        .lists("⬜ Apocalypse 0/1")
        .lists("Maîtrise Mêlée 5/5");
    world.grant(ALICE, Currency::TalentPoints, 10).await;
    assert_eq!(world.unspent(ALICE).await, 10);
}

#[tokio::test]
async fn the_reminder_follows_a_command_once_a_minute_outside_fights_until_turned_off() {
    let mut world = World::of_knights().await;
    let profile = slash!("profil");
    for (seconds, reminders) in [(0, 1), (59, 1), (1, 2)] {
        world.now = world.now.plus_seconds(seconds);
        world.ask(ALICE, profile.clone()).await;
        assert_eq!(world.asides.len(), reminders);
    }
    assert_eq!(world.asides[0].body, "⚡ Tu as 29 point(s) de talent à dépenser ! (`/st`)");

    world.open_duel(challenge(Some(BOB), true)).await;
    world.now = world.now.plus_seconds(600);
    world.ask(ALICE, profile.clone()).await;
    assert_eq!(world.asides.len(), 2);
    world.forfeit(BOB).await;
    world.asides.truncate(2);
    let tree = world.ask(ALICE, world.asides[0].button("Couper")).await;
    world.ask(ALICE, profile.clone()).await;
    assert_eq!(world.asides.len(), 2);
    world.ask(ALICE, tree.button("Remettre")).await;
    world.ask(ALICE, profile).await;
    assert_eq!(world.asides.len(), 3);
}

#[tokio::test]
async fn the_reminder_follows_a_hunt_and_only_for_points_that_can_be_spent() {
    let mut world = World::of_knights().await;
    let board = world.ask(ALICE, slash!("chasse")).await;
    world.asides.clear();
    world.hunt_with(board, "Simple").await;
    assert_eq!(world.asides.len(), 1);

    world.set_level(ALICE, 250).await;
    for branch in ["combat", "survie", "utilite"] {
        world.advise(ALICE, branch).await;
    }
    world.now = world.now.plus_seconds(600);
    world.ask(ALICE, slash!("profil")).await;
    assert_eq!((world.unspent(ALICE).await, world.asides.len()), (30, 1));
}

#[tokio::test]
async fn dernier_rempart_saves_in_every_duel_and_on_hunts_once_in_three_hours_across_a_restart() {
    let mut world = World::of_knights().await;
    let deadly = Files::built_in().edited("hunts.yml", "monster_damage: ", "monster_damage: 9 #");
    world.restart(0, &deadly).await;
    world.set_level(ALICE, 100).await;
    world.advise(BOB, "survie").await.lists("✅ Dernier rempart");
    let is_saved = async |world: &mut World, start| {
        let mut board = world.send(BOB, start).await.unwrap();
        let mut told = board.text();
        while world.in_fight(BOB).await {
            board = world.ask(BOB, board.button_or_way_there("Repos")).await;
            told += &board.text();
        }
        told.contains("échappe à la mort")
    };
    let hunt = || slash!("chasse", zone = "crypte");
    assert!(is_saved(&mut world, hunt()).await);
    world.restart(3 * 3600 - 1, &deadly).await;
    world
        .ask(BOB, press(TalentPress::Talent("dernier_rempart".into())))
        .await
        .says("De nouveau prêt");
    world.open_duel(challenge(Some(BOB), false)).await;
    let mut told = String::new();
    while let Some(actor) = world.actor() {
        world.play_for(actor).await;
        told += &world.message().text();
    }
    assert!(told.contains("échappe à la mort") && !is_saved(&mut world, hunt()).await);
    world.now = world.now.plus_seconds(1);
    assert!(is_saved(&mut world, hunt()).await);
}

#[derive(Debug, Clone)]
enum Tap {
    Learn(usize, u8),
    Advise(usize),
    Reset(usize),
    Grant(usize, i64),
    Level(i64),
}

fn step() -> impl Strategy<Value = Tap> {
    prop_oneof![
        (0..48usize, 0..12u8).prop_map(|(talent, rank)| Tap::Learn(talent, rank)),
        (0..3usize).prop_map(Tap::Advise),
        (0..7usize).prop_map(Tap::Reset),
        (0..3usize, -60..100i64).prop_map(|(currency, amount)| Tap::Grant(currency, amount)),
        (1..130i64).prop_map(Tap::Level),
    ]
}

async fn take(world: &mut World, step: Tap) {
    let content = world.app.game.content.clone();
    let (game, caller) = (&world.app.game, &Caller { request: None, ..world.caller(ALICE) });
    let call = Call { game, caller, tr: game.locales.speak(world.language), now: world.now };
    match step {
        // Straight to the game, to spare the pictures.
        Tap::Learn(talent, rank) => {
            drop(super::learn(call, content.talents.iter().nth(talent).unwrap().0, rank).await)
        }
        Tap::Advise(branch) => {
            super::advise(call, &content.branch_list()[branch..], world.unspent(ALICE).await)
                .await
                .unwrap();
        }
        Tap::Reset(which) => {
            let key = || content.branches.keys().nth(which % 3).unwrap().to_owned();
            let reset = [ResetKey::Branch(key()), ResetKey::Specialisation(key()), ResetKey::Full]
                [which / 3]
                .clone();
            if let Some((_, confirm)) =
                world.ask(ALICE, press(TalentPress::QuoteReset(reset))).await.presses().first()
            {
                world.ask(ALICE, press(confirm.clone())).await;
            }
        }
        Tap::Grant(which, amount) => {
            let (currency, unit) =
                [(Currency::TalentPoints, 1), (Currency::Gems, 200), (Currency::Riozs, 50)][which];
            world.grant(ALICE, currency, amount * unit).await;
        }
        Tap::Level(level) => drop(world.set_level(ALICE, level).await),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 10, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 50, ..ProptestConfig::default() })]

    #[test]
    fn points_and_money_always_add_up(steps in prop::collection::vec(step(), 60)) {
        tokio::runtime::Runtime::new().unwrap().block_on(async {
            let mut world = World::new().await;
            world.set_level(ALICE, 40).await;
            for step in steps {
                take(&mut world, step).await;
                let (alice, content) = (world.character(ALICE).await, &world.app.game.content);
                let (ranks, purse) = (alice.ranks(content), alice.wallet);
                let spent: i64 = alice.talents.ranks.values().map(|rank| i64::from(*rank)).sum();
                assert_eq!(spent + i64::from(ranks.unspent), i64::from(alice.level.0) - 1 + purse.talent_points);
                assert!(ranks.iter().all(|(talent, _)| ranks.bar(content, talent).is_none()));
                assert!(purse.gems >= 0 && purse.riozs >= 0 && purse.talent_points >= 0);
                world.app.game.db.assert_ledger_adds_up().await;
            }
        });
    }
}
