//! Folders of cases, as the many tools lay them out.
//!
//! One rule pairs the files: an answer's path is its input's, with `out` or `ans` in place of `in`.
//!
//! ```text
//!   1.in    in1.txt    in/1.txt    secret/A.IN
//!   1.out   ans1.txt   out/1.txt   secret/A.ANS
//! ```
//!
//! The one exception is Polygon's naming: `01` and `01.a`.

use super::verdict::tidy;
use crate::support::error::{Error, Result};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const INPUT_WORDS: [&str; 3] = ["in", "inp", "input"];
const ANSWER_WORDS: [&str; 5] = ["out", "output", "ans", "answer", "expected"];
const EXTENSIONS: [&str; 3] = ["in", "out", "ans"];
const MAX_DEPTH: usize = 4;
const SAVE_AS_UTF_8: &str = "PowerShell's `>` can write UTF-16; save it as UTF-8";

pub struct Sample {
    pub name: String,
    input: PathBuf,
    answers: Vec<PathBuf>,
}

/// The texts of a sample, or why they cannot be used.
pub type Texts = std::result::Result<(Vec<u8>, String), String>;

impl Sample {
    /// Unless an answer is needed, a missing one is empty.
    pub fn read(&self, needs_answer: bool) -> Result<Texts> {
        let mut texts = Vec::new();
        for path in [&self.input].into_iter().chain(&self.answers) {
            let bytes = fs::read(path).map_err(Error::unreadable(path))?;
            let Ok(text) = str::from_utf8(&bytes) else {
                return Ok(Err(format!("{path:?} is not UTF-8 text: {SAVE_AS_UTF_8}")));
            };
            // An editor may add a byte order mark or a Ctrl-Z, which no judge's file has.
            texts.push(text.trim_start_matches('\u{feff}').trim_end_matches('\x1a').to_owned());
        }
        let (input, name) = (texts.remove(0), &self.name);
        if let Some(index) = texts.iter().position(|answer| tidy(answer) != tidy(&texts[0])) {
            let (first, other) = (&self.answers[0], &self.answers[index]);
            return Ok(Err(format!("{first:?} and {other:?} differ; remove the wrong one")));
        }
        let answer = texts.into_iter().next().or((!needs_answer).then(String::new));
        Ok(match answer {
            // Windows saves a sample with CRLF line ends, and a judge sends it with LF.
            Some(answer) => Ok((input.replace("\r\n", "\n").into(), answer)),
            None if self.input.ends_with(format!("{name}.in")) => {
                Err(format!("there is no {name}.out or {name}.ans"))
            }
            None => Err("there is no file with `out` or `ans` in place of `in`".into()),
        })
    }
}

/// The cases of a folder in natural order, where 2 comes before 10; or the case of one input file.
pub fn samples_in(place: &Path) -> Result<Vec<Sample>> {
    let mut samples = if place.is_file() {
        // Its answer may be in the folder next door.
        let parent = place.parent().unwrap_or(place);
        let is_paired = parent.file_name().is_some_and(|name| role_of(name.as_ref()).is_some());
        let nearby = match parent.parent() {
            Some(root) if is_paired => pair(root, 1)?,
            _ => pair(parent, 0)?,
        };
        nearby.into_iter().filter(|sample| sample.input == place).collect()
    } else {
        // Subfolders count only if no case lies in the folder itself.
        let own = pair(place, 0)?;
        if own.is_empty() { pair(place, MAX_DEPTH)? } else { own }
    };
    // A stray `input.txt` among cases is not one of them.
    if samples.iter().any(|sample| !sample.answers.is_empty()) {
        samples.retain(|it| !it.answers.is_empty() || it.input.extension() == Some("in".as_ref()));
    }
    if samples.is_empty() {
        let hint = "a sample is an input and its answer, such as 1.in and 1.out, or in/1.txt and \
            out/1.txt; if they are in an archive, unpack it";
        return Err(Error::new(format!("{place:?} has no samples")).hint(hint));
    }
    samples.sort_by_cached_key(|sample| (natural_key(&sample.name), sample.name.clone()));
    Ok(samples)
}

/// The files whose paths differ only in their words for input and answer.
#[derive(Default)]
struct Group {
    inputs: Vec<PathBuf>,
    answers: Vec<PathBuf>,
}

/// Finds the samples in `root`, and in the subfolders up to `depth` below it.
fn pair(root: &Path, depth: usize) -> Result<Vec<Sample>> {
    let mut groups: BTreeMap<String, Group> = BTreeMap::new();
    let mut folders = vec![(PathBuf::new(), depth)];
    while let Some((folder, depth)) = folders.pop() {
        let whole = Path::new(".").join(root).join(&folder);
        for entry in fs::read_dir(&whole).map_err(Error::unreadable(root))?.flatten() {
            let path = folder.join(entry.file_name());
            // A zip that was made on a Mac has a second, binary file for each real one.
            let name = entry.file_name();
            if name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX" {
                continue;
            }
            let is_polygon_answer = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("a"))
                && entry.path().with_extension("").is_file();
            if entry.path().is_dir() {
                folders.extend((depth > 0).then(|| (path, depth - 1)));
            } else if is_polygon_answer {
                let group = groups.entry(path.display().to_string()).or_default();
                group.inputs.push(path.with_extension(""));
                group.answers.push(path);
            } else if let Some((key, is_answer)) = role_of(&path) {
                let group = groups.entry(key).or_default();
                if is_answer { &mut group.answers } else { &mut group.inputs }.push(path);
            }
        }
    }
    let mut samples = Vec::new();
    for Group { inputs, mut answers } in groups.into_values() {
        answers.sort();
        for input in &inputs {
            // `in.in` and `out.in` are two cases, each with the answer that shares its stem.
            let is_own = |answer: &&PathBuf| {
                inputs.len() == 1 || answer.with_extension("") == input.with_extension("")
            };
            let has_in = input.extension().is_some_and(|it| it.eq_ignore_ascii_case("in"));
            let name = if has_in { input.with_extension("") } else { input.clone() };
            samples.push(Sample {
                name: name.display().to_string(),
                input: root.join(input),
                answers: answers.iter().filter(is_own).map(|answer| root.join(answer)).collect(),
            });
        }
    }
    Ok(samples)
}

/// The path with `*` for each word that means input or answer, and whether the last such word means
/// answer. So `out/1.txt` gives `*/1.txt` and true.
fn role_of(path: &Path) -> Option<(String, bool)> {
    let is_role = |word: &str| INPUT_WORDS.contains(&word) || ANSWER_WORDS.contains(&word);
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let letters = extension.trim_matches(|symbol: char| symbol.is_ascii_digit());
    if !["", "txt"].contains(&letters) && !is_role(letters) {
        return None;
    }
    let (mut key, mut is_answer) = (String::new(), None);
    for word in runs(&path.to_string_lossy().to_lowercase(), u8::is_ascii_alphabetic) {
        if is_role(&word) {
            is_answer = Some(ANSWER_WORDS.contains(&word.as_str()));
        }
        key += if is_role(&word) { "*" } else { &word };
    }
    Some((key, is_answer?))
}

/// The name with each number padded to one width.
fn natural_key(name: &str) -> String {
    let is_number = |run: &str| run.starts_with(|it: char| it.is_ascii_digit());
    let padded = |run: String| if is_number(&run) { format!("{run:0>255}") } else { run };
    runs(name, u8::is_ascii_digit).map(padded).collect()
}

/// The text, cut wherever `is_kind` changes.
fn runs(text: &str, is_kind: fn(&u8) -> bool) -> impl Iterator<Item = String> {
    let runs = text.as_bytes().chunk_by(move |left, right| is_kind(left) == is_kind(right));
    runs.map(|run| String::from_utf8_lossy(run).into())
}

/// Writes a case under the first name that is free, and returns its input's path.
pub fn save(folder: &Path, input: &[u8], answer: Option<&str>) -> Result<PathBuf> {
    let is_free = |path: &PathBuf| EXTENSIONS.iter().all(|it| !path.with_extension(it).exists());
    let mut paths = (1..).map(|number| folder.join(format!("stress-{number}.in")));
    let path = paths.find(is_free).unwrap_or_default();
    let write = || -> io::Result<()> {
        fs::create_dir_all(folder)?;
        File::create_new(&path)?.write_all(input)?;
        let Some(answer) = answer else { return Ok(()) };
        File::create_new(path.with_extension("out"))?.write_all(answer.as_bytes())
    };
    write().map_err(|cause| Error::new(format!("cannot save {path:?}: {cause}")))?;
    Ok(path)
}
