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
bag-intro = Elites and bosses leave the best items. If the bag is full the new item is sold, and I tell you.
menu-pieces = Look at an item
button-wear = Equip
button-wear-best = Equip all
button-sell = Sell ({ $price } 💎)
refusal-no-such-piece = You no longer have that item. `/inventory` shows your bag as it is.
refusal-piece-locked = That item needs level { $needed } in its skill. Keep it: the skill grows as you fight.
refusal-piece-worn = You are wearing that item. Equip another before selling it.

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
