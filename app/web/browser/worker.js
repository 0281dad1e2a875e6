// The worker of a live page. It runs the viewer, draws on the page's canvas and reports what the
// controls should show, so the page itself never has long work to do. live.js is its other end.
/* global createViewer, painterOf */
"use strict";

(() => {
  const TURN = 0.005; // seconds for which a model is built between frames
  const REPORT_IN_MOTION = 45; // milliseconds; redrawing the controls for every frame slows the picture
  const REPORT_AT_REST = 100; // milliseconds, while only a message can change

  const images = [];
  const early = []; // messages that came before the viewer was ready
  let canvas, viewer;
  let size = [1, 1];
  let visit = 0; // the page's count of the clicks that it has asked for
  let status = {};
  let reported = "";
  let isStale = true;
  let hasFailed = false;
  let isWanted = true; // the work in hand is for the step that is shown, and not for a later one

  function fail(reason) {
    if (!hasFailed) postMessage({ failure: reason, wasWanted: isWanted });
    hasFailed = true;
  }

  const guarded = (action) => (...args) => {
    try {
      if (!hasFailed) action(...args);
    } catch (error) {
      fail(String(error));
    }
  };

  const bytesOf = (base64) => {
    const letters = atob(base64);
    const bytes = new Uint8Array(letters.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
    return bytes;
  };

  // Five letters are four bytes. Python's base64.b85encode wrote them, with "," for "<".
  function bytesOfBase85(letters) {
    const alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;,=>?@^_`{|}~";
    const digits = Array.from({ length: 128 }, (_, code) => alphabet.indexOf(String.fromCharCode(code)));
    const bytes = new DataView(new ArrayBuffer(4 * Math.ceil(letters.length / 5)));
    for (let group = 0; 5 * group < letters.length; group++) {
      let word = 0;
      for (let at = 5 * group; at < 5 * group + 5; at++) word = 85 * word + digits[letters.charCodeAt(at) || 126];
      bytes.setUint32(4 * group, word);
    }
    return new Uint8Array(bytes.buffer, 0, Math.floor((4 * letters.length) / 5));
  }

  function handOver(bytes) {
    const pointer = viewer._web_allocate(bytes.length);
    viewer.HEAPU8.set(bytes, pointer);
    return pointer;
  }

  // Frames

  let isFrameDue = false;
  let reportedAt = 0;
  let timer;

  function askForFrame() {
    if (!isFrameDue) requestAnimationFrame(frame);
    isFrameDue = true;
  }

  function draw() {
    if (canvas.width !== size[0] || canvas.height !== size[1]) [canvas.width, canvas.height] = size;
    viewer._web_draw();
    isStale = false;
  }

  // One clock serves frames and messages, so that time never goes back.
  const frame = guarded(() => {
    const now = performance.now();
    isFrameDue = false;
    const isReportDue = isStale || !status.moving || now - reportedAt > REPORT_IN_MOTION;
    if (viewer._web_tick(now / 1000) || isStale) draw();
    if (isReportDue) {
      reportedAt = now;
      viewer._web_report();
    }
    clearTimeout(timer);
    if (status.moving) askForFrame();
    else if (status.working || (status.message && !status.offer)) timer = setTimeout(askForFrame, REPORT_AT_REST);
    askForTurn();
  });

  function report(bytes) {
    const text = new TextDecoder().decode(bytes);
    if (`${visit} ${text}` === reported) return;
    reported = `${visit} ${text}`;
    status = { command: [], words: [] };
    for (const field of text.split("\0").slice(0, -1)) {
      const name = field.slice(0, field.indexOf("="));
      const value = field.slice(name.length + 1);
      if (Array.isArray(status[name])) status[name].push(value);
      else status[name] = value;
    }
    postMessage({ visit, status });
  }

  // Building models

  // A message comes back at once, where a timer would wait for 4 ms.
  const turns = new MessageChannel();
  let isTurnDue = false;

  // Work for a later step waits until the picture is at rest, so that no frame is late for it.
  function askForTurn() {
    if (isTurnDue || !viewer._web_has_work() || (status.moving && !status.working)) return;
    isTurnDue = true;
    turns.port2.postMessage(null);
  }

  turns.port1.onmessage = guarded(() => {
    isTurnDue = false;
    isWanted = Boolean(status.working);
    viewer._web_run_threads(TURN);
    isWanted = true;
    askForTurn();
  });

  // Messages

  function obey(message) {
    const { call, args = [] } = message;
    visit = message.visit || visit;
    if (message.image) images[message.number] = message.image;
    if (call === "resize") size = args;
    // The clock has stood still since the last frame, and an easing must begin from now.
    if (!status.moving) viewer._web_tick(performance.now() / 1000);
    const values = args.map((value) => (typeof value === "string" ? handOver(new TextEncoder().encode(value)) : value));
    const result = call && viewer[`_web_${call}`](...values);
    if (call === "release" && result) postMessage({ visit, unused: true });
    isStale = true;
    askForFrame();
  }

  async function start(parts) {
    canvas = parts.canvas;
    const packed = new Blob([bytesOfBase85(parts.program)]).stream().pipeThrough(new DecompressionStream("gzip"));
    viewer = await createViewer({
      wasmBinary: await new Response(packed).arrayBuffer(),
      wake: askForFrame,
      paint: painterOf(canvas, images),
      report,
      lackMemory() {
        fail("memory");
        throw new RangeError("out of memory");
      },
    });
    viewer._web_prepare();
    for (const font of parts.fonts) {
      const file = bytesOf(font.file);
      viewer._web_add_font(handOver(file), file.length, font.isBold);
    }
    const steps = bytesOf(parts.steps);
    if (!viewer._web_open(handOver(steps), steps.length, parts.buildsAhead)) throw new Error("unreadable steps");
    early.forEach(obey);
  }

  onmessage = guarded(({ data }) => {
    if (data.canvas) start(data).catch((error) => fail(String(error)));
    else if (viewer) obey(data);
    else early.push(data);
  });
})();
