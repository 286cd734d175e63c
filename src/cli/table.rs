//! Columns that line up in any language.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

/// Each column is as wide as its widest cell, and at least `widths`. The first is set to the right.
pub fn write<const N: usize>(
    out: &mut impl Write,
    mut widths: [usize; N],
    rows: &[[String; N]],
) -> io::Result<()> {
    for (column, width) in widths.iter_mut().enumerate() {
        *width = rows.iter().map(|row| row[column].width()).fold(*width, usize::max);
    }
    for row in rows {
        let cells = row.iter().zip(widths).enumerate().map(|(column, (cell, width))| {
            let gap = " ".repeat(width - cell.width());
            if column == 0 { gap + cell } else { format!("{cell}{gap}") }
        });
        writeln!(out, "{}", Vec::from_iter(cells).join("  ").trim_end())?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_wide_character_takes_two_cells() {
        let rows = [["手", "青色", "a"], ["1", "B", ""], ["12", "R", "b"]];
        let mut out = Vec::new();
        super::write(&mut out, [3, 0, 0], &rows.map(|row| row.map(str::to_owned))).unwrap();
        assert_eq!(String::from_utf8(out).unwrap(), " 手  青色  a\n  1  B\n 12  R     b\n");
    }
}
