command-profil = profil
    .help = La fiche d'un personnage
command-profil-utilisateur = utilisateur
    .help = Le joueur à afficher ; toi par défaut

profile-title = 👤 Profil
profile-fighting = ⚔️ En plein combat.
profile-wounded = 🤕 Blessure : les duels rouvrent { $when }.

waiting-points = { COUNT($points, "point", "points") } de talent à dépenser
waiting-slot = Une place est libre pour un bonus
waiting-item = Un meilleur objet t'attend dans ton sac

command-profil-menu = Profil
profile-record = ⚔️ { COUNT($wins, "victoire", "victoires") } · { COUNT($draws, "nul", "nuls") } · { COUNT($losses, "défaite", "défaites") }
profile-progress = { $experience }/{ $cost } XP · niveau de combat { $combat }
profile-tired = 🔋 { $energy } d'énergie en ce moment, pleine { $when }
button-details = Détails
button-defy = Défier
card-level = Niveau { $level }
card-league = Ligue { $league }
card-glory = { $glory } de gloire
profile-rating = 📈 Cote { $rating }
