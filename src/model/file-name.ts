/** A name that every file system takes, made from any text. */
export function safeFileName(text: string, ending = '.json'): string {
  const stem = text.replace(/[^\p{L}\p{M}\p{N} _().-]+/gu, '-').replace(/^[-. ]+|[-. ]+$/g, '');
  return `${stem.slice(0, 80) || 'untitled'}${ending}`;
}
