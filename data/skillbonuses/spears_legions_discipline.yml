isEnabled: true
skillType: SPEARS
bonusType: STACKING
unlockTier: 3
scalingPerLevel: 0.00015
stackBonus: 0.025
icon: 🦅
figures:
  per_stack: { of: stackBonus, cap: { base: 0.025, per_level: 0.00015 }, weighted: true }
  max_stacks: 10
  decay_seconds: 2.5
rules:
  - on: dealt
    do:
      - apply:
          status: ferveur
          to: self
          power: per_stack
          seconds: decay_seconds
          max_stacks: max_stacks
