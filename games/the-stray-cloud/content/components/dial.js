// A slider with one right setting, which the player finds by testing it.
//
//   label, most       the slider's name and its highest setting
//   test              the button's label
//   low, high, right  what a test says
//   reason            why the branches are locked until then
//   quick, reward     the effects for finding it within so many tests

export default function ({ el, params, setEffects, setReady }) {
  const most = Math.max(Number(params.most) || 9, 3);
  const start = Math.ceil(most / 2);
  const settings = Array.from({ length: most }, (_, at) => at + 1).filter((setting) => setting !== start);
  const answer = settings[Math.floor(Math.random() * settings.length)];
  let tests = 0;

  el.innerHTML = `
    <label><span></span> <input type="range" min="1" max="${most}" value="${start}"></label>
    <button></button>
    <p></p>`;
  const [name, slider, test, report] = ["span", "input", "button", "p"].map((tag) => el.querySelector(tag));
  name.textContent = params.label ?? "Dial";
  test.textContent = params.test ?? "Test it";
  setReady(false, params.reason ?? "Find the right setting first.");

  test.addEventListener("click", () => {
    tests += 1;
    const setting = slider.valueAsNumber;
    const result = setting < answer ? "low" : setting > answer ? "high" : "right";
    report.textContent = `At ${setting}: ${params[result] ?? result}`;
    if (result === "right") {
      slider.parentElement.hidden = test.hidden = true;
      setEffects(tests <= (params.quick ?? 0) ? [params.reward ?? []].flat() : []);
      setReady(true);
    }
  });
}
