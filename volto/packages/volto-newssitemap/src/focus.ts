/**
 * Move the focus from a button that may soon be gone to the part of the screen
 * around it. Otherwise the keyboard would start again at the top of the page.
 */
export function focusAround(button: Element) {
  const part = button.closest<HTMLElement>('[tabindex="-1"]');
  part?.focus({ preventScroll: true });
}
