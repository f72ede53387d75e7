//! A bonus's file: a superset of the format of EliteMobs, laid over the built-in file key by key.

use regex_lite::Regex;
use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};
use serde_untagged::UntaggedEnumVisitor;

use super::files::{File, Files};
use super::{names, scalar, yaml};
use crate::content::fault::{Checked, fraction, within};
use crate::content::{Bonus, BonusType, Fault, Figure, Figures, Id, RuleSet, Skill, Weight};

/// The figures that the format's tuning keys give, which a file's own figures may build on.
const TUNED: [&str; 5] =
    ["calculateValue", "procChance", "cooldownSeconds", "maxStacks", "stackBonus"];

/// One file, any key of which may be left to the file under it.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct BonusFile {
    is_enabled: Option<bool>,
    name: Option<String>,
    description: Option<Description>,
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

struct Description(String);

impl<'de> Deserialize<'de> for Description {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        UntaggedEnumVisitor::new()
            .expecting("a text, or a list of lines")
            .string(|text| Ok(Self(text.to_owned())))
            .seq(|lines| lines.deserialize().map(|lines: Vec<String>| Self(lines.join(" "))))
            .deserialize(deserializer)
    }
}

struct SkillType(Id<Skill>);

impl<'de> Deserialize<'de> for SkillType {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        scalar::name(deserializer, |name| Id::named(&name.to_lowercase()).map(Self))
    }
}

impl<'de> Deserialize<'de> for BonusType {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        scalar::name(deserializer, |name| match name.to_uppercase().as_str() {
            "PROC" => Ok(Self::Proc),
            "PASSIVE" => Ok(Self::Passive),
            "CONDITIONAL" => Ok(Self::Conditional),
            "STACKING" => Ok(Self::Stacking),
            "COOLDOWN" => Ok(Self::Cooldown),
            _ => Err(format!("`{name}` is not PROC, PASSIVE, CONDITIONAL, STACKING or COOLDOWN")),
        })
    }
}

/// Why a file is left out, if it tunes a bonus or a skill that only another version of EliteMobs has.
pub fn skip_reason(
    files: &Files,
    base: Option<&File>,
    file: &File,
) -> Result<Option<Fault>, Fault> {
    let outline = yaml::outline(file)?;
    let is_ours = ["rules", "figures", "icon"].iter().any(|key| outline.get(key).is_some());
    let cause = match outline["skillType"].as_str().filter(|_| !is_ours) {
        Some(skill) if files.item::<Skill>(&skill.to_lowercase()).is_none() => {
            format!("skipped, because Estoc has no skill `{skill}`")
        }
        Some(_) if base.is_none() => "skipped, because Estoc has no bonus of this name".to_owned(),
        _ => return Ok(None),
    };
    Ok(Some(Fault::new(&file.location, cause)))
}

pub fn load(base: Option<&File>, file: &File) -> Result<Bonus, Fault> {
    let mut figure_names: Vec<_> = TUNED.map(String::from).into();
    let mut read = |file: &File| -> Result<BonusFile, Fault> {
        for (name, _) in yaml::figures(&yaml::outline(file)?) {
            if !figure_names.contains(&name) {
                figure_names.push(name);
            }
        }
        names::set_figures(figure_names.clone());
        yaml::typed(file)
    };
    let base = base.map(&mut read).transpose()?.unwrap_or_default();
    file.blame(read(file)?.over(base).finish())
}

impl BonusFile {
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
        Ok(Bonus {
            is_enabled: self.is_enabled.unwrap_or(true),
            skill: self.skill_type.ok_or_else(|| missing("skillType"))?.0,
            kind: self.bonus_type.ok_or_else(|| missing("bonusType"))?,
            tier: self.unlock_tier.ok_or_else(|| missing("unlockTier"))?,
            name: self.name.as_deref().and_then(without_colours),
            description: self.description.and_then(|text| without_colours(&text.0)),
            icon: self.icon.ok_or_else(|| missing("icon"))?,
            hunts_only: self.hunts_only.unwrap_or_default(),
            shows_ready: self.shows_ready.unwrap_or_default(),
            weight: self.duel_weight.unwrap_or_default(),
            figures,
            rules: self.rules.ok_or_else(|| missing("rules"))?,
        })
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

/// Drops Minecraft's `&c`, `§c`, `&#a1b2c3` and `<g:#a1b2c3:#d4e5f6>…</g>`. `None` if nothing else is left.
fn without_colours(text: &str) -> Option<String> {
    let colour = "(?i)[&§](#[0-9a-f]{6}|[0-9a-fk-orx])|<(g|gradient):#[^<>]*>|</(g|gradient)>";
    let plain = Regex::new(colour).expect("the pattern is sound").replace_all(text, "");
    Some(plain.trim().to_owned()).filter(|plain| !plain.is_empty())
}
