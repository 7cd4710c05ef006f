// Shows a sheet for each name. Lengths are millimetres, and type sizes are points.
"use strict";

const PT = 25.4 / 72;
const ABOVE = 0.91, BELOW = 0.27; // ems that a line takes, unless its ink needs more
const PAUSE = 150; // milliseconds
const LONGEST = 200; // letters; a longer line is not worth breaking well
const MOST_TITLES = 2; // lines above a list's header
const BULLET = /^(\d+[.)] ?(?=\p{L})|[-–•*] )/u;

const form = document.querySelector("form");
const preview = document.querySelector("#preview");
const button = document.querySelector("button");
const looks = [...document.querySelectorAll("template")].map((look) => look.content);
const { words, area, tag, largest, smallest, mostLines, mostNames } = JSON.parse(form.dataset.settings);
const pageRule = document.head.appendChild(document.createElement("style"));
const font = `bold 100px ${getComputedStyle(preview).fontFamily}`;
const ruler = document.createElement("canvas").getContext("2d");

function remembered(make) {
  const made = new Map();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key);
}

function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

function drawing(name, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const pair of Object.entries(attributes)) made.setAttribute(...pair);
  made.append(...children);
  return made;
}

const isSeen = (cell) => /[^\s\p{Default_Ignorable_Code_Point}]/u.test(cell);
const isHeading = (cell) => words.headings.toLowerCase().split(/\s*[,、，]\s*/).includes(cell.toLowerCase());

// The header and any titles above it. What might be a child is no title.
function headingRows(rows) {
  const isHeader = (cells, n) => cells.some((cell, column) => isHeading(cell) && cell !== rows[n + 1][column]);
  const at = rows.slice(0, -1).findIndex(isHeader);
  const filled = (cells) => cells.filter(isSeen).length;
  const isTitle = (cells) => filled(cells) === 1 && (filled(rows[at]) > 1 || /\d/.test(cells.join()));
  return at >= 0 && at <= MOST_TITLES && rows.slice(0, at).every(isTitle) ? at + 1 : 0;
}

// A spreadsheet puts tabs between cells, and quotes round a cell of several lines.
function read(text) {
  const unquoted = text.replace(/(^|\t)"((?:[^"\t]|"")*)"(?=\t|$)/gm,
    (_, before, cell) => before + cell.replaceAll('""', '"').replaceAll("\n", " "));
  const tidy = (cell) => cell.replace(/[\s\p{Cc}\u200b]+/gu, " ").trim().normalize().replace(BULLET, "");
  const rows = unquoted.split(/[\n\u2028\u2029]/).map((line) => line.split("\t").map(tidy))
    .filter((cells) => cells.some(isSeen));
  const heading = rows.splice(0, headingRows(rows)), columns = heading.at(-1)?.map(isHeading) ?? [];
  const names = rows.map((cells) => {
    const named = cells.filter((cell, column) => columns[column] && isSeen(cell));
    const lettered = cells.filter((cell) => /\p{L}/u.test(cell));
    return [named, lettered, cells].find((some) => some.length).join(" ").trim();
  });
  return { names, heading: heading.flat().filter(isSeen) };
}

// In ems.
function measured(text) {
  const ink = ruler.measureText(text);
  const width = Math.max(ink.width, ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight) / 100;
  const above = Math.max(ABOVE, ink.actualBoundingBoxAscent / 100);
  return { text, width, above, height: above + Math.max(BELOW, ink.actualBoundingBoxDescent / 100) };
}

// The parts on so many lines, broken as evenly as they allow, at the largest size that fits.
function setOn(count, parts) {
  const widths = parts.map((part) => measured(part).width);
  const whole = widths.reduce((sum, width) => sum + width), texts = Array(count).fill("");
  let before = 0;
  parts.forEach((part, n) => {
    texts[Math.min(count - 1, Math.floor(count * (before + widths[n] / 2) / whole)) || 0] += part;
    before += widths[n];
  });
  const lines = texts.map((text) => text.trim()).filter(Boolean).map(measured);
  const width = Math.max(...lines.map((line) => line.width));
  const height = lines.reduce((sum, line) => sum + line.height, 0);
  return { lines, height, em: Math.min(largest * PT, tag.width / width, tag.height / height) };
}

// Inside a word it breaks only if it would be too small otherwise.
const fitted = remembered((name) => {
  const best = (parts) => Array.from({ length: mostLines }, (_, n) => setOn(n + 1, parts))
    .reduce((one, other) => (other.em > one.em ? other : one));
  const byWords = best(name.match(/[^ \-·・]+[ \-·・]*|[ \-·・]+/g));
  if (byWords.em >= smallest * PT || name.length > LONGEST || !Intl.Segmenter) return byWords;
  const byLetters = best([...new Intl.Segmenter().segment(name)].map((found) => found.segment));
  return byLetters.em > 1.1 * byWords.em ? byLetters : byWords;
});

// A letter that none of the computer's fonts has would leave a gap, and nobody would be told.
const isInkless = remembered((letter) => {
  const ink = ruler.measureText(letter);
  return ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent <= 0;
});
const lacksFont = (name) => name.match(/[\p{L}\p{N}\p{S}]/gu)?.some(isInkless);

// As an image, so that the browser holds one drawing for all the pages. It stays vector art.
const sheet = remembered((choice) => {
  const [look, id] = choice.split(" ");
  const picture = looks[look].getElementById(id).firstChild.cloneNode(true);
  const shared = looks[look].querySelector(".definitions") ?? document.querySelector(".definitions");
  picture.prepend(...shared.cloneNode(true).childNodes);
  const file = new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" });
  const [, , width, height] = picture.getAttribute("viewBox").split(" ").map(Number);
  return { src: URL.createObjectURL(file), width, height, alt: picture.getAttribute("aria-label") };
});

function leaf({ src, width, height, alt }, name, number) {
  const lettering = drawing("svg", { viewBox: `0 0 ${width} ${height}` });
  if (name && !lacksFont(name)) {
    const { lines, em, height: tall } = fitted(name);
    const x = (width - area.width) / 2 + tag.x + tag.width / 2;
    let top = (height - area.height) / 2 + tag.y + (tag.height - tall * em) / 2;
    for (const line of lines) {
      lettering.append(drawing("text", { x, y: top + line.above * em, "font-size": em }, line.text));
      top += line.height * em;
    }
  }
  const paper = element("div", {}, element("img", { src, alt: number ? "" : alt }), lettering);
  return element("li", { className: "leaf" }, paper);
}

function note(lead, items) {
  const listed = items.flatMap((item, n) => [n ? ", " : " ", element("bdi", {}, item)]);
  return items.length ? element("p", {}, lead, element("span", { className: "bold" }, ...listed)) : "";
}

function show() {
  const { names: list, kind, look, paper } = form.elements;
  const { names: all, heading } = read(list.value), names = all.length > mostNames ? [] : all;
  const chosen = sheet(`${look.value} ${paper.value}-${kind.value}`);
  pageRule.textContent = `@page { size: ${chosen.width}mm ${chosen.height}mm; margin: 0 }
    .leaf { --across: ${chosen.width}mm; --down: ${chosen.height}mm }`;
  preview.replaceChildren(...(names.length ? names : [""]).map((name, n) => leaf(chosen, name, n)));
  button.disabled = all.length > mostNames;
  document.querySelector("#notes").replaceChildren(
    all.length > mostNames ? note(words.too_many, [mostNames]) : note(words.count, [names.length || 1]),
    note(words.heading, heading),
    note(words.no_font, names.flatMap((name, n) => (lacksFont(name) ? [n + 1] : []))),
    note(words.twice, [...new Set(names.filter((name, n) => names.indexOf(name) < n))]),
    note(words.tiny, [...new Set(names.filter((name) => fitted(name).em < smallest * PT))]),
  );
}

// Typing shows after a pause, but printing never has an earlier list.
let waiting;
function catchUp() {
  if (waiting) show();
  waiting = clearTimeout(waiting);
}

document.fonts.load(font).finally(() => {
  ruler.font = font;
  form.addEventListener("input", (event) => {
    waiting ||= setTimeout(catchUp, PAUSE);
    if (event.target.type === "radio") catchUp();
  });
  addEventListener("beforeprint", catchUp);
  form.addEventListener("submit", (event) => event.preventDefault());
  button.addEventListener("click", () => preview.querySelector("img").decode().finally(print));
  show();
});
