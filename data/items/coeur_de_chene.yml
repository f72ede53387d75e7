icon: 🌰
slot: charm
drop: scalable
figures:
  bonus: 0.04
rules:
  - on: always
    do:
      - modify: { stat: max_energy, by: bonus }
