// {{task}}
// {{check}}
// nqueen 8

use std::io;

fn count_solutions(n: usize) -> u64 {
    // TODO: {{search}}
    0
}

// {{io}}
fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    let n = line.trim().parse().unwrap();
    println!("{}", count_solutions(n));
}
