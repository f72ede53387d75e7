icon: 🌙
order: 6
weapon:
  style: melee
recommended:
  - hoes_grim_reach
  - hoes_deaths_embrace
  - hoes_soul_drain
  - hoes_death_mark
  - hoes_spectral_scythe
  - hoes_reap_what_you_sow
  - hoes_reapers_harvest
  - hoes_harvester
  - hoes_scythe_sweep
  - hoes_soul_siphon
