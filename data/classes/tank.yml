icon: 🛡️
order: 2
energy: 2073
attack: 204
defense: 167
speed: 55
breath: { start: 7, max: 20, recovery: 3 }
attacks: [simple, intense, riposte, bouclier, boost]
