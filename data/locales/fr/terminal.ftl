play-welcome = **Estoc**, dans ton terminal : le même jeu que sur Discord, contre l'ordinateur et sans chrono.
play-head-start = Les duels s'ouvrent au niveau { $level }. Commencer à ce niveau ? (O/n)
play-hint = Tape un numéro pour choisir ; ◀ marque la suite conseillée. **/jouer** ramène à l'accueil, **/aide** liste le reste.
play-help =
    Un numéro appuie sur le bouton correspondant. Les commandes :
    /jouer : l'accueil
    /combat [classe] [amical] [egalise] [terrain] : un duel contre l'ordinateur
    /entrainement [facile|moyen|difficile] [classe], /arene : sans enjeu, ou contre un fantôme
    /chasse [zone] [groupe] : chasser des monstres, en solo ou avec l'ordinateur
    /quetes, /succes, /raid : tes quêtes, tes succès, le boss de la semaine
    /tournoi : un tournoi à huit, contre l'ordinateur
    /inventaire : tes objets
    /discipline : tes sorts
    /classe [classe] : choisir ta classe
    /infosclasses [classe] : les classes et leurs attaques
    /bonus [compétence] : ton arme et tes bonus
    /st [combat|survie|utilite|stats] : ton arbre de talents
    /profil : ta fiche
    /classement, /revoir, /compte
    /admin niveau 50 : changer de niveau et refaire le plein d'énergie
    /admin competence arc 75 : changer le niveau d'une compétence
    /admin points|gemmes|riozs 100 : te faire un cadeau
    /admin liberer|journal|reglages|diagnostic
    /quitter
play-no-such-button =
    { $count ->
        [0] Il n'y a aucun bouton à l'écran. /aide liste les commandes.
       *[other] Choisis un numéro de 1 à { $count }.
    }
play-no-such-command = Je ne comprends pas cette commande. /aide les liste toutes.
play-goodbye = Ta partie est enregistrée. À bientôt !
play-player = Joueur
play-rival = Ordinateur
play-later = dans { $minutes } min
play-channel = ce terminal
play-earlier = il y a { $minutes } min

play-back = Tape 0 pour revenir à l'écran précédent.
