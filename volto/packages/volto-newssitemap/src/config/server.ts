import type { ConfigType } from '@plone/registry';
import type { RequestHandler } from 'express';
import { serveFiles } from '../server/files';
import { keepPublicURL } from '../server/publicURL';
import { serveRobotsTxt } from '../server/robots';

/** Add our middleware around Volto's own. */
export default function install(config: ConfigType) {
  config.settings.expressMiddleware = [
    keepPublicURL,
    serveRobotsTxt,
    ...(config.settings.expressMiddleware as RequestHandler[]),
    // Last, so that downloads and the files in public/ keep their names.
    serveFiles,
  ];
}
