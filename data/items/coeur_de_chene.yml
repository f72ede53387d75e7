icon: 🌰
slot: charm
drop: scalable
figures:
  bonus: { base: 0.02, per_level: 0.0005, max: 0.08, weighted: true }
rules:
  - on: always
    do:
      - modify: { stat: max_energy, by: bonus }
