import type { Article } from '../rest';
import Remedy from './Remedy';

/** Until when an article is listed, or all the reasons why it is not. */
export default function Verdict({ article }: { article: Article }) {
  if (article.listed) return <p>{article.message}</p>;
  return (
    <>
      {article.reasons.map(({ code, message, link }) => (
        <Remedy key={code} message={message} link={link} />
      ))}
    </>
  );
}
