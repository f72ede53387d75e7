icon: 🐏
breath: 4
tags: [melee, mobile, copyable]
figures:
  stun_chance: 0.7
  self_stun_chance: 0.25
strike:
  min: 77
  avg: 134
  max: 197
  compare:
    - { own: defense, against: target_defense, weight: 0.85 }
    - { own: speed, against: target_speed, weight: 0.15 }
crit: 0.05
miss: 0.1
rules:
  - on: after
    chance: stun_chance
    do:
      - apply: { status: etourdi }
  - on: after
    chance: self_stun_chance
    do:
      - apply: { status: etourdi, to: self }
    else:
      - suffer:
          min: 44
          avg: 83
          max: 157
          compare:
            - { own: { each: 0.55, per: defense }, against: defense, weight: 0.85 }
            - { own: { each: 0.55, per: speed }, against: speed, weight: 0.15 }
