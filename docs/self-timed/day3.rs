// A self-timed rival for day3-part1. black_box, from Rust 1.66, keeps the compiler from solving only once.
use std::{env, hint::black_box, io, time::Instant};

fn solve(text: &str) -> u32 {
    let priority = |b: u8| if b >= b'a' { b - b'a' + 1 } else { b - b'A' + 27 };
    let set = |half: &str| half.bytes().fold(0u64, |set, b| set | 1 << priority(b));
    let halves = text.lines().map(|line| line.split_at(line.len() / 2));
    halves.map(|(a, b)| (set(a) & set(b)).trailing_zeros()).sum()
}

fn main() {
    let all = io::read_to_string(io::stdin()).unwrap();
    let mut reports: Vec<_> = all.split('\0').map(|text| (text, 0, 0)).collect();
    for _ in 0..env::var("RUNNER_REPEAT").unwrap().parse::<u64>().unwrap() {
        for (text, answer, ns) in &mut reports {
            let start = Instant::now();
            *answer = black_box(solve(black_box(text)));
            *ns += start.elapsed().as_nanos();
        }
    }
    for (_, answer, ns) in reports {
        println!(r#"{{"answer": {answer}, "ns": {}}}"#, ns.max(1));
    }
}
