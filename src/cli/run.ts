export async function run(_: unknown, __: unknown): Promise<number> {
  return 0;
}
