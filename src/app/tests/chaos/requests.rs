//! What players send: any command of the game, and any button that they can see.

use super::{Chaos, PLAYERS};
use crate::app::tests::world::*;
use crate::app::{Caller, Request, commands};
use crate::engine::Dice;
use crate::features::account::AccountPress;
use crate::features::tournament::awaited;
use crate::game::Ability;
use crate::game::commands::{Access, Argument, Input, Invocation, Parameter};
use crate::matches::computer::suggest;
use crate::ui::{Link, Look, Screen};
use crate::units::{ChannelId, Language, RoleId, UserId};

/// The others have a game to play, and the checks read their whole record.
const ONLY_FOR_ZOE: [&str; 3] = ["admin exclure", "admin reintegrer", "admin reinitialiser"];

impl Chaos {
    /// Mostly a press on a recent screen, by someone who may have a reason to.
    pub(super) async fn request(&mut self) -> (Caller, Request) {
        let [user, other] = [0; 2].map(|_| PLAYERS[self.dice.pick(PLAYERS.len())]);
        let planned = match self.dice.pick(100) {
            _ if self.browsing > 0 => self.browse(),
            0..=34 => self.press_on_a_screen(user, other),
            35..=64 => self.good_move(user).await,
            65..=69 => self.press_on_a_post(user),
            70..=74 => {
                let owed = awaited(&self.world.app.game, SERVER, user).await.unwrap();
                owed.map(|it| (user, press(it)))
            }
            75..=80 => Some(self.any_command(user, other)),
            81..=84 => {
                self.browsing = 5;
                let names = ["forge", "boutique", "inventaire", "st", "expedition"];
                self.one_of(&names).map(|name| (user, Request::Command(Invocation::new(name))))
            }
            _ => None,
        };
        let (user, request) = planned.unwrap_or_else(|| self.usual_command(user, other));
        self.world.channel = self.channel();
        // A tournament's picture is slow, and is drawn at each change.
        let odds = [(Ability::Attach, 0.95), (Ability::Threads, 0.3)];
        let lacking = odds.into_iter().filter(|it| self.dice.roll(it.1)).map(|it| it.0).collect();
        (Caller { lacking, ..self.world.presser(user, &request) }, request)
    }

    fn channel(&mut self) -> ChannelId {
        ChannelId(20 + self.dice.pick(2) as u64)
    }

    fn press_on_a_screen(&mut self, user: UserId, other: UserId) -> Option<(UserId, Request)> {
        let public = self.world.messages.values().rev().filter(|it| !it.rows.is_empty()).take(3);
        let reader = |screen: &Screen| {
            let is_called =
                |it: &_| screen.body.contains(&format!("À toi, **{}**", person(*it).name));
            PLAYERS.into_iter().find(is_called)
        };
        let public = public.map(|screen| (reader(screen).unwrap_or(user), screen.clone()));
        let screens: Vec<_> = public.chain(self.private.iter().rev().take(2).cloned()).collect();
        let (reader, screen) = self.one_of(&screens)?;
        Some((if self.dice.roll(0.9) { reader } else { other }, self.button_of(&screen)?))
    }

    /// A purchase or a sale is several screens deep.
    fn browse(&mut self) -> Option<(UserId, Request)> {
        self.browsing -= 1;
        let (reader, screen) = self.private.last()?.clone();
        Some((reader, self.button_of(&screen)?))
    }

    /// Random presses alone would seldom bring a fight to its end.
    async fn good_move(&self, first: UserId) -> Option<(UserId, Request)> {
        for user in [first].into_iter().chain(PLAYERS) {
            if let Some(advised) = suggest(&self.world.app.game, SERVER, user).await.unwrap() {
                return Some((user, press(advised)));
            }
        }
        None
    }

    /// The raid, a tournament, a gift, the panel.
    fn press_on_a_post(&mut self, user: UserId) -> Option<(UserId, Request)> {
        let posts = self.world.posts.values().rev().map(|it| &it.1).take(2);
        let screens: Vec<_> = posts.chain(self.world.shown_off.last()).cloned().collect();
        let screen = self.one_of(&screens)?;
        Some((user, self.button_of(&screen)?))
    }

    fn button_of(&mut self, screen: &Screen) -> Option<Request> {
        let green = screen.all_buttons().find(|it| it.enabled && it.style == Look::Go);
        if let Some(green) = green.filter(|_| self.dice.roll(0.4)) {
            return Some(press(green.press.clone()));
        }
        let mut presses: Vec<_> = screen.presses().into_iter().map(|(_, press)| press).collect();
        // Pictures are slow, and change nothing.
        if self.dice.roll(0.95) {
            presses.retain(|it| {
                !matches!(it.decode(), Some(Link::Replay(_) | Link::Tree | Link::ShowFight(_)))
            });
        }
        // A deletion is a step of its own.
        presses.retain(|it| !matches!(it.decode(), Some(AccountPress::Delete(..))));
        self.one_of(&presses).map(Request::Press)
    }

    /// Those that start something, which other steps then disturb.
    fn usual_command(&mut self, user: UserId, other: UserId) -> (UserId, Request) {
        let [friendly, levelled, on_field] = [0.3, 0.1, 0.2].map(|odds| self.dice.roll(odds));
        let (gems, sign_up) = (900 - self.dice.pick(1200) as i64, self.sign_up());
        let request = match self.dice.pick(32) {
            0..=2 => slash!("combat", amical = friendly, egalise = levelled, terrain = on_field),
            3..=5 => slash!("combat", utilisateur = other, amical = friendly, terrain = on_field),
            6..=7 => slash!("chasse", groupe = friendly),
            8 => slash!("chasse", zone = "crypte", groupe = friendly),
            9 => slash!("arene"),
            10..=11 => slash!("expedition"),
            12..=13 => press(Link::RaidAttack),
            14 => slash!("jouer"),
            15 => slash!("admin liberer", utilisateur = other),
            16 => slash!("admin niveau", utilisateur = other, niveau = 20),
            17 => slash!("admin gemmes", utilisateur = other, montant = gems),
            18 => slash!("admin tournoi", debut = "dans 10 min"),
            19 => slash!("admin cadeau", gemmes = 300),
            20..=25 if let Some(sign_up) = sign_up => sign_up,
            _ => self.trade_command(other),
        };
        let is_for_admins =
            matches!(&request, Request::Command(it) if it.name.starts_with("admin"));
        (if is_for_admins && self.dice.roll(0.5) { ADMIN } else { user }, request)
    }

    fn sign_up(&self) -> Option<Request> {
        let presses = self.world.posts.values().rev().take(2).flat_map(|it| it.1.presses());
        presses.into_iter().find(|(label, _)| label == "S'inscrire").map(|it| press(it.1))
    }

    /// From the table of commands, so that a new one is in the run without a line here.
    fn any_command(&mut self, user: UserId, other: UserId) -> (UserId, Request) {
        let command = self.one_of(&Vec::from_iter(commands())).unwrap();
        let target = if ONLY_FOR_ZOE.contains(&command.name) { ZOE } else { other };
        let mut input = Invocation::new(command.name);
        for option in command.options {
            if option.is_required || self.dice.pick(command.options.len() + 1) == 0 {
                input = input.with(option.name, self.argument(option, target));
            }
        }
        let is_allowed = command.access == Access::Admins && self.dice.roll(0.9);
        (if is_allowed { ADMIN } else { user }, Request::Command(input))
    }

    fn argument(&mut self, option: &Parameter, target: UserId) -> Argument {
        match option.kind {
            // Whose turn it is, is read from the French text.
            _ if option.name == "langue" => Language::French.into(),
            Input::User => target.into(),
            Input::Flag => self.dice.roll(0.8).into(),
            Input::Integer => (self.dice.pick(110) as i64 - 5).into(),
            Input::Number => (self.dice.pick(30) as f64 / 10.0).into(),
            Input::Text(suggest) => {
                let tr = self.world.app.game.locales.speak(Language::French);
                let suggested = suggest(tr, "");
                Argument::Text(self.one_of(&suggested).unwrap_or_default().1)
            }
            Input::FreeText => self.one_of(&["dans 5 min", "21h", "jamais"]).unwrap().into(),
            Input::OwnItem => "trefle".into(),
            Input::Choice(all) => (self.dice.pick(all.len()) as i64).into(),
            Input::Channel | Input::TextChannel => self.channel().into(),
            Input::Role => RoleId(101 + self.dice.pick(8) as u64).into(),
        }
    }
}
