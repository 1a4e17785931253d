//! The findings of the doctor, which is the console's self-test.

/// The state of one part of a console.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// The name of the part, such as "Lights".
    pub part: &'static str,
    /// What was found, in a sentence.
    pub finding: String,
    /// How to mend the fault, or `None` when nothing is wrong.
    pub remedy: Option<String>,
}

impl Diagnosis {
    pub fn well(part: &'static str, finding: impl Into<String>) -> Self {
        Self { part, finding: finding.into(), remedy: None }
    }

    pub fn broken(part: &'static str, finding: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { part, finding: finding.into(), remedy: Some(remedy.into()) }
    }

    pub fn log(&self) {
        match &self.remedy {
            None => tracing::info!("{}: {}", self.part, self.finding),
            Some(remedy) => tracing::warn!("{}: {} {remedy}", self.part, self.finding),
        }
    }
}
