isEnabled: true
skillType: CROSSBOWS
bonusType: PASSIVE
unlockTier: 3
icon: 🔩
figures:
  damage_bonus: { base: 0.1, per_level: 0.002, weighted: true }
  knockback: { base: 1.2, per_level: 0.01, weighted: true }
rules:
  - on: dealing
    do:
      - boost: damage_bonus
  - on: dealt
    do:
      - knockback: { force: knockback }
