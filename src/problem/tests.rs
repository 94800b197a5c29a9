use super::*;
use crate::support::random::Random;

#[test]
fn the_default_id_only_adds_a_title_and_limits_to_the_defaults() {
    let file = built_in(DEFAULT_ID).unwrap().settings().unwrap().to_file().unwrap();
    let keys: Vec<_> = file.lines().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(keys, ["title", "sides", "time-limit", "memory-limit", "judge"]);
}

#[test]
fn each_id_has_its_own_limits_and_allowances() {
    use Runtime::*;
    for id in built_ins().map(|it| it.id) {
        let problem = Problem::new(built_in(id).unwrap().settings().unwrap()).unwrap();
        let has_limits = problem.settings().has("time-limit") && problem.limits().memory.is_some();
        let is_unconfirmed = problem.limits().time_doubt == Some(Doubt::Unconfirmed);
        assert!(problem.name() == id && (has_limits || is_unconfirmed), "{id}");
    }
    for (id, flags, runtime, expected) in [
        ("openjudge-1792", &[][..], Native, (3000, 3000, 64)),
        ("ybt-1215", &[], Native, (1000, 1000, 128)),
        ("ybt-1215", &[], Python, (1000, 5000, 128)),
        ("ybt-1215", &[("time-limit", "1")], Python, (1000, 1000, 128)),
        ("openjudge-7218", &[], Python, (1000, 1000, 64)),
        ("openjudge-7218", &[], PyPy, (300, 300, 64)),
        ("poj-3984", &[], Native, (1000, 5000, 128)),
        ("poj-3984", &[("time-limit", "1")], Native, (1000, 1000, 128)),
        ("ybt-1255", &[], Native, (1000, 1000, 128)),
        ("bailian-3752", &[], Java, (1000, 5000, 64)),
        ("boj-7562", &[], Java, (3000, 3000, 528)),
        ("boj-7562", &[("time-limit", "1")], Python, (1000, 1000, 544)),
        ("boj-7562", &[("memory-limit", "9")], Python, (5000, 5000, 9)),
        ("hdu-1253", &[], Java, (4000, 4000, 64)),
        ("hdu-1253", &[("judge", "luogu")], Java, (2000, 2000, 32)),
    ] {
        let limits =
            crate::testing::problem(id).with(flags).unwrap().limits().allowing_for(runtime);
        let (time, most) = (limits.time.as_millis(), limits.most_time().as_millis());
        assert_eq!((time, most, limits.memory.unwrap() >> 20), expected, "{id} {flags:?}");
    }
    let sides = |id| built_in(id).unwrap().settings().unwrap().text("sides").to_owned();
    assert_eq!(["poj-2386", "ybt-1249"].map(sides), ["1..100", "1..110"]);
}

#[test]
fn limits_are_printed_rounded() {
    assert_eq!([30_723_276, 64 << 20].map(memory_in_words), ["29.3 MB", "64 MB"]);
    assert_eq!(time_in_words(std::time::Duration::from_millis(1140)), "1.14 s");
}

#[test]
fn any_value_survives_being_printed_and_read() {
    for value in ["", " ", " a ", "\"", "\"a\"", "# = x", "\u{3000}x", "a\tb"] {
        let mut settings = Settings::new("a");
        settings.set("otherwise", [value]);
        assert_eq!(
            Settings::parse("b", &settings.to_file().unwrap()).unwrap().text("otherwise"),
            value
        );
    }
}

#[test]
fn damaged_files_never_panic() {
    let files: Vec<_> = built_ins().map(|it| it.settings().unwrap().to_file().unwrap()).collect();
    let scraps =
        ["", "{", "}", "=", "\n", "/", "-", "+", "0", "99999999999999999999", "墙", "\"", " "];
    let mut random = Random::new(1);
    let mut valid = 0;
    for _ in 0..20_000 {
        let mut text: Vec<_> = files[random.below(files.len())].chars().collect();
        let at = random.below(text.len());
        text.splice(at..text.len().min(at + random.below(6)), random.pick(&scraps).chars());
        if let Ok(problem) = Settings::parse("a", &String::from_iter(text)).and_then(Problem::new) {
            valid += usize::from(!describe(&problem).is_empty());
        }
    }
    assert!((1000..19_000).contains(&valid), "{valid}");
}

#[test]
fn distances_are_written_as_the_standard_library_would() {
    let powers =
        (0..10).flat_map(|power| [10u32.pow(power) - 1, 10u32.pow(power), 10u32.pow(power) + 1]);
    let row: Vec<_> =
        powers.chain([u32::MAX, 1 << 30]).cycle().take(700).chain(0..20_000).collect();
    let mut text = Vec::new();
    writing::write_distances(&row, &mut text).unwrap();
    let expected: Vec<_> = row.iter().map(|&moves| (moves as i32).to_string()).collect();
    assert_eq!(String::from_utf8(text).unwrap(), expected.join(" "));
}

#[test]
fn a_dash_is_a_range_only_between_rising_letters_or_digits() {
    for (list, symbols) in [("a-d1-3", "abcd123"), ("A-C-E", "ABCDE"), ("-a-b-", "-ab-")] {
        assert_eq!(characters::expand(list), symbols);
    }
    for list in ["d-a", "a-Z", "a-a", "0-z", ".-#", "-", "a-"] {
        assert_eq!(characters::expand(list), list);
    }
    assert_eq!(characters::expand(&characters::list_of("a-z")), "az-");
}
