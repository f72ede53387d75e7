//! `/admin reglages`. Discord sends a choice as its index, so new ones go at the end.

use serenity::all::{self as discord, CreateAutocompleteResponse};

use super::admin::order;
use super::{Context, Done, suggestions};
use crate::screen::AdminRequest;
use crate::store::formats::Setting;
use crate::units::{ChannelId, Language, RoleId};
use crate::world::calendar;

#[derive(poise::ChoiceParameter)]
enum Tongue {
    French,
    English,
}

#[derive(poise::ChoiceParameter)]
enum Clearable {
    Channels,
    Announcements,
    Role,
}

async fn zones(_: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggestions(calendar::zones_like(typed).map(|zone| (zone.clone(), zone)).collect())
}

#[expect(clippy::too_many_arguments, reason = "poise takes one argument for each option")]
#[poise::command(slash_command)]
pub async fn reglages(
    context: Context<'_>,
    langue: Option<Tongue>,
    #[autocomplete = "zones"] fuseau: Option<String>,
    niveau_depart: Option<i64>,
    ajouter_salon: Option<discord::ChannelId>,
    retirer_salon: Option<discord::ChannelId>,
    #[channel_types("Text", "News")] annonces: Option<discord::ChannelId>,
    taux_xp: Option<f64>,
    role_mj: Option<discord::RoleId>,
    effacer: Option<Clearable>,
) -> Done {
    let channel = |id: discord::ChannelId| ChannelId(id.get());
    let changes = [
        effacer.map(|cleared| match cleared {
            Clearable::Channels => Setting::AllChannels,
            Clearable::Announcements => Setting::Announcements(None),
            Clearable::Role => Setting::GameMaster(None),
        }),
        langue.map(|tongue| match tongue {
            Tongue::French => Setting::Language(Language::French),
            Tongue::English => Setting::Language(Language::English),
        }),
        fuseau.map(Setting::TimeZone),
        niveau_depart.map(Setting::StartingLevel),
        ajouter_salon.map(channel).map(Setting::AddChannel),
        retirer_salon.map(channel).map(Setting::RemoveChannel),
        annonces.map(|id| Setting::Announcements(Some(channel(id)))),
        taux_xp.map(Setting::ExperienceRate),
        role_mj.map(|id| Setting::GameMaster(Some(RoleId(id.get())))),
    ];
    order(context, AdminRequest::Settings(changes.into_iter().flatten().collect())).await
}
