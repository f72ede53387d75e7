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
zone-kind-beaten = boss vaincu aujourd'hui : coûte une piste
zone-unbeaten = boss
zone-beaten = 🐾 1 piste
trails-held = 🐾 Pistes, pour retrouver un boss déjà vaincu : { $held }
day-left = ☀️ Plein rendement : encore { $minutes } min de chasse environ
day-spent = 🌙 XP et gemmes réduites. Le plein rendement revient { $when }.
refusal-no-trail = Tu as déjà vaincu ce boss aujourd'hui. Il revient { $when }, ou plus tôt si tu trouves une piste à la chasse.
ping-departure = 🏹 { $members }, la chasse commence ! **Auto** y reste actif jusqu'au danger, ou jusqu'à un second appui.
