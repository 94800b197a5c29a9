//! What is said of a Java file's `package` line. We test the program anyway, so that a student
//! learns of a real bug and of this line in one go.

use crate::judge::Package;
use crate::support::error::Result;
use crate::support::wording::excerpt;
use std::io::Write;

/// The verdict on a program that is right but for the line. `tried` is such as "4 inputs".
pub fn show_verdict(package: &Package, tried: &str, out: &mut dyn Write) -> Result<()> {
    writeln!(out, "CE: {}", complaint(package))?;
    writeln!(out, "The output was right on {tried}.")?;
    Ok(())
}

/// The remark on the line, for a program that has failed in another way too.
pub fn show_note(package: Option<&Package>, out: &mut dyn Write) -> Result<()> {
    if let Some(package) = package {
        writeln!(out, "note: {}", complaint(package))?;
    }
    Ok(())
}

fn complaint(package: &Package) -> String {
    let name = excerpt(&package.name);
    format!("line {}: a judge refuses `package {name};`, so remove it", package.line)
}
