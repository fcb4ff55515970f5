import mapValues from 'lodash/mapValues';
import { GET_SCHEMA } from '@plone/volto/constants/ActionTypes';
import type { Schema } from './rest';

// The backend has the same list, and a test compares them.
const COPIED_FIELDS = [
  'news_access',
  'news_exclude',
  'news_genres',
  'news_section_access',
  'news_section_exclude',
  'news_section_genres',
  'news_stock_tickers',
];

type Content = Record<string, unknown>;
type Action = { type: string; result: Schema };
type Store = {
  getState(): {
    router: { location: { state?: { translationObject?: Content } } };
  };
};

/**
 * Redux middleware that makes the original's values the defaults of the form for a
 * new translation. The translator can then see them, and change them.
 */
export const copyToTranslation =
  (store: Store) => (next: (action: Action) => unknown) => (action: Action) => {
    if (action.type !== `${GET_SCHEMA}_SUCCESS`) return next(action);
    const original = store.getState().router.location.state?.translationObject;
    if (!original) return next(action);
    return next({ ...action, result: withDefaults(action.result, original) });
  };

function withDefaults(schema: Schema, original: Content): Schema {
  const properties = mapValues(schema.properties, (field, name) =>
    COPIED_FIELDS.includes(name) && name in original
      ? { ...field, default: original[name] }
      : field,
  );
  return { ...schema, properties };
}
