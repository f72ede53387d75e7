icon: 🪓
order: 2
weapon:
  style: melee
recommended:
  - axes_timber
  - axes_executioner
  - axes_momentum
  - axes_devastating_blow
  - axes_wound
  - axes_stagger
