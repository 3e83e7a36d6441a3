import { XmlElement, XmlError, parseXml } from '@rgrove/parse-xml';
import { decodeText } from '../../model/file/read';
import { Refusal } from '../../model/refusal';
import { decoding } from '../source/file-errors';

type Json = Record<string, unknown>;

function children(element: XmlElement | undefined, name?: string): XmlElement[] {
  const all = element?.children ?? [];
  return all.filter((node): node is XmlElement => node instanceof XmlElement && (!name || node.name === name));
}

function child(element: XmlElement, name: string): XmlElement | undefined {
  return children(element, name)[0];
}

function valueOf(property: XmlElement): unknown {
  const { type, value = property.text } = property.attributes;
  if (type === 'class') return Object.fromEntries(propertiesOf(property).map(({ name, value }) => [name, value]));
  if (type === 'list') return children(property, 'item').map(valueOf);
  if (type === 'bool') return ['true', '1'].includes(value);
  return ['int', 'float', 'object'].includes(type!) && Number.isFinite(Number(value)) ? Number(value) : value;
}

function propertiesOf(element: XmlElement): { name?: string; value: unknown }[] {
  const list = children(child(element, 'properties'), 'property');
  return list.map((property) => ({ ...property.attributes, value: valueOf(property) }));
}

/** Its attributes, properties and image. */
function common(element: XmlElement): Json {
  const image = child(element, 'image');
  // A spread would give each of 20,000 objects a shape of its own, which makes all later work on them slow.
  return Object.assign({}, element.attributes, {
    properties: propertiesOf(element),
    image: image?.attributes.source,
    imagedata: image && child(image, 'data')?.text,
    transparentcolor: image?.attributes.trans,
  });
}

function pointsOf(shape: XmlElement | undefined): Json[] | undefined {
  const pairs = shape?.attributes.points?.match(/\S+/g)?.map((pair) => pair.split(','));
  return pairs?.map(([x, y]) => ({ x, y }));
}

function objectOf(element: XmlElement): Json {
  const text = child(element, 'text');
  return Object.assign(common(element), {
    ellipse: child(element, 'ellipse') && true,
    polygon: pointsOf(child(element, 'polygon')),
    polyline: pointsOf(child(element, 'polyline')),
    text: text && { text: text.text },
  });
}

function tilesetOf(element: XmlElement): Json {
  return {
    ...common(element),
    tileoffset: child(element, 'tileoffset')?.attributes,
    wangsets: children(child(element, 'wangsets')),
    tiles: children(element, 'tile').map((tile) => ({
      ...common(tile),
      animation: children(child(tile, 'animation')).map(({ attributes }) => attributes),
      objectgroup: { objects: children(child(tile, 'objectgroup'), 'object').map(objectOf) },
    })),
  };
}

function layersOf(parent: XmlElement): Json[] {
  return children(parent).flatMap((element): Json[] => {
    const { name: type } = element;
    if (type === 'group') return [{ ...common(element), type, layers: layersOf(element) }];
    if (type === 'imagelayer') return [{ ...common(element), type }];
    if (type === 'objectgroup')
      return [{ ...common(element), type, objects: children(element, 'object').map(objectOf) }];
    if (type !== 'layer') return [];
    const data = child(element, 'data');
    const cellsOf = (holder: XmlElement): unknown =>
      data?.attributes.encoding
        ? holder.text
        : children(holder, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0));
    const chunks = children(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: cellsOf(chunk) }));
    const cells = chunks.length > 0 ? { chunks } : { data: data && cellsOf(data) };
    return [{ ...common(element), ...data?.attributes, type: 'tilelayer', ...cells }];
  });
}

function rootOf(bytes: Uint8Array): XmlElement {
  try {
    // XML allows no blank line before its declaration. They are moved behind it, so that line numbers stay right.
    return parseXml(decodeText(bytes).replace(/^(\s+)(<\?xml[^>]*>)/, '$2$1')).root!;
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    // The library's message goes on to quote the file, which may be any file that a map names.
    const cause = error.message
      .split(/[:(\n]/)[0]!
      .trim()
      .toLowerCase();
    throw new Refusal(`Line ${error.line}, column ${error.column}: This is not valid XML (${cause}).`);
  }
}

/** A map, tileset or template in the shape of Tiled's JSON. No DTD is read, and no entity but XML's own. */
export function readXml(bytes: Uint8Array): Json {
  return decoding('The XML', () => {
    const root = rootOf(bytes);
    const tilesets = children(root, 'tileset').map(tilesetOf);
    if (root.name === 'tileset') return { ...tilesetOf(root), type: root.name };
    if (root.name === 'map') return { ...common(root), type: root.name, tilesets, layers: layersOf(root) };
    if (root.name !== 'template') throw new Refusal('This is XML, but no Tiled map, tileset or template.');
    return { type: root.name, tileset: tilesets[0], object: children(root, 'object').map(objectOf)[0] };
  });
}
