icon: 🍎
order: 2
colour: 0x2ecc71
# Each point goes to the first of these that can take it.
recommended:
  - colosse
  - maitrise_colosse
  - immortel
  - dernier_rempart
  - vitalite
  - endurance
  - regeneration
  - resistance
  - reflexes
  - garde_ferme
  - cuirasse
  - eternite
  - tenacite
  - ancrage
  - evasion
  - maitrise_evasion
