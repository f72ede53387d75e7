isEnabled: true
skillType: BOWS
bonusType: STACKING
unlockTier: 4
icon: 🔭
figures:
  per_stack: { base: 0.03, per_level: 0.0004, weighted: true }
  max_stacks: 8
  decay_seconds: 3
rules:
  - on: use
    if:
      - not: facing
    do:
      - remove: ferveur
  - on: dealt
    do:
      - apply:
          status: ferveur
          to: self
          power: per_stack
          seconds: decay_seconds
          max_stacks: max_stacks
