//! The computer's players: one for each class, who send the same requests as anyone.

use std::io::{self, Write};

use super::{PLAYER, SERVER, Terminal};
use crate::content::{Class, Id};
use crate::engine::{Dice, SeededDice};
use crate::game::{Person, Refusal};
use crate::screen::{AdminRequest, DuelOptions, Press, Request, Screen, say};
use crate::units::UserId;

const FIRST_RIVAL: u64 = 100;

pub(super) struct Rivals {
    dice: SeededDice,
    /// A challenge that awaits a rival's answer.
    invitation: Option<(UserId, Press)>,
}

impl Rivals {
    pub fn new(seed: u64) -> Self {
        Self { dice: SeededDice::series(seed, 1), invitation: None }
    }

    /// A rival accepts any challenge that pings it.
    pub fn notice(&mut self, screen: &Screen) {
        let accept = super::print::offered(screen)
            .into_iter()
            .find(|press| matches!(press, Press::Accept(_)));
        self.invitation = screen.ping.zip(accept);
    }
}

impl<W: Write> Terminal<'_, W> {
    /// Challenges a rival of the player's level and of that class, or of any.
    pub(super) async fn duel(
        &mut self,
        class: Option<&str>,
        options: DuelOptions,
    ) -> io::Result<()> {
        let classes = self.app.game.content.class_list();
        let class = match class.map(|typed| (typed, self.words().class_lookup().find(typed))) {
            None => classes[self.rivals.dice.pick(classes.len())],
            Some((_, Some(class))) => class,
            Some((typed, None)) => {
                return self.print(
                    &self.words().refusal_text(&Refusal::UnknownClass { typed: typed.to_owned() }),
                );
            }
        };
        let rival = self.enlist(class).await;
        self.ask(Request::Challenge { opponent: Some(rival), options }).await
    }

    /// Gathers a party, which a rival joins.
    pub(super) async fn party(&mut self, request: Request) -> io::Result<()> {
        let companion = self.enlist(self.app.game.content.progression.first_class).await;
        let Some(call) = self.send(self.player(), request).await else { return Ok(()) };
        let joined = match super::print::offered(&call)
            .into_iter()
            .find(|press| matches!(press, Press::Join(_)))
        {
            Some(join) => self.send(companion, Request::Press(join)).await,
            None => None,
        };
        self.show(&joined.unwrap_or(call))
    }

    /// Brings a rival to the player's level, with the recommended talents and discipline.
    async fn enlist(&mut self, class: Id<Class>) -> Person {
        let (rival, game) = (self.rival(class), &self.app.game);
        if let Ok(Some(sheet)) = game.sheet(SERVER, PLAYER).await {
            let class = Some(game.content.classes.key(class).to_owned());
            self.send(rival.clone(), Request::ChooseClass { class }).await;
            let level =
                AdminRequest::Level { of: rival.clone(), level: sheet.character.level.0.into() };
            self.send(self.player(), Request::Admin(level)).await;
        }
        if let Ok(Some(sheet)) = game.sheet(SERVER, rival.id).await {
            let unspent = sheet.character.ranks(&game.content).unspent;
            self.send(rival.clone(), Request::Press(Press::AdviseTalents(None, unspent))).await;
            let mut disciplines = game.content.disciplines.iter();
            if let Some((id, _)) = disciplines.find(|(_, it)| it.recommended_for.contains(&class)) {
                let follow = Press::Follow(game.content.disciplines.key(id).to_owned());
                self.send(rival.clone(), Request::Press(follow)).await;
            }
        }
        rival
    }

    pub(super) async fn next_rival_press(&mut self) -> Option<(Person, Press)> {
        let rivals: Vec<_> =
            self.app.game.content.class_list().into_iter().map(|class| self.rival(class)).collect();
        if let Some((user, accept)) = self.rivals.invitation.take() {
            return Some((rivals.into_iter().find(|rival| rival.id == user)?, accept));
        }
        for rival in rivals {
            if let Ok(Some(next)) = self.app.game.computer_move(SERVER, rival.id).await {
                let press = match next.target {
                    None => Press::Attack(next.fight, next.version, next.attack),
                    Some(target) => {
                        Press::HuntAttack(next.fight, next.version, next.attack, target.0)
                    }
                };
                return Some((rival, press));
            }
        }
        None
    }

    fn rival(&self, class: Id<Class>) -> Person {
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
            name: say!(self.words(), "play-rival"),
            is_bot: false,
        }
    }
}
