//! A hunt's board, private for one hunter and public for a party.

use super::text::{bold_name, countdown, energy_gauge};
use super::{Button, Choice, Press, Screen, Style, Tone, Words, say};
use crate::character::Character;
use crate::content::SourceId;
use crate::fight::{Scene, Seat};
use crate::game::{Board, HuntView, PARTY_SIZE};
use crate::store::Stage;
use crate::store::formats::{Ending, Mode, Quarry, SavedFoe, Terms};
use crate::units::{Level, Rank};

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
                    .find(|seat| Some(*seat) == target)
                    .unwrap_or(scene.opponent(actor));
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

    fn party_call(self, board: &Board, quarry: &Quarry) -> Screen {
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
            Button::new(Style::Plain, "✖️", say!(self, "button-cancel"), Press::Decline(id)),
        ])
    }

    pub fn abandoned_hunt(self, view: &HuntView) -> Screen {
        let mut screen = self.hunt(&view.board, Some(&view.hunter), None);
        screen.body = format!(
            "{}\n\n{}",
            say!(self, "hunt-abandoned", minutes = self.content.hunts.idle_minutes),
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
        terms.entrants().map(|entrant| bold_name(&entrant.name)).chain(foes).collect()
    }

    /// Monsters of one kind are numbered.
    fn foe_names(self, quarry: &Quarry) -> Vec<String> {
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
        quarry: &Quarry,
        actor: Seat,
        target: Seat,
    ) -> Screen {
        let (content, id, version) = (self.content, board.receipt.fight, board.receipt.version);
        let hunters = board.terms.entrants().count() as u8;
        let foes = || {
            (hunters..)
                .map(Seat)
                .zip(quarry.foes.iter().zip(self.foe_names(quarry)))
                .filter(|(seat, _)| scene.fighter(*seat).is_standing())
        };
        let mut parts: Vec<_> =
            (0..hunters).map(|seat| self.fighter_card(&board.terms, scene, Seat(seat))).collect();
        parts.extend(
            foes()
                .map(|(seat, (foe, name))| self.foe_card(scene, seat, foe, &name, seat == target)),
        );
        parts.extend(self.story(&board.events, &self.fighter_names(&board.terms), TURNS_TOLD));
        parts.push(say!(
            self,
            "duel-prompt",
            name = bold_name(&board.terms.at(actor).name),
            breath = scene.fighter(actor).whole_breath()
        ));
        let (round, limit) = (scene.state.round, scene.setup.turn_limit);
        let title = say!(
            self,
            "hunt-title",
            zone = self.zone_title(&quarry.zone),
            round = round,
            limit = limit
        );
        let mut screen = Screen {
            footer: self.arena_line(&board.terms.arena),
            clock: (board.terms.mode == Mode::Party)
                .then(|| say!(self, "party-turn-clock", when = countdown(board.deadline))),
            ..Screen::new(Tone::Fight, title, parts.join("\n\n"))
        };

        let button = |attack| {
            let press =
                Press::HuntAttack(id, version, content.attacks.key(attack).to_owned(), target.0);
            self.attack_button(scene, actor, attack, press)
        };
        let attacks: Vec<_> = scene
            .kit(actor)
            .attacks
            .iter()
            .copied()
            .filter(|it| *it != content.hunts.flee)
            .collect();
        for row in attacks.chunks(3) {
            screen = screen.buttons(row.iter().copied().map(button));
        }
        let others =
            foes().filter(|(seat, _)| *seat != target).map(|(seat, (foe, label))| Choice {
                icon: self.foe_icon(foe).to_owned(),
                label,
                description: format!("⚡ {}", self.number(scene.fighter(seat).energy.as_f64())),
                press: Press::HuntTarget(id, version, seat.0),
            });
        let auto = Button::new(
            Style::Go,
            "⏩",
            say!(self, "button-auto"),
            Press::HuntAuto(id, version, target.0),
        );
        let flee = Button {
            style: Style::Danger,
            label: self.name(&content.attacks.label(content.hunts.flee)),
            ..button(content.hunts.flee)
        };
        screen.menu(say!(self, "menu-target"), others.collect()).buttons([
            auto,
            self.why_button(board),
            flee,
        ])
    }

    fn foe_card(
        self,
        scene: Scene<'_>,
        seat: Seat,
        foe: &SavedFoe,
        name: &str,
        is_target: bool,
    ) -> String {
        let (kit, fighter) = (scene.kit(seat), scene.fighter(seat));
        let gap =
            self.content.combat.field.gap.colours_between(kit.level, scene.kit(Seat(0)).level);
        let heading = say!(
            self,
            "foe-line",
            mark = if is_target { "🎯 " } else { "" },
            icon = self.foe_icon(foe),
            name = format!("**{name}**"),
            colour = GAP_COLOURS[(gap.clamp(-3, 3) + 3) as usize],
            level = kit.level.0,
        );
        let gauge = format!(
            "{} {}",
            energy_gauge(scene.energy_share(seat)),
            self.number(fighter.energy.as_f64())
        );
        let powers = kit
            .traits
            .iter()
            .map(|power| self.power_line(power.source, power.level, kit.traits.len()));
        let statuses =
            fighter.statuses.iter().filter(|held| held.is_on()).map(|held| self.status_tag(held));
        let tags = powers.chain(statuses).collect::<Vec<_>>().join(" · ");
        [heading, gauge, tags].join("\n").trim_end().to_owned()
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
