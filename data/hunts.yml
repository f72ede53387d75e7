# Hunts. Chances and shares are fractions: 0.25 means 25 %.

# Auto plays the weapon strike for this many rounds, or in a party without end. It stops at an
# announced move, and under this share of energy.
auto: { rounds: 5, stop_below: 0.3 }
# A solo hunt left alone for this long is fled, and a duel against the computer forfeited.
idle_minutes: 15

# The odds of meeting one, two, three and four monsters.
pack_odds: [30, 45, 18, 7]
# In a pack of n, each monster's energy and damage are divided by n to this power.
pack_easing: 0.85
monster_damage: 0.55
# What a monster's own level multiplies its energy and its damage by, on top of the growth that
# every fighter has.
monster_growth:
  energy: { base: 0.81, per_level: 0.0125, min: 1 }
  damage: { base: 0.7, per_level: 0.03, min: 1 }

elites:
  # A server's admins can set this and `distance_scaling` for themselves.
  chance: 0.1
  # An elite's level is the hunter's combat level, give or take this many.
  variance: 2
  # Add the zone's `distance` to it.
  distance_scaling: false
  levels_per_power: 15
  energy: 1.6
  # By its level. It climbs fast from 11 to 16, where hunters get their first armour bonus.
  damage: { base: -1.5, per_level: 0.3, min: 1.8, cap: { base: 2.9, per_level: 0.02 } }
  # In ordinary kills.
  worth: 4
  # It pays as if it were at most this far above the combat level, and trains no
  # weapon whose skill is more than this far above it.
  level_gap: 5
  # Wild elites only. Either limit stops their rewards for `blocked_minutes`.
  hourly_kills: 30
  burst: { kills: 10, minutes: 10 }
  blocked_minutes: 60

gems_per_kill: 9
death: { experience_lost: 0.1, wounded_minutes: 3 }

# A boss comes at the highest character level, and the elites' farm limit spares it. Its
# Riozs are paid once a day, or they could be farmed without end.
bosses:
  worth: 8
  damage: { base: -1.5, per_level: 0.3, min: 1.8, cap: { base: 2.9, per_level: 0.02 } }
  # In place of those of `party`, below: unlike an elite, a boss gains no levels against one.
  party_growth: { energy: 0.9, damage: 0.85 }
  unique_chance: 0.2
  daily_riozs: 35
# Meeting a boss again on the day of its defeat takes a trail. This is the chance that a wild hunt
# finds one, and how many a hunter can keep.
trails: { chance: 0.04, most: 5 }
# Each day adds `minutes` of hunting at full pay, counted by the experience of ordinary kills, and keeps
# what was left of the last `kept_days`. Past that, hunts pay less and less:
# `fading_minutes` more in all, at most.
daily: { minutes: 60, kills_per_minute: 2.3, kept_days: 3, fading_minutes: 30 }

party:
  # Elites gain this many levels for each player, when there are several.
  levels_per_player: 2
  # Monsters' energy and damage are multiplied by the number of players, to these powers.
  energy_growth: 0.7
  damage_growth: 0.6
  # What each other hunter adds to a hunter's experience and gems.
  bonus_per_ally: 0.15
  # An elite's loot, and all that a boss pays, go only to those who dealt or healed this share of its energy.
  least_share: 0.1
