//! A tournament against the computer: one rival of each class, who play their own matches unseen.

use std::io;
use std::io::Write;

use super::{PLAYER, SERVER, Terminal, bare};
use crate::app::Request;
use crate::features::tournament::{self, Order, TournamentPress};
use crate::game::Person;
use crate::game::commands::Invocation;
use crate::matches::character_and_fight;
use crate::matches::computer;
use crate::ui::{Link, Press};

impl<W: Write> Terminal<'_, W> {
    /// Opens one and starts it, unless one is under way.
    pub(super) async fn hold_tournament(&mut self, input: Invocation) -> io::Result<()> {
        let answer = self
            .send(
                self.player(),
                Request::Command(Invocation { name: "admin tournoi".into(), ..input }),
            )
            .await;
        let Ok(Some(TournamentPress::Enter(number))) =
            tournament::awaited(&self.app.game, SERVER, PLAYER).await
        else {
            return match answer.filter(|it| it.title.is_empty()) {
                Some(refusal) => self.show(refusal),
                None => self.play_on().await,
            };
        };
        for class in self.app.game.content.class_list() {
            let rival = Person { name: self.tr().class_name(class), ..self.enlist(class).await };
            self.send(rival, Request::Press(TournamentPress::Enter(number).id())).await;
        }
        for press in
            [TournamentPress::Enter(number), TournamentPress::GiveOrder(number, Order::Launch)]
        {
            self.send(self.player(), Request::Press(press.id())).await;
        }
        self.play_on().await
    }

    /// The rivals play until the tournament waits for the player. Then its board, or else its bracket.
    pub(super) async fn play_on(&mut self) -> io::Result<()> {
        let game = &self.app.game;
        loop {
            if let Ok(Some((_, Some(fight)))) = character_and_fight(game, SERVER, PLAYER).await
                && fight.spec.is_bout()
            {
                return self.ask(bare("combat")).await;
            }
            let mut has_played = false;
            for class in game.content.class_list() {
                let rival = Person { name: self.tr().class_name(class), ..self.rival(class) };
                self.catch_up().await;
                let turn =
                    computer::suggest(game, SERVER, rival.id).await.ok().flatten().map(Press::id);
                let call = tournament::awaited(game, SERVER, rival.id).await.ok().flatten();
                let call =
                    call.filter(|it| matches!(it, TournamentPress::Ready(..))).map(Press::id);
                if let Some(press) = turn.or(call) {
                    self.send(rival, Request::Press(press)).await;
                    has_played = true;
                }
            }
            if !has_played {
                return self.ask(Request::Press(Link::Tournament.id())).await;
            }
        }
    }
}
