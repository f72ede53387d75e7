command-admin-role = role
    .help = Tie a role to a league or to the champion
command-admin-role-ligue = league
    .help = A league, or the last tournament's champion
command-admin-role-role = role
    .help = With no role, the tie is undone

honour-champion = Tournament champion
roles-title = 🎗️ Reward roles
roles-none = No role is tied.
roles-hint = I give them and take them back little by little. My role must sit above them; `/admin journal` notes each refusal by Discord.
refusal-unknown-league = { $typed } is not a league. Pick one from the suggested list.
refusal-role-powers = This role carries powers, or can't be given. Create a role with no permission for this reward.
refusal-role-above = You can only tie a role that you could give yourself: you need **Manage Roles**, and it must sit under your own highest.
refusal-role-unmanaged = I lack the **Manage Roles** permission. Grant it to my role, then try again.
