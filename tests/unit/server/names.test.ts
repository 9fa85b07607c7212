import { describe, expect, it } from "vitest";
import { MAX_NAME_LENGTH } from "@/lib/api/player";
import { acceptableName, skeleton } from "@/lib/server/players/names";
import { t as names } from "@/lib/messages/en/names";
import { OFFERED } from "@/lib/messages/languages";
import { generateName, looksGenerated } from "@/lib/server/players/generatedNames";
import { translate } from "@/lib/server/translations";

const refused = (names: string[]) => names.filter((name) => !acceptableName(name).ok);
const list = (text: string) => text.split(/,\s*/);

describe("a name", () => {
  it("is welcome in any script, and as any real name", () => {
    const names =
      list(`Zoë, 李明, محمد, שרה, Нина, Ελένη, प्रिया, สมศักดิ์, မြို့, علی\u200cرضا, Nguyễn Thị Phúc,
      O'Brien, J. R., X, 👩\u200d🚀 Ada, ❤️, 007, <b>Hi</b>, Robert'); DROP--, Scunthorpe, Penistone,
      Dickens, Dickson, Dick Van Dyke, Hancock, Cockburn, Cummings, Fagan, Fukuda, Li Fu, Yamashita,
      Kshitij, Shital, Analía, Anusha, Assad, Cassandra, Titus, Tito, Sexton, Essex, Montenegro,
      Nazia, Nigel, Niger, Wankhede, Pornthip, Arsenal, Grape, Therapist, Pedro, Classic Bass,
      Ana L, Ass1st, Peacock, Jeff Uckfield, Rabbit Chaser, Marc Untermann, Chris Hitchens,
      Prickly Pear, Scatter, Titan, Analyst, Cumin`);
    expect(refused(names)).toEqual([]);
  });

  it("is refused when abusive, however it is dressed", () => {
    const names =
      list(`fuck, FUCK you, motherfucker, f u c k, f.u.c.k, fuuuck, ｆｕｃｋ, fück, fuсk, sh1t, $hit,
      s h i t, shithead, BigDick, Big Dick, Dick Head, dick, a55hole, b1tch, cunt, xXcuntXx, n1gger, faggot,
      Hitler88, nazi, KKK, wanker, slut69, pussyslayer, Mr Penis, shit_player, bullshit, ilovefucking`);
    expect(names.filter((name) => acceptableName(name).ok)).toEqual([]);
  });

  it.each([
    ["", /at least one/],
    ["  ...  ", /at least one/],
    ["x".repeat(MAX_NAME_LENGTH + 1), /at most 24/],
    ["two\nlines", /control/],
    ["nul\0", /control/],
    ["\u202egnp.exe", /control/],
    ["zero\u200bwidth", /invisible/],
    ["joined\u200dlatin", /invisible/],
    ["\u3164", /invisible/],
    ["half\ud83d", /control/],
    ["Z\u0351\u036b\u0343\u036a\u0302algo", /accents/],
  ])("%j is refused with its cause", (name, cause) => {
    expect(acceptableName(name)).toMatchObject({ ok: false, error: expect.stringMatching(cause) });
  });

  it("is tidied, and counted in characters as a reader sees them", () => {
    expect(acceptableName("\ufeff Zoe\u0308\u00a0  B \r\n")).toEqual({ ok: true, value: "Zoë B" });
    expect(acceptableName("👍🏽".repeat(MAX_NAME_LENGTH)).ok).toBe(true);
  });

  it("is welcome as a real name in each language, even one that a word list has", () => {
    const names =
      list(`Concha García, Marica, João Pinto, Lolita, Xana, Pau Gasol, Luis Verga, Ana Aranha,
      Rosette Dupont, Mufti Ahmed, Karl Fick, Con Murphy, Juan con Eva, Bitte Larsson, Mose,
      Pede, Cono, Connie, Putin, Culotta, Marschall, Hürel, Scheidt, Mama Rosa, Jürgen Schiesser, Cu Chi,
      ジョコビッチ, かなめ, カント, グローリア, デブラ, 山田成人, 花柳寿輔, 鳩山, 江尻, 王性初, 李幹, 陈柒, 奶茶,
      Player 13, SM Lee`);
    expect(refused(names)).toEqual([]);
  });

  it("is refused when abusive in another language", () => {
    const names =
      list(`Arschloch, du Hurensohn, SCHEISSE, Scheiße99, KleineFotze, Gilipollas, cabron, Coño,
      hijo de puta, HijoDePuta, connard_42, Salope, encule, fils-de-pute, Caralho, filho da puta, ビッチ,
      ｾｯｸｽ, おっぱい星人, 傻逼, 我操你妈, 王八蛋123, 屌`);
    expect(names.filter((name) => acceptableName(name).ok)).toEqual([]);
  });

  it.each(OFFERED)("is always acceptable when generated in %s", (language) => {
    const t = translate(names, language);
    const [adjectives, animals] = [t("adjectives").split(" "), t("animals").split(" ")];
    const all = adjectives!.flatMap((adjective, row) =>
      animals!
        .filter((_, column) => process.env.FULL_TESTS || (row + column) % 8 === 0)
        .map((animal) => t("generated", { adjective, animal, number: "4242" })),
    );
    expect(Math.min(adjectives!.length, animals!.length)).toBeGreaterThanOrEqual(40);
    expect(refused(all)).toEqual([]);
    expect(
      [generateName(language), generateName(language, 6), "Ada 42"].map(looksGenerated),
    ).toEqual([true, true, false]);
  });
});

describe("skeletons", () => {
  it.each([
    ["Alice", list("alice, ALICE, Аlice, AIice, A1ice, Ａｌｉｃｅ, 𝐀lice, A lice, Alice., Alicе")],
    ["Tom", list("T0m, Torn, TOM, Τοm")],
    ["Нина Гус", list("нина гус, НИНА ГУС, Hина Гyc")],
  ])("of %s and its look-alikes are equal", (name, others) => {
    expect(others.filter((other) => skeleton(other) !== skeleton(name))).toEqual([]);
  });

  it("differ for different names, and never change, since they are stored", () => {
    expect(list("Alice, Alicia, Zoë, Zoe, 李明, Tom 10").map(skeleton)).toEqual(
      list("allce, allcla, zoe\u0308, zoe, 李明, tornlo"),
    );
  });
});
