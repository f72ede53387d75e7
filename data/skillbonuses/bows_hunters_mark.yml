isEnabled: true
skillType: BOWS
bonusType: PROC
unlockTier: 2
procChance: 0.25
icon: 📍
figures:
  proc_chance: { of: procChance }
  mark_bonus: { base: 0.11, per_level: 0.002, weighted: true }
  duration_seconds: 10
rules:
  - on: dealt
    chance: proc_chance
    do:
      - apply: { status: marque_privee, power: mark_bonus, seconds: duration_seconds }
