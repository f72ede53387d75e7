//! What an attack, a spell or a talent does, with its figures.

use crate::content::{Aims, Amount, Attack, Effect, Id, SourceId, Status, Tag, Talent, Value};
use crate::ui::{Localizer, say};
use crate::units::{Level, Rounds};

/// An attack's figures and effect, then its second turn, then the statuses that they give.
pub fn attack_card(tr: Localizer<'_>, id: Id<Attack>, level: Level) -> String {
    let attacks = &tr.content.attacks;
    let second = attacks[id].follow_up().filter(|next| attacks[*next].strike.is_some());
    let good_for = tr.attribute(&attacks.label(id), "good");
    let mut lines: Vec<_> = good_for.iter().map(|text| format!("💡 *{text}*")).collect();
    for part in std::iter::once(id).chain(second) {
        lines.push(tr.help(SourceId::Attack(part), level));
        lines.extend(attack_figures(tr, &attacks[part], level));
        for status in statuses_given(&attacks[part]) {
            let source = SourceId::Status(status);
            let name = tr.icon_and_name(&tr.content.label(source));
            lines.push(say!(tr, "attack-gives", name, help = tr.help(source, level)));
        }
    }
    lines.join("\n")
}

/// Its name, its cost, and when to use it or else what it does.
pub fn attack_line(tr: Localizer<'_>, id: Id<Attack>, level: Level) -> String {
    let (label, cost) = (tr.content.attacks.label(id), tr.content.attacks[id].breath);
    let help = tr.attribute(&label, "good").unwrap_or_else(|| tr.help(SourceId::Attack(id), level));
    say!(tr, "attack-line", name = tr.icon_and_bold_name(&label), cost, help)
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

pub fn attack_figures(tr: Localizer<'_>, attack: &Attack, level: Level) -> Option<String> {
    let formula = attack.strike.as_ref().or(attack.heal.as_ref())?;
    let factor = tr.content.combat.level_factor.at(level);
    let [min, avg, max] = [formula.min, formula.avg, formula.max].map(|x| (x * factor).round());
    if attack.strike.is_none() {
        return Some(say!(tr, "attack-heals", min, avg, max));
    }
    let miss = match &attack.miss {
        None => tr.percent(0.0),
        Some(Amount::Plain(Value::Constant(chance))) => tr.percent(*chance),
        Some(_) => say!(tr, "attack-miss-varies"),
    };
    Some(say!(tr, "attack-strikes", min, avg, max, crit = attack.crit, miss))
}

pub fn teaching(tr: Localizer<'_>, source: SourceId, level: Level) -> String {
    let help = tr.help(source, level);
    let SourceId::Attack(spell) = source else {
        return format!("*{}*\n{help}", say!(tr, "spell-passive"));
    };
    let figures = attack_figures(tr, &tr.content.attacks[spell], level);
    let lines = [format!("*{}*", spell_terms(tr, spell)), help];
    lines.into_iter().chain(figures).collect::<Vec<_>>().join("\n")
}

/// Cost, preparation, reach and cooldown, on one line.
pub fn spell_terms(tr: Localizer<'_>, id: Id<Attack>) -> String {
    let spell = &tr.content.attacks[id];
    if !spell.is_spell() {
        return tr.help(SourceId::Attack(id), Level::FIRST);
    }
    let reach = match spell.aims {
        Aims::Owner => "reach-self",
        Aims::Ally | Aims::Fallen => "reach-ally",
        Aims::Enemy if spell.tags.has(Tag::Melee) => "reach-melee",
        Aims::Enemy => "reach-ranged",
    };
    let Rounds(rounds) = spell.cooldown;
    let preparation = say!(tr, if spell.prepared { "spell-prepared" } else { "spell-instant" });
    say!(tr, "spell-terms", cost = spell.breath, preparation, reach = say!(tr, reach), rounds)
}

pub fn talent_help(tr: Localizer<'_>, id: Id<Talent>, rank: u8) -> String {
    let help = tr.help(SourceId::Talent(id), Level(rank.max(1).into()));
    if tr.content.talents[id].hunts_only {
        format!("{help} {}", say!(tr, "talent-hunts-only"))
    } else {
        help
    }
}
