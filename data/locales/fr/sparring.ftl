command-entrainement = entrainement
    .help = Un duel privé contre l'ordinateur, sans enjeu
command-entrainement-force = force
    .help = Sa force ; moyenne par défaut
command-entrainement-force-Facile = Facile
command-entrainement-force-Moyen = Moyen
command-entrainement-force-Difficile = Difficile
command-entrainement-classe = classe
    .help = Sa classe ; au hasard par défaut
command-arene = arene
    .help = Un duel classé contre le fantôme d'un autre membre

refusal-no-ghost = L'arène t'oppose au fantôme d'un autre membre, et personne d'autre n'a encore le niveau { $level } ici. En attendant, essaie `/entrainement`.
