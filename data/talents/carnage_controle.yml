branch: combat
row: 2
order: 10
icon: 🩸
ranks: 1
hunts_only: true
figures:
  per_kill: 0.02
  max_stacks: 10
  window: 3
rules:
  - on: kill
    do:
      - apply: { status: carnage, to: self, power: per_kill, seconds: window, max_stacks: max_stacks }
