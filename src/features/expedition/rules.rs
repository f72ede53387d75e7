//! Which run a player would set out on, and what its loot comes to.

use super::store::{ExpeditionLog, Underway};
use crate::content::Content;
use crate::player::Character;
use crate::units::{Moment, ServerId};
use crate::world::expedition::Run;
use crate::world::pay::reward::Reward;
use crate::world::time::calendar::{Day, week_end};

impl ExpeditionLog {
    pub fn would_pay(&self, today: Day) -> bool {
        self.paid_at.is_none_or(|at| at < today.start)
    }

    /// The run that has cleared a floor, or else a new one on this week's floors.
    pub fn take_run(
        &mut self,
        content: &Content,
        player: &Character,
        (server, time_zone): (ServerId, &str),
        now: Moment,
    ) -> Underway {
        let (week, class) = (week_end(now, time_zone), content.classes.key(player.class(content)));
        self.underway.take().filter(|it| it.run.depth > 0).unwrap_or_else(|| Underway {
            run: Run::new(server.0 ^ week.0.cast_unsigned(), class),
            week,
            started_at: now,
            moved_at: now,
            is_paid: self.would_pay(Day::around(now, time_zone)),
        })
    }
}

impl Underway {
    pub fn due_at(&self, content: &Content) -> Moment {
        self.moved_at.plus_seconds(i64::from(content.expeditions.wait_hours) * 3600)
    }
}

/// What `kills` pay a player at the server's `rate`, and how many items come with it.
pub fn worth(content: &Content, player: &Character, kills: f64, rate: f64) -> (Reward, usize) {
    let experience =
        (kills * rate * content.progression.kill_experience(player.level)).round() as u64;
    let gems = (kills * f64::from(content.hunts.gems_per_kill)).round() as i64;
    let items = (kills / content.expeditions.kills_per_item) as usize;
    (Reward { experience, gems, ..Reward::default() }, items)
}
