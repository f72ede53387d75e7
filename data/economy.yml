# What gems and Riozs buy. Shares are fractions: 0.25 means 25 %.
# `{ first, growth }` is a price that starts at `first`, and is multiplied by `growth` at each step.

# The level from which the home screen and the bag lead to all this. The commands work before.
invited_from: 8

forge:
  # The price of one level, by the level that it reaches.
  level: { base: 10, per_level: 2 }
  # A step is one better material of loot.yml.
  material: { first: 100, growth: 3 }
  # And this much for each level of the item, whose own price grows with both.
  material_per_level: 1
  # A step is one level of enchantment that the item has already.
  enchantment: { first: 80, growth: 1.5 }
  # Putting another enchantment in the place of one, for each of its levels.
  reroll: 120
  # The forge adds no enchantment past this many levels in all, by the item's level.
  most_enchantments: { base: 3, per_level: 0.08, whole: true }
  # The odds of each enchantment among those that fit. One that is not listed has 1.
  odds:
    - { enchantment: tranchant, weight: 3 }
    - { enchantment: protection, weight: 3 }
    - { enchantment: braise, weight: 2 }
    - { enchantment: cadence, weight: 2 }
    - { enchantment: dexterite, weight: 2 }
    - { enchantment: epines, weight: 2 }
    - { enchantment: legerete, weight: 2 }
  # Salvage gives this many times an item's price in scrap, which pays up to `most_discount` of a work.
  salvage: 2
  most_discount: 0.5

shop:
  # Each price buys `slots` more places in the bag, in turn.
  bag: { slots: 5, prices: [500, 1000, 2000, 4000, 8000] }
  # A trail must cost more than a boss leaves, or buying them would make money.
  trails: { price: 400, daily: 2 }
  # In Riozs. Each has the text `frame-ID`. `studs` is the number of stones on each long side.
  frames:
    - { id: bronze, price: 150, colour: "#c98a4b", studs: 0 }
    - { id: argent, price: 300, colour: "#cfd6e4", studs: 0 }
    - { id: emeraude, price: 500, colour: "#3ddc97", studs: 1 }
    - { id: saphir, price: 500, colour: "#5aa9ff", studs: 1 }
    - { id: rubis, price: 900, colour: "#ff5d73", studs: 3 }
    - { id: royal, price: 1500, colour: "#f5c451", studs: 7 }

market:
  tax: 0.1
  offers: 5
  hours: 48
  # The lowest and the highest price, as multiples of what the item sells for.
  floor: 1.2
  ceiling: 60
