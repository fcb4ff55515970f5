import { failureText } from './requests';
import type { Failure } from './rest';

// plone.restapi sends its list of errors as Python prints it. Volto's own reader
// gives up when a message holds an apostrophe, as typed values can.
const ERROR = /'message': (['"])((?:\\.|[^\\])*?)\1, 'field': '(\w+)'/g;

/** The fields whose values the backend refused, each with its reason. */
export function refusedFields(failure?: Failure | null) {
  return Array.from(
    failure ? failureText(failure).matchAll(ERROR) : [],
    ([, , message, field]) => ({
      field,
      message: message.replace(/\\(['\\])/g, '$1'),
    }),
  );
}

/** The names in a link's fragment, such as `#field-image,preview_image`. */
export function linkedFields(hash: string): string[] {
  return /^#field-([\w,]+)$/.exec(hash)?.[1].split(',') ?? [];
}

/**
 * Scroll to the first of these fields, as soon as the form has drawn it.
 * Returns a function that ends the waiting.
 */
export function revealField(names: string[]): (() => void) | undefined {
  if (!names.length) return;
  const selector = names.map((name) => `.field-wrapper-${name}`).join();
  const observer = new MutationObserver(reveal);
  function reveal() {
    const field = document.querySelector(selector);
    if (!field) return;
    observer.disconnect();
    field.scrollIntoView({ block: 'center' });
    field.querySelector('input')?.focus({ preventScroll: true });
  }
  observer.observe(document.body, { childList: true, subtree: true });
  const frame = requestAnimationFrame(reveal);
  return () => {
    observer.disconnect();
    cancelAnimationFrame(frame);
  };
}
