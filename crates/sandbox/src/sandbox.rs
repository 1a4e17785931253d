//! One component in a QuickJS runtime of its own, with limits on its work and memory.
//!
//! The runtime has the language and the small browser in `browser/`, and nothing else: no files, network or imports.

use std::cell::Cell;
use std::rc::Rc;

use dm_story::elements::{Component, Face};
use html_escape::decode_html_entities;
use rquickjs::function::IntoArgs;
use rquickjs::{Coerced, Context, Ctx, FromJs, Function, Module, Object, Persistent, Runtime, Value};

const MEMORY_MIB: usize = 16;
const STACK_BYTES: usize = 512 << 10;
/// How many of QuickJS's callbacks the start, and each press, may use. It calls back once in 10,000 calls and turns of
/// a loop, so this limit is the same on every machine.
const FUEL: u32 = 300;

macro_rules! browser {
    ($($file:literal),*) => {
        concat!("(decodeEntities) => { 'use strict';\n", $(include_str!(concat!("browser/", $file, ".js")),)* "}")
    };
}

const BROWSER: &str =
    browser!("events", "nodes", "element", "fields", "html", "selectors", "clock", "controls", "face", "main");

pub struct Sandbox {
    /// This field is declared first, since it must be freed before its runtime.
    browser: Persistent<Object<'static>>,
    context: Context,
    fuel: Rc<Cell<u32>>,
    file: String,
}

impl Sandbox {
    pub fn new(name: &str) -> rquickjs::Result<Self> {
        let runtime = Runtime::new()?;
        let fuel = Rc::new(Cell::new(FUEL));
        runtime.set_memory_limit(MEMORY_MIB << 20);
        runtime.set_max_stack_size(STACK_BYTES);
        let tank = fuel.clone();
        runtime.set_interrupt_handler(Some(Box::new(move || {
            tank.set(tank.get().saturating_sub(1));
            tank.get() == 0
        })));
        let context = Context::full(&runtime)?;
        let browser = context.with(|ctx| {
            let decode = Function::new(ctx.clone(), |text: String| decode_html_entities(&text).into_owned())?;
            let browser: Object = ctx.eval::<Function, _>(BROWSER)?.call((decode,))?;
            rquickjs::Result::Ok(Persistent::save(&ctx, browser))
        })?;
        Ok(Self { browser, context, fuel, file: format!("{name}.js") })
    }

    pub fn file(&self) -> &str {
        &self.file
    }

    pub fn start(&self, component: &Component) -> Result<Face, String> {
        let qualities = serde_json::json!(component.qualities).to_string();
        self.turn(|ctx| {
            self.call::<_, ()>(ctx, "seed", (format!("{}{qualities}", component.params),))?;
            let (module, loaded) = Module::declare(ctx.clone(), self.file.as_str(), component.code.as_str())?.eval()?;
            loaded.finish::<()>()?;
            self.call(ctx, "start", (module.get::<_, Value>("default")?, component.params.as_str(), qualities))
        })
    }

    pub fn press(&self, control: usize) -> Result<Face, String> {
        self.turn(|ctx| self.call(ctx, "press", (control,)))
    }

    /// Calls the component's clean-up function, whose failure no longer matters.
    pub fn leave(&self) {
        let _ = self.run(|ctx| self.call::<_, ()>(ctx, "leave", ()));
    }

    /// What the component has written to its console.
    pub fn take_log(&self) -> Vec<String> {
        self.run(|ctx| self.call(ctx, "takeLog", ())).unwrap_or_default()
    }

    /// Acts, lets promises and due timers run, and looks at the page.
    fn turn(&self, act: impl FnOnce(&Ctx) -> rquickjs::Result<()>) -> Result<Face, String> {
        let json: String = self.run(|ctx| {
            act(ctx)?;
            let mut is_busy = true;
            while is_busy && self.fuel.get() > 0 {
                ctx.drain_jobs().or_else(|error| Err(ctx.throw(error.into_value(ctx)?)))?;
                is_busy = self.call(ctx, "tick", ())?;
            }
            self.call(ctx, "face", ())
        })?;
        serde_json::from_str(&json).map_err(|_| format!("{} has broken its own page", self.file))
    }

    fn run<T>(&self, work: impl FnOnce(&Ctx) -> rquickjs::Result<T>) -> Result<T, String> {
        self.fuel.set(FUEL);
        self.context.with(|ctx| {
            let result = work(&ctx).map_err(|error| self.explain(&ctx, &error));
            if self.fuel.get() == 0 { Err(format!("{} ran for too long", self.file)) } else { result }
        })
    }

    fn call<'js, A: IntoArgs<'js>, T: FromJs<'js>>(&self, ctx: &Ctx<'js>, name: &str, args: A) -> rquickjs::Result<T> {
        self.browser.clone().restore(ctx)?.get::<_, Function>(name)?.call(args)
    }

    fn explain(&self, ctx: &Ctx, error: &rquickjs::Error) -> String {
        let file = &self.file;
        if !error.is_exception() {
            return format!("{file}: {error}");
        }
        let thrown = ctx.catch();
        let stack = thrown.as_exception().and_then(|exception| exception.stack()).unwrap_or_default();
        let line = stack.split_once(&format!("{file}:")).and_then(|(_, rest)| rest.split([':', ')', '\n']).next());
        let place = line.map(|line| format!(", line {line}")).unwrap_or_default();
        // With no memory left to describe the failure, QuickJS throws null.
        match thrown.get::<Coerced<String>>().ok().filter(|words| !thrown.is_null() && !words.contains("out of memory"))
        {
            Some(words) => format!("{file}{place}: {}", &words[..words.floor_char_boundary(200)]),
            None => format!("{file} needs more than {MEMORY_MIB} MiB of memory"),
        }
    }
}
