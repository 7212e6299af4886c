/** `septet/testing`: draw a map, press keys in the real screens, and read what they show. No test runner is needed. */
export { drive, type Play } from './play.ts';
export { type SceneOptions, scene } from './scene.ts';
export { type Screen, type ScreenOptions, screenOf } from './screen.tsx';
