// Shares some points among qualities: each press of a button adds one, until none is left.
//
//   points   how many there are
//   unit     what one is called
//   options  a list of { quality, label, per }, where per is how much each point adds

export default function ({ el, params, setEffects, setReady }) {
  const points = Number(params.points) || 3;
  const unit = params.unit ?? "point";
  const options = [params.options ?? []].flat().map((option) => ({ ...option, spent: 0 }));
  const count = (number) => `${number} ${unit}${number === 1 ? "" : "s"}`;

  const summary = document.createElement("p");
  const buttons = options.map((option) => button(() => (option.spent += 1)));
  el.append(summary, ...buttons);
  show();

  function button(change) {
    const element = document.createElement("button");
    element.addEventListener("click", () => {
      change();
      show();
    });
    return element;
  }

  function show() {
    const left = options.reduce((left, option) => left - option.spent, points);
    const share = (option) => `${option.label ?? option.quality}: ${count(option.spent)}`;
    options.forEach((option, at) => {
      buttons[at].textContent = share(option);
      buttons[at].disabled = left === 0;
    });
    const chosen = options.filter((option) => option.spent > 0);
    summary.textContent =
      left > 0 ? `${count(left)} left to share out.` : `All shared out. ${chosen.map(share).join(". ")}.`;
    setEffects(chosen.map((option) => `${option.quality} +${option.spent * (option.per ?? 1)}`));
    setReady(left === 0, `Share out ${count(left)} first.`);
  }
}
