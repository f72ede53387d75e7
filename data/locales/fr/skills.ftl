command-bonus = bonus
    .help = Tes compétences, ton arme et tes bonus
command-bonus-competence = competence
    .help = La compétence à afficher ; ton arme par défaut

home-skills = Armes et bonus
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
skill-held = Tu tiens cette arme : elle progresse à chaque combat.
skill-stowed = Ton arme : { $weapon }. Seuls les bonus de l'arme tenue comptent.
skill-worn = Les bonus d'armure comptent avec toutes les armes.
skill-damage = Dégâts { CHANGE($factor) }.
skill-style-ranged = Toutes tes attaques se font à distance.
skill-style-thrown = Tes attaques sont des lancers, sauf les mobiles.
skill-slots = __Bonus actifs : { $active }/{ $slots }__, tels qu'à la chasse
skill-slots-duel = __Bonus actifs : { $active }/{ $slots }__, tels qu'en duel
bonus-kind = Palier { $tier } · { $kind }
bonus-kind-proc = au hasard
bonus-kind-passive = passif
bonus-kind-conditional = sous condition
bonus-kind-stacking = à cumul
bonus-kind-cooldown = à recharge
bonus-locked = Au niveau { $level }
bonus-turn-on = Activer
menu-skills = Voir une autre compétence
menu-skill = Niveau { $level } · { $active }/{ $slots } bonus
button-hold = Prendre cette arme
button-recommend = Bonus conseillés
weapons-title = 🗡️ Choisis ton arme
weapons-intro =
    { $list }

    Elles se valent, et seule celle que tu tiens compte (pour l'instant : { $held }). Tu pourras en changer avec `/bonus`.

second-title = 🗡️ Choisis ta seconde arme
second-intro =
    Elle reste au fourreau, et gagne { PERCENT($share) } de ton expérience. Ton arme n'y perd rien.

    Tes deux meilleures armes et ton armure font ton **niveau de combat** ({ $level }), qui fixe le niveau des élites et de leur butin.

    Tu pourras en changer avec `/bonus`.
button-second = En seconde arme
skill-second = Ta seconde arme : elle gagne { PERCENT($share) } de ton expérience. Seuls les bonus de l'arme tenue ({ $weapon }) comptent.

refusal-bonus-locked = Ce bonus demande le niveau { $needed } dans sa compétence, et tu y es niveau { $level }. Elle progresse en combattant.
refusal-slots-full = Tu as déjà { $slots } bonus actifs dans cette compétence. Remplace l'un d'eux.

skill-other-bonuses = ⬜ { COUNT($count, "autre disponible", "autres disponibles") }
bonus-figures =
    🏹 **À la chasse** : { $hunt }
    ⚔️ **En duel** : { $duel }
bonus-active = Actif
bonus-available = Disponible
bonus-remove = Retirer
menu-read-bonus = Voir ou changer un bonus
menu-swap = L'activer à la place de…

skill-first-bonuses = 🔒 Ses premiers bonus arrivent au niveau { $level }.

skill-experience = { $experience }/{ $cost } XP
