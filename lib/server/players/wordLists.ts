// Abuse in the languages other than English, by the lists of the package naughty-words.
import de from "naughty-words/de.json" with { type: "json" };
import es from "naughty-words/es.json" with { type: "json" };
import fr from "naughty-words/fr.json" with { type: "json" };
import ja from "naughty-words/ja.json" with { type: "json" };
import pt from "naughty-words/pt.json" with { type: "json" };
import zh from "naughty-words/zh.json" with { type: "json" };

/** Listed, but a real name or an everyday word in one language or another. */
const INNOCENT = `bimbo bonze fick ficken fratze ische kimme lümmel mufti nackt nippel popel poppen rosette
  schiesser asesinato asno concha drogas heroína infierno maciza maldito marica martillo orina pinche
  pis semen trio verga bander bite bitte bordel con conne cul folle gerbe gerber meuf negro pédale
  péter pipi ramoner tanche trique zizi amador aranha ariano bissexual bosta burro camisinha
  cerveja comer consolo corno cu heterosexual homosexual inferno lésbica lolita mama pau pinto saco
  torneira xana 3p sm xx いたずら エスコート カント グロ スリット ディック なめ ハードコア ファンタジー
  フィスト フック ラティーナ ラバー レズビアン ローター 嫌い 支配 女の子 女王様 人種 挿入 噴出 誘惑 卍 両刀
  13 13点 九游 刚度 成人 激情 祖宗 私服 精子 老二 老母 花柳 肥西 野鸡 靠背 妈妈的 他奶奶 你妈 你娘 乳 卵 奶 性 幹 柒 鳩 尻 撚`;

/** Runs of one script. Japanese has no spaces, and ビッチ is no word of ジョコビッチ. */
const WORD = /\p{sc=Han}+|[\p{sc=Katakana}ー]+|\p{sc=Hiragana}+|\p{sc=Latin}+|\d+/gu;
/** A shorter word is often another without its accents: "cono", "Mose". */
const LONG_ENOUGH = 6;

const wordsOf = (text: string): string[] => text.normalize("NFKC").toLowerCase().match(WORD) ?? [];
const unaccented = (text: string): string =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize()
    .replaceAll("ß", "ss");

const innocent = new Set(INNOCENT.split(/\s+/));
const listed = [de, es, fr, pt, ja, zh]
  .flat()
  .map(wordsOf)
  .filter((words) => words.length > 0 && !innocent.has(words.join("")));
const phrases = listed
  .flatMap((words) => [words.join(" "), words.join("")])
  .flatMap((phrase) => (phrase.length < LONG_ENOUGH ? phrase : [phrase, unaccented(phrase)]))
  .map((phrase) => (/^\p{sc=Han}{2,}$/u.test(phrase) ? phrase : ` ${phrase} `));

/** Whole words count, and so do two Chinese characters or more anywhere. */
export function hasListedWord(name: string): boolean {
  const text = ` ${wordsOf(name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")).join(" ")} `;
  return phrases.some((phrase) => text.includes(phrase));
}
