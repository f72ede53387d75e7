command-compte = compte
    .help = Tes rappels, et l'export ou la suppression de tes données

account-title = ⚙️ Ton compte
account-text =
    { $reminders }

    Tu peux recevoir une copie de tes données sur ce serveur, ou les supprimer.
account-reminders-on = 🔔 Un rappel privé te signale tes points de talent à dépenser.
account-reminders-off = 🔕 Les rappels de points de talent sont coupés.
account-exported = 📦 Voici tes données sur ce serveur.
account-confirm = Ton personnage de niveau **{ $level }**, ses **{ $glory }** ✨, ses objets et sa bourse seront perdus **pour toujours**. Tes anciens adversaires pourront revoir vos duels, sans ton nom.
    .title = 🗑️ Supprimer tes données ?
account-deleted = Tes données sont supprimées. Ta prochaine commande créera un nouveau personnage.
button-export = Exporter
button-delete = Supprimer…
button-keep = Non, tout garder
button-delete-here = Confirmer : ce serveur
button-delete-everywhere = Confirmer : tous les serveurs
