isEnabled: true
skillType: TRIDENTS
bonusType: CONDITIONAL
unlockTier: 4
baseValue: 0.3
scalingPerLevel: 0.0025
icon: ⚓
figures:
  damage_bonus: { of: calculateValue, cap: { base: 0.3, per_level: 0.0025 }, weighted: true }
  extra_damage: { base: 0.1, per_level: 0.001, weighted: true }
rules:
  - on: dealing
    if:
      - arena: water
    do:
      - boost: damage_bonus
  - on: dealt
    if:
      - arena: water
    do:
      - damage: { to: others, amount: { each: extra_damage, per: plain_hit } }
