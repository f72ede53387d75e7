isEnabled: true
skillType: AXES
bonusType: STACKING
unlockTier: 3
icon: 🎢
figures:
  per_stack: { base: 0.03, per_level: 0.0004, max: 0.08, weighted: true }
  max_stacks: 8
  decay_seconds: 2
rules:
  - on: dealt
    do:
      - apply: { status: elan, to: self, power: per_stack, seconds: decay_seconds, max_stacks: max_stacks }
