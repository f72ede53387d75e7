command-profil = profile
    .help = A character's sheet
command-profil-utilisateur = user
    .help = Whose sheet; yours by default

profile-title = 👤 Profile
profile-heading =
    { $icon } { $name } · { $class }
    Level **{ $level }**, rank { $rank }
    { $gauge }
    { $experience }/{ $cost } XP
profile-fighting = ⚔️ In a fight.
profile-too-young = Duels open at level { $level }.
profile-ready = `/fight` to challenge someone.
profile-energy = ⚡ Energy
    .value =
        { $gauge }
        { $energy }/{ $max_energy }
    .refill = Full { $when }.
profile-stats = 📊 Stats
profile-glory = ✨ Glory
    .value =
        {""}**{ $glory }** · { $icon } { $league } league
        Wins { $wins } · Draws { $draws } · Losses { $losses }
profile-purse = 💰 Purse
profile-wounded = 🤕 Wounded: duels open again { $when }.

profile-build = 🌳 Talents and discipline
profile-gear = 🎒 Gear
    .none = A wooden weapon, and nothing else.
waiting-points = { $points } { $points ->
        [one] point to spend
       *[other] points to spend
    }
waiting-slot = A bonus to pick
waiting-item = A better item
waiting-discipline = Pick a discipline

profile-skills = 🗡️ Weapon and bonuses
    .line = { $icon } { $name } lv. { $level }
    .combat = Combat level { $level }
