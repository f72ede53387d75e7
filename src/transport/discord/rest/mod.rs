//! The one way out for calls made with the bot's token, to Discord or to a proxy alike.
//!
//! serenity builds each request, and its own limiter is off: it does not pace the calls of a second, it
//! forgets a long wait, and with a proxy it would not run at all.

mod clock;
mod error;
mod pacer;

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use reqwest::header::{DATE, RETRY_AFTER};
use reqwest::{Client, Response, StatusCode};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serenity::all::CreateAttachment;
use serenity::http::{
    ErrorResponse, Http, HttpError, LightMethod, Multipart, MultipartUpload, Request, Route,
};
use tokio::sync::Mutex;
use tokio::time::{sleep, timeout};

use self::clock::DiscordClock;
use self::pacer::{Bucket, Pacer};
use super::locked;

pub use error::CallError;

/// Shorter than the game waits for a report.
pub const CALL_TIMEOUT: Duration = Duration::from_secs(10);
/// A longer wait is left to the caller, whose message would be stale by then.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

pub struct Rest {
    client: Client,
    token: String,
    proxy: Option<String>,
    rate: NonZeroU32,
    pacer: Pacer,
    /// Calls leave in the order that they came.
    queue: Mutex<()>,
    /// One call at a time for each route and channel, since only its answer tells whether the next may go.
    route_locks: std::sync::Mutex<HashMap<Bucket, Arc<Mutex<()>>>>,
    waiting: AtomicUsize,
    pub clock: DiscordClock,
}

impl Rest {
    pub fn new(client: Client, http: &Http, rate: NonZeroU32) -> Self {
        Self {
            client,
            token: http.token().to_owned(),
            proxy: http.proxy.clone(),
            rate,
            pacer: Pacer::new(rate, Default::default()),
            queue: Mutex::default(),
            route_locks: Default::default(),
            waiting: AtomicUsize::new(0),
            clock: DiscordClock::default(),
        }
    }

    /// How many more calls would leave within about half a second.
    pub fn room(&self) -> usize {
        (self.rate.get() as usize).div_ceil(2).saturating_sub(self.waiting.load(Relaxed))
    }

    /// No call waits for its turn.
    pub fn is_idle(&self) -> bool {
        self.waiting.load(Relaxed) == 0
    }

    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, CallError> {
        self.read(Request::new(route, LightMethod::Get)).await
    }

    pub async fn send<T: DeserializeOwned>(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: &impl Serialize,
    ) -> Result<T, CallError> {
        let body = serde_json::to_vec(body).map_err(serenity::Error::from)?;
        self.read(Request::new(route, method).body(Some(body))).await
    }

    /// As `send`, with the files that the body names: one at most.
    pub async fn upload<T: DeserializeOwned>(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: &impl Serialize,
        files: Vec<CreateAttachment>,
    ) -> Result<T, CallError> {
        if files.is_empty() {
            return self.send(method, route, body).await;
        }
        let payload_json = Some(serde_json::to_string(body).map_err(serenity::Error::from)?);
        let parts = Multipart {
            upload: MultipartUpload::Attachments(files),
            fields: Vec::new(),
            payload_json,
        };
        self.read(Request::new(route, method).multipart(Some(parts))).await
    }

    async fn read<T: DeserializeOwned>(&self, request: Request<'_>) -> Result<T, CallError> {
        Ok(self.call(request).await?.json().await.map_err(serenity::Error::from)?)
    }

    pub async fn call(&self, request: Request<'_>) -> Result<Response, CallError> {
        let method = request.method_ref().reqwest_method();
        let bucket = (request.route_ref().ratelimiting_bucket(), method.clone());
        let lane = self.lane(&bucket);
        let Ok(_alone) = timeout(LONGEST_WAIT, lane.lock()).await else {
            return Err(CallError::Limited(self.pacer.held_for(&bucket)));
        };
        for _ in 0..2 {
            self.take_turn(&bucket).await?;
            metrics::counter!("estoc_discord_calls_total").increment(1);
            let built = request.clone().build(&self.client, &self.token, self.proxy.as_deref())?;
            let response = built.send().await.map_err(serenity::Error::from)?;
            self.note_headers(&bucket, &response);
            if response.status().is_success() {
                return Ok(response);
            }
            let refusal = ErrorResponse::from_response(response, method.clone()).await;
            let error =
                CallError::from(serenity::Error::from(HttpError::UnsuccessfulRequest(refusal)));
            if error.status() != Some(StatusCode::TOO_MANY_REQUESTS) {
                return Err(error);
            }
        }
        Err(CallError::Limited(self.pacer.held_for(&bucket)))
    }

    fn lane(&self, bucket: &Bucket) -> Arc<Mutex<()>> {
        let mut route_locks = locked(&self.route_locks);
        route_locks.retain(|_, lane| Arc::strong_count(lane) > 1);
        route_locks.entry(bucket.clone()).or_default().clone()
    }

    async fn take_turn(&self, bucket: &Bucket) -> Result<(), CallError> {
        loop {
            match self.pacer.held_for(bucket) {
                wait if wait > LONGEST_WAIT => return Err(CallError::Limited(wait)),
                Duration::ZERO => {}
                wait => sleep(wait).await,
            }
            let _counted = Waiting::in_line(&self.waiting);
            let _first = self.queue.lock().await;
            while self.pacer.held_for(bucket).is_zero() {
                match self.pacer.take_slot() {
                    Ok(()) => return Ok(()),
                    Err(wait) => sleep(wait).await,
                }
            }
        }
    }

    /// Notes what an answer's headers say of the limits, and of the time.
    fn note_headers(&self, bucket: &Bucket, response: &Response) {
        let text = |name: &str| response.headers().get(name)?.to_str().ok();
        let limit = |name: &str| text(&format!("X-RateLimit-{name}"));
        let seconds = |text: &str| Duration::try_from_secs_f64(text.parse().ok()?).ok();
        if response.status() == StatusCode::TOO_MANY_REQUESTS {
            let wait = text(RETRY_AFTER.as_str()).and_then(seconds).unwrap_or(LONGEST_WAIT);
            self.pacer.hold(limit("Global").is_none().then(|| bucket.clone()), wait);
        } else if let (Some("0"), Some(wait)) =
            (limit("Remaining"), limit("Reset-After").and_then(seconds))
        {
            self.pacer.hold(Some(bucket.clone()), wait);
        }
        if let Some(date) = text(DATE.as_str()).and_then(|it| jiff::fmt::rfc2822::parse(it).ok()) {
            self.clock.start_from(date.timestamp().into(), Instant::now());
        }
    }
}

struct Waiting<'a>(&'a AtomicUsize);

impl<'a> Waiting<'a> {
    fn in_line(count: &'a AtomicUsize) -> Self {
        count.fetch_add(1, Relaxed);
        Self(count)
    }
}

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}
