import { Button } from 'semantic-ui-react';
import UniversalLink from '@plone/volto/components/manage/UniversalLink/UniversalLink';
import { focusAround } from '../focus';
import { useRepair } from '../repairs';
import type { Link, Repair } from '../rest';
import FailureMessage from './FailureMessage';

type Props = {
  message: string;
  link: Link | null;
  repairs: Repair[];
  /** Where the repairs are sent: an article's path, or empty for the site. */
  path: string;
  onRepair(): void;
};

/** A sentence, with the link and the buttons by which one can act on it. */
export default function Remedy(props: Props) {
  const { message, link, repairs, path, onRepair } = props;
  const { error, loading, repair } = useRepair(path);

  async function press(button: Element, name: string) {
    if (!(await repair(name))) return;
    focusAround(button);
    onRepair();
  }

  return (
    <div className="remedy">
      <p>
        {message}{' '}
        {link && <UniversalLink href={link.url}>{link.label}</UniversalLink>}
      </p>
      {repairs.map(({ name, label }) => (
        <Button
          key={name}
          primary
          loading={loading}
          onClick={(event) => press(event.currentTarget, name)}
        >
          {label}
        </Button>
      ))}
      <FailureMessage error={error} />
    </div>
  );
}
