import js from "@eslint/js";
import typescript from "typescript-eslint";

export default [
  { ignores: ["page/protocol.ts"] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  {
    rules: {
      "no-undef": "off", // tsc knows better.
      "no-sequences": ["error", { allowInParentheses: false }],
      "prefer-const": ["error", { destructuring: "all" }],
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
      // Prettier leaves comments and strings as long as they are.
      "max-len": ["error", 100],
    },
  },
  {
    files: ["page/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "AwaitExpression:not(:function AwaitExpression)",
          message: "WebKit lets a second import() run while a top-level await is still waiting.",
        },
      ],
    },
  },
];
