icon: ☄️
breath: 10
requires:
  - below: [uses, 1]
rules:
  - on: after
    do:
      - force: ultime_impact
