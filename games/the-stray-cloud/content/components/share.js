// Shares some points among qualities: a button adds one. Once none is left, it takes one from the largest other share.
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
  const buttons = options.map((option) => button(() => give(option)));
  el.append(summary, ...buttons);
  show();

  function unspent() {
    return options.reduce((left, option) => left - option.spent, points);
  }

  function give(option) {
    if (unspent() === 0) {
      const others = options.filter((other) => other !== option);
      others.reduce((most, other) => (other.spent > most.spent ? other : most)).spent -= 1;
    }
    option.spent += 1;
  }

  function button(change) {
    const element = document.createElement("button");
    element.addEventListener("click", () => {
      change();
      show();
    });
    return element;
  }

  function show() {
    const left = unspent();
    const share = (option) => `${option.label ?? option.quality}: ${count(option.spent)}`;
    options.forEach((option, at) => {
      buttons[at].textContent = share(option);
      buttons[at].disabled = option.spent === points;
    });
    const chosen = options.filter((option) => option.spent > 0);
    summary.textContent =
      left > 0 ? `${count(left)} left to share out.` : `All shared out. ${chosen.map(share).join(". ")}.`;
    setEffects(chosen.map((option) => `${option.quality} +${option.spent * (option.per ?? 1)}`));
    setReady(left === 0, `Share out ${count(left)} first.`);
  }
}
