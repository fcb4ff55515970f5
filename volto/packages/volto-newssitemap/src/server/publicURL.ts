import { AsyncLocalStorage } from 'async_hooks';
import type { RequestHandler } from 'express';
import config from '@plone/volto/registry';

// Volto keeps the address in its settings, where the next request overwrites it
// while this one still waits for the backend.
const storage = new AsyncLocalStorage<string>();

/** Remember the address under which this request reached the site. */
export const keepPublicURL: RequestHandler = (_request, response, next) => {
  const { detectedHost } = response.locals;
  const { publicURL, subpathPrefix = '' } = config.settings;
  storage.run(detectedHost ? detectedHost + subpathPrefix : publicURL, next);
};

/** The site's address for the request that is being answered. */
export function publicURL(): string {
  return storage.getStore() ?? config.settings.publicURL;
}
