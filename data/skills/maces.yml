icon: 🔨
order: 7
weapon:
  style: melee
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
