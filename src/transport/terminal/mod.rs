//! The terminal transport: the same requests and screens, against the computer, with no clock.
//! It knows nothing of SQL or of the rules.

mod input;
mod print;
mod rivals;
mod tournament;

use std::io;
use std::io::{BufRead, Write};

use self::input::Typed;
use super::now;
use crate::app::{App, Request};
use crate::features::duel::DuelPress;
use crate::features::tournament::TournamentPress;
use crate::game::commands::{Argument, Invocation};
use crate::game::{Ability, Answer, Caller, Delivery, Person};
use crate::matches::{DuelMode, character_and_fight};
use crate::ui::{Link, Localizer, Screen, Tone, home_button, say};
use crate::units::{ChannelId, Language, Level, MessageId, RequestId, ServerId, UserId};

const SERVER: ServerId = ServerId(1);
const PLAYER: UserId = UserId(1);

pub struct Terminal<'a, W> {
    app: &'a App,
    language: Language,
    out: W,
    /// Whether `out` understands escape codes.
    styled: bool,
    rivals: rivals::Rivals,

    /// The screen whose numbers can be typed.
    current: Screen,
    /// The one that would still be on screen above it, on Discord.
    behind: Option<Screen>,
    /// The words of a second message for the player, to print after the screen.
    aside: Option<String>,
}

impl<'a, W: Write> Terminal<'a, W> {
    pub fn new(app: &'a App, language: Language, seed: u64, out: W, styled: bool) -> Self {
        let rivals = rivals::Rivals::new(seed);
        Self {
            app,
            language,
            out,
            styled,
            rivals,
            current: Screen::default(),
            behind: None,
            aside: None,
        }
    }

    /// Plays until the player leaves or the input ends. The game is saved at every step.
    pub async fn run(&mut self, input: impl BufRead) -> io::Result<()> {
        let mut lines = input
            .split(b'\n')
            .map(|line| line.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()));
        self.print(&say!(self.tr(), "play-welcome"))?;
        let own =
            character_and_fight(&self.app.game, SERVER, PLAYER).await.map_err(io::Error::other)?;
        let language = Argument::Integer(i64::from(self.language == Language::English));
        let settings = Invocation::new("admin reglages").with("langue", language);
        self.send(self.player(), Request::Command(settings)).await;
        let mut pending = None;
        match own {
            None => pending = self.offer_head_start(&mut lines).await?,
            Some((_, Some(fight))) if fight.spec.is_hunt() => self.ask(bare("chasse")).await?,
            Some((_, Some(_))) => self.ask(bare("combat")).await?,
            Some((_, None)) => self.ask(bare("jouer")).await?,
        }
        self.print(&say!(self.tr(), "play-hint"))?;
        while let Some(line) =
            pending.take().map_or_else(|| self.prompt(&mut lines), |line| Ok(Some(line)))?
        {
            let offered = print::offered(&self.current);
            match input::parse(&line, &offered, &self.player(), &self.app.game.locales) {
                Typed::Nothing => {}
                Typed::Quit => break,
                Typed::Back => match self.behind.take() {
                    Some(screen) => self.show(screen)?,
                    None => {
                        self.print(&say!(self.tr(), "play-no-such-button", count = offered.len()))?
                    }
                },
                Typed::Unknown(text) => {
                    self.print(&say!(self.tr(), text, count = offered.len()))?
                }
                Typed::Request(request) => self.play(request).await?,
            }
        }
        self.print(&say!(self.tr(), "play-goodbye"))
    }

    /// What takes a second player on Discord gets one of the computer's.
    async fn play(&mut self, request: Request) -> io::Result<()> {
        if !matches!(&request, Request::Press(id) if id.decode::<Link>().is_none()) {
            self.behind = None;
        }
        match &request {
            Request::Command(input) if input.name == "combat" => self.duel(input.clone()).await,
            Request::Command(input) if input.name.ends_with("tournoi") => {
                self.hold_tournament(input.clone()).await
            }
            Request::Press(id) if id.decode() == Some(Link::Tournament) => self.play_on().await,
            Request::Press(id) if matches!(id.decode(), Some(TournamentPress::Ready(..))) => {
                self.send(self.player(), request).await;
                self.play_on().await
            }
            Request::Command(input) if input.flag("groupe") => self.party(request).await,
            Request::Command(input) if input.name == "aide" => {
                self.print(&say!(self.tr(), "play-help"))?;
                self.ask(request).await
            }
            Request::Press(id) if id.decode() == Some(Link::Duel) => {
                self.duel(Invocation::new("combat")).await
            }
            Request::Press(id) if let Some(DuelPress::Offer(format)) = id.decode() => {
                let flags = [
                    ("amical", format.mode == DuelMode::Friendly),
                    ("egalise", format.mode == DuelMode::Levelled),
                    ("integral", format.mode == DuelMode::Integral),
                    ("terrain", format.on_field),
                ];
                let flag =
                    |input: Invocation, (name, is_on)| input.with(name, Argument::Flag(is_on));
                self.duel(flags.into_iter().fold(Invocation::new("combat"), flag)).await
            }
            Request::Press(id) if matches!(id.decode(), Some(Link::Gather(_))) => {
                self.party(request).await
            }
            _ => self.ask(request).await,
        }
    }

    async fn set_level(&mut self, of: Person, level: Level) {
        let input = Invocation::new("admin niveau").with("utilisateur", Argument::User(of));
        let input = input.with("niveau", Argument::Integer(level.0.into()));
        self.send(self.player(), Request::Command(input)).await;
    }

    /// Returns the line that was typed, if it was a command rather than an answer.
    async fn offer_head_start(
        &mut self,
        lines: &mut impl Iterator<Item = io::Result<String>>,
    ) -> io::Result<Option<String>> {
        let level = self.app.game.content.duels.min_level;
        self.print(&say!(self.tr(), "play-head-start", level = level.0))?;
        let line = self.prompt(lines)?.unwrap_or_default();
        if !matches!(line.trim().to_lowercase().as_str(), "n" | "non" | "no" | "2") {
            self.set_level(self.player(), level).await;
        }
        self.ask(bare("jouer")).await?;
        Ok(line.trim().starts_with('/').then_some(line))
    }

    /// The player's request, then the computer's answers to it. Only the last board is printed.
    async fn ask(&mut self, request: Request) -> io::Result<()> {
        let mut screen = self.send(self.player(), request).await;
        while let Some((rival, press)) = self.next_rival_press().await {
            screen = self.send(rival, Request::Press(press)).await.or(screen);
        }
        screen.map_or(Ok(()), |screen| self.show(screen))
    }

    fn show(&mut self, screen: Screen) -> io::Result<()> {
        // A note leaves the last numbers usable, as it leaves the last message on Discord.
        if screen.title.is_empty() && screen.export.is_none() && screen.tone == Tone::Warning {
            self.print(&screen.body)?;
        } else {
            self.print(&print::screen(&screen))?;
            if self.behind.is_some() {
                self.print(&say!(self.tr(), "play-back"))?;
            }
            self.current = screen;
        }
        self.aside.take().map_or(Ok(()), |aside| self.print(&aside))
    }

    /// Hands a request to the app, reports every board as shown, and returns the screen to print.
    async fn send(&mut self, person: Person, request: Request) -> Option<Screen> {
        let now = now();

        let caller = Caller {
            manages_server: true,
            lacking: vec![Ability::Threads, Ability::ManageRoles],
            language: Some(self.language),
            request: Some(RequestId(self.app.game.mint_id(now))),
            ..Caller::new(SERVER, ChannelId(1), person)
        };
        self.catch_up().await;
        let reply = self.app.handle(&caller, request, now).await;
        // Nobody here needs a ping, or a public message.
        for delivery in self.app.empty_outbox(now, |_| true, usize::MAX).await {
            match delivery {
                Delivery::Send(message) => self.app.sent(&message, None, now).await,
                Delivery::Post(post) => self.app.posted(&post, Ok(MessageId(1)), now).await,
                _ => {}
            }
        }
        if caller.person.id == PLAYER {
            self.aside = reply.aside.map(|aside| aside.body);
        }
        let (mut screen, receipt) = match reply.answer? {
            Answer::Private(screen) if caller.person.id == PLAYER && !screen.title.is_empty() => {
                self.behind.get_or_insert_with(|| self.current.clone());
                (screen, None)
            }
            Answer::Private(screen) | Answer::Page(screen) | Answer::Public(screen) => {
                (screen, None)
            }
            Answer::Post(post, screen) => {
                self.app.posted(&post, Ok(MessageId(1)), now).await;
                (screen, None)
            }
            Answer::Board { screen, receipt, .. } | Answer::Redraw { screen, receipt } => {
                (screen, Some(receipt))
            }
        };
        for delivery in reply.deliveries {
            let Delivery::Board { screen: board, receipt: drawn, .. } = delivery else { continue };
            self.app.shown(drawn, Some(MessageId(drawn.id.0)), now).await;
            if receipt.is_none() {
                (screen, self.behind) = (board, None);
            }
        }
        if let Some(receipt) = receipt {
            self.app.shown(receipt, Some(MessageId(receipt.id.0)), now).await;
        }
        self.rivals.notice(&screen);
        // Nobody shares a board here, so a last one may lead home too.
        let home = home_button(self.tr());
        let is_over = matches!(screen.tone, Tone::Success | Tone::Faded);
        let leads_home = screen.all_buttons().any(|it| it.press == home.press);
        Some(if is_over && !leads_home { screen.and_button(home) } else { screen })
    }

    async fn catch_up(&self) {
        while self.app.run_jobs(now(), |_| true).await {}
    }

    fn tr(&self) -> Localizer<'a> {
        self.app.game.locales.speak(self.language)
    }

    fn player(&self) -> Person {
        Person { id: PLAYER, name: say!(self.tr(), "play-player"), is_bot: false }
    }

    fn print(&mut self, markdown: &str) -> io::Result<()> {
        writeln!(self.out, "{}\n", print::plain(markdown, self.styled, now(), self.tr()))
    }

    fn prompt(
        &mut self,
        lines: &mut impl Iterator<Item = io::Result<String>>,
    ) -> io::Result<Option<String>> {
        write!(self.out, "> ")?;
        self.out.flush()?;
        let line = lines.next().transpose()?;
        writeln!(self.out)?;
        Ok(line)
    }
}

fn bare(command: &str) -> Request {
    Request::Command(Invocation::new(command))
}
