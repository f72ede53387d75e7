command-profil = profil
    .help = La fiche d'un personnage
command-profil-utilisateur = utilisateur
    .help = Le joueur à afficher ; toi par défaut

profile-title = 👤 Profil
profile-heading =
    { $icon } { $name } · { $class }
    Niveau **{ $level }**, rang { $rank }
    { $gauge }
    { $experience }/{ $cost } XP
profile-fighting = ⚔️ En plein combat.
profile-too-young = Les duels s'ouvrent au niveau { $level }.
profile-ready = `/combat` pour lancer un défi.
profile-energy = ⚡ Énergie
    .value =
        { $gauge }
        { $energy }/{ $max_energy }
    .refill = Au maximum { $when }.
profile-stats = 📊 Statistiques
profile-glory = ✨ Gloire
    .value =
        {""}**{ $glory }** · { $icon } ligue { $league }
        Victoires { $wins } · Nuls { $draws } · Défaites { $losses }
profile-purse = 💰 Bourse
profile-wounded = 🤕 Blessé : les duels rouvrent { $when }.

profile-build = 🌳 Talents et discipline
profile-gear = 🎒 Équipement
    .none = Une arme en bois, et rien d'autre.
waiting-points = { $points } { $points ->
        [one] point à dépenser
       *[other] points à dépenser
    }
waiting-slot = Un bonus à choisir
waiting-item = Un meilleur objet
waiting-discipline = Choisir une discipline

profile-skills = 🗡️ Arme et bonus
    .line = { $icon } { $name } niv. { $level }
    .combat = Niveau de combat { $level }
