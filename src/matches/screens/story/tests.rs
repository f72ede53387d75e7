//! What boards tell, against what was stored, over random fights of every kind.

use std::collections::BTreeMap;

use regex_lite::Regex;

use crate::app::Request;
use crate::app::tests::world::*;
use crate::content::Files;
use crate::content::tests::shipped;
use crate::engine::{Dice, EventKind, SeededDice};
use crate::features::talents::TalentPress;
use crate::matches::screens::fighter_names;
use crate::matches::{Match, MatchPress, character_and_fight, store};
use crate::ui::{Screen, Tone};
use crate::units::{Energy, UserId};

/// How many times each fighter did each thing.
type Tally = BTreeMap<(String, String), usize>;

/// Texts in which an action, a lost turn and a death read `‹mark›`, and nothing else does.
fn marked_texts() -> Files {
    let attacks = shipped()
        .attacks
        .keys()
        .map(|key| format!("attack-{key} = ‹{}›\n    .help = -\n", mark(key)));
    let statuses =
        shipped().statuses.keys().map(|key| format!("status-{key} = {key}\n    .help = -\n"));
    let others = "event-lost-turn = { $name } ‹lost›\nstory-lost-turn = ‹lost›\nevent-down = { $name } ‹down›\n\
                  event-announced = { $name } ‹announced›\nstory-announced = ‹announced›\n\
                  event-foiled = { $name } ‹foiled›\nstory-foiled = ‹foiled›\n\
                  event-interrupted = -\nevent-fell = -\nevent-dislodged = -\n";
    let warnings = "threat-aimed threat-coming threat-waits threat-safe answer-guard answer-guard-ally \
                    answer-cover answer-interrupt answer-interrupt-together answer-hold-back";
    let warnings = warnings.split_whitespace().map(|id| format!("{id} = -\n"));
    let all: String = attacks.chain(statuses).chain(warnings).collect();
    Files::built_in().with("locales/fr/marked.ftl", &(all + others))
}

/// As short as a real label.
fn mark(attack: &str) -> String {
    shipped().attacks.keys().position(|key| key == attack).unwrap().to_string()
}

fn count(tally: &mut Tally, board: &Screen, reads_small_print: bool) {
    let (name, mark) =
        (Regex::new(r"\*\*.+?\*\*").unwrap(), Regex::new(r"‹(\w+)›(?: ×(\d+))?").unwrap());
    for line in board.text().lines().filter(|line| reads_small_print || !line.starts_with("-# ")) {
        for found in mark.captures_iter(line) {
            let key = (name.find(line).unwrap().as_str().to_owned(), found[1].to_owned());
            *tally.entry(key).or_default() +=
                found.get(2).map_or(1, |it| it.as_str().parse().unwrap());
        }
    }
}

impl World {
    async fn stored_tally(&self, of: &Match) -> Tally {
        let steps =
            store::events(&mut self.app.game.db.read(SERVER).await.unwrap(), of.id).await.unwrap();
        let names = fighter_names(self.app.game.locales.speak(self.language), &of.spec);
        let (mut tally, mut energies): (Tally, Vec<_>) =
            (Tally::new(), of.spec.gauges.iter().map(|it| it.0).collect());
        for event in steps.into_iter().flat_map(|(_, events)| events) {
            use EventKind::*;
            let (seat, source) = (event.who.index(), event.source.unwrap_or_default());
            let before = std::mem::replace(&mut energies[seat], Energy::ZERO);
            energies[seat] = event.kind.applied_to(before);
            let key = match event.kind {
                Used { .. } | Winded | Spent | Preparing | OutOfReach => {
                    &mark(source.trim_start_matches("attack-"))
                }
                LostTurn => "lost",
                Announced => "announced",
                Foiled => "foiled",
                _ if before > Energy::ZERO && energies[seat] == Energy::ZERO => "down",
                _ => continue,
            };
            *tally.entry((names[seat].replace('\u{a0}', " "), key.to_owned())).or_default() += 1;
        }
        tally
    }

    async fn running(&self, user: UserId) -> Option<Match> {
        character_and_fight(&self.app.game, SERVER, user).await.unwrap().unwrap().1
    }

    /// Invisibility is left out: it hides actions on purpose.
    async fn redraw_character(&mut self, user: UserId, dice: &mut SeededDice) {
        self.set_level(user, [8, 30, 80][dice.pick(3)]).await;
        let (content, mut character) = (shipped(), self.character(user).await);
        character.class = content.classes.keys().nth(dice.pick(7)).unwrap().to_owned();
        character.skills.weapon =
            content.skills.key(content.weapon_list()[dice.pick(8)]).to_owned();
        character.discipline = Some(["guerrier", "moine"][dice.pick(2)].to_owned());
        character.hunting.wounded_until = None;
        let advice = TalentPress::AdviseTalents(None, character.ranks(content).unspent);
        self.app.game.write(SERVER, self.now).await.unwrap().commit_with(character).await.unwrap();
        self.ask(user, press(advice)).await;
    }

    async fn open_fight(&mut self, kind: usize) -> Screen {
        match kind {
            0 | 1 => self.open_duel(slash!("combat", amical = true, terrain = kind == 1)).await,
            2 => return self.ask(ALICE, slash!("entrainement", force = 0)).await,
            3 => return self.ask(ALICE, slash!("arene")).await,
            4 => return self.ask(ALICE, slash!("chasse", zone = "foret")).await,
            _ => {
                self.act(ALICE, slash!("chasse", zone = "foret", groupe = true)).await;
                self.press(BOB, "Rejoindre").await;
                self.press(CHLOE, "Rejoindre").await;
                self.press(ALICE, "Partir").await;
            }
        }
        self.message().clone()
    }

    async fn reloaded(&self, fight: &Match) -> Match {
        let (game, by) = (&self.app.game, store::By::Id(fight.id));
        store::load(game, &mut game.db.read(SERVER).await.unwrap(), by).await.unwrap().unwrap()
    }

    /// Presses at random until a press is played, and gives the next board.
    async fn play_any(&mut self, user: UserId, board: &Screen, dice: &mut SeededDice) -> Screen {
        use MatchPress::{Attack, HuntAttack, HuntAuto};
        let mut presses = board.presses();
        presses.retain(|(_, it)| {
            matches!(it.decode(), Some(Attack(..) | HuntAttack(..) | HuntAuto(..)))
        });
        loop {
            match self.send(user, Request::Press(presses[dice.pick(presses.len())].1.clone())).await
            {
                Some(refusal) if refusal.tone == Tone::Warning => {}
                private => return private.unwrap_or_else(|| self.message().clone()),
            }
        }
    }
}

/// A party shares its last board, which must tell the longest wait, so the others read some of it again.
#[tokio::test]
async fn over_their_turns_and_the_last_board_a_player_is_told_each_action_and_death_exactly_once() {
    let (mut world, mut dice) = (World::of_knights().await, SeededDice::new(1));
    world.restart(0, &marked_texts()).await;
    for case in 0..48 {
        for user in [ALICE, BOB, CHLOE] {
            world.redraw_character(user, &mut dice).await;
        }
        let mut board = world.open_fight(case % 6).await;
        let Some(fight) = world.running(ALICE).await else { continue };
        let (mut told, mut last) = (vec![Tally::new(); fight.spec.players().count()], 0);
        while let Some(actor) = world.reloaded(&fight).await.actor() {
            count(&mut told[actor.index()], &board, true);
            (board, last) =
                (world.play_any(fight.spec.at(actor).user, &board, &mut dice).await, actor.index());
        }
        let stored = world.stored_tally(&fight).await;
        let is_within = |part: &Tally, whole: &Tally| {
            part.iter().all(|(key, count)| whole.get(key) >= Some(count))
        };
        for (seat, told) in told.iter_mut().enumerate() {
            assert!(is_within(told, &stored), "case {case}: seat {seat} was told something twice");
            count(told, &board, seat != last);
            assert!(is_within(&stored, told), "case {case}: seat {seat} missed something");
        }
        let exact = told.iter().filter(|told| **told == stored).count();
        assert!(
            !stored.is_empty() && exact >= if told.len() > 2 { 1 } else { told.len() },
            "case {case}"
        );
    }
}

#[tokio::test]
async fn pourquoi_offers_each_hit_of_the_story_and_each_adds_up_on_screen() {
    let (mut world, mut dice) = (World::of_knights().await, SeededDice::new(2));
    let (change, mut checked) = (Regex::new(r"(?m)^`([+−])([\d ]+)`").unwrap(), 0);
    for kind in [2, 4, 2, 4, 2, 4] {
        world.redraw_character(ALICE, &mut dice).await;
        let (mut board, mut explained) = (world.open_fight(kind).await, 0);
        let fight = world.running(ALICE).await.unwrap();
        loop {
            let mut page = world.ask(ALICE, board.button("Pourquoi")).await;
            while page.title.contains("pas à pas") {
                page.assert_fits_a_phone();
                let text = page.text();
                let figure = |it: regex_lite::Captures<'_>| {
                    it[2].replace(' ', "").parse::<i64>().unwrap()
                        * if &it[1] == "+" { 1 } else { -1 }
                };
                let sum: i64 = change.captures_iter(&text).map(figure).sum();
                assert!(text.replace(' ', "").contains(&format!("Total:**{sum}**")), "{text}");
                (page, explained) = (world.ask(ALICE, page.button("Suivant")).await, explained + 1);
            }
            if !world.in_fight(ALICE).await {
                break;
            }
            board = world.play_any(ALICE, &board, &mut dice).await;
        }
        let steps = store::events(&mut world.app.game.db.read(SERVER).await.unwrap(), fight.id)
            .await
            .unwrap();
        let events = steps.into_iter().flat_map(|(_, events)| events);
        assert_eq!(
            explained,
            events
                .filter(|it| matches!(it.kind, EventKind::Hit { .. } | EventKind::Hurt { .. }))
                .count()
        );
        checked += explained;
    }
    assert!(checked > 40);
}

#[tokio::test]
async fn a_death_save_is_told_after_its_hit_and_a_death_after_its_own() {
    let mut world = World::of_knights().await;
    world.set_level(ALICE, 100).await;
    world.ask(BOB, press(TalentPress::AdviseTalents(Some("survie".into()), 19))).await;
    world.open_duel(challenge(Some(BOB), true)).await;
    let mut told = String::new();
    while let Some(actor) = world.actor() {
        world.play_for(actor).await;
        told += &world.message().text();
    }
    let lines: Vec<_> = told.lines().collect();
    for sequel in ["🏰 Dernier rempart : **Bob** échappe à la mort !", "💀 **Bob** tombe."] {
        let hit = lines[lines.iter().position(|line| *line == sequel).unwrap() - 1];
        assert!(hit.contains("**Alice**") && !hit.contains("Dernier rempart"), "{hit}");
    }
}

#[tokio::test]
async fn a_summed_up_story_names_each_victim_and_a_last_one_ends_on_its_closing_blow() {
    let (mut world, mut summed_up) = (World::of_knights().await, 0);
    let counted = Regex::new(r"\*\*Alice\*\*.*×\d.* [AB] \*\*−\d+").unwrap();
    for _ in 0..12 {
        let mut board = world.ask(ALICE, slash!("chasse", zone = "foret")).await;
        while world.in_fight(ALICE).await {
            board = world.ask(ALICE, board.button("Auto")).await;
            summed_up += usize::from(counted.is_match(&board.text()));
        }
        let text = board.text();
        let story: Vec<_> = text.lines().skip(1).take_while(|line| !line.is_empty()).collect();
        let last_hit = story.iter().rfind(|line| !line.starts_with('💀')).unwrap();
        assert!(story.last().unwrap().starts_with('💀') && !last_hit.contains('×'), "{text}");
    }
    assert!(summed_up > 0);
}
