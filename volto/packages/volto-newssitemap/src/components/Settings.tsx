import { useEffect, useState } from 'react';
import { useIntl } from 'react-intl';
import { Prompt } from 'react-router-dom';
import { toast } from 'react-toastify';
import isEmpty from 'lodash/isEmpty';
import { Button } from 'semantic-ui-react';
import Toast from '@plone/volto/components/manage/Toast/Toast';
import Icon from '@plone/volto/components/theme/Icon/Icon';
import saveSVG from '@plone/volto/icons/save.svg';
import { refusedFields } from '../fields';
import messages from '../messages';
import { PANEL_ID, SETTINGS_PATH } from '../paths';
import { useRequest, useService } from '../requests';
import type { Overview, Panel } from '../rest';
import FailureMessage from './FailureMessage';
import PanelHeader from './PanelHeader';
import Screen from './Screen';
import SettingsForm from './SettingsForm';

const PANEL = `/@controlpanels/${PANEL_ID}`;

/** The control panel. It saves only the fields that were changed. */
export default function Settings() {
  const intl = useIntl();
  const panel = useService<Panel>(PANEL);
  const status = useService<Overview>(
    '/@news-sitemap-status?checks=false&b_size=1',
  );
  const saving = useRequest();
  const [changes, setChanges] = useState({});
  const busy = saving.loading || panel.loading;

  function change(name: string, value: unknown) {
    // JSON would leave out the undefined of an emptied field.
    setChanges((changes) => ({ ...changes, [name]: value ?? null }));
  }

  async function save() {
    if (!(await saving.send({ op: 'patch', path: PANEL, data: changes })))
      return;
    status.reload();
    if (!(await panel.reload())) return;
    // What was typed in the meantime is not saved yet.
    setChanges((latest) => (latest === changes ? {} : latest));
    toast.success(
      <Toast success title={intl.formatMessage(messages.saved)} content="" />,
    );
  }

  const saveButton = (
    <Button
      id="toolbar-save"
      className="save"
      aria-label={intl.formatMessage(messages.save)}
      loading={busy}
      onClick={() => busy || save()}
    >
      <Icon name={saveSVG} className="circled" size="30px" />
    </Button>
  );
  return (
    <Screen
      title={intl.formatMessage(messages.panelPage, {
        page: intl.formatMessage(messages.settings),
      })}
      back="/controlpanel"
      error={panel.error}
      buttons={saveButton}
    >
      {panel.data && (
        <>
          {!isEmpty(changes) && <AskBeforeLeaving />}
          <PanelHeader sitemaps={status.data?.sitemaps} />
          {isEmpty(refusedFields(saving.error)) && (
            <FailureMessage error={saving.error} />
          )}
          <SettingsForm
            schema={panel.data.schema}
            values={{ ...panel.data.data, ...changes }}
            failure={saving.error}
            onChange={change}
          />
          {status.data?.cron_lines && (
            <section id="cron">
              <h2>{intl.formatMessage(messages.announcing)}</h2>
              <p>{intl.formatMessage(messages.cronLines)}</p>
              <pre>{status.data.cron_lines}</pre>
            </section>
          )}
        </>
      )}
    </Screen>
  );
}

/** The router asks for Volto's own links, and the browser for all other ways. */
function AskBeforeLeaving() {
  const question = useIntl().formatMessage(messages.unsaved);
  useEffect(() => {
    const ask = (event: Event) => event.preventDefault();
    window.addEventListener('beforeunload', ask);
    return () => window.removeEventListener('beforeunload', ask);
  }, []);
  return (
    <Prompt
      message={({ pathname }) => pathname === SETTINGS_PATH || question}
    />
  );
}
