icon: 🎭
energy: 600
attack: 220
defense: 120
speed: 150
damage: 2.43
breath: { start: 6, max: 14, recovery: 3 }
attacks: [hurlement, egide, fleche, empoisonnee]
climbs: true
