//! The end of a hunt: what each hunter won or lost, and what to do next.

use super::rewards::{drop_lines, reward_lines};
use crate::matches::screens::names::{fighter_names, zone_title};
use crate::matches::screens::{replay_button, why_button, with_story};
use crate::matches::{Encounter, HuntEnd, Match, MatchSpec, Participant, TrailNews, Withheld};
use crate::player::Character;
use crate::ui::describe::level_gauge;
use crate::ui::markdown::{countdown, joined, lines, paragraphs, small_print};
use crate::ui::{
    Button, Link, Localizer, Look, Screen, Tone, hunt_button, next_step, say, show_off_button,
};
use crate::units::Rank;
use crate::world::pay::reward::Reward;

pub fn hunt_over(
    tr: Localizer<'_>,
    board: &Match,
    hunter: Option<&Character>,
    encounter: &Encounter,
    ends: &[HuntEnd],
) -> Screen {
    let is_won = ends.iter().any(HuntEnd::is_victory);
    let body = lines([is_won.then(|| say!(tr, "hunt-won")), Some(fates(tr, &board.spec, ends))]);
    let title = say!(tr, "hunt-over", zone = zone_title(tr, &encounter.zone));
    let screen = Screen::new(if is_won { Tone::Success } else { Tone::Faded }, title, body);
    let (screen, advice) = match hunter {
        Some(hunter) => with_next_steps(tr, screen, board, hunter, (encounter, ends)),
        None => {
            let (onward, again) = again(tr, &board.spec, &encounter.zone, ends);
            let show_off = is_won.then(|| show_off_button(tr, Link::ShowFight(board.id)));
            let screen = screen
                .buttons([again].into_iter().chain(show_off))
                .buttons([why_button(tr, board), replay_button(tr, board.id)]);
            (screen, onward)
        }
    };
    with_story(tr, screen, advice, board)
}

/// A lesson comes alone, and ahead of the next hunt. The class is chosen before that hunt. Returns the
/// lesson's line apart.
fn with_next_steps(
    tr: Localizer<'_>,
    screen: Screen,
    board: &Match,
    hunter: &Character,
    (encounter, ends): (&Encounter, &[HuntEnd]),
) -> (Screen, Option<String>) {
    let lesson = next_step::lesson(tr, hunter).filter(|_| !hunter.is_brand_new());
    let (advice, lesson) = lesson.map(|it| (it.line, it.button)).unzip();
    let reward = ends
        .iter()
        .find_map(|end| if let HuntEnd::Won { reward, .. } = end { Some(reward) } else { None });
    let unlocks = reward.map(|reward| unlocks(tr, &board.spec.host, reward));
    let (onward, again) = again(tr, &board.spec, &encounter.zone, ends);
    let body = paragraphs([
        Some(screen.body),
        Some(lines([Some(level_gauge(tr, hunter)), unlocks, onward])),
    ]);
    let screen = Screen { body, ..screen };
    if lesson.is_some() && !hunter.has_chosen_class() {
        return (screen.buttons(lesson), advice);
    }
    let again = again.looking(if lesson.is_some() { Look::Plain } else { Look::Go });
    let met_a_boss = encounter.foes.iter().any(|foe| foe.rank == Rank::Boss);
    let is_a_feat = ends.iter().any(|end| {
        matches!(end, HuntEnd::Won { drops, .. } if end.is_victory() && (met_a_boss || !drops.is_empty()))
    });
    let show_off = is_a_feat.then(|| show_off_button(tr, Link::ShowFight(board.id)));
    let ways_on: Vec<_> = match lesson {
        Some(lesson) => vec![lesson, again],
        None => {
            let waiting = next_step::waiting(tr, hunter).into_iter().map(|it| it.button);
            let zones = tr.button(Look::Plain, "", "button-zones", Link::Zones);
            let all = [again].into_iter().chain(waiting).chain([zones]);
            all.take(if is_a_feat { 2 } else { 3 }).collect()
        }
    };
    let screen = screen
        .buttons(ways_on.into_iter().chain(show_off))
        .buttons([why_button(tr, board), replay_button(tr, board.id)]);
    (screen, advice)
}

/// Encore, and what there is to know of where it leads: a wild zone that has just opened to everyone, or
/// a boss that now takes a trail.
fn again(
    tr: Localizer<'_>,
    spec: &MatchSpec,
    zone: &str,
    ends: &[HuntEnd],
) -> (Option<String>, Button) {
    let link = if spec.is_private() { Link::Again } else { Link::Gather };
    let to = |zone: &str| tr.button(Look::Go, "🔁", "button-again", link(zone.to_owned()));
    let reached = |(player, end): (&Participant, &HuntEnd)| match end {
        HuntEnd::Won { reward, .. } => reward.new_level.unwrap_or(player.level),
        _ => player.level,
    };
    let lowest =
        [spec.players().map(|it| it.level).min(), spec.players().zip(ends).map(reached).min()];
    let [before, after] =
        lowest.map(|level| Some(tr.content.zones.key(tr.content.furthest_wild(level?)?)));
    match (ends, after) {
        ([HuntEnd::Won { trails: Some(TrailNews::Needed { held }), .. }], _) => match held {
            0 => (Some(say!(tr, "trail-lacking")), hunt_button(tr)),
            _ => (Some(say!(tr, "trail-needed", held = *held)), to(zone)),
        },
        (_, Some(new)) if after != before && before == Some(zone) => {
            (Some(say!(tr, "again-moves-on", zone = zone_title(tr, new))), to(new))
        }
        _ => (None, to(zone)),
    }
}

/// What each hunter won or lost. The story has told how.
pub fn fates(tr: Localizer<'_>, spec: &MatchSpec, ends: &[HuntEnd]) -> String {
    let hunters = || spec.players().zip(fighter_names(tr, spec)).zip(ends);
    let outlasted = hunters().filter(|(_, end)| matches!(end, HuntEnd::Outlasted));
    let name = joined(outlasted.map(|((_, name), _)| name), ", ");
    let outlasted = (!name.is_empty()).then(|| say!(tr, "hunt-outlasted", name));
    let bonus = ends.iter().find_map(|end| match *end {
        HuntEnd::Won { party_bonus: bonus, .. } if bonus > 0.0 => {
            Some(small_print(&say!(tr, "party-bonus-paid", bonus)))
        }
        _ => None,
    });
    let fates = hunters().map(|((it, name), end)| fate(tr, it, name, end));
    lines(outlasted.into_iter().chain(fates).chain(bonus))
}

fn fate(tr: Localizer<'_>, player: &Participant, name: String, end: &HuntEnd) -> String {
    let (reward, drops, withheld, trails) = match end {
        HuntEnd::Won { reward, drops, withheld, trails, .. } => (reward, drops, withheld, trails),
        HuntEnd::Fled => return say!(tr, "hunt-fled", name),
        HuntEnd::Outlasted => return String::new(),
        HuntEnd::Died { experience_lost, wounded_until } => {
            let may_duel = player.level >= tr.content.duels.min_level;
            let text = if may_duel { "hunt-died" } else { "hunt-died-before-duels" };
            return say!(tr, text, name, lost = *experience_lost, when = countdown(*wounded_until));
        }
    };
    let mut told =
        vec![Some(reward_lines(tr, &name, reward)).filter(|it| !it.is_empty()).unwrap_or(name)];
    told.push(drop_lines(tr, drops));
    if let Some(TrailNews::Found { held }) = trails {
        told.push(say!(tr, "trail-found", held = *held));
    }
    told.extend(withheld.iter().map(|reason| match reason {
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
        Withheld::Diminished { share, until } => {
            let share = (share * 100.0).floor() / 100.0;
            say!(tr, "withheld-diminished", share, when = countdown(*until))
        }
    }));
    lines(told)
}

fn unlocks(tr: Localizer<'_>, player: &Participant, reward: &Reward) -> String {
    let (content, zones) = (tr.content, &tr.content.zones);
    let reached = |level| player.level < level && reward.new_level.is_some_and(|new| new >= level);
    let opened = content.zone_list().into_iter().filter(|id| reached(zones[*id].min_level));
    let opened = opened.map(|id| say!(tr, "unlock-zone", zone = zone_title(tr, zones.key(id))));
    let others = [
        (content.first_steps.terrain, "unlock-terrain"),
        (content.duels.min_level, "unlock-duels"),
        (content.expeditions.min_level, "unlock-expeditions"),
    ];
    let others = others.into_iter().filter(|(level, _)| reached(*level));
    lines(opened.chain(others.map(|(_, text)| say!(tr, text))))
}
