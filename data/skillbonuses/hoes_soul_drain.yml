isEnabled: true
skillType: HOES
bonusType: PROC
unlockTier: 1
baseValue: 1
scalingPerLevel: 0.02
procChance: 0.2
icon: 🧛
figures:
  proc_chance: { of: procChance }
  lifesteal: { of: calculateValue, max: 1, weighted: true }
  heal_cap: { base: 0.1, weighted: true }
rules:
  - on: dealt
    chance: proc_chance
    do:
      - heal: { amount: { each: lifesteal, per: hit }, cap: heal_cap }
