import { Option } from 'commander';
import { writeLink } from '../../formats/link';
import { Refusal } from '../../model/refusal';
import { chooseGame, type ExportOptions, type Exporter } from './exporter';

export const linkExporter: Exporter<ExportOptions & { readonly site?: string }> = {
  extension: '.txt',
  mayBePlayTest: true,
  options: () => [new Option('--site <url>', 'for .txt: where the Coyote that plays the link is hosted')],
  async make(whole, options) {
    if (options.site === undefined)
      throw new Refusal('A .txt holds a link, which a hosted Coyote plays. Give its address with --site URL.');
    const { project, report } = chooseGame(whole, options);
    return { content: `${await writeLink(project, options.site, options.playTest)}\n`, report };
  },
};
