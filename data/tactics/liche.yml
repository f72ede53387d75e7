icon: ⚱️
monsters: [liche]
arena: lice
helper: { monster: phylactere, energy: 0.08 }
phases:
  - { rest: 2, moves: [rituel, moisson] }
  - { below: 0.5, rest: 1, moves: [moisson, rituel] }
rules:
  - on: dodging
    if:
      - above: [allies, 0]
    do:
      - negate
