"use strict";
// A page belongs to the account that opened it. Once that account is no longer the one signed in,
// the page hides, hands in what was typed on it, and gives way to the sign-in page.

(() => {
  const ASK_EVERY_SECONDS = 60;
  const WARN_BEFORE_SECONDS = 300;
  const RETRY_MS = 2000;

  const account = document.body.dataset.account;
  const warning = document.getElementById("sessao");

  // Tabs tell one another who they were opened for. Nothing is stored.
  const tabs = new BroadcastChannel("encaminha");
  tabs.postMessage(account ?? null);

  // Else Back and reload would send a refused password again, for whoever comes next.
  if (document.querySelector("form[data-not-resent]")) history.replaceState(null, "");
  if (!account) return;

  let timer;
  let isLeaving = false;

  async function ask() {
    let left = ASK_EVERY_SECONDS;
    try {
      const response = await fetch("/sessao");
      if (!response.ok) throw new Error(response.statusText);
      const session = await response.json();
      if (session.account !== account) return leave();
      left = session.expires_in;
    } catch {
      return askIn(ASK_EVERY_SECONDS); // no answer is not a sign-out
    }
    watch(left);
  }

  function watch(left) {
    warning.hidden = left > WARN_BEFORE_SECONDS;
    askIn(document.hidden ? left + 1 : Math.min(left + 1, ASK_EVERY_SECONDS));
  }

  function askIn(seconds) {
    clearTimeout(timer);
    timer = setTimeout(ask, 1000 * seconds);
  }

  function leave() {
    if (isLeaving) return;
    isLeaving = true;
    const body = typedOnPage();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    for (const part of document.body.children) part.hidden = part.id !== "encerrando";
    document.title = "Encaminha";
    handIn(body);
  }

  async function handIn(body) {
    try {
      const response = await fetch("/sessao/rascunho", { method: "POST", body });
      if (response.status >= 500) throw new Error(response.statusText);
      location.replace((await response.json().catch(() => null))?.next ?? "/entrar");
    } catch {
      setTimeout(handIn, RETRY_MS, body);
    }
  }

  // The page's main form, whole. An unsaved answer elsewhere joins its text, under its label.
  function typedOnPage() {
    const main = document.querySelector("form:has(> [name=volta]):has(textarea)");
    const fields = new URLSearchParams(main ? new FormData(main) : "");
    const answers = [...document.querySelectorAll("textarea[name=text]")]
      .filter((box) => box.form !== main && box.value.trim() && box.value !== box.defaultValue)
      .map((box) => `${box.labels[0]?.textContent.trim() ?? ""}: ${box.value}`);
    fields.set("text", [fields.get("text"), ...answers].filter(Boolean).join("\n"));
    fields.set("csrf", warning.elements.csrf.value);
    if (!main) fields.set("volta", location.pathname);
    return fields;
  }

  document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
    ctx.request.headers["X-Account"] = account;
  });

  document.addEventListener("htmx:after:request", (event) => {
    const { request, response } = event.detail.ctx;
    if (response.status === 401) {
      event.preventDefault();
      event.stopImmediatePropagation();
      leave();
    } else if (request.form === warning && response.status < 400) {
      const left = Number(response.headers.get("X-Expires-In"));
      // A session has a greatest age, past which it cannot be renewed.
      const isFinal = left <= WARN_BEFORE_SECONDS;
      for (const words of warning.querySelectorAll("span")) {
        words.hidden = ("final" in words.dataset) !== isFinal;
      }
      watch(left);
    }
  });

  tabs.onmessage = ({ data }) => data === account || ask();
  document.addEventListener("visibilitychange", () => document.hidden || ask());
  // Back must not show a case as it was, or to whoever came after its owner signed out.
  addEventListener("pagehide", (event) => (document.body.hidden ||= event.persisted));
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  watch(Number(warning.dataset.expiresIn));
})();
