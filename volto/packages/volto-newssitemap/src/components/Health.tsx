import { useState } from 'react';
import { useIntl } from 'react-intl';
import { Button, Message } from 'semantic-ui-react';
import messages from '../messages';
import { SCAN, useRepair } from '../repairs';
import type { Check, SiteStatus } from '../rest';
import FailureMessage from './FailureMessage';
import Remedy from './Remedy';

const PROBLEMS_SHOWN = 10;

type Props = { status: SiteStatus; reload(): Promise<boolean> };

/** What the checks found, the most serious first, then one line for the others. */
export default function Health({ status, reload }: Props) {
  const intl = useIntl();
  const [hasScanned, setHasScanned] = useState(false);
  const found = status.checks.filter(({ level }) => level !== 'passed');
  const passed = status.checks.filter(({ level }) => level === 'passed');

  async function showOutcome(isScan: boolean) {
    setHasScanned(false);
    if (await reload()) setHasScanned(isScan);
  }

  return (
    <section id="health" tabIndex={-1}>
      <h2 className="unseen">{intl.formatMessage(messages.health)}</h2>
      {found.map((check) => (
        <Finding
          key={check.name}
          check={check}
          onRepair={() => showOutcome(check.reads_again)}
        />
      ))}
      <details>
        <summary>{status.checks_passed}</summary>
        <ul>
          {passed.map(({ name, title }) => (
            <li key={name}>{title}</li>
          ))}
        </ul>
      </details>
      <Scan onRepair={() => showOutcome(true)} />
      <div id="scan-report" role="status">
        {hasScanned && <Message>{status.scan_report}</Message>}
      </div>
    </section>
  );
}

/** The button that starts a scan, also while no check asks for one. */
function Scan({ onRepair }: { onRepair(): void }) {
  const intl = useIntl();
  const { error, loading, repair } = useRepair('');

  async function scan() {
    if (await repair(SCAN)) onRepair();
  }

  return (
    <>
      <div id="scan">
        <Button aria-describedby="scan-help" loading={loading} onClick={scan}>
          {intl.formatMessage(messages.scan)}
        </Button>
        <small id="scan-help">
          {intl.formatMessage(messages.scanHelp)}{' '}
          {intl.formatMessage(messages.scanIsSafe)}
        </small>
      </div>
      <FailureMessage error={error} />
    </>
  );
}

function Finding({ check, onRepair }: { check: Check; onRepair(): void }) {
  const intl = useIntl();
  const count = check.problems.length - PROBLEMS_SHOWN;
  // Unlike a check's own repair, this one always runs. So its report is never old.
  const name = check.reads_again ? SCAN : check.name;
  return (
    <Message id={`check-${check.name}`} className={`level-${check.level}`}>
      <div className="finding">
        <h3>{check.title}</h3>
        <span>{check.level_label}</span>
      </div>
      <ul>
        {check.problems.slice(0, PROBLEMS_SHOWN).map((problem, index) => (
          <li key={index}>{problem}</li>
        ))}
        {count > 0 && <li>{intl.formatMessage(messages.more, { count })}</li>}
      </ul>
      <Remedy
        message={check.remedy}
        link={check.link}
        repairs={check.repair ? [{ name, label: check.repair }] : []}
        path=""
        onRepair={onRepair}
      />
      {check.reads_again && (
        <small>{intl.formatMessage(messages.scanIsSafe)}</small>
      )}
    </Message>
  );
}
