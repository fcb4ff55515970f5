import { useIntl } from 'react-intl';
import { Redirect, useLocation } from 'react-router-dom';
import { Message } from 'semantic-ui-react';
import { getBaseUrl } from '@plone/volto/helpers/Url/Url';
import messages from '../messages';
import { ARTICLE_VIEW, type ListPlace } from '../paths';
import { usePresentPath, useService } from '../requests';
import type { ArticleStatus as Status } from '../rest';
import Google from './Google';
import Remedy from './Remedy';
import Screen from './Screen';
import Verdict from './Verdict';

const TITLE = 'Google News';

/** Whether an article is in the sitemap, and what Google gets about it. */
export default function ArticleStatus() {
  const { pathname, state } = useLocation<{ from?: ListPlace } | undefined>();
  const path = getBaseUrl(pathname.replace(/\/$/, ''));
  const presentPath = usePresentPath(path);
  const back = state?.from ?? path;
  if (presentPath === undefined) return <Screen title={TITLE} back={back} />;
  if (presentPath !== path) {
    const moved = `${presentPath}/${ARTICLE_VIEW}`;
    return <Redirect to={{ pathname: moved, state }} />;
  }
  return <StatusOf key={path} path={path} back={back} />;
}

function StatusOf({ path, back }: { path: string; back: string | ListPlace }) {
  const intl = useIntl();
  const { data, error, reload } = useService<Status>(
    `${path}/@news-sitemap-status`,
  );
  const title = data
    ? intl.formatMessage(messages.articleStatus, { title: data.title })
    : TITLE;
  return (
    <Screen title={title} back={back} error={error}>
      {data && (
        <div tabIndex={-1}>
          <Message id="verdict" className={`group-${data.group}`}>
            <Verdict article={data} path={path} onRepair={reload} />
            {data.sitemap && (
              <p>
                {intl.formatMessage(messages.panel)}:{' '}
                <a href={data.sitemap}>{data.sitemap}</a>
              </p>
            )}
          </Message>
          {data.picture && (
            <img
              src={data.picture.url}
              width={data.picture.width ?? undefined}
              height={data.picture.height ?? undefined}
              alt={intl.formatMessage(messages.picture)}
            />
          )}
          {data.advice.map((note) => (
            <Message key={note.code}>
              <Remedy {...note} path={path} onRepair={reload} />
            </Message>
          ))}
          <Details status={data} />
          <Google path={path} />
        </div>
      )}
    </Screen>
  );
}

function Details({ status }: { status: Status }) {
  const intl = useIntl();
  return (
    <section id="details">
      <h2>{status.details_heading}</h2>
      <dl>
        {status.details.map(({ name, label, text, source }) => (
          <div key={name}>
            <dt>{label}</dt>
            <dd>
              {text || '—'}
              {text && source && (
                <small>{intl.formatMessage(messages.source, { source })}</small>
              )}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
