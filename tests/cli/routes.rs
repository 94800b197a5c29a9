use crate::harness::*;

const MARKED: &str = "3 5\nS.#.S\n..#..\n...T.\n";

#[test]
fn routes_in_both_notations() {
    let input = "2 3\n..#\n#..\n";
    assert_eq!(maze("--route letters", input).answer(), "4\nRDR\n");
    assert_eq!(maze("--route coords --count moves", input).answer(), "3\n0 0\n0 1\n1 1\n1 2\n");
    assert_eq!(maze("--route letters --to 0,0", input).answer(), "1\n\n");
    assert_eq!(maze("--route coords --to 0,2 --unreachable -7", input).answer(), "-7\n");
}

#[test]
fn dfs_takes_the_long_way_round_the_walled_room() {
    let cells = |algorithm| maze(&format!("{WALLED_ROOM} --algo {algorithm}"), "").answer();
    assert_eq!(["bfs", "dfs", "dfs-shortest"].map(cells), ["15\n", "45\n", "15\n"]);
}

#[test]
fn several_starts_set_out_at_once() {
    assert_eq!(maze("--from S --to T --route letters", MARKED).answer(), "4\nDDL\n");
    assert_eq!(maze("--open .ST --from 0,0 --from 2,2 --from 0,2", MARKED).answer(), "3\n");
    assert_eq!(maze("--open .ST --from 0,2", MARKED).answer(), "-1\n");
    assert_eq!(maze("--open .S --from T --to T", MARKED).answer(), "1\n");
}

#[test]
fn bad_ends_are_refused() {
    for (arguments, cause) in [
        ("--from S --to T --from 3,0", "the start 3,0 is outside the 3x5 maze"),
        ("--open .ST --to 0,5", "the goal 0,5 is outside"),
        ("--open .ST --from A", "no 'A' to mark the start"),
        ("--open .ST --to B", "no 'B' to mark the goal"),
        ("--from T --to S", "the goal 'S' occurs twice"),
        ("--from #", "a wall's character"),
        ("--from -1,0", "ROW,COL or one character"),
        ("--wall X --wall Y", "more than once"),
    ] {
        maze(arguments, MARKED).assert_refused(cause);
    }
}
