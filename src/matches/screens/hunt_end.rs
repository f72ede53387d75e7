//! The end of a hunt: what each hunter won or lost, and what to do next.

use super::duel::replay_button;
use super::names::{participant_name, zone_title};
use super::rewards::reward_line;
use super::story::story;
use crate::content::{Id, Zone};
use crate::matches::{Encounter, HuntEnd, Match, Participant, Withheld};
use crate::player::Character;
use crate::ui::describe::piece_line;
use crate::ui::markdown::countdown;
use crate::ui::{
    Button, Choice, Link, Localizer, Look, Screen, Tone, bag_button, discipline_button,
    profile_button, say, tree_button, weapons_button,
};
use crate::world::reward::Reward;

/// Up to this level, the end of a hunt points to the classes, and after it to the disciplines.
const NEWCOMER: u16 = 3;

pub fn hunt_over(
    tr: Localizer<'_>,
    board: &Match,
    hunter: Option<&Character>,
    encounter: &Encounter,
    ends: &[HuntEnd],
) -> Screen {
    let is_won = ends.iter().any(|end| matches!(end, HuntEnd::Won { .. }));
    let story = story(tr, &board.events(), &board.spec, 2);
    let fates = board.spec.players().zip(ends).map(|(player, end)| fate(tr, player, end));
    let body: Vec<_> =
        story.into_iter().chain(is_won.then(|| say!(tr, "hunt-won"))).chain(fates).collect();
    let title = say!(tr, "hunt-over", zone = zone_title(tr, &encounter.zone));
    let screen =
        Screen::new(if is_won { Tone::Success } else { Tone::Faded }, title, body.join("\n\n"));
    let again = |press| tr.button(Look::Go, "🔁", "button-again", press);
    // The other buttons would put one player's page on the party's message.
    let Some(hunter) = hunter else {
        return screen
            .buttons([again(Link::Gather(encounter.zone.clone())), replay_button(tr, board.id)]);
    };
    let zones = &tr.content.zones;
    let mut elsewhere = tr.content.zone_list();
    elsewhere.retain(|id| zones.key(*id) != encounter.zone && zones[*id].min_level <= hunter.level);

    screen
        .buttons([
            again(Link::Again(encounter.zone.clone())),
            profile_button(tr),
            replay_button(tr, board.id),
        ])
        .buttons(next_steps(tr, hunter, ends))
        .menu(
            say!(tr, "menu-zones"),
            elsewhere.into_iter().map(|zone| zone_choice(tr, zone)).collect(),
        )
}

/// The choices that have opened up, in the order in which a newcomer meets them.
fn next_steps(tr: Localizer<'_>, hunter: &Character, ends: &[HuntEnd]) -> Vec<Button> {
    let (content, gear) = (tr.content, &hunter.gear);
    let unlocked = ends.iter().find_map(|end| match end {
        HuntEnd::Won { reward, .. } => content.bonuses.find(reward.bonuses.first()?),
        _ => None,
    });
    let skill = unlocked
        .map(|bonus| Link::Skill(content.skills.key(content.bonuses[bonus].skill).to_owned()));
    let is_new_to_duels =
        hunter.level >= content.duels.min_level && hunter.record == Default::default();
    let steps = [
        (hunter.level.0 <= NEWCOMER)
            .then(|| tr.button(Look::Main, "🎭", "button-classes", Link::Classes)),
        weapons_button(tr, hunter),
        gear.pieces
            .iter()
            .any(|piece| gear.is_upgrade(content, &hunter.skills, piece))
            .then(|| bag_button(tr)),
        (hunter.ranks(content).unspent > 0).then(|| tree_button(tr)),
        skill.map(|press| tr.button(Look::Main, "🗡️", "button-bonuses", press)),
        (hunter.level.0 > NEWCOMER && hunter.discipline.is_none())
            .then(|| discipline_button(tr, Look::Main)),
        is_new_to_duels.then(|| tr.button(Look::Main, "⚔️", "button-duel", Link::Duel)),
    ];
    steps.into_iter().flatten().take(5).collect()
}

pub fn fate(tr: Localizer<'_>, player: &Participant, end: &HuntEnd) -> String {
    let name = format!("**{}**", participant_name(tr, player));
    let (reward, drops, withheld) = match end {
        HuntEnd::Won { reward, drops, withheld } => (reward, drops, withheld),
        HuntEnd::Fled => return say!(tr, "hunt-fled", name),
        HuntEnd::Outlasted => return say!(tr, "hunt-outlasted", name),
        HuntEnd::Died { experience_lost, wounded_until } => {
            let when = countdown(*wounded_until);
            return say!(tr, "hunt-died", name, lost = *experience_lost, when);
        }
    };
    let mut lines = vec![reward_line(tr, player, reward).unwrap_or(name)];
    lines.extend(drops.iter().map(|(piece, sold)| {
        let text = if sold.is_some() { "drop-sold" } else { "drop-kept" };
        say!(tr, text, piece = piece_line(tr, &piece.clone().into()), price = sold.unwrap_or(0))
    }));
    lines.extend(withheld.iter().map(|reason| match reason {
        Withheld::Farming { until } => say!(tr, "withheld-farming", when = countdown(*until)),
        Withheld::Capped { level } => say!(tr, "withheld-capped", level = level.0),
        Withheld::NoKill => say!(tr, "withheld-no-kill"),
        Withheld::Lair => say!(tr, "withheld-lair"),
        Withheld::Exploit => say!(tr, "withheld-exploit"),
        Withheld::TooEasy => say!(tr, "withheld-too-easy"),
        Withheld::Share => {
            say!(tr, "withheld-share", share = tr.content.hunts.party.least_share)
        }
        Withheld::Riozs { until } => say!(tr, "withheld-riozs", when = countdown(*until)),
    }));
    lines.extend(unlocks(tr, player, reward));
    lines.join("\n")
}

fn unlocks(tr: Localizer<'_>, player: &Participant, reward: &Reward) -> Vec<String> {
    let (content, zones) = (tr.content, &tr.content.zones);
    let reached = |level| player.level < level && reward.new_level.is_some_and(|new| new >= level);
    let opened = zones.iter().filter(|(_, zone)| reached(zone.min_level));
    let opened =
        opened.map(|(id, _)| say!(tr, "unlock-zone", zone = zone_title(tr, zones.key(id))));
    opened.chain(reached(content.duels.min_level).then(|| say!(tr, "unlock-duels"))).collect()
}

fn zone_choice(tr: Localizer<'_>, id: Id<Zone>) -> Choice {
    let (zones, zone) = (&tr.content.zones, &tr.content.zones[id]);
    let text = match zone {
        Zone { boss: Some(_), .. } => "zone-boss",
        Zone { lair: true, .. } => "zone-lair",
        _ => "zone-from",
    };
    Choice::new(&zone.icon, tr.name(&zones.label(id)), Link::Hunt(Some(zones.key(id).to_owned())))
        .described(say!(tr, text, level = zone.min_level.0))
}
