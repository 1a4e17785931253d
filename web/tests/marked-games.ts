// A game of each format with a marker in every place that must stay private, and a search that finds it wherever it
// goes.

import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { crc32, gunzipSync, inflateSync } from "node:zlib";

import { unzipSync } from "fflate";

import { scratch } from "./program";

/** Each marker is this and then the name of its place. */
export const MARKER = "HUSHHUSH";
/** Each of these must be published. */
export const CREDIT = "CREDITED";

const mark = (place: string): string => `${MARKER}_${place}`;

function put(path: string, contents: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}

function encoded(name: string, ...options: string[]): Buffer {
  const path = scratch(name);
  execFileSync("ffmpeg", ["-v", "error", ...options, path]);
  return readFileSync(path);
}

const still = (name: string, size: string): Buffer =>
  encoded(name, "-f", "lavfi", "-i", `testsrc=size=${size}`, "-frames:v", "1");

function bigEndian(value: number, bytes: number): Buffer {
  const buffer = Buffer.alloc(bytes);
  buffer.writeUIntBE(value, 0, bytes);
  return buffer;
}

function photograph(size: string): Buffer {
  const segment = (marker: number, text: string): Buffer =>
    Buffer.concat([Buffer.of(0xff, marker), bigEndian(text.length + 2, 2), Buffer.from(text, "latin1")]);
  const jpeg = still("a.jpg", size);
  const exif = segment(0xe1, `Exif\0\0MM\0*\0\0\0\x08\0\0\0\0\0\0${mark("exif")}`);
  const xmp = segment(0xe1, `http://ns.adobe.com/xap/1.0/\0${mark("xmp")}`);
  const others = [segment(0xed, `Photoshop 3.0\0${mark("iptc")}`), segment(0xfe, mark("jpeg_comment"))];
  return Buffer.concat([jpeg.subarray(0, 2), exif, xmp, ...others, jpeg.subarray(2), Buffer.from(mark("after_jpeg"))]);
}

function drawing(): Buffer {
  const png = still("a.png", "64x48");
  const text = Buffer.from(`tEXtprompt\0${mark("png_text")}`);
  const headerBytes = 33;
  return Buffer.concat([
    png.subarray(0, headerBytes),
    bigEndian(text.length - 4, 4),
    text,
    bigEndian(crc32(text), 4),
    png.subarray(headerBytes),
  ]);
}

function vectorDrawing(): string {
  return `<?xml version="1.0"?><!-- ${mark("svg_comment")} -->
<svg xmlns="http://www.w3.org/2000/svg" xmlns:editor="urn:editor" editor:file="${mark("svg_editor")}" viewBox="0 0 9 9">
<title>${mark("svg_title")}</title><metadata>${mark("svg_metadata")}</metadata><style>/* ${mark("svg_style")} */</style>
<image href="data:image/jpeg;base64,${photograph("32x32").toString("base64")}"/><image href="/home/${mark("svg_link")}.png"/>
<g style="display: none"><text>${mark("svg_layer")}</text></g><rect width="9" height="9" fill="red"/></svg>`;
}

function sound(name: string): Buffer {
  const place = mark(name.replace(".", "_"));
  return encoded(
    name,
    "-f",
    "lavfi",
    "-i",
    "sine=duration=0.5",
    "-metadata",
    `title=${place}`,
    "-metadata",
    `artist=${place}`,
    ...(name.endsWith(".mp3") ? ["-write_id3v1", "1"] : []),
  );
}

function video(name: string, ...options: string[]): Buffer {
  const captions = scratch("a.srt");
  writeFileSync(captions, `1\n00:00:00,000 --> 00:00:00,400\n${mark("video_track")}\n`);
  const inputs = [
    "-f",
    "lavfi",
    "-i",
    "testsrc=size=64x48:duration=0.5",
    "-f",
    "lavfi",
    "-i",
    "sine=duration=0.5",
    "-i",
    captions,
  ];
  const tags = [
    "-metadata",
    `location=${mark("video_location")}`,
    "-metadata",
    `comment=${mark("video_comment")}`,
    "-metadata:s:v",
    `handler_name=${mark("video_handler")}`,
  ];
  return encoded(
    name,
    ...inputs,
    ...tags,
    "-movflags",
    "use_metadata_tags",
    "-c:s",
    "mov_text",
    "-pix_fmt",
    "yuv420p",
    ...options,
  );
}

const inAChat = (language: string, text: string): string =>
  `Here it is, ${mark("chat_before")}:\n\`\`\`${language}\n${text}\n\`\`\`\nEnjoy, ${mark("chat_after")}!\n`;

function mastron(): Record<string, string | Buffer> {
  const note = (place: string): string => `"_note": "${mark(place)}"`;
  const story = `{ // ${mark("line_comment")}
  "title": "Marked", "license_lines": ["${CREDIT}_lines"], ${note("root")}, "designer_notes": "${mark("named_notes")}", /* ${mark("block_comment")} */
  "theme": {"preset": "noir", ${note("theme")}}, "mine": {"deep": [{${note("deep")}}]}, "logo": "C:\\\\Users\\\\${mark("path")}\\\\gone.png",
  "pages": {
    "_ideas": {"text": "${mark("page_of_notes")}"},
    "start": {"text": "${mark("first_of_two_keys")}", "text": "Rain.", ${note("page")}, "led_effect": {"color": "red", ${note("light")}},
      "choices": [{"text": "On", "target": "roll", ${note("choice")}, "set_variable": {${note("flag")}}, "add_item": {"name": "key", ${note("item")}}}]},
    "roll": {"text": "Roll.", "action": {"success_page": "sign", "failure_page": "sign", ${note("action")}}},
    "sign": {"text": "A sign.", "special_page": true, "choices": [{"target": "end"}]},
    "end": {"text": "Done.", "page_type": "ending"}
  }}`;
  return {
    "game.json": inAChat("json", story),
    "logo.svg": vectorDrawing(),
    "images/start.jpg": photograph("64x48"),
    "images/roll.jpg": photograph("1600x1400"),
    "images/sign.png": drawing(),
    "images/end.heic": mark("unreadable_picture"),
    "images/unused.jpg": photograph("64x48"),
    "bezels/noir_bezel.png": drawing(),
    "images/animations/start.mp4": video(
      "a.mp4",
      "-c:v",
      "libx264",
      "-bsf:v",
      `h264_metadata=sei_user_data=${"1".repeat(32)}+${mark("video_stream")}`,
    ),
    "images/animations/roll.mov": video("a.mov", "-c:v", "mpeg4"),
    "audio/start.mp3": sound("a.mp3"),
    "audio/start_sfx.wav": sound("a.wav"),
    "audio/roll.ogg": sound("a.ogg"),
    "audio/end.mp3": mark("unreadable_sound"),
    "sounds/rain.flac": sound("a.flac"),
    [`sounds/${mark("unheard")}.mp3`]: sound("a.mp3"),
  };
}

function choices(): Record<string, string | Buffer> {
  const chapter = (id: string, nodes: object): string =>
    JSON.stringify({
      _note: mark("root"),
      meta: { id, title: id, saga_id: "saga", start_node: "a", author: `${CREDIT}_author`, _note: mark("meta") },
      nodes,
    });
  const first = {
    text: "One.",
    _note: mark("node"),
    insets: [{ text: "Aside.", _note: mark("inset") }],
    choices: [{ label: "On", next: "b", sets: { _note: mark("flag") }, _note: mark("choice") }],
  };
  return {
    "story.json": inAChat(
      "json",
      chapter("one", {
        a: first,
        b: { text: "End.", is_ending: true, next_story: "two" },
        _ideas: { text: mark("node_of_notes") },
      }),
    ),
    "two.json": `// ${mark("comment")}\n${chapter("two", { a: { text: "Two.", is_ending: true } })}`,
    "unlinked.json": chapter("three", { a: { text: mark("unlinked_chapter"), is_ending: true } }),
    "settings.json": JSON.stringify({
      token: mark("other_settings"),
      styles: { _idea: { prefix: mark("style") } },
      typewriter: { enabled: false, _note: mark("setting") },
    }),
    "cover.jpg": photograph("64x48"),
    "audio/a.mp3": sound("a.mp3"),
    "music/theme.ogg": sound("a.ogg"),
  };
}

function spindle(): Record<string, string | Buffer> {
  const branches = `branches:\n  Wave: # ${mark("yaml_branch")}\n    _note: ${mark("branch")}\n`;
  const element = `\`\`\`ui\ncomponent: dial # ${mark("yaml_element")}\n_note: ${mark("element")}\n\`\`\`\n`;
  return {
    "config.toml": `# ${mark("toml_comment")}\ntitle = "Marked"\ntheme = "own"\n_note = "${mark("toml_key")}"\n`,
    "content/rules.md": `---\nask_name: false # ${mark("yaml_comment")}\n---\n${mark("rules_notes")}\n`,
    "content/categories/things.md": `---\nname: Things\n---\n${mark("category_notes")}\n`,
    "content/qualities/luck.md": `---\nimage: b.svg\n---\nLuck.\n## Notes\n${mark("quality_section")}\n`,
    "content/areas/home.md": inAChat("markdown", `---\nimage: a.jpg\nnotes: ${mark("front_matter")}\n---\nHome.`),
    "content/storylets/wave.md": `---\narea: home\nimage: c.png\n${branches}---\nHello.\n${element}## Wave\n### Success\nDone.\n### Notes\n${mark("storylet_section")}\n`,
    "content/storylets/broken.md": `---\nrequires: [\n---\n${mark("broken_file")}\n`,
    "content/ideas.md": mark("misplaced_file"),
    "content/components/dial.js": `/*! ${CREDIT}_script */\n// ${mark("script_comment")}\nexport default ({ el }) => { el.textContent = "d.png data.json"; };\n`,
    "content/components/unused.js": mark("unused_script"),
    "themes/own/theme.css": `/* ${mark("css_comment")} */:root { --color-accent: red; }`,
    "themes/own/notes.txt": mark("theme_notes"),
    "themes/other/theme.css": mark("other_theme"),
    "layouts/footer.html": `<!-- ${mark("html_comment")} --><p>${CREDIT}_footer</p>`,
    "static/a.jpg": photograph("64x48"),
    "static/b.svg": vectorDrawing(),
    "static/c.png": drawing(),
    "static/d.png": drawing(),
    "static/data.json": mark("data_file"),
    "static/music/theme.wav": sound("a.wav"),
    "audio/home.mp3": sound("a.mp3"),
  };
}

/**
 * Each format, with the file that names its game, the credits in it, and the number of media files that are published.
 */
export const MARKED = [
  { format: "mastron", files: mastron, main: "", credits: ["file", "licence", "lines"], media: 10 },
  { format: "choices", files: choices, main: "story.json", credits: ["author", "file", "licence"], media: 3 },
  { format: "spindle", files: spindle, main: "", credits: ["file", "footer", "licence", "script"], media: 6 },
];

/** Writes a game into a new folder, among neighbours. */
export function write(files: Record<string, string | Buffer>): string {
  const folder = scratch("game");
  const neighbours = {
    "notes.txt": mark("neighbour"),
    "address-book.json": JSON.stringify({ saga_id: "saga", friend: mark("address_book") }),
    "Music credits.txt": `${CREDIT}_file`,
    LICENSE: `${CREDIT}_licence`,
    "LICENSE.pdf": mark("document"),
  };
  for (const [path, contents] of Object.entries({ ...neighbours, ...files })) put(join(folder, path), contents);
  return folder;
}

/** The places that follow `word` in a file or a folder: in names, zips, compressed parts and base64, at any depth. */
export function placesOf(word: string, path: string): string[] {
  const places = new Set<string>();
  const search = (bytes: Buffer): void => {
    const text = bytes.toString("latin1");
    // Without its zeros, UTF-16 reads as ASCII.
    for (const [, place = ""] of text.replaceAll("\0", "").matchAll(new RegExp(`${word}_([a-z0-9_]+)`, "gi"))) {
      places.add(place);
    }
    if (text.startsWith("PK\x03\x04")) {
      for (const file of Object.values(unzipSync(bytes))) search(Buffer.from(file));
    } else if (text.startsWith("\x1f\x8b")) {
      search(gunzipSync(bytes));
    } else if (/^x[\x9c\xda]/.test(text)) {
      search(inflateSync(bytes));
    } else {
      for (const after of text.split("base64,").slice(1)) {
        const base64 = after.slice(0, after.search(/[^\w+/=]|$/));
        search(Buffer.from(base64, "base64"));
      }
    }
  };
  const files = statSync(path).isFile() ? [""] : readdirSync(path, { recursive: true, encoding: "utf8" });
  for (const name of files.filter((name) => statSync(join(path, name)).isFile())) {
    search(Buffer.from(name));
    search(readFileSync(join(path, name)));
  }
  return [...places].sort();
}
