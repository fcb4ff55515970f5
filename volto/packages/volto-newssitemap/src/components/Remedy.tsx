import UniversalLink from '@plone/volto/components/manage/UniversalLink/UniversalLink';
import type { Link } from '../rest';

type Props = { message: string; link: Link | null };

/** A sentence, followed by the link to the place where one can act on it. */
export default function Remedy({ message, link }: Props) {
  return (
    <p>
      {message}{' '}
      {link && <UniversalLink href={link.url}>{link.label}</UniversalLink>}
    </p>
  );
}
