icon: 🎯
order: 4
weapon:
  style: ranged
recommended:
  - crossbows_steady_aim
  - crossbows_hunters_prey
  - crossbows_arrow_rain
  - crossbows_first_blood
  - crossbows_heavy_bolts
  - crossbows_suppressing_fire
  - crossbows_quick_reload
  - crossbows_explosive_tip
