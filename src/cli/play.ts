export async function play(_: unknown): Promise<number> {
  return 0;
}
