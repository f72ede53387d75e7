//! `data/skillbonuses/`: skill bonuses, in a superset of the file format of EliteMobs.

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};

use super::fault::{Checked, fraction, within};
use super::files::File;
use super::rule_set::Home;
use super::{Fault, Figure, Figures, Id, Item, RuleSet, Skill, names, yaml};

/// The figures that the format's tuning keys give, which a file's own figures may build on.
const TUNED: [&str; 5] =
    ["calculateValue", "procChance", "cooldownSeconds", "maxStacks", "stackBonus"];

#[derive(Debug)]
pub struct Bonus {
    pub is_enabled: bool,
    pub skill: Id<Skill>,
    pub kind: BonusType,
    pub tier: i64,
    /// An operator's own name and description, which stand in every language.
    pub name: Option<String>,
    pub description: Option<String>,
    pub icon: String,
    pub hunts_only: bool,
    /// The board says when it is off cooldown.
    pub shows_ready: bool,
    pub weight: Weight,
    pub figures: Figures,
    pub rules: RuleSet,
}

/// How menus sort a bonus. Its rules alone decide what it does.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum BonusType {
    Proc,
    Passive,
    Conditional,
    Stacking,
    Cooldown,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Weight {
    #[default]
    Normal,
    Heavy,
}

impl Item for Bonus {
    const FOLDER: &'static str = "skillbonuses";
    const NOUN: &'static str = "bonus";
}

/// One file, any key of which may be left to the file under it.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Layer {
    is_enabled: Option<bool>,
    name: Option<String>,
    description: Option<Vec<String>>,
    skill_type: Option<SkillType>,
    bonus_type: Option<BonusType>,
    unlock_tier: Option<i64>,
    base_value: Option<f64>,
    scaling_per_level: Option<f64>,
    proc_chance: Option<f64>,
    cooldown_seconds: Option<f64>,
    max_stacks: Option<u8>,
    stack_bonus: Option<f64>,

    icon: Option<String>,
    hunts_only: Option<bool>,
    shows_ready: Option<bool>,
    duel_weight: Option<Weight>,
    figures: Figures,
    rules: Option<RuleSet>,

    // These mean something only in Minecraft.
    #[serde(rename = "displayMaterial")]
    _material: IgnoredAny,
    #[serde(rename = "customModelData")]
    _model: IgnoredAny,
    #[serde(rename = "loreTemplates")]
    _lore: IgnoredAny,
    #[serde(rename = "formattedBonusTemplate")]
    _template: IgnoredAny,
    #[serde(rename = "procMessage")]
    _message: IgnoredAny,
}

struct SkillType(Id<Skill>);

impl<'de> Deserialize<'de> for SkillType {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        names::deserialize_name(deserializer, |name| Id::named(&name.to_lowercase()).map(Self))
    }
}

impl<'de> Deserialize<'de> for BonusType {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        names::deserialize_name(deserializer, |name| match name.to_uppercase().as_str() {
            "PROC" => Ok(Self::Proc),
            "PASSIVE" => Ok(Self::Passive),
            "CONDITIONAL" => Ok(Self::Conditional),
            "STACKING" => Ok(Self::Stacking),
            "COOLDOWN" => Ok(Self::Cooldown),
            _ => Err(format!("`{name}` is not PROC, PASSIVE, CONDITIONAL, STACKING or COOLDOWN")),
        })
    }
}

impl Bonus {
    pub(super) fn load(base: Option<&File>, file: &File) -> Result<Self, Fault> {
        let mut figure_names: Vec<_> = TUNED.map(String::from).into();
        let mut read = |file: &File| -> Result<Layer, Fault> {
            for name in yaml::figure_names(&yaml::outline(file)?) {
                if !figure_names.contains(&name) {
                    figure_names.push(name);
                }
            }
            names::set_figures(figure_names.clone());
            yaml::typed(file)
        };
        let base = base.map(&mut read).transpose()?.unwrap_or_default();
        read(file)?.over(base).finish().map_err(|cause| Fault::new(&file.location, cause))
    }
}

impl Layer {
    fn over(self, mut base: Self) -> Self {
        base.figures.merge(self.figures.into_entries());
        Self {
            is_enabled: self.is_enabled.or(base.is_enabled),
            // A built-in bonus belongs to its skill, whatever an override says.
            skill_type: base.skill_type.or(self.skill_type),
            bonus_type: self.bonus_type.or(base.bonus_type),
            unlock_tier: self.unlock_tier.or(base.unlock_tier),
            base_value: self.base_value.or(base.base_value),
            scaling_per_level: self.scaling_per_level.or(base.scaling_per_level),
            proc_chance: self.proc_chance.or(base.proc_chance),
            // For these two, 0 asks for the built-in value.
            cooldown_seconds: self
                .cooldown_seconds
                .filter(|it| *it != 0.0)
                .or(base.cooldown_seconds),
            max_stacks: self.max_stacks.filter(|it| *it != 0).or(base.max_stacks),
            stack_bonus: self.stack_bonus.or(base.stack_bonus),
            icon: self.icon.or(base.icon),
            hunts_only: self.hunts_only.or(base.hunts_only),
            shows_ready: self.shows_ready.or(base.shows_ready),
            duel_weight: self.duel_weight.or(base.duel_weight),
            figures: base.figures,
            rules: self.rules.or(base.rules),
            ..self
        }
    }

    fn finish(self) -> Result<Bonus, String> {
        self.check_tuning()?;
        let mut figures = self.tuned_figures();
        figures.merge(self.figures.into_entries());
        let missing =
            |key: &str| format!("{key}: is missing, and no built-in bonus has this file's name");
        let bonus = Bonus {
            is_enabled: self.is_enabled.unwrap_or(true),
            skill: self.skill_type.ok_or_else(|| missing("skillType"))?.0,
            kind: self.bonus_type.ok_or_else(|| missing("bonusType"))?,
            tier: self.unlock_tier.ok_or_else(|| missing("unlockTier"))?,
            name: self.name.as_deref().and_then(without_colours),
            description: self.description.and_then(|lines| without_colours(&lines.join(" "))),
            icon: self.icon.ok_or_else(|| missing("icon"))?,
            hunts_only: self.hunts_only.unwrap_or_default(),
            shows_ready: self.shows_ready.unwrap_or_default(),
            weight: self.duel_weight.unwrap_or_default(),
            figures,
            rules: self.rules.ok_or_else(|| missing("rules"))?,
        };
        super::check_icon(&bonus.icon)?;
        bonus.rules.check(Home::Trait, &bonus.figures)?;
        Ok(bonus)
    }

    fn check_tuning(&self) -> Checked {
        fraction("procChance", self.proc_chance.unwrap_or_default())?;
        within("cooldownSeconds", self.cooldown_seconds.unwrap_or_default(), 0.0, 86_400.0)?;
        within("baseValue", self.base_value.unwrap_or_default(), 0.0, 1000.0)?;
        within("scalingPerLevel", self.scaling_per_level.unwrap_or_default(), 0.0, 1000.0)?;
        within("stackBonus", self.stack_bonus.unwrap_or_default(), 0.0, 1000.0)
    }

    /// The format's own formulas, in the order of `TUNED`.
    fn tuned_figures(&self) -> Figures {
        let line = |base: Option<f64>, per_level| Figure {
            base: base.unwrap_or_default(),
            per_level,
            helper: true,
            ..Figure::default()
        };
        let (scaling, cooldown) =
            (self.scaling_per_level.unwrap_or_default(), self.cooldown_seconds.unwrap_or_default());
        // Halved by level 100. Adding a half before rounding down rounds half up.
        let shortest = (cooldown / 2.0 + 0.5).floor().max(1.0);
        let figures = [
            Figure { max: Some(10.0), ..line(self.base_value, scaling) },
            Figure { max: Some(1.0), ..line(self.proc_chance, 0.002) },
            Figure {
                whole: true,
                min: Some(shortest),
                ..line(Some(cooldown + 0.5), -cooldown * 0.005)
            },
            line(self.max_stacks.map(f64::from), 0.0),
            line(self.stack_bonus, scaling),
        ];
        let mut tuned = Figures::default();
        tuned.merge(TUNED.map(String::from).into_iter().zip(figures));
        tuned
    }
}

/// Drops Minecraft's `&c`, `§c` and `&#a1b2c3`. `None` if nothing else is left.
fn without_colours(text: &str) -> Option<String> {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once(['&', '§']) {
        plain.push_str(before);
        let is_hex =
            |code: &str| code.starts_with('#') && code[1..].bytes().all(|b| b.is_ascii_hexdigit());
        rest = if after.get(..7).is_some_and(is_hex) {
            &after[7..]
        } else if after.starts_with(|c: char| c.is_ascii_hexdigit() || "klmnorxKLMNORX".contains(c))
        {
            &after[1..]
        } else {
            plain.push('&');
            after
        };
    }
    plain.push_str(rest);
    Some(plain.trim().to_owned()).filter(|plain| !plain.is_empty())
}
