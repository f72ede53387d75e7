command-tenues = tenues
    .help = Une tenue pour les duels, une autre pour la chasse

home-loadouts = Tenues
loadout-title = 👕 Tenue
loadout-intro =
    Ton arme, ton armure, ton charme, tes bonus et ta discipline servent pour l'instant à tous tes combats.

    Sépare-les en deux tenues, **Duel** et **Chasse** : chaque combat prendra la sienne, sans que tu aies rien à changer. Les talents restent communs, et un même objet peut servir aux deux.
loadout-for-duels = Elle sert aux duels, à l'arène et à l'entraînement. Ce que tu changes dans ton sac, tes bonus ou ta discipline vaut pour cette tenue.
loadout-for-hunts = Elle sert à la chasse et au raid. Ce que tu changes dans ton sac, tes bonus ou ta discipline vaut pour cette tenue.
loadout-joining = La tenue **{ $kept }** servira à tous tes combats. Les choix de la tenue **{ $lost }** seront oubliés, mais ses objets restent dans ton sac.
    .title = 👕 Ne garder qu'une tenue ?
button-part = Séparer
button-join-loadouts = Réunir
