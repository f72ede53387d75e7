icon: 🧰
order: 3
colour: 0xf1c40f
# Each point goes to the first of these that can take it.
recommended:
  - fantome
  - maitrise_fantome
  - legende_utilitaire
  - astuce
  - vivacite
  - erudition
  - initiative
  - fortune
  - pas_leger
  - double_saut
  - souffle_long
  - renommee
  - flair
  - chasse_primes
  - magnat
  - maitrise_magnat
