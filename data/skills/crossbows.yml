icon: 🎯
order: 4
weapon:
  style: ranged
  # With 0 to 4 tiers of bonuses unlocked.
  damage: [1, 0.96, 0.95, 0.94, 1.06]
recommended:
  - crossbows_steady_aim
  - crossbows_hunters_prey
  - crossbows_arrow_rain
  - crossbows_first_blood
  - crossbows_heavy_bolts
  - crossbows_suppressing_fire
  - crossbows_quick_reload
  - crossbows_explosive_tip
