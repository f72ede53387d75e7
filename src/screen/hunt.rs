//! A hunt's board, private for one hunter and public for a party.

use super::field::Turn;
use super::text::{bold_name, countdown, escape, unmarked};
use super::{Button, Choice, Press, Screen, Style, Tone, Words, say};
use crate::character::Character;
use crate::content::SourceId;
use crate::engine::{Action, Scene, Seat};
use crate::game::{Board, HuntView, PARTY_SIZE};
use crate::store::Stage;
use crate::store::formats::{Encounter, Ending, Mode, Participant, SavedFoe, Terms};
use crate::units::{Level, Rank, UserId};

/// From far below the hunter's level to far above it.
const GAP_COLOURS: [&str; 7] = ["⚪", "🟢", "🔵", "🟡", "🟠", "🔴", "🟣"];
/// About a round of a full fight.
const TURNS_TOLD: usize = 6;

impl<'a> Words<'a> {
    /// `hunter` is the reader of a private board. `target` is whom the buttons aim at, if it still stands.
    pub fn hunt(self, board: &Board, hunter: Option<&Character>, target: Option<Seat>) -> Screen {
        let running = board
            .fight
            .as_ref()
            .and_then(|fight| Some((fight.scene(self.content), fight.actor()?)));
        match (&board.stage, running, &board.terms.quarry) {
            (Stage::Open, _, Some(quarry)) => self.party_call(board, quarry),
            (Stage::Running, Some((scene, actor)), Some(quarry)) => {
                let target = scene
                    .enemies(actor)
                    .find(|seat| Some(*seat) == target && scene.sees(actor, *seat))
                    .unwrap_or(scene.focus(actor));
                self.hunt_running(board, scene, quarry, actor, target)
            }
            (Stage::Ended(Ending::Hunted(ends)), _, Some(quarry)) => {
                self.hunt_over(board, hunter, quarry, ends)
            }
            _ if hunter.is_some() => {
                Screen::note(Tone::Faded, say!(self, "hunt-voided")).buttons([self.hunt_button()])
            }
            _ => Screen::note(
                Tone::Faded,
                say!(self, "party-dropped", host = bold_name(&board.terms.host.name)),
            ),
        }
    }

    fn party_call(self, board: &Board, quarry: &Encounter) -> Screen {
        let (terms, id) = (&board.terms, board.receipt.fight);
        let call = say!(self, "party-call", host = bold_name(&terms.host.name), most = PARTY_SIZE);
        let members: Vec<_> =
            terms.entrants().map(|member| self.entrant_line(member, member.level)).collect();
        let title = say!(self, "party-title", zone = self.zone_title(&quarry.zone));
        Screen {
            clock: Some(say!(self, "party-clock", when = countdown(board.deadline))),
            ..Screen::new(Tone::Fight, title, format!("{call}\n\n{}", members.join("\n")))
        }
        .buttons([
            Button::new(Style::Main, "🙋", say!(self, "button-join"), Press::Join(id)),
            Button::new(Style::Go, "🏹", say!(self, "button-depart"), Press::Depart(id)),
            Button::new(Style::Plain, "✖️", say!(self, "button-leave"), Press::Decline(id)),
        ])
    }

    pub fn abandoned_hunt(self, view: &HuntView) -> Screen {
        let (mut screen, text) = match view.board.terms.computer {
            Some(_) => (self.board(&view.board), "duel-abandoned"),
            None => (self.hunt(&view.board, Some(&view.hunter), None), "hunt-abandoned"),
        };
        screen.body = format!(
            "{}\n\n{}",
            say!(self, text, minutes = self.content.hunts.idle_minutes),
            screen.body
        );
        screen
    }

    pub(super) fn hunt_button(self) -> Button {
        Button::new(Style::Go, "🏹", say!(self, "button-hunt"), Press::Hunt(None))
    }

    /// Every fighter's name, ready to print, in the order of the seats.
    pub(super) fn fighter_names(self, terms: &Terms) -> Vec<String> {
        let foes = terms
            .quarry
            .iter()
            .flat_map(|quarry| self.foe_names(quarry))
            .map(|name| format!("**{name}**"));
        let computer = terms.computer.iter().map(|computer| match terms.mode {
            Mode::Ghost => say!(self, "name-ghost", name = self.entrant_name(&computer.entrant)),
            _ => say!(self, "name-computer"),
        });
        terms
            .entrants()
            .map(|entrant| format!("**{}**", self.entrant_name(entrant)))
            .chain(computer)
            .chain(foes)
            .collect()
    }

    /// Escaped, and not yet bold.
    pub(super) fn entrant_name(self, entrant: &Participant) -> String {
        if entrant.user == UserId::NOBODY { say!(self, "name-gone") } else { escape(&entrant.name) }
    }

    /// Monsters of one kind are numbered.
    fn foe_names(self, quarry: &Encounter) -> Vec<String> {
        let name = |(index, foe): (usize, &SavedFoe)| {
            let kind = self.name(&format!("monster-{}", foe.monster));
            let name =
                if foe.rank == Rank::Elite { say!(self, "foe-elite", name = kind) } else { kind };
            let alike = |foes: &[SavedFoe]| {
                foes.iter().filter(|it| (&it.monster, it.rank) == (&foe.monster, foe.rank)).count()
            };
            if alike(&quarry.foes) > 1 {
                format!("{name} {}", alike(&quarry.foes[..=index]))
            } else {
                name
            }
        };
        quarry.foes.iter().enumerate().map(name).collect()
    }

    fn hunt_running(
        self,
        board: &Board,
        scene: Scene<'_>,
        quarry: &Encounter,
        actor: Seat,
        target: Seat,
    ) -> Screen {
        let (content, id, version) = (self.content, board.receipt.fight, board.receipt.version);
        let (terms, names) = (&board.terms, self.fighter_names(&board.terms));
        let hunters = terms.entrants().count();
        let foe_at = |seat: Seat| quarry.foes.get(seat.index().checked_sub(hunters)?);
        let press = |action: Action| {
            Press::HuntAttack(
                id,
                version,
                content.attacks.key(action.attack).to_owned(),
                action.target.0,
            )
        };
        let turn = Turn { scene, actor, target, names: &names, press: &press };
        let card = |seat: Seat| match foe_at(seat) {
            Some(foe) => self.foe_card(turn, seat, foe),
            None if hunters == 1 => self.fighter_card(terms, scene, seat),
            None => {
                let lines = [
                    self.entrant_line(terms.at(seat), scene.kit(seat).level),
                    self.short_gauge(scene, seat),
                ];
                lines.into_iter().chain(self.tags(scene, seat)).collect::<Vec<_>>().join("\n")
            }
        };
        let mut parts = self.roster(scene, &names, card);
        parts.extend(self.story(&board.events, terms, TURNS_TOLD));
        parts.push(self.field_prompt(turn));
        let (round, limit) = (scene.state.round, scene.setup.turn_limit);
        let title = say!(
            self,
            "hunt-title",
            zone = self.zone_title(&quarry.zone),
            round = round,
            limit = limit
        );
        let screen = Screen {
            footer: self.arena_line(terms),
            clock: (board.terms.mode == Mode::Party)
                .then(|| say!(self, "party-turn-clock", when = countdown(board.deadline))),
            ..Screen::new(Tone::Fight, title, parts.join("\n\n"))
        };

        let others =
            scene.enemies(actor).filter(|seat| *seat != target && scene.sees(actor, *seat));
        let others = others.filter_map(|seat| {
            let energy = self.number(scene.fighter(seat).energy.as_f64());
            Some(Choice {
                icon: self.foe_icon(foe_at(seat)?).to_owned(),
                label: unmarked(&names[seat.index()]),
                description: format!("⚡ {energy} · {}", self.place_name(scene.place(seat))),
                press: Press::HuntTarget(id, version, seat.0),
            })
        });
        let auto = Press::HuntAuto(id, version, target.0);
        let auto = Button::new(Style::Go, "⏩", say!(self, "button-auto"), auto);
        let flee = Button { style: Style::Danger, ..self.field_button(turn, content.field.flee) };
        let last_row =
            [auto].into_iter().chain(self.move_buttons(turn)).chain([self.why_button(board), flee]);
        self.with_actions(screen, turn)
            .menu(say!(self, "menu-target"), others.collect())
            .buttons(last_row)
    }

    fn foe_card(self, turn: Turn<'_>, seat: Seat, foe: &SavedFoe) -> String {
        let (scene, name, kit) = (turn.scene, &turn.names[seat.index()], turn.scene.kit(seat));
        let gap = self.content.field.gap.colours_between(kit.level, scene.kit(turn.actor).level);
        let heading = say!(
            self,
            "foe-line",
            mark = if seat == turn.target { "🎯 " } else { "" },
            icon = self.foe_icon(foe),
            name = name,
            colour = GAP_COLOURS[(gap.clamp(-3, 3) + 3) as usize],
            level = kit.level.0,
        );
        let is_crowded = scene.setup.kits.len() > 3;
        let powers = kit.traits.iter().map(|power| match kit.traits.len() {
            4.. if is_crowded => self.content.source(power.source).icon.to_owned(),
            count => self.power_line(power.source, power.level, count),
        });
        let powers = powers.collect::<Vec<_>>().join(if is_crowded && kit.traits.len() > 3 {
            ""
        } else {
            " · "
        });
        let lines = [heading, self.short_gauge(scene, seat), powers]
            .into_iter()
            .chain(self.tags(scene, seat));
        lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
    }

    /// A long list keeps to names.
    fn power_line(self, power: SourceId, level: Level, count: usize) -> String {
        let name = self.icon_and_name(&self.content.label(power));
        if count > 3 {
            name
        } else {
            say!(self, "foe-power", name = name, help = self.help(power, level))
        }
    }

    fn foe_icon(self, foe: &SavedFoe) -> &'a str {
        self.content
            .monsters
            .find(&foe.monster)
            .map_or("👾", |id| &self.content.monsters[id].icon)
    }

    pub(super) fn zone_title(self, key: &str) -> String {
        let icon =
            self.content.zones.find(key).map_or("🌲", |zone| &self.content.zones[zone].icon);
        format!("{icon} {}", self.name(&format!("zone-{key}")))
    }
}
