// Turns one file of TypeScript or JSX into JavaScript, with whatever the user has that can.
'use strict';

const { createRequire } = require('module');
const { Failure } = require('./failure.js');

/** @typedef {(code: string, name: string) => string} Compiler It throws an error that has any `line` that is at fault. */

/** @param {string} name */
const isTypeScript = (name) => /\.(m?tsx?|jsx)$/.test(name);

/** @type {Record<string, (tool: any) => Compiler>} By package. */
const COMPILERS = {
  esbuild: (esbuild) => (code, sourcefile) => {
    try {
      const loader = sourcefile.endsWith('x') ? 'tsx' : 'ts';
      return esbuild.transformSync(code, { loader, sourcefile, target: `node${process.versions.node}`, sourcemap: 'inline' }).code;
    } catch (error) {
      const [{ text, location }] = Object(error).errors;
      throw Object.assign(new SyntaxError(text), { line: location?.line });
    }
  },
  typescript: (ts) => (code, fileName) => {
    const compilerOptions = { target: ts.ScriptTarget.ES2022 ?? 'esnext', module: 'esnext', jsx: 'react', inlineSourceMap: true };
    const { outputText, diagnostics: [problem] } = ts.transpileModule(code, { fileName, compilerOptions, reportDiagnostics: true });
    if (!problem) return outputText;
    const line = code.slice(0, problem.start).split('\n').length;
    throw Object.assign(new SyntaxError(ts.flattenDiagnosticMessageText(problem.messageText, ' ')), { line });
  },
  'node:module': ({ stripTypeScriptTypes }) => stripTypeScriptTypes && ((code) => stripTypeScriptTypes(code)),
};

/** @param {string} file Of the project whose packages are used. @returns {Compiler | null} */
function findCompiler(file) {
  for (const [name, wrap] of Object.entries(COMPILERS)) {
    try {
      const compiler = wrap(createRequire(file)(name));
      if (compiler) return compiler;
    } catch {
      // The project does not have that package.
    }
  }
  return null;
}

/** @param {string} code @param {string} name For errors. @param {string} file */
function compileTypeScript(code, name, file) {
  const compile = findCompiler(file);
  if (!compile) {
    throw new Failure(`${name} is TypeScript, and nothing here can build it: run 'npm install --save-dev esbuild' ` +
      'beside it, or use Node 22.13 or later');
  }
  try {
    return compile(code, name);
  } catch (error) {
    const { line, message } = Object(error);
    throw new Failure(`${name}${line ? `:${line}` : ''}: SyntaxError: ${message}`);
  }
}

module.exports = { compileTypeScript, findCompiler, isTypeScript };
