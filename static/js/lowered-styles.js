// Gives an old browser the stylesheet that the build has lowered for it. Like guard.js, this is
// written into the page, in the JavaScript of 2009.

// biome-ignore-all lint/complexity/useArrowFunction: old browsers have none

(function () {
  var link = document.getElementById("styles");
  // Of all that the build lowers, these two were the last to arrive.
  if (window.CSS && CSS.supports("translate", "0") && CSS.supports("aspect-ratio", "1")) return;
  link.href = link.href.replace(/\.css$/, "-lowered.css");
})();
