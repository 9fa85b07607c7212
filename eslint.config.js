import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

/** What each folder of lib may import besides itself. */
const RULES = ["messages", "engine", "notation", "game"];
const LAYERS = {
  messages: [],
  engine: ["messages"],
  notation: ["messages", "engine"],
  game: RULES,
  solver: ["engine"],
  analysis: [...RULES, "solver"],
  session: [...RULES, "analysis", "table"],
  table: RULES,
  api: RULES,
  learn: [...RULES, "solver", "analysis", "session", "table", "api"],
  client: [...RULES, "solver", "analysis", "session", "table", "api", "learn"],
  server: [...RULES, "solver", "api"],
  cli: [...RULES, "solver", "api", "server"],
};
const PURE_LAYERS = [...RULES, "session", "table", "learn"];

const DATABASE = {
  group: ["@prisma/*", "pg", "@electric-sql/*", "@/lib/server/generated/*"],
  message: "Only lib/server touches the database.",
};
const UPWARD = { group: ["../*"], message: "Import other folders through @/." };

const ROUTER = {
  group: ["next/link", "next/navigation"],
  message: "Next's router is left out of the build. Use a plain link, or `location`.",
};

const SPOKEN =
  "JSXAttribute[name.name=/^(aria-(label|valuetext|description)|label|title|lead|hint|note|alt|placeholder)$/]";
/** Two words that begin as a sentence does, unless they are for a programmer. */
const SENTENCE =
  ":matches(Literal[value=/^[A-Z][a-z]+ [a-z]/], TemplateElement[value.raw=/^[A-Z][a-z]+ [a-z]/]):not(NewExpression *)";
const outsideCatalogue = (selector) => ({
  selector,
  message: "A player's words belong in lib/messages.",
});

const WORDED_EARLY = {
  selector: "CallExpression[callee.name=/^(t|common)$/]:not(:function *)",
  message: "One module serves every language. Ask for words inside a function.",
};

function forbidImports(files, patterns) {
  return {
    files,
    rules: { "no-restricted-imports": ["error", { patterns: [...patterns, ROUTER] }] },
  };
}

function layerRule([layer, allowed]) {
  const others = Object.keys(LAYERS).filter((name) => name !== layer && !allowed.includes(name));
  const wrongWay = {
    group: ["@/app/*", "@/components/*", ...others.map((name) => `@/lib/${name}/*`)],
    message: `lib/${layer} may import only: ${[layer, ...allowed].join(", ")}.`,
  };
  const patterns = layer === "server" ? [wrongWay, UPWARD] : [wrongWay, UPWARD, DATABASE];
  return forbidImports([`lib/${layer}/**`], patterns);
}

export default defineConfig(
  globalIgnores([".next", "dist", "lib/*/generated", "next-env.d.ts", "test-results"]),
  js.configs.recommended,
  {
    files: ["**/*.{ts,tsx}"],
    ignores: ["tests/**"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  // AssemblyScript has 64-bit integers.
  { files: ["lib/solver/kernel/*"], rules: { "no-loss-of-precision": "off" } },
  { files: ["tests/**/*.ts"], extends: [typescript.configs.recommended] },
  {
    files: ["**/*.{js,mjs}"],
    languageOptions: { globals: { console: "readonly", process: "readonly", URL: "readonly" } },
  },
  { files: ["{app,components}/**"], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ["{app,components}/**/*.tsx"],
    rules: {
      "no-restricted-syntax": [
        "error",
        ...[
          "JSXText[value=/^(?!\\s*Faceup\\s*$)[^]*[a-zA-Z]{2}/]",
          `${SPOKEN} > Literal[value=/[a-zA-Z]/]`,
          ...[SPOKEN, "JSXElement", "JSXFragment"].flatMap((parent) =>
            ["", " > :matches(ConditionalExpression, LogicalExpression)"].flatMap((choice) => [
              `${parent} > JSXExpressionContainer${choice} > Literal[value=/[a-zA-Z]{2}/]`,
              `${parent} > JSXExpressionContainer${choice} > TemplateLiteral > TemplateElement[value.raw=/[a-zA-Z]{2}/]`,
            ]),
          ),
          SENTENCE,
        ].map(outsideCatalogue),
        WORDED_EARLY,
      ],
    },
  },
  {
    files: ["components/**/*.ts", "lib/{analysis,client,learn,session,table}/**"],
    rules: { "no-restricted-syntax": ["error", outsideCatalogue(SENTENCE), WORDED_EARLY] },
  },
  ...Object.entries(LAYERS).map(layerRule),
  forbidImports(["app/**"], [DATABASE, UPWARD]),
  forbidImports(
    ["components/**"],
    [
      { group: ["@/app/*", "@/lib/server/*", "@/lib/cli/*"], message: "This runs in the browser." },
      DATABASE,
      UPWARD,
    ],
  ),
  {
    files: PURE_LAYERS.map((layer) => `lib/${layer}/**`),
    rules: {
      "no-restricted-globals": ["error", "window", "document", "performance", "crypto", "process"],
      "no-restricted-properties": [
        "error",
        { object: "Date", property: "now" },
        { object: "Math", property: "random" },
      ],
    },
  },
);
