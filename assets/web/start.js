// Starts the page, or says why it cannot. It keeps to old syntax, so that any browser can read it.

(function () {
  var note = document.getElementById("loading") || document.body;

  /** @param {string} words */
  function tell(words) {
    note.textContent = words;
    note.hidden = false;
  }

  var needs = [window.HTMLDialogElement, window.ResizeObserver, window.PointerEvent, window.AbortController];
  var methods = [Array.prototype.at, Element.prototype.replaceChildren, window.fetch];
  if (!needs.every(Boolean) || !methods.every(Boolean)) {
    tell("This browser is too old for the game. It needs Safari 15.4 (iOS 15.4), Chrome 92, Firefox 98 or newer. Update it, or open this address in another browser.");
    return;
  }

  // A browser never asks twice for a module that failed, so only a reload can mend that.
  function reloadOnceReachable() {
    tell("The game did not load. Trying again…");
    setTimeout(function () {
      fetch("main.js").then(function () { location.reload(); }, reloadOnceReachable);
    }, 2000);
  }

  tell("Lighting the candles…");
  var script = document.createElement("script");
  script.type = "module";
  script.src = "main.js";
  script.onerror = reloadOnceReachable;
  document.head.appendChild(script);
})();
