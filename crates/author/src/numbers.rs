//! Formats numbers for authors to read.

/// Formats a chance to a tenth of a percent, but never as 0 % or 100 % unless it is certain.
pub fn percent(chance: f64) -> String {
    /// The rounding error that the solver may leave in a chance of exactly 1.
    const ROUNDING: f64 = 1e-12;
    match chance {
        ..=0.0 => "0 %".to_owned(),
        _ if chance > 1.0 - ROUNDING => "100 %".to_owned(),
        ..0.0005 => "<0.1 %".to_owned(),
        0.9995.. => ">99.9 %".to_owned(),
        _ => format!("{:.1} %", chance * 100.0),
    }
}

/// Formats a number with commas between the thousands, as in `1,518,525`.
pub fn grouped(number: usize) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}
