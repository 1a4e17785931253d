import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

export default defineConfig(
  { ignores: ["dist", "test-results"] },
  js.configs.recommended,
  ts.configs.recommendedTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // `tsc` knows the globals of each file.
      "no-undef": "off",
    },
  },
  {
    // Each statement does one thing.
    rules: {
      curly: ["error", "multi-line"],
      "no-multi-assign": "error",
      "no-nested-ternary": "error",
      "no-return-assign": ["error", "always"],
      "no-sequences": ["error", { allowInParentheses: false }],
      "@typescript-eslint/no-meaningless-void-operator": "error",
      "@typescript-eslint/no-unused-expressions": "error",
      "no-restricted-syntax": [
        "error",
        { selector: "CallExpression[callee.property.name='forEach']", message: "Use `for...of`." },
        {
          selector:
            ":matches(VariableDeclarator[id.type='ArrayPattern'], AssignmentExpression[left.type='ArrayPattern']) > ArrayExpression",
          message: "Give each value a statement of its own.",
        },
        {
          selector: ":not(ExpressionStatement, ForStatement) > AssignmentExpression",
          message: "Make the assignment a statement of its own.",
        },
        {
          selector:
            "ReturnStatement > UnaryExpression[operator='void'], UnaryExpression[operator='void'] > :not(CallExpression, ChainExpression)",
          message: "Keep `void` for a promise that is not awaited.",
        },
      ],
    },
  },
);
