// Lines between boxes that CSS has laid out.

/** An element's box inside `frame`, from offsets, which an animation in progress does not disturb. */
export function boxOf(element, frame) {
  let left = 0, top = 0;
  for (let e = element; e && e !== frame; e = e.offsetParent) {
    left += e.offsetLeft;
    top += e.offsetTop;
  }
  const width = element.offsetWidth, height = element.offsetHeight;
  return { left, top, right: left + width, bottom: top + height, x: left + width / 2, y: top + height / 2 };
}

export function path(outline, classes = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", "path");
  element.setAttribute("d", outline);
  element.setAttribute("class", classes);
  return element;
}
