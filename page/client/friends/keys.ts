// The secrets of an invitation: where to meet, and how a guest knows the host again.

import { fromBase64Url, toBase64Url } from "#ui/browser/files";

/** Makes each guess at a code slow. docs/operators/static-app.md has the arithmetic. */
const ROUNDS = 200_000;
const CURVE = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };

const { subtle } = crypto;
const bytesOf = (text: string) => new TextEncoder().encode(text);

/** Relays see only a hash of `place`. The password encrypts what they carry. */
export async function secretsOf(invitation: string) {
  const code = await subtle.importKey("raw", bytesOf(invitation), "PBKDF2", false, ["deriveBits"]);
  const how = { name: "PBKDF2", hash: "SHA-256", salt: bytesOf("ninetynine"), iterations: ROUNDS };
  const bits = new Uint8Array(await subtle.deriveBits(how, code, 256));
  return { place: toBase64Url(bits.slice(0, 16)), password: toBase64Url(bits.slice(16)) };
}

export async function newHostKey() {
  const { privateKey } = await subtle.generateKey(CURVE, true, ["sign"]);
  return subtle.exportKey("jwk", privateKey);
}

/** Both ends' certificates, so that a proof is of no use on any other connection. */
function nameOf({ localDescription, remoteDescription }: RTCPeerConnection) {
  const text = `${localDescription?.sdp}\n${remoteDescription?.sdp}`.toLowerCase();
  return bytesOf([...new Set(text.match(/^a=fingerprint:\S+ \S+/gm))].sort().join());
}

export interface Proof {
  key: string;
  signature: string;
}

export async function prove(hostKey: JsonWebKey, connection: RTCPeerConnection): Promise<Proof> {
  const own = await subtle.importKey("jwk", hostKey, CURVE, false, ["sign"]);
  const signature = new Uint8Array(await subtle.sign(CURVE, own, nameOf(connection)));
  return { key: `${hostKey.x}.${hostKey.y}`, signature: toBase64Url(signature) };
}

export async function isProved({ key, signature }: Proof, connection: RTCPeerConnection) {
  try {
    const [x, y] = key.split(".");
    const jwk = { kty: "EC", crv: CURVE.namedCurve, x, y };
    const theirs = await subtle.importKey("jwk", jwk, CURVE, false, ["verify"]);
    return await subtle.verify(CURVE, theirs, fromBase64Url(signature), nameOf(connection));
  } catch {
    return false;
  }
}
