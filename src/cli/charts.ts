import { join } from 'node:path';
import type { AnyStateMachine } from 'xstate';
import { causeOf, InputError } from '../files/problems.ts';
import { writeKeepingOld } from '../files/writing.ts';
import { mermaidOf } from '../machines/diagrams/mermaid.ts';
import { MACHINES, outlineOf } from '../machines/diagrams/outline.ts';

interface ChartsOptions {
  format: 'mermaid' | 'svg';
  out?: string;
}

function machineNamed(name: string): AnyStateMachine {
  const machine = MACHINES.find(({ id }) => id === name.toLowerCase());
  if (machine !== undefined) return machine;
  throw new InputError(`There is no chart "${name}"; the charts are ${MACHINES.map(({ id }) => id).join(', ')}.`);
}

const PAGE_HEADING = `# The charts

\`septet charts\` writes this page from the machines themselves. An arrow from \`any\` leaves whichever state beside it is
active. Events that change only a chart's context are not drawn.
`;

function pageOf(machines: AnyStateMachine[]): string {
  const sections = machines.map((machine) => `## ${machine.id}\n\n\`\`\`mermaid\n${mermaidOf(machine)}\`\`\`\n`);
  return [PAGE_HEADING, ...sections].join('\n');
}

/** Prints one chart bare and several as a Markdown page, or writes a file for each. */
export async function writeCharts(names: string[], { format, out }: ChartsOptions): Promise<void> {
  const machines = names.length === 0 ? MACHINES : names.map(machineNamed);
  if (out === undefined && machines.length > 1) {
    if (format === 'svg') throw new InputError('An SVG holds one chart. Name one, or give a folder with --out.');
    process.stdout.write(pageOf(machines));
    return;
  }
  for (const machine of machines) {
    const text =
      format === 'svg'
        ? await (await import('../machines/diagrams/svg.ts')).svgOf(outlineOf(machine))
        : mermaidOf(machine);
    if (out === undefined) process.stdout.write(text);
    else writeInto(out, `${machine.id}.${format === 'svg' ? 'svg' : 'mmd'}`, text);
  }
}

function writeInto(folder: string, name: string, text: string): void {
  const file = join(folder, name);
  try {
    writeKeepingOld(file, text);
  } catch (error) {
    throw new InputError(`Cannot write ${file}: ${causeOf(error)}.`);
  }
  console.log(file);
}
