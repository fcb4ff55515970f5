// Brings a field into view: the first with an error, or the one that a link names
// as #field-NAME. Also makes the IndexNow key.
(() => {
  function wantedField() {
    const names = location.hash.match(/^#field-([\w,]+)$/)?.[1].split(",") ?? [];
    const selectors = names.map((name) => `#content [id^="formfield-"][id$="-${name}"]`);
    return ['#content [id^="formfield-"].error', ...selectors]
      .map((selector) => document.querySelector(selector))
      .find(Boolean);
  }

  function reveal(field) {
    const form = field.closest("form");
    const sections = [...form.querySelectorAll(".autotoc-section")];
    const tabs = form.querySelectorAll(".autotoc-nav a");
    tabs[sections.indexOf(field.closest(".autotoc-section"))]?.click();
    field.querySelector("input:not([type=hidden]), select, textarea")?.focus({ preventScroll: true });
    const isTall = field.offsetHeight > innerHeight / 2;
    field.scrollIntoView({ block: isTall ? "start" : "center", behavior: "instant" });
  }

  // Plone builds the tabs some time after the page has loaded.
  function whenTabsAreThere(form, action) {
    if (!form.matches(".pat-autotoc") || form.querySelector(".autotoc-nav a.active")) {
      requestAnimationFrame(action);
    } else {
      requestAnimationFrame(() => whenTabsAreThere(form, action));
    }
  }

  function addKeyButton(button, input) {
    const group = document.createElement("div");
    group.className = "input-group";
    input.replaceWith(group);
    group.append(input, button);
    button.hidden = false;
    button.addEventListener("click", () => {
      if (!input.value || confirm(button.dataset.question)) {
        const bytes = crypto.getRandomValues(new Uint8Array(16));
        input.value = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
        input.dispatchEvent(new Event("change", { bubbles: true }));
      }
    });
  }

  const field = wantedField();
  if (field) {
    whenTabsAreThere(field.closest("form"), () => reveal(field));
  }
  const button = document.getElementById("generate-key");
  const input = document.getElementById("form-widgets-indexnow_key");
  if (button && input) {
    addKeyButton(button, input);
  }
})();
