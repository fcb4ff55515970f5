import { type FormEvent, useEffect, useRef } from 'react';
import { useIntl } from 'react-intl';
import { Link } from 'react-router-dom';
import { Button, Input, Menu, Pagination } from 'semantic-ui-react';
import { flattenToAppURL } from '@plone/volto/helpers/Url/Url';
import messages from '../messages';
import { ARTICLE_VIEW } from '../paths';
import type { Article, Group, SiteStatus } from '../rest';
import Verdict from './Verdict';

export const BATCH_SIZE = 20;
const GROUPS: Group[] = ['listed', 'scheduled', 'left_out'];

/** Which articles to show. The first page is 0. */
export type Query = { group: Group; title: string; page: number };

type Props = {
  status: SiteStatus;
  loading: boolean;
  query: Query;
  onChange(change: (query: Query) => Query): void;
};

/** The three lists of articles, with a search by title. */
export default function Articles({ status, loading, query, onChange }: Props) {
  const intl = useIntl();
  const section = useRef<HTMLElement>(null);
  const isNewSearch = useRef(false);
  const pages = Math.ceil(status.items_total / BATCH_SIZE);

  function show(change: Partial<Query>) {
    onChange((query) => ({ ...query, page: 0, ...change }));
    section.current?.scrollIntoView();
  }

  function search(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const title = new FormData(event.currentTarget).get('title') as string;
    isNewSearch.current = title !== query.title;
    show({ title });
  }

  // Whoever searches does not know which list the article is in.
  useEffect(() => {
    const group = GROUPS.find((group) => status.totals[group]);
    if (isNewSearch.current && !status.items_total && group) {
      onChange((query) => ({ ...query, group }));
    }
    isNewSearch.current = false;
  }, [status, onChange]);

  return (
    <section id="articles" ref={section}>
      <h2>{intl.formatMessage(messages.articles)}</h2>
      <form role="search" onSubmit={search}>
        <Input
          fluid
          type="search"
          name="title"
          placeholder={intl.formatMessage(messages.searchByTitle)}
          input={{ 'aria-label': intl.formatMessage(messages.searchByTitle) }}
        />
        <Button loading={loading}>{intl.formatMessage(messages.search)}</Button>
      </form>
      <Menu secondary pointing>
        {GROUPS.map((group) => (
          <Menu.Item
            key={group}
            as="button"
            active={group === query.group}
            aria-pressed={group === query.group}
            onClick={() => show({ group })}
          >
            {intl.formatMessage(messages[group])} ({status.totals[group]})
          </Menu.Item>
        ))}
      </Menu>
      {!status.items.length && <p>{intl.formatMessage(messages.noArticles)}</p>}
      <dl aria-busy={loading}>
        {status.items.map((article) => (
          <div key={article['@id']}>
            <dt>
              <Link to={statusPath(article)}>{article.title}</Link>
            </dt>
            <dd>
              <Verdict article={article} />
            </dd>
          </div>
        ))}
      </dl>
      {pages > 1 && (
        <Pagination
          secondary
          aria-label={intl.formatMessage(messages.pages)}
          activePage={query.page + 1}
          totalPages={pages}
          firstItem={null}
          lastItem={null}
          prevItem={null}
          nextItem={null}
          onPageChange={(_event, { activePage }) =>
            show({ page: Number(activePage) - 1 })
          }
        />
      )}
    </section>
  );
}

function statusPath(article: Article): string {
  return flattenToAppURL(article['@id']).replace(/@[^/]*$/, ARTICLE_VIEW);
}
