isEnabled: true
skillType: CROSSBOWS
bonusType: PASSIVE
unlockTier: 1
icon: 🔄
figures:
  move_speed_fraction: { base: 0.15, per_level: 0.005, weighted: true }
  duration_seconds: 3
rules:
  - on: dealt
    do:
      - apply: { status: hate, to: self, power: move_speed_fraction, seconds: duration_seconds }
