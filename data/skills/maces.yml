icon: 🔨
order: 7
weapon:
  style: melee
  # With 0 to 4 tiers of bonuses unlocked.
  damage: [1, 1.06, 1.03, 1.03, 1.0]
recommended:
  - maces_avatar_of_judgment
  - maces_shatter
  - maces_consecration
  - maces_judgment
  - maces_righteous_fury
  - maces_crushing_blow
  - maces_hammer_of_wrath
  - maces_divine_shield
  - maces_concussion
  - maces_stunning_force
