isEnabled: true
skillType: SWORDS
bonusType: PASSIVE
unlockTier: 1
icon: 👟
figures:
  move_speed_fraction: { base: 0.25, per_level: 0.005, max: 0.75, weighted: true }
rules:
  - on: always
    do:
      - modify: { stat: speed, by: move_speed_fraction }
