use serde::Serialize;

/// The kinds of screen, as `replay` names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Screen {
    Page,
    Special,
    Result,
    Logo,
    Library,
    Menu,
    Inventory,
    History,
    Endings,
    Settings,
    Players,
    Name,
    Resume,
    Warnings,
    Confirm,
    Gate,
    EarlierRuns,
    Doctor,
    Text,
    Fault,
    Rotation,
    Farewell,
}
