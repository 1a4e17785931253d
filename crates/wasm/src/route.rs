//! A route as the workbench hands it to the console.

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Route"))]
pub struct PageRoute {
    pub faces: Vec<u32>,
    /// The index of each option to take. `None` is a roll.
    pub steps: Vec<Option<usize>>,
}
