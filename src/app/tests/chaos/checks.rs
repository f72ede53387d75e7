//! What must hold once Discord is well again and everyone has stopped playing.

use super::Chaos;
use crate::app::tests::world::*;
use crate::engine::EventKind;

/// Each finds what is stuck, lost or paid twice.
const FAULTS: [&str; 9] = [
    "SELECT COUNT(*) FROM seats",
    "SELECT COUNT(*) FROM outbox",
    "SELECT COUNT(due_at) FROM posts",
    "SELECT COUNT(price) FROM items",
    "SELECT COUNT(*) FROM fights WHERE ending IS NULL OR held_channel_id IS NOT NULL",
    // A fight that was played has its replay, and is in its player's list.
    "SELECT COUNT(*) FROM fights WHERE stage = 'settled' AND (archive IS NULL OR host_id <> 0
     AND NOT EXISTS (SELECT 1 FROM history WHERE fight_id = id AND user_id = host_id))",
    "SELECT COUNT(*) FROM history JOIN fights ON id = fight_id WHERE stage <> 'settled'",
    "SELECT COUNT(*) FROM (SELECT 1 FROM ledger WHERE reason LIKE '%:%' AND reason NOT LIKE 'market:%'
     GROUP BY user_id, currency, reason HAVING COUNT(*) > 1) AS twice",
    "SELECT COUNT(*) FROM ledger WHERE reason LIKE 'fight:%' AND reason NOT IN
     (SELECT 'fight:' || CAST(id AS TEXT) FROM fights WHERE stage = 'settled')",
];

impl Chaos {
    pub(super) async fn assert_nothing_is_stuck_lost_or_paid_twice(&self) {
        let db = &self.world.app.game.db;
        // A character that starts over keeps its past fights, and not its record.
        let miscounted = format!(
            "SELECT COUNT(*) FROM characters c WHERE user_id <> {ZOE} AND wins + draws + losses <>
             (SELECT COUNT(*) FROM history h JOIN fights f ON f.id = h.fight_id WHERE h.user_id = c.user_id
              AND (terms LIKE '%\"mode\":\"ranked\"%' OR terms LIKE '%\"kind\":{{\"ghost\"%'))"
        );
        for fault in FAULTS.into_iter().chain([&*miscounted.leak()]) {
            assert_eq!(db.count(fault).await, 0, "{fault}");
        }
        db.assert_ledger_adds_up().await;
    }

    /// Returns how many duels were lost by idling.
    pub(super) async fn assert_forfeits_were_fair(&self) -> u64 {
        let duels = "SELECT id, version FROM fights WHERE guest_id IS NOT NULL";
        let (duels, mut forfeits) = (self.world.app.game.db.pairs(duels).await, 0);
        for (id, version, events) in self.world.stored_steps().await {
            let turn = (id.0 as i64, version - 1);
            if events.iter().any(|it| matches!(it.kind, EventKind::Conceded { idle: true, .. }))
                && duels.iter().any(|it| it.0 == turn.0)
            {
                let longest = self.playable[&turn][1];
                assert!(longest >= 45, "{turn:?} was forfeited after {longest} playable seconds");
                forfeits += 1;
            }
        }
        forfeits
    }
}
