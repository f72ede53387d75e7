# The fight engine. Chances and shares are fractions: 0.25 means 25 %.

# The files in classes/ give energy and stats at this level.
reference_level: 80
# Multiplies damage and healing. Energy and stats grow in step with it, so a
# duel between equals plays the same at any level.
level_factor: { base: 0.45, per_level: 0.01375 }
# Compare stats as if the fight took place at the reference level.
normalise_stats: true

# A duel is a draw once this turn has been played. A turn is one fighter's action.
turn_limit: 24
# The share of breath recovery on turn 1, turn 2, …; later turns recover in full.
opening_breath: [0, 1]
# The chance that an attack leaves although it costs more breath than is left.
winded_chance: 0.2

# Damage varies by up to this many percent either way.
spread_percent: 15
critical: 1.5
# A miss still deals one of these shares, drawn evenly.
grazes: [0.25, 0.2, 0.125, 0.1, 0]
# What the widest Speed gap adds to, or takes from, the chance to miss.
speed_gap_miss: 0.1
# What each block of the target's reach adds to a melee attack's chance to miss.
reach_miss: 0.05
# Attacks gain this much damage on each turn after that one, so that duels get decided.
frenzy: { after_turn: 13, per_turn: 0.25 }

reduction_cap: { each: 0.8, total: 0.85 }
knockback: { max_breath: 2, rest_rounds: 3 }
# Each point of force beyond `max_breath` deals this share of the hit.
knockback_damage: 0.1
draw_seconds_per_breath: 0.5
# A hit that cost this much breath breaks its target's stillness.
staggering_breath: 7
