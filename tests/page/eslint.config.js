import js from "@eslint/js";

export default [
  js.configs.recommended,
  // The type checker knows the browser's names, and those that one script gives the next.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } },
  {
    files: ["runtime/web/page/**"],
    languageOptions: { sourceType: "script" },
    rules: { "no-unused-vars": ["error", { vars: "local" }] },
  },
];
