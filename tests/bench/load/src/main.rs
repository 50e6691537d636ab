//! The load of `tests/bench/host.py`. It shares its cores with the server, so it sends only requests made beforehand.
//!
//! `tablehost-load PORT CONNECTIONS CHARACTER HIT_POINTS MAXIMUM` calls a server on this computer. The first line of
//! its input holds the tables' tokens. Each further line is a command, answered with a line of JSON:
//!
//! - `mixed`, `reads` or `writes`, then `SECONDS TABLES`: calls the first so many tables in turn for so long, and gives
//!   each call's microseconds.
//! - `audit`: reads every table once, to see that it holds what the writes should have left.

mod table;

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{env, thread};

use tablehost_harness::http::Connection;

use self::table::{Character, Seat};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

#[derive(Clone, Copy)]
enum Mix {
    Mixed,
    Reads,
    Writes,
}

/// One connection's tables, which it calls in turn, one call at a time.
struct Caller<'a> {
    seats: Vec<Seat<'a>>,
    turn: usize,
}

/// In microseconds.
#[derive(Default)]
struct Timings {
    reads: Vec<u128>,
    writes: Vec<u128>,
}

fn main() -> ExitCode {
    run().inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [port, connections, name, hit_points, maximum] = &arguments[..] else {
        return Err("usage: tablehost-load PORT CONNECTIONS CHARACTER HIT_POINTS MAXIMUM".into());
    };
    let port = port.parse()?;
    let character = Character { name: name.clone(), hit_points: hit_points.parse()?, maximum: maximum.parse()? };
    let mut lines = io::stdin().lines();
    let tokens = lines.next().ok_or("no tokens were given")??;
    let tokens: Vec<&str> = tokens.split(' ').collect();
    let mut callers = deal(port, &tokens, connections.parse()?, &character);

    for line in lines {
        let answer = match line?.split(' ').collect::<Vec<_>>()[..] {
            ["audit"] => audit(port, &callers, tokens.len()).map(|()| "{}".to_owned())?,
            [mix, seconds, tables] => {
                let mix = match mix {
                    "mixed" => Mix::Mixed,
                    "reads" => Mix::Reads,
                    "writes" => Mix::Writes,
                    _ => return Err(format!("{mix} is not mixed, reads or writes").into()),
                };
                round(port, &mut callers, mix, Duration::try_from_secs_f64(seconds.parse()?)?, tables.parse()?)?
            }
            _ => return Err("a command is `audit`, or `MIX SECONDS TABLES`".into()),
        };
        writeln!(io::stdout(), "{answer}")?;
    }
    Ok(())
}

/// Each table has one connection, unless there are too few to go round: then every connection calls them all.
fn deal<'a>(port: u16, tokens: &[&str], connections: u32, character: &'a Character) -> Vec<Caller<'a>> {
    let count = connections as usize;
    let others = if tokens.len() < count { connections - 1 } else { 0 };
    let caller = |number| {
        let own = tokens.iter().enumerate().filter(|(table, _)| others > 0 || table % count == number);
        let mut seats: Vec<_> = own.map(|(table, token)| Seat::new(port, table, token, character, others)).collect();
        // So that reads and writes are mixed at every moment, and not in waves.
        seats.iter_mut().skip(number % 2).step_by(2).for_each(|seat| seat.writes_next = true);
        Caller { seats, turn: 0 }
    };
    (0..count).map(caller).collect()
}

/// The connections are opened before the clock starts, and closed after it stops, so that an idle server has none.
fn round(port: u16, callers: &mut [Caller], mix: Mix, length: Duration, tables: usize) -> Result<String> {
    let connections = callers.iter().map(|_| Connection::open(port)).collect::<io::Result<Vec<_>>>()?;
    let (start, mut all) = (Instant::now(), Timings::default());
    thread::scope(|scope| -> Result<()> {
        let threads: Vec<_> = (callers.iter_mut().zip(connections))
            .map(|(caller, connection)| scope.spawn(move || caller.call(connection, mix, start + length, tables)))
            .collect();
        for thread in threads {
            let timings = thread.join().map_err(|_| "a caller panicked")??;
            all.reads.extend(timings.reads);
            all.writes.extend(timings.writes);
        }
        Ok(())
    })?;
    let seconds = start.elapsed().as_secs_f64();
    Ok(format!(r#"{{"seconds":{seconds},"reads":{:?},"writes":{:?}}}"#, all.reads, all.writes))
}

fn audit(port: u16, callers: &[Caller], tables: usize) -> Result<()> {
    let seats = || callers.iter().flat_map(|caller| &caller.seats);
    let mut taken = vec![0; tables];
    seats().for_each(|seat| taken[seat.table] += u32::from(seat.has_hurt));
    let mut connection = Connection::open(port)?;
    seats().try_for_each(|seat| seat.audit(&mut connection, taken[seat.table]))
}

impl Caller<'_> {
    fn call(&mut self, mut connection: Connection, mix: Mix, end: Instant, tables: usize) -> Result<Timings> {
        let in_use = self.seats.partition_point(|seat| seat.table < tables);
        let (mut timings, mut sent) = (Timings::default(), Instant::now());
        while in_use > 0 && sent < end {
            self.turn = (self.turn + 1) % in_use;
            let seat = &mut self.seats[self.turn];
            let writes = match mix {
                Mix::Mixed => seat.writes_next,
                Mix::Reads => false,
                Mix::Writes => true,
            };
            seat.writes_next ^= matches!(mix, Mix::Mixed);
            seat.call(&mut connection, writes).map_err(|error| format!("at table {}: {error}", seat.table))?;
            let now = Instant::now();
            (if writes { &mut timings.writes } else { &mut timings.reads }).push((now - sent).as_micros());
            sent = now;
        }
        Ok(timings)
    }
}
