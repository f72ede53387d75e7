icon: 🫥
breath: 2
aims: self
tags: [spell]
requires:
  - out_of_combat
rules:
  - on: after
    do:
      - apply: { status: invisible, to: self }
