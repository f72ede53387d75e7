isEnabled: true
skillType: ARMOR
bonusType: STACKING
unlockTier: 3
baseValue: 1
scalingPerLevel: 0.02
maxStacks: 5
icon: 🧱
figures:
  per_stack: { of: calculateValue, times: 0.05, max: 0.16, weighted: true }
  max_stacks: { of: maxStacks }
  decay_seconds: 10
rules:
  - on: taken
    do:
      - apply:
          status: carapace
          to: self
          power: per_stack
          seconds: decay_seconds
          max_stacks: max_stacks
