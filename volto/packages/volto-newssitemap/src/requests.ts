import { useCallback, useEffect, useRef, useState } from 'react';
import { useIntl } from 'react-intl';
import { useDispatch } from 'react-redux';
import { getContent } from '@plone/volto/actions/content/content';
import { flattenToAppURL, isInternalURL } from '@plone/volto/helpers/Url/Url';
import { toGettextLang } from '@plone/volto/helpers/Utils/Utils';
import type { Failure } from './rest';

type Request = { op: 'get' | 'post' | 'patch'; path: string; data?: object };
type State<Data> = { data?: Data; error?: Failure; loading: boolean };

/**
 * Send requests through Volto's API middleware, and keep the outcome of the latest.
 * The data stays in place while the next request is under way.
 */
export function useRequest<Data>() {
  const dispatch = useDispatch();
  const { locale } = useIntl();
  const [state, setState] = useState<State<Data>>({ loading: false });
  const latest = useRef<Request>();

  const send = useCallback(
    async (request: Request): Promise<boolean> => {
      const update = (change: Partial<State<Data>>) =>
        latest.current === request &&
        setState(({ data }) => ({ data, loading: false, ...change }));
      latest.current = request;
      update({ loading: true });
      try {
        const data = await dispatch({
          type: 'NEWS_SITEMAP_REQUEST',
          request: inLanguage(request, locale),
        });
        // Not JSON: a proxy's maintenance page or login form can come with 200.
        if (data && typeof data === 'string') throw new TypeError(data);
        update({ data: data as Data });
        return true;
      } catch (error) {
        update({ error: error as Failure });
        return false;
      }
    },
    [dispatch, locale],
  );
  return { ...state, send };
}

/** Ask our services for Volto's language, which follows the item that was opened. */
function inLanguage(request: Request, locale: string) {
  if (!request.path.includes('/@news-sitemap-')) return request;
  return { ...request, params: { text_language: toGettextLang(locale) } };
}

/** Read a service when the component appears, and whenever the path changes. */
export function useService<Data>(path: string) {
  const { send, ...state } = useRequest<Data>();
  const reload = useCallback(() => send({ op: 'get', path }), [send, path]);
  useEffect(() => {
    reload();
  }, [reload]);
  return { ...state, reload };
}

/**
 * Return where the item at a path is now, or undefined until that is known.
 *
 * The backend redirects a moved item's services to addresses without `++api++`,
 * which Volto does not serve. Volto's request for content reports the new address.
 */
export function usePresentPath(path: string): string | undefined {
  const dispatch = useDispatch();
  const [found, setFound] = useState<Record<string, string>>({});
  useEffect(() => {
    async function find(): Promise<string> {
      try {
        await dispatch(getContent(path, undefined, 'news-sitemap'));
      } catch (error) {
        const { code, url } = error as { code?: number; url: string };
        if (code === 301 && isInternalURL(url)) return pathOfRedirect(url);
      }
      return path;
    }
    find().then((present) => setFound((all) => ({ ...all, [path]: present })));
  }, [dispatch, path]);
  return found[path];
}

function pathOfRedirect(url: string): string {
  const [address] = url.replace('/++api++', '').split('?');
  return decodeURI(flattenToAppURL(address));
}

/** The backend's own words for a failure, if it sent any. */
export function failureText(failure?: Failure | null): string | undefined {
  const body = failure?.response?.body;
  return body?.error?.message ?? body?.message;
}
