command-discipline = discipline
    .help = Warrior, Archer or Monk: your spells on hunts

home-discipline = Discipline and spells
discipline-own = ✅ This is your discipline. You can change it between fights.
discipline-advised = ⭐ Recommended for your class, { $class }.
discipline-none = This server has no disciplines.
discipline-footer = Spells work on hunts and in field duels. A prepared one goes off on your next turn unless a hit interrupts it; at once if you have { $times } times the speed of every enemy.
button-follow = Follow this path
spell-locked = 🔒 { $name } · level { $level }

spell-line = { $name } · { $cost } breath
menu-read-spell = A spell in detail
