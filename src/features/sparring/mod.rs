//! `/entrainement` and `/arene`: private duels against the computer, which plays a recommended build
//! or the ghost of another member.

#[cfg(test)]
mod tests;

use crate::engine::{Dice, SeededDice};
use crate::game::commands::{Access, Command, Input, Invocation};
use crate::game::{Call, Refusal, Reply, Result, Tx};
use crate::matches::store::By;
use crate::matches::{
    self, Match, MatchKind, MatchSpec, Participant, Whom, require_free, show, start,
};
use crate::player::{self, Build, Character};
use crate::ui::{Localizer, say};
use crate::units::{Difficulty, UserId};

const DIFFICULTY: Input = Input::Choice(&["Facile", "Moyen", "Difficile"]);
pub const COMMANDS: &[Command] = &[
    Command::new(
        "entrainement",
        Access::Play,
        &[DIFFICULTY.optional("force"), Input::CLASS.optional("classe")],
    ),
    Command::new("arene", Access::Play, &[]),
];

/// A ghost is drawn among the few nearest in level, of the several nearest in glory.
const NEAR_IN_GLORY: usize = 8;
const NEAR_IN_LEVEL: usize = 3;

pub enum Rival<'a> {
    /// With no class, any.
    Practice(Option<&'a str>, Difficulty),
    Ghost,
}

#[derive(Debug)]
struct NoGhost;

impl Refusal for NoGhost {
    fn text(&self, tr: Localizer<'_>) -> String {
        say!(tr, "refusal-no-ghost", level = tr.content.duels.min_level.0)
    }
}

pub async fn command(call: Call<'_>, input: &Invocation) -> Result<Reply> {
    let difficulty =
        input.choice("force", [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]);
    match input.name.as_str() {
        "arene" => spar(call, Rival::Ghost).await,
        _ => {
            spar(call, Rival::Practice(input.text("classe"), difficulty.unwrap_or_default())).await
        }
    }
}

/// Starts one, or gives back the one in progress.
pub async fn spar(call: Call<'_>, rival: Rival<'_>) -> Result<Reply> {
    let (content, (mut tx, player)) = (call.content(), call.edit_character().await?);
    tx.settings.require_game_channel(call.caller)?;
    let own = matches::store::lock(&mut tx, By::Player(player.user)).await?;
    if let Some(own) = own.filter(|it| it.spec.computer().is_some()) {
        return show::resume(call, tx, own).await;
    }
    let host = Participant::of(content, &player, call.now);
    let mut dice = SeededDice::new(call.game.draw_seed());
    let (kind, build) = match rival {
        Rival::Practice(class, difficulty) => {
            let (class, all) =
                (class.map(|typed| call.class(typed)).transpose()?, content.class_list());
            require_free(call.game, &mut tx, player.user, Whom::You).await?;
            let class = class.unwrap_or_else(|| all[dice.pick(all.len())]);
            let build =
                Build::recommended(content, class, content.training.first_weapon, player.level);
            let (user, class) = (UserId::NOBODY, content.classes.key(class).to_owned());
            let computer = Participant { user, name: String::new(), class, ..host.clone() };
            (MatchKind::Practice { computer, difficulty }, build)
        }
        Rival::Ghost => {
            start::require_fit(&mut tx, &player, Whom::You, true).await?;
            let (ghost, is_paid) = draw_ghost(&mut tx, &player, &mut dice).await?;
            let owner = Participant::of(content, &ghost, call.now);
            (MatchKind::Ghost { owner, is_paid }, ghost.build(content))
        }
    };
    let spec = MatchSpec { arena: start::draw_arena(call.game), ..MatchSpec::new(kind, host) };
    let mut duel = Match::new(&tx, call.caller.channel, spec);
    duel.start_duel(&tx, [player.build(content), build], &[&player]);
    show::in_place(call, duel.commit(tx).await?, None).await
}

/// A member of similar glory, and whether a duel against their ghost still pays today.
async fn draw_ghost(
    tx: &mut Tx<'_>,
    player: &Character,
    dice: &mut SeededDice,
) -> Result<(Character, bool)> {
    let (duels, today) = (&tx.content().duels, tx.today());
    let met = matches::store::ghosts_met(tx, player.user, today.start).await?;
    let is_paid = |it: &Character| {
        met.iter().filter(|user| **user == it.user).count() < duels.paid_per_pair as usize
    };
    let mut near = player::store::near_in_glory(tx, player, duels.min_level, NEAR_IN_GLORY).await?;
    if near.iter().any(is_paid) {
        near.retain(is_paid);
    }
    near.sort_by_key(|it| it.level.0.abs_diff(player.level.0));
    near.truncate(NEAR_IN_LEVEL);
    let owner = near.get(dice.pick(near.len())).ok_or(NoGhost)?;
    Ok((owner.clone(), is_paid(owner)))
}
