# Skills and their bonuses.

first_weapon: swords
# The skill levels that unlock tiers 1 to 4.
tier_levels: [10, 25, 50, 75]
active_bonuses: 3

# Bonuses are written for fighting monsters. Between players, at full strength,
# they would end most duels in a draw, so their weighted figures are multiplied
# by one of these. Set both to 1 for the full figures.
duel_weights: { normal: 0.2, heavy: 0.1 }
duel_saves: 1

# What a level of any skill costs, as a share of a character level.
weapon_cost: 0.5
# The held weapon gains all of a fight's experience. Armour and the second weapon that a player
# has named gain a share of it.
armour_share: 0.333333
second_weapon_share: 0.5
