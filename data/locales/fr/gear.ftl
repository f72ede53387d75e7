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
bag-intro = Les élites et les boss laissent les meilleurs objets. Si le sac est plein, le nouvel objet est vendu, et je te le dis.
menu-pieces = Examiner un objet
button-wear = Équiper
button-wear-best = Tout équiper
button-sell = Vendre ({ $price } 💎)
refusal-no-such-piece = Tu n'as plus cet objet. `/inventaire` montre ton sac à jour.
refusal-piece-locked = Cet objet demande le niveau { $needed } dans sa compétence. Garde-le : elle progresse en combattant.
refusal-piece-worn = Tu portes cet objet. Remplace-le avant de le vendre.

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
