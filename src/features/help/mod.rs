//! `/aide`: short topics, whose figures are the data's.

use crate::content::Content;
use crate::game::commands::{Access, Command, Invocation};
use crate::game::{Call, Home, Reply, Result, ServerSettings};
use crate::ui::{Link, Localizer, Look, Screen, Tone, Topic, hunt_button, say};

pub const COMMANDS: &[Command] = &[Command::new("aide", Access::Anywhere, &[])];

const TOPICS: [(Topic, &str, &str); 8] = [
    (Topic::Start, "🧭", "help-start"),
    (Topic::Duels, "⚔️", "help-duels"),
    (Topic::Hunts, "🏹", "help-hunts"),
    (Topic::Field, "🏰", "help-field"),
    (Topic::Build, "🌳", "help-build"),
    (Topic::Seasons, "🏆", "help-seasons"),
    (Topic::Goals, "📜", "help-goals"),
    (Topic::Privacy, "🔒", "help-privacy"),
];

pub async fn command(call: Call<'_>, _: &Invocation) -> Result<Reply> {
    open(call, Topic::Start).await
}

pub async fn home(call: Call<'_>, home: &mut Home) -> Result<()> {
    home.places.push(call.tr.choice("🧭", "home-help", Link::Help(Topic::Start)));
    Ok(())
}

pub async fn open(call: Call<'_>, topic: Topic) -> Result<Reply> {
    let (tr, settings) = (call.tr, call.settings().await?);
    let (_, icon, id) = TOPICS[topic as usize];
    let entry = |(topic, icon, id): (Topic, &str, &str)| tr.choice(icon, id, Link::Help(topic));
    let next = match topic {
        Topic::Start | Topic::Build => tr.button(Look::Go, "🏠", "button-play", Link::Home),
        Topic::Hunts => hunt_button(tr),
        Topic::Duels => tr.button(Look::Go, "⚔️", "button-duels", Link::Duels),
        Topic::Field => tr.button(Look::Go, "📜", "button-discipline", Link::Discipline(None)),
        Topic::Seasons => tr.button(Look::Go, "🏆", "button-ladder", Link::Ladder(0)),
        Topic::Goals => tr.button(Look::Go, "📜", "system-quests", Link::Quests),
        Topic::Privacy => tr.button(Look::Plain, "⚙️", "button-account", Link::Account),
    };
    let screen = Screen::new(
        Tone::Calm,
        format!("{icon} {}", say!(tr, id)),
        topic_text(tr, topic, &settings),
    )
    .menu(
        say!(tr, "menu-topics"),
        TOPICS.into_iter().filter(|it| it.0 != topic).map(entry).collect(),
    );
    Ok(screen.buttons([next]).into())
}

fn topic_text(tr: Localizer<'_>, topic: Topic, settings: &ServerSettings) -> String {
    let content = tr.content;
    let Content { combat, duels, hunts, field, .. } = content;
    let kept = &content.seasons.kept_days;
    match topic {
        Topic::Start => say!(tr, "help-start.text", level = duels.min_level.0),
        Topic::Duels => say!(
            tr,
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
            tr,
            "help-hunts.text",
            rounds = hunts.auto.rounds,
            elites = settings.elites.chance(content),
            riozs = hunts.bosses.daily_riozs,
            lost = hunts.death.experience_lost,
            minutes = hunts.death.wounded_minutes,
        ),
        Topic::Field => say!(
            tr,
            "help-field.text",
            fall = field.fall_damage,
            calm = field.calm.after().0,
            most = field.calm.most_energy,
            limit = field.round_limit,
        ),
        Topic::Build => say!(
            tr,
            "help-build.text",
            free_below = content.progression.free_class_below.0,
            tiers = content.training.tier_levels.map(|level| level.to_string()).join(", "),
            slots = content.training.active_bonuses,
            gems = content.tree.resets.branch_gems,
            riozs = content.tree.resets.full_riozs,
        ),
        Topic::Seasons => {
            let leagues = duels.leagues.iter().map(|it| {
                let name = tr.league_name(&it.id);
                let (icon, gems, riozs) = (&it.icon, it.gems, it.riozs);
                say!(tr, "help-seasons.league", icon, name, from = it.from, gems, riozs)
            });
            let (decay, leagues) = (&content.seasons.decay, leagues.collect::<Vec<_>>().join("\n"));
            say!(tr, "help-seasons.text", share = decay.share, above = decay.above, leagues)
        }
        Topic::Goals => say!(
            tr,
            "help-goals.text",
            quests = content.quest_rules.daily,
            hour = content.raid.opens_at_hour,
            attempts = content.raid.attempts,
        ),
        Topic::Privacy => say!(
            tr,
            "help-privacy.text",
            duels = kept.duels,
            others = kept.other_fights,
            server = kept.removed_server
        ),
    }
}
