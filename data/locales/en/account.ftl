command-compte = account
    .help = Your reminders, and exporting or deleting your data

account-title = ⚙️ Your account
account-text =
    { $reminders }

    You can get a copy of your data on this server, or delete it.
account-reminders-on = 🔔 A private reminder tells you of talent points left to spend.
account-reminders-off = 🔕 Talent point reminders are off.
account-exported = 📦 Here is your data on this server.
account-confirm = Your level **{ $level }** character, its **{ $glory }** ✨, its items and its purse will be lost **for good**. Your past opponents can still replay your duels, without your name.
    .title = 🗑️ Delete your data?
account-deleted = Your data is deleted. Your next command will create a new character.
button-export = Export
button-delete = Delete…
button-keep = No, keep it all
button-delete-here = Confirm: this server
button-delete-everywhere = Confirm: every server
