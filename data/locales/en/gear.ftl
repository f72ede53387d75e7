command-inventaire = inventory
    .help = Your items: compare, equip, sell

home-bag = Bag
piece-damage = 🗡️ Damage { SIGNED($share) }
piece-defense = 🛡️ Defence { SIGNED($share) }
piece-enchantment = { $name } { $level }: { $help }
piece-soulbound = Bound to your soul.
piece-compared = In place of
piece-nothing = Nothing yet.
piece-worn = Worn
piece-better = ⬆️ Better than what you wear
piece-locked = 🔒 Needs { $skill } lv. { $level }
piece-price = Sells for { $price } 💎
bag-title = 🎒 Bag · { $count }/{ $capacity }
bag-binding = Once worn, a rare item no longer sells on the market.
bag-rule = Elites and bosses leave the best items. A full bag sells its cheapest item, but never a unique, worn or locked one.
menu-pieces = Look at an item
button-wear = Equip
button-wear-best = Equip all
button-sell = Sell ({ $price } 💎)
refusal-no-such-piece = You no longer have that item. `/inventory` shows your bag as it is.
refusal-piece-locked = That item needs level { $needed } in its skill. Keep it: the skill grows as you fight.
refusal-piece-worn = You are wearing that item. Take it off first.

bag-empty-slot = ▫️ { $slot }: nothing
    .weapon = ▫️ { $slot } (starter)
bag-upgrade = {"\u2003"}⬆️ { $piece }
piece-wooden = Your wooden weapon ({ $weapon }).
piece-other-weapon = 🔄 Another type of weapon, with other bonuses
piece-shown = 📣 { $name } shows off a find.
button-sell-outclassed = Sell ({ $count })
sale-terms = You have better gear. Selling { $count ->
        [one] this item
       *[other] these { $count } items
    } pays { COUNT($price, "gem", "gems") } 💎, and can't be undone.
    .title = 💰 Sell the outclassed items?
piece-material = Its material is worth { CHANGE($worth) } against iron. That is already counted.
piece-spare = In your other loadout
piece-kept = 📌 Locked
piece-tradable = It sells on the market, as long as you don't wear it.
piece-sale-terms = Selling it pays { COUNT($price, "gem", "gems") } 💎, and can't be undone.
    .title = 💰 Sell this item?
button-take-off = Take off
button-lock = Lock
button-unlock = Unlock
refusal-piece-on-offer = That item is on the market. Withdraw your offer first, in `/market`.
refusal-piece-spare = That item is part of your other loadout. Switch to that loadout to take it off.
refusal-piece-kept = That item is locked. Unlock it first, in `/inventory`.
