//! Does an appliance's errands, off the loop where they touch a stick.

use dm_core::JobResult;
use dm_core::base::{StickFile, UpkeepJob, UpkeepResult};

use crate::files::backups::{self, Addition};
use crate::hal::{Appliance, report};
use crate::printable::inert;
use crate::replier::Replier;

pub fn start(upkeep: UpkeepJob, appliance: &mut dyn Appliance, mut replier: Replier) {
    match upkeep {
        UpkeepJob::Diagnose => replier.send(JobResult::Upkeep(UpkeepResult::Diagnoses(appliance.diagnose()))),
        UpkeepJob::Describe => replier.send(JobResult::Upkeep(UpkeepResult::Facts(appliance.describe()))),
        UpkeepJob::FindBackups(sticks) => work(replier, move || UpkeepResult::Backups(backups::find(&sticks))),
        UpkeepJob::ReadBackup(file) => work(replier, move || UpkeepResult::Backup {
            name: inert(&file.file_name().unwrap_or_default().to_string_lossy()),
            zip: backups::read(&file).map_err(|cause| cause.to_string()),
        }),
        UpkeepJob::Write(stick, file) => {
            let (addition, bytes) = match file {
                StickFile::Backup(zip) => (Addition::Backup, zip),
                StickFile::Report => {
                    (Addition::Report, report::text(&appliance.describe(), &appliance.diagnose()).into())
                }
            };
            let write = appliance.stick_writer();
            work(replier, move || UpkeepResult::Written(write(&stick, addition, &bytes)));
        }
    }
}

fn work(replier: Replier, job: impl FnOnce() -> UpkeepResult + Send + 'static) {
    super::jobs::work(replier, || JobResult::Upkeep(job()));
}
