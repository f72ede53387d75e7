//! `/quetes`: the draw, what counts, the pay, the reroll and the streak.

use super::rules::QuestGiver;
use super::store::{self, QuestLog, Streak};
use crate::app::tests::world::*;
use crate::content::tests::shipped;
use crate::content::{Content, FeatKind, FightKind, Files};
use crate::game::{ServerSettings, System};
use crate::player::Character;
use crate::ui::Screen;
use crate::units::{Currency, Level, Moment, UserId};

const DAY: i64 = 86_400;

/// Monsters do no harm, and no other quest is ever drawn.
fn only(keys: &[&str]) -> Files {
    let files = Files::built_in().edited("hunts.yml", "monster_damage: ", "monster_damage: 0 #");
    let others = shipped().quests.keys().filter(|key| !keys.contains(key));
    others.fold(files, |files, key| {
        let never = "icon: 📜\nobjective: { feat: win, count: 1 }\ngems: 0\nodds: 0";
        files.with(&format!("quests/{key}.yml"), never)
    })
}

impl World {
    async fn with_quests(files: &Files) -> Self {
        let mut world = Self::of_knights().await;
        world.restart(0, files).await;
        world
    }

    pub async fn quest_log(&self, user: UserId) -> QuestLog {
        store::find(&mut self.app.game.db.read(SERVER).await.unwrap(), user).await.unwrap()
    }

    async fn hunt_wolves(&mut self) -> Screen {
        self.follow_the_board(slash!("chasse", zone = "foret")).await
    }

    async fn quest_pay(&self) -> Vec<i64> {
        let sql = "SELECT at, amount FROM ledger WHERE reason LIKE 'quest:%' ORDER BY at, amount";
        self.app.game.db.pairs(sql).await.into_iter().map(|it| it.1).collect()
    }
}

#[test]
fn there_are_thirty_daily_quests_and_eight_weekly_ones() {
    let weekly = shipped().quests.iter().filter(|(_, it)| it.weekly).count();
    assert!(shipped().quests.len() - weekly >= 30 && weekly >= 8);
}

#[tokio::test]
async fn a_fights_end_shows_the_progress_and_the_last_step_pays_once() {
    let mut world = World::with_quests(&only(&["chasses", "semaine_chasses"])).await;
    world.ask(ALICE, slash!("jouer")).await.says("Tes quêtes du jour t'attendent");
    world.hunt_wolves().await.says("Gagne 3 chasses · 1/3").says("Gagne 20 chasses · 1/20");
    world.ask(ALICE, slash!("quetes")).await.says("Gagne 3 chasses · 1/3 · 30 💎");
    world.hunt_wolves().await;
    world.hunt_wolves().await.says("✅ Gagne 3 chasses : **+30 💎**");
    assert!(!world.hunt_wolves().await.says("4/20").text().contains("Gagne 3"));
    assert_eq!(world.quest_pay().await, [30]);
    world.ask(ALICE, slash!("jouer")).await.says("Quêtes 1/1 · 🔥 1 jour");

    // Thursday keeps the week's quest, and Sunday renews it.
    world.now = world.now.plus_seconds(DAY / 2);
    let page = world.ask(ALICE, slash!("quetes")).await;
    page.says("0/3 · 32 💎").says("4/20").says("Série de 1 jour : +5 %");
    world.now = world.now.plus_seconds(3 * DAY);
    world.ask(ALICE, slash!("quetes")).await.says("0/3 · 30 💎").says("0/20");
    world.app.game.db.assert_ledger_adds_up().await;
}

#[tokio::test]
async fn a_shared_board_gives_each_player_one_line_and_whoever_forfeits_none() {
    let mut world = World::with_quests(&only(&["duel"])).await;
    world.open_duel(challenge(Some(BOB), true)).await;
    world.forfeit(BOB).await;
    assert!(!world.message().says("**Alice** : ✅ Quête +30 💎").text().contains("**Bob** : ✅"));
    assert_eq!(world.quest_pay().await, [30]);
}

#[tokio::test]
async fn the_forge_counts_and_a_quest_that_the_admins_rule_out_is_replaced() {
    let mut world = World::with_quests(&only(&["forge"])).await;
    for user in [ALICE, BOB] {
        world.give(user, &[("swords", 9)]).await;
        world.ask(user, press(crate::features::gear::GearPress::WearBest)).await;
        world.grant(user, Currency::Gems, 500).await;
        world.ask(user, slash!("quetes")).await.says("à la forge");
    }
    let mut screen = world.ask(ALICE, slash!("quetes")).await;
    for _ in 0..3 {
        screen = world.ask(ALICE, screen.green_button()).await;
    }
    screen.says("✅ Améliore un objet à la forge : **+30 💎**");

    world
        .restart(0, &only(&["forge", "chasses"]).edited("quests.yml", "daily: 3", "daily: 1"))
        .await;
    world.ask(ADMIN, slash!("admin reglages", forge = false)).await;
    assert!(!world.ask(BOB, slash!("quetes")).await.says("3 chasses").text().contains("forge"));
    world.ask(ALICE, slash!("quetes")).await.says("✅ ~~Améliore");
}

#[tokio::test]
async fn a_quest_that_a_fallen_boss_puts_out_of_reach_is_replaced_after_the_fight_is_counted() {
    let files = |keys| {
        let one_a_day = only(keys).edited("quests.yml", "daily: 3", "daily: 1");
        one_a_day.edited("monsters/hydre.yml", "energy: ", "energy: 10 #")
    };
    // The drawn quest, the trails left after the fight, and what stands in its place then.
    for (keys, trails, after) in [
        (&["abri", "chasses"], 0, ("chasses", false)),
        (&["abri", "chasses"], 1, ("abri", false)),
        (&["boss", "chasses"], 0, ("boss", true)),
    ] {
        let mut world = World::with_quests(&files(&keys[..1])).await;
        world.set_level(ALICE, 35).await;
        world.ask(ALICE, slash!("quetes")).await;
        world.restart(0, &files(keys)).await;
        let beaten = ["crypte", "nid"].map(|zone| (zone.to_owned(), world.now));
        world.edit(ALICE, |it| it.hunting.trails = trails).await;
        world.edit(ALICE, |it| it.hunting.bosses_beaten.extend(beaten)).await;
        world.follow_the_board(slash!("chasse", zone = "lagune")).await;
        let log = world.quest_log(ALICE).await;
        assert_eq!((&*log.daily[0].key, log.daily[0].is_paid), after);
    }
}

#[tokio::test]
async fn one_quest_a_day_can_be_swapped_and_an_old_menu_swaps_nothing() {
    let mut world = World::of_knights().await;
    let (page, before) = (world.ask(ALICE, slash!("quetes")).await, world.quest_log(ALICE).await);
    let swaps: Vec<_> =
        page.presses().into_iter().rev().skip(1).take(4).map(|it| press(it.1)).collect();
    assert!(swaps.iter().all(|it| format!("{it:?}").contains("swap_quest")));
    let swapped = world.ask(ALICE, swaps[3].clone()).await;
    let after = world.quest_log(ALICE).await;
    assert!(before.all().all(|it| it.key != after.daily[0].key));
    assert_eq!((&before.daily[1..], &before.weekly), (&after.daily[1..], &after.weekly));
    assert!(!format!("{swapped:?}").contains("swap_quest"));
    world.ask(ALICE, swaps[3].clone()).await.says("rien fait");
    world.ask(ALICE, swaps[0].clone()).await.says("déjà changé");
    world.now = world.now.plus_seconds(DAY);
    world.ask(ALICE, swaps[0].clone()).await.says("rien fait");
    assert_eq!(world.quest_log(ALICE).await, after);
}

#[tokio::test]
async fn a_newcomer_hears_of_no_quest_before_asking_and_a_server_can_do_without() {
    let mut world = World::with_quests(&only(&["chasses"])).await;
    world.set_level(ALICE, 2).await;
    assert!(!world.hunt_wolves().await.text().contains("1/3"));
    world.ask(ALICE, slash!("quetes")).await;
    world.hunt_wolves().await.says("1/3");
    world.ask(ADMIN, slash!("admin reglages", quetes = false)).await.says("Quêtes : non");
    assert!(!world.hunt_wolves().await.text().contains("2/3"));
    world.ask(ALICE, slash!("quetes")).await.says("les admins ont fermé");
}

#[tokio::test]
async fn a_change_of_time_zone_brings_no_day_back() {
    let mut world = World::with_quests(&only(&["monstres"]).edited(
        "quests/monstres.yml",
        "count: 8",
        "count: 1",
    ))
    .await;
    for zone in ["Pacific/Kiritimati", "Pacific/Pago_Pago", "Europe/Paris", "Pacific/Kiritimati"] {
        world.ask(ADMIN, slash!("admin reglages", fuseau = zone)).await;
        world.hunt_wolves().await;
    }
    assert_eq!(world.quest_pay().await, [30]);
}

#[test]
fn the_streak_forgives_one_missed_day_a_week_and_pays_up_to_seven() {
    let content = shipped();
    let after = |days: &[i32]| {
        days.iter().fold(Streak::default(), |it, day| it.lengthened(content, 100 + day))
    };
    assert_eq!(after(&[0, 0, 1, 3]).days, 3);
    assert_eq!(after(&[0, 1, 4]).days, 1);
    assert_eq!(after(&[0, 2, 3, 4, 5, 6, 8]).days, 1);
    assert_eq!(after(&[0, 2, 3, 4, 5, 6, 7, 9]).days, 8);
    assert_eq!([101, 102, 103].map(|day| after(&[0]).days_on(content, day)), [1, 1, 0]);
    let bonus = |days: i32| {
        let streak = after(&Vec::from_iter(0..days));
        (100.0
            * QuestLog { day: Some(100 + days), streak, ..QuestLog::default() }
                .streak_bonus(content))
        .round()
    };
    assert_eq!([0, 1, 7, 30].map(bonus), [0.0, 5.0, 35.0, 35.0]);
}

/// The limits are spelled out here, apart from the code that draws.
#[test]
fn nobody_draws_what_their_level_or_their_server_rules_out() {
    let (content, mut bare) = (&**shipped(), ServerSettings::default());
    (bare.elites.chance, bare.switched_off) = (Some(0.0), vec![System::Forge]);
    let (class, weapon) = (content.progression.first_class, content.training.first_weapon);
    let mut drawn = std::collections::BTreeSet::new();
    for (level, settings) in [1, 7, 9, 10, 24, 70]
        .into_iter()
        .flat_map(|it| [(it, bare.clone()), (it, Default::default())])
    {
        let mut character = Character::recommended(content, class, weapon, Level(level));
        character.discipline.take_if(|_| level < 9);
        for day in 0..150 {
            let now = Moment(0).plus_seconds(day * DAY);
            let log = QuestGiver::new(content, &character, (SERVER, &settings), now)
                .renewed(QuestLog::default());
            assert!(log.daily.len() == 3 && log.weekly.is_some());
            for quest in log.all() {
                let wanted = &quest.quest(content).unwrap().objective;
                let home = |it| {
                    content
                        .zones
                        .iter()
                        .any(|(_, zone)| zone.min_level.0 <= level && zone.monsters.contains(it))
                };
                let is_ruled_out = match wanted.feat {
                    FeatKind::Forge => level < 8 || settings == bare,
                    FeatKind::Spell => level < 9,
                    FeatKind::Answer => level < 10,
                    _ if wanted.fights == [FightKind::Floor] || quest.key.contains("boss") => {
                        level < 10
                    }
                    _ if quest.key.contains("elite") => {
                        level < 2 || (level < 10 && settings == bare)
                    }
                    _ if quest.key.contains("duel") => level < 8,
                    _ => !wanted.monsters.is_empty() && !wanted.monsters.iter().any(home),
                };
                let is_late = quest.key == "semaine_boss" && [1, 2].contains(&(day % 7));
                assert!(!is_ruled_out && !is_late, "{} at level {level}", quest.key);
                drawn.insert(quest.key.clone());
            }
        }
    }
    assert_eq!(drawn.len(), content.quests.len());
}

#[tokio::test]
async fn an_operator_adds_a_quest_with_a_file_and_a_text_and_a_faulty_one_is_named() {
    let quest = "icon: 🐺\nobjective: { feat: kill, monsters: [loup, sanglier, gobelin], count: 1 }\ngems: 77";
    let files = only(&[]).with("quests/battue.yml", quest);
    let files = files.with("locales/fr/mine.ftl", "quest-battue = Abats { $count } bête");
    World::with_quests(&files).await.hunt_wolves().await.says("Abats 1 bête : **+77 💎**");
    for (objective, cause) in [
        ("feat: win, in: [duel, party], count: 1", "a quest needs nobody else"),
        ("feat: sale, count: 1", "is for achievements only"),
        ("feat: win, rank: boss, count: 1", "go with `feat: kill`"),
        ("feat: win, weapon: armor, count: 1", "is not a weapon"),
        ("feat: win, count: 0", "objective.count: must be between"),
    ] {
        let text = format!("icon: 🐺\nobjective: {{ {objective} }}\ngems: 1");
        let fault = Content::load(&Files::built_in().with("quests/x.yml", &text)).unwrap_err();
        assert!(fault.file.contains("quests/x.yml") && fault.cause.contains(cause), "{fault}");
    }
}
