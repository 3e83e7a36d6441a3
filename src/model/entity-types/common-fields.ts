import type { Field, FieldOf } from '../fields';

export function facing(side: 'left' | 'right'): FieldOf<'choice'> {
  return { kind: 'choice', label: 'Facing', default: side, choices: ['left', 'right'] };
}

export function speed(pixelsPerSecond: number, label = 'Speed'): FieldOf<'number'> {
  return { kind: 'number', label, default: pixelsPerSecond, min: 0, max: 2000, step: 5, unit: 'px/s' };
}

export function cells(label: string, count: number, max = 4096): FieldOf<'number'> {
  return { kind: 'number', label, default: count, min: 1, max, step: 1, unit: 'cells' };
}

export function seconds(label: string, value: number, description: string): FieldOf<'number'> {
  return { kind: 'number', label, description, default: value, min: 0, max: 600, step: 0.1, unit: 's' };
}

export function amount(label: string, description: string, value: number, unit?: string): FieldOf<'number'> {
  return { kind: 'number', label, description, default: value, min: 0, max: 256, step: 1, ...(unit && { unit }) };
}

export function toggle(label: string, description: string): FieldOf<'boolean'> {
  return { kind: 'boolean', label, description, default: false };
}

export function channelField(label: string, channel: string, description: string): FieldOf<'channel'> {
  return { kind: 'channel', label, description, default: channel };
}

/** A trait's field, for a type that wants another default. */
export function withDefault<Given extends Field>(field: Given, value: Given['default']): Given {
  return { ...field, default: value };
}

export const alwaysAwake = toggle('Always awake', 'Acts even when far from the camera');
