interface Described {
  readonly label: string;
  readonly description: string;
}

export interface NumberProperty extends Described {
  readonly kind: 'number';
  readonly unit: string;
  readonly default: number;
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

export interface SwitchProperty extends Described {
  readonly kind: 'boolean';
  readonly default: boolean;
}

function number(
  label: string,
  unit: string,
  [value, min, max, step]: readonly [number, number, number, number],
  description: string,
): NumberProperty {
  return { kind: 'number', label, unit, default: value, min, max, step, description };
}

function onOrOff(label: string, value: boolean, description: string): SwitchProperty {
  return { kind: 'boolean', label, default: value, description };
}

/** All that a material says of a tile. Numbers are [default, least, most, step]. With every default, a tile is as if it had none. */
export const MATERIAL_PROPERTIES = {
  grip: number('Grip', '×', [1, 0.05, 4, 0.05], 'Multiplies acceleration and braking underfoot. Under 1 is slippery'),
  speed: number('Speed', '×', [1, 0.1, 2, 0.05], 'Multiplies the top speed of a hero who walks on it'),
  pushX: number('Push right', 'px/s', [0, -600, 600, 10], 'Carries what stands on it or is in it. Below 0 is left'),
  pushY: number('Push down', 'px/s', [0, -600, 600, 10], 'Carries what is in it. Below 0 is up'),
  bounce: number('Bounce', 'px/s', [0, 0, 2000, 10], 'The upward speed of what lands on it; 0 is no bounce'),
  liquid: onOrOff('Liquid', false, 'The hero swims in it, and things float'),
  crumbleTime: number(
    'Crumbles in',
    's',
    [0, 0, 60, 0.1],
    'How long it holds once he has stepped on it; 0 is for ever',
  ),
  returnTime: number('Returns in', 's', [0, 0, 60, 0.1], 'How long it stays away after crumbling; 0 is for ever'),
  wallsHold: onOrOff('Walls hold', true, 'He can slide down its sides and jump off them'),
} as const satisfies Record<string, NumberProperty | SwitchProperty>;

export type MaterialProperty = keyof typeof MATERIAL_PROPERTIES;
export const MATERIAL_PROPERTY_NAMES = Object.keys(MATERIAL_PROPERTIES) as MaterialProperty[];

export type MaterialValues = { readonly [Name in MaterialProperty]: (typeof MATERIAL_PROPERTIES)[Name]['default'] };

/** How a tile feels. Sprites know it by its name. Its push follows the cell's flips: see `flippedDirection`. */
export interface Material extends MaterialValues {
  readonly name: string;
}

/** How a tile without a material feels. */
export const PLAIN_MATERIAL = Object.fromEntries(
  MATERIAL_PROPERTY_NAMES.map((name) => [name, MATERIAL_PROPERTIES[name].default]),
) as MaterialValues;

export function material(name: string, values: Partial<MaterialValues> = {}): Material {
  return { name, ...PLAIN_MATERIAL, ...values };
}

/** Those of a new project. */
export const STARTER_MATERIALS: readonly Material[] = [
  material('ice', { grip: 0.2, wallsHold: false }),
  material('mud', { grip: 2, speed: 0.5 }),
  material('water', { liquid: true }),
  material('current', { liquid: true, pushX: 60 }),
  material('wind', { pushX: 80 }),
  material('conveyor-left', { pushX: -60 }),
  material('conveyor-right', { pushX: 60 }),
  material('trampoline', { bounce: 560 }),
  material('crumbling', { crumbleTime: 0.5, returnTime: 3 }),
];

export function findMaterial(
  { materials }: { readonly materials: readonly Material[] },
  name: string | undefined,
): Material | undefined {
  return name === undefined ? undefined : materials.find((one) => one.name === name);
}

export function feelsTheSame(a: MaterialValues, b: MaterialValues): boolean {
  return MATERIAL_PROPERTY_NAMES.every((name) => a[name] === b[name]);
}
