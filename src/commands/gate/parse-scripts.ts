/** The check of every script by PowerShell's parser, which `what-if` and `apply` make. */
import { nameOfScript, scriptFinding, type InlineScript } from '../../evaluate/scripts.js';
import type { Finding } from '../../findings/finding.js';
import { parseScripts, type ScriptSyntaxError } from '../../resources/powershell-parser.js';
import type { ResourceSetup } from '../../resources/setup.js';

/** A missing parser only gives a note, since an earlier instance may install it. */
export async function findSyntaxErrors(
  scripts: readonly InlineScript[],
  setup: ResourceSetup,
): Promise<{ findings: Finding[]; notes: string[] }> {
  const results = await Promise.all(
    [...new Set(scripts.map(({ program }) => program))].map(async (program) => {
      const own = scripts.filter((script) => script.program === program);
      const texts = [...new Set(own.map(({ text }) => text))];
      const errors = await parseScripts(program, texts, setup);
      if (typeof errors === 'string') {
        const count = own.length === 1 ? '1 script' : `${own.length} scripts`;
        return { findings: [], notes: [`The syntax of ${count} was not checked beforehand, because ${errors}.`] };
      }
      const byText = new Map(texts.map((text, index) => [text, errors[index]]));
      return { findings: own.flatMap((script) => findingOf(script, byText.get(script.text))), notes: [] };
    }),
  );
  return { findings: results.flatMap(({ findings }) => findings), notes: results.flatMap(({ notes }) => notes) };
}

function findingOf(script: InlineScript, error: ScriptSyntaxError | undefined): Finding[] {
  if (error === undefined) return [];
  const { start, end, id, message } = error;
  // The parser's words may quote a part of the script, which redaction would not recognise as a part of a secret.
  const words = script.desired.taints.has(script.key) ? `${id}.` : (message.split(/\r?\n/)[0] ?? '');
  // What is missing has an empty extent just after the text that needs it.
  const at = end > start ? start : Math.max(0, start - 1);
  const sentence = `${nameOfScript(script)} has a syntax error. PowerShell says: ${words}`;
  return [{ ...scriptFinding(script, sentence, at, Math.max(1, end - start)), defaultOf: undefined }];
}
