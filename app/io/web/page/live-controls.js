// The transport, the Start field and the messages of a live page. They show the viewer's status,
// which app/web/status.c writes.
/* exported makeControls */
"use strict";

// `stage` has `send(call, ...args)`, and its `size`.
function makeControls(stage) {
  const byId = (id) => document.getElementById(id);
  const TRACK_SLACK = 8; // pixels within which a whole move is what was meant
  const PAGE_KEYS = ["S", "T", "N", "F", "R", "P", "Left", "Right"];
  const WORDS_FOR_FINGERS = [
    [/(wheel|scroll)( to zoom| zooms)/i, "pinch$2"],
    [/right-click/i, "a long press"],
    [/point at|hover( over)?/i, "hold"],
    [/click/gi, "tap"],
  ];

  let status = { command: [], words: [] };
  let ownMessage = "";
  let isScrubbing = false;

  const capitalised = (text = "") => text.charAt(0).toUpperCase() + text.slice(1);

  function setText(element, text = "") {
    if (element.textContent !== text) element.textContent = text;
  }

  // Messages

  function showMessage() {
    const shown = ownMessage ? { message: ownMessage, warns: true } : status;
    const box = byId("message");
    const bar = box.querySelector("progress");
    box.hidden = !shown.message;
    box.classList.toggle("warns", Boolean(shown.warns && !shown.work));
    box.firstElementChild.setAttribute("aria-live", shown.work ? "off" : "assertive");
    setText(box.firstElementChild, capitalised(shown.message));
    setText(byId("accept"), shown.offer);
    byId("accept").hidden = !shown.offer;
    byId("dismiss").hidden = Boolean(shown.work);
    bar.hidden = !shown.work;
    if (shown.work >= 0) bar.value = shown.work;
    else bar.removeAttribute("value");
  }

  function tell(message) {
    ownMessage = message;
    showMessage();
  }

  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      stage.send("notify", "Copied");
    } catch (refusal) {
      tell("This browser does not let the page copy.");
    }
  }

  // The view's commands

  const commands = () => status.command.map((line) => line.split("\t"));

  function showCommands(open) {
    const menu = byId("commands");
    const add = (label, key, action) => {
      const button = menu.appendChild(document.createElement("button"));
      button.append(label, document.createElement("kbd"));
      button.lastChild.append(PAGE_KEYS.includes(key) || key.length > 1 ? "" : key);
      button.addEventListener("click", action);
    };
    if (menu.contains(document.activeElement)) byId("more").focus();
    menu.replaceChildren();
    menu.hidden = !open;
    byId("more").setAttribute("aria-expanded", open);
    if (!open) return;
    for (const [name, label, key] of commands()) add(label, key, () => stage.send("command", name));
    add("Copy a link to this", "", () => copy(stage.address()));
  }

  // Keys

  const KEYS = {
    "p": () => stage.send("play"),
    "r": () => stage.send("reset"),
    "/": () => byId("start").select(),
    "+": () => stage.send("wheel", stage.size[0] / 2, stage.size[1] / 2, 1),
    "=": () => KEYS["+"](),
    "-": () => stage.send("wheel", stage.size[0] / 2, stage.size[1] / 2, -1),
    "Shift+ArrowLeft": () => stage.send("step", -1),
    "Shift+ArrowRight": () => stage.send("step", 1),
  };

  // Up, Down and Enter go through the lecture until the reader has begun to explore.
  function commandOf(name) {
    const key = name.replace("Arrow", "").replace("Escape", "Esc").toUpperCase();
    const isTaken = PAGE_KEYS.some((taken) => taken.toUpperCase() === key);
    if (isTaken || (["UP", "DOWN", "ENTER"].includes(key) && !status.explored)) return null;
    return commands().find((command) => command[2].toUpperCase() === key);
  }

  // The page offers each key here before it looks at it itself.
  function onKey(event) {
    const name = event.detail.replace(/^Shift\+(?=\W$)(?! )/, "");
    const command = commandOf(name);
    if (name === "Escape" && !byId("commands").hidden) showCommands(false);
    else if (name === "Escape" && !byId("message").hidden) byId("dismiss").click();
    else if (KEYS[name]) KEYS[name]();
    else if (command) stage.send("command", command[0]);
    else return;
    event.preventDefault();
  }

  // The Start field and the track

  function showStart() {
    const field = byId("start");
    if (document.activeElement !== field && !status.waiting) field.value = status.start || "";
    field.placeholder = status["implied-start"] || "";
  }

  function onStartKey(event) {
    if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
    if (event.key === "Enter") {
      tell("");
      stage.send("start", event.target.value.trim());
    }
    // A phone's keyboard would cover the game.
    if (event.key === "Escape" || matchMedia("(pointer: coarse)").matches) event.target.blur();
    if (event.key === "Escape") showStart();
  }

  // The arrows move by moves, where the track's own step would be a hundredth of it.
  function onTrackKey(event) {
    const direction = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    stage.send("step", direction);
  }

  // The hints are the window's, whose keys and panel are not all here.
  function hintOf(hint = "") {
    const hasFingers = matchMedia("(pointer: coarse)").matches;
    const absent = hasFingers ? /^[A-Z] |Shift|Ctrl|Cmd|Space|Enter|Esc|choose “/ : /^[STNFR] |choose “/;
    const kept = hint.split("  ·  ").filter((part) => !absent.test(part)).join("  ·  ");
    const changes = hasFingers ? WORDS_FOR_FINGERS : [[/Space/, "P"]];
    return capitalised(changes.reduce((text, [from, to]) => text.replace(from, to), kept));
  }

  // A step that is on its way leaves the controls as they were, so that they do not blink.
  function show(latest, keepsControls) {
    status = latest;
    showMessage();
    if (status.copied) copy(status.copied);
    if (keepsControls) return;
    byId("transport").classList.toggle("absent", !status.moment);
    byId("start-field").classList.toggle("absent", !status["has-start"]);
    for (const id of ["reset", "more"]) byId(id).classList.toggle("absent", !status.reacts);
    byId("reset").setAttribute("aria-disabled", !status.touched);
    byId("play").classList.toggle("playing", Boolean(status.playing));
    byId("play").setAttribute("aria-label", status.playing ? "Pause" : "Play");
    if (!isScrubbing) byId("track").value = status.progress || 0;
    byId("track").setAttribute("aria-valuetext", status.moment || "");
    setText(byId("moment"), status.moment);
    setText(byId("hint"), hintOf(status.hint));
    if (!status.points) setText(byId("picture-words"), status.touched ? status.words.join(". ") : "");
    showStart();
  }

  const BUTTONS = {
    "move-back": () => stage.send("step", -1),
    "move-on": () => stage.send("step", 1),
    "play": KEYS.p,
    "reset": KEYS.r,
    "accept": () => stage.send("accept"),
    "dismiss": () => {
      tell("");
      stage.send("dismiss");
    },
  };

  for (const [id, action] of Object.entries(BUTTONS)) byId(id).addEventListener("click", action);
  const track = byId("track");
  track.addEventListener("input", () => stage.send("scrub", track.valueAsNumber, TRACK_SLACK / track.offsetWidth));
  track.addEventListener("pointerdown", () => (isScrubbing = true));
  track.addEventListener("keydown", onTrackKey);
  byId("start").addEventListener("keydown", onStartKey);
  byId("start").addEventListener("focus", (event) => event.target.select());
  // After the mouse has used a control, the keys are the lecture's again.
  byId("live").addEventListener("click", (event) => {
    if (event.detail && document.activeElement.matches("#transport *, #reset")) document.activeElement.blur();
  });
  document.addEventListener("pointerup", () => (isScrubbing = false), true);
  document.addEventListener("key", onKey);
  document.addEventListener("click", (event) => {
    showCommands(byId("more").contains(event.target) && byId("commands").hidden);
  });
  byId("keys").append(...byId("live-help").firstElementChild.children);
  byId("keys").after(byId("licences"));

  const isInUse = () => !byId("commands").hidden || document.activeElement === byId("start");

  return { show, tell, isInUse, closeMenu: () => showCommands(false) };
}
