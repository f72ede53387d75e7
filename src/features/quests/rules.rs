//! Drawing a player's quests, counting toward them, and the streak.

use super::store::{DrawnQuest, QuestLog, Streak};
use super::ways::Reach;
use crate::content::{Content, Quest};
use crate::engine::SeededDice;
use crate::game::ServerSettings;
use crate::player::Character;
use crate::units::{Moment, ServerId};
use crate::world::draw_weighted;
use crate::world::time::calendar::{Day, day_number, week_number};

/// A draw follows from the player and the day alone, so it is the same whether it is saved or not.
#[derive(Clone, Copy)]
pub struct QuestGiver<'a> {
    pub reach: Reach<'a>,
    pub day: i32,
    seed: u64,
}

impl<'a> QuestGiver<'a> {
    pub fn new(
        content: &'a Content,
        character: &'a Character,
        (server, settings): (ServerId, &'a ServerSettings),
        now: Moment,
    ) -> Self {
        let today = Some(Day::around(now, &settings.time_zone));
        Self {
            reach: Reach { content, character, settings, today },
            day: day_number(now, &settings.time_zone),
            seed: server.0.rotate_left(32) ^ character.user.0,
        }
    }

    /// Draws for a new day or week, and in place of what the data or the settings no longer allow.
    /// A change of time zone never brings a day back.
    pub fn renewed(self, mut log: QuestLog) -> QuestLog {
        if log.day < Some(self.day) {
            let is_same_week = log.day.map(week_number) == Some(week_number(self.day));
            let weekly = log.weekly.filter(|_| is_same_week);
            log =
                QuestLog { day: Some(self.day), weekly, streak: log.streak, ..QuestLog::default() };
        }
        self.replace_daily(&mut log, |it| self.is_void(it));
        while log.daily.len() < self.reach.content.quest_rules.daily.into()
            && let Some(drawn) = self.draw(&log, false)
        {
            log.daily.push(drawn);
        }
        if log.weekly.as_ref().is_none_or(|it| self.is_void(it)) {
            log.weekly = self.draw(&log, true);
        }
        log
    }

    /// A boss can fall before it shows the move that a quest asks for, and then takes a trail. Call this
    /// once the fight is counted, or its own victory would be lost.
    pub fn replace_out_of_reach(self, log: &mut QuestLog) {
        let has_way = |it: &DrawnQuest| {
            it.quest(self.reach.content).is_some_and(|quest| self.reach.way(quest).is_some())
        };
        self.replace_daily(log, |it| it.done == 0 && !has_way(it));
    }

    /// A paid quest keeps its place, which names its ledger row.
    fn replace_daily(self, log: &mut QuestLog, must_go: impl Fn(&DrawnQuest) -> bool) {
        for place in 0..log.daily.len() {
            if must_go(&log.daily[place])
                && let Some(other) = self.draw(log, false)
            {
                log.daily[place] = other;
            }
        }
    }

    fn is_void(self, drawn: &DrawnQuest) -> bool {
        let some_day = Reach { today: None, ..self.reach };
        !drawn.is_paid && drawn.quest(self.reach.content).and_then(|it| some_day.way(it)).is_none()
    }

    /// None that is in the log, and if possible of a feat that the day doesn't ask for yet.
    pub fn draw(self, log: &QuestLog, weekly: bool) -> Option<DrawnQuest> {
        let (content, quests) = (self.reach.content, &self.reach.content.quests);
        let reach = Reach { today: self.reach.today.filter(|_| !weekly), ..self.reach };
        let days_left =
            (self.day..).take_while(|it| week_number(*it) == week_number(self.day)).count() as i32;
        let is_drawn = |id| log.all().any(|it| it.key == quests.key(id));
        let open: Vec<_> = (quests.iter())
            .filter(|(id, it)| it.weekly == weekly && it.odds > 0 && !is_drawn(*id))
            .filter(|(_, it)| i32::from(it.min_days) <= days_left && reach.way(it).is_some())
            .collect();
        let asked: Vec<_> = log.daily.iter().filter_map(|it| it.quest(content)).collect();
        let is_new =
            |quest: &Quest| asked.iter().all(|it| it.objective.feat != quest.objective.feat);
        let can_vary = !weekly && open.iter().any(|(_, it)| is_new(it));
        let odds: Vec<_> =
            open.iter().map(|(_, it)| if can_vary && !is_new(it) { 0 } else { it.odds }).collect();
        let series =
            (self.day as u64) << 16 | u64::from(log.rerolls) << 8 | log.all().count() as u64;
        let place = (!open.is_empty())
            .then(|| draw_weighted(&odds, &mut SeededDice::series(self.seed, series)))?;
        Some(DrawnQuest { key: quests.key(open[place].0).to_owned(), done: 0, is_paid: false })
    }
}

impl DrawnQuest {
    pub fn quest<'a>(&self, content: &'a Content) -> Option<&'a Quest> {
        content.quests.find(&self.key).map(|id| &content.quests[id])
    }
}

impl QuestLog {
    /// The week's comes last.
    pub fn all(&self) -> impl Iterator<Item = &DrawnQuest> {
        self.daily.iter().chain(&self.weekly)
    }

    pub fn today(&self) -> i32 {
        self.day.unwrap_or_default()
    }

    /// The days before today count, so it is the same for each of today's quests.
    pub fn streak_bonus(&self, content: &Content) -> f64 {
        let rules = &content.quest_rules.streak;
        let before = self.streak.lengthened(content, self.today()).days.saturating_sub(1);
        rules.bonus_per_day * f64::from(before.min(rules.most_days))
    }

    pub fn gems(&self, content: &Content, quest: &Quest) -> i64 {
        let bonus = if quest.weekly { 0.0 } else { self.streak_bonus(content) };
        (f64::from(quest.gems) * (1.0 + bonus)).round() as i64
    }
}

impl Streak {
    /// 0 once it is broken.
    pub fn days_on(self, content: &Content, day: i32) -> u32 {
        let pause = i32::from(content.quest_rules.streak.forgives_every_days);
        let is_forgiven = self.forgiven_day.is_none_or(|last| day - 1 - last >= pause);
        match day - self.last_day {
            ..=1 => self.days,
            2 if is_forgiven => self.days,
            _ => 0,
        }
    }

    /// Once a quest is done that day.
    pub fn lengthened(self, content: &Content, day: i32) -> Self {
        match (self.days_on(content, day), day - self.last_day) {
            (0, _) => Self { days: 1, last_day: day, forgiven_day: None },
            (_, ..=0) => self,
            (days, 1) => Self { days: days + 1, last_day: day, ..self },
            (days, _) => Self { days: days + 1, last_day: day, forgiven_day: Some(day - 1) },
        }
    }
}
