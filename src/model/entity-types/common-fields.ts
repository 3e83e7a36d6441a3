import type { Field } from '../fields';

export function facing(side: 'left' | 'right'): Field {
  return { kind: 'choice', label: 'Facing', default: side, choices: ['left', 'right'] };
}

export function speed(pixelsPerSecond: number, label = 'Speed'): Field {
  return { kind: 'number', label, default: pixelsPerSecond, min: 0, max: 2000, step: 5, unit: 'px/s' };
}

export function cells(label: string, count: number, max = 4096): Field {
  return { kind: 'number', label, default: count, min: 1, max, step: 1, unit: 'cells' };
}

export function seconds(label: string, value: number, description: string): Field {
  return { kind: 'number', label, description, default: value, min: 0, max: 600, step: 0.1, unit: 's' };
}

export function toggle(label: string, description: string): Field {
  return { kind: 'boolean', label, description, default: false };
}

export const alwaysAwake = toggle('Always awake', 'Acts even when far from the camera');
