//! The browser that components see. What needs a process of its own is tested through the command line.

use dm_story::elements::{Component, Face};

use super::sandbox::Sandbox;

struct Page {
    sandbox: Sandbox,
    face: Result<Face, String>,
}

impl Page {
    fn of_module(code: &str) -> Self {
        let params = r#"{"label": "Go"}"#.to_owned();
        let qualities = [("nerve".to_owned(), 3)].into();
        let sandbox = Sandbox::new("toy").unwrap();
        let face = sandbox.start(&Component { name: "toy".into(), code: code.to_owned(), params, qualities });
        Self { sandbox, face }
    }

    /// `say` adds a line to the page, and `$` finds an element in it.
    fn of(body: &str) -> Self {
        Self::of_module(&format!(
            "export default async function (ctx) {{ const {{ el }} = ctx, $ = (s) => el.querySelector(s), \
            say = (...w) => (el.appendChild(document.createElement('p')).textContent = w.join(' '));\n{body}\n}}"
        ))
    }

    #[track_caller]
    fn face(&self) -> &Face {
        self.face.as_ref().unwrap()
    }

    #[track_caller]
    fn text(&self) -> String {
        let lines = self.face().lines.iter().map(|line| line.iter().map(|words| words.text.as_str()).collect());
        lines.collect::<Vec<String>>().join("|")
    }

    /// Each as `label=value`, in brackets if it is locked.
    #[track_caller]
    fn controls(&self) -> Vec<String> {
        let show = |control: &dm_story::elements::Control| {
            let text =
                format!("{}{}", control.label, control.value.as_ref().map(|v| format!("={v}")).unwrap_or_default());
            if control.enabled { text } else { format!("[{text}]") }
        };
        self.face().controls.iter().map(show).collect()
    }

    #[track_caller]
    fn press(&mut self, label: &str) -> &mut Self {
        let at = self.face().controls.iter().position(|control| control.label == label && control.enabled);
        self.face = self.sandbox.press(at.unwrap_or_else(|| panic!("no {label} in {:?}", self.controls())));
        self
    }

    #[track_caller]
    fn error(&self) -> &str {
        self.face.as_ref().unwrap_err()
    }
}

#[test]
fn a_button_sets_effects_and_makes_the_element_ready() {
    let mut page = Page::of(
        "const b = document.createElement('button'); b.textContent = ctx.params.label + ctx.qualities.nerve;
        b.addEventListener('click', () => { ctx.setEffects(['coins +2']); ctx.setReady(true) });
        el.append(b); ctx.setReady(false, 'Press it.');",
    );
    assert_eq!((page.face().not_ready.as_deref(), page.face().effects.len()), (Some("Press it."), 0));
    let face = page.press("Go3").face();
    assert_eq!((&face.not_ready, &face.effects[..]), (&None, &["coins +2".to_owned()][..]));
}

#[test]
fn an_element_is_not_ready_until_its_function_returns() {
    let mut page = Page::of("say('Boiling'); await new Promise((done) => setTimeout(done, 30000)); say('Done');");
    assert_eq!((page.text().as_str(), page.face().not_ready.is_some()), ("Boiling", true));
    assert_eq!((page.press("Wait").text().as_str(), page.face().not_ready.is_some()), ("Boiling|Done", false));
    assert!(page.controls().is_empty());
}

#[test]
fn markup_becomes_lines_of_styled_text() {
    let page = Page::of(
        r#"el.innerHTML = `<style>p > b {}</style><h3>Tank &amp; valve&#33;</h3><!-- <p>no</p> -->
        <p>a <em>b</em>,  c<br>H<sub>2</sub>O < 3</p><p hidden>no</p><div style="display: none">no</div>
        <ul><li>one<li>two</ul><table><tr><td>x</td><td>y</td></tr></table><svg><text>no</text></svg><img alt="A map">
        <p><progress value="3" max="10"></progress></p><div><div style="width:50%"></div></div>`;"#,
    );
    assert_eq!(page.text(), "Tank & valve!|a b, c|H2O < 3|one|two|x y|A map|■■■□□□□□□□ 30%|■■■■■□□□□□ 50%");
    assert!(page.face().lines[0][0].bold && page.face().lines[1][1].italic);
}

#[test]
fn the_tree_can_be_searched_and_changed() {
    let page = Page::of(
        r#"el.innerHTML = '<div id="a" class="x y" data-row-id="7"><p><b>1</b></p><b title="t > u">2</b></div><b>3</b>';
        const texts = (s) => el.querySelectorAll(s).map((e) => e.textContent).join('');
        const found = ['#a b', '#a > b', 'div.x.y p b, [title="t > u"]', '.z', 'b:last-child'].map(texts).join(',');
        const a = document.getElementById('a'); a.classList.toggle('x'); a.dataset.rowId++;
        $('p').replaceWith('0'); a.insertAdjacentHTML('beforeend', '<i>&lt;</i>'); a.lastChild.after(a.lastChild.cloneNode(true));
        const html = $('i').closest('[data-row-id]').outerHTML;
        el.replaceChildren(); say(found); say(html);"#,
    );
    let html = r#"<div id="a" class="y" data-row-id="8">0<b title="t &gt; u">2</b><i>&lt;</i><i>&lt;</i></div>"#;
    assert_eq!(page.text(), format!("12,2,12,,123|{html}"));
}

#[test]
fn a_slider_moves_by_its_step_within_its_bounds_and_fires_input_then_change() {
    let mut page = Page::of(
        r#"el.innerHTML = '<label>Wick <input type="range" min="0.1" max="0.3" step="0.1"></label>';
        el.oninput = el.onchange = (event) => say(event.type, event.target.value);"#,
    );
    assert_eq!(page.controls(), ["Wick: lower=Now 0.2", "Wick: raise=Now 0.2"]);
    assert_eq!(page.press("Wick: raise").text(), "Wick ■■■■■■■■■■ 0.3|input 0.3|change 0.3");
    assert_eq!(page.controls(), ["Wick: lower=Now 0.3", "[Wick: raise=Now 0.3]"]);
}

#[test]
fn a_long_slider_or_an_open_number_also_moves_in_strides() {
    let mut page = Page::of(
        r#"el.innerHTML = '<input type=range aria-label=Air value=95><label for=n>Eggs</label><input id=n type=number min=0>'"#,
    );
    page.press("Air: raise by 10").press("Air: lower").press("Eggs: raise by 10").press("Eggs: lower");
    assert_eq!(page.text(), "■■■■■■■■■■ 99 Eggs 9");
}

#[test]
fn a_select_goes_round_its_enabled_options() {
    let mut page = Page::of(
        r#"el.innerHTML = '<label>Kind <select><option value="f">Fish<option disabled>Rock</select></label>';
        $('select').add(new Option('Whale', 'w')); $('select').onchange = () => ctx.setEffects($('select').value);"#,
    );
    assert_eq!(page.press("Kind: next").controls(), ["Kind: next=Whale"]);
    assert_eq!(page.press("Kind: next").face().effects, ["f"]);
}

#[test]
fn check_boxes_toggle_and_radio_buttons_exclude_each_other() {
    let mut page = Page::of(
        r#"el.innerHTML = `<label><input type="checkbox" value="s">Salt</label>
        <label><input type="radio" name="r" value="a" checked>A</label><label><input type="radio" name="r" value="b">B</label>`;
        el.addEventListener('change', () => ctx.setEffects(el.querySelectorAll('input:checked').map((e) => e.value)));"#,
    );
    assert_eq!(page.press("Salt").press("B").controls(), ["Salt=On", "A=Not chosen", "B=Chosen"]);
    assert_eq!((page.text().as_str(), &page.face().effects), ("", &vec!["s".to_owned(), "b".to_owned()]));
    assert_eq!(page.press("Salt").face().effects, ["b"]);
}

#[test]
fn a_button_with_a_sign_or_a_shared_label_is_named_by_its_row() {
    let mut page = Page::of(
        r#"el.innerHTML = `<div><span>Wits</span><button>+</button><button>Max</button></div>
        <div><span>Nerve</span><button disabled>+</button><button>Max</button></div><div id="card">Ace</div>`;
        $('#card').addEventListener('click', () => say('once'), { once: true });"#,
    );
    assert_eq!(page.controls(), ["Wits: +", "Wits: Max", "[Nerve: +]", "Nerve: Max", "Ace"]);
    assert_eq!(page.press("Ace").text(), "Wits|Nerve|Ace|once");
}

#[test]
fn events_bubble_until_they_are_stopped_and_a_form_is_submitted() {
    let mut page = Page::of(
        r#"el.innerHTML = '<form><button>Send</button><button type="button" id="q">Quiet</button></form>';
        $('form').onsubmit = (event) => { event.preventDefault(); say('sent') };
        el.onclick = (event) => say('heard', event.target.textContent);
        $('#q').onclick = (event) => event.stopPropagation();"#,
    );
    assert_eq!(page.press("Send").press("Quiet").text(), "heard Send|sent");
}

#[test]
fn short_timers_finish_with_the_press_and_longer_ones_when_the_player_waits() {
    let mut page = Page::of(
        "setTimeout(say, 100, 'soon'); clearTimeout(setTimeout(say, 1, 'never')); requestAnimationFrame(() => say('frame'));
        let left = 2; const id = setInterval(() => { say(left, 'at', Date.now()); if (--left === 0) clearInterval(id) }, 2000);",
    );
    assert_eq!(page.text(), "frame|soon");
    assert_eq!(page.press("Wait").text(), "frame|soon|2 at 2000");
    assert!(page.press("Wait").controls().is_empty());
}

#[test]
fn the_clean_up_function_is_called_on_leaving() {
    let page = Page::of("console.log('hello', 1); return () => console.log('bye');");
    assert_eq!(page.sandbox.take_log(), ["hello 1"]);
    page.sandbox.leave();
    assert_eq!(page.sandbox.take_log(), ["bye"]);
}

#[test]
fn chance_repeats_from_one_start_to_the_next() {
    let throws = || Page::of("say(Math.random()); say(Math.random());").text();
    let (first, second) = throws().split_once('|').map(|(a, b)| (a.to_owned(), b.to_owned())).unwrap();
    assert!(first != second && first.starts_with("0."));
    assert_eq!(throws(), format!("{first}|{second}"));
}

#[test]
fn an_error_names_the_file_the_line_and_the_cause() {
    assert_eq!(Page::of("\nthrow new Error('no wick')").error(), "toy.js, line 3: Error: no wick");
    assert!(Page::of_module("\nexport default (").error().starts_with("toy.js, line 2: SyntaxError"));
    assert!(Page::of_module("export const a = 1").error().contains("not a function"));
    let mut page =
        Page::of("el.innerHTML = '<button>Go</button>'; $('button').onclick = async () => { await 0; throw 'late' }");
    assert_eq!(page.press("Go").error(), "toy.js: late");
}

#[test]
fn what_the_console_lacks_is_an_error_and_there_is_no_way_out() {
    let cases = [
        ("document.createElement('canvas').getContext('2d')", "canvas"),
        ("el.innerHTML = '<input>'", "text field"),
        ("$('p:nth-child(2)')", "selector"),
        ("fetch('x')", "fetch is not defined"),
        ("await import('os')", "could not load module"),
    ];
    for (body, cause) in cases {
        assert!(Page::of(body).error().contains(cause), "{body}: {}", Page::of(body).error());
    }
    assert_eq!(Page::of("say(typeof std, typeof os, typeof require)").text(), "undefined undefined undefined");
}

#[test]
fn a_component_that_never_finishes_is_stopped() {
    let loops = [
        "for (;;) {}",
        "for (;;) try { for (;;) {} } catch {}",
        "for (;;) await 0;",
        "const again = () => { Promise.resolve().then(again) }; again();",
        "setInterval(() => { for (;;) {} }, 1)",
        "/(a+)+b/.test('a'.repeat(64))",
    ];
    for body in loops {
        assert_eq!(Page::of(body).face, Err("toy.js ran for too long".to_owned()), "{body}");
    }
    assert_eq!(Page::of_module("for (;;) {}").error(), "toy.js ran for too long");
    assert!(Page::of("const down = () => 1 + down(); down();").error().contains("stack"));
}

#[test]
fn a_component_that_hoards_memory_is_stopped() {
    for body in [
        "const all = []; for (;;) all.push(new Uint8Array(1 << 20));",
        "'x'.repeat(1 << 26).split('')",
        "for (let l;;) l = [l, {}];",
    ] {
        assert_eq!(Page::of(body).error(), "toy.js needs more than 16 MiB of memory", "{body}");
    }
}
