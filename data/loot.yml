# Items. Chances and shares are fractions: 0.25 means 25 %.

# The chance that a wild elite or a boss drops an item, by its level.
chance: { base: 0.5, per_level: 0.003, max: 0.9 }
# A character's first victories drop one for sure, and never a weapon of another type.
sure_drops: 3
# An elite also pays its level × 0.1 × multiplier in gems, counting levels up to `max_level`.
vanilla: { multiplier: 1, max_level: 100 }
# The chance that an ordinary monster drops a plain item, which has its material's level.
plain_chance: 0.03
# An elite's or a boss's item is of about this share of its level.
level_share: 0.85
# The odds of an item two levels under that, one under, level with it, and one above.
level_odds: [1, 3, 4, 2]
pools: { procedural: 90, fixed: 10, scalable: 6, limited: 3, weighted: 1 }

# Procedural items
weapon_chance: 0.35
# The chance that a weapon is of the type that its finder holds.
own_type_chance: 0.7
# A slot for which its finder owns nothing of the drop's level is this many times as likely.
lagging_slot_odds: 3
# The chance of each further enchantment level, until one fails.
enchant_chance: { base: 0.5, per_level: 0.003, max: 0.85 }
# An item is made of any material whose level it reaches; list the lowest first. `ids` are for weapons and for armour.
materials:
  - { level: 3, ids: [bois, cuir] }
  - { level: 3, ids: [or, or] }
  - { level: 5, ids: [pierre, mailles] }
  - { level: 6, ids: [fer, fer] }
  - { level: 7, ids: [diamant, diamant] }
  - { level: 8, ids: [netherite, netherite] }
# What a material's level multiplies an item's strength and price by.
material_worth: { base: 0.1, per_level: 0.15 }
# Quality, from an item's enchantment levels as a share of all that it could have.
qualities:
  - { from: 0, icon: ⚫ }
  - { from: 0.05, icon: ⚪ }
  - { from: 0.16, icon: 🟢 }
  - { from: 0.32, icon: 🔵 }
  - { from: 0.48, icon: 🟣 }
  - { from: 0.64, icon: 🟡 }

# What an iron item of its wearer's own level gives. A lower one gives less in
# proportion, and a higher one up to `most` times as much.
weapon_damage: 0.12
armour_defense: 0.04
most: 1.1

# Worn and offered items included. The shop adds to it.
capacity: 25
price: { base: 5, per_level: 0.3 }
price_per_enchantment: 3
# What the price of a custom item, and of a unique one, is multiplied by.
custom_price: 2
unique_price: 4
