icon: 🕷️
order: 7
min_level: 25
distance: 0
monsters: [reine_araignee]
boss:
  powers: [vampire, pare_fleches]
  item: crochet
