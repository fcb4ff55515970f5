import { useIntl } from 'react-intl';
import { Button, Message } from 'semantic-ui-react';
import messages from '../messages';
import { useRepair } from '../repairs';
import type { Check, SiteStatus } from '../rest';
import FailureMessage from './FailureMessage';
import Remedy from './Remedy';

const PROBLEMS_SHOWN = 10;

type Props = { status: SiteStatus; onRepair(): void };

/** The checks that fail, each with its remedy, then one line for the others. */
export default function Health({ status, onRepair }: Props) {
  const intl = useIntl();
  const failed = status.checks.filter((check) => !check.ok);
  const passed = status.checks.filter((check) => check.ok);
  return (
    <section id="health" tabIndex={-1}>
      <h2>{intl.formatMessage(messages.health)}</h2>
      {failed.map((check) => (
        <FailedCheck key={check.name} check={check} onRepair={onRepair} />
      ))}
      <details>
        <summary>{status.checks_passed}</summary>
        <ul>
          {passed.map(({ name, title }) => (
            <li key={name}>{title}</li>
          ))}
        </ul>
      </details>
      <details>
        <summary>{intl.formatMessage(messages.proxyRule)}</summary>
        <pre>{status.proxy_rule}</pre>
      </details>
      <Scan onRepair={onRepair} />
    </section>
  );
}

/** The button that starts a scan, also while no check asks for one. */
function Scan({ onRepair }: { onRepair(): void }) {
  const intl = useIntl();
  const { error, loading, repair } = useRepair('');

  async function scan() {
    if (await repair('scan')) onRepair();
  }

  return (
    <div id="scan">
      <Button aria-describedby="scan-help" loading={loading} onClick={scan}>
        {intl.formatMessage(messages.scan)}
      </Button>
      <small id="scan-help">{intl.formatMessage(messages.scanHelp)}</small>
      <FailureMessage error={error} />
    </div>
  );
}

function FailedCheck({ check, onRepair }: { check: Check; onRepair(): void }) {
  const intl = useIntl();
  const count = check.problems.length - PROBLEMS_SHOWN;
  const { name, repair } = check;
  return (
    <Message warning id={`check-${name}`}>
      <Message.Header as="h3">{check.title}</Message.Header>
      <ul>
        {check.problems.slice(0, PROBLEMS_SHOWN).map((problem, index) => (
          <li key={index}>{problem}</li>
        ))}
        {count > 0 && <li>{intl.formatMessage(messages.more, { count })}</li>}
      </ul>
      <Remedy
        message={check.remedy}
        link={check.link}
        repairs={repair ? [{ name, label: repair }] : []}
        path=""
        onRepair={onRepair}
      />
    </Message>
  );
}
