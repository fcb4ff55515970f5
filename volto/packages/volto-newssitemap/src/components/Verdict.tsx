import type { ArticleStatus } from '../rest';
import Remedy from './Remedy';

type Props = { article: ArticleStatus; path: string; onRepair(): void };

/** Until when an article is listed, or all the reasons why it is not. */
export default function Verdict({ article, ...props }: Props) {
  if (article.listed) return <p>{article.message}</p>;
  return (
    <>
      {article.reasons.map((note) => (
        <Remedy key={note.code} {...note} {...props} />
      ))}
    </>
  );
}
