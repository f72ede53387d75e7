isEnabled: true
skillType: SWORDS
bonusType: STACKING
unlockTier: 2
icon: 🌪️
figures:
  per_stack: { base: 0.01625, per_level: 0.00025, weighted: true }
  max_stacks: 5
  decay_seconds: 3
rules:
  - on: dealt
    do:
      - apply:
          status: cadence
          to: self
          power: per_stack
          seconds: decay_seconds
          max_stacks: max_stacks
