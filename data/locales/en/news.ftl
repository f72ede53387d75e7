announce-unique = { $icon } { $player } finds a unique item: **{ $item }**!
home-ghost = 👻 Your ghost won { COUNT($won, "duel", "duels") } of { $of }
home-sales = ⚖️ { COUNT($count, "item", "items") } sold: +{ $gems } 💎

news-sold = ⚖️ Sold on the market: { $piece }. You got { $gems } 💎.
news-unsold = ↩️ Unsold, and back in your bag: { $piece }
news-granted = 🎁 An admin gives you: { $piece }
news-direct-refused = 🔕 Discord refused my direct message, so I switched them off. Allow messages from this server's members, then switch them on again.
news-credited = 🎁 An admin gives you { $amount }.
    .taken = ⚖️ An admin has taken { $amount } from you.
