// Brings the still page to life. The page still decides which step is shown. A worker, which is
// app/web/browser/worker.js, draws that step on a canvas over its still, and whenever it cannot,
// the still shows.
/* global followPointer, makeControls, overflows */
"use strict";

(() => {
  const root = document.documentElement;
  const LONGEST_WAIT = 250; // milliseconds for which the last picture stays, while the next is built
  const ADDRESS_DELAY = 350; // milliseconds; browsers limit how often an address may change
  const LONGEST_LINK = 8000; // characters
  const MOST_PIXELS = 12e6; // phones refuse a much larger canvas
  const MOST_FAILURES = 4; // of workers in a row, with no picture between them
  const NEEDED = ["WebAssembly", "Worker", "OffscreenCanvas", "DecompressionStream", "ResizeObserver"];
  const NO_STATUS = { command: [], words: [] };

  if (!NEEDED.every((name) => name in window)) return;

  let worker, canvas, controls, giveBackPress;
  let step; // the section that is shown
  let visit = 0;
  let status = NO_STATUS;
  let hasBeenLive = false;
  let buildsAhead = true;
  let failuresInARow = 0;
  let waitTimer, addressTimer;
  const failures = new Map(); // from a step's number to why it stays a still

  // The address

  const linkOf = (query) => [...new URLSearchParams(query)].map(([name, value]) => `${name}=${value}\n`).join("");
  const queryInAddress = () => location.hash.replace(/^[^?]*/, "");

  function address() {
    const lines = (status.link || "").split("\n").filter(Boolean);
    const query = lines.map((line) => encodeURIComponent(line).replace("%3D", "=").replace(/%2C/g, ",")).join("&");
    return `${location.href.split("#")[0]}#${step.id}${query && query.length <= LONGEST_LINK ? `?${query}` : ""}`;
  }

  function writeAddress() {
    try {
      if (status.link || queryInAddress()) history.replaceState(null, "", address());
    } catch (refusal) {
      // A sandboxed frame may not change its address.
    }
  }

  // The stage

  const isDrawn = () => worker && !failures.has(step.dataset.step);

  const stage = {
    size: [1, 1],
    address,
    // Under a step that stays a still, the worker has some other step.
    send: (call, ...args) => isDrawn() && worker.postMessage({ visit, call, args }),
    hasControlInUse: () => controls.isInUse(),
    // The wheel scrolls to any words under the picture. In a course page it scrolls that page, until
    // the reader has clicked in the frame.
    takesWheel(event) {
      const scrolls = overflows(document.querySelector("main")) || (window !== top && !document.hasFocus());
      return status.reacts && (event.ctrlKey || !scrolls);
    },
  };

  function fitCanvas() {
    const box = canvas.getBoundingClientRect();
    const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (box.width * box.height)));
    const size = [box.width, box.height].map((length) => Math.round(length * density));
    if (!isDrawn() || !(size[0] > 0 && size[1] > 0) || `${size}` === `${stage.size}`) return;
    stage.size = size;
    stage.send("resize", ...size);
  }

  function showStill() {
    root.classList.remove("live");
    controls.show(status, false);
  }

  function showStatus(latest) {
    const hasNewLink = latest.link !== status.link || latest.ready !== status.ready;
    status = latest;
    controls.show(status, !status.ready);
    if (!status.ready) return;
    hasBeenLive = true;
    failuresInARow = 0;
    clearTimeout(waitTimer);
    root.classList.add("live");
    canvas.classList.toggle("reacts", Boolean(status.reacts));
    canvas.classList.toggle("points", Boolean(status.points));
    if (hasNewLink) {
      clearTimeout(addressTimer);
      addressTimer = setTimeout(writeAddress, ADDRESS_DELAY);
    }
  }

  function showStep(plays, query) {
    const failure = failures.get(step.dataset.step);
    visit++;
    clearTimeout(addressTimer);
    status = NO_STATUS;
    controls.tell(failure || "");
    controls.closeMenu();
    step.querySelector(".picture").append(canvas);
    clearTimeout(waitTimer);
    waitTimer = setTimeout(showStill, failure ? 0 : LONGEST_WAIT);
    if (failure) return;
    fitCanvas();
    stage.send("show", Number(step.dataset.step), Number(step.dataset.moment), plays, linkOf(query));
  }

  // The worker

  const parts = (kind) => [...document.querySelectorAll(`script[data-part$="${kind}"]`)];

  // They are the stills' own, so that a photo is in the file only once.
  function sendImages(receiver) {
    document.getElementById("live").dataset.images.split(" ").filter(Boolean).forEach(async (id, number) => {
      const source = new Image();
      source.src = document.getElementById(id).href.baseVal;
      await source.decode();
      const image = await createImageBitmap(source);
      if (receiver === worker) worker.postMessage({ number, image }, [image]);
    });
  }

  function onMessage({ data }) {
    if (data.failure) recover(data);
    else if (data.visit !== visit) return;
    else if (data.unused) giveBackPress();
    else showStatus(data.status);
  }

  function startWorker() {
    if (canvas) canvas.remove();
    canvas = document.createElement("canvas");
    giveBackPress = followPointer(canvas, stage);
    new ResizeObserver(fitCanvas).observe(canvas);
    stage.size = [1, 1];
    worker = new Worker(URL.createObjectURL(new Blob([atob(parts("worker")[0].text)], { type: "text/javascript" })));
    worker.onmessage = onMessage;
    worker.onerror = giveUp;
    const offscreen = canvas.transferControlToOffscreen();
    const fonts = parts("font").map((part) => ({ file: part.text, isBold: part.dataset.part === "bold-font" }));
    const [program, steps] = ["program", "steps"].map((kind) => parts(kind)[0].text);
    worker.postMessage({ canvas: offscreen, program, steps, fonts, buildsAhead }, [offscreen]);
    sendImages(worker);
  }

  function giveUp() {
    if (worker) worker.terminate();
    worker = null;
    root.classList.remove("live", "can-live");
    document.getElementById("live").hidden = true;
  }

  // A viewer that has run out of memory cannot go on, so another takes its place.
  function recover({ failure, wasWanted }) {
    if ((failure !== "memory" && !hasBeenLive) || ++failuresInARow > MOST_FAILURES) return giveUp();
    const cause = failure === "memory" ? "is too large for a browser" : `has stopped the viewer (${failure})`;
    const isReadersOwn = Boolean(status.ready || queryInAddress());
    const query = status.ready ? new URL(address()).hash.replace(/^[^?]*/, "") : "";
    if (!wasWanted) buildsAhead = false;
    else if (!isReadersOwn) failures.set(step.dataset.step, `This step ${cause}, so it stays a still.`);
    if (wasWanted) status = NO_STATUS;
    writeAddress();
    worker.terminate();
    root.classList.remove("live");
    startWorker();
    showStep(false, wasWanted ? "" : query);
    if (wasWanted && isReadersOwn) controls.tell(`That ${cause}. The Staircase program can go further.`);
  }

  // Setting up

  function onStep(event) {
    step = event.target;
    try {
      if (!controls) {
        controls = makeControls(stage);
        document.getElementById("controls").before(document.getElementById("live"));
        document.getElementById("live").hidden = false;
        root.classList.add("can-live");
        startWorker();
      }
    } catch (refusal) {
      giveUp();
    }
    const wantsMotion = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (worker) showStep(event.detail.isNext && wantsMotion, event.detail.query);
  }

  document.addEventListener("step", onStep);
  window.addEventListener("resize", () => worker && fitCanvas());
})();
