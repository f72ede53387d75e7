isEnabled: true
skillType: ARMOR
bonusType: PROC
unlockTier: 2
procChance: 0.25
icon: 🌵
figures:
  proc_chance: { of: procChance }
  reflect: { base: 0.5, weighted: true }
rules:
  - on: taken
    chance: proc_chance
    do:
      - damage: { amount: { each: reflect, per: boosted_hit } }
