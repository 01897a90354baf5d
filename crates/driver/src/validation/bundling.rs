//! The slow half of a validation, done into a bundle.

use plumbline::report::GateName;
use plumbline::{Error, Report, Result};

use super::Opened;
use crate::bundle::{Extras, ORACLE, Order, Packed, STAGES, Slot};
use crate::controls::Planter;
use crate::explain::StoredSearch;
use crate::gathering::Gathering;
use crate::{Iree, Run};

impl Opened<'_> {
    /// Fills `slot`. With `extras`, the bundle can also compare stages and plant faults.
    pub fn fill_bundle(&self, slot: Slot, extras: Option<Extras>, report: &mut Report) -> Result<Packed> {
        let (driver, plan) = (self.around.driver, &self.plan);
        slot.check_keeps(self.subject.checkpoint.path())?;
        if plan.cases.is_empty() {
            let message = "a bundle needs a case to compare with the oracle";
            return Err(Error::input(message, "name one with --case, besides `serve`"));
        }
        self.begin(plan, report);

        let iree = Iree::new(driver, &self.subject, self.around.target.clone());
        let run = Run { subject: &self.subject, reference: self.reference(), plan, candidate: &iree };
        let mut gathering = Gathering::new(driver, run, self.evidence.clone());
        let mut modules = gathering.get_ready()?;
        if self.around.target.is_host() && !plan.numerics().is_f32() {
            // Ties are common in a narrow type. A like CPU will take the same ones, so the oracle follows them now.
            gathering.judge();
        }
        gathering.check()?;
        let inside = slot.path(ORACLE);
        self.write_answers(
            &mut gathering,
            &Vec::from_iter(self.file_to_write().into_iter().chain([&*inside])),
        )?;

        let (mut stages, mut faults) = (None, Vec::new());
        if let Some(extras) = extras {
            // The snapshots say nothing of a device.
            report.gates.retain(|gate| gate.name != GateName::Structural);
            let search = StoredSearch::store(driver, run, &slot.path(STAGES))?;
            modules.extend(search.prepare(driver, run)?);
            faults = extras.faults.iter().map(ToString::to_string).collect();
            if !faults.is_empty() {
                modules
                    .extend(Planter::new(driver, run, &iree)?.for_bundle(&faults, Some(&search))?.prepare()?);
            }
            stages = Some(Box::new(search.rehearsed));
        }
        let order = Order::Validate {
            plan: Box::new(plan.clone()),
            reference_hash: self.reference().info.hash.clone(),
            numerics_from: self.validation.numerics_from(),
            stages,
            faults,
        };
        slot.close(order, modules, report)
    }
}
