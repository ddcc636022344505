/** The address of one of the site's own pages or files, wherever the site is mounted. */
export function withBase(path: string): string {
  return import.meta.env.BASE_URL + path.replace(/^\//, '');
}
