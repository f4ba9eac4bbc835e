//! The date that decides the daily levels. Tests can set it.

use chrono::{NaiveDate, Utc};

#[cfg(test)]
thread_local! {
    /// Each test has its own thread, and runs its apps on that thread.
    static TEST_DATE: std::cell::Cell<Option<NaiveDate>> = const { std::cell::Cell::new(None) };
}

/// Returns today's date in UTC.
pub(crate) fn today() -> NaiveDate {
    #[cfg(test)]
    if let Some(date) = TEST_DATE.get() {
        return date;
    }
    Utc::now().date_naive()
}

/// Returns the minutes until the date changes in UTC, rounded up.
#[cfg(feature = "window")]
pub(crate) fn minutes_until_tomorrow() -> u32 {
    use chrono::Timelike;

    let now = Utc::now();
    24 * 60 - (60 * now.hour() + now.minute())
}

/// Sets the date for the rest of the current test. It is written as `2027-01-31`.
#[cfg(all(test, feature = "window"))]
pub(crate) fn set_today(date: &str) {
    TEST_DATE.set(Some(date.parse().unwrap()));
}
