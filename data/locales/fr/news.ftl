announce-unique = { $icon } { $player } trouve un objet unique : **{ $item }** !
home-ghost = 👻 Ton fantôme a gagné { COUNT($won, "duel", "duels") } sur { $of }
home-sales = ⚖️ { COUNT($count, "objet vendu", "objets vendus") } : +{ $gems } 💎

news-sold = ⚖️ Vendu au marché : { $piece }. Tu as reçu { $gems } 💎.
news-unsold = ↩️ Sans preneur, et de retour dans ton sac : { $piece }
news-granted = 🎁 Un admin t'offre : { $piece }
news-direct-refused = 🔕 Discord a refusé mon message privé, alors je les ai coupés. Autorise les messages des membres de ce serveur, puis remets-les.
news-credited = 🎁 Un admin t'offre { $amount }.
    .taken = ⚖️ Un admin t'a retiré { $amount }.
