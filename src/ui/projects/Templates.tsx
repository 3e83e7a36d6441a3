import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../model/wording';
import type { Opened } from '../../session/opening';
import { useApp } from '../app/context';
import { SAMPLES, openNew, openSample, openTemplate, sampleUrl } from '../app/first-project';
import { Picture } from './Card';
import { usePreview } from './previews';

/** The samples that have no script, so that anyone can make one their own. */
const TEMPLATES = [
  { fileName: 'summit.json', name: 'Summit', note: 'A climb with dash and wall jump' },
  { fileName: 'isles.json', name: 'Isles', note: 'A map, water, keys and a boss' },
];
const OTHER_SAMPLES = SAMPLES.filter((sample) => !TEMPLATES.some(({ fileName }) => fileName === sample));

interface StartCardProps {
  name: string;
  note: string;
  open: () => Promise<Opened>;
  children: ReactNode;
}

function StartCard({ name, note, open, children }: StartCardProps): ReactNode {
  const { page, session } = useApp();
  const start = (): void => {
    page.setState({ dialog: null });
    void session.openWhenReady(`${name} was not opened.`, open);
  };
  return (
    <li className="card">
      <button
        type="button"
        className="card-main"
        aria-label={`Start from ${name}`}
        title="Start from it"
        onClick={start}
      >
        {children}
      </button>
      <strong>{name}</strong>
      <span className="quiet">{note}</span>
    </li>
  );
}

function TemplateCard({ fileName, name, note }: (typeof TEMPLATES)[number]): ReactNode {
  const preview = usePreview({ url: sampleUrl(fileName) });
  return (
    <StartCard name={name} note={note} open={() => openTemplate(fileName)}>
      <Picture preview={preview} />
    </StartCard>
  );
}

function SampleCard({ fileName }: { fileName: string }): ReactNode {
  const preview = usePreview({ url: sampleUrl(fileName) });
  const note = preview && 'title' in preview ? `${preview.title} · ${counted(preview.levels, 'level')}` : '';
  return (
    <StartCard name={fileName} note={note} open={() => openSample(fileName)}>
      <Picture preview={preview} />
    </StartCard>
  );
}

/** All that a project can start from: nothing, a template, or one of the samples with scripts. */
export function Templates(): ReactNode {
  return (
    <ul className="cards" aria-label="Templates">
      <StartCard name="A new project" note="Starter art and a bare level" open={openNew}>
        <span className="card-picture">
          <Plus size={28} />
        </span>
      </StartCard>
      {TEMPLATES.map((template) => (
        <TemplateCard key={template.fileName} {...template} />
      ))}
      {OTHER_SAMPLES.map((fileName) => (
        <SampleCard key={fileName} fileName={fileName} />
      ))}
    </ul>
  );
}
