import { failureText } from './requests';
import type { Failure } from './rest';

// plone.restapi sends its list of errors as Python prints it. Volto's own reader
// gives up when a message holds an apostrophe, as typed values can.
const ERROR = /'message': (['"])((?:\\.|[^\\])*?)\1, 'field': '(\w+)'/g;

/** The fields that the backend refused, as JSON for Volto's form, or null. */
export function fieldErrors(failure: Failure): string | null {
  const errors = Array.from(
    failureText(failure).matchAll(ERROR),
    ([, , message, field]) => ({
      field,
      message: message.replace(/\\(['\\])/g, '$1'),
    }),
  );
  return errors.length ? JSON.stringify(errors) : null;
}
