icon: 🦯
order: 8
weapon:
  style: melee
recommended:
  - spears_vanguard
  - spears_polearm_mastery
  - spears_phalanx
  - spears_impaler
  - spears_precision_thrust
  - spears_impaling_strike
  - spears_first_strike
  - spears_legions_discipline
  - spears_long_reach
  - spears_vortex_thrust
