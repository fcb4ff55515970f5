// Refuses a choice of files that is too large, before it is sent. Zope would answer
// too many files with a bare error page.
for (const input of document.querySelectorAll("input[data-max-mb]")) {
  const { maxMb, maxFiles, tooLarge, tooMany } = input.dataset;
  const feedback = document.getElementById(`${input.id}-error`);

  input.addEventListener("change", () => {
    const bytes = [...input.files].reduce((sum, file) => sum + file.size, 0);
    let message = "";
    if (bytes > maxMb * 2 ** 20) {
      message = tooLarge;
    } else if (input.files.length > maxFiles) {
      message = tooMany;
    }
    input.setCustomValidity(message);
    input.classList.toggle("is-invalid", Boolean(message));
    feedback.textContent = message;
  });
}
