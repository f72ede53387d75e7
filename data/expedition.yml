# Expeditions. Shares are fractions: 0.25 means 25 %.

# The level from which a character may set out.
min_level: 10
# Everyone fights at this one, with their class and their boons alone.
level: 30
monsters: [loup, sanglier, gobelin, araignee, vase, crocodile, troll, squelette, zombie, salamandre]

# The two doors: the monsters' level, and the loot in ordinary kills. Here `per_level` is for each floor.
pack:
  level: { base: 13, per_level: 3.5 }
  kills: { base: 1, per_level: 0.4 }
elite:
  level: { base: 7, per_level: 2 }
  kills: { base: 1.5, per_level: 0.6 }
# The loot also holds an item for each this many kills.
kills_per_item: 12
kept_on_a_fall: 0.5
# A run that is left between two floors for this long goes home with its loot.
wait_hours: 24
