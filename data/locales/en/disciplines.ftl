discipline-guerrier = Warrior
    .help = Up close, the Warrior stuns, sweeps packs and pulls shooters off their rampart.
discipline-archer = Archer
    .help = The Archer's weapon strike is ranged. Traps, vanishes and strikes first.
discipline-moine = Monk
    .help = The Monk puts one enemy to sleep while the others are dealt with, heals, and raises allies.
discipline-own = ✅ This is your discipline. You can change it between fights.
discipline-advised = ⭐ Recommended for your class, { $class }.
discipline-none = This server has no disciplines.
discipline-footer = Spells work on hunts and in field duels. A prepared one leaves on your next turn unless a hit interrupts it; at once if you have { $times } times the speed of every enemy.
button-discipline = Discipline
button-follow = Follow this discipline
spell-terms = { $cost } 🌬️ · { $preparation } · { $reach } · { $rounds ->
        [0] no cooldown
        [one] cooldown: 1 round
       *[other] cooldown: { $rounds } rounds
    }
spell-instant = instant
spell-prepared = a turn to prepare
spell-passive = always on
spell-locked = 🔒 { $name } · level { $level }
spell-recharging = { $name } (⏳ { $rounds })
spell-barred = { $name } (not now)
reach-self = on self
reach-ally = an ally in sight
reach-melee = melee
reach-ranged = ranged

## Spells

attack-coup_de_bouclier = Shield bash
    .help = Your target loses its next turn. It is then immune for a long while.
attack-tourbillon = Whirlwind
    .help = The other enemies on that level take { PERCENT($sweep) } of the hit.
attack-grappin = Grappling hook
    .help = Pulls your target off its rampart, and costs it up to { $pull } 🌬️.
attack-cri_de_guerre = War cry
    .help = Strength { $strength } for you and your allies on your level, for { ROUNDS($duration_seconds) }.
attack-purge = Purge
    .help = Frees you from every control, even asleep, without costing your turn.
attack-piege = Trap
    .help = Roots for { ROUNDS($root_seconds) }: in melee, your target reaches only those already in contact. A hit frees it.
attack-tir_handicapant = Crippling shot
    .help = If it lands, slows your target for { ROUNDS($slow_seconds) }.
attack-invisibilite = Invisibility
    .help = Out of combat only. Nobody can aim at you until you attack, or cast it again. A side that stays unseen too long has fled.
attack-embuscade = Ambush
    .help = A terrible blow, from invisibility only.
    .used = { $name } strikes out of nowhere!
attack-tir_precis = Aimed shot
    .help = Slow to line up, but devastating. Preparing it keeps you invisible.
attack-chatiment = Smite
    .help = A bolt of light, which defense does little against.
attack-soin = Heal
    .help = For you or an ally who has lost energy.
attack-mezz = Mezz
    .help = Puts your target to sleep for { ROUNDS($sleep_seconds) }, far less if it is a player. The least damage wakes it.
attack-mezz_de_zone = Area mezz
    .help = Puts your target to sleep for { ROUNDS($sleep_seconds) }, and the other enemies on its level for { ROUNDS($edge_seconds) }. A player sleeps far less.
attack-purification = Purification
    .help = Frees an ally from every control.
attack-resurrection = Resurrection
    .help = Raises a fallen ally, who then loses no experience.
attack-seisme = Quake
    .help = The other enemies on that level take { PERCENT($sweep) } of the hit.
    .used = { $name } shakes the ground!
passive-detection = Detection
    .help = You see invisible enemies, except through cover.
passive-determination = Determination
    .help = Duration of controls on you { CHANGE($time_left) }.
