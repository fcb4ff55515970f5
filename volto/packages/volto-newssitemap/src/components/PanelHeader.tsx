import { useIntl } from 'react-intl';
import { NavLink } from 'react-router-dom';
import { Menu } from 'semantic-ui-react';
import messages from '../messages';
import { SETTINGS_PATH, STATUS_PATH } from '../paths';

/** The sitemaps' addresses, and the way between the control panel's screens. */
export default function PanelHeader({ sitemaps }: { sitemaps?: string[] }) {
  const intl = useIntl();
  return (
    <>
      <ul id="sitemaps">
        {sitemaps?.map((address) => (
          <li key={address}>
            <a href={address}>{address}</a>
          </li>
        ))}
      </ul>
      <Menu secondary pointing>
        <Menu.Item as={NavLink} exact to={SETTINGS_PATH}>
          {intl.formatMessage(messages.settings)}
        </Menu.Item>
        <Menu.Item as={NavLink} exact to={STATUS_PATH}>
          {intl.formatMessage(messages.status)}
        </Menu.Item>
      </Menu>
    </>
  );
}
