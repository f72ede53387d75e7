icon: 🐏
breath: 4
tags: [melee, mobile, copyable]
figures:
  repeated: -0.12
  stun_chance: 0.7
  self_stun_chance: 0.25
strike:
  min: 81
  avg: 141
  max: 207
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
          min: 46
          avg: 87
          max: 165
          compare:
            - { own: { each: 0.55, per: defense }, against: defense, weight: 0.85 }
            - { own: { each: 0.55, per: speed }, against: speed, weight: 0.15 }
  - on: strike
    do:
      - scale: { plus: 1, each: repeated, per: streak }
