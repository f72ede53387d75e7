isEnabled: true
skillType: ARMOR
bonusType: COOLDOWN
unlockTier: 3
baseValue: 1
scalingPerLevel: 0.02
cooldownSeconds: 60
icon: 💗
figures:
  cooldown_whole_seconds: { of: cooldownSeconds }
  self_hp_below: 0.25
  heal_fraction: { of: calculateValue, base: 0.2, times: 0.1, weighted: true }
rules:
  - on: taken
    if:
      - at_most: [energy_share, self_hp_below]
    cooldown: cooldown_whole_seconds
    do:
      - heal: { amount: { each: heal_fraction, per: full_energy } }
