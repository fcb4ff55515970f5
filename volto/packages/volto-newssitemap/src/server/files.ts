import { unescape } from 'querystring';
import express, { type RequestHandler } from 'express';
import pick from 'lodash/pick';
import { askBackend, gateway, requireREST } from './backend';

// The backend has the same patterns, and a test compares them. Without them, each
// page whose name ends in .html would cost one more request to the backend.
const NAMES = [
  /^news-sitemap(?:-([1-9][0-9]?))?\.xml$/,
  /^[A-Za-z0-9-]{8,128}\.txt$/,
  /^google[0-9a-f]{8,32}\.html$/,
];
// Content can have such names too. The backend marks the answers that are ours.
const MARK = 'x-news-sitemap';

// Only these pass: no token or cookie, in either direction.
const REQUEST_HEADERS = ['accept-encoding', 'if-none-match'];
const RESPONSE_HEADERS = [
  'cache-control',
  'content-encoding',
  'content-type',
  'etag',
  'retry-after',
  'vary',
];

/** Leave all other requests to Volto. A name is read as Zope reads it. */
const onlyOurNames: RequestHandler = (request, _response, next) => {
  const steps = unescape(request.path).split('/').filter(Boolean);
  const name = steps.pop()?.replace(/^@@/, '') ?? '';
  if (NAMES.some((pattern) => pattern.test(name))) return next();
  next('router');
};

/** Serve the sitemaps, the IndexNow key file and Google's verification files. */
export const serveFiles = express.Router().get(
  /^\//,
  onlyOurNames,
  gateway(async (request, response, next) => {
    const answer = await askBackend(
      withoutDotSteps(request.path),
      pick(request.headers, REQUEST_HEADERS),
    );
    const { status, headers, body } = answer;
    if (!headers[MARK]) {
      requireREST(answer);
      return next();
    }
    response.status(status).set(pick(headers, [...RESPONSE_HEADERS, MARK]));
    response.send(body);
  }),
);

/** With `..`, a path would leave the virtual host once it is appended to it. */
function withoutDotSteps(path: string): string {
  return new URL(`http://localhost${path}`).pathname;
}
