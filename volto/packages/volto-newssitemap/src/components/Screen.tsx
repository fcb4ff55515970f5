import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useIntl } from 'react-intl';
import { Link, useLocation } from 'react-router-dom';
import { Container, Loader } from 'semantic-ui-react';
import Toolbar from '@plone/volto/components/manage/Toolbar/Toolbar';
import Icon from '@plone/volto/components/theme/Icon/Icon';
import Unauthorized from '@plone/volto/components/theme/Unauthorized/Unauthorized';
import Helmet from '@plone/volto/helpers/Helmet/Helmet';
import { useClient } from '@plone/volto/hooks/client/useClient';
import backSVG from '@plone/volto/icons/back.svg';
import messages from '../messages';
import type { ListPlace } from '../paths';
import type { Failure } from '../rest';
import FailureMessage from './FailureMessage';
import './screens.css';

type Props = {
  title: string;
  back: string | ListPlace;
  error?: Failure;
  buttons?: ReactNode;
  children?: ReactNode;
};

/** What all screens share: heading and toolbar, and waiting for the backend. */
export default function Screen(props: Props) {
  const { title, back, error, buttons, children } = props;
  const intl = useIntl();
  const { pathname } = useLocation();
  const isClient = useClient();
  if (error?.status === 401 || error?.status === 403) return <Unauthorized />;

  const toolbar = (
    <>
      {buttons}
      <Link
        to={back}
        className="item"
        aria-label={intl.formatMessage(messages.back)}
      >
        <Icon name={backSVG} className="contents circled" size="30px" />
      </Link>
    </>
  );
  return (
    <Container id="news-sitemap">
      <Helmet title={title} />
      <h1>{title}</h1>
      <FailureMessage error={error} />
      {children || <Loader active={!error} inline="centered" />}
      {isClient &&
        createPortal(
          <Toolbar
            pathname={pathname}
            hideDefaultViewButtons
            inner={toolbar}
          />,
          document.getElementById('toolbar')!,
        )}
    </Container>
  );
}
