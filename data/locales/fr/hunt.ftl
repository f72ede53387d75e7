command-chasse = chasse
    .help = Pars chasser des monstres, ou reprends ta chasse
command-chasse-zone = zone
    .help = Où chasser ; par défaut, la zone la plus lointaine qui t'est ouverte
command-chasse-groupe = groupe
    .help = Rassemble jusqu'à quatre joueurs dans ce salon

home-zones = Zones de chasse
refusal-unknown-zone = { $typed } n'est pas une zone. Au choix : { $zones }.
refusal-zone-locked = Cette zone s'ouvre au niveau { $needed }. En attendant, `/chasse` t'emmène dans une autre.
refusal-party-full = Ce groupe est complet. Lance le tien avec `/chasse groupe`.
refusal-host-only = Seule la personne qui a lancé cette chasse peut le faire.

zones-title = 🗺️ Zones de chasse
zone-kind-wild = monstres, élites et butin
zone-kind-lair = de l'expérience, sans butin
zone-kind-boss = un boss et son objet unique
menu-hunt-alone = Chasser en solo
menu-hunt-together = Réunir un groupe
