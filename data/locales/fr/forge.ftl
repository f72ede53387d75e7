command-forge = forge
    .help = Améliorer un objet : niveau, matériau, enchantements

forge-title = ⚒️ Forge
forge-intro = La forge élève le niveau d'un objet, améliore son matériau et l'enchante. Tu vois le résultat avant de payer, et rien ne casse jamais.
forge-empty = Tu n'as encore rien à forger. Les élites et les boss laissent des objets.
forge-made = ✅ C'est forgé : { $piece }
forge-advice =
    ⭐ Conseil : { $piece }
    { $work }, pour { $price } 💎
forge-purse = 💰 { COUNT($gems, "gemme", "gemmes") } 💎{ $scrap ->
        [0] {""}
       *[other] {" "}· 🔩 { $scrap } de ferraille
    }
forge-highest = Son niveau ne peut pas monter plus haut pour l'instant.
forge-nothing = La forge ne peut rien de plus pour cet objet. Reviens quand tu auras progressé.
forge-before = __Avant__
forge-after = __Après__
forge-odds = Tirage du jour, refait demain. Chances : { $odds }.
forge-price = Prix : **{ $gems } 💎**
    .discounted = Prix : **{ $gems } 💎** et { $scrap } de ferraille
work-level = Passer au niveau { $level }
work-material = Refaire { $material }, plus solide
work-enchant = Enchanter : { $enchantment }
work-reroll = { $from } → { $to }
menu-forge = Choisir un objet
menu-works = Choisir un travail
button-advice = Conseil
button-salvage = Recycler
button-salvage-outclassed = Recycler ({ $count })
salvage-terms = Tu reçois 🔩 **{ $scrap } de ferraille**, qui paie jusqu'à { PERCENT($share) } de chaque travail à la forge. C'est définitif.
    .title = 🔩 Recycler ?
refusal-quote-changed = Ce travail est déjà fait, ou bien son prix ou le tirage du jour a changé. Tu n'as rien payé de plus.
