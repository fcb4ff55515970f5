import { type FormEvent, useEffect, useRef, useState } from 'react';
import { useIntl } from 'react-intl';
import { Link, useHistory, useLocation } from 'react-router-dom';
import { Button, Input, Menu, Pagination } from 'semantic-ui-react';
import { flattenToAppURL } from '@plone/volto/helpers/Url/Url';
import messages from '../messages';
import { ARTICLE_VIEW, type ListPlace } from '../paths';
import { useService } from '../requests';
import { type Article, type Group, GROUPS, type Overview } from '../rest';
import FailureMessage from './FailureMessage';

const BATCH_SIZE = 20;

type Query = { group: Group; title: string; page: number };

/**
 * The three lists of articles, with a search by title. The list, the search and the
 * page are in the address, so that they are still there when one comes back.
 */
export default function Articles() {
  const intl = useIntl();
  const section = useRef<HTMLElement>(null);
  const followsSearch = useRef(false);
  const history = useHistory();
  const query = readQuery(useLocation().search);
  const { data, error, loading, reload } = useService<Overview>(
    servicePath(query),
  );
  const [typed, setTyped] = useState(query.title);
  const pages = Math.ceil((data?.items_total ?? 0) / BATCH_SIZE);

  function show(change: Partial<Query>) {
    const next = { ...query, page: 1, ...change };
    history.replace({ search: writeQuery(next) });
    // After a failure, the same press must ask again.
    if (servicePath(next) === servicePath(query)) reload();
    section.current?.scrollIntoView();
  }

  function search(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    followsSearch.current = true;
    show({ title: typed });
  }

  function choose(group: Group) {
    followsSearch.current = false;
    show({ group });
  }

  // A link, or the browser's Back button, can end the search or bring another.
  useEffect(() => {
    setTyped(query.title);
    if (!query.title) followsSearch.current = false;
  }, [query.title]);

  // Whoever searches does not know which list the article is in.
  useEffect(() => {
    const group = GROUPS.find((group) => data?.totals[group]);
    if (followsSearch.current && !data?.items_total && group) {
      const latest = readQuery(history.location.search);
      history.replace({ search: writeQuery({ ...latest, group }) });
    }
  }, [data, history]);

  return (
    <section id="articles" ref={section} tabIndex={-1}>
      <div className="heading">
        <h2>{intl.formatMessage(messages.articles)}</h2>
        <form role="search" onSubmit={search}>
          <Input
            fluid
            type="search"
            name="title"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            placeholder={intl.formatMessage(messages.searchByTitle)}
            input={{ 'aria-label': intl.formatMessage(messages.searchByTitle) }}
          />
          <Button loading={loading}>
            {intl.formatMessage(messages.search)}
          </Button>
        </form>
      </div>
      <Menu secondary pointing>
        {GROUPS.map((group) => (
          <Menu.Item
            key={group}
            as="button"
            active={group === query.group}
            aria-pressed={group === query.group}
            onClick={() => choose(group)}
          >
            {intl.formatMessage(messages[group])} ({data?.totals[group] ?? '…'})
          </Menu.Item>
        ))}
      </Menu>
      <FailureMessage error={error} />
      {data?.items.length === 0 && (
        <p>{intl.formatMessage(messages.noArticles)}</p>
      )}
      <dl aria-busy={loading}>
        {data?.items.map((article) => (
          <div key={article['@id']}>
            <dt>
              <ArticleLink article={article} />
            </dt>
            <dd>{article.brief}</dd>
          </div>
        ))}
      </dl>
      {pages > 1 && (
        <Pagination
          secondary
          aria-label={intl.formatMessage(messages.pages)}
          activePage={query.page}
          totalPages={pages}
          firstItem={null}
          lastItem={null}
          prevItem={null}
          nextItem={null}
          onPageChange={(_event, { activePage }) =>
            show({ page: Number(activePage) })
          }
        />
      )}
    </section>
  );
}

/** A link to an article's status. It has the focus again when one comes back. */
function ArticleLink({ article }: { article: Article }) {
  const history = useHistory<Partial<ListPlace['state']> | undefined>();
  const { pathname, search } = useLocation();
  const link = useRef<HTMLAnchorElement>(null);
  const path = pathOf(article);
  const from: ListPlace = { pathname, search, state: { opened: path } };

  useEffect(() => {
    if (history.location.state?.opened !== path) return;
    link.current?.focus();
    // Once only, and not each time that the list is drawn.
    history.replace({ search: history.location.search });
  }, [history, path]);

  return (
    <Link
      to={{ pathname: `${path}/${ARTICLE_VIEW}`, state: { from } }}
      innerRef={link}
      onClick={() => history.replace(from)}
    >
      {article.title}
    </Link>
  );
}

function readQuery(search: string): Query {
  const parameters = new URLSearchParams(search);
  const page = Number(parameters.get('page'));
  return {
    group: GROUPS.find((name) => name === parameters.get('group')) ?? 'listed',
    title: parameters.get('title') ?? '',
    page: Number.isSafeInteger(page) && page > 1 ? page : 1,
  };
}

function writeQuery({ group, title, page }: Query): string {
  return `?${new URLSearchParams({ group, title, page: `${page}` })}`;
}

function servicePath({ group, title, page }: Query): string {
  const parameters = new URLSearchParams({
    checks: 'false',
    group,
    title,
    b_start: `${(page - 1) * BATCH_SIZE}`,
    b_size: `${BATCH_SIZE}`,
  });
  return `/@news-sitemap-status?${parameters}`;
}

function pathOf(article: Article): string {
  return flattenToAppURL(article['@id']).replace(/\/@[^/]*$/, '');
}
