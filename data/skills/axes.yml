icon: 🪓
order: 2
weapon:
  style: melee
  # With 0 to 4 tiers of bonuses unlocked.
  damage: [1, 1.07, 1.08, 1.09, 1.18]
recommended:
  - axes_timber
  - axes_executioner
  - axes_momentum
  - axes_devastating_blow
  - axes_wound
  - axes_stagger
