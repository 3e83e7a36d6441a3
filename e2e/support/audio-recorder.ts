import { expect, type Page } from '@playwright/test';
import { SAMPLE_RATE } from '../../src/audio/score';
import { cycles } from '../../src/audio/testing/measure';

interface Tap {
  /** Every block of samples that was not silent. */
  heard: number[];
  /** How many samples have been silent since. */
  quiet: number;
}

declare const tap: Tap;

/** Runs in the page. Whatever is connected to the speakers also goes to a worklet, which misses no sample. */
function installTap() {
  const state: Tap = { heard: [], quiet: 0 };
  Object.assign(globalThis, { tap: state });
  const code = `registerProcessor('tap', class extends AudioWorkletProcessor {
    process([[samples]]) { this.port.postMessage(samples?.some((each) => Math.abs(each) > 1e-4) && samples); return true; }
  })`;
  // oxlint-disable-next-line typescript/unbound-method -- it is called with its node below
  const connect = AudioNode.prototype.connect as (this: AudioNode, target: AudioNode) => AudioNode;
  const tapInto = async (node: AudioNode) => {
    await node.context.audioWorklet.addModule(URL.createObjectURL(new Blob([code], { type: 'text/javascript' })));
    const worklet = new AudioWorkletNode(node.context, 'tap', { numberOfOutputs: 0 });
    worklet.port.onmessage = ({ data }: MessageEvent<Float32Array | false | undefined>) => {
      state.quiet = data ? 0 : state.quiet + 128;
      if (data) state.heard.push(...data);
    };
    connect.call(node, worklet);
  };
  Object.assign(AudioNode.prototype, {
    connect(this: AudioNode, target: AudioNode) {
      if (target instanceof AudioDestinationNode) void tapInto(this);
      return connect.call(this, target);
    },
  });
}

/** Records what the page sends to the speakers. */
export class AudioRecorder {
  private constructor(private readonly page: Page) {}

  /** Call it before the page is visited. */
  static async on(page: Page) {
    await page.addInitScript(installTap);
    return new AudioRecorder(page);
  }

  /** Waits for a silence that lasts, by the audio's own clock, and gives all that was heard before it. */
  async untilQuiet(): Promise<Float32Array> {
    await this.page.evaluate(() => {
      tap.quiet = 0;
    });
    await this.page.waitForFunction((samples) => tap.quiet > samples, SAMPLE_RATE / 4);
    return Float32Array.from(await this.page.evaluate(() => tap.heard.splice(0)));
  }

  /** Waits for the next tenth of a second of sound, and gives its pitch from 0 to 63. */
  async pitch(): Promise<number> {
    await this.page.waitForFunction((samples) => tap.heard.length >= samples, SAMPLE_RATE / 10);
    const samples = await this.page.evaluate((count) => tap.heard.splice(0).slice(0, count), SAMPLE_RATE / 10);
    const hertz = cycles(Float32Array.from(samples)).map((cycle) => cycle.hertz);
    expect(hertz.length).toBeGreaterThan(5);
    return Math.round(33 + 12 * Math.log2(hertz.toSorted((a, b) => a - b)[hertz.length >> 1]! / 440));
  }
}
