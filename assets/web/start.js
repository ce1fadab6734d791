// Fetches the page's words and starts it, or says why it cannot. It keeps to old syntax, so that
// any browser can read it.

(function () {
  var LAST_RESORT = "The game did not load. Trying again…";
  var note = document.getElementById("loading") || document.body;
  var patience = 4000;
  /** @type {Tongue} */
  var tongue = (window.tongue = { offered: [], tag: "en", words: {}, get: get });

  /** @param {string} id */
  function tell(id) {
    note.textContent = String(tongue.words[id] || LAST_RESORT);
    note.hidden = false;
  }

  /** @param {string} path @param {(json: any) => void} done It is given null if nothing came. */
  function get(path, done) {
    var request = new XMLHttpRequest();
    request.open("GET", path);
    request.responseType = "json";
    request.timeout = patience;
    request.onloadend = function () { done(request.status === 200 ? request.response : null); };
    request.send();
  }

  /** As `memory.js` keeps it. @param {string} name */
  function recalled(name) {
    try {
      return JSON.parse(localStorage.getItem("devils-labyrinth-" + name) || '""');
    } catch (error) { // eslint-disable-line no-unused-vars
      return "";
    }
  }

  /** As `Language::find` does. @param {unknown} wanted @returns {string | undefined} */
  function find(wanted) {
    var asked = String(wanted).toLowerCase().replace(/_/g, "-");
    var tags = tongue.offered.map(function (language) { return language[0]; });
    var exact = tags.concat("en-XA").filter(function (tag) { return tag.toLowerCase() === asked; });
    return exact[0] || tags.filter(function (tag) { return tag.toLowerCase().split("-")[0] === asked.split("-")[0]; })[0];
  }

  /** Speaks the first of these whose words come. @param {(string | undefined)[]} tags */
  function speakAny(tags) {
    var tag = tags[0];
    if (!tag) return tryAgain();
    get("words/" + tag + ".json", function (words) {
      if (!words) return speakAny(tags.filter(function (other) { return other !== tag; }));
      document.documentElement.lang = tongue.tag = String(tag);
      tongue.words = words;
      start();
    });
  }

  function chooseLanguage() {
    get("languages.json", function (offered) {
      if (!offered) return tryAgain();
      tongue.offered = offered;
      var wanted = [recalled("language")].concat(navigator.languages || [], navigator.language).map(find).filter(Boolean);
      // Offline, the site has only what it has spoken before.
      speakAny([wanted[0] || "en", "en", find(recalled("spoken"))]);
    });
  }

  function tryAgain() {
    tell("page-not-loaded-retrying");
    patience *= 1.5;
    setTimeout(chooseLanguage, 1000);
  }

  // A browser never asks twice for a module that failed, so only a reload can mend that.
  function reloadOnceReachable() {
    tell("page-not-loaded-retrying");
    setTimeout(function () {
      fetch("main.js").then(function () { location.reload(); }, reloadOnceReachable);
    }, 2000);
  }

  function start() {
    var needs = [window.HTMLDialogElement, window.ResizeObserver, window.PointerEvent, window.AbortController];
    var methods = [Array.prototype.at, Element.prototype.replaceChildren, window.fetch];
    if (!needs.every(Boolean) || !methods.every(Boolean)) return tell("page-too-old");
    tell("page-loading");
    var script = document.createElement("script");
    script.type = "module";
    script.src = "main.js";
    script.onerror = reloadOnceReachable;
    document.head.appendChild(script);
  }

  chooseLanguage();
})();
