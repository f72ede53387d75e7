//! Every screen, in both languages, as a player meets it. After a wanted change, run the tests with
//! `INSTA_UPDATE=always` and read the difference.

use std::fmt::Write;

use super::world::*;
use crate::content::tests::reference_files;
use crate::screen::{AdminRequest, DuelOptions, Press, Request, ResetKey, Row, Screen, Topic};
use crate::store::formats::{Difficulty, Setting};
use crate::units::{Currency, Language, UserId};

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
        world
            .ask(ADMIN, Request::Admin(AdminRequest::Settings(vec![Setting::Language(language)])))
            .await;
        Self { world, pages: String::new() }
    }

    fn add(&mut self, screen: &Screen) {
        let row = |row: &Row| match row {
            Row::Buttons(all) => all
                .iter()
                .map(|it| {
                    format!("[{}{} {}]", if it.enabled { "" } else { "✗" }, it.icon, it.label)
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
            screen.picture.as_ref().map(|_| "(picture)".into()),
            screen.export.as_ref().map(|_| "(file)".into()),
        ];
        let rest: Vec<_> = screen
            .footer
            .clone()
            .into_iter()
            .chain(attached.into_iter().flatten())
            .chain(screen.rows.iter().map(row))
            .collect();
        writeln!(self.pages, "━━━ {}\n{}\n", screen.text(), rest.join("\n")).unwrap();
    }

    async fn take(&mut self, user: UserId, request: Request) -> Screen {
        let answer = self.world.send(user, request).await;
        let screen = answer.unwrap_or_else(|| self.world.message().clone());
        self.add(&screen);
        screen
    }

    /// Sends the first press of a kind that `screen` offers, and keeps no page of it.
    async fn pass(
        &mut self,
        user: UserId,
        screen: &Screen,
        is_wanted: fn(&Press) -> bool,
    ) -> Screen {
        let answer = self.world.send(user, offered(screen, is_wanted)).await;
        answer.unwrap_or_else(|| self.world.message().clone())
    }

    async fn play_to_the_end(&mut self, mut screen: Screen) -> Screen {
        while self.world.in_fight(ALICE).await {
            let mut actor = ALICE;
            if self.world.app.game.computer_move(SERVER, BOB).await.unwrap().is_some() {
                actor = BOB;
            }
            screen = self
                .pass(actor, &screen, |it| matches!(it, Press::Attack(..) | Press::HuntAuto(..)))
                .await;
        }
        self.add(&screen);
        screen
    }

    async fn character(&mut self) {
        let key = str::to_owned;
        self.take(ALICE, Request::Profile { of: None }).await;
        self.take(ALICE, Request::Profile { of: Some(person(BOB)) }).await;
        for press in [
            Press::Classes,
            Press::ReadClass(key("paladin")),
            Press::PickClass(key("chevalier")),
            Press::Discipline(Some(key("moine"))),
            Press::Weapons,
            Press::Skill(key("swords")),
            Press::Tree,
            Press::Talent(key("instinct")),
            Press::Learn(key("instinct"), 2),
            Press::TalentStats,
            Press::QuoteReset(ResetKey::Full),
            Press::Account,
            Press::Export,
            Press::AskDeletion,
            Press::Delete(false, self.world.now),
        ] {
            self.take(ALICE, Request::Press(press)).await;
        }
        self.take(BOB, Request::UnknownPress).await;
        let reminder = self.world.asides[0].clone();
        self.add(&reminder);
    }

    async fn duels(&mut self) {
        let call = self.take(BOB, challenge(Some(CHLOE), true)).await;
        self.take(CHLOE, offered(&call, |it| matches!(it, Press::Decline(_)))).await;
        let call = self.take(ALICE, challenge(None, false)).await;
        let board = self.take(BOB, offered(&call, |it| matches!(it, Press::Accept(_)))).await;
        let end = self.play_to_the_end(board).await;
        self.take(BOB, offered(&end, |it| matches!(it, Press::Why(..)))).await;
        self.take(BOB, Request::Replays).await;
        let summary = self.take(BOB, offered(&end, |it| matches!(it, Press::Replay(_)))).await;
        self.take(BOB, offered(&summary, |it| matches!(it, Press::ReplayTurn(..)))).await;
        self.world.restart(4 * 86_400, &reference_files()).await;
        self.take(ALICE, Request::Ladder).await;
        for request in
            [Request::Practice { class: None, strength: Difficulty::Easy }, Request::Ghost]
        {
            let board = self.take(ALICE, request).await;
            self.take(ALICE, offered(&board, |it| matches!(it, Press::Forfeit(_)))).await;
        }
        let options = DuelOptions { on_field: true, ..Default::default() };
        let call = self.take(ALICE, Request::Challenge { opponent: None, options }).await;
        let accept = offered(&call, |it| matches!(it, Press::Accept(_)));
        self.take(BOB, accept.clone()).await;
        let Request::Press(Press::Accept(fight)) = accept else { unreachable!() };
        self.take(BOB, Request::Press(Press::Gauges(fight))).await;
        self.take(ADMIN, Request::Admin(AdminRequest::Free { of: person(BOB) })).await;
        self.add(&self.world.message().clone());
    }

    async fn hunts(&mut self) {
        self.world.ask(ALICE, Request::Press(Press::Follow("moine".into()))).await;
        let board =
            self.take(ALICE, Request::Hunt { zone: Some("foret".into()), party: false }).await;
        self.play_to_the_end(board).await;
        let bag = self.take(ALICE, Request::Bag).await;
        self.take(ALICE, offered(&bag, |it| matches!(it, Press::Piece(_)))).await;
        let call =
            self.take(ALICE, Request::Hunt { zone: Some("foret".into()), party: true }).await;
        self.pass(BOB, &call, |it| matches!(it, Press::Join(_))).await;
        let board = self.take(ALICE, offered(&call, |it| matches!(it, Press::Depart(_)))).await;
        self.play_to_the_end(board).await;
        self.world.ask(ALICE, Request::Hunt { zone: None, party: false }).await;
        self.world.now = self.world.now.plus_seconds(900);
        self.world.wait(0).await;
        self.world.ask(ALICE, Request::Bag).await;
        self.add(&self.world.asides[self.world.asides.len() - 1].clone());
    }

    async fn help_and_admin(&mut self) {
        use Topic::*;
        for topic in [Start, Duels, Hunts, Field, Build, Seasons, Privacy] {
            self.take(ALICE, Request::Press(Press::Help(topic))).await;
        }
        for request in [
            AdminRequest::Grant { of: person(BOB), currency: Currency::Gems, amount: 500 },
            AdminRequest::Settings(Vec::new()),
            AdminRequest::Journal,
            AdminRequest::Diagnose { lacking: vec![crate::screen::Ability::React] },
        ] {
            self.take(ADMIN, Request::Admin(request)).await;
        }
        let words = self.world.app.texts.speak(self.world.language);
        for note in [
            words.trouble(),
            words.too_fast(),
            words.servers_only(),
            words.board_moved(),
            words.rematch_met(),
        ] {
            self.add(&note);
        }
    }
}

#[track_caller]
fn offered(screen: &Screen, is_wanted: fn(&Press) -> bool) -> Request {
    let found = screen.presses().into_iter().map(|(_, press)| press).find(is_wanted);
    Request::Press(found.unwrap_or_else(|| panic!("not offered by {screen:?}")))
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

albums!(character, duels, hunts, help_and_admin);
