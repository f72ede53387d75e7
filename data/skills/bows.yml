icon: 🏹
order: 3
weapon:
  style: ranged
  # With 0 to 4 tiers of bonuses unlocked.
  damage: [1, 0.98, 0.94, 0.93, 1.04]
recommended:
  - bows_frostbite
  - bows_multishot
  - bows_overdraw
  - bows_dead_eye
  - bows_barrage
  - bows_rangers_focus
  - bows_hunters_mark
  - bows_pack_hunter
  - bows_ricochet
  - bows_wind_runner
