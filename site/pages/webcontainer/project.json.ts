import { projectFiles } from '../../runner/webcontainer/project-files.ts';

export async function GET(): Promise<Response> {
  return Response.json(await projectFiles());
}
