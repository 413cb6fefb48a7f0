// Notes a page's peer connections, so that a test can ask which candidates the open ones use.
(() => {
  // Weakly, because a browser allows a page only so many that it has not collected.
  const made = [];
  globalThis.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(...given) {
      super(...given);
      made.push(new WeakRef(this));
    }
  };

  async function pairOf(connection) {
    const stats = await connection.getStats();
    const all = [...stats.values()];
    const chosen = all.find((each) => each.selectedCandidatePairId)?.selectedCandidatePairId;
    // Firefox marks the pair itself.
    const pair = stats.get(chosen) ?? all.find((each) => each.selected);
    if (!pair) return null;
    const ends = [stats.get(pair.localCandidateId), stats.get(pair.remoteCandidateId)];
    return ends.map((end) => (end.relayProtocol ? "relay" : end.candidateType));
  }

  globalThis.candidatePairs = async () => {
    const open = made.map((ref) => ref.deref()).filter((c) => c?.connectionState === "connected");
    return (await Promise.all(open.map(pairOf))).filter(Boolean);
  };
})();
