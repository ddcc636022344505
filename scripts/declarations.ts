import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';
import { root } from './run.js';

/** Writes dist/types: the library's entry, and only those files that its types lead to. */
export function writeDeclarations(): void {
  const entry = join(root, 'library', 'index.ts');
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const program = ts.createProgram([entry], {
    ...ts.convertCompilerOptionsFromJson(config.compilerOptions, root).options,
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: root,
    outDir: join(root, 'dist', 'types'),
  });
  const files = new Set([entry]);
  for (const file of files) {
    const source = program.getSourceFile(file);
    if (source === undefined)
      throw new Error(`The library's types lead to ${file}, which is not in the package.`);
    const { diagnostics } = program.emit(source, (path, text) => {
      ts.sys.writeFile(path, text);
      for (const { fileName } of ts.preProcessFile(text).importedFiles)
        files.add(resolve(dirname(file), fileName));
    });
    const [fault] = diagnostics;
    if (fault)
      throw new Error(`${file}: ${ts.flattenDiagnosticMessageText(fault.messageText, '\n')}`);
  }
}
