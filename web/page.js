// Loads a program that Emscripten built, and gives it the canvas, the keys and touch controls.
"use strict";

const element = (id) => document.getElementById(id);

function stop(message) {
  element("message").textContent = message;
  element("progress").hidden = true;
  element("notice").hidden = element("again").hidden = false;
}

// Emscripten reports no progress for the program itself, so the page does the downloading.
async function download(names) {
  const responses = await Promise.all(names.map((name) => fetch(name)));
  const failed = responses.find((response) => !response.ok);
  if (failed) throw new Error(`${failed.url}: ${failed.status} ${failed.statusText}`);
  const bar = element("progress");
  const total = responses.reduce((sum, one) => sum + Number(one.headers.get("Content-Length")), 0);
  return Promise.all(responses.map(async (response) => {
    const parts = [];
    const reader = response.body.getReader();
    for (let part; !(part = await reader.read()).done; ) {
      parts.push(part.value);
      if (total) bar.value += part.value.length / total;
    }
    return new Blob(parts).arrayBuffer();
  }));
}

// Touch controls press keys, so the game needs no code for them.
const KEY_CODES = { Enter: 13, Space: 32, ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 };
const held = new Set();

function setKey(code, isDown) {
  if (held.has(code) === isDown) return;
  held[isDown ? "add" : "delete"](code);
  const keyCode = KEY_CODES[code] ?? code.charCodeAt("Key".length);
  dispatchEvent(new KeyboardEvent(isDown ? "keydown" : "keyup", { code, keyCode }));
}

// `follow` gets each event of a finger that came down on the control, and then null.
function track(control, follow) {
  control.onpointerdown = control.onpointermove = (event) => {
    if (event.type === "pointerdown") control.setPointerCapture(event.pointerId);
    if (control.hasPointerCapture(event.pointerId)) follow(event);
  };
  control.onpointerup = control.onpointercancel = () => follow(null);
}

function addTouchControls() {
  const stick = element("stick");
  track(stick, (event) => {
    const box = stick.getBoundingClientRect();
    const x = event ? event.clientX - box.left - box.width / 2 : 0;
    const y = event ? event.clientY - box.top - box.height / 2 : 0;
    const least = Math.max(12, 0.38 * Math.hypot(x, y)); // Eight equal sectors.
    const way = (along) => (Math.abs(along) > least ? Math.sign(along) : 0);
    setKey("ArrowLeft", way(x) < 0);
    setKey("ArrowRight", way(x) > 0);
    setKey("ArrowUp", way(y) < 0);
    setKey("ArrowDown", way(y) > 0);
    stick.firstChild.style.translate = `${way(x) * 28}px ${way(y) * 28}px`;
  });
  for (const pair of document.body.dataset.buttons.split(" ")) {
    const [label, code] = pair.split("=");
    const button = element("buttons").appendChild(document.createElement("div"));
    button.textContent = label;
    track(button, (event) => setKey(code, button.classList.toggle("held", event !== null)));
  }
}

function shareKeys() {
  addEventListener("keydown", (event) => {
    // SDL would swallow the browser's own keys.
    if (event.ctrlKey || event.metaKey || ["F5", "F11", "F12"].includes(event.code))
      event.stopImmediatePropagation();
    else if (event.code in KEY_CODES)
      event.preventDefault(); // These scroll a page, also the one around a frame.
  }, true);
  addEventListener("pointerdown", () => focus());
  addEventListener("contextmenu", (event) => event.preventDefault());
}

async function start() {
  if (!document.createElement("canvas").getContext("webgl2"))
    return stop("This game needs WebGL 2, which this browser lacks or has turned off.");
  const { program } = document.body.dataset;
  const [wasmBinary, files] = await download([`${program}.wasm`, `${program}.data`]);
  // "?crowd=10000" becomes "--crowd 10000".
  const query = { ...(program === "demo" && { backend: "gl" }),
                  ...Object.fromEntries(new URLSearchParams(location.search)) };
  let complaint = "";
  window.Module = {
    wasmBinary,
    getPreloadedPackage: () => files,
    canvas: element("canvas"),
    arguments: Object.entries(query).flatMap(([name, value]) => [`--${name}`, value]),
    onRuntimeInitialized: () => (element("notice").hidden = true),
    printErr: (line) => console.error((complaint = line)),
    onExit: (status) => stop(status ? complaint : "The game has ended."),
    onAbort: (cause) => stop(`The game has crashed: ${cause}`),
  };
  element("canvas").addEventListener("webglcontextlost", () =>
    stop("The browser took the graphics away from the game."));
  const script = document.body.appendChild(document.createElement("script"));
  script.onerror = () => stop(`The game did not load: ${program}.js is missing.`);
  script.src = `${program}.js`;
}

shareKeys();
addTouchControls();
start().catch((error) => stop(location.protocol === "file:"
  ? "This page must come from a web server, not from a file."
  : `The game did not load: ${error.message}`));
