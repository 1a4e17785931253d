// Timers on a clock that moves only when the player acts, so that nothing can be missed by reading or pressing slowly.

const SHORTEST_DELAY_MS = 4;
const FRAME_MS = 50;

const clock = {
  now: 0,
  // The time that the clock may run on to. A timer that falls later waits for the player's next press.
  horizon: 0,
  timers: new Map(),
  lastId: 0,

  set(callback, delay, repeats, values) {
    const wait = Math.max(Number(delay) || 0, SHORTEST_DELAY_MS);
    this.lastId += 1;
    this.timers.set(this.lastId, {
      id: this.lastId,
      due: this.now + wait,
      wait,
      repeats,
      run: () => callback(...values),
    });
    return this.lastId;
  },

  next() {
    let first;
    for (const timer of this.timers.values()) {
      if (!first || timer.due < first.due) first = timer;
    }
    return first;
  },

  // Runs the first timer that is due, and says whether there was one.
  tick() {
    const timer = this.next();
    const isDue = timer !== undefined && timer.due <= this.horizon;
    if (!isDue) {
      this.now = this.horizon;
      return false;
    }
    this.now = timer.due;
    timer.due += timer.wait;
    if (!timer.repeats) this.timers.delete(timer.id);
    watchForRejection(timer.run());
    return true;
  },
};

function clearTimer(id) {
  clock.timers.delete(id);
}

const timing = {
  setTimeout: (callback, delay, ...values) => clock.set(callback, delay, false, values),
  setInterval: (callback, delay, ...values) => clock.set(callback, delay, true, values),
  requestAnimationFrame: (callback) => clock.set(() => callback(clock.now), FRAME_MS, false, []),
  clearTimeout: clearTimer,
  clearInterval: clearTimer,
  cancelAnimationFrame: clearTimer,
  performance: { now: () => clock.now },
};
