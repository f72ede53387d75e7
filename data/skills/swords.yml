icon: 🗡️
order: 1
weapon:
  style: melee
recommended:
  - swords_duelist
  - swords_riposte
  - swords_finishing_flourish
  - swords_vorpal_strike
  - swords_expose_weakness
  - swords_lacerate
  - swords_swift_strikes
  - swords_parry
  - swords_flurry
  - swords_poise
