//! `/aide`: short topics, whose figures are the data's.

use serde::{Deserialize, Serialize};

use super::{Button, Choice, Press, Screen, Style, Tone, Words, say};

/// Buttons carry it, so it is a stored format.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Start,
    Duels,
    Hunts,
    Field,
    Build,
    Seasons,
    Privacy,
}

const TOPICS: [(Topic, &str, &str); 7] = [
    (Topic::Start, "🧭", "help-start"),
    (Topic::Duels, "⚔️", "help-duels"),
    (Topic::Hunts, "🏹", "help-hunts"),
    (Topic::Field, "🏰", "help-field"),
    (Topic::Build, "🌳", "help-build"),
    (Topic::Seasons, "🏆", "help-seasons"),
    (Topic::Privacy, "🔒", "help-privacy"),
];

impl Words<'_> {
    pub fn topic(self, topic: Topic) -> Screen {
        let (_, icon, id) = TOPICS[topic as usize];
        let entry = |(topic, icon, id): (Topic, &str, &str)| Choice {
            icon: icon.to_owned(),
            label: say!(self, id),
            description: String::new(),
            press: Press::Help(topic),
        };
        let next = match topic {
            Topic::Start | Topic::Hunts => self.hunt_button(),
            Topic::Duels => Button::new(
                Style::Go,
                "🤖",
                say!(self, "button-practice"),
                Press::Practice(None, Default::default()),
            ),
            Topic::Field => self.discipline_button(Style::Go),
            Topic::Build => {
                Button::new(Style::Go, "👤", say!(self, "button-profile"), Press::Profile)
            }
            Topic::Seasons => {
                Button::new(Style::Go, "🏆", say!(self, "button-ladder"), Press::Ladder(0))
            }
            Topic::Privacy => {
                Button::new(Style::Plain, "⚙️", say!(self, "button-account"), Press::Account)
            }
        };
        Screen::new(Tone::Calm, format!("{icon} {}", say!(self, id)), self.topic_text(topic))
            .menu(
                say!(self, "menu-topics"),
                TOPICS.into_iter().filter(|it| it.0 != topic).map(entry).collect(),
            )
            .buttons([next])
    }

    fn topic_text(self, topic: Topic) -> String {
        let content = self.content;
        let (combat, duels, hunts, field, kept) = (
            &content.combat,
            &content.duels,
            &content.hunts,
            &content.field,
            &content.seasons.kept_days,
        );
        match topic {
            Topic::Start => say!(self, "help-start.text", level = duels.min_level.0),
            Topic::Duels => say!(
                self,
                "help-duels.text",
                chance = combat.winded_chance,
                seconds = duels.turn_seconds,
                turns = combat.turn_limit,
                frenzy_turn = combat.frenzy.after_turn + 1,
                frenzy = combat.frenzy.per_turn,
                minutes = duels.refill_minutes,
                paid = duels.paid_per_pair,
                ghost = duels.ghost_glory,
            ),
            Topic::Hunts => say!(
                self,
                "help-hunts.text",
                rounds = hunts.auto.rounds,
                elites = hunts.elites.chance,
                riozs = hunts.bosses.daily_riozs,
                lost = hunts.death.experience_lost,
                minutes = hunts.death.wounded_minutes,
            ),
            Topic::Field => say!(
                self,
                "help-field.text",
                fall = field.fall_damage,
                calm = field.calm.after().0,
                most = field.calm.most_energy,
                limit = field.round_limit,
            ),
            Topic::Build => say!(
                self,
                "help-build.text",
                free_below = content.progression.free_class_below.0,
                tiers = content.training.tier_levels.map(|level| level.to_string()).join(", "),
                slots = content.training.active_bonuses,
                gems = content.tree.resets.branch_gems,
                riozs = content.tree.resets.full_riozs,
            ),
            Topic::Seasons => {
                let leagues = duels.leagues.iter().map(|it| {
                    let name = self.name(&format!("league-{}", it.id));
                    say!(
                        self,
                        "help-seasons.league",
                        icon = &it.icon,
                        name = name,
                        from = it.from,
                        gems = it.gems,
                        riozs = it.riozs
                    )
                });
                let (decay, leagues) =
                    (&content.seasons.decay, leagues.collect::<Vec<_>>().join("\n"));
                say!(
                    self,
                    "help-seasons.text",
                    share = decay.share,
                    above = decay.above,
                    leagues = leagues
                )
            }
            Topic::Privacy => say!(
                self,
                "help-privacy.text",
                duels = kept.duels,
                others = kept.other_fights,
                server = kept.removed_server
            ),
        }
    }
}
