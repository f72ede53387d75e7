command-admin-cadeau = cadeau
    .help = Publier un cadeau que chacun réclame une fois
command-admin-cadeau-gemmes = gemmes
    .help = Pour chaque personne
command-admin-cadeau-role = role
    .help = Le réserver à ce rôle

gift-text = **{ $gems } 💎** pour chaque membre du serveur !
    .role = **{ $gems } 💎** pour chaque membre du rôle { $role } !
    .title = 🎁 Un cadeau
gift-claimed = 🎁 **+{ $gems } 💎** ! Tu en as maintenant { $balance }.
button-claim = Réclamer
refusal-gift-role = Ce cadeau est réservé au rôle { $role }.
refusal-gift-claimed = Tu as déjà réclamé ce cadeau.
