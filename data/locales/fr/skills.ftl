skill-swords = Épée
    .good = parades, ripostes et saignements
skill-axes = Hache
    .good = coups lourds et mises à mort
skill-bows = Arc
    .good = à distance, vif et régulier
skill-crossbows = Arbalète
    .good = à distance, tirs lourds
skill-tridents = Trident
    .good = au lancer, plus fort dans l'eau
skill-hoes = Faux
    .good = malédictions et vol d'énergie
skill-maces = Masse
    .good = écrase, marque et ralentit
skill-spears = Lance
    .good = tient l'ennemi à distance
skill-armor = Armure

unit-round = manche
unit-rounds = manches

skill-title = { $icon } { $name } · niveau { $level }
skill-progress =
    { $gauge }
    { $experience }/{ $cost } XP · niveau de combat { $combat }
skill-held = Tu tiens cette arme : ses bonus actifs comptent, et elle progresse à chaque combat.
skill-stowed = Ton arme : { $weapon }. Seuls les bonus de l'arme tenue comptent.
skill-worn = Les bonus d'armure comptent avec toutes les armes.
skill-damage = Dégâts de base ×{ $factor }.
skill-style-ranged = Toutes tes attaques se font à distance.
skill-style-thrown = Tes attaques sont des lancers, sauf les mobiles.
skill-slots = Bonus actifs : **{ $active }/{ $slots }**. Entre crochets, la valeur en duel. Une manche, c'est un tour de chacun.
bonus-kind = Palier { $tier } · { $kind }
bonus-kind-proc = au hasard
bonus-kind-passive = passif
bonus-kind-conditional = sous condition
bonus-kind-stacking = à cumul
bonus-kind-cooldown = à recharge
bonus-locked = au niveau { $level }
bonus-hunts-only = chasse seulement
bonus-turn-on = Activer
bonus-turn-off = Actif : choisis-le pour le retirer
glossary = 📚 Lexique
glossary-guard = ✋ En garde : jusqu'à ton prochain tour, après Protection, Boost, bouclier, riposte, Repos, Concentration, sabotage ou vol de souffle.
glossary-still = 🗿 Immobile : sans attaque mobile (rapide, chargée, bélier). Un recul, un critique ou une attaque à { $breath } 🌬️ ou plus te déloge.
glossary-knockback = 💢 Recul : retire sa force en souffle, { $max } au plus, une fois en { $rounds } manches.
glossary-reach = 📏 Allonge : chaque point ajoute { PERCENT($miss) } aux chances qu'une attaque de mêlée te rate.
glossary-save = 💀 En duel, on échappe à la mort { $saves } fois au plus.
menu-skills = Voir une autre compétence
menu-skill = Niveau { $level } · { $active }/{ $slots } bonus
menu-bonuses = Activer ou retirer un bonus
button-hold = Prendre cette arme
button-recommend = Choix conseillé
button-bonuses = Mes bonus
profile-skills = 🗡️ Arme et bonus
    .line = { $icon } { $name } niv. { $level }
    .combat = Niveau de combat { $level }
gain-skill = { $icon } { $name } niv. { $level }
gain-bonus = 🔓 { $name }
weapons-title = 🗡️ Choisis ton arme
weapons-intro =
    { $list }

    Elles se valent, et seule celle que tu tiens compte (pour l'instant : { $held }). Tu pourras en changer avec `/bonus`.
button-weapons = Choisir une arme
button-advised = Conseillé : { $name }
