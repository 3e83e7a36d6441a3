import { useEffect, useState, type ReactNode } from 'react';
import type { ProjectRecord } from '../../session/records';
import { listRecords } from '../../storage/project-store';
import { Modal } from '../controls/Modal';
import { SearchBox, matches } from '../controls/SearchBox';
import { Tabs } from '../controls/Tabs';
import CheckpointsDialog from './CheckpointsDialog';
import { ProjectCard } from './ProjectCard';
import { useStored } from './stored';
import { Templates } from './Templates';

type ProjectsTab = 'mine' | 'templates' | 'bin';

const EMPTY = {
  mine: 'A project appears here as soon as you edit it. Start one under Templates.',
  bin: 'The bin is empty. What you move here stays until you delete it for good.',
};

function StorageNote({ records }: { records: unknown }): ReactNode {
  const [note, setNote] = useState('');
  useEffect(() => {
    const describe = async (): Promise<string> => {
      const [{ usage = 0 }, isKept] = await Promise.all([navigator.storage.estimate(), navigator.storage.persisted()]);
      const outlook = isKept
        ? "The browser keeps your projects until you clear this site's data."
        : 'The browser may clear your projects when space runs low, so keep a file of what matters.';
      return `${(usage / 1e6).toFixed(1)} MB in use. ${outlook}`;
    };
    void describe().then(setNote, () => {});
  }, [records]);
  return <span className="quiet">{note}</span>;
}

export default function ProjectsDialog(): ReactNode {
  const records = useStored(listRecords);
  const [chosen, setChosen] = useState<ProjectsTab>('mine');
  const [search, setSearch] = useState('');
  const [renaming, setRenaming] = useState<string>();
  const [inspected, setInspected] = useState<ProjectRecord>();
  if (inspected) return <CheckpointsDialog of={inspected} onClose={() => setInspected(undefined)} />;
  const all = typeof records === 'string' ? [] : records;
  const binned = all.filter(({ binnedAt }) => binnedAt);
  const inTab = chosen === 'bin' ? binned : all.filter(({ binnedAt }) => !binnedAt);
  const shown = inTab.filter(({ fileName, title }) => matches(search, fileName, title));
  const whyEmpty = (tab: keyof typeof EMPTY): string => {
    if (typeof records === 'string') return records;
    return inTab.length > 0 ? 'No project matches.' : EMPTY[tab];
  };
  return (
    <Modal
      title="Projects"
      className="gallery"
      keepsEscape={renaming !== undefined}
      extras={<StorageNote records={records} />}
    >
      <Tabs
        label="Which projects"
        tabs={[
          ['mine', 'In this browser'],
          ['templates', 'Templates'],
          ['bin', binned.length > 0 ? `Bin (${binned.length})` : 'Bin'],
        ]}
        chosen={chosen}
        onChoose={setChosen}
      >
        {chosen !== 'templates' && <SearchBox label="Search projects" value={search} onChange={setSearch} />}
      </Tabs>
      {chosen === 'templates' && <Templates />}
      {chosen !== 'templates' && shown.length === 0 && <p className="cards empty">{whyEmpty(chosen)}</p>}
      {chosen !== 'templates' && shown.length > 0 && (
        <ul className="cards" aria-label="Projects">
          {shown.map((record) => (
            <ProjectCard
              key={record.id}
              record={record}
              isRenaming={renaming === record.id}
              onRenaming={(isRenaming) => setRenaming(isRenaming ? record.id : undefined)}
              onCheckpoints={() => setInspected(record)}
            />
          ))}
        </ul>
      )}
    </Modal>
  );
}
