//! A fight on the field: who stands where, and what the player whose turn it is can press.

use super::text::energy_gauge;
use super::{Button, Choice, Press, Screen, Style, Words, say};
use crate::content::{Aims, Attack, Id, Place, SourceId, Tag};
use crate::engine::{Action, ActiveStatus, Hindrance, Scene, Seat};

/// From the top of the screen down.
const PLACES: [Place; 3] = [Place::Rampart, Place::Cover, Place::Open];
/// Beyond this many a fighter's statuses are icons alone, and beyond the second they are counted.
const NAMED_TAGS: usize = 3;
const SHOWN_TAGS: usize = 12;

/// The turn in progress, and how its buttons are made.
#[derive(Clone, Copy)]
pub(super) struct Turn<'a> {
    pub scene: Scene<'a>,
    pub actor: Seat,
    pub target: Seat,
    /// Ready to print, in the order of the seats.
    pub names: &'a [String],
    pub press: &'a dyn Fn(Action) -> Press,
}

/// Between players, cover and invisibility keep a fighter's gauges off the shared message.
pub(super) fn is_concealed(scene: Scene<'_>, seat: Seat) -> bool {
    let is_screened =
        |enemy| scene.place(seat) == Place::Cover && scene.place(enemy) != Place::Cover;
    scene.setup.is_field
        && !scene.setup.is_hunt()
        && scene.state.outcome.is_none()
        && (scene.is_unseen(seat) || scene.enemies(seat).all(is_screened))
}

/// Then neither a hint nor a greyed button may tell where it stands. A press that can't work is refused in private.
fn is_place_secret(scene: Scene<'_>, seat: Seat) -> bool {
    is_concealed(scene, seat) && scene.is_unseen(seat)
}

impl Words<'_> {
    /// The standing fighters' cards under the name of their place, then the unseen and the fallen.
    pub(super) fn roster(
        self,
        scene: Scene<'_>,
        names: &[String],
        card: impl Fn(Seat) -> String,
    ) -> Vec<String> {
        let is_lost = |seat: Seat| {
            scene.is_unseen(seat) && (scene.kit(seat).is_monster || !scene.setup.is_hunt())
        };
        let has_places = scene.setup.ground.cover || scene.setup.ground.rampart;
        let mut parts = Vec::new();
        for place in PLACES.into_iter().filter(|place| scene.setup.ground.offers(*place)) {
            let here =
                scene.standing().filter(|seat| scene.place(*seat) == place && !is_lost(*seat));
            let cards: Vec<_> = here.map(&card).collect();
            if !has_places {
                parts.extend(cards);
            } else if !cards.is_empty() {
                parts.push(format!("__{}__\n{}", self.place_name(place), cards.join("\n")));
            }
        }
        let mut list = |text, seats: Vec<Seat>| {
            let listed: Vec<_> = seats.iter().map(|seat| names[seat.index()].as_str()).collect();
            parts.extend((!listed.is_empty()).then(|| say!(self, text, names = listed.join(", "))));
        };
        list("field-unseen", scene.standing().filter(|seat| is_lost(*seat)).collect());
        let has_fallen =
            |seat: &Seat| !scene.kit(*seat).is_monster && scene.energy_share(*seat) == 0.0;
        list("field-fallen", scene.seats().filter(has_fallen).collect());
        parts
    }

    pub(super) fn place_name(self, place: Place) -> String {
        match place {
            Place::Open => say!(self, "place-open"),
            Place::Cover => say!(self, "place-cover"),
            Place::Rampart => say!(self, "place-rampart"),
        }
    }

    /// One line, for a crowded board.
    pub(super) fn short_gauge(self, scene: Scene<'_>, seat: Seat) -> String {
        let energy = self.number(scene.fighter(seat).energy.as_f64());
        format!("{} {energy}", energy_gauge(scene.energy_share(seat)))
    }

    /// What a fighter is about to do, and its statuses, controls first.
    pub(super) fn tags(self, scene: Scene<'_>, seat: Seat) -> Option<String> {
        let (fighter, content) = (scene.fighter(seat), self.content);
        let coming = fighter.field.preparing.map(|spell| ("⏳", spell.attack));
        let coming = coming.or(fighter.forced.map(|attack| ("⏭️", attack)));
        let coming = coming
            .map(|(icon, attack)| format!("{icon} {}", self.name(&content.attacks.label(attack))));
        let spoiled = fighter.field.is_spoiled.then(|| say!(self, "field-spoiled"));
        let mut tags: Vec<_> = coming.into_iter().chain(spoiled).collect();
        for (carried, cooldown) in scene.kit(seat).traits.iter().zip(&fighter.cooldowns) {
            if let SourceId::Bonus(id) = carried.source
                && content.bonuses[id].shows_ready
                && cooldown.is_zero()
            {
                tags.push(format!("{} ✓", self.icon_and_name(&content.bonuses.label(id))));
            }
        }

        let mut statuses: Vec<_> = fighter.statuses.iter().filter(|held| held.is_on()).collect();
        let rank = |held: &&ActiveStatus| {
            let status = &content.statuses[held.status];
            (!status.incapacitates, !status.control)
        };
        statuses.sort_by_key(rank);
        let is_crowded = scene.setup.kits.len() > 2 && statuses.len() > NAMED_TAGS;
        let (named, rest) = statuses.split_at(if is_crowded { 1 } else { statuses.len() });
        tags.extend(named.iter().map(|held| self.status_tag(held)));
        if !rest.is_empty() {
            let icons = rest
                .iter()
                .take(SHOWN_TAGS)
                .map(|held| content.statuses[held.status].icon.as_str());
            let more = (rest.len() > SHOWN_TAGS).then(|| format!(" +{}", rest.len() - SHOWN_TAGS));
            tags.push(icons.chain(more.as_deref()).collect());
        }
        (fighter.is_standing() && !tags.is_empty()).then(|| tags.join(" · "))
    }

    /// Whose turn it is, and why its weapon strike can't be used, if it can't.
    pub(super) fn field_prompt(self, Turn { scene, actor, target, names, .. }: Turn<'_>) -> String {
        let (name, breath) = (&names[actor.index()], scene.fighter(actor).whole_breath());
        let text =
            if is_concealed(scene, actor) { "field-prompt-concealed" } else { "duel-prompt" };
        let prompt = say!(self, text, name = name, breath = breath);
        let strike = scene.weapon_strike(actor).filter(|_| !is_place_secret(scene, actor));
        let strike = strike.map(|attack| Action { attack, target });
        match strike.and_then(|strike| scene.check(actor, strike).err()) {
            Some(hindrance) => format!("{prompt}\n{}", self.hindrance(hindrance)),
            None => prompt,
        }
    }

    pub(super) fn hindrance(self, hindrance: Hindrance) -> String {
        match hindrance {
            Hindrance::Senseless => say!(self, "refusal-barred"),
            Hindrance::Incapacitated => say!(self, "hindrance-incapacitated"),
            Hindrance::Rooted => say!(self, "hindrance-rooted"),
            Hindrance::Recharging(left) => say!(self, "hindrance-recharging", rounds = left.0),
            Hindrance::Breathless => say!(self, "hindrance-breathless"),
            Hindrance::Unmet => say!(self, "hindrance-unmet"),
            Hindrance::Invisible => say!(self, "hindrance-invisible"),
            Hindrance::Covered => say!(self, "hindrance-covered"),
            Hindrance::OtherLevel => say!(self, "hindrance-other-level"),
        }
    }

    /// The class's attacks and the weapon strike, then the menu of spells: three rows at most.
    pub(super) fn with_actions(self, mut screen: Screen, turn: Turn<'_>) -> Screen {
        let (scene, actor, field) = (turn.scene, turn.actor, &self.content.field);
        if scene.incapacity(actor).is_some() {
            return screen.buttons(
                scene.choices(actor).into_iter().map(|attack| self.field_button(turn, attack)),
            );
        }
        let (spells, mut attacks): (Vec<_>, Vec<_>) =
            scene.kit(actor).attacks.iter().partition(|id| self.content.attacks[**id].is_spell());
        attacks.retain(|id| {
            self.content.attacks[*id].goes.is_none() && ![field.flee, field.wait].contains(id)
        });
        for row in attacks.chunks(3) {
            screen = screen.buttons(row.iter().map(|attack| self.field_button(turn, *attack)));
        }
        if spells.is_empty() {
            return screen;
        }
        let entries = spells
            .into_iter()
            .chain([field.wait])
            .flat_map(|spell| self.spell_entries(turn, spell));
        screen.menu(say!(self, "menu-spells"), entries.collect())
    }

    /// On a hunt, two at most: the places that the fighter can go to, or the wait when nothing else is offered.
    pub(super) fn move_buttons(self, turn: Turn<'_>) -> Vec<Button> {
        let (scene, actor, attacks) = (turn.scene, turn.actor, &self.content.attacks);
        if is_place_secret(scene, actor) && scene.incapacity(actor).is_none() {
            let leads_somewhere =
                |id: &Id<Attack>| attacks[*id].goes.is_some_and(|to| scene.setup.ground.offers(to));
            let steps: Vec<_> =
                self.content.field.moves.into_iter().filter(leads_somewhere).collect();
            return steps
                .iter()
                .filter(|_| steps.len() > 1)
                .map(|step| self.field_button(turn, *step))
                .collect();
        }
        let mut steps: Vec<_> =
            scene.choices(actor).into_iter().filter(|id| attacks[*id].goes.is_some()).collect();
        let has_menu = scene.kit(actor).attacks.iter().any(|id| attacks[*id].is_spell());
        let can_strike = scene.weapon_strike(actor).is_some_and(|attack| {
            scene.check(actor, Action { attack, target: turn.target }).is_ok()
        });
        if !has_menu && !can_strike && steps.len() < 2 && scene.incapacity(actor).is_none() {
            steps.push(self.content.field.wait);
        }
        steps.into_iter().take(2).map(|step| self.field_button(turn, step)).collect()
    }

    pub(super) fn field_button(self, turn: Turn<'_>, id: Id<Attack>) -> Button {
        let (scene, actor, attack) = (turn.scene, turn.actor, &self.content.attacks[id]);
        let action = scene.aim(actor, id, turn.target);
        let mut button = self.attack_button(scene, actor, id, (turn.press)(action));
        button.enabled = is_place_secret(scene, actor) || scene.check(actor, action).is_ok();
        let is_step = attack.goes.is_some()
            || [self.content.field.wait, self.content.field.flee].contains(&id);
        if is_step || attack.tags.has(Tag::Basic) {
            button.label = self.name(&self.content.attacks.label(id));
            button.style = if is_step { Style::Plain } else { Style::Main };
        }
        button
    }

    /// A spell for allies has an entry for each that it could help.
    fn spell_entries(self, turn: Turn<'_>, id: Id<Attack>) -> Vec<Choice> {
        let (scene, actor, attack) = (turn.scene, turn.actor, &self.content.attacks[id]);
        let name = self.name(&self.content.attacks.label(id));
        let entry = |action, label: String| {
            let label = match scene.check(actor, action) {
                // What a hidden fighter has left must not show through its menu.
                _ if is_concealed(scene, actor) => label,
                Ok(_) => label,
                Err(Hindrance::Recharging(left)) => {
                    say!(self, "spell-recharging", name = label, rounds = left.0)
                }
                Err(_) => say!(self, "spell-barred", name = label),
            };
            Choice {
                icon: attack.icon.clone(),
                label,
                description: self.spell_terms(id),
                press: (turn.press)(action),
            }
        };
        let for_allies =
            matches!(attack.aims, Aims::Ally | Aims::Fallen) && scene.setup.kits.len() > 2;
        let helped = scene.seats().map(|target| Action { attack: id, target });
        let helped = helped.filter(|action| for_allies && scene.check(actor, *action).is_ok());
        let named = |action: Action| {
            let ally = super::text::unmarked(&turn.names[action.target.index()]);
            entry(action, format!("{name} → {ally}"))
        };
        let entries: Vec<_> = helped.map(named).collect();
        if entries.is_empty() {
            vec![entry(scene.aim(actor, id, turn.target), name)]
        } else {
            entries
        }
    }
}
