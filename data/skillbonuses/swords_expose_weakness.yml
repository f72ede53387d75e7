isEnabled: true
skillType: SWORDS
bonusType: PROC
unlockTier: 2
procChance: 0.2
icon: 👁️
figures:
  proc_chance: { of: procChance }
  mark_bonus: { base: 0.1, per_level: 0.002, weighted: true }
  duration_seconds: 5
rules:
  - on: dealt
    chance: proc_chance
    do:
      - apply: { status: marque, power: mark_bonus, seconds: duration_seconds }
