// The mouse and fingers. A cell of the board is not a whole number of characters, so the game is
// told of them in pixels, and not through the terminal.

import { boxOf, gridOf } from "./terminal.js";

const WHEEL_NOTCH = 50; // pixels
// The buttons, as a page numbers them and as a terminal does: left, middle and right.
const BUTTONS = { 0: 1, 1: 2, 2: 3 };

export function connectPointer(send, terminal, screen) {
  function placeOf(event) {
    const box = boxOf(terminal);
    const within = (length, most) => Math.min(Math.max(length, 0), most - 1);
    return [within(event.clientX - box.x, box.width), within(event.clientY - box.y, box.height)];
  }

  connectFingers(send, screen, placeOf);
  connectMouse(send, screen, placeOf);
  connectWheel(send, screen, placeOf, terminal);
  screen.oncontextmenu = (event) => event.preventDefault(); // The right button erases.
}

/** Report where all the fingers are. rodents_tui/ui/browser/gestures.py says what that means. */
function connectFingers(send, screen, placeOf) {
  function report(event) {
    if (event.target.id === "field") return;
    event.preventDefault(); // The browser would scroll, zoom, or make a click of it.
    if (event.type === "touchcancel") send("let_go");
    else send("fingers", [...event.targetTouches].map(placeOf), event.timeStamp / 1000);
  }
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
    screen.addEventListener(type, report, { passive: false });
  }
}

function connectMouse(send, screen, placeOf) {
  let held = 0;
  const report = (kind, event) => send("mouse", kind, placeOf(event), held, event.shiftKey);

  screen.addEventListener("mousedown", (event) => {
    if (event.target.id === "field" || !(event.button in BUTTONS)) return;
    event.preventDefault(); // The terminal keeps the focus.
    held = BUTTONS[event.button];
    report("down", event);
  });
  // These two are the window's, so that a drag may leave the screen.
  addEventListener("mousemove", (event) => {
    if (held || screen.contains(event.target)) report("move", event);
  });
  addEventListener("mouseup", (event) => {
    if (held) report("up", event);
    held = 0;
  });
}

function connectWheel(send, screen, placeOf, terminal) {
  let turned = 0; // pixels, since the last notch

  function report(event) {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : gridOf(terminal).row_height;
    // A pinch on a touchpad comes as the wheel with ctrl held.
    if (event.ctrlKey) return send("zoom", placeOf(event), 2 ** ((-event.deltaY * unit) / 300));
    const isSideways = Math.abs(event.deltaX) > Math.abs(event.deltaY);
    turned += (isSideways ? event.deltaX : event.deltaY) * unit;
    if (Math.abs(turned) < WHEEL_NOTCH) return;
    const [back, onward] = isSideways ? ["left", "right"] : ["up", "down"];
    send("mouse", `wheel_${turned < 0 ? back : onward}`, placeOf(event), 0, event.shiftKey);
    turned = 0;
  }
  screen.addEventListener("wheel", report, { passive: false });
}
