// Makes a page behave as it does with no script, if its modules are too new for the browser or failed to load.
// So this is no module itself, and uses nothing newer than 2015.

{
  const RELOAD_MS = 5000;
  const address = /** @type {HTMLScriptElement} */ (document.currentScript).dataset.reload;
  addEventListener("load", () => {
    if (document.documentElement.classList.contains("scripted")) return;
    setTimeout(() => (address ? location.replace(address) : location.reload()), RELOAD_MS);
  });
}
