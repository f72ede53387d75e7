//! The terminal transport: the same requests and screens, against the computer, with no clock.
//! It knows nothing of SQL or of the rules.

mod input;
mod print;
mod rivals;

use std::io::{self, BufRead, Write};

use input::Input;

use crate::app::{Answer, App, Delivery, Who};
use crate::game::{Caller, Person};
use crate::screen::{AdminRequest, Press, Request, Screen, Words, say};
use crate::store::formats::Setting;
use crate::units::{ChannelId, Language, MessageId, Moment, RequestId, ServerId, UserId};

const SERVER: ServerId = ServerId(1);
const PLAYER: UserId = UserId(1);

pub struct Terminal<'a, W> {
    app: &'a App,
    language: Language,
    out: W,
    /// Whether `out` understands escape codes.
    styled: bool,
    rivals: rivals::Rivals,
    last_request: u64,
    /// What the numbers on screen stand for.
    offered: Vec<Press>,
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
            last_request: 0,
            offered: Vec::new(),
            aside: None,
        }
    }

    /// Plays until the player leaves or the input ends. The game is saved at every step.
    pub async fn run(&mut self, input: impl BufRead) -> io::Result<()> {
        let mut lines = input
            .split(b'\n')
            .map(|line| line.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()));
        self.print(&say!(self.words(), "play-welcome"))?;
        let sheet = self.app.game.sheet(SERVER, PLAYER).await.map_err(io::Error::other)?;
        let language = AdminRequest::Settings(vec![Setting::Language(self.language)]);
        self.send(self.player(), Request::Admin(language)).await;
        let mut pending = None;
        match sheet {
            None => pending = self.offer_head_start(&mut lines).await?,
            Some(sheet) if sheet.is_hunting => {
                self.ask(Request::Hunt { zone: None, party: false }).await?
            }
            Some(sheet) if sheet.in_fight => {
                self.ask(Request::Challenge { opponent: None, options: Default::default() }).await?
            }
            Some(_) => self.ask(Request::Profile { of: None }).await?,
        }
        self.print(&say!(self.words(), "play-hint"))?;
        while let Some(line) =
            pending.take().map_or_else(|| self.prompt(&mut lines), |line| Ok(Some(line)))?
        {
            match input::parse(&line, &self.offered, &self.player()) {
                Input::Nothing => {}
                Input::Quit => break,
                Input::Help => {
                    self.print(&say!(self.words(), "play-help"))?;
                    self.ask(Request::Help).await?
                }
                Input::Unknown(text) => {
                    self.print(&say!(self.words(), text, count = self.offered.len()))?
                }
                Input::Request(Request::Press(Press::Duel)) => {
                    self.duel(None, Default::default()).await?
                }
                Input::Request(
                    request
                    @ (Request::Hunt { party: true, .. } | Request::Press(Press::Gather(_))),
                ) => self.party(request).await?,
                Input::Request(request) => self.ask(request).await?,
                Input::Duel { class, options } => self.duel(class.as_deref(), options).await?,
            }
        }
        self.print(&say!(self.words(), "play-goodbye"))
    }

    /// Returns the line that was typed, if it was a command rather than an answer.
    async fn offer_head_start(
        &mut self,
        lines: &mut impl Iterator<Item = io::Result<String>>,
    ) -> io::Result<Option<String>> {
        let level = self.app.game.content.duels.min_level.0;
        self.print(&say!(self.words(), "play-head-start", level = level))?;
        let line = self.prompt(lines)?.unwrap_or_default();
        if !matches!(line.trim().to_lowercase().as_str(), "n" | "non" | "no" | "2") {
            let request = AdminRequest::Level { of: self.player(), level: level.into() };
            self.send(self.player(), Request::Admin(request)).await;
        }
        self.ask(Request::ChooseClass { class: None }).await?;
        Ok(line.trim().starts_with('/').then_some(line))
    }

    /// The player's request, then the computer's answers to it. Only the last board is printed.
    async fn ask(&mut self, request: Request) -> io::Result<()> {
        let mut screen = self.send(self.player(), request).await;
        while let Some((rival, press)) = self.next_rival_press().await {
            screen = self.send(rival, Request::Press(press)).await.or(screen);
        }
        screen.map_or(Ok(()), |screen| self.show(&screen))
    }

    fn show(&mut self, screen: &Screen) -> io::Result<()> {
        // A note has no buttons, and leaves the last ones usable as it would on Discord.
        if !screen.rows.is_empty() {
            self.offered = print::offered(screen);
        }
        self.print(&print::screen(screen))?;
        self.aside.take().map_or(Ok(()), |aside| self.print(&aside))
    }

    /// Hands a request to the app, reports every board as shown, and returns the screen to print.
    async fn send(&mut self, person: Person, request: Request) -> Option<Screen> {
        let now = now();
        self.last_request = (self.last_request + 1).max(now.0.cast_unsigned() << 12);
        let caller = Caller {
            server: SERVER,
            channel: ChannelId(1),
            parent_channel: None,
            person,
            manages_server: true,
            roles: Vec::new(),
        };
        let who = Who {
            caller,
            language: Some(self.language),
            request: Some(RequestId(self.last_request)),
        };
        self.app.turn_seasons(now, |_| true).await;
        let reply = self.app.handle(&who, request, now).await;
        if who.caller.person.id == PLAYER {
            self.aside = reply.aside.map(|aside| aside.body);
        }
        let (screen, receipt) = match reply.answer? {
            Answer::Private(screen) | Answer::Replace(screen) => (screen, None),
            Answer::Post { screen, receipt, .. } | Answer::Redraw { screen, receipt } => {
                (screen, Some(receipt))
            }
        };
        let delivered = reply.deliveries.iter().filter_map(|delivery| match delivery {
            Delivery::Board { receipt, .. } => Some(*receipt),
            _ => None,
        });
        for receipt in delivered.chain(receipt) {
            self.app.shown(receipt, Some(MessageId(receipt.fight.0)), now).await;
        }
        self.rivals.notice(&screen);
        Some(screen)
    }

    fn words(&self) -> Words<'a> {
        self.app.texts.speak(self.language)
    }

    fn player(&self) -> Person {
        Person { id: PLAYER, name: say!(self.words(), "play-player"), is_bot: false }
    }

    fn print(&mut self, markdown: &str) -> io::Result<()> {
        writeln!(self.out, "{}\n", print::plain(markdown, self.styled, now(), self.words()))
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

fn now() -> Moment {
    jiff::Timestamp::now().into()
}
