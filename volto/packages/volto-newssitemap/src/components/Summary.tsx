import { useIntl } from 'react-intl';
import { Link } from 'react-router-dom';
import { Message } from 'semantic-ui-react';
import messages from '../messages';
import { GROUPS, type SiteStatus } from '../rest';

/** Whether Google gets the sitemap, and a link to each list with its length. */
export default function Summary({ status }: { status: SiteStatus }) {
  const intl = useIntl();
  const { level, message } = status.summary;
  return (
    <Message id="summary" className={`level-${level}`}>
      <strong>{message}</strong>
      <ul>
        {GROUPS.map((group) => (
          <li key={group}>
            <Link
              replace
              to={{ search: `?group=${group}` }}
              onClick={showLists}
            >
              {intl.formatMessage(messages[group])}: {status.totals[group]}
            </Link>
          </li>
        ))}
      </ul>
    </Message>
  );
}

function showLists() {
  const lists = document.getElementById('articles');
  lists?.focus({ preventScroll: true });
  lists?.scrollIntoView();
}
