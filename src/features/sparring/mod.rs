//! `/entrainement` and `/arene`: private duels against the computer, which plays a recommended build
//! or the ghost of another member.

#[cfg(test)]
mod tests;

use crate::engine::{Dice, SeededDice};
use crate::game::commands::{Access, Command, Input, Invocation};
use crate::game::{Call, Reply, Result, Tx};
use crate::matches::store::By;
use crate::matches::store::meetings::{self, Pair};
use crate::matches::{
    self, Match, MatchKind, MatchSpec, Participant, Whom, require_free, show, start,
};
use crate::player::{self, Build, Character, Purpose};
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

/// A ghost is drawn among the few nearest in rating that still pay, of the several nearest.
const LOOKED_AT: usize = 8;
const DRAWN_FROM: usize = 3;

pub enum Rival<'a> {
    /// With no class, any.
    Practice(Option<&'a str>, Difficulty),
    Ghost,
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
            let computer =
                Participant { user, name: String::new(), class, title: None, ..host.clone() };
            (MatchKind::Practice { computer, difficulty }, build)
        }
        Rival::Ghost => {
            start::require_fit(&mut tx, &player, Whom::You, true, None).await?;
            let (ghost, is_paid) = draw_ghost(&mut tx, &player, &mut dice).await?;
            let (owner, is_house) =
                (Participant::of(content, &ghost, call.now), ghost.user == UserId::NOBODY);
            // Points that its owner has not spent would make it an easy win.
            let build = ghost.build_for(content, Purpose::Duel);
            (
                MatchKind::Ghost { owner, is_paid, is_house },
                build.with_talents(content, &build.talents),
            )
        }
    };
    let spec = MatchSpec { arena: start::draw_arena(call.game), ..MatchSpec::new(kind, host) };
    let mut duel = Match::new(&tx, call.caller.channel, spec);
    duel.start_duel(&tx, [player.build_for(content, Purpose::Duel), build], &[&player]);
    show::in_place(call, duel.commit(tx).await?, None).await
}

/// A member of similar rating or else the house's fighter, and whether a duel against their ghost
/// still pays today.
async fn draw_ghost(
    tx: &mut Tx<'_>,
    player: &Character,
    dice: &mut SeededDice,
) -> Result<(Character, bool)> {
    let content = tx.content();
    let mut near =
        player::store::near_in_rating(tx, player, content.duels.min_level, LOOKED_AT).await?;
    if near.is_empty() {
        let (classes, weapons) = (content.class_list(), content.weapon_list());
        let (class, weapon) =
            (classes[dice.pick(classes.len())], weapons[dice.pick(weapons.len())]);
        near.push(Character::recommended(content, class, weapon, player.level));
    }
    let mut paying = Vec::new();
    for owner in &near {
        let is_paid = meetings::is_paid(tx, Pair::Ghost(player.user, owner.user)).await?;
        paying.extend(is_paid.then_some(owner));
    }
    let is_paid = !paying.is_empty();
    let owners = if is_paid { paying } else { near.iter().collect() };
    Ok((owners[dice.pick(owners.len().min(DRAWN_FROM))].clone(), is_paid))
}
