icon: 🫁
lasts: own_turns
per_source: true
fades: true
rules:
  - on: always
    do:
      - modify: { stat: recovery, by: { each: power, per: stacks } }
