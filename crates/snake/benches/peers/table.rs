//! Prints figures as a Markdown table, with ratios to a peer.

/// One figure, or `None` where it does not apply.
pub type Figure = Option<f64>;

pub struct Column<const ROWS: usize> {
    pub name: &'static str,
    pub figures: [Figure; ROWS],
}

/// Each figure is followed by its ratio to that of `peer`. A row that ends in `?` holds answers.
pub fn print<const ROWS: usize>(
    title: &str,
    rows: [&str; ROWS],
    columns: &[Column<ROWS>],
    peer: &str,
) {
    let line = |label: &str, cell: &dyn Fn(&Column<ROWS>) -> String| {
        println!("| {label} | {} |", columns.iter().map(cell).collect::<Vec<_>>().join(" | "));
    };
    println!();
    line(title, &|column| column.name.into());
    line("---", &|_| "---:".into());
    let base = columns.iter().find(|column| column.name == peer);
    for (row, label) in rows.into_iter().enumerate() {
        line(label, &|column| {
            let Some(figure) = column.figures[row] else { return String::new() };
            match base.and_then(|base| base.figures[row]).filter(|&base| base > 0.0 && figure > 0.0)
            {
                _ if label.ends_with('?') => if figure > 0.0 { "yes" } else { "no" }.into(),
                Some(base) if column.name != peer && figure < base / 2.0 => {
                    format!("{} (1/{:.1})", short(figure), base / figure)
                }
                Some(base) if column.name != peer => {
                    format!("{} ({:.1}x)", short(figure), figure / base)
                }
                _ => short(figure),
            }
        });
    }
}

pub fn short(figure: f64) -> String {
    let decimals =
        [0.1, 10.0, 100.0].iter().filter(|&&limit| figure != 0.0 && figure.abs() < limit).count();
    format!("{figure:.decimals$}")
}
