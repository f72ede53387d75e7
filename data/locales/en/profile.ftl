command-profil = profile
    .help = A character's sheet
command-profil-utilisateur = user
    .help = Whose sheet; yours by default

profile-title = 👤 Profile
profile-fighting = ⚔️ In a fight.
profile-wounded = 🤕 Wounded: duels open again { $when }.

waiting-points = { COUNT($points, "talent point", "talent points") } to spend
waiting-slot = A bonus slot is free
waiting-item = A better item is in your bag

command-profil-menu = Profile
profile-record = ⚔️ { COUNT($wins, "win", "wins") } · { COUNT($draws, "draw", "draws") } · { COUNT($losses, "loss", "losses") }
profile-progress = { $experience }/{ $cost } XP · combat level { $combat }
profile-tired = 🔋 { $energy } energy for now, full { $when }
button-details = Details
button-defy = Challenge
card-level = Level { $level }
card-league = { $league } league
card-glory = { $glory } glory
profile-rating = 📈 Rating { $rating }
