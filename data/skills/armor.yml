icon: 🛡️
order: 9
recommended:
  - armor_battle_hardened
  - armor_iron_stance
  - armor_second_wind
  - armor_fortify
  - armor_reactive_shielding
  - armor_evasion
  - armor_grit
  - armor_retaliation
  - armor_adrenaline_surge
  - armor_last_stand
