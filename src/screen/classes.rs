//! Reading about the classes, and choosing one.

use super::{Button, Choice, Press, Screen, Style, Tone, Words, say};
use crate::character::{Build, Character};
use crate::content::{Amount, Attack, Class, Effect, Id, SourceId, Stat, Status, Value};
use crate::engine::Side;
use crate::game::ClassChoice;
use crate::units::Level;

impl Words<'_> {
    pub fn classes(self, character: &Character) -> Screen {
        let (content, current) = (self.content, character.class(self.content));
        let intro = say!(
            self,
            "classes-intro",
            class = self.class_name(current),
            level = character.level.0,
            free_below = content.progression.free_class_below.0,
            chance = content.combat.winded_chance,
        );
        let mut screen = Screen::new(Tone::Calm, say!(self, "classes-title"), intro);
        for class in content.class_list() {
            let stats = self.stat_lines(&Build::bare(class, character.level));
            screen = screen
                .field(self.class_title(class), format!("{}\n{stats}", self.class_help(class)));
        }
        let first = content.progression.first_class;
        let advice = (character.level < content.progression.free_class_below).then(|| {
            let label = say!(self, "button-advised", name = self.class_name(first));
            Button::new(
                Style::Main,
                "⭐",
                label,
                Press::PickClass(content.classes.key(first).into()),
            )
        });
        self.with_class_menu(screen).buttons(advice)
    }

    pub fn class(self, character: &Character, id: Id<Class>) -> Screen {
        let (content, level) = (self.content, character.level);
        let ranks = content
            .progression
            .rank_levels
            .map(|from| format!("{} ({from})", self.rank_name(id, from)));
        let body = say!(
            self,
            "class-sheet",
            help = self.class_help(id),
            level = level.0,
            stats = self.stat_lines(&Build::bare(id, level)),
            ranks = ranks.join(" › "),
        );
        let mut screen = Screen::new(Tone::Calm, self.class_title(id), body);
        for attack in &content.classes[id].attacks {
            let name = self.icon_and_name(&content.attacks.label(*attack));
            let name =
                say!(self, "attack-heading", name = name, cost = content.attacks[*attack].breath);
            screen = screen.field(name, self.attack_card(*attack, level));
        }
        screen.footer = Some(say!(self, "class-footer"));

        let is_own = character.class(content) == id;
        let label = say!(self, if is_own { "button-own-class" } else { "button-pick-class" });
        let pick = Button::new(
            Style::Go,
            "✅",
            label,
            Press::PickClass(content.classes.key(id).to_owned()),
        );
        self.with_class_menu(screen).buttons([Button { enabled: !is_own, ..pick }])
    }

    pub fn class_chosen(self, ClassChoice { character, changed }: &ClassChoice) -> Screen {
        let (content, class) = (self.content, character.class(self.content));
        let attacks = content.classes[class].attacks.iter();
        let attacks: Vec<_> =
            attacks.map(|attack| self.icon_and_name(&content.attacks.label(*attack))).collect();
        let text = if *changed { "class-chosen" } else { "class-kept" };
        let mut parts = vec![
            say!(
                self,
                text,
                class = self.class_name(class),
                rank = self.rank_name(class, character.level)
            ),
            attacks.join("\n"),
        ];
        if *changed && character.level >= content.progression.free_class_below {
            parts.push(say!(self, "class-once-a-day"));
        }
        let read = Press::ReadClass(content.classes.key(class).to_owned());
        Screen::new(Tone::Success, self.class_title(class), parts.join("\n\n"))
            .buttons(self.weapons_button(character))
            .buttons([
                self.hunt_button(),
                Button::new(Style::Main, "📖", say!(self, "button-attacks"), read),
                Button::new(Style::Plain, "👤", say!(self, "button-profile"), Press::Profile),
            ])
    }

    pub(super) fn stat_lines(self, build: &Build) -> String {
        let kit = build.kit(self.content, Side(0));
        let [attack, defense, speed] = kit.at_rest(self.content, |scene, seat| {
            [Stat::Attack, Stat::Defense, Stat::Speed].map(|stat| scene.stat(seat, stat).round())
        });
        say!(
            self,
            "class-stats",
            energy = kit.max_energy.0,
            attack = attack,
            defense = defense,
            speed = speed,
            start = kit.breath.start,
            max = kit.breath.max,
            recovery = kit.breath.recovery,
        )
    }

    fn with_class_menu(self, screen: Screen) -> Screen {
        let classes = &self.content.classes;
        let choice = |class| Choice {
            icon: classes[class].icon.clone(),
            label: self.class_name(class),
            description: self.class_help(class),
            press: Press::ReadClass(classes.key(class).to_owned()),
        };
        screen.menu(
            say!(self, "menu-classes"),
            self.content.class_list().into_iter().map(choice).collect(),
        )
    }

    fn class_title(self, class: Id<Class>) -> String {
        format!("{} {}", self.content.classes[class].icon, self.class_name(class))
    }

    fn class_help(self, class: Id<Class>) -> String {
        say!(self, &format!("{}.help", self.content.classes.label(class)))
    }

    /// An attack's figures and effect, then its second turn, then the statuses that they give.
    pub(super) fn attack_card(self, id: Id<Attack>, level: Level) -> String {
        let attacks = &self.content.attacks;
        let second = attacks[id].follow_up().filter(|next| attacks[*next].strike.is_some());
        let good_for = self.try_say(&format!("{}.good", attacks.label(id)), &Default::default());
        let mut lines: Vec<_> = good_for.iter().map(|text| format!("💡 *{text}*")).collect();
        for part in std::iter::once(id).chain(second) {
            lines.push(self.help(SourceId::Attack(part), level));
            lines.extend(self.attack_figures(&attacks[part], level));
            for status in statuses_given(&attacks[part]) {
                let source = SourceId::Status(status);
                let name = self.icon_and_name(&self.content.label(source));
                lines.push(say!(
                    self,
                    "attack-gives",
                    name = name,
                    help = self.help(source, level)
                ));
            }
        }
        lines.join("\n")
    }

    pub(super) fn attack_figures(self, attack: &Attack, level: Level) -> Option<String> {
        let formula = attack.strike.as_ref().or(attack.heal.as_ref())?;
        let factor = self.content.combat.level_factor.at(level);
        let [min, avg, max] = [formula.min, formula.avg, formula.max].map(|x| (x * factor).round());
        if attack.strike.is_none() {
            return Some(say!(self, "attack-heals", min = min, avg = avg, max = max));
        }
        let miss = match &attack.miss {
            None => self.percent(0.0),
            Some(Amount::Plain(Value::Constant(chance))) => self.percent(*chance),
            Some(_) => say!(self, "attack-miss-varies"),
        };
        Some(say!(
            self,
            "attack-strikes",
            min = min,
            avg = avg,
            max = max,
            crit = attack.crit,
            miss = miss
        ))
    }
}

fn statuses_given(attack: &Attack) -> Vec<Id<Status>> {
    let given = attack.rules.effects().filter_map(|effect| match effect {
        Effect::Apply(application) => Some(application.status),
        _ => None,
    });
    let mut statuses: Vec<_> = given.collect();
    statuses.dedup();
    statuses
}
