//! One element, in a worker of its own. It is asked and answers just as the firmware's helper process is.

use std::cell::RefCell;
use std::time::Duration;

use dm_sandbox::Guest;

thread_local! {
    static GUEST: RefCell<Guest> = RefCell::default();
}

pub fn call(request: &str, _: &[u8], _: Duration) -> String {
    GUEST.with_borrow_mut(|guest| guest.answer(request))
}
