command-jouer = jouer
    .help = L'accueil : tout le jeu se joue d'ici

home-title = 🏠 Accueil
home-welcome = Salut { $name } ! Chasse des monstres, forge ton personnage, puis défie les membres du serveur en duel.
    .title = ⚔️ Bienvenue dans Estoc
home-fighting = ⚔️ Ton combat t'attend.
    .public = ⚔️ Ton combat t'attend dans { $channel }.
button-resume = Reprendre
menu-places = Aller à…

## A newcomer's lessons, in their order

lesson-hunt = Des bêtes rôdent dans la forêt. À toi de jouer !
    .button = Première chasse
lesson-class = Il est temps de choisir ta classe : chacune a ses cinq attaques.
    .button = Choisir ma classe
lesson-weapon = Choisis ton arme. Elle progresse à chaque combat et débloque des bonus.
    .button = Choisir mon arme
lesson-gear = Ton butin dort dans ton sac : il ne sert que si tu le portes.
    .button = Ouvrir mon sac
lesson-talents = Chaque niveau te donne un point de talent, à dépenser dans ton arbre.
    .button = Mes talents
lesson-more-talents = Dépense tes points de talent avant ton premier duel.
    .button = Mes talents
lesson-discipline = Une discipline t'apprend des sorts pour la chasse.
    .button = Ma discipline
lesson-second-weapon = Une seconde arme peut s'entraîner avec toi.
    .button = Seconde arme
lesson-duel = Place au premier duel !
    .button = Premier duel
