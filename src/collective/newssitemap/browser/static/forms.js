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

  function until(isMet) {
    return new Promise(function poll(resolve) {
      requestAnimationFrame(() => (isMet() ? resolve() : poll(resolve)));
    });
  }

  // Plone builds the tabs some time after the page has loaded, and styles them later still.
  async function openTab(form, field) {
    await until(() => form.querySelector(".autotoc-nav a.active"));
    const sections = [...form.querySelectorAll(".autotoc-section")];
    const section = field.closest(".autotoc-section");
    form.querySelectorAll(".autotoc-nav a")[sections.indexOf(section)]?.click();
    await until(() => sections.every((each) => each === section || !each.offsetParent));
  }

  async function reveal(field) {
    const form = field.closest("form");
    // Plone would move the cursor to the first field, once its patterns have loaded.
    form.classList.remove("pat-formautofocus");
    if (form.matches(".pat-autotoc")) {
      await openTab(form, field);
    }
    field.querySelector("input:not([type=hidden]), select, textarea")?.focus({ preventScroll: true });
    const isTall = field.offsetHeight > innerHeight / 2;
    field.scrollIntoView({ block: isTall ? "start" : "center", behavior: "instant" });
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
    reveal(field);
  }
  const button = document.getElementById("generate-key");
  const input = document.getElementById("form-widgets-indexnow_key");
  if (button && input) {
    addKeyButton(button, input);
  }
})();
