icon: ⚔️
order: 1
colour: 0xe74c3c
# Each point goes to the first of these that can take it.
recommended:
  - specialiste_melee
  - specialiste_distance
  - maitrise_melee
  - maitrise_distance
  - apocalypse
  - cataclysme
  - rage
  - instinct
  - force_brute
  - corps_a_corps
  - tir_ajuste
  - precision
  - coup_de_grace
  - cadence
  - assaut
  - carnage_controle
