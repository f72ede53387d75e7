isEnabled: true
skillType: BOWS
bonusType: PASSIVE
unlockTier: 3
icon: 🍃
figures:
  speed_level: { base: 1, per_level: 0.033333333, whole: true, max: 3, weighted: true }
  duration_seconds: 5
rules:
  - on: dealt
    do:
      - apply: { status: celerite, to: self, power: speed_level, seconds: duration_seconds }
