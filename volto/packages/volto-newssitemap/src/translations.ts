import mapValues from 'lodash/mapValues';
import { GET_SCHEMA } from '@plone/volto/constants/ActionTypes';
import { getBaseUrl } from '@plone/volto/helpers/Url/Url';
import type { Schema } from './rest';

type Values = Record<string, unknown>;
type Action = { type: string; result: Schema };
type Location = {
  pathname: string;
  state?: { translationObject?: { UID: string } };
};
type Store = {
  dispatch(action: object): Promise<{ values?: Values } | null>;
  getState(): { router: { location: Location } };
};

/**
 * Redux middleware that makes a new translation's first values the defaults of its
 * form. The translator can then see them, and change them.
 */
export const copyToTranslation =
  (store: Store) => (next: (action: Action) => unknown) => (action: Action) => {
    if (action.type !== `${GET_SCHEMA}_SUCCESS`) return next(action);
    const { pathname, state } = store.getState().router.location;
    const original = state?.translationObject;
    if (!original) return next(action);
    return firstValues(store, getBaseUrl(pathname), original.UID).then(
      (values) =>
        next({ ...action, result: withDefaults(action.result, values) }),
    );
  };

/** Ask the backend which values a translation in this folder starts with. */
async function firstValues(store: Store, folder: string, uid: string) {
  try {
    const answer = await store.dispatch({
      type: 'NEWS_SITEMAP_REQUEST',
      request: {
        op: 'get',
        path: `${folder}/@news-sitemap-translation`,
        params: { translation_of: uid },
      },
    });
    return answer?.values ?? {};
  } catch {
    // The form must still open. The backend fills in what the form does not send.
    return {};
  }
}

function withDefaults(schema: Schema, values: Values): Schema {
  const properties = mapValues(schema.properties, (field, name) =>
    name in values ? { ...field, default: values[name] } : field,
  );
  return { ...schema, properties };
}
