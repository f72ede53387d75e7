isEnabled: true
skillType: TRIDENTS
bonusType: STACKING
unlockTier: 3
baseValue: 0.06
scalingPerLevel: 0.0012
maxStacks: 5
icon: 🔁
figures:
  per_stack: { of: calculateValue, base: 0.05, times: 0.01, weighted: true }
  max_stacks: { of: maxStacks }
  decay_seconds: 3
rules:
  - on: dealt
    if:
      - tag: thrown
    do:
      - apply:
          status: ferveur
          to: self
          power: per_stack
          seconds: decay_seconds
          max_stacks: max_stacks
