//! The one message of a duel: gauges, the last events, and the next thing to press.

use super::field::{Turn, is_concealed};
use super::text::{bold_name, countdown, energy_gauge, mention};
use super::{Button, Press, Screen, Style, Tone, Words, say};
use crate::content::{Attack, Id, SourceId, Stat};
use crate::engine::{Action, ActiveStatus, Fight, Scene, Seat};
use crate::game::{Board, Receipt};
use crate::store::Stage;
use crate::store::formats::{Ending, Mode, Participant, Reward, Settlement, Terms, Verdict, Void};
use crate::units::UserId;

const TURNS_TOLD: usize = 3;
/// Three labels fit across a phone; five don't.
const ATTACKS_IN_A_ROW: usize = 3;

impl Words<'_> {
    pub fn board(self, board: &Board) -> Screen {
        if board.terms.quarry.is_some() {
            return self.hunt(board, None, None);
        }
        let dropped = |text| self.dropped(&board.terms, text);
        match (&board.stage, &board.fight) {
            (Stage::Open, _) => self.open_challenge(board),
            (Stage::Running, Some(fight)) if fight.setup.is_field => self.field_duel(board, fight),
            (Stage::Running, Some(fight)) => self.running(board, fight),
            (Stage::Ended(Ending::Settled(settlement)), _) => self.settled(board, settlement),
            (Stage::Ended(Ending::Withdrawn), _) => dropped("challenge-withdrawn"),
            (Stage::Ended(Ending::Declined), _) => dropped("challenge-declined"),
            (Stage::Ended(Ending::Lapsed), _) => dropped("challenge-lapsed"),
            (Stage::Ended(Ending::Voided(Void::Admin)), _) => dropped("duel-voided-admin"),
            (Stage::Ended(Ending::Voided(Void::Departure)), _) => dropped("duel-voided-departure"),
            (Stage::Ended(Ending::Voided(Void::Unshown)), _) => dropped("duel-voided-unshown"),
            (Stage::Ended(Ending::Voided(Void::DataChanged) | Ending::Hunted(_)), _)
            | (Stage::Running, None) => dropped("duel-voided-data"),
        }
    }

    /// Takes the place of a board that has been shown again further down.
    pub fn board_moved(self) -> Screen {
        Screen::note(Tone::Faded, say!(self, "duel-moved"))
    }

    pub fn rematch_met(self) -> Screen {
        Screen::note(Tone::Success, say!(self, "rematch-met"))
    }

    pub fn duel_begins(self, board: &Board) -> String {
        let first = board.fight.as_ref().and_then(Fight::actor).unwrap_or(Seat(0));
        let [first, second] =
            [first, Seat(1 - first.0)].map(|seat| mention(board.terms.at(seat).user));
        say!(self, "ping-begins", first = first, second = second)
    }

    pub fn hurry(self, user: UserId) -> String {
        say!(
            self,
            "ping-hurry",
            player = mention(user),
            seconds = self.content.duels.warning_seconds
        )
    }

    pub fn promotion(self, user: UserId, league: &str) -> String {
        self.about_league("announce-league", league, mention(user))
    }

    fn about_league(self, text: &str, key: &str, player: String) -> String {
        let icon = self
            .content
            .duels
            .leagues
            .iter()
            .find(|league| league.id == key)
            .map_or("✨", |league| &league.icon);
        say!(self, text, icon = icon, player = player, league = self.name(&format!("league-{key}")))
    }

    fn running(self, board: &Board, fight: &Fight) -> Screen {
        let (scene, id) = (fight.scene(self.content), board.receipt.fight);
        let (actor, turn) = (fight.actor().unwrap_or(Seat(0)), fight.state.turn);
        let mode = self.mode_title(&board.terms);
        let title =
            say!(self, "duel-title", mode = mode, turn = turn, limit = fight.setup.turn_limit);

        let mut parts = self.fighters_and_story(board);
        if turn <= 2 && !board.terms.paid && board.terms.mode != Mode::Practice {
            parts.push(self.unpaid(&board.terms));
        }
        let frenzy = self.content.combat.frenzy_at(turn);
        let frenzy = (frenzy > 0.0).then(|| say!(self, "duel-frenzy", boost = frenzy));
        let name = bold_name(&board.terms.at(actor).name);
        let prompt =
            say!(self, "duel-prompt", name = name, breath = scene.fighter(actor).whole_breath());
        parts.push(frenzy.into_iter().chain([prompt]).collect::<Vec<_>>().join("\n"));

        let mut screen = Screen {
            clock: (!board.terms.mode.is_private())
                .then(|| say!(self, "duel-clock", when = countdown(board.deadline))),
            footer: self.arena_line(&board.terms),
            ..Screen::new(Tone::Fight, title, parts.join("\n\n"))
        };
        for row in scene.kit(actor).attacks.chunks(ATTACKS_IN_A_ROW) {
            screen = screen.buttons(row.iter().map(|attack| {
                let press = Press::Attack(
                    id,
                    board.receipt.version,
                    self.content.attacks.key(*attack).to_owned(),
                );
                self.attack_button(scene, actor, *attack, press)
            }));
        }
        screen.buttons([self.why_button(board), self.forfeit_button(board)])
    }

    fn field_duel(self, board: &Board, fight: &Fight) -> Screen {
        let (scene, terms, Receipt { fight: id, version, .. }) =
            (fight.scene(self.content), &board.terms, board.receipt);
        let (actor, names) = (fight.actor().unwrap_or(Seat(0)), self.fighter_names(terms));
        let press = |action: Action| {
            Press::Attack(id, version, self.content.attacks.key(action.attack).to_owned())
        };
        let turn =
            Turn { scene, actor, target: scene.opponent(actor), names: &names, press: &press };
        let card = |seat| match is_concealed(scene, seat) {
            true => say!(
                self,
                "field-concealed",
                entrant = self.entrant_line(terms.at(seat), scene.kit(seat).level)
            ),
            false => self.fighter_card(terms, scene, seat),
        };
        let mut parts = self.roster(scene, &names, card);
        parts.extend(self.story(&board.events, terms, TURNS_TOLD));
        parts.push(self.field_prompt(turn));
        let title = say!(
            self,
            "hunt-title",
            zone = self.mode_title(terms),
            round = scene.state.round,
            limit = scene.setup.turn_limit
        );
        let screen = Screen {
            clock: Some(say!(self, "duel-clock", when = countdown(board.deadline))),
            footer: self.arena_line(terms),
            ..Screen::new(Tone::Fight, title, parts.join("\n\n"))
        };
        let gauges = scene.seats().any(|seat| is_concealed(scene, seat)).then(|| {
            Button::new(Style::Plain, "👁️", say!(self, "button-gauges"), Press::Gauges(id))
        });
        self.with_actions(screen, turn)
            .buttons(self.move_buttons(turn))
            .buttons(gauges.into_iter().chain([self.why_button(board), self.forfeit_button(board)]))
    }

    /// What the shared message hides of a fighter, for its player alone.
    pub fn own_gauges(self, terms: &Terms, fight: &Fight, seat: Seat) -> Screen {
        let scene = fight.scene(self.content);
        Screen::new(
            Tone::Calm,
            self.place_name(scene.place(seat)),
            self.fighter_card(terms, scene, seat),
        )
    }

    fn forfeit_button(self, board: &Board) -> Button {
        let press = Press::Forfeit(board.receipt.fight);
        Button::new(Style::Danger, "🏳️", say!(self, "button-forfeit"), press)
    }

    pub(super) fn attack_button(
        self,
        scene: Scene<'_>,
        actor: Seat,
        id: Id<Attack>,
        press: Press,
    ) -> Button {
        let attacks = &self.content.attacks;
        let (style, text) = match (
            scene.is_spent(actor, id),
            scene.can_afford(actor, id) || is_concealed(scene, actor),
        ) {
            (true, _) => (Style::Plain, "button-attack-spent"),
            (false, false) => (Style::Plain, "button-attack-winded"),
            (false, true) => (Style::Main, "button-attack"),
        };
        let (name, chance) = (self.name(&attacks.label(id)), self.content.combat.winded_chance);
        let label = say!(self, text, name = name, cost = attacks[id].breath, chance = chance);
        let enabled = scene.choices(actor).contains(&id);
        Button { enabled, ..Button::new(style, &attacks[id].icon, label, press) }
    }

    pub(super) fn why_button(self, board: &Board) -> Button {
        let press = Press::Why(board.receipt.fight, board.receipt.version);
        Button::new(Style::Plain, "🔍", say!(self, "button-why"), press)
    }

    fn settled(self, board: &Board, settlement: &Settlement) -> Screen {
        let terms = &board.terms;
        let mut parts = self.fighters_and_story(board);
        parts.push(self.settlement(terms, settlement));

        let title = say!(self, "duel-over", mode = self.mode_title(terms));
        let (again, press) = match &terms.computer {
            None => ("button-rematch", Press::Rematch(board.receipt.fight)),
            Some(_) if terms.mode == Mode::Ghost => ("button-again", Press::Ghost),
            Some(it) => {
                ("button-again", Press::Practice(Some(it.entrant.class.clone()), it.strength))
            }
        };
        Screen::new(Tone::Success, title, parts.join("\n\n")).buttons([
            Button::new(Style::Main, "🔁", say!(self, again), press),
            self.replay_button(board.receipt.fight),
            self.why_button(board),
        ])
    }

    /// Who won, what each was paid, and where the glory came from.
    pub(super) fn settlement(self, terms: &Terms, settlement: &Settlement) -> String {
        let mut lines = vec![match settlement.verdict {
            Verdict::Won(seat) => say!(
                self,
                "verdict-won",
                name = self.fighter_names(terms).into_iter().nth(seat.index()).unwrap_or_default()
            ),
            Verdict::DoubleKnockOut => say!(self, "verdict-double"),
            Verdict::TurnLimit => say!(self, "verdict-limit"),
        }];
        for (entrant, reward) in terms.entrants().zip(&settlement.rewards) {
            lines.extend(self.reward_line(entrant, reward));
            if let Some(gain) = reward.reckoning.filter(|_| reward.glory > 0) {
                let chance = (gain.expected * 100.0).round() / 100.0;
                let why = say!(
                    self,
                    "glory-why",
                    elo = gain.elo,
                    chance = chance,
                    start = gain.head_start
                );
                let cut = (reward.glory != gain.total())
                    .then(|| say!(self, "glory-why.ghost", glory = reward.glory));
                lines.push(format!("\u{2003}*{why}{}*", cut.unwrap_or_default()));
            }
        }
        if terms.mode.is_ranked() && terms.paid && matches!(settlement.verdict, Verdict::Won(_)) {
            lines.push(say!(self, "glory-never-lost"));
        }
        lines.extend((!terms.paid && terms.mode != Mode::Practice).then(|| self.unpaid(terms)));
        lines.join("\n")
    }

    pub(super) fn reward_line(self, entrant: &Participant, reward: &Reward) -> Option<String> {
        let gains = [
            ("gain-glory", reward.glory),
            ("gain-experience", reward.experience as i64),
            ("gain-gems", reward.gems),
            ("gain-riozs", reward.riozs),
        ];
        let gains = gains.into_iter().filter(|(_, amount)| *amount > 0);
        let mut gains: Vec<_> =
            gains.map(|(text, amount)| say!(self, text, amount = amount)).collect();
        gains.extend(reward.new_level.map(|level| say!(self, "gain-level", level = level.0)));
        gains.extend(
            reward
                .new_league
                .as_deref()
                .map(|league| self.about_league("gain-league", league, String::new())),
        );
        for (key, level) in &reward.skills {
            let icon = self
                .content
                .skills
                .find(key)
                .map_or("▫️", |skill| &self.content.skills[skill].icon);
            gains.push(say!(
                self,
                "gain-skill",
                icon = icon,
                name = self.name(&format!("skill-{key}")),
                level = level.0
            ));
        }
        let unlocked = reward.bonuses.iter().map(|key| self.name(&format!("bonus-{key}")));
        gains.extend(unlocked.map(|bonus| say!(self, "gain-bonus", name = bonus)));
        (!gains.is_empty()).then(|| {
            say!(
                self,
                "reward",
                name = format!("**{}**", self.entrant_name(entrant)),
                gains = gains.join(" · ")
            )
        })
    }

    fn fighters_and_story(self, board: &Board) -> Vec<String> {
        let mut parts = Vec::new();
        if let Some(scene) = board.fight.as_ref().map(|fight| fight.scene(self.content)) {
            parts.extend(scene.seats().map(|seat| self.fighter_card(&board.terms, scene, seat)));
        }
        parts.extend(self.story(&board.events, &board.terms, TURNS_TOLD));
        parts
    }

    pub(super) fn fighter_card(self, terms: &Terms, scene: Scene<'_>, seat: Seat) -> String {
        let (kit, fighter) = (scene.kit(seat), scene.fighter(seat));
        let stat = |stat| scene.stat(seat, stat).round();
        let gauges = say!(
            self,
            "fighter-gauges",
            gauge = energy_gauge(scene.energy_share(seat)),
            energy = fighter.energy.0,
            max_energy = kit.max_energy.0,
            breath = fighter.whole_breath(),
            max_breath = kit.breath.max,
            recovery = (scene.recovery(seat) * 10.0).round() / 10.0,
            attack = stat(Stat::Attack),
            defense = stat(Stat::Defense),
            speed = stat(Stat::Speed),
        );
        let lines = [self.seat_line(terms, seat, kit.level), gauges];
        lines.into_iter().chain(self.tags(scene, seat)).collect::<Vec<_>>().join("\n")
    }

    pub(super) fn status_tag(self, held: &ActiveStatus) -> String {
        let per_source = self.content.statuses[held.status].per_source;
        let source = if per_source { held.origin } else { SourceId::Status(held.status) };
        let name = self.icon_and_name(&self.content.label(source));
        if held.stacks > 1 && per_source { format!("{name} ×{}", held.stacks) } else { name }
    }
}
