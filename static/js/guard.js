// Starts the page's script, or else leaves plain forms on a page that refreshes itself. It is
// written into the page, in the JavaScript of 2009, because it must run where nothing else can.

// biome-ignore-all lint/complexity/useArrowFunction: old browsers have none
// biome-ignore-all lint/complexity/useOptionalChain: old browsers have none

(function () {
  var REFRESH_MS = 5000;
  var WHILE_BUSY_MS = 20000;
  var PATIENCE_MS = 15000;

  var root = document.documentElement;
  var bundle = document.getElementById("bundle");
  var source = bundle.href;
  var timer = null;

  // Each pair arrived with the browsers that package.json names, for a TV or for the table.
  function isSupported() {
    if (!window.CSS) return false;
    if (bundle.hasAttribute("data-for-tv"))
      return window.ResizeObserver && CSS.supports("top", "min(0px, 1px)");
    return CSS.supports("selector(:has(*))") && CSS.supports("height", "1dvh");
  }

  function refreshIn(wait) {
    clearTimeout(timer);
    timer = setTimeout(function () {
      location.replace(location.pathname);
    }, wait);
  }

  function goPlain(why) {
    if (timer !== null) return;
    root.className = why;
    refreshIn(document.querySelector(".problem:not(:empty)") ? WHILE_BUSY_MS : REFRESH_MS);
    // Whatever is left of the script hears nothing more, so forms and links work by themselves.
    ["click", "submit", "input", "keydown"].forEach(function (name) {
      addEventListener(name, takeOver, true);
    });
  }

  function takeOver(event) {
    event.stopPropagation();
    refreshIn(WHILE_BUSY_MS);
  }

  function fail() {
    goPlain("has-failed");
  }

  function failUnlessStarted() {
    if (!document.querySelector("[data-line]")) fail();
  }

  // In-app browsers add scripts of their own, whose errors are not ours.
  function failIfOurs(where) {
    if (String(where).indexOf(source) !== -1) fail();
  }

  function start() {
    var script = document.createElement("script");
    script.src = source;
    script.onerror = fail;
    script.onload = failUnlessStarted;
    setTimeout(failUnlessStarted, PATIENCE_MS);
    addEventListener("error", function (event) {
      failIfOurs(event.filename + (event.error && event.error.stack));
    });
    addEventListener("unhandledrejection", function (event) {
      failIfOurs(event.reason && event.reason.stack);
    });
    document.head.appendChild(script);
  }

  if (!isSupported()) return goPlain("too-old");
  root.className = "scripted";
  addEventListener("DOMContentLoaded", start);
})();
