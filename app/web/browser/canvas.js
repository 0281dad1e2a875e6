// Carries out the commands of render/backends/canvas_commands.h.
/* exported painterOf */
"use strict";

// `images` is by number, and may be filled in later.
function painterOf(canvas, images) {
  const context = canvas.getContext("2d", { alpha: false });
  const glyphs = [];
  const colours = new Map(); // a browser reads a string faster if it has met that very one
  let path = null;
  let colour = "";
  let alpha = 1;

  const openPath = () => path || (path = new Path2D());

  function takePath() {
    const taken = openPath();
    path = null;
    return taken;
  }

  // With no GPU, plain rectangles are painted several times as fast as round ones. A corner of under a
  // pixel hardly shows, and one of under three looks the same as a square notch of its area.
  function fillTile(x, y, width, height, radius) {
    const left = x - width / 2;
    const top = y - height / 2;
    if (radius < 1) {
      context.fillRect(left, top, width, height);
    } else if (radius < 3 && alpha === 1) {
      const notch = radius * Math.sqrt(1 - Math.PI / 4);
      context.fillRect(left + notch, top, width - 2 * notch, height);
      context.fillRect(left, top + notch, width, height - 2 * notch);
    } else {
      context.beginPath();
      context.roundRect(left, top, width, height, radius);
      context.fill();
    }
  }

  // In the order of CanvasCommand. Each finds its arguments from a[i] on, and returns their count.
  const COMMANDS = [
    function setColour(a, i) {
      alpha = a[i + 1] / 255;
      const number = a[i] * 256 + a[i + 1];
      if (!colours.has(number)) colours.set(number, `#${number.toString(16).padStart(8, "0")}`);
      colour = colours.get(number);
      context.fillStyle = colour;
      return 2;
    },
    function tile(a, i) {
      const angle = a[i + 5];
      if (angle === 0) {
        fillTile(a[i], a[i + 1], a[i + 2], a[i + 3], a[i + 4]);
      } else {
        context.setTransform(Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle), a[i], a[i + 1]);
        fillTile(0, 0, a[i + 2], a[i + 3], a[i + 4]);
        context.resetTransform();
      }
      return 6;
    },
    function disc(a, i) {
      context.beginPath();
      context.arc(a[i], a[i + 1], Math.max(a[i + 2], 0), 0, 2 * Math.PI);
      context.fill();
      return 3;
    },
    function move(a, i) {
      openPath().moveTo(a[i], a[i + 1]);
      return 2;
    },
    function line(a, i) {
      openPath().lineTo(a[i], a[i + 1]);
      return 2;
    },
    function curve(a, i) {
      openPath().bezierCurveTo(a[i], a[i + 1], a[i + 2], a[i + 3], a[i + 4], a[i + 5]);
      return 6;
    },
    function close() {
      openPath().closePath();
      return 0;
    },
    function fill() {
      context.fill(takePath());
      return 0;
    },
    function stroke(a, i) {
      context.strokeStyle = colour;
      context.lineWidth = a[i];
      context.lineCap = context.lineJoin = "round";
      context.setLineDash(a[i + 1] > 0 ? [a[i + 1]] : []);
      context.stroke(takePath());
      return 2;
    },
    function keepGlyph(a, i) {
      glyphs[a[i]] = takePath();
      return 1;
    },
    function glyph(a, i) {
      context.setTransform(a[i + 3], 0, 0, a[i + 3], a[i + 1], a[i + 2]);
      context.fill(glyphs[a[i]]);
      context.resetTransform();
      return 4;
    },
    function image(a, i) {
      context.globalAlpha = alpha;
      context.imageSmoothingQuality = "high";
      if (images[a[i]]) context.drawImage(images[a[i]], a[i + 1], a[i + 2], a[i + 3], a[i + 4]);
      context.globalAlpha = 1;
      return 5;
    },
    function clip(a, i) {
      context.save();
      context.beginPath();
      context.rect(a[i], a[i + 1], a[i + 2], a[i + 3]);
      context.clip();
      return 4;
    },
    function unclip() {
      context.restore();
      return 0;
    },
  ];

  return (numbers) => {
    if (colours.size > 10000) colours.clear();
    for (let at = 0; at < numbers.length; ) at += 1 + COMMANDS[numbers[at]](numbers, at + 1);
  };
}
