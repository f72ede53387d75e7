//! A challenge and the fight that it becomes, as it stands in memory: one row, one message.

use super::ending::{Ending, Void};
use super::spec::{MatchKind, MatchSpec};
use super::{MatchRefusal, Whom};
use crate::content::{Content, SourceId};
use crate::engine::{Event, Fight, Seat, SeededDice};
use crate::game::{Receipt, SeenMessage, Tx};
use crate::units::{ChannelId, Language, MatchId, MessageId, Moment, RequestId, ServerId, UserId};

/// How long a transport has to report on something before it is sent again.
pub const LEASE_SECONDS: i64 = 12;

pub struct Match {
    pub id: MatchId,
    pub server: ServerId,
    pub channel: ChannelId,
    pub message: Option<MessageId>,
    /// Its server's.
    pub language: Language,
    pub spec: MatchSpec,
    pub stage: Stage,
    /// `None` before the start, and if the data no longer has something that it names.
    pub fight: Option<Fight>,
    /// Its row could not be read whole, so it has no fight and its `spec` may be a makeshift.
    pub is_damaged: bool,
    pub dice_seed: u64,
    pub dice: SeededDice,
    /// The events of each step that some player has not been told, oldest first.
    pub recent: Vec<Vec<Event<String>>>,
    /// For each player, how many steps there have been since the last board on which it was their turn.
    pub untold: Vec<u16>,
    /// Rises with every change that players must see.
    pub version: u32,
    pub shown_version: u32,
    pub unshown_since: Option<Moment>,
    /// When this turn's board was first found missing or wrong.
    pub lost_since: Option<Moment>,
    /// When the challenge lapses, or when the turn on screen is forfeited.
    pub deadline: Option<Moment>,
    /// When the clock next has something to do with it.
    pub wake_at: Option<Moment>,
    pub changed_at: Moment,
    /// The press that played the last turn.
    pub request: Option<RequestId>,
    pub(super) saved: Saved,
}

/// What the database holds of a match, so that only the difference is written.
#[derive(Default)]
pub(super) struct Saved {
    /// 0 if it has no row yet.
    pub version: u32,
    pub named: Vec<UserId>,
    pub is_running: bool,
    /// A step has been played since.
    pub lacks_step: bool,
}

impl Saved {
    pub fn of(version: u32, spec: &MatchSpec, stage: &Stage) -> Self {
        let is_running = *stage == Stage::Running;
        Self { version, named: spec.named().collect(), is_running, lacks_step: false }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Stage {
    Open,
    Running,
    Ended(Ending),
}

impl Match {
    /// An open one, with no clock yet.
    pub fn new(tx: &Tx<'_>, channel: ChannelId, mut spec: MatchSpec) -> Self {
        spec.follow_settings(&tx.settings);
        let (id, seed) = (MatchId(tx.game.mint_id(tx.now)), tx.game.draw_seed());
        Self {
            language: tx.settings.language,
            ..Self::blank(id, tx.server, channel, spec, seed, tx.now)
        }
    }

    pub(super) fn blank(
        id: MatchId,
        server: ServerId,
        channel: ChannelId,
        spec: MatchSpec,
        dice_seed: u64,
        now: Moment,
    ) -> Self {
        Self {
            id,
            server,
            channel,
            message: None,
            language: Language::default(),
            spec,
            stage: Stage::Open,
            fight: None,
            is_damaged: false,
            dice_seed,
            dice: SeededDice::new(dice_seed),
            recent: Vec::new(),
            untold: Vec::new(),
            version: 1,
            shown_version: 0,
            unshown_since: None,
            lost_since: None,
            deadline: None,
            wake_at: None,
            changed_at: now,
            request: None,
            saved: Saved::default(),
        }
    }

    pub fn receipt(&self) -> Receipt {
        Receipt { server: self.server, id: self.id, version: self.version }
    }

    pub fn actor(&self) -> Option<Seat> {
        self.fight.as_ref()?.actor()
    }

    /// How many have fled its fight.
    pub(super) fn runaways(&self) -> usize {
        let fighters = self.fight.iter().flat_map(|fight| &fight.state.fighters);
        fighters.filter(|it| it.field.has_fled).count()
    }

    /// How many steps its board tells: what the player whose turn it is has not been told, and at the end
    /// what anyone has not.
    pub fn steps_told(&self) -> usize {
        let untold = self.actor().and_then(|actor| self.untold.get(actor.index()));
        untold.map_or(self.recent.len(), |steps| self.recent.len().min((*steps).into()))
    }

    pub fn is_open(&self, now: Moment) -> bool {
        self.stage == Stage::Open
            && !self.is_damaged
            && self.deadline.is_some_and(|deadline| now < deadline)
    }

    pub fn is_shown(&self) -> bool {
        self.shown_version >= self.version
    }

    /// Its own message holds an earlier board.
    pub fn is_outdated_on(&self, seen: Option<SeenMessage>) -> bool {
        let own = seen.filter(|it| self.message == Some(it.message));
        own.and_then(|it| it.version).is_some_and(|version| version < self.version)
    }

    /// A shared board stays in its channel, and a private one follows its player.
    pub fn can_resume_in(&self, channel: ChannelId) -> bool {
        self.spec.is_private() || self.channel == channel
    }

    pub fn keeps_busy(&self, whom: Whom) -> MatchRefusal {
        match self.spec.kind {
            MatchKind::Duel { .. } => MatchRefusal::Fighting(whom, self.channel),
            MatchKind::Hunt(_)
            | MatchKind::Party(..)
            | MatchKind::Floor(..)
            | MatchKind::Raid(..) => MatchRefusal::Hunting(whom),
            MatchKind::Practice { .. } | MatchKind::Ghost { .. } => MatchRefusal::Sparring(whom),
        }
    }

    /// Makes the fight's new state the next version. `actor` is whose turn it was.
    pub(super) fn record(
        &mut self,
        content: &Content,
        events: Vec<Event<SourceId>>,
        actor: Option<Seat>,
        now: Moment,
    ) {
        self.untold.resize(self.spec.players().count(), self.recent.len() as u16);
        for (seat, untold) in (0..).map(Seat).zip(&mut self.untold) {
            *untold = if Some(seat) == actor { 1 } else { *untold + 1 };
        }
        let named = events.into_iter().map(|event| event.map(|id| content.label(id)));
        self.recent.push(named.collect());
        let kept = self.untold.iter().copied().max().unwrap_or(1);
        self.recent.drain(..self.recent.len().saturating_sub(kept.into()));
        self.saved.lacks_step = true;
        self.next_version(content, now);
    }

    /// Ends it without a result.
    pub fn close(&mut self, content: &Content, ending: Ending, now: Moment) {
        self.stage = Stage::Ended(ending);
        self.next_version(content, now);
    }

    /// Ends it in a place where nothing can be drawn any more.
    pub fn call_off_unseen(&mut self, content: &Content, now: Moment) {
        if !matches!(self.stage, Stage::Ended(_)) {
            self.close(content, Ending::Voided(Void::Unshown), now);
        }
        self.wake_at = None;
    }

    /// Calls off a fight that can't be opened any more. True if it goes on.
    pub fn check_data(&mut self, content: &Content, now: Moment) -> bool {
        if self.fight.is_none() {
            let cause = if self.is_damaged { Void::Damaged } else { Void::DataChanged };
            self.close(content, Ending::Voided(cause), now);
        }
        self.fight.is_some()
    }

    /// Nobody has seen it yet, so no turn's clock runs.
    fn next_version(&mut self, content: &Content, now: Moment) {
        (self.version, self.changed_at, self.lost_since) = (self.version + 1, now, None);
        if self.spec.is_private() {
            let idle = now.plus_seconds(i64::from(content.hunts.idle_minutes) * 60);
            self.wake_at = (self.stage == Stage::Running).then_some(idle);
        } else {
            (self.unshown_since, self.deadline) = (Some(now), None);
            self.wake_at = Some(now.plus_seconds(LEASE_SECONDS));
        }
    }

    /// Counts the current version as unshown, and has it drawn at once. Its turn starts over.
    pub(super) fn redraw(&mut self, now: Moment) {
        if self.deadline.is_some() {
            metrics::counter!("estoc_turns_restarted_total").increment(1);
        }
        self.shown_version = self.shown_version.min(self.version - 1);
        self.unshown_since.get_or_insert(now);
        (self.deadline, self.wake_at) = (None, Some(now));
    }

    /// The board was not as it was drawn. That counts toward giving up on it even once it is drawn
    /// again, or deleting it over and over would hold a fight for ever.
    pub(super) fn lose_board(&mut self, now: Moment) {
        self.lost_since.get_or_insert(now);
        self.redraw(now);
    }

    pub(super) fn lose_message(&mut self, now: Moment) {
        self.message = None;
        self.lose_board(now);
    }

    /// A turn's clock runs only while it is on screen.
    pub(super) fn mark_shown(&mut self, content: &Content, at: Moment) {
        if self.is_shown() {
            return;
        }
        (self.shown_version, self.unshown_since) = (self.version, None);
        match self.stage {
            Stage::Open => self.wake_at = self.deadline,
            Stage::Running => [self.wake_at, self.deadline] = turn_times(content, at).map(Some),
            Stage::Ended(_) => self.wake_at = None,
        }
    }

    /// When an unshown board is given up on.
    pub(super) fn void_time(&self, content: &Content, now: Moment) -> Moment {
        let since = self.unshown_since.into_iter().chain(self.lost_since).min();
        since.unwrap_or(now).plus_seconds(i64::from(content.duels.void_minutes) * 60)
    }
}

/// The warning and the end of a turn that is shown at `start`.
pub fn turn_times(content: &Content, start: Moment) -> [Moment; 2] {
    let deadline = start.plus_seconds(content.duels.turn_seconds.into());
    [deadline.plus_seconds(-i64::from(content.duels.warning_seconds)), deadline]
}
