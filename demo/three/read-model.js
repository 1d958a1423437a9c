// Reads a glTF model from files that a visitor has given, and from nowhere else.
import { Box3, LoadingManager } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

const MAX_MEGABYTES = 256;
/** Beyond these, the camera's limits around the model would leave the range of its options. */
const SMALLEST = 1e-9;
const LARGEST = 1e12;

const COMPRESSIONS = {
  KHR_draco_mesh_compression: 'Draco',
  EXT_meshopt_compression: 'meshopt',
  KHR_meshopt_compression: 'meshopt',
  KHR_texture_basisu: 'Basis',
};

/** An error whose message is meant for the visitor. */
class Refusal extends Error {}

const isLocal = (uri) => typeof uri === 'string' && /^(data|blob):/.test(uri);

/** glTF asks for escaped links, but some exporters write a file's name as it is. */
function unescaped(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function findFile(uri, files) {
  const written = String(uri).split(/[/\\]/).at(-1);
  const name = unescaped(written);
  const file = files.find((each) => [name, written].includes(each.name));
  if (file) return file;
  throw new Refusal(
    `It needs “${name.slice(0, 80)}”. Give that file along with it: this page downloads nothing.`,
  );
}

/** Runs before the loader reads any data, and points each link at one of the files. */
function prepare(json, files, urls) {
  const compression = json.extensionsRequired?.find((name) => Object.hasOwn(COMPRESSIONS, name));
  if (compression) {
    throw new Refusal(`It uses ${COMPRESSIONS[compression]} compression. Export it without.`);
  }
  for (const link of [...(json.buffers ?? []), ...(json.images ?? [])]) {
    if (link.uri === undefined || isLocal(link.uri)) continue;
    link.uri = URL.createObjectURL(findFile(link.uri, files));
    urls.push(link.uri);
  }
}

/** The loader keeps a node's name as it was written, but not a mesh's. */
function nameNodesAfterMeshes({ nodes = [], meshes }) {
  for (const node of nodes) node.name ||= meshes?.[node.mesh]?.name;
}

async function parse(file, files) {
  const urls = [];
  // Whatever an extension may link to, nothing gets past this to the network.
  const manager = new LoadingManager().setURLModifier((url) => (isLocal(url) ? url : 'data:,'));
  const loader = new GLTFLoader(manager).register((parser) => ({
    name: 'local_files',
    beforeRoot() {
      prepare(parser.json, files, urls);
      nameNodesAfterMeshes(parser.json);
    },
  }));
  try {
    return (await loader.parseAsync(await file.arrayBuffer(), '')).scene;
  } finally {
    for (const url of urls) URL.revokeObjectURL(url);
  }
}

function measure(model) {
  const bounds = model && new Box3().setFromObject(model, true);
  if (!bounds || bounds.isEmpty()) throw new Refusal('It has nothing to draw.');
  const reach = Math.max(bounds.min.length(), bounds.max.length());
  if (bounds.min.distanceTo(bounds.max) > SMALLEST && reach < LARGEST) return bounds;
  throw new Refusal('Its size is zero, enormous or not a number.');
}

/** A mesh's name, or else that of the nearest group around it, or else its material's. */
export function nameOfPart(mesh) {
  for (let object = mesh; object; object = object.parent) {
    if (object.userData.name) return String(object.userData.name);
  }
  return mesh.material.name;
}

/** Gives `{ name, model, bounds }`, or rejects with a message for the visitor. */
export async function readModel(files) {
  const file = files.find(({ name }) => /\.(glb|gltf)$/i.test(name));
  try {
    if (!file) throw new Refusal('Choose a .glb or .gltf file.');
    if (file.size > MAX_MEGABYTES * 2 ** 20) throw new Refusal(`It is over ${MAX_MEGABYTES} MB.`);
    const model = await parse(file, files);
    return { name: file.name, model, bounds: measure(model) };
  } catch (cause) {
    const reason = cause instanceof Refusal ? cause.message : 'It is damaged, or is not glTF 2.0.';
    throw new Error(`Can’t show ${(file ?? files[0]).name}. ${reason}`, { cause });
  }
}
