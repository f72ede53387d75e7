isEnabled: true
skillType: HOES
bonusType: STACKING
unlockTier: 2
baseValue: 0.03
scalingPerLevel: 0.0006
icon: 🫙
huntsOnly: true
figures:
  per_stack: { of: calculateValue, times: 0.1, weighted: true }
  max_stacks: 10
  decay_seconds: 12
rules:
  - on: kill
    do:
      - apply:
          status: ferveur
          to: self
          power: per_stack
          seconds: decay_seconds
          max_stacks: max_stacks
