//! The table of ratios, in Markdown.

use std::fmt;

#[derive(Clone, Copy)]
pub enum Target {
    /// The peer takes at least so many times as long.
    Faster(f64),
    /// We take at most so many times as long.
    Within(f64),
    None,
}

impl Target {
    pub fn only_if(self, applies: bool) -> Self {
        if applies { self } else { Self::None }
    }
}

#[derive(Default)]
pub struct Table {
    text: String,
    met: usize,
    missed: usize,
}

impl Table {
    pub fn begin(&mut self, group: &str) {
        self.text += &format!(
            "\n### {group}\n\n| Work | Ours | Peer | Its time | Ratio | Target |\n|---|---|---|---|---|---|\n"
        );
    }

    /// Both times are in seconds.
    pub fn compare(&mut self, work: &str, ours: f64, peer: &str, theirs: f64, target: Target) {
        let ratio = match target {
            Target::Within(_) => format!("{:.2}× its time", ours / theirs),
            _ if ours > theirs => format!("{:.2}× its time", ours / theirs),
            _ if theirs < 100.0 * ours => format!("{:.1}× faster", theirs / ours),
            _ => format!("{:.0}× faster", theirs / ours),
        };
        let verdict = match target {
            Target::Faster(least) => {
                self.verdict(format!("{least}× faster"), theirs >= least * ours)
            }
            Target::Within(most) => self.verdict(format!("at most {most}×"), ours <= most * theirs),
            Target::None => String::new(),
        };
        self.text += &format!(
            "| {work} | {} | {peer} | {} | {ratio} | {verdict} |\n",
            duration(ours),
            duration(theirs)
        );
    }

    /// Compares the geometric means of pairs of our time and the peer's.
    pub fn compare_means(&mut self, pairs: &[(f64, f64)], peer: &str, target: Target) {
        let root = 1.0 / pairs.len() as f64;
        let ours = pairs.iter().map(|(ours, _)| ours.powf(root)).product();
        let theirs = pairs.iter().map(|(_, theirs)| theirs.powf(root)).product();
        self.compare("Geometric mean", ours, peer, theirs, target);
    }

    pub fn limit(&mut self, work: &str, amount: f64, unit: &str, most: f64) {
        let verdict = self.verdict(format!("at most {most}"), amount <= most);
        self.text += &format!("| {work} | {amount:.2} {unit} | | | | {verdict} |\n");
    }

    /// Says why the rest of a group was not measured.
    pub fn skip(&mut self, reason: &str) {
        self.text += &format!("\n{reason}\n");
    }

    fn verdict(&mut self, target: String, is_met: bool) -> String {
        *if is_met { &mut self.met } else { &mut self.missed } += 1;
        format!("{target}: {}", if is_met { "met" } else { "**missed**" })
    }
}

fn duration(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (scale, unit) =
        units.into_iter().find(|&(scale, _)| seconds >= scale).unwrap_or((1e-9, "ns"));
    let amount = seconds / scale;
    format!("{amount:.*} {unit}", 2_usize.saturating_sub(amount.log10() as usize))
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\nTargets: {} met, {} missed.", self.text, self.met, self.missed)
    }
}
