icon: 🔥
monsters: [phenix]
arena: lice
shared: true
helper: { monster: oeuf_ardent, energy: 0.04 }
phases:
  - { rest: 2, moves: [plumes_ardentes] }
  - { below: 0.65, rest: 2, moves: [oeuf_de_braise, plumes_ardentes] }
  - { below: 0.3, rest: 1, moves: [oeuf_de_braise, envol, plumes_ardentes] }
figures:
  share: 0.08
rules:
  - on: taken
    do:
      - damage: { amount: { each: share, per: hit } }
