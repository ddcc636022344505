import { withBase } from '../base.ts';

export const exerciseAddress = (id: string): string => withBase(`/exercises/${id}/`);
export const lessonAddress = (slug: string): string => withBase(`/lessons/${slug}/`);
