/** The address of one of the site's own pages or files, wherever the site is mounted. */
export function withBase(path: string): string {
  return import.meta.env.BASE_URL + path.replace(/^\//, '');
}

export const exerciseAddress = (id: string): string => withBase(`/exercises/${id}/`);
export const lessonAddress = (slug: string): string => withBase(`/lessons/${slug}/`);
