isEnabled: true
skillType: BOWS
bonusType: STACKING
unlockTier: 3
icon: 🎇
figures:
  per_stack: { base: 0.05, per_level: 0.0006, weighted: true }
  max_stacks: 5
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
