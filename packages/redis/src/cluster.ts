// A cluster refuses a script whose keys lie in different slots, as a delivery's key and its former keys do.

/** Ordinary clients whose server has turned out to be a cluster, as a hosted Redis behind one address can be. */
const foundClustered = new WeakSet<object>();

/** Whether each script sent through this client must keep to one key. */
export function isCluster(client: object): boolean {
  // ioredis marks its Cluster with `isCluster`, and node-redis's has `masters`.
  return (client as { isCluster?: boolean }).isCluster === true || "masters" in client || foundClustered.has(client);
}

/** Whether the error is a cluster's refusal of several keys. If so, `isCluster` is true of the client from now on. */
export function revealsCluster(client: object, error: unknown): boolean {
  if (!String(error).includes("CROSSSLOT")) return false;
  foundClustered.add(client);
  return true;
}
