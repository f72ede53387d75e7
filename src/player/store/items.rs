//! Items in the database. A row has one owner, and its id is the key: no second owner can add it.

use sqlx::FromRow;

use crate::db::{DbResult, Session, Stored, sql};
use crate::player::{Gear, Offer, Piece, SavedPiece};
use crate::units::{ItemId, Moment, UserId};

#[derive(FromRow)]
struct ItemRow {
    id: ItemId,
    item: Stored<SavedPiece>,
    price: Option<i64>,
    expires_at: Option<Moment>,
}

/// An offer as a buyer sees it.
pub struct Listing {
    pub seller: UserId,
    pub name: String,
    pub offer: Offer,
}

#[derive(FromRow)]
struct ListingRow {
    user_id: UserId,
    name: String,
    #[sqlx(flatten)]
    item: ItemRow,
}

/// A piece, with its price and its end if it is on offer.
type Owned = (Piece, Option<(i64, Moment)>);

impl ItemRow {
    fn open(self) -> Owned {
        (Piece { id: self.id, ..self.item.v1.into() }, self.price.zip(self.expires_at))
    }
}

impl ListingRow {
    fn open(self) -> Option<Listing> {
        let (piece, terms) = self.item.open();
        let offer = terms.map(|(price, expires_at)| Offer { piece, price, expires_at })?;
        Some(Listing { seller: self.user_id, name: self.name, offer })
    }
}

/// A column with all the items of the character `$2`, so that they take no statement of their own.
pub(super) const OWNED: &str = "(SELECT string_agg('[' || id || ',' || item || ','
         || COALESCE(price || ',' || expires_at, 'null,null') || ']', '')
     FROM items WHERE server_id = $1 AND user_id = $2) AS owned";

#[derive(FromRow)]
pub(super) struct OwnedRows {
    owned: Option<String>,
}

impl OwnedRows {
    fn open(self) -> DbResult<Vec<Owned>> {
        let text = self.owned.unwrap_or_default();
        let rows = serde_json::Deserializer::from_str(&text).into_iter();
        let mut rows: Vec<(i64, _, _, _)> = rows.collect::<Result<_, _>>()?;
        rows.sort_by_key(|(id, ..)| *id);
        let open = |(id, item, price, expires_at): (i64, _, _, _)| {
            ItemRow { id: ItemId(id.cast_unsigned()), item, price, expires_at }.open()
        };
        Ok(rows.into_iter().map(open).collect())
    }

    pub fn add_to(self, gear: &mut Gear) -> DbResult<()> {
        for (piece, terms) in self.open()? {
            match terms {
                Some((price, expires_at)) => gear.offers.push(Offer { piece, price, expires_at }),
                None => gear.pieces.push(piece),
            }
        }
        Ok(())
    }
}

/// Writes the rows that have changed.
pub(super) async fn save(
    session: &mut Session,
    user: UserId,
    stored: OwnedRows,
    gear: &Gear,
) -> DbResult<()> {
    let offers = gear.offers.iter().map(|it| (it.piece.clone(), Some((it.price, it.expires_at))));
    let held: Vec<Owned> = gear.pieces.iter().map(|it| (it.clone(), None)).chain(offers).collect();
    let stored = stored.open()?;
    for (piece, _) in stored.iter().filter(|it| !held.contains(it)) {
        sql!(session, "DELETE FROM items WHERE server_id = $1 AND id = $2", piece.id).run().await?;
    }
    for (piece, terms) in held.into_iter().filter(|it| !stored.contains(it)) {
        let sql = "INSERT INTO items (server_id, user_id, id, item, price, expires_at)
                   VALUES ($1, $2, $3, $4, $5, $6)";
        let (id, (price, expires_at)) = (piece.id, terms.unzip());
        let item = Stored { v1: SavedPiece::from(piece) };
        sql!(session, sql, user, id, item, price, expires_at).run().await?;
    }
    Ok(())
}

/// Some of the offers that still stand, newest first.
pub async fn listings(
    session: &mut Session,
    now: Moment,
    skipped: usize,
    count: usize,
) -> DbResult<Vec<Listing>> {
    let sql = "SELECT items.*, name FROM items JOIN characters USING (server_id, user_id)
               WHERE server_id = $1 AND price IS NOT NULL AND expires_at > $2
               ORDER BY expires_at DESC, id DESC LIMIT $3 OFFSET $4";
    let rows = sql!(session, sql, now, count as i64, skipped as i64).all().await?;
    Ok(rows.into_iter().filter_map(ListingRow::open).collect())
}

/// Even one whose time is up.
pub async fn listing(session: &mut Session, id: ItemId) -> DbResult<Option<Listing>> {
    let sql = "SELECT items.*, name FROM items JOIN characters USING (server_id, user_id)
               WHERE server_id = $1 AND id = $2";
    Ok(sql!(session, sql, id).one().await?.and_then(ListingRow::open))
}

/// The seller and the end of the offer that ends first.
pub async fn next_to_expire(session: &mut Session) -> DbResult<Option<(UserId, Moment)>> {
    let sql = "SELECT user_id, expires_at FROM items WHERE server_id = $1 AND price IS NOT NULL
               ORDER BY expires_at LIMIT 1";
    sql!(session, sql).one().await
}
