//! A day of the calendar, in UTC.

use std::fmt;
use std::str::FromStr;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Error, Result};
use serde::{Deserialize, Serialize};

const SECONDS_PER_DAY: u64 = 24 * 60 * 60;

/// A day from 1970 on. Its text is such as `2027-01-04`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Date(u32);

impl Date {
    /// The day that `time` falls on. A clock that is set before 1970 gives its first day.
    pub fn of(time: SystemTime) -> Self {
        let since = time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        Self((since.as_secs() / SECONDS_PER_DAY) as u32)
    }

    /// The days since the first of 1970.
    pub fn number(self) -> u32 {
        self.0
    }

    /// The day after.
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }

    /// The day before, unless this is the first.
    pub fn previous(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let midnight =
            SystemTime::UNIX_EPOCH + Duration::from_secs(u64::from(self.0) * SECONDS_PER_DAY);
        write!(f, "{:.10}", humantime::format_rfc3339_seconds(midnight).to_string())
    }
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let midnight = humantime::parse_rfc3339(&format!("{}T00:00:00Z", text.trim())).ok();
        midnight.map(Self::of).context("use a day from 1970 on as YYYY-MM-DD, such as 2027-01-31")
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

impl TryFrom<String> for Date {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}
