command-admin-role = role
    .help = Lier un rôle à une ligue ou au champion
command-admin-role-ligue = ligue
    .help = Une ligue, ou le champion du dernier tournoi
command-admin-role-role = role
    .help = Sans rôle, le lien est défait

honour-champion = Champion du tournoi
roles-title = 🎗️ Rôles de récompense
roles-none = Aucun rôle n'est lié.
roles-hint = Je les donne et les retire peu à peu. Mon rôle doit être placé au-dessus d'eux ; `/admin journal` note chaque refus de Discord.
refusal-unknown-league = { $typed } n'est pas une ligue. Choisis-en une dans la liste proposée.
refusal-role-powers = Ce rôle donne des pouvoirs, ou ne se donne pas. Crée un rôle sans permission pour cette récompense.
refusal-role-above = Tu ne peux lier qu'un rôle que tu pourrais donner toi-même : il te faut **Gérer les rôles**, et qu'il soit placé sous le plus haut des tiens.
refusal-role-unmanaged = Il me manque la permission **Gérer les rôles**. Accorde-la à mon rôle, puis recommence.
