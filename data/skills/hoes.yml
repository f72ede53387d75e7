icon: 🌙
order: 6
weapon:
  style: melee
  # With 0 to 4 tiers of bonuses unlocked.
  damage: [1, 0.93, 0.92, 0.86, 0.85]
recommended:
  - hoes_grim_reach
  - hoes_deaths_embrace
  - hoes_death_mark
  - hoes_spectral_scythe
  - hoes_reap_what_you_sow
  - hoes_soul_drain
  - hoes_reapers_harvest
  - hoes_harvester
  - hoes_scythe_sweep
  - hoes_soul_siphon
