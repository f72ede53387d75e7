icon: ☄️
breath: 8
aims: self
requires:
  - below: [uses, 1]
rules:
  - on: after
    do:
      - force: ultime_impact
