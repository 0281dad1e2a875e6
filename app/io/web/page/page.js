// Turns the plain list of steps into a lecture that shows one at a time.
// Each change of step sends a "step" event, which bubbles from the step that is now shown, and each
// key is first offered in a "key" event. A live page listens to both.
"use strict";

function overflows(element) {
  return element.scrollHeight > element.clientHeight + 1;
}

(() => {
  const root = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const SHORTEST_SWIPE = 40; // pixels
  const LONGEST_CLICK = 8; // pixels
  const IDLE_AFTER = 2500; // milliseconds

  let steps = [];
  let current = -1;
  let main, dialog;

  // Pictures

  // A browser copies every shape that a picture uses, even a hidden one. So pictures are taken out
  // of the document as they are read, and put back only while they are needed.
  const pictures = new Map(); // from each holder to its <svg>

  function takePictures() {
    for (const picture of document.querySelectorAll(".picture > svg")) {
      pictures.set(picture.parentElement, picture);
      picture.remove();
    }
  }

  function placePictures(all) {
    for (const [holder, picture] of pictures) {
      if (!all && holder.parentElement !== steps[current]) picture.remove();
      else if (!picture.isConnected) holder.append(picture);
    }
  }

  const reading = new MutationObserver(takePictures);

  // Steps

  const sceneOf = (step) => parseInt(step.id, 10);

  // "2.3" is a step, and "2" the first step of a scene. The result is -1 if there is none.
  function indexOf(number) {
    return steps.findIndex((step) => step.id === number || step.id === `${number}.1`);
  }

  function linesOf(step) {
    const blocks = step.querySelectorAll("h2, h3, h4, h5, h6, p, pre, th, td, li, figcaption");
    return [...blocks]
      .filter((block) => !block.closest("details:not([open])") && !block.querySelector("p"))
      .map((block) => block.textContent.trim());
  }

  // Going on within a scene, a screen reader need hear only what is new.
  function announce(step, before) {
    const goesOn = before === steps[current - 1] && sceneOf(before) === sceneOf(step);
    const heard = new Set(goesOn ? linesOf(before) : []);
    const lines = linesOf(step).filter((line) => line && !heard.has(line));
    const sentences = lines.map((line) => (/[.,:;?!]$/.test(line) ? line : `${line}.`));
    byId("announcer").textContent = [`Step ${current + 1} of ${steps.length}.`, ...sentences].join(" ");
  }

  function updateControls(step) {
    root.dataset.theme = step.dataset.theme;
    root.style.setProperty("--stage", step.dataset.stage);
    byId("progress").style.setProperty("--progress", `${(100 * (current + 1)) / steps.length}%`);
    byId("counter").textContent = `${current + 1} / ${steps.length}`;
    byId("previous").setAttribute("aria-disabled", current === 0);
    byId("next").setAttribute("aria-disabled", current === steps.length - 1);
    for (const link of byId("scenes").querySelectorAll("a")) {
      if (link.parentElement.value === sceneOf(step)) link.setAttribute("aria-current", "true");
      else link.removeAttribute("aria-current");
    }
  }

  // Back then leaves the lecture, and does not walk through it.
  function writeAddress(step, query) {
    try {
      history.replaceState(null, "", `${location.href.split("#")[0]}#${step.id}${query}`);
    } catch (refusal) {
      // A sandboxed frame may not change its address.
    }
  }

  function tellOfStep(isNext, query) {
    steps[current].dispatchEvent(new CustomEvent("step", { bubbles: true, detail: { isNext, query } }));
  }

  // `query` is what an address has after the step's number.
  function show(index, query = "") {
    const step = steps[index];
    const before = steps[current];
    if (!step || step === before) return;
    current = index;
    step.classList.add("current");
    placePictures(false);
    updateControls(step);
    if (before) {
      if (before.contains(document.activeElement)) main.focus();
      before.classList.remove("current", "arriving");
      step.classList.toggle("arriving", sceneOf(step) !== sceneOf(before));
      main.scrollTop = 0;
      writeAddress(step, query);
      announce(step, before);
    }
    updateScrolling();
    tellOfStep(Boolean(before) && before === steps[index - 1] && !query, query);
  }

  const next = () => show(current + 1);
  const previous = () => show(current - 1);
  const showScene = (offset) => show(indexOf(`${sceneOf(steps[current]) + offset}`));

  function followAddress() {
    const [, number, query] = /^#?([^?]*)(.*)/.exec(location.hash);
    const index = Math.max(indexOf(number), 0);
    if (index === current) tellOfStep(false, query);
    else show(index, query);
  }

  // What scrolls must be within reach of the Tab key.
  function updateScrolling() {
    main.tabIndex = overflows(main) ? 0 : -1;
  }

  // Text, notes, full screen and the list of scenes

  const isPressed = (id) => byId(id).getAttribute("aria-pressed") === "true";

  function showWords(shown) {
    byId("show-words").setAttribute("aria-pressed", shown);
    root.classList.toggle("shows-words", shown);
    updateScrolling();
  }

  function showNotes(shown) {
    byId("show-notes").setAttribute("aria-pressed", shown);
    root.classList.toggle("shows-notes", shown);
    for (const notes of document.querySelectorAll(".notes")) notes.open = shown;
    updateScrolling();
  }

  function toggleFullScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else root.requestFullscreen();
  }

  function openScenes() {
    dialog.showModal();
    dialog.querySelector("[aria-current]").focus();
  }

  function print(byScene) {
    dialog.close();
    root.classList.toggle("prints-scenes", byScene);
    window.print();
  }

  function onDialogClick(event) {
    const link = event.target.closest("a");
    const box = dialog.getBoundingClientRect();
    const isInside = event.x >= box.left && event.x <= box.right && event.y >= box.top && event.y <= box.bottom;
    if (link || (event.target === dialog && !isInside)) dialog.close();
    if (link) {
      event.preventDefault();
      show(indexOf(link.getAttribute("href").slice(1)));
    }
  }

  const BUTTONS = {
    "previous": previous,
    "next": next,
    "open-scenes": openScenes,
    "close-scenes": () => dialog.close(),
    "show-words": () => showWords(!isPressed("show-words")),
    "show-notes": () => showNotes(!isPressed("show-notes")),
    "full-screen": toggleFullScreen,
    "print-steps": () => print(false),
    "print-scenes": () => print(true),
  };

  // Keys

  // Up and Down first scroll a step that is too long for the screen.
  function scrollOr(direction, action) {
    const top = main.scrollTop;
    main.scrollTop += direction * 60;
    if (main.scrollTop === top) action();
  }

  const press = (id) => byId(id).hidden || byId(id).click();

  const KEYS = {
    "ArrowRight": next,
    "PageDown": next,
    " ": next,
    "Enter": next,
    "ArrowDown": () => scrollOr(1, next),
    "ArrowLeft": previous,
    "PageUp": previous,
    "Shift+ ": previous,
    "ArrowUp": () => scrollOr(-1, previous),
    "Ctrl+ArrowRight": () => showScene(1),
    "Ctrl+ArrowLeft": () => showScene(-1),
    "Home": () => show(0),
    "End": () => show(steps.length - 1),
    "s": openScenes,
    "t": () => press("show-words"),
    "n": () => press("show-notes"),
    "f": () => press("full-screen"),
  };

  // On a keyboard with no Latin letters, a letter goes by its place.
  function keyName(event) {
    const isLetter = /^\p{L}$/u.test(event.key);
    const letter = /^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "");
    const shift = event.shiftKey && !isLetter ? "Shift+" : "";
    return `${event.ctrlKey ? "Ctrl+" : ""}${shift}${isLetter ? letter.toLowerCase() : event.key}`;
  }

  let typedNumber = "";

  function onKey(event) {
    if (dialog.open || event.altKey || event.metaKey || event.key === "Shift") return;
    if (event.defaultPrevented || event.target.matches("input:not([type=range])")) return;
    const name = keyName(event);
    const number = typedNumber;
    typedNumber = /^[\d.]$/.test(event.key) && !event.ctrlKey ? number + event.key : "";
    if (name === "Enter" && number) show(indexOf(number));
    else if ((name === "Enter" || name === " ") && event.target.closest("button, summary")) return;
    else if (!document.dispatchEvent(new CustomEvent("key", { cancelable: true, detail: name }))) typedNumber = "";
    else if (KEYS[name]) KEYS[name]();
    else return;
    event.preventDefault();
  }

  // The mouse and touch

  let pressed = null;

  function onPointerDown(event) {
    const counts = event.isPrimary && event.button === 0;
    pressed = counts ? { x: event.x, y: event.y, hadSelection: !getSelection().isCollapsed } : null;
  }

  function onPointerUp(event) {
    if (!pressed) return;
    const across = event.x - pressed.x;
    const down = event.y - pressed.y;
    const isSwipe = event.pointerType !== "mouse" && Math.abs(across) > Math.max(SHORTEST_SWIPE, Math.abs(down));
    const isClick = Math.hypot(across, down) < LONGEST_CLICK && !pressed.hadSelection;
    pressed = null;
    if (root.classList.contains("zoomed")) return;
    if (isSwipe) show(current - Math.sign(across));
    else if (isClick && event.target.closest(".picture")) show(current + (event.x < main.clientWidth / 4 ? -1 : 1));
  }

  // Quick clicks go through the steps, and must not select a word.
  function onMouseDown(event) {
    if (event.detail > 1 && event.target.closest(".picture")) event.preventDefault();
  }

  let idleTimer;

  function wake() {
    root.classList.remove("idle");
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => root.classList.add("idle"), IDLE_AFTER);
  }

  // Setting up

  function listen() {
    for (const [id, action] of Object.entries(BUTTONS)) byId(id).addEventListener("click", action);
    dialog.addEventListener("click", onDialogClick);
    main.addEventListener("pointerdown", onPointerDown);
    main.addEventListener("pointerup", onPointerUp);
    main.addEventListener("mousedown", onMouseDown);
    document.addEventListener("keydown", onKey);
    document.addEventListener("pointermove", wake);
    document.addEventListener("pointerdown", wake);
    document.addEventListener("fullscreenchange", () => {
      byId("full-screen").setAttribute("aria-pressed", document.fullscreenElement !== null);
      wake();
    });
    window.addEventListener("hashchange", followAddress);
    window.addEventListener("resize", updateScrolling);
    window.addEventListener("beforeprint", () => placePictures(true));
    window.addEventListener("afterprint", () => {
      placePictures(false);
      root.classList.remove("prints-scenes");
    });
    visualViewport.addEventListener("resize", () => root.classList.toggle("zoomed", visualViewport.scale > 1.01));
  }

  // Words on a still are too small to read on a phone that is held upright. A live picture takes
  // the shape of the screen.
  function followScreen() {
    const upright = matchMedia("screen and (orientation: portrait) and (max-width: 40rem)");
    const follow = () => root.classList.contains("can-live") || showWords(upright.matches);
    upright.addEventListener("change", follow);
    follow();
    updateScrolling();
  }

  function start() {
    reading.disconnect();
    takePictures();
    main = document.querySelector("main");
    dialog = document.querySelector("dialog");
    steps = [...document.querySelectorAll(".step")];
    steps.forEach((step, index) => {
      const after = steps[index + 1];
      step.classList.toggle("closes-scene", !after || sceneOf(after) !== sceneOf(step));
    });
    byId("close-scenes").after(byId("scenes"));
    byId("show-notes").hidden = !document.querySelector(".notes");
    byId("full-screen").hidden = !document.fullscreenEnabled;
    listen();
    followAddress();
    followScreen();
  }

  root.classList.add("scripted");
  reading.observe(root, { childList: true, subtree: true });
  document.addEventListener("DOMContentLoaded", start);
})();
