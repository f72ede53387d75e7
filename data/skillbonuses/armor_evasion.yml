isEnabled: true
skillType: ARMOR
bonusType: PROC
unlockTier: 1
procChance: 0.1
icon: 💨
figures:
  proc_chance: { of: procChance, weighted: true }
rules:
  - on: dodging
    chance: proc_chance
    do:
      - negate
