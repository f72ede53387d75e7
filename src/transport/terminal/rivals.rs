//! The computer's players: one for each class, who send the same requests as anyone.

use std::io;
use std::io::Write;

use super::{PLAYER, SERVER, Terminal};
use crate::app::Request;
use crate::content::{Class, Id};
use crate::engine::{Dice, SeededDice};
use crate::features::classes::ClassPress;
use crate::features::discipline::DisciplinePress;
use crate::features::talents::TalentPress;
use crate::game::commands::{Argument, Invocation};
use crate::game::{CommonRefusal, Person, Refusal};
use crate::matches::character_and_fight;
use crate::matches::computer;
use crate::ui::{CustomId, Link, Press, Screen, say};
use crate::units::UserId;

const FIRST_RIVAL: u64 = 100;

pub(super) struct Rivals {
    dice: SeededDice,
    /// A challenge that awaits a rival's answer.
    invitation: Option<(UserId, CustomId)>,
}

impl Rivals {
    pub fn new(seed: u64) -> Self {
        Self { dice: SeededDice::series(seed, 1), invitation: None }
    }

    /// A rival accepts any challenge that pings it.
    pub fn notice(&mut self, screen: &Screen) {
        let accept = super::print::offered(screen)
            .into_iter()
            .find(|press| matches!(press.decode(), Some(Link::Accept(_))));
        self.invitation = screen.ping.zip(accept);
    }
}

impl<W: Write> Terminal<'_, W> {
    /// Challenges a rival of the player's level, and of the class typed in place of a user, or of any.
    pub(super) async fn duel(&mut self, mut input: Invocation) -> io::Result<()> {
        let (classes, typed) = (self.app.game.content.class_list(), input.text("utilisateur"));
        let class = match typed.map(|typed| (typed, self.tr().class_lookup().find(typed))) {
            None => classes[self.rivals.dice.pick(classes.len())],
            Some((_, Some(class))) => class,
            Some((typed, None)) => {
                return self.print(&CommonRefusal::UnknownClass(typed.into()).text(self.tr()));
            }
        };
        input.arguments.retain(|(name, _)| name != "utilisateur");
        let rival = Argument::User(self.enlist(class).await);
        self.ask(Request::Command(input.with("utilisateur", rival))).await
    }

    /// Gathers a party, which a rival joins.
    pub(super) async fn party(&mut self, request: Request) -> io::Result<()> {
        let companion = self.enlist(self.app.game.content.progression.first_class).await;
        let Some(call) = self.send(self.player(), request).await else { return Ok(()) };
        let joined = match super::print::offered(&call)
            .into_iter()
            .find(|press| matches!(press.decode(), Some(Link::Join(_))))
        {
            Some(join) => self.send(companion, Request::Press(join)).await,
            None => None,
        };
        self.show(joined.unwrap_or(call))
    }

    /// Brings a rival to the player's level, with the recommended talents and discipline.
    pub(super) async fn enlist(&mut self, class: Id<Class>) -> Person {
        let (rival, game) = (self.rival(class), &self.app.game);
        if let Ok(Some((player, _))) = character_and_fight(game, SERVER, PLAYER).await {
            let pick = ClassPress::PickClass(game.content.classes.key(class).to_owned());
            self.send(rival.clone(), Request::Press(pick.id())).await;
            self.set_level(rival.clone(), player.level).await;
        }
        if let Ok(Some((character, _))) = character_and_fight(game, SERVER, rival.id).await {
            let advise = TalentPress::AdviseTalents(None, character.ranks(&game.content).unspent);
            self.send(rival.clone(), Request::Press(advise.id())).await;
            let mut disciplines = game.content.disciplines.iter();
            if let Some((id, _)) = disciplines.find(|(_, it)| it.recommended_for.contains(&class)) {
                let follow = DisciplinePress::Follow(game.content.disciplines.key(id).to_owned());
                self.send(rival.clone(), Request::Press(follow.id())).await;
            }
        }
        rival
    }

    pub(super) async fn next_rival_press(&mut self) -> Option<(Person, CustomId)> {
        let rivals: Vec<_> =
            self.app.game.content.class_list().into_iter().map(|class| self.rival(class)).collect();
        if let Some((user, accept)) = self.rivals.invitation.take() {
            return Some((rivals.into_iter().find(|rival| rival.id == user)?, accept));
        }
        // A tournament's other matches wait for the player to ask for it.
        let own = character_and_fight(&self.app.game, SERVER, PLAYER).await.ok()??.1?;
        for rival in rivals.into_iter().filter(|it| own.spec.seat_of(it.id).is_some()) {
            if let Ok(Some(press)) = computer::suggest(&self.app.game, SERVER, rival.id).await {
                return Some((rival, press.id()));
            }
        }
        None
    }

    pub(super) fn rival(&self, class: Id<Class>) -> Person {
        let place = self
            .app
            .game
            .content
            .class_list()
            .iter()
            .position(|known| *known == class)
            .unwrap_or(0);
        Person {
            id: UserId(FIRST_RIVAL + place as u64),
            name: say!(self.tr(), "play-rival"),
            is_bot: false,
        }
    }
}
