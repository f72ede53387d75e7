//! Every screen, in both languages, as a player meets it. Each must fit a phone. After a wanted
//! change, run the tests with `INSTA_UPDATE=always` and read the difference.

use std::fmt::Write;

use super::world::*;
use crate::app::Request;
use crate::content::tests::reference_files;
use crate::features::account::AccountPress;
use crate::features::classes::ClassPress;
use crate::features::discipline::DisciplinePress;
use crate::features::gear::{GearPress, ItemAction};
use crate::features::profile::ProfilePress;
use crate::features::shop::{ShopPress, Ware};
use crate::features::skills::SkillPress;
use crate::features::talents::{ResetKey, TalentPress};
use crate::features::tournament::{Order, TournamentPress};
use crate::game::{Ability, Caller};
use crate::matches::computer;
use crate::matches::{MatchPress, character_and_fight};
use crate::ui::{CustomId, Link, Look, Row, Screen, Tone, Topic, say};
use crate::units::{Currency, Language, RoleId, UserId};

/// The screens are taken with the reference pack, so that tuning a class doesn't rewrite them.
struct Album {
    world: World,
    pages: String,
}

impl Album {
    async fn open(language: Language) -> Self {
        let mut world = World::of_knights().await;
        world.language = language;
        world.restart(0, &reference_files()).await;
        world.ask(ADMIN, slash!("admin reglages", langue = language)).await;
        Self { world, pages: String::new() }
    }

    fn add(&mut self, screen: &Screen) {
        screen.assert_fits_a_phone();
        let row = |row: &Row| match row {
            Row::Buttons(all) => all
                .iter()
                .map(|it| {
                    let mark = if it.enabled {
                        if it.style == Look::Go { "▶" } else { "" }
                    } else {
                        "✗"
                    };
                    format!("[{mark}{}]", format!("{} {}", it.icon, it.label).trim())
                })
                .collect::<String>(),
            Row::Menu { placeholder, choices } => {
                choices.iter().fold(format!("<{placeholder}>"), |menu, it| {
                    format!("{menu}\n  {} {} | {}", it.icon, it.label, it.description)
                        .trim_end()
                        .to_owned()
                })
            }
        };
        let attached = [
            screen.picture.as_ref().map(|it| format!("(picture: {})", it.alternative)),
            screen.export.as_ref().map(|_| "(file)".into()),
        ];
        let rest: Vec<_> =
            attached.into_iter().flatten().chain(screen.rows.iter().map(row)).collect();
        writeln!(self.pages, "━━━ {}\n{}\n", screen.text(), rest.join("\n")).unwrap();
    }

    async fn take(&mut self, user: UserId, request: Request) -> Screen {
        let answer = self.world.send(user, request).await;
        if let Some(private) =
            answer.as_ref().filter(|it| ![Tone::Fight, Tone::Home].contains(&it.tone))
        {
            offered(private, "home");
        }
        let screen =
            answer.or(self.world.shown_off.pop()).unwrap_or_else(|| self.world.message().clone());
        self.add(&screen);
        screen
    }

    /// Sends the first press of a kind that `screen` offers, and keeps no page of it.
    async fn pass(&mut self, user: UserId, screen: &Screen, kinds: &str) -> Screen {
        let answer = self.world.send(user, offered(screen, kinds)).await;
        answer.unwrap_or_else(|| self.world.message().clone())
    }

    async fn play_to_the_end(&mut self, mut screen: Screen) -> Screen {
        while self.world.in_fight(ALICE).await {
            let mut actor = ALICE;
            if computer::suggest(&self.world.app.game, SERVER, BOB).await.unwrap().is_some() {
                actor = BOB;
            }
            screen = self.pass(actor, &screen, "attack hunt_auto").await;
            screen.assert_fits_a_phone();
        }
        self.add(&screen);
        screen
    }

    /// Every screen of a newcomer's way to a first duel, but for the boards of later hunts.
    async fn first_steps(&mut self) {
        let mut screen = self.take(ZOE, slash!("jouer")).await;
        screen = self.take(ZOE, screen.green_button()).await;
        while screen.all_buttons().any(|it| it.style == Look::Go) {
            screen = self.world.ask(ZOE, screen.green_button()).await;
            if screen.tone != Tone::Fight {
                self.add(&screen);
            }
        }
        self.add(&screen);
        self.take(ZOE, slash!("jouer")).await;
    }

    async fn character(&mut self) {
        let key = str::to_owned;
        self.take(ALICE, slash!("profil")).await;
        self.take(ALICE, slash!("profil", utilisateur = BOB)).await;
        for request in [
            press(Link::ShowProfile),
            press(ProfilePress::Details(ALICE)),
            press(ClassPress::ReadAttack(key("paladin"), 2)),
            press(DisciplinePress::ReadSpell(key("moine"), 2)),
            press(SkillPress::Hold(key("swords"))),
            press(SkillPress::Hold(key("axes"))),
            press(SkillPress::ReadBonus(key("swords_poise"))),
            press(Link::Home),
            press(Link::Duels),
            press(Link::Zones),
            press(Link::Classes),
            press(Link::ReadClass(key("paladin"))),
            press(ClassPress::PickClass(key("chevalier"))),
            press(Link::Discipline(Some(key("moine")))),
            press(Link::Weapons),
            press(Link::Skill(key("swords"))),
            press(Link::Tree),
            press(TalentPress::Talent(key("instinct"))),
            press(TalentPress::Learn(key("instinct"), 2)),
            press(TalentPress::TalentStats),
            press(TalentPress::QuoteReset(ResetKey::Full)),
            press(Link::Account),
            press(AccountPress::Export),
            press(AccountPress::AskDeletion),
            press(AccountPress::Delete(false, self.world.now)),
        ] {
            self.take(ALICE, request).await;
        }
        self.take(BOB, custom_id("")).await;
        let reminder = self.world.asides[0].clone();
        self.add(&reminder);
    }

    async fn duels(&mut self) {
        let call = self.take(BOB, challenge(Some(CHLOE), true)).await;
        self.take(CHLOE, offered(&call, "decline")).await;
        let call = self.take(ALICE, challenge(None, false)).await;
        let board = self.take(BOB, offered(&call, "accept")).await;
        self.take(BOB, offered(&board, "forfeit")).await;
        let end = self.play_to_the_end(board).await;
        let why = self.take(BOB, offered(&end, "explain")).await;
        self.take(
            BOB,
            why.button(if self.world.language == Language::French { "récit" } else { "story" }),
        )
        .await;
        self.take(BOB, slash!("revoir")).await;
        let summary = self.take(BOB, offered(&end, "replay")).await;
        self.take(BOB, offered(&summary, "replay_turn")).await;
        self.world.restart(4 * 86_400, &reference_files()).await;
        self.take(ALICE, slash!("classement")).await;
        for request in [slash!("entrainement", force = 0), slash!("arene")] {
            let board = self.take(ALICE, request).await;
            let question = self.take(ALICE, offered(&board, "forfeit")).await;
            self.take(ALICE, offered(&question, "confirm_forfeit")).await;
        }
        let call = self.take(ALICE, slash!("combat", terrain = true)).await;
        let accept = offered(&call, "accept");
        self.take(BOB, accept).await;
        let fight = character_and_fight(&self.world.app.game, SERVER, BOB)
            .await
            .unwrap()
            .unwrap()
            .1
            .unwrap()
            .id;
        self.take(BOB, press(MatchPress::Gauges(fight))).await;
        self.take(ADMIN, slash!("admin liberer", utilisateur = BOB)).await;
        self.add(&self.world.message().clone());
    }

    async fn hunts(&mut self) {
        self.world.ask(ALICE, press(DisciplinePress::Follow("moine".into()))).await;
        let board = self.take(ALICE, slash!("chasse", zone = "foret")).await;
        self.take(ALICE, offered(&board, "gauges")).await;
        let end = self.play_to_the_end(board).await;
        self.take(ALICE, offered(&end, "show_fight")).await;
        let bag = self.take(ALICE, slash!("inventaire")).await;
        self.take(ALICE, offered(&bag, "item")).await;
        let call = self.take(ALICE, slash!("chasse", zone = "foret", groupe = true)).await;
        self.pass(BOB, &call, "join").await;
        let board = self.take(ALICE, offered(&call, "depart")).await;
        self.play_to_the_end(board).await;
        self.world.ask(ALICE, slash!("chasse")).await;
        self.world.skip(900).await;
        self.world.ask(ALICE, slash!("inventaire")).await;
        self.add(&self.world.asides[self.world.asides.len() - 1].clone());
    }

    /// The first announcement of two bosses, two floors and the way home, then a party's boss.
    async fn bosses_and_expeditions(&mut self) {
        for zone in ["crypte", "nid"] {
            let board = self.take(ALICE, slash!("chasse", zone = zone)).await;
            let warned = self.take(ALICE, board.green_button()).await;
            self.take(ALICE, warned.green_button()).await;
            let end = self.world.follow_the_board(slash!("chasse")).await;
            self.add(&end);
        }
        self.take(ALICE, press(Link::Zones)).await;
        let mut camp = self.take(ALICE, slash!("expedition")).await;
        for _ in 0..2 {
            let end = self.world.follow_the_board(offered(&camp, "descend")).await;
            self.add(&end);
            camp = self.take(ALICE, offered(&end, "boon")).await;
        }
        let home = self.take(ALICE, offered(&camp, "go_home")).await;
        self.take(ALICE, offered(&home, "depths")).await;
        let call = self.take(BOB, slash!("chasse", zone = "crypte", groupe = true)).await;
        self.pass(CHLOE, &call, "join").await;
        let mut screen = self.take(BOB, offered(&call, "depart")).await;
        for _ in 0..4 {
            let is_bobs =
                computer::suggest(&self.world.app.game, SERVER, BOB).await.unwrap().is_some();
            screen = self.take(if is_bobs { BOB } else { CHLOE }, screen.green_button()).await;
        }
    }

    /// The forge, the shop, both sides of the market, and two loadouts.
    async fn spending(&mut self) {
        self.world.grant(ALICE, Currency::Gems, 3000).await;
        self.world.grant(BOB, Currency::Gems, 3000).await;
        let sword = self.world.give(ALICE, &[("swords", 22), ("swords", 9), ("head", 25)]).await[0];
        self.world.ask(ALICE, press(GearPress::WearBest)).await;
        let forge = self.take(ALICE, slash!("forge")).await;
        let question = self.take(ALICE, offered(&forge, "ask_salvage")).await;
        let forge = self.pass(ALICE, &question, "salvage").await;
        let question = self.take(ALICE, forge.green_button()).await;
        self.take(ALICE, question.green_button()).await;
        self.take(ALICE, press(Link::ForgeItem(sword))).await;

        let shop = self.take(ALICE, slash!("boutique")).await;
        let question = self.take(ALICE, offered(&shop, "ware")).await;
        self.take(ALICE, question.green_button()).await;
        self.take(ALICE, press(ShopPress::Ware(Ware::Frame("royal".into())))).await;

        self.take(BOB, slash!("marche")).await;
        let axe = self.world.grant_item(ALICE, "hache_du_roi").await;
        let page = self.take(ALICE, press(GearPress::Item(axe, ItemAction::Look))).await;
        let prices = self.take(ALICE, offered(&page, "offer_item")).await;
        self.take(ALICE, offered(&prices, "offer")).await;
        let market = self.take(BOB, slash!("marche")).await;
        let mut screen = self.take(BOB, offered(&market, "listing")).await;
        for _ in 0..2 {
            screen = self.take(BOB, screen.green_button()).await;
        }

        let single = self.take(ALICE, slash!("tenues")).await;
        self.add(&self.world.asides[self.world.asides.len() - 1].clone());
        let duel = self.take(ALICE, single.green_button()).await;
        for page in ["bag", "skill", "ask_joining"] {
            self.take(ALICE, offered(&duel, page)).await;
        }
    }

    /// Quests, a raid from its public message to its pay, achievements, and direct messages.
    async fn goals(&mut self) {
        let quests = self.take(ALICE, slash!("quetes")).await;
        self.take(ALICE, offered(&quests, "swap_quest")).await;
        self.take(ALICE, slash!("raid")).await;
        let end = self.world.follow_the_board(slash!("chasse", zone = "crypte")).await;
        self.add(&end);
        self.world.restart(54 * 3600, &reference_files()).await;
        let raid = self.take(ALICE, slash!("raid")).await;
        self.take(ALICE, raid.green_button()).await;
        for user in [ALICE, BOB] {
            let end = self.world.attack(user).await;
            self.add(&end);
        }
        for seconds in [60, 3 * 86_400] {
            self.world.restart(seconds, &reference_files()).await;
            self.add(&self.world.posts.values().next().unwrap().1.clone());
            self.take(ALICE, slash!("raid")).await;
            self.take(ALICE, slash!("jouer")).await;
        }
        let overview = self.take(ALICE, slash!("succes")).await;
        self.take(ALICE, offered(&overview, "family")).await;
        let bestiary = self.take(ALICE, offered(&overview, "bestiary")).await;
        self.take(ALICE, offered(&bestiary, "beast")).await;
        let direct = self.take(ALICE, press(Link::DirectMessages)).await;
        self.take(ALICE, offered(&direct, "subscribe")).await;
    }

    /// A tournament of three from its sign-up to its podium, then an owner's tools.
    async fn events(&mut self) {
        self.take(ALICE, slash!("tournoi")).await;
        self.world.act(ADMIN, slash!("admin tournoi", debut = "21h", hebdomadaire = true)).await;
        let post = |world: &World, last: bool| {
            let mut all = world.posts.values().map(|it| it.1.clone());
            if last { all.next_back() } else { all.next() }.unwrap()
        };
        let sign_up = post(&self.world, false);
        self.add(&sign_up);
        self.pass(BOB, &sign_up, "enter").await;
        self.pass(CHLOE, &sign_up, "enter").await;
        self.take(ALICE, offered(&sign_up, "enter")).await;
        let management = self.take(ADMIN, slash!("admin tournoi")).await;
        self.take(ADMIN, offered(&management, "ask_order")).await;
        let question = self.take(ADMIN, press(TournamentPress::AskOrder(1, Order::Launch))).await;
        self.take(ADMIN, offered(&question, "give_order")).await;
        for winner in [BOB, ALICE] {
            self.world.wait(6).await;
            let (call, loser) = (post(&self.world, true), if winner == BOB { CHLOE } else { BOB });
            self.add(&call);
            self.take(winner, offered(&call, "ready")).await;
            self.pass(loser, &call, "ready").await;
            self.world.wait(0).await;
            let board = self.world.message().clone();
            let question = self.pass(loser, &board, "forfeit").await;
            self.pass(loser, &question, "confirm_forfeit").await;
            self.add(&self.world.message().clone());
        }
        self.world.wait(6).await;
        let podium = post(&self.world, false);
        self.add(&podium);
        let bouts = self.take(BOB, offered(&podium, "bouts")).await;
        self.take(BOB, offered(&bouts, "bout")).await;

        let gift = self.take(ADMIN, slash!("admin cadeau", gemmes = 100)).await;
        self.take(BOB, offered(&gift, "claim")).await;
        for request in [
            slash!("admin panneau"),
            slash!("admin role", ligue = "champion", role = RoleId(7)),
            slash!("admin historique", utilisateur = BOB),
            slash!("admin reinitialiser", utilisateur = BOB),
            slash!("admin exclure", utilisateur = BOB),
            slash!("admin journal"),
        ] {
            self.take(ADMIN, request).await;
        }
        self.take(BOB, slash!("jouer")).await;
    }

    async fn help_and_admin(&mut self) {
        use Topic::*;
        for topic in [Start, Duels, Hunts, Field, Build, Seasons, Goals, Privacy] {
            self.take(ALICE, press(Link::Help(topic))).await;
        }
        for request in [
            slash!("admin gemmes", utilisateur = BOB, montant = 500),
            slash!("admin reglages"),
            slash!("admin journal"),
        ] {
            self.take(ADMIN, request).await;
        }
        let caller = Caller { lacking: vec![Ability::React], ..self.world.caller(ADMIN) };
        let reply =
            self.world.app.handle(&caller, slash!("admin diagnostic"), self.world.now).await;
        let diagnosis = self.world.carry_out(reply).await;
        self.add(&diagnosis.unwrap());
        let locales = self.world.app.game.locales.clone();
        for text in ["trouble", "too-fast", "servers-only", "duel-moved", "rematch-met"] {
            self.add(&Screen::note(Tone::Calm, say!(locales.speak(self.world.language), text)));
        }
    }
}

/// The first press of one of these kinds, named as in their `custom_id`.
#[track_caller]
fn offered(screen: &Screen, kinds: &str) -> Request {
    let is_wanted =
        |id: &CustomId| kinds.split(' ').any(|kind| id.0.split('"').nth(1) == Some(kind));
    let found = screen.presses().into_iter().map(|(_, press)| press).find(is_wanted);
    press(found.unwrap_or_else(|| panic!("not offered by {screen:?}")))
}

macro_rules! albums {
    ($($name:ident),*) => {$(
        #[tokio::test]
        async fn $name() {
            for language in Language::ALL {
                let mut album = Album::open(language).await;
                album.$name().await;
                let name = format!("{}.{}", stringify!($name), language.code());
                insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
                    insta::assert_snapshot!(name, album.pages);
                });
            }
        }
    )*};
}

albums!(
    first_steps,
    character,
    duels,
    hunts,
    bosses_and_expeditions,
    spending,
    goals,
    events,
    help_and_admin
);
