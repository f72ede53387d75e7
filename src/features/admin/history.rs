//! `/admin historique`: a player's duels by opponent, so that win trading stands out.

use crate::game::journal::AdminAction;
use crate::game::{Call, Person, Reply, Result};
use crate::matches::{self, MatchSpec, Settlement, Verdict};
use crate::ui::markdown::{bold_name, lines, paragraphs, small_print};
use crate::ui::{Localizer, Screen, Tone, say};
use crate::units::UserId;
use indexmap::IndexMap;

const DUELS_READ: i64 = 500;
const RIVALS_SHOWN: usize = 7;

/// Against one opponent.
#[derive(Default)]
struct Rivalry {
    name: String,
    duels: u32,
    wins: u32,
    losses: u32,
    /// The wins in which the opponent earned nothing, having given up.
    walkovers: u32,
    glory: i64,
}

pub async fn open(call: Call<'_>, of: &Person) -> Result<Reply> {
    let duels = matches::store::duel_results(call, of.id, DUELS_READ).await?;
    super::log_look(call, Some(of.id), &AdminAction::ReadHistory).await;
    Ok(history_screen(call.tr, of, &rivalries(&duels, of.id)).into())
}

/// The most frequent first.
fn rivalries(duels: &[(MatchSpec, Settlement)], user: UserId) -> Vec<Rivalry> {
    let mut all = IndexMap::<UserId, Rivalry>::new();
    for (spec, end) in duels {
        let Some(seat) = spec.seat_of(user) else { continue };
        let Some(other) = spec.players().find(|it| it.user != user) else { continue };
        let reward = |place: usize| end.rewards.get(place).cloned().unwrap_or_default();
        let (has_won, rivalry) =
            (end.verdict == Verdict::Won(seat), all.entry(other.user).or_default());
        if rivalry.duels == 0 {
            rivalry.name.clone_from(&other.name);
        }
        rivalry.duels += 1;
        rivalry.wins += u32::from(has_won);
        rivalry.losses += u32::from(!has_won && matches!(end.verdict, Verdict::Won(_)));
        rivalry.walkovers +=
            u32::from(has_won && !spec.is_over_limit() && reward(1 - seat.index()).experience == 0);
        rivalry.glory += reward(seat.index()).glory;
    }
    all.sort_by(|_, a, _, b| b.duels.cmp(&a.duels));
    all.into_values().collect()
}

fn history_screen(tr: Localizer<'_>, of: &Person, rivalries: &[Rivalry]) -> Screen {
    let line = |&Rivalry { ref name, duels, wins, losses, walkovers, glory }: &Rivalry| {
        say!(tr, "history-line", name = bold_name(name), duels, wins, losses, walkovers, glory)
    };
    let (duels, days) =
        (rivalries.iter().map(|it| it.duels).sum::<u32>(), tr.content.seasons.kept_days.duels);
    let heading = say!(
        tr,
        "history-total",
        name = bold_name(&of.name),
        duels,
        rivals = rivalries.len(),
        days
    );
    let hint = (duels > 0).then(|| small_print(&say!(tr, "history-hint")));
    let body = paragraphs([
        Some(heading),
        Some(lines(rivalries.iter().take(RIVALS_SHOWN).map(line))),
        hint,
    ]);
    Screen::new(Tone::Calm, say!(tr, "history-title"), body)
}
