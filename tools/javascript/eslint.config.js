// Lints the pages' scripts. Those that tsconfig.json excludes are older than these checks, and exempt until rewritten.

import js from "@eslint/js";
import { readFileSync } from "node:fs";

const { exclude } = JSON.parse(readFileSync(new URL("tsconfig.json", import.meta.url)));
const message = "iOS 15 or Chromium 85 lacks it.";

export default [
  { ignores: exclude.map((path) => path.replace("../../", "")) },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022 }, // for a class's fields, which both have
    rules: {
      "no-undef": "off", // tsc finds those, and knows the browser's names
      "eqeqeq": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      // The target in tsconfig.json keeps out newer built-ins. These are what it lets through and is easy to reach for.
      "no-restricted-properties": [
        "error",
        ...["replaceChildren", "submitter", "requestSubmit", "showModal"].map((property) => ({ property, message })),
        { object: "AbortSignal", message },
        { object: "crypto", property: "randomUUID", message },
      ],
      "no-restricted-globals": ["error", ...["structuredClone", "BroadcastChannel"].map((name) => ({ name, message }))],
      "no-restricted-syntax": [
        "error",
        { selector: "CallExpression[callee.property.name=addEventListener] > ObjectExpression > Property[key.name=signal]", message },
        { selector: "CallExpression[callee.name=addEventListener] > ObjectExpression > Property[key.name=signal]", message },
        { selector: "Literal[value=/:(is|has|where)\\(/]", message },
        { selector: "StaticBlock, BinaryExpression > PrivateIdentifier", message },
      ],
    },
  },
];
