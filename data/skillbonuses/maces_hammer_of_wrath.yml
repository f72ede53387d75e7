isEnabled: true
skillType: MACES
bonusType: COOLDOWN
unlockTier: 4
baseValue: 3
scalingPerLevel: 0.05
cooldownSeconds: 30
icon: 🔨
duelWeight: heavy
figures:
  cooldown_whole_seconds: { of: cooldownSeconds }
  damage_bonus: { of: calculateValue, base: -1, weighted: true }
  target_hp_below: 0.3
rules:
  - on: dealing
    if:
      - at_most: [target_energy_share, target_hp_below]
    cooldown: cooldown_whole_seconds
    do:
      - boost: damage_bonus
