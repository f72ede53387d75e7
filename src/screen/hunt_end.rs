//! The end of a hunt: what each hunter won or lost, and what to do next.

use super::text::countdown;
use super::{Button, Choice, Press, Screen, Style, Tone, Words, say};
use crate::character::Character;
use crate::content::{Id, Zone};
use crate::game::Board;
use crate::store::formats::{Encounter, HuntEnd, Participant, Reward, Withheld};

/// Up to this level, the end of a hunt points to the classes, and after it to the disciplines.
const NEWCOMER: u16 = 3;

impl Words<'_> {
    pub(super) fn hunt_over(
        self,
        board: &Board,
        hunter: Option<&Character>,
        quarry: &Encounter,
        ends: &[HuntEnd],
    ) -> Screen {
        let is_won = ends.iter().any(|end| matches!(end, HuntEnd::Won { .. }));
        let story = self.story(&board.events, &board.terms, 2);
        let fates = board.terms.entrants().zip(ends).map(|(entrant, end)| self.fate(entrant, end));
        let body: Vec<_> =
            story.into_iter().chain(is_won.then(|| say!(self, "hunt-won"))).chain(fates).collect();
        let title = say!(self, "hunt-over", zone = self.zone_title(&quarry.zone));
        let screen =
            Screen::new(if is_won { Tone::Success } else { Tone::Faded }, title, body.join("\n\n"));
        let again = |press| Button::new(Style::Go, "🔁", say!(self, "button-again"), press);
        // The other buttons would put one player's page on the party's message.
        let Some(hunter) = hunter else {
            return screen.buttons([
                again(Press::Gather(quarry.zone.clone())),
                self.replay_button(board.receipt.fight),
            ]);
        };
        let zones = &self.content.zones;
        let mut elsewhere = self.content.zone_list();
        elsewhere
            .retain(|id| zones.key(*id) != quarry.zone && zones[*id].min_level <= hunter.level);
        let profile = Button::new(Style::Plain, "👤", say!(self, "button-profile"), Press::Profile);
        screen
            .buttons([
                again(Press::Again(quarry.zone.clone())),
                profile,
                self.replay_button(board.receipt.fight),
            ])
            .buttons(self.next_steps(hunter, ends))
            .menu(
                say!(self, "menu-zones"),
                elsewhere.into_iter().map(|zone| self.zone_choice(zone)).collect(),
            )
    }

    /// The choices that have opened up, in the order in which a newcomer meets them.
    fn next_steps(self, hunter: &Character, ends: &[HuntEnd]) -> Vec<Button> {
        let (content, gear) = (self.content, &hunter.gear);
        let unlocked = ends.iter().find_map(|end| match end {
            HuntEnd::Won { reward, .. } => content.bonuses.find(reward.bonuses.first()?),
            _ => None,
        });
        let skill = unlocked
            .map(|bonus| Press::Skill(content.skills.key(content.bonuses[bonus].skill).to_owned()));
        let is_new_to_duels =
            hunter.level >= content.duels.min_level && hunter.record == Default::default();
        let steps = [
            (hunter.level.0 <= NEWCOMER).then(|| {
                Button::new(Style::Main, "🎭", say!(self, "button-classes"), Press::Classes)
            }),
            self.weapons_button(hunter),
            gear.pieces
                .iter()
                .any(|piece| gear.is_upgrade(content, &hunter.skills, piece))
                .then(|| self.bag_button()),
            (hunter.ranks(content).unspent > 0).then(|| self.tree_button()),
            skill.map(|press| Button::new(Style::Main, "🗡️", say!(self, "button-bonuses"), press)),
            (hunter.level.0 > NEWCOMER && hunter.discipline.is_none())
                .then(|| self.discipline_button(Style::Main)),
            is_new_to_duels
                .then(|| Button::new(Style::Main, "⚔️", say!(self, "button-duel"), Press::Duel)),
        ];
        steps.into_iter().flatten().take(5).collect()
    }

    pub(super) fn fate(self, entrant: &Participant, end: &HuntEnd) -> String {
        let name = format!("**{}**", self.entrant_name(entrant));
        let (reward, drops, withheld) = match end {
            HuntEnd::Won { reward, drops, withheld } => (reward, drops, withheld),
            HuntEnd::Fled => return say!(self, "hunt-fled", name = name),
            HuntEnd::Outlasted => return say!(self, "hunt-outlasted", name = name),
            HuntEnd::Died { experience_lost, wounded_until } => {
                return say!(
                    self,
                    "hunt-died",
                    name = name,
                    lost = *experience_lost,
                    when = countdown(*wounded_until)
                );
            }
        };
        let mut lines = vec![self.reward_line(entrant, reward).unwrap_or(name)];
        lines.extend(drops.iter().map(|(piece, sold)| {
            let text = if sold.is_some() { "drop-sold" } else { "drop-kept" };
            say!(
                self,
                text,
                piece = self.piece_line(&piece.clone().into()),
                price = sold.unwrap_or(0)
            )
        }));
        lines.extend(withheld.iter().map(|reason| match reason {
            Withheld::Farming { until } => say!(self, "withheld-farming", when = countdown(*until)),
            Withheld::Capped { level } => say!(self, "withheld-capped", level = level.0),
            Withheld::NoKill => say!(self, "withheld-no-kill"),
            Withheld::Lair => say!(self, "withheld-lair"),
            Withheld::Exploit => say!(self, "withheld-exploit"),
            Withheld::TooEasy => say!(self, "withheld-too-easy"),
            Withheld::Share => {
                say!(self, "withheld-share", share = self.content.hunts.party.least_share)
            }
            Withheld::Riozs { until } => say!(self, "withheld-riozs", when = countdown(*until)),
        }));
        lines.extend(self.unlocks(entrant, reward));
        lines.join("\n")
    }

    fn unlocks(self, entrant: &Participant, reward: &Reward) -> Vec<String> {
        let (content, zones) = (self.content, &self.content.zones);
        let reached =
            |level| entrant.level < level && reward.new_level.is_some_and(|new| new >= level);
        let opened = zones.iter().filter(|(_, zone)| reached(zone.min_level));
        let opened =
            opened.map(|(id, _)| say!(self, "unlock-zone", zone = self.zone_title(zones.key(id))));
        opened.chain(reached(content.duels.min_level).then(|| say!(self, "unlock-duels"))).collect()
    }

    fn zone_choice(self, id: Id<Zone>) -> Choice {
        let (zones, zone) = (&self.content.zones, &self.content.zones[id]);
        let text = match zone {
            Zone { boss: Some(_), .. } => "zone-boss",
            Zone { lair: true, .. } => "zone-lair",
            _ => "zone-from",
        };
        Choice {
            icon: zone.icon.clone(),
            label: self.name(&zones.label(id)),
            description: say!(self, text, level = zone.min_level.0),
            press: Press::Hunt(Some(zones.key(id).to_owned())),
        }
    }
}
