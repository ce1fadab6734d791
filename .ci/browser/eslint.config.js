import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Names and chat must stay text.",
}));

export default [
  js.configs.recommended,
  {
    files: ["assets/web/*.js"],
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-restricted-properties": ["error", ...markup] },
  },
  { files: ["site/web/*.js"], languageOptions: { globals: { ...globals.worker, ...globals.serviceworker } } },
  { files: [".ci/browser/*.js"], languageOptions: { globals: globals.node } },
];
