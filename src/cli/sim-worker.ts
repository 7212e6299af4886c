import { parentPort, workerData } from 'node:worker_threads';
import { type Plan, playRun } from '../bot/run.ts';
import type { Content } from '../world/content/content.ts';

/** One thread of `septet sim`: it is sent a seed, and answers with the run. */

const { content, plan } = workerData as { content: Content; plan: Plan };

parentPort?.on('message', (seed: number) => parentPort?.postMessage(playRun(content, seed, plan)));
