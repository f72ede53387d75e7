//! Who may fight, and the first step of a fight: up to its first player's choice.

use std::sync::Arc;

use super::model::{Match, Stage};
use super::screens;
use super::spec::{DuelMode, Encounter, MatchKind, MatchSpec, Participant, SavedFoe};
use super::{MatchRefusal, Whom, require_free};
use crate::content::{Content, Ground, Id, Monster, Trigger, Zone};
use crate::db::outbox::Notice;
use crate::engine::computer::Turns;
use crate::engine::{ActiveStatus, Fight, Kit, Seat, SeededDice, Setup, Side};
use crate::game::{CommonRefusal, Game, Result, Tx};
use crate::player::{Build, Character};
use crate::units::{ChannelId, Energy, UserId};
use crate::world::expedition::{Door, Run};
use crate::world::raid::{Attempt, RaidBoss, enter_phase};
use crate::world::{arenas, encounters};

/// The conditions of any duel but practice. `rival` is the caller's.
pub async fn require_fit(
    tx: &mut Tx<'_>,
    player: &Character,
    whom: Whom,
    is_ranked: bool,
    rival: Option<UserId>,
) -> Result<()> {
    if player.is_barred {
        return Err(CommonRefusal::OtherBarred(player.name.clone()).into());
    } else if player.level < tx.content().duels.min_level {
        return Err(MatchRefusal::LevelTooLow(whom, player.level).into());
    }
    require_free(tx.game, tx, player.user, whom.clone()).await?;
    if let Some(until) = player.hunting.wounded_until.filter(|until| tx.now < *until) {
        return Err(MatchRefusal::Wounded(whom, until).into());
    } else if is_ranked && tx.now < player.fit_at(tx.content()) {
        return Err(MatchRefusal::Tired(whom, player.fit_at(tx.content()), rival).into());
    }
    Ok(())
}

/// A duel's arena is known before its fight starts.
pub fn draw_arena(game: &Game) -> String {
    let arena = arenas::draw(&game.content, &mut SeededDice::new(game.draw_seed()));
    arena.map_or("", |arena| game.content.arenas.key(arena)).to_owned()
}

impl Match {
    /// Edits don't notify, so a duel's players are told in a message of its own.
    pub async fn ping_start(&self, tx: &mut Tx<'_>) -> Result<()> {
        let (key, text) = (("begins", self.id), screens::duel_begins(tx.tr(), self));
        let (channel, names) = (self.channel, self.spec.players().map(|it| it.user).collect());
        let expires_at = tx.now.plus_seconds(tx.content().duels.turn_seconds.into());
        tx.notify(Notice { key, channel, text, names, is_ping: true, expires_at }).await
    }

    /// In a ranked duel `players` start with the share of energy that they have, and otherwise full.
    pub fn start_duel(&mut self, tx: &Tx<'_>, builds: [Build; 2], players: &[&Character]) {
        self.spec.follow_settings(&tx.settings);
        let (content, on_field) = (tx.content(), self.spec.is_on_field());
        let builds =
            if self.spec.is_synced() { Build::synced(content, builds.each_ref()) } else { builds };
        let kit = if on_field { Build::field_kit } else { Build::kit };
        let kits = (0..).zip(builds).map(|(side, build)| kit(&build, content, Side(side)));
        let setup = if on_field { Setup::field } else { Setup::duel };
        let setup = setup(content, kits.collect(), self.ground(content));
        let is_integral = self.spec.mode() == Some(DuelMode::Integral);
        let setup = if is_integral { setup.integral(content) } else { setup };
        let players = players.iter().filter(|_| self.spec.is_ranked());
        let energy = |(player, kit): (&&Character, &Kit)| {
            Energy::rounded(kit.max_energy.as_f64() * player.energy_share(content, tx.now))
        };
        let energies: Vec<_> = players.zip(&setup.kits).map(energy).collect();
        self.start(tx, setup, &energies, |_| {});
    }

    /// Draws the arena and the monsters. Of `stacks`, the first hunter keeps those earned by kills.
    pub fn start_hunt(
        &mut self,
        tx: &Tx<'_>,
        zone: &Zone,
        hunters: &[Character],
        stacks: &[ActiveStatus],
    ) {
        let content = tx.content();
        let foes = encounters::draw(content, zone, hunters, tx.settings.elites, &mut self.dice);
        let arena = encounters::arena(content, &foes, hunters, &mut self.dice);
        self.spec.arena = arena.map_or("", |id| content.arenas.key(id)).to_owned();
        if let MatchKind::Hunt(encounter) | MatchKind::Party(encounter, _) = &mut self.spec.kind {
            encounter.foes = SavedFoe::all(content, &foes);
        }
        let kits = hunters.iter().map(|it| it.ready_build(content, tx.now).hunt_kit(content));
        let kits = encounters::with_foes(content, kits, &foes, hunters);
        let carry_stacks = |fight: &mut Fight| {
            for held in stacks {
                let is_carried =
                    fight.setup.kits[0].traits.iter().any(|it| it.source == held.origin);
                let is_from_kills = content.source(held.origin).rules.hooks.hear(Trigger::Kill);
                if is_carried && is_from_kills && held.giver == Seat(0) {
                    fight.state.fighters[0].hold(content, *held);
                }
            }
        };
        self.start(tx, Setup::field(content, kits, self.ground(content)), &[], carry_stacks);
    }

    /// The next floor of a run, started.
    pub fn floor(
        tx: &Tx<'_>,
        channel: ChannelId,
        player: &Character,
        run: &Run,
        door: Door,
    ) -> Self {
        let (content, foes) = (tx.content(), run.foes_behind(tx.content(), door));
        let encounter = Encounter { foes: SavedFoe::all(content, &foes), ..Encounter::default() };
        let host =
            Participant { class: run.class.clone(), ..Participant::of(content, player, tx.now) };
        let kind = MatchKind::Floor(encounter, run.clone(), door);
        let (mut floor, (setup, energy)) =
            (Self::new(tx, channel, MatchSpec::new(kind, host)), run.setup(content, &foes));
        floor.start(tx, setup, &[energy], |_| {});
        floor
    }

    /// An attempt at a raid's boss, started.
    pub fn raid(
        tx: &Tx<'_>,
        channel: ChannelId,
        player: &Character,
        boss: Id<Monster>,
        attempt: Attempt,
    ) -> Self {
        let (content, boss) = (tx.content(), RaidBoss::at(tx.content(), boss, player.level));
        let encounter =
            Encounter { foes: SavedFoe::all(content, &boss.foes), ..Encounter::default() };
        let (kind, host) =
            (MatchKind::Raid(encounter, attempt), Participant::of(content, player, tx.now));
        let arena = boss.arena.map_or("", |id| content.arenas.key(id)).to_owned();
        let mut raid = Self::new(tx, channel, MatchSpec { arena, ..MatchSpec::new(kind, host) });
        let kit = player.ready_build(content, tx.now).hunt_kit(content);
        let prepare = |fight: &mut Fight| enter_phase(fight, attempt.phase);
        raid.start(tx, boss.setup(content, kit, player), &[], prepare);
        raid
    }

    fn ground(&self, content: &Content) -> Ground {
        arenas::ground(content, content.arenas.find(&self.spec.arena))
    }

    fn start(
        &mut self,
        tx: &Tx<'_>,
        setup: Setup,
        energies: &[Energy],
        prepare: impl FnOnce(&mut Fight),
    ) {
        let (content, dice, mut events) = (tx.content(), &mut self.dice, Vec::new());
        self.spec.gauges = setup.gauges(energies);
        let mut fight = Fight::start(content, Arc::new(setup), energies, dice, Some(&mut events));
        prepare(&mut fight);
        Turns { content, fight: &mut fight, dice, events: &mut events }.play_on();
        (self.stage, self.fight) = (Stage::Running, Some(fight));
        self.record(content, events, None, tx.now);
    }
}
