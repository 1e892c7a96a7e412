"use strict";
// What htmx and the browser do not do by themselves. Every form also works without it.

const byId = (id) => document.getElementById(id);
const OFFLINE = "Sem conexão com o servidor. Nada do que você digitou foi perdido: tente de novo.";
const UNSENT = "Há uma mensagem não enviada. Envie-a ou apague-a antes de revisar.";

// Typing

const unsent = new WeakSet();
document.addEventListener("input", (event) => unsent.add(event.target));

document.addEventListener("keydown", (event) => {
  const sends = event.key === "Enter" && !event.shiftKey && !event.isComposing;
  if (sends && event.target.matches("[data-enter-sends]")) {
    event.preventDefault();
    event.target.form.requestSubmit();
  }
});

document.addEventListener("click", (event) => {
  const data = event.target.closest("button")?.dataset ?? {};
  if ("example" in data) {
    byId("mensagem").value = data.example;
    byId("mensagem").focus();
  }
  if ("copy" in data) copy(byId(data.copy));
  if ("print" in data) print();
  if ("dismiss" in data) byId("erro").replaceChildren();
  if (event.target === byId("dialogo")) event.target.close();
});

// Leaving for the review would lose a message that was typed and not sent.
document.addEventListener("submit", (event) => {
  if (event.target.id === "revisar" && byId("mensagem").value.trim()) {
    event.preventDefault();
    event.stopPropagation();
    showError(UNSENT);
    byId("mensagem").focus();
  }
}, { capture: true });

function showError(words) {
  const notice = Object.assign(document.createElement("p"), { className: "notice danger" });
  notice.textContent = words;
  byId("erro").replaceChildren(notice);
}

async function copy(source) {
  try {
    await navigator.clipboard.writeText(source.textContent);
    byId("copiado").textContent = "Copiado.";
  } catch {
    // Browsers withhold the clipboard from pages that are not served over HTTPS.
    getSelection().selectAllChildren(source);
    byId("copiado").textContent = "Texto selecionado: pressione Ctrl+C.";
  }
}

// Requests

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  const form = ctx.request.form;
  if (form && "sendsLatest" in form.dataset) {
    // It may have waited behind a save that changed the revision and the text.
    const { submitter } = ctx.request;
    ctx.request.body = new URLSearchParams(new FormData(form));
    if (submitter?.name) ctx.request.body.append(submitter.name, submitter.value);
  }
  for (const field of form?.elements ?? []) unsent.delete(field);
});

document.addEventListener("htmx:after:request", (event) => {
  const { request, response } = event.detail.ctx;
  if (response.status >= 400 && response.headers.has("HX-Retarget")) {
    keepTyped(request.form);
    return;
  }
  byId("erro").replaceChildren();
  if (request.form?.id === "compositor" && byId("caso")) {
    const box = byId("mensagem");
    box.value = box.value.replace(request.body.get("text").replaceAll("\r\n", "\n"), "");
    followsChat = true;
  }
});

document.addEventListener("htmx:error", ({ detail: { ctx } }) => {
  keepTyped(ctx?.request.form);
  showError(OFFLINE);
  setTimeout(watchTurn, 2000);
});

function keepTyped(form) {
  for (const field of form?.elements ?? []) unsent.add(field);
}

// After each update of the page

let followsChat = true;
let hadAlert = false;
let restedAt = Infinity;

document.addEventListener("htmx:before:swap", () => {
  const log = byId("conversa");
  if (log) followsChat ||= Math.min(restedAt, log.scrollHeight - log.clientHeight) - log.scrollTop < 80;
  for (const open of document.querySelectorAll("details[id][open]")) openDetails.add(open.id);
});

const openDetails = new Set();

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  for (const id of openDetails) byId(id)?.setAttribute("open", "");
  openDetails.clear();
  // A morph leaves a focused or once-edited field alone, even when nobody is typing in it.
  for (const field of document.querySelectorAll("#painel textarea, #revisao :is(textarea, #cid)")) {
    if (!unsent.has(field) && field.value !== field.defaultValue) field.value = field.defaultValue;
  }
  if (ctx.target === byId("dialogo-corpo")) {
    byId("dialogo").showModal();
    byId("dialogo").scrollTop = 0;
    byId("dialogo").querySelector("mark")?.scrollIntoView();
    return;
  }
  const { submitter } = ctx.request;
  const next = byId(submitter?.dataset.thenFocus);
  if (next) {
    byId("encontradas")?.replaceChildren();
    next.focus();
  } else if (submitter && !submitter.isConnected && document.activeElement === document.body) {
    (byId("condicao") ?? byId("confirmar"))?.focus({ preventScroll: true });
  }
  if (submitter) document.querySelector("[data-takes-focus]")?.focus();
  settle();
});

function settle() {
  const log = byId("conversa");
  if (log && followsChat) {
    log.scrollTop = log.scrollHeight;
    // An answer taller than the log shows its start, where the verdict is.
    const last = [...log.querySelectorAll(".bubble")].at(-1);
    const hidden = last?.matches(".theirs") ? log.getBoundingClientRect().top - last.getBoundingClientRect().top : 0;
    if (hidden > 0) log.scrollTop -= hidden + 8;
    restedAt = log.scrollTop;
  }
  followsChat = false;
  const alert = byId("emergencia");
  if (alert && !hadAlert) alert.scrollIntoView({ block: "nearest" });
  hadAlert = Boolean(alert);
  watchTurn();
}

// A turn that awaits its model

let stream = null;
const began = new WeakMap();

function watchTurn() {
  if (!document.querySelector("[data-waiting]")) {
    stream?.close();
    stream = null;
    byId("etapa")?.replaceChildren();
    return;
  }
  tick();
  if (stream) return;
  stream = new EventSource(`${byId("caso").dataset.url}/espera`);
  stream.onmessage = ({ data }) => {
    for (const stage of [byId("etapa"), ...document.querySelectorAll("[data-stage]")]) {
      if (stage && stage.textContent !== data) stage.textContent = data;
    }
  };
  stream.addEventListener("pronto", refresh);
  // The browser reconnects by itself, unless the server refused the stream.
  stream.onerror = ({ target }) => target.readyState === target.CLOSED && setTimeout(refresh, 2000);
}

function refresh() {
  stream?.close();
  stream = null;
  htmx.trigger(byId("caso"), "atualizar");
}

function tick() {
  for (const turn of document.querySelectorAll("[data-waiting]")) {
    if (!began.has(turn)) began.set(turn, Date.now() - 1000 * turn.dataset.waiting);
    const seconds = Math.floor((Date.now() - began.get(turn)) / 1000);
    turn.querySelector("[data-elapsed]").textContent = `${seconds} s`;
  }
}

setInterval(tick, 1000);
settle();
