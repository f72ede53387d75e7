command-bonus = bonus
    .help = Tes compétences, ton arme et tes bonus
command-bonus-competence = competence
    .help = La compétence à afficher ; ton arme par défaut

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
menu-skills = Voir une autre compétence
menu-skill = Niveau { $level } · { $active }/{ $slots } bonus
menu-bonuses = Activer ou retirer un bonus
button-hold = Prendre cette arme
button-recommend = Choix conseillé
weapons-title = 🗡️ Choisis ton arme
weapons-intro =
    { $list }

    Elles se valent, et seule celle que tu tiens compte (pour l'instant : { $held }). Tu pourras en changer avec `/bonus`.

refusal-bonus-locked = Ce bonus demande le niveau { $needed } dans sa compétence, et tu y es niveau { $level }. Elle progresse en combattant.
refusal-slots-full = Tu as déjà { $slots } bonus actifs dans cette compétence. Retires-en un d'abord.
