use crate::harness::*;

const INPUT: &str = "3 3\n..#\n...\n#..\n";

#[test]
fn piped_pictures_are_plain_text() {
    assert_eq!(maze("draw", INPUT).answer(), "S.#\n**.\n#*G\nSuccess! 5 cells, 7 explored\n");
    assert_eq!(
        maze("draw --explored --count moves", INPUT).answer(),
        "So#\n**o\n#*G\nSuccess! 4 moves, 7 explored\n"
    );
    assert_eq!(
        maze("draw --glyphs cjk", INPUT).answer(),
        "人  墙\n人人  \n墙人人\nSuccess! 5 cells, 7 explored\n"
    );
}

#[test]
fn with_no_route_the_explored_cells_show() {
    assert_eq!(maze("draw", "1 5\n..#..\n").answer(), "So#.G\nFailed! No route, 2 explored\n");
}

#[test]
fn the_caption_fills_in_placeholders() {
    let caption =
        |flag| maze(&format!("draw --repeat counted {flag} #{{case}}"), "2\n1 1\n.\n1 1\n#\n");
    assert!(caption("--otherwise").answer().contains("Failed! #2,"));
    assert!(caption("--unreachable").answer().contains("Failed! #{case},"));
}

#[test]
fn svg_plays_only_when_asked() {
    let still = maze("draw --svg", INPUT).answer();
    assert!(
        still.starts_with("<svg ") && still.ends_with("</svg>\n") && !still.contains("<animate")
    );
    let moving = maze("draw --svg --animate --delay 100", INPUT).answer();
    assert_eq!(moving.matches(r#"dur="2.500s""#).count(), 5);
}

#[test]
fn the_manual_s_picture_is_what_its_command_makes() {
    let (generate, draw) = ("gen braided 15 41 --seed 4", "draw --explored --animate --svg");
    assert!(
        include_str!("../../docs/routes.md").contains(&format!("maze {generate} | maze {draw}"))
    );
    assert_eq!(
        maze(draw, &maze(generate, "").answer()).answer(),
        include_str!("../../docs/bfs.svg")
    );
}

#[test]
fn ask_repeats_its_question_after_a_bad_reply() {
    let arguments = "draw samples/routes/walled-room.in --open 0 --wall 1 --ask";
    let run = maze(arguments, "here\n0,0\n10,1\n1 1\n（8，8）\n");
    assert_eq!(run.stdout, maze(&format!("draw {WALLED_ROOM}"), "").answer());
    assert!(run.stderr.starts_with("  0 1 2 3 4 5 6 7 8 9\n0 # # "));
    assert_eq!(["Start (", "Goal ("].map(|prompt| run.stderr.matches(prompt).count()), [4, 1]);
    assert_eq!(maze(arguments, "1,1\n").status, Some(2));
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    for (arguments, cause) in [
        ("draw --animate", "--svg"),
        ("draw --delay 5", "needs --animate"),
        ("draw --svg --glyphs cjk", "does not apply"),
        ("draw --ask", "needs a FILE"),
        ("draw --route letters", "no option"),
        ("--svg", "no option"),
    ] {
        maze(arguments, INPUT).assert_refused(cause);
    }
    let large = format!("2049 2048\n{}", (".".repeat(2048) + "\n").repeat(2049));
    maze("draw --svg", &large).assert_refused("at most 4,194,304 cells");
}

#[test]
#[ignore = "needs `script`, for a terminal"]
fn a_terminal_gets_colour_unless_no_color_is_set() {
    for (no_color, has_colour) in [("", true), ("1", false)] {
        let mut script = std::process::Command::new("script");
        script.args(["-qec", "\"$MAZE\" draw samples/openjudge-2753/statement.in", "/dev/null"]);
        let screen = run(script.env("MAZE", MAZE).env("NO_COLOR", no_color), "").answer();
        assert!(screen.contains("S ") && screen.contains("\x1b[38;5;") == has_colour, "{screen:?}");
    }
}
