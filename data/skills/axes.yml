icon: 🪓
order: 2
weapon:
  style: melee
  # With 0 to 4 tiers of bonuses unlocked.
  damage: [1, 1.05, 1.09, 1.09, 1.17]
recommended:
  - axes_timber
  - axes_executioner
  - axes_momentum
  - axes_devastating_blow
  - axes_wound
  - axes_stagger
