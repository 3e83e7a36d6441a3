import type { ReactNode } from 'react';

export default function ReportPane(): ReactNode {
  return <section aria-label="Report" className="report" />;
}
