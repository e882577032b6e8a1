//! What the kernel has counted for a process.

use std::fs;
use std::time::{Duration, Instant};

use crate::rig::Process;

/// Rates per second, over all threads.
pub struct Usage {
    pub cpu_ms: f64,
    pub wakeups: f64,
    pub writes: f64,
}

impl Usage {
    /// What `process` uses between this call and the call of its result.
    pub fn start(process: &Process) -> impl FnOnce() -> Self + use<> {
        let folder = format!("/proc/{}", process.0.id());
        let (before, started) = (Self::totals(&folder), Instant::now());
        move || {
            let (after, seconds) = (Self::totals(&folder), started.elapsed().as_secs_f64());
            Self {
                cpu_ms: (after.cpu_ms - before.cpu_ms) / seconds,
                wakeups: (after.wakeups - before.wakeups) / seconds,
                writes: (after.writes - before.writes) / seconds,
            }
        }
    }

    pub fn over(process: &Process, time: Duration) -> Self {
        let stop = Self::start(process);
        std::thread::sleep(time);
        stop()
    }

    fn totals(folder: &str) -> Self {
        let sum = |file: &str, label: &str| {
            let threads = fs::read_dir(format!("{folder}/task")).unwrap().flatten();
            let texts =
                threads.filter_map(|thread| fs::read_to_string(thread.path().join(file)).ok());
            texts.map(|text| figure(&text, label)).sum::<f64>()
        };
        let wakeups = sum("status", "\nvoluntary_ctxt_switches:");
        Self { cpu_ms: sum("schedstat", "") / 1e6, wakeups, writes: sum("io", "syscw:") }
    }
}

/// Resident memory in MiB.
pub fn memory(process: &Process) -> f64 {
    figure(&process.proc("status"), "VmRSS:") / 1024.0
}

/// The part of it that is not a file's pages, which the kernel shares and can drop.
pub fn private_memory(process: &Process) -> f64 {
    figure(&process.proc("status"), "RssAnon:") / 1024.0
}

fn figure(text: &str, label: &str) -> f64 {
    text.split_once(label).unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
}

pub fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

pub fn median(samples: impl Iterator<Item = f64>) -> f64 {
    let mut samples: Vec<f64> = samples.collect();
    samples.sort_by(f64::total_cmp);
    samples.get(samples.len() / 2).copied().unwrap_or(f64::NAN)
}
