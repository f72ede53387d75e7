isEnabled: true
skillType: MACES
bonusType: PASSIVE
unlockTier: 3
icon: 🔔
figures:
  knockback: { base: 1.5, per_level: 0.02, weighted: true }
  root_chance: { base: 0.15, per_level: 0.003, max: 0.35, weighted: true }
  duration_seconds: 2
rules:
  - on: dealt
    do:
      - knockback: { force: knockback }
      - apply: { status: racine, seconds: duration_seconds, chance: root_chance }
