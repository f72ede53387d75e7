//! A hunt's private board, and its end.

use super::text::{bold_name, countdown, energy_gauge};
use super::{Button, Choice, Press, Screen, Style, Tone, Words, say};
use crate::ai::HUNTER;
use crate::character::Character;
use crate::content::{Id, SourceId, Zone};
use crate::fight::{Scene, Seat};
use crate::game::{Board, HuntView};
use crate::store::Stage;
use crate::store::formats::{Ending, HuntEnd, Quarry, Reward, SavedFoe, Terms, Withheld};
use crate::units::Level;

/// From far below the hunter's level to far above it.
const GAP_COLOURS: [&str; 7] = ["⚪", "🟢", "🔵", "🟡", "🟠", "🔴", "🟣"];
/// About a round of a full fight.
const TURNS_TOLD: usize = 6;

impl<'a> Words<'a> {
    /// `target` is whom the buttons aim at, if it still stands.
    pub fn hunt(self, HuntView { board, hunter }: &HuntView, target: Option<Seat>) -> Screen {
        let scene = board.fight.as_ref().map(|fight| fight.scene(self.content));
        match (&board.stage, scene, &board.terms.quarry) {
            (Stage::Running, Some(scene), Some(quarry)) => {
                let target = scene
                    .enemies(HUNTER)
                    .find(|seat| Some(*seat) == target)
                    .unwrap_or(scene.opponent(HUNTER));
                self.hunt_running(board, scene, quarry, target)
            }
            (Stage::Ended(Ending::Hunted(end)), _, Some(quarry)) => {
                self.hunt_over(board, hunter, quarry, end)
            }
            _ => Screen::note(Tone::Faded, say!(self, "hunt-voided")).buttons([self.hunt_button()]),
        }
    }

    pub fn abandoned_hunt(self, view: &HuntView) -> Screen {
        let mut screen = self.hunt(view, None);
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
            let name = if foe.is_elite { say!(self, "foe-elite", name = kind) } else { kind };
            let alike = |foes: &[SavedFoe]| {
                foes.iter()
                    .filter(|it| (&it.monster, it.is_elite) == (&foe.monster, foe.is_elite))
                    .count()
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
        target: Seat,
    ) -> Screen {
        let (content, id, version) = (self.content, board.receipt.fight, board.receipt.version);
        let foes = || {
            (1..)
                .map(Seat)
                .zip(quarry.foes.iter().zip(self.foe_names(quarry)))
                .filter(|(seat, _)| scene.fighter(*seat).is_standing())
        };
        let mut parts = vec![self.fighter_card(&board.terms, scene, HUNTER)];
        parts.extend(
            foes()
                .map(|(seat, (foe, name))| self.foe_card(scene, seat, foe, &name, seat == target)),
        );
        parts.extend(self.story(&board.events, &self.fighter_names(&board.terms), TURNS_TOLD));
        parts.push(say!(self, "hunt-prompt", breath = scene.fighter(HUNTER).whole_breath()));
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
            ..Screen::new(Tone::Fight, title, parts.join("\n\n"))
        };

        let button = |attack| {
            let press =
                Press::HuntAttack(id, version, content.attacks.key(attack).to_owned(), target.0);
            self.attack_button(scene, HUNTER, attack, press)
        };
        let attacks: Vec<_> = scene
            .kit(HUNTER)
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
                press: Press::HuntTarget(id, seat.0),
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
        let gap = self.content.combat.field.gap.colours_between(kit.level, scene.kit(HUNTER).level);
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

    fn zone_title(self, key: &str) -> String {
        let icon =
            self.content.zones.find(key).map_or("🌲", |zone| &self.content.zones[zone].icon);
        format!("{icon} {}", self.name(&format!("zone-{key}")))
    }

    fn hunt_over(
        self,
        board: &Board,
        hunter: &Character,
        quarry: &Quarry,
        end: &HuntEnd,
    ) -> Screen {
        let (tone, verdict) = match end {
            HuntEnd::Won { reward, withheld } => {
                (Tone::Success, self.winnings(&board.terms, reward, withheld))
            }
            HuntEnd::Fled => (Tone::Faded, say!(self, "hunt-fled")),
            HuntEnd::Outlasted => (Tone::Faded, say!(self, "hunt-outlasted")),
            HuntEnd::Died { experience_lost, wounded_until } => (
                Tone::Warning,
                say!(self, "hunt-died", lost = *experience_lost, when = countdown(*wounded_until)),
            ),
        };
        let story = self.story(&board.events, &self.fighter_names(&board.terms), 3);
        let body = story.into_iter().chain([verdict]).collect::<Vec<_>>().join("\n\n");
        let again = Button::new(
            Style::Go,
            "🔁",
            say!(self, "button-again"),
            Press::Hunt(Some(quarry.zone.clone())),
        );
        let tree = (hunter.ranks(self.content).unspent > 0).then(|| self.tree_button());
        let profile = Button::new(Style::Plain, "👤", say!(self, "button-profile"), Press::Profile);
        let zones = &self.content.zones;
        let elsewhere = self
            .content
            .zone_list()
            .into_iter()
            .filter(|id| zones.key(*id) != quarry.zone && zones[*id].min_level <= hunter.level);
        Screen::new(tone, say!(self, "hunt-over", zone = self.zone_title(&quarry.zone)), body)
            .buttons([again].into_iter().chain(tree).chain([profile, self.why_button(board)]))
            .menu(say!(self, "menu-zones"), elsewhere.map(|zone| self.zone_choice(zone)).collect())
    }

    fn winnings(self, terms: &Terms, reward: &Reward, withheld: &[Withheld]) -> String {
        let mut lines = vec![say!(self, "hunt-won")];
        lines.extend(self.reward_line(&terms.host.name, reward));
        lines.extend(withheld.iter().map(|reason| match reason {
            Withheld::Farming { until } => say!(self, "withheld-farming", when = countdown(*until)),
            Withheld::Capped { level } => say!(self, "withheld-capped", level = level.0),
            Withheld::TooEasy => say!(self, "withheld-too-easy"),
        }));
        let reached =
            |level| terms.host.level < level && reward.new_level.is_some_and(|new| new >= level);
        let zones = self.content.zones.iter().filter(|(_, zone)| reached(zone.min_level));
        lines.extend(zones.map(|(id, _)| {
            say!(self, "unlock-zone", zone = self.zone_title(self.content.zones.key(id)))
        }));
        lines.extend(reached(self.content.duels.min_level).then(|| say!(self, "unlock-duels")));
        lines.join("\n")
    }

    fn zone_choice(self, id: Id<Zone>) -> Choice {
        let (zones, zone) = (&self.content.zones, &self.content.zones[id]);
        Choice {
            icon: zone.icon.clone(),
            label: self.name(&zones.label(id)),
            description: say!(
                self,
                if zone.lair { "zone-lair" } else { "zone-from" },
                level = zone.min_level.0
            ),
            press: Press::Hunt(Some(zones.key(id).to_owned())),
        }
    }
}
