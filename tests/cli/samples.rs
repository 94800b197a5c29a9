use crate::harness::*;
use std::fs;

#[test]
fn every_sample_gives_its_answer() {
    for folder in files_in("samples") {
        let files = files_in(&folder);
        assert!(!files.is_empty());
        let name = folder.file_name().unwrap().to_str().unwrap();
        let has_own_answer = name == "routes" || !needs_reference(name);
        let arguments = match name {
            "routes" => "--open 0 --wall 1 --from 1,1 --to 8,8".to_owned(),
            id => format!("--problem {id}"),
        };
        for pair in files.chunks(2) {
            let names = ["in", "out"].map(|extension| pair[0].with_extension(extension));
            assert_eq!(pair, names, "a sample folder holds NAME.in and NAME.out, and nothing else");
            let [input, expected] = names.map(|name| fs::read_to_string(name).unwrap());
            let run = maze(&arguments, &input);
            if has_own_answer {
                assert_eq!(run.answer(), expected, "{:?}", pair[0]);
            } else {
                run.assert_refused("reference");
            }
        }
    }
}
