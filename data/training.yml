# Skills and their bonuses.

first_weapon: swords
# The skill levels that unlock tiers 1 to 4.
tier_levels: [10, 25, 50, 75]
active_bonuses: 3

# Bonuses are written for fighting monsters. Between players, at full strength,
# they would end most duels in a draw, so their weighted figures are multiplied
# by their own weight, listed below, or else by one of these. Talents take `normal`, and
# items' powers `heavy`. Set both to 1 for the full figures: the list is then ignored.
duel_weights: { normal: 0.3, heavy: 0.1 }
duel_saves: 1

# What a level of any skill costs, as a share of a character level.
weapon_cost: 0.5
# The held weapon gains all of a fight's experience. Armour and the second weapon that a player
# has named gain a share of it.
armour_share: 0.333333
second_weapon_share: 0.5

# `estoc tune` writes these, so that bonuses are worth about the same in a duel.
own_duel_weights:
  armor_adrenaline_surge: 0.17
  armor_battle_hardened: 0.05
  armor_evasion: 0.10
  armor_fortify: 0.08
  armor_grit: 0.07
  armor_iron_stance: 0.05
  armor_last_stand: 0.50
  armor_reactive_shielding: 0.06
  armor_retaliation: 0.11
  armor_second_wind: 0.09
  axes_devastating_blow: 0.17
  axes_executioner: 0.17
  axes_momentum: 0.31
  axes_stagger: 0.50
  axes_timber: 0.17
  axes_wound: 0.10
  bows_barrage: 0.26
  bows_dead_eye: 0.07
  bows_frostbite: 0.03
  bows_hunters_mark: 0.27
  bows_multishot: 0.05
  bows_overdraw: 0.10
  bows_rangers_focus: 0.42
  bows_wind_runner: 0.29
  crossbows_arrow_rain: 0.04
  crossbows_first_blood: 0.26
  crossbows_heavy_bolts: 0.08
  crossbows_hunters_prey: 0.14
  crossbows_quick_reload: 0.35
  crossbows_steady_aim: 0.04
  crossbows_suppressing_fire: 0.19
  hoes_death_mark: 0.05
  hoes_deaths_embrace: 0.02
  hoes_grim_reach: 0.03
  hoes_harvester: 0.22
  hoes_reap_what_you_sow: 0.06
  hoes_reapers_harvest: 0.50
  hoes_soul_drain: 0.19
  hoes_spectral_scythe: 0.02
  maces_avatar_of_judgment: 0.03
  maces_concussion: 0.35
  maces_consecration: 0.14
  maces_crushing_blow: 0.21
  maces_divine_shield: 0.50
  maces_hammer_of_wrath: 0.40
  maces_judgment: 0.10
  maces_righteous_fury: 0.26
  maces_shatter: 0.04
  maces_stunning_force: 0.27
  spears_first_strike: 0.40
  spears_impaler: 0.04
  spears_impaling_strike: 0.13
  spears_legions_discipline: 0.50
  spears_long_reach: 0.45
  spears_phalanx: 0.09
  spears_polearm_mastery: 0.08
  spears_precision_thrust: 0.17
  spears_vanguard: 0.02
  spears_vortex_thrust: 0.50
  swords_duelist: 0.04
  swords_expose_weakness: 0.44
  swords_finishing_flourish: 0.33
  swords_flurry: 0.50
  swords_lacerate: 0.19
  swords_parry: 0.18
  swords_poise: 0.50
  swords_riposte: 0.16
  swords_swift_strikes: 0.17
  swords_vorpal_strike: 0.41
  tridents_depth_charge: 0.49
  tridents_impale: 0.08
  tridents_leviathan_wrath: 0.09
  tridents_poseidons_favor: 0.15
  tridents_returning_haste: 0.50
  tridents_riptide_mastery: 0.08
  tridents_snare: 0.50
  tridents_storm_caller: 0.08
  tridents_tidal_surge: 0.08
  tridents_undertow: 0.42
