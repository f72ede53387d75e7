tree-title = 🌳 Arbre de talents
tree-points =
    { $points ->
        [0] Aucun point à dépenser. Chaque niveau en donne un.
        [one] Tu as **1** point à dépenser.
       *[other] Tu as **{ $points }** points à dépenser.
    }
tree-purse = { $gems } 💎 · { $riozs } Riozs
branch-title = { $icon } { $name } · { $spent }/{ $capacity }
branch-legend = ✅ pris · ⬜ disponible · 🔒 verrouillé · 🚫 exclu
row-0 = Racine
row-1 = Fondations
row-2 = Renforts
row-3 = Spécialisation (une seule)
row-4 = Sommet
row-gated = { $row } · dès { $points } pt
picture-taken = pris
picture-available = disponible
picture-locked = verrouillé
picture-excluded = exclu
talent-line = { $mark } **{ $name }** { $rank }/{ $ranks } : { $help }
talent-title = { $name } · rang { $rank }/{ $ranks }
talent-at-rank = Au rang { $rank } : { $help }
talent-hunts-only = (chasse seulement)
talent-excludes = ⚠️ Ce choix exclut l'autre spécialisation, jusqu'à une réinitialisation.
talent-resting = 💤 De nouveau prêt { $when }.
talent-maxed = Ce talent est au maximum.
stats-title = 📊 Tes talents
stats-points = Dépensés : **{ $spent }** · Restants : **{ $unspent }**
stats-none = Aucun talent pour l'instant.
menu-talents = Choisir un talent
menu-resets = Réinitialiser…
button-learn = +1 rang
    .several = +{ $count } rangs
button-advise-talents = Voie conseillée ({ $points } pt)
button-tree = Arbre de talents
button-stats = Stats
button-back = Retour
button-confirm = Confirmer
button-reminders-off = Couper les rappels
button-reminders-on = Remettre les rappels
reminder = ⚡ Tu as { $points } point(s) de talent à dépenser{" "}! (/st)

reset-branch = Toute la branche { $branch }
reset-specialisation = La spécialisation de la branche { $branch }
reset-full = Les trois branches
reset-title = ♻️ Réinitialiser ?
reset-offer =
    { $what }
    Tu récupères : **{ $refund }** pt
    Coût : **{ $price }**
    Ta bourse : { $purse }
reset-summary = { $price } · rend { $refund } pt
price-gems = { $amount } 💎
price-riozs = { $amount } Riozs
price-free = gratuit, une fois en { $days } jours
