//! The words on a character's card.

use super::{stat_name, stats, title_name};
use crate::content::Stat;
use crate::player::{Character, Purpose};
use crate::ui::picture::{Badge, ProfileCard, legible_or};
use crate::ui::{Localizer, say};
use crate::world::pay::glory;

/// In the duel's loadout, which is what a rival meets.
pub fn profile_card(tr: Localizer<'_>, character: &Character) -> ProfileCard {
    let character = &character.dressed_for(tr.content, Purpose::Duel);
    let (content, Character { level, skills, wallet, .. }) = (tr.content, character);
    let (class, weapon) = (character.class(content), skills.weapon(content));
    let league = format!("league-{}", glory::league(&content.duels, wallet.glory).id);
    let (class_name, rank) = (tr.class_name(class), tr.rank_name(class, *level));
    let title = if rank.contains(&class_name) { rank } else { format!("{class_name} · {rank}") };
    let words = [
        say!(tr, "stat-energy"),
        stat_name(tr, Stat::Attack),
        stat_name(tr, Stat::Defense),
        stat_name(tr, Stat::Speed),
    ];
    let figures = stats(tr, &character.build(content));
    let frame = character.purchases.frame.as_deref().and_then(|id| content.economy.shop.frame(id));
    ProfileCard {
        class: Badge {
            emblem: content.classes.label(class),
            name: legible_or(&character.name, class_name),
            detail: title,
        },
        title: character.worn_title().map(|key| title_name(tr, key)),
        level: say!(tr, "card-level", level = level.0),
        level_share: character.level_share(content),
        badges: [
            Badge {
                name: say!(tr, "card-league", league = tr.name(&league)),
                detail: say!(tr, "card-glory", glory = wallet.glory),
                emblem: league,
            },
            Badge {
                emblem: content.skills.label(weapon),
                name: tr.skill_name(weapon),
                detail: say!(tr, "card-level", level = skills.level(content, weapon).0),
            },
        ],
        frame: frame.map(|it| (it.colour.clone(), it.studs)),
        stats: std::array::from_fn(|at| (words[at].clone(), tr.number(figures[at]))),
    }
}
