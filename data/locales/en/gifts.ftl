command-admin-cadeau = gift
    .help = Post a gift that each member claims once
command-admin-cadeau-gemmes = gems
    .help = For each person
command-admin-cadeau-role = role
    .help = Keep it for this role

gift-text = **{ $gems } 💎** for each member of the server!
    .role = **{ $gems } 💎** for each holder of { $role }!
    .title = 🎁 A gift
gift-claimed = 🎁 **+{ $gems } 💎**! You now have { $balance }.
button-claim = Claim
refusal-gift-role = This gift is for holders of { $role }.
refusal-gift-claimed = You have claimed this gift already.
