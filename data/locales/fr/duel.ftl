command-combat = combat
    .help = Défie un joueur en duel, ou réaffiche ton duel en cours
command-combat-utilisateur = utilisateur
    .help = Qui défier ; sans personne, tout le monde peut accepter
command-combat-amical = amical
    .help = Sans gloire ni perte d'énergie
command-combat-egalise = egalise
    .help = Amical, au même niveau, sans équipement, talents ni bonus
command-combat-terrain = terrain
    .help = Amical, avec sorts, abris et remparts
command-combat-integral = integral
    .help = Amical, aux vrais niveaux, avec les bonus à pleine force

home-duels = Duels
## Challenges

rematch-met = Ton adversaire voulait déjà sa revanche : le duel commence !

## The board

ping-begins = ⚔️ En garde ! { $first } ouvre le duel contre { $second }.

refusal-rival-gone = Ton adversaire a quitté le jeu. `/combat` en trouve un autre.
refusal-levelled-and-integral = Un duel à armes égales retire les bonus, et un duel intégral les garde à pleine force. Choisis `egalise` ou `integral`.

refusal-self-challenge = Tu ne peux pas te défier toi-même. Choisis quelqu'un d'autre, ou personne pour un défi ouvert.
refusal-channel-busy = Un duel se joue déjà dans ce salon. Attends sa fin, ou va dans un autre salon ou un fil.
refusal-own-challenge = C'est ton défi : à quelqu'un d'autre de l'accepter. « Refuser » le retire.
refusal-not-invited = Ce défi s'adresse à quelqu'un d'autre. Lance le tien avec `/combat`.

command-combat-menu = Défier

## The kinds of duel

duels-title = ⚔️ Duels
duels-locked = 🔒 Duels entre joueurs au niveau { $level }
duels-rested = ⚡ En pleine forme pour un duel classé
duels-tired = ⚡ Énergie à { PERCENT($share) }, pleine { $when }
duels-challenge = {"**"}Défi** : un duel classé, ouvert à tout le salon. Pour viser quelqu'un, ouvre le menu de son nom, puis Applications › Défier.
    .button = Défi
duels-arena = {"**"}Arène** : un duel classé contre le fantôme d'un membre, sans attendre personne.
    .button = Arène
duels-practice = {"**"}Entraînement** : contre l'ordinateur, sans enjeu.
    .button = Entraînement
    .easy = Entraînement facile
    .medium = Entraînement moyen
    .hard = Entraînement difficile
duels-friendly = Défi amical
    .help = Sans gloire ni perte d'énergie
duels-levelled = Défi à armes égales
    .help = Au même niveau, sans équipement, talents ni bonus
duels-integral = Défi intégral
    .help = Aux vrais niveaux, avec les bonus à pleine force
duels-field = Défi sur le terrain
    .help = Amical, avec sorts, abris et remparts
menu-duels = Un autre genre de duel

duels-too-tired = ⏳ Au repos : prochain duel classé { $when }
