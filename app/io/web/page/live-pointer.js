// The mouse and fingers on the live canvas, as calls of app/web/input.h.
/* exported followPointer */
"use strict";

// `stage` has its `size`, `send(call, ...args)`, `takesWheel(event)` and `hasControlInUse()`. The result
// is a function that hands the last press back to the page, which may then turn.
function followPointer(canvas, stage) {
  const SLACK = { mouse: 4, pen: 6, touch: 9 }; // pixels that a click may wander
  const LONG_PRESS = 600; // milliseconds; it stands for the right button
  const DOUBLE_CLICK = 400; // milliseconds
  const PIXELS_A_NOTCH = 100;

  const down = new Map(); // from the id of each pointer that is down to its latest event
  let press = null; // the event that began it; null during a pinch
  let release = null;
  let hasMoved = false;
  let dismisses = false; // the press only leaves a menu or a field
  let clicks = 0;

  const density = () => stage.size[0] / canvas.getBoundingClientRect().width;
  const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  const slackOf = (event) => SLACK[event.pointerType] || SLACK.mouse;

  function placeOf(point) {
    const box = canvas.getBoundingClientRect();
    return [(point.x - box.x) * density(), (point.y - box.y) * density()];
  }

  function fingers() {
    const [a, b] = down.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.max(apart(a, b), 1) };
  }

  function onDown(event) {
    event.stopPropagation();
    if (event.button !== 0) return;
    if (event.isPrimary) down.clear();
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, event);
    if (down.size > 1) {
      press = null;
      stage.send("leave");
      return;
    }
    const follows = release && !hasMoved && event.timeStamp - release.timeStamp < DOUBLE_CLICK;
    clicks = follows && apart(event, release) < 2 * slackOf(event) ? clicks + 1 : 1;
    press = event;
    dismisses = stage.hasControlInUse();
    hasMoved = false;
    stage.send("press", ...placeOf(event), event.shiftKey, clicks);
  }

  function onMove(event) {
    const before = down.size > 1 && fingers();
    if (down.has(event.pointerId)) down.set(event.pointerId, event);
    if (before) {
      const after = fingers();
      const moved = [after.x - before.x, after.y - before.y].map((length) => length * density());
      stage.send("pinch", ...placeOf(after), ...moved, after.span / before.span);
    } else if (press || down.size === 0) {
      hasMoved = hasMoved || (down.size > 0 && apart(event, press) > slackOf(event));
      stage.send("move", ...placeOf(event), slackOf(event) * density(), event.pointerType === "touch");
    }
  }

  function onUp(event) {
    event.stopPropagation();
    if (!down.delete(event.pointerId) || !press) return;
    release = event;
    const isFinger = event.pointerType === "touch";
    if (isFinger && !hasMoved && event.timeStamp - press.timeStamp > LONG_PRESS) {
      stage.send("right_click", ...placeOf(press));
    } else {
      stage.send("release", ...placeOf(event));
    }
  }

  function onLeave(event) {
    down.delete(event.pointerId);
    if (down.size === 0) stage.send("leave");
  }

  function onContextMenu(event) {
    if (!canvas.classList.contains("reacts")) return;
    event.preventDefault();
    if (down.size === 0) stage.send("right_click", ...placeOf(event));
  }

  // A pinch on a touchpad comes as the wheel with Ctrl, in much smaller steps.
  function onWheel(event) {
    if (!stage.takesWheel(event)) return;
    event.preventDefault();
    const pixels = event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : (event.deltaY * PIXELS_A_NOTCH) / 3;
    const isPinch = event.ctrlKey && Math.abs(pixels) < PIXELS_A_NOTCH / 2;
    stage.send("wheel", ...placeOf(event), (-pixels * (isPinch ? 4 : 1)) / PIXELS_A_NOTCH);
  }

  canvas.addEventListener("pointerdown", onDown);
  canvas.addEventListener("pointermove", onMove);
  canvas.addEventListener("pointerup", onUp);
  canvas.addEventListener("pointercancel", onLeave);
  canvas.addEventListener("pointerleave", onLeave);
  canvas.addEventListener("contextmenu", onContextMenu);
  canvas.addEventListener("wheel", onWheel, { passive: false });

  return () => {
    for (const event of [press, release]) {
      if (event && !dismisses) canvas.parentElement.dispatchEvent(new PointerEvent(event.type, event));
    }
  };
}
