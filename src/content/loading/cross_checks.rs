//! The checks that wait until every file is parsed: rules, and what one file asks of another.

use super::Files;
use crate::content::fault::{Checked, check_icon, require};
use crate::content::*;

/// One menu must be able to list them all.
const MOST_CLASSES: usize = 12;
/// Their tabs and the summary's share one row of buttons.
const MOST_BRANCHES: usize = 4;
/// Their tabs share one row of buttons.
const MOST_DISCIPLINES: usize = 5;
/// One screen must be able to describe them all.
const MOST_BONUSES: usize = 16;

impl Content {
    pub(super) fn cross_check(&self, files: &Files) -> Result<(), Fault> {
        check_count(&self.classes, MOST_CLASSES)?;
        check_count(&self.branches, MOST_BRANCHES)?;
        check_count(&self.disciplines, MOST_DISCIPLINES)?;
        self.sources()
            .try_for_each(|id| files.get(&self.path(id))?.blame(self.check_source(id)))?;
        check_each(files, &self.attacks, Attack::check)?;
        check_each(files, &self.talents, |it| it.check_links(self))?;
        check_each(files, &self.tactics, |it| it.check_links(self))?;
        check_each(files, &self.items, |it| it.check_slot(self))?;
        check_each(files, &self.disciplines, |it| it.check_links(self))?;
        check_each(files, &self.skills, |it| self.check_skill(it))?;
        check_each(files, &self.quests, |it| it.check(self))?;
        check_each(files, &self.achievements, |it| it.check(self))?;
        files.get("raid.yml")?.blame(self.raid.check_links(self))?;
        files.get("field.yml")?.blame(self.field.check_links(self))?;
        let is_weapon = self.skills[self.training.first_weapon].weapon.is_some();
        files.get("training.yml")?.blame(require(is_weapon, "first_weapon", "is not a weapon"))?;
        if self.arenas.iter().all(|(_, arena)| arena.odds == 0) {
            return Err(Fault::new(Arena::FOLDER, "at least one arena needs odds above 0"));
        }
        Ok(())
    }

    fn check_skill(&self, skill: &Skill) -> Checked {
        let own = || {
            self.bonuses.iter().filter(|(_, bonus)| std::ptr::eq(&self.skills[bonus.skill], skill))
        };
        let enabled = own().filter(|(_, bonus)| bonus.is_enabled).count();
        require(
            enabled <= MOST_BONUSES,
            "bonuses",
            &format!("a skill may have {MOST_BONUSES} at most"),
        )?;
        let all_own = skill.recommended.iter().all(|listed| own().any(|(id, _)| id == *listed));
        require(all_own, "recommended", "names a bonus of another skill")
    }

    fn check_source(&self, id: SourceId) -> Checked {
        let Source { icon, figures, rules } = self.source(id);
        check_icon(icon)?;
        rules.check(id, figures)?;
        rules.effects().try_for_each(|effect| {
            let Effect::Apply(application) = effect else { return Ok(()) };
            let key = format!("apply {}", self.statuses.key(application.status));
            let timed = application.seconds.is_some();
            match self.statuses[application.status].lasts {
                Lasts::Slot => require(!timed, &key, "a class status takes no `seconds`"),
                Lasts::Toggled => require(!timed, &key, "a toggled status takes no `seconds`"),
                _ => require(timed, &key, "needs `seconds`"),
            }
        })
    }
}

fn check_count<T: Item>(catalog: &Catalog<T>, most: usize) -> Result<(), Fault> {
    if catalog.len() > most {
        return Err(Fault::new(T::FOLDER, format!("holds more than {most} {}", T::FOLDER)));
    }
    Ok(())
}

fn check_each<T: Item>(
    files: &Files,
    catalog: &Catalog<T>,
    check: impl Fn(&T) -> Checked,
) -> Result<(), Fault> {
    catalog.iter().try_for_each(|(id, item)| files.get(&catalog.path(id))?.blame(check(item)))
}
