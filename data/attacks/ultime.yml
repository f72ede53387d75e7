icon: ☄️
breath: 10
aims: self
requires:
  - below: [uses, 1]
rules:
  - on: after
    do:
      - force: ultime_impact
