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
const ARCHIVE_EXTENSIONS: [&str; 8] = ["zip", "rar", "7z", "tar", "gz", "tgz", "xz", "bz2"];
const MAX_LEVELS: usize = 4;

pub struct Sample {
    pub name: String,
    input: PathBuf,
    answers: Vec<PathBuf>,
}

/// The texts of a sample, or why they cannot be used.
pub type Texts = std::result::Result<(Vec<u8>, String), String>;

impl Sample {
    pub fn read(&self) -> Result<Texts> {
        let input = read(&self.input)?;
        let mut answers = Vec::new();
        for path in &self.answers {
            let text = String::from_utf8(read(path)?).ok().filter(|text| !text.contains('\0'));
            answers.push(text.ok_or_else(|| Error::new(not_utf_8(path)))?);
        }
        let other = answers.iter().position(|answer| tidy(answer) != tidy(&answers[0]));
        Ok(match (other, &self.name) {
            _ if input.contains(&0) => Err(not_utf_8(&self.input)),
            (Some(other), _) => Err(format!(
                "{:?} and {:?} differ; remove the wrong one",
                self.answers[0], self.answers[other]
            )),
            (None, name) if answers.is_empty() => {
                Err(match self.input.ends_with(format!("{name}.in")) {
                    true => format!("there is no {name}.out or {name}.ans"),
                    false => "there is no file with `out` or `ans` in place of `in`".into(),
                })
            }
            (None, _) => Ok((input, answers.remove(0))),
        })
    }
}

/// Without what an editor puts around the text, which no judge's file has.
fn read(path: &Path) -> Result<Vec<u8>> {
    let bytes = fs::read(path).map_err(Error::unreadable(path))?;
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    Ok(text.strip_suffix(b"\x1a").unwrap_or(text).into())
}

fn not_utf_8(path: &Path) -> String {
    format!("{path:?} is not UTF-8 text: PowerShell's `>` can write UTF-16; save it as UTF-8")
}

/// The cases of a folder in natural order, where 2 comes before 10; or the case of one input file.
pub fn samples_in(place: &Path) -> Result<Vec<Sample>> {
    let mut samples = if place.is_file() {
        // Its answer may be in the folder next door.
        let parent = place.parent().unwrap_or(place);
        let is_paired = parent.file_name().is_some_and(|name| role_of(name.as_ref()).is_some());
        let root = parent.parent().filter(|_| is_paired).unwrap_or(parent);
        pair(root, usize::from(is_paired))?
            .into_iter()
            .filter(|sample| sample.input == place)
            .collect()
    } else {
        // Subfolders count only if no case lies in the folder itself.
        let own = pair(place, 0)?;
        if own.is_empty() { pair(place, MAX_LEVELS)? } else { own }
    };
    // A stray `input.txt` among cases is not one of them.
    if samples.iter().any(|sample| !sample.answers.is_empty()) {
        samples.retain(|sample| {
            !sample.answers.is_empty() || sample.input.extension().is_some_and(|it| it == "in")
        });
    }
    if samples.is_empty() {
        let inside = fs::read_dir(place).into_iter().flatten().flatten().map(|entry| entry.path());
        if let Some(archive) = inside.chain([place.into()]).filter(|it| is_archive(it)).min() {
            return Err(Error::new(format!("{archive:?} is an archive"))
                .hint("unpack it, and name the folder"));
        }
        return Err(Error::new(format!("{place:?} has no samples")).hint(
            "a sample is an input and its answer, such as 1.in and 1.out, or in/1.txt and out/1.txt",
        ));
    }
    samples.sort_by_cached_key(|sample| (natural_key(&sample.name), sample.name.clone()));
    Ok(samples)
}

fn is_archive(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    path.is_file() && ARCHIVE_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

fn pair(root: &Path, levels: usize) -> Result<Vec<Sample>> {
    let mut groups: BTreeMap<String, [Vec<PathBuf>; 2]> = BTreeMap::new();
    let mut folders = vec![(PathBuf::new(), levels)];
    while let Some((folder, levels)) = folders.pop() {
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
                if levels > 0 {
                    folders.push((path, levels - 1));
                }
            } else if is_polygon_answer {
                groups.insert(
                    path.display().to_string(),
                    [vec![path.with_extension("")], vec![path]],
                );
            } else if let Some((key, is_answer)) = role_of(&path) {
                groups.entry(key).or_default()[usize::from(is_answer)].push(path);
            }
        }
    }
    let mut samples = Vec::new();
    for [inputs, mut answers] in groups.into_values() {
        answers.sort();
        for input in &inputs {
            // `in.in` and `out.in` are two cases, each with the answer that shares its stem.
            let is_own = |answer: &&PathBuf| {
                inputs.len() == 1 || answer.with_extension("") == input.with_extension("")
            };
            let has_in = input.extension().is_some_and(|it| it.eq_ignore_ascii_case("in"));
            samples.push(Sample {
                name: if has_in { input.with_extension("") } else { input.clone() }
                    .display()
                    .to_string(),
                input: root.join(input),
                answers: answers.iter().filter(is_own).map(|answer| root.join(answer)).collect(),
            });
        }
    }
    Ok(samples)
}

/// The path with its words for input and answer blanked out, and whether the last means answer.
fn role_of(path: &Path) -> Option<(String, bool)> {
    let role = |word: &str| {
        (INPUT_WORDS.contains(&word) || ANSWER_WORDS.contains(&word))
            .then(|| ANSWER_WORDS.contains(&word))
    };
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let letters = extension.trim_matches(|symbol: char| symbol.is_ascii_digit());
    if !["", "txt"].contains(&letters) && role(letters).is_none() {
        return None;
    }
    let (mut key, mut is_answer) = (String::new(), None);
    for word in runs(&path.to_string_lossy().to_lowercase(), u8::is_ascii_alphabetic) {
        is_answer = role(&word).or(is_answer);
        key += if role(&word).is_some() { "*" } else { &word };
    }
    Some((key, is_answer?))
}

/// The name with each number padded to one width.
fn natural_key(name: &str) -> String {
    let padded = |run: String| {
        if run.starts_with(|c: char| c.is_ascii_digit()) { format!("{run:0>255}") } else { run }
    };
    runs(name, u8::is_ascii_digit).map(padded).collect()
}

/// The text, cut wherever `is_kind` changes.
fn runs(text: &str, is_kind: fn(&u8) -> bool) -> impl Iterator<Item = String> {
    let runs = text.as_bytes().chunk_by(move |left, right| is_kind(left) == is_kind(right));
    runs.map(|run| String::from_utf8_lossy(run).into())
}

/// Writes a case under the first name that is free, and returns its input's path.
pub fn save(folder: &Path, input: &[u8], answer: &str) -> Result<PathBuf> {
    let is_free =
        |path: &PathBuf| ["in", "out", "ans"].iter().all(|it| !path.with_extension(it).exists());
    let path = (1..)
        .map(|number| folder.join(format!("stress-{number}.in")))
        .find(is_free)
        .unwrap_or_default();
    let write = || -> io::Result<()> {
        fs::create_dir_all(folder)?;
        File::create_new(&path)?.write_all(input)?;
        File::create_new(path.with_extension("out"))?.write_all(answer.as_bytes())
    };
    write().map_err(|cause| Error::new(format!("cannot save {path:?}: {cause}")))?;
    Ok(path)
}
