//! The market under the same faults: buyers who race, press twice and meet a crash.

use futures::future::join_all;

use super::{Chaos, PLAYERS, cut_short};
use crate::app::Request;
use crate::app::tests::world::*;
use crate::engine::Dice;
use crate::features::market::MarketPress;
use crate::units::{Currency, UserId};

const GEMS: &str = "SELECT CAST(SUM(gems) AS BIGINT) FROM characters";

impl Chaos {
    pub(super) fn trade_command(&mut self, other: UserId) -> Request {
        match self.dice.pick(8) {
            0 | 1 => slash!("admin objet", utilisateur = other, objet = "trefle"),
            2 | 3 => slash!("marche", objet = "trefle", prix = 30 + self.dice.pick(200) as i64),
            4 => slash!("marche"),
            5 => slash!("forge"),
            6 => slash!("boutique"),
            _ => slash!("inventaire"),
        }
    }

    /// One offer, and everyone at once: the others buy it, and its seller may take it back. Returns
    /// whether it was sold.
    pub(super) async fn race_for_an_offer(&mut self) -> bool {
        let seller = PLAYERS[self.dice.pick(PLAYERS.len())];
        for user in PLAYERS {
            self.world.grant(user, Currency::Gems, 1 + self.dice.pick(60) as i64).await;
            self.world.edit(user, |it| it.gear.pieces.clear()).await;
        }
        let (id, price) = (self.world.grant_item(seller, "capuche").await, 100);
        self.world.ask(seller, press(MarketPress::Offer(id, price))).await.says("en vente");
        let shown =
            self.world.character(seller).await.gear.offers.last().unwrap().piece.fingerprint(price);
        let before = self.world.app.game.db.count(GEMS).await;

        let mut sent = Vec::new();
        for _ in 0..6 {
            let user = PLAYERS[self.dice.pick(PLAYERS.len())];
            let own = if user == seller {
                MarketPress::Withdraw(id)
            } else {
                MarketPress::Purchase(id, price, shown)
            };
            sent.push((self.world.caller(user), press(own)));
        }
        // The second time, Discord delivers them all again.
        for waits in [self.dice.pick(80), self.dice.pick(200)] {
            let (app, now) = (&self.world.app, self.world.now);
            let all = join_all(sent.iter().map(|(who, it)| app.handle(who, it.clone(), now)));
            cut_short(waits, all).await;
            self.crash().await;
        }
        let taxed = before - self.world.app.game.db.count(GEMS).await;
        self.world.skip(49 * 3600).await;

        let mut owners = Vec::new();
        for user in PLAYERS {
            let gear = self.world.character(user).await.gear;
            owners.extend(gear.piece(id).ok().map(|it| (user, it.paid)));
        }
        let [(owner, paid)] = owners[..] else { panic!("{id} is in the bags of {owners:?}") };
        let (db, is_sold) = (&self.world.app.game.db, owner != seller);
        assert_eq!(paid, is_sold.then_some(price));
        let rows = format!(
            "SELECT user_id, amount FROM ledger WHERE reason = 'market:{id}' ORDER BY amount"
        );
        let moved = [(owner.0 as i64, -price), (seller.0 as i64, price)];
        assert_eq!(db.pairs(rows.leak()).await, moved[..if is_sold { 2 } else { 0 }]);
        assert_eq!(taxed, if is_sold { 10 } else { 0 });
        is_sold
    }

    /// What a transfer takes from one it gives to another, and any other row is a named source or sink.
    pub(super) async fn assert_gems_are_conserved(&self) {
        let uneven = format!(
            "SELECT COUNT(*) FROM (SELECT 1 FROM ledger WHERE reason LIKE 'market:%' AND at > {}
             GROUP BY reason, at HAVING SUM(amount) <> 0) AS uneven",
            self.erased_at.0
        );
        for leftover in [
            &*uneven.leak(),
            "SELECT COUNT(*) FROM ledger WHERE currency = 'gems' AND NOT (
                 reason LIKE 'market:%' OR reason = 'admin'
                 OR amount < 0 AND reason IN ('forge', 'shop', 'tax', 'reset')
                 OR amount > 0 AND (reason IN ('sale', 'expedition') OR reason LIKE 'fight:%' OR reason LIKE 'season:%'
                     OR reason LIKE 'quest:%' OR reason LIKE 'raid:%' OR reason LIKE 'gift:%'
                     OR reason LIKE 'tournament:%'))",
            "SELECT COUNT(*) FROM items WHERE user_id NOT IN (SELECT user_id FROM characters)",
        ] {
            assert_eq!(self.world.app.game.db.count(leftover).await, 0, "{leftover}");
        }
    }
}
