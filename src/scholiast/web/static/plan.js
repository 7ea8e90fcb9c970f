// The edges of a plan, drawn between its calls wherever the page has put them.

import { boxOf, path } from "./curves.js";

const frame = document.querySelector(".dag");
const calls = new Map([...frame.querySelectorAll(".call")].map((call) => [call.dataset.id, call]));

function edge([first, then]) {
  const a = boxOf(calls.get(first), frame), b = boxOf(calls.get(then), frame);
  if (b.left < a.right) return path(`M${a.x} ${a.bottom}L${b.x} ${b.top}`);
  const from = a.top + 40, to = b.top + 40, middle = (a.right + b.left) / 2;
  return path(`M${a.right} ${from}C${middle} ${from} ${middle} ${to} ${b.left} ${to}m-6 -4l6 4l-6 4`);
}

new ResizeObserver(() => frame.querySelector("svg").replaceChildren(...JSON.parse(frame.dataset.edges).map(edge))).observe(frame);
