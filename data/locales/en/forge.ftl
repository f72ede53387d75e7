command-forge = forge
    .help = Improve an item: level, material, enchantments

forge-title = ⚒️ Forge
forge-intro = The forge raises an item's level, improves its material and enchants it. You see the result before you pay, and nothing ever breaks.
forge-empty = You have nothing to forge yet. Elites and bosses leave items.
forge-made = ✅ Forged: { $piece }
forge-advice =
    ⭐ Advice: { $piece }
    { $work }, for { $price } 💎
forge-purse = 💰 { COUNT($gems, "gem", "gems") } 💎{ $scrap ->
        [0] {""}
       *[other] {" "}· 🔩 { $scrap } scrap
    }
forge-highest = Its level can't go any higher for now.
forge-nothing = The forge can do no more for this item. Come back once you have grown.
forge-before = __Before__
forge-after = __After__
forge-odds = Today's draw, made anew tomorrow. Odds: { $odds }.
forge-price = Price: **{ $gems } 💎**
    .discounted = Price: **{ $gems } 💎** and { $scrap } scrap
work-level = Raise to level { $level }
work-material = Remake stronger: { $material }
work-enchant = Enchant: { $enchantment }
work-reroll = { $from } → { $to }
menu-forge = Choose an item
menu-works = Choose a work
button-advice = Advice
button-salvage = Salvage
button-salvage-outclassed = Salvage ({ $count })
salvage-terms = You get 🔩 **{ $scrap } scrap**, which pays up to { PERCENT($share) } of each work at the forge. It can't be undone.
    .title = 🔩 Salvage?
refusal-quote-changed = That work is already done, or its price or today's draw has changed. You paid nothing more.
