command-inventaire = inventaire
    .help = Tes objets : comparer, équiper, vendre

home-bag = Sac
piece-damage = 🗡️ Dégâts { SIGNED($share) }
piece-defense = 🛡️ Défense { SIGNED($share) }
piece-enchantment = { $name } { $level } : { $help }
piece-soulbound = Objet lié à ton âme.
piece-compared = À la place de
piece-nothing = Rien pour l'instant.
piece-worn = Sur toi
piece-better = ⬆️ Meilleur que ce que tu portes
piece-locked = 🔒 Il te faut { $skill } niv. { $level }
piece-price = Se vend { $price } 💎
bag-title = 🎒 Sac · { $count }/{ $capacity }
bag-rule = Les élites et les boss laissent les meilleurs objets. Un sac plein vend son objet le moins cher, sauf s'il est unique, porté ou verrouillé.
bag-binding = Une fois porté, un objet rare ne se vend plus au marché.
menu-pieces = Examiner un objet
button-wear = Équiper
button-wear-best = Tout équiper
button-sell = Vendre ({ $price } 💎)
refusal-no-such-piece = Tu n'as plus cet objet. `/inventaire` montre ton sac à jour.
refusal-piece-locked = Cet objet demande le niveau { $needed } dans sa compétence. Garde-le : elle progresse en combattant.
refusal-piece-worn = Tu portes cet objet. Enlève-le d'abord.

bag-empty-slot = ▫️ { $slot } : rien
    .weapon = ▫️ { $slot } de départ
bag-upgrade = {"\u2003"}⬆️ { $piece }
piece-wooden = Ton arme en bois ({ $weapon }).
piece-other-weapon = 🔄 Un autre type d'arme, avec d'autres bonus
piece-shown = 📣 { $name } montre sa trouvaille.
button-sell-outclassed = Vendre ({ $count })
sale-terms = Tu as déjà mieux. La vente { $count ->
        [one] de cet objet
       *[other] de ces { $count } objets
    } rapporte { COUNT($price, "gemme", "gemmes") } 💎, et elle est définitive.
    .title = 💰 Vendre les objets dépassés ?
piece-material = Son matériau vaut { CHANGE($worth) } par rapport au fer. C'est déjà compté.
piece-spare = Dans ton autre tenue
piece-kept = 📌 Verrouillé
piece-tradable = Se vend au marché, tant que tu ne le portes pas.
piece-sale-terms = Sa vente rapporte { COUNT($price, "gemme", "gemmes") } 💎, et elle est définitive.
    .title = 💰 Vendre cet objet ?
button-take-off = Enlever
button-lock = Verrouiller
button-unlock = Déverrouiller
refusal-piece-on-offer = Cet objet est en vente au marché. Retire d'abord ton offre, dans `/marche`.
refusal-piece-spare = Cet objet fait partie de ton autre tenue. Passe à cette tenue pour l'enlever.
refusal-piece-kept = Cet objet est verrouillé. Déverrouille-le d'abord, dans `/inventaire`.
