// Shows the server's reports. Whatever a publisher wrote enters the page as text, never as HTML.

const $ = (selector, within = document) => within.querySelector(selector);
const [viewForm, aids, pages, table, tip] = ["view", "aids", "pages", "table", "tip"].map(
  (id) => $(`#${id}`),
);
const MOST_LINKS = 4;
const LONG_PROBLEM = 400; // characters
const KINDS = { fault: "Fault", warning: "Warning", doubted: "Checking again" };

// The address holds the view, the aids and the open page, for the sake of a reload and of Back.
let place = new URLSearchParams(location.hash.slice(1));
let strip = JSON.parse(sessionStorage.getItem("strip")); // where it was before a reload
const thumbs = new Map();
const large = $(".sheet", $("#thumb").content).cloneNode(true);
let report = { pages: [], notes: [] };
let current = place.get("page") ?? strip?.current;
let spots = [];
let events, shownChange;

const isReading = () => place.has("page");
const pageNamed = (name) => report.pages.find((page) => page.name === name);
const notesOn = (page) => report.notes.filter((note) => note.pages.includes(page.name));
const ofKind = (notes, kind) => notes.filter((note) => note.kind === kind);
const counted = (list, noun) => `${list.length} ${noun}${list.length === 1 ? "" : "s"}`;

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

// Leaves an element alone unless its facts have changed, which keeps focus and selections.
function fill(element, facts, children) {
  const said = JSON.stringify(facts);
  if (element.said !== said) element.replaceChildren(...children());
  element.said = said;
}

// Listening

function listen() {
  events?.close();
  shownChange = undefined;
  events = new EventSource(`events?${new URLSearchParams([...place, ["page", current]])}`);
  events.onmessage = (event) => {
    report = withStandIns(JSON.parse(event.data));
    show();
  };
  events.onerror = () => {
    shownChange = report.doing = undefined;
    showStatus("Stopped", "fault", "The proof has stopped, so these pages no longer follow.");
  };
}

// Another language, paper or look has the same pages, which hold their places until they are drawn.
function withStandIns(news) {
  const isAlike = ["game", "edition"].every((part) => news.view[part] === report.view?.[part]);
  const drawn = new Map(news.pages.map((page) => [page.name, page]));
  if (news.doing !== "drawing" || !isAlike || drawn.size >= report.pages.length) return news;
  const held = report.pages.map((page) => [page.name, { ...page, changed: false, marks: [], waits: true }]);
  return { ...news, pages: [...new Map([...held, ...drawn]).values()] };
}

function show() {
  for (const [part, chosen] of Object.entries(report.view)) {
    const select = viewForm.elements[part];
    const options = Object.entries(report.choices[part]);
    fill(select, options, () => options.map(([value, name]) => new Option(name, value)));
    if (select.value !== chosen) select.value = chosen;
    place.set(part, chosen);
  }
  const isNews = shownChange !== undefined && shownChange !== report.change;
  shownChange = report.change;
  showThumbs();
  if (isNews && pageNamed(report.lead)) turnTo(report.lead);
  else if (report.doing !== "drawing" && !pageNamed(current) && report.pages.length) {
    turnTo(report.pages[0].name, Boolean(current)); // the reader may have scrolled on already
  }
  showLarge();
  showNotes();
  if (strip) pages.scrollTop = strip.top;
  if (report.doing !== "drawing") strip = null;
}

// Pages

function showThumbs() {
  const wanted = report.pages.flatMap((page, index) => {
    const isFirst = page.section !== report.pages[index - 1]?.section;
    const heading = isFirst && kept(`heading ${page.name}`, () => make("h2", ""));
    if (heading) fill(heading, page.section, () => [page.section]);
    return [...(heading ? [heading] : []), thumbFor(page)];
  });
  for (const [name, element] of thumbs) {
    if (!wanted.includes(element) && thumbs.delete(name)) element.remove();
  }
  wanted.forEach((element, index) => {
    if (pages.children[index] !== element) pages.insertBefore(element, pages.children[index]);
  });
  markCurrent();
}

function kept(name, create) {
  if (!thumbs.has(name)) thumbs.set(name, create());
  return thumbs.get(name);
}

function thumbFor(page) {
  const thumb = kept(page.name, () => $("#thumb").content.firstElementChild.cloneNode(true));
  const problem = ofKind(notesOn(page), "fault")[0]?.problem ?? "";
  thumb.dataset.page = page.name;
  thumb.onclick = () => open(page.name);
  thumb.classList.toggle("changed", page.changed);
  $("img", thumb).loading = "lazy";
  fill($(".name", thumb), page.title, () => [page.title]);
  fill($(".problem", thumb), problem, () => (problem ? [sentence(problem)] : []));
  fill($(".badges", thumb), badges(page), () => badges(page).map(badge));
  showSheet($(".sheet", thumb), page);
  return thumb;
}

function badges(page) {
  const notes = (kind) => ofKind(notesOn(page), kind);
  return [
    page.old && ["old", "Old"],
    page.changed && ["changed", "Changed"],
    ...["fault", "warning"].map((kind) => notes(kind).length && [kind, counted(notes(kind), kind)]),
  ].filter(Boolean);
}

const badge = ([kind, words]) => make("span", `badge ${kind}`, words);
const sentence = (words) => `${words[0].toUpperCase()}${words.slice(1)}.`;

function showSheet(sheet, page) {
  const [width, height] = page.size;
  for (const [name, value] of Object.entries({ width, height, ...page.guides })) {
    sheet.style.setProperty(`--${name}`, value);
  }
  sheet.classList.toggle("card", Boolean(page.guides));
  sheet.classList.toggle("old", Boolean(page.old || page.waits));
  const [image, source] = [$("img", sheet), `pictures/${page.address}`];
  if (image.getAttribute("src") !== source) image.src = source;
  return outline(sheet, page, "changed", page.marks);
}

// Returns the outlines, if they are new.
function outline(sheet, page, kind, boxes) {
  const marks = $(".marks", sheet);
  const layer = $(`[data-kind=${kind}]`, marks) ?? marks.appendChild(make("span", ""));
  let drawn = [];
  layer.dataset.kind = kind;
  fill(layer, [page.address, boxes], () => {
    drawn = boxes.map((box) => {
      const [left, top, width, height] = box.map((mm, i) => `${(100 * mm) / page.size[i % 2]}%`);
      const mark = make("i", kind);
      Object.assign(mark.style, { left, top, width, height });
      return mark;
    });
    return drawn;
  });
  return drawn;
}

function markCurrent() {
  const stop = thumbs.get(current) ?? $(".thumb", pages);
  for (const thumb of pages.querySelectorAll(".thumb")) {
    thumb.tabIndex = thumb === stop ? 0 : -1;
    thumb.setAttribute("aria-current", thumb.dataset.page === current);
  }
}

function turnTo(name, scrolls = true) {
  const hadFocus = pages.contains(document.activeElement);
  if (name !== current) table.scrollTo(0, 0);
  current = name;
  if (isReading()) place.set("page", name);
  markCurrent();
  showLarge();
  showNotes();
  if (scrolls) thumbs.get(name)?.scrollIntoView({ block: "nearest" });
  if (hadFocus && scrolls) thumbs.get(name)?.focus();
  const looking = new URLSearchParams({ ...report.view, page: name });
  fetch(`looking?${looking}`, { method: "POST" }).catch(() => {});
}

function turnBy(steps) {
  const page = report.pages[report.pages.indexOf(pageNamed(current)) + steps];
  if (page) turnTo(page.name);
}

// Back returns to each view, and from a page to all pages. Turning a page is too small a step.
const step = () => history.pushState(null, "", `#${place}`);

function open(name) {
  const wasReading = isReading();
  place.set("page", name);
  if (!wasReading) step();
  turnTo(name);
  $("#title").focus();
}

function close() {
  if (!isReading()) return;
  place.delete("page");
  step();
  turnTo(current);
  thumbs.get(current)?.focus();
}

function showLarge() {
  const page = isReading() && pageNamed(current);
  if (location.hash !== `#${place}`) history.replaceState(null, "", `#${place}`);
  document.body.classList.toggle("reading", isReading());
  $("#large").hidden = !isReading();
  $("#sources").hidden = large.hidden = !page;
  if (!page) return void (tip.hidden = true);
  fill($("#title"), [page.title, badges(page)], () => [page.title, ...badges(page).map(badge)]);
  $("#previous").disabled = page === report.pages[0];
  $("#next").disabled = page === report.pages.at(-1);
  $("img", large).alt = page.title;
  showSheet(large, page)[0]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (large.address !== page.address) loadSpots(page);
  else outlineFaults(page);
}

// Where texts and figures live

async function loadSpots(page) {
  large.address = page.address;
  spots = [];
  point([]);
  const found = await fetch(`spots/${page.address}`).then((reply) => reply.json()).catch(() => []);
  if (large.address !== page.address) return;
  spots = found;
  outlineFaults(page);
  const sources = [...new Map(spots.map((spot) => [spot.file + spot.key, spot])).values()];
  const texts = Map.groupBy(sources.filter((spot) => spot.key), (spot) => spot.file);
  const figures = Map.groupBy(sources.filter((spot) => !spot.key), (spot) => split(spot.file)[0]);
  const facts = sources.map(({ file, key, text }) => [file, key, text]);
  fill($("#sources ul"), facts, () =>
    [...texts, ...figures].flatMap(([where, group]) => [
      make("li", "", make("code", "file", where)),
      ...group.map(sourceEntry),
    ]),
  );
}

const split = (file) => file.match(/^(.*?)([^/\\]*)$/s).slice(1);
const isSame = (one, other) => one.file === other.file && one.key === other.key;

function sourceEntry(spot) {
  const name = make("code", "key", spot.key || split(spot.file)[1]);
  const entry = make("li", "source", name, spot.text && make("span", "words", spot.text));
  entry.spot = spot;
  entry.tabIndex = 0;
  entry.onfocus = entry.onpointerenter = () => point(spots.filter((other) => isSame(spot, other)));
  entry.onblur = entry.onpointerleave = () => point([]);
  return entry;
}

function point(chosen) {
  const page = pageNamed(current);
  if (page) outline(large, page, "pointed", chosen.map((spot) => spot.box));
  tip.hidden = true;
}

function outlineFaults(page) {
  const about = notesOn(page).flatMap((note) => note.outlined);
  const faulty = spots.filter((spot) => about.some((source) => isSame(spot, source)));
  outline(large, page, "fault", faulty.map((spot) => spot.box));
}

// A text before a figure, and a small one before a large one.
function spotUnder(event) {
  const frame = large.getBoundingClientRect();
  const scale = pageNamed(current).size[0] / frame.width;
  const [x, y] = [(event.clientX - frame.x) * scale, (event.clientY - frame.y) * scale];
  const area = ({ box }) => box[2] * box[3];
  return spots
    .filter(({ box: [left, top, w, h] }) => x >= left && x <= left + w && y >= top && y <= top + h)
    .sort((one, other) => !one.key - !other.key || area(one) - area(other))[0];
}

large.onpointermove = (event) => {
  const spot = spotUnder(event);
  point(spot ? [spot] : []);
  if (!spot) return;
  const key = make("code", "key", spot.key || split(spot.file)[1]);
  tip.replaceChildren(key, make("code", "file", spot.file));
  tip.hidden = false;
  const isLow = event.clientY + tip.offsetHeight + 30 > innerHeight;
  tip.style.left = `${Math.max(0, Math.min(event.clientX + 14, innerWidth - tip.offsetWidth))}px`;
  tip.style.top = `${event.clientY + (isLow ? -tip.offsetHeight - 12 : 18)}px`;
};
large.onpointerleave = () => point([]);
large.onclick = (event) => {
  const spot = spotUnder(event);
  [...document.querySelectorAll(".source")].find((e) => spot && isSame(e.spot, spot))?.focus();
};

// Faults

function showNotes() {
  const page = isReading() && pageNamed(current);
  const here = page ? notesOn(page) : [];
  const others = report.notes.filter((note) => !here.includes(note));
  const [faults, warnings] = ["fault", "warning"].map((kind) => ofKind(report.notes, kind));
  $("#here").hidden = !here.length;
  $("#notes").hidden = Boolean(page) && !others.length;
  fill($("#here ul"), here, () => here.map(noteEntry));
  fill($("#notes ul"), others, () => others.map(noteEntry));

  const banner = report.broken ? "A file is broken. Pages marked as old stay as they were until it is mended." : "";
  const doing = { drawing: "Drawing…", checking: "Checking…" }[report.doing];
  if (faults.length) showStatus(counted(faults, "fault"), "fault", banner);
  else if (warnings.length) showStatus(counted(warnings, "warning"), "warning", banner);
  else showStatus(doing ?? "No faults", doing ? "" : "good", banner);
}

function noteEntry(note) {
  const links = note.pages.slice(0, MOST_LINKS).map((name) => {
    const link = make("button", "", pageNamed(name).title);
    link.onclick = () => open(name);
    return link;
  });
  const more = note.pages.length > MOST_LINKS && `and ${note.pages.length - MOST_LINKS} more`;
  return make(
    "li",
    `note ${note.kind}`,
    badge([note.kind, KINDS[note.kind]]),
    problemOf(note),
    make("span", "", note.remedy),
    note.where && make("code", "key", note.where),
    make("code", "file", note.file),
    links.length && make("span", "", ...links, more),
  );
}

// A new theme has hundreds of keys to reword, whose list would hide every other note.
function problemOf({ problem }) {
  const [, lead, list] = (problem.length > LONG_PROBLEM && problem.match(/^(.*?): (.*)$/s)) || [];
  if (!lead) return make("strong", "", sentence(problem));
  return make("details", "", make("summary", "key", sentence(lead)), list);
}

function showStatus(words, kind, banner) {
  fill($("#status"), words, () => [words]);
  fill($("#banner"), banner, () => [banner]);
  $("#status").className = kind;
  $("#status").classList.toggle("busy", Boolean(report.doing));
  $("#banner").hidden = !banner;
  document.title = `${words} · treepress proof`;
}

// Controls

function applyAids() {
  const { eyes, guides } = aids.elements;
  document.body.dataset.eyes = eyes.value = place.get("eyes") ?? "";
  document.body.classList.toggle("guides", (guides.checked = place.has("guides")));
  $("#zoom").setAttribute("aria-pressed", document.body.classList.toggle("zoomed", place.has("zoom")));
  history.replaceState(null, "", `#${place}`);
}

function setAid(name, value) {
  if (value) place.set(name, value);
  else place.delete(name);
  applyAids();
}

function zoom() {
  setAid("zoom", !place.has("zoom"));
  table.focus();
}

function otherEyes() {
  const { eyes } = aids.elements;
  setAid("eyes", eyes.options[(eyes.selectedIndex + 1) % eyes.length].value);
}

const KEYS = {
  arrowleft: () => turnBy(-1),
  arrowright: () => turnBy(1),
  enter: () => !isReading() && report.pages.length && open((pageNamed(current) ?? report.pages[0]).name),
  escape: close,
  z: () => isReading() && zoom(),
  e: otherEyes,
  t: () => aids.elements.guides.click(),
};

// These keys are ours in a menu too, which keeps Up and Down.
document.onkeydown = (event) => {
  const action = KEYS[event.key.toLowerCase()];
  const isTaken = event.ctrlKey || event.metaKey || event.altKey;
  const scrolls = event.key.startsWith("Arrow") && event.target === table && table.scrollWidth > table.clientWidth;
  const presses = event.key === "Enter" && event.target.matches("a, button, select, summary");
  if (!action || isTaken || scrolls || presses) return;
  event.preventDefault();
  action();
};
viewForm.onchange = ({ target }) => {
  place.set(target.name, target.value);
  step();
  listen();
};
aids.onchange = ({ target }) => setAid(target.name, target.checked ?? target.value);
window.onpopstate = () => {
  place = new URLSearchParams(location.hash.slice(1));
  applyAids();
  if (Object.entries(report.view ?? {}).some(([part, was]) => place.get(part) !== was)) listen();
  turnTo(place.get("page") ?? current);
};
window.onpagehide = () => sessionStorage.setItem("strip", JSON.stringify({ current, top: pages.scrollTop }));
$("#close").onclick = close;
$("#zoom").onclick = zoom;
$("#previous").onclick = () => turnBy(-1);
$("#next").onclick = () => turnBy(1);

table.append(large);
applyAids();
listen();
