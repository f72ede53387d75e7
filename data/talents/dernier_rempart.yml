branch: survie
row: 2
order: 10
icon: 🏰
ranks: 1
rests: rest_seconds
figures:
  left: 0.01
  absorption: { base: 0.16, weighted: true }
  absorption_seconds: 30
  lifesteal: { base: 0.2, weighted: true }
  lifesteal_seconds: 10
  rest_hours: 3
  rest_seconds: { of: rest_hours, times: 3600 }
rules:
  - on: fatal
    cooldown: rest_seconds
    do:
      - survive: left
      - apply:
          status: absorption
          to: self
          power: { each: absorption, per: full_energy }
          seconds: absorption_seconds
      - apply: { status: soif, to: self, power: lifesteal, seconds: lifesteal_seconds }
