command-tournoi = tournoi
    .help = Le tournoi du serveur : t'inscrire, suivre le tableau
command-admin-tournoi = tournoi
    .help = Ouvrir un tournoi dans ce salon, ou gérer celui en cours
command-admin-tournoi-debut = debut
    .help = Par exemple 21h ou vendredi 20h30. Sans heure, tu le lances toi-même
command-admin-tournoi-format = format
    .help = egalise (par défaut) : la classe seule, au même niveau. builds : comme un duel classé
command-admin-tournoi-format-Egalise = egalise
command-admin-tournoi-format-Builds = builds
command-admin-tournoi-gemmes = gemmes
    .help = Le prix de la première place
command-admin-tournoi-hebdomadaire = hebdomadaire
    .help = Le refaire chaque semaine, à la même heure

system-tournaments = Tournois
mode-bout = 🏟️ Tournoi
    .stakes = Ni gloire ni énergie en jeu.
duel-voided-tournament = Ton combat en cours est annulé pour le tournoi, sans rien te coûter.
tournament-title = 🏟️ Tournoi n° { $number }
tournament-none = Aucun tournoi pour l'instant. Un admin en ouvre un avec `/admin tournoi`.
tournament-levelled = ⚖️ À armes égales : ta classe seule, au niveau { $level }. Ouvert à tout le monde.
tournament-builds = ⚔️ Avec ton équipement et tes talents, comme en duel classé. Dès le niveau { $level }.
tournament-start = 🕘 { $date }, { $when }
    .manual = 🕘 Un admin le lancera.
tournament-weekly = 🔁 Chaque semaine
tournament-prizes = 🥇 { $gems } 💎 · 🥈 { $second } 💎 · 🥉 { $third } 💎
tournament-entrants = **Inscriptions : { $count }/{ $most }**
tournament-round = **{ $round }** · { $done }/{ $of }
tournament-next = 🔁 Le prochain : { $date }
tournament-cancelled = Un admin a annulé ce tournoi.
    .few = Tournoi annulé, faute de joueurs.
    .missed = Tournoi annulé : j'étais hors ligne à l'heure du départ.
    .channel = Tournoi annulé : je ne peux plus écrire dans son salon.
    .bout = Le tournoi est annulé.
round-name = { $matches ->
        [1] Finale
        [2] Demi-finales
        [4] Quarts de finale
       *[other] { $matches }es de finale
    }
bout-name = { $matches ->
        [1] Finale
        [2] Demi-finale { $place }
        [4] Quart de finale { $place }
       *[other] { $matches }e de finale { $place }
    }
bracket-seed = N° { $seed }
bracket-alternative = Le tableau : { $round }. Le bouton Matchs en donne le détail.
announce-champion = 🏟️ { $player } remporte le tournoi, parmi { $players } joueurs !

home-tournament = Un tournoi attend ton inscription
    .entered = Ton tournoi commence { $when }
    .waiting = Ton tournoi attend son lancement
    .running = Un tournoi est en cours
own-entered = ✅ Tu y participes. Je te mentionnerai pour ton match.
own-left = Tu as quitté ce tournoi.
own-called = **Ton match t'attend** dans { $channel }
own-playing = Ton match : { $channel }
own-waiting = Ton prochain match arrive.
own-out = Ton tournoi s'arrête ici.

ping-bout = { $first } { $second } { $bout } : c'est à vous, appuyez sur **Prêt** !
bout-clock = Sans réponse, défaite { $when }
bout-ready-help = **Prêt** annule ta chasse ou ton entraînement en cours, sans rien te coûter.
bout-channel-busy = Le duel commence dès que ce salon est libre.
bout-readied = ✅ C'est noté. Le duel commencera dans { $channel } dès que ton adversaire sera là.
    .both = ✅ C'est parti, dans { $channel } !
bout-open = ⏳ { $name } contre { $other }
    .live = ⚔️ { $name } contre { $other } · { $channel }
bout-won = 🏆 { $name } bat { $other }
    .bye = 🏆 { $name } passe ce tour sans jouer
    .energy = 🏆 { $name } bat { $other } : nul, départagé à l'énergie
    .absence = 🏆 { $name } passe : { $other } n'a pas répondu
    .withdrawal = 🏆 { $name } passe : { $other } a quitté le tournoi
    .seeding = 🏆 { $name } passe devant { $other }, grâce à son classement de départ

manage-sign-up = { COUNT($count, "inscription", "inscriptions") }. **Lancer** les ferme et commence tout de suite.
manage-running = Encore { COUNT($count, "joueur", "joueurs") } en lice. Pour faire rejouer un match, ouvre-le dans **Matchs**.
manage-weekly = Ce tournoi revient chaque semaine. En ouvrir un autre, avec des options, le remplace.
ask-cancel = Annuler ce tournoi ? Ses matchs s'arrêtent, aucun prix n'est versé, et il ne reviendra pas.
    .weekly = Ne plus refaire ce tournoi chaque semaine ?
ask-replay = Faire rejouer ce match ? Son résultat est effacé.
ask-launch = Commencer tout de suite, sans attendre l'heure annoncée, avec { COUNT($count, "inscription", "inscriptions") } ? Qui n'est pas là perdra son match.
ask-remove = Retirer { $name } du tournoi ? Tout match à venir ira à son adversaire.
ask-leave = Quitter le tournoi ? Ton adversaire passe au tour suivant, et tu n'auras aucun prix.
menu-bouts = Voir un match
menu-remove = Retirer quelqu'un
button-tournament = Tournoi
button-enter = S'inscrire
button-launch = Lancer
button-ready = Prêt
button-bouts = Matchs
button-own-bout = Mon match
button-manage = Gérer
button-play-again = Faire rejouer
button-cancel-tournament = Annuler le tournoi
button-stop-weekly = Ne plus le refaire

refusal-tournament-gone = Ce tournoi est passé. `/tournoi` montre le dernier.
refusal-tournament-under-way = Un tournoi est déjà ouvert. `/admin tournoi`, sans option, permet de le gérer ou de l'annuler.
refusal-start = Je ne comprends pas l'heure { $typed }. Écris par exemple « 21h », « vendredi 20h30 » ou « dans 15 min ».
    .past = { $typed }, c'est déjà passé dans le fuseau de ce serveur.
refusal-weekly-start = Un tournoi hebdomadaire a besoin d'une heure : ajoute **debut**.
refusal-tournament-channel = Je dois pouvoir voir ce salon, y écrire et y intégrer des liens. `/admin diagnostic` dit ce qui manque.
refusal-too-few = Il faut au moins { $count } inscriptions pour lancer le tournoi.
refusal-tournament-full = Le tournoi est complet, avec { $count } joueurs.
refusal-tournament-closed = Les inscriptions de ce tournoi sont closes.
refusal-tournament-level = Ce tournoi se joue dès le niveau { $needed }. Quelques `/chasse` t'y mèneront.
refusal-not-entered = Tu n'es pas en lice dans ce tournoi.
refusal-not-called = Ce match ne t'attend pas. `/tournoi` dit où en est le tien.
