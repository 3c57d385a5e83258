/** A server that has not renewed its leases for this long may be evicted. */
export const LEASE_MS = 5000;

/** One of the servers that share a store. */
export interface Peer {
  readonly id: string;
  /** Where the others reach it. */
  readonly url: string;
  /** What a request carries to prove that it comes from one of them. */
  readonly secret: string;
  /** Of its assets. */
  readonly version: string;
}

export interface Lookup {
  readonly code: string;
  /** The length of its journal. */
  readonly lines: number;
  /** What its holder has noted on the lease, which starts empty. Undefined when nobody holds one. */
  readonly note: string | undefined;
}

/**
 * Says which server owns each journal. While one holds a lease, the store refuses the others' appends.
 * `test/storage/leases-contract.ts` is the suite that any implementation must pass.
 */
export interface Leases {
  /** This server's. */
  readonly id: string;
  /** With `succeeds`, it evicts any server at the same URL, which this one has evidently replaced. */
  join(self: Omit<Peer, 'id'>, succeeds: boolean): Promise<void>;
  /**
   * Renews all this server's leases at once, and gives the servers that are left. Undefined when it has been evicted.
   * With `evicts`, it first evicts those whose time has run out, which frees their journals.
   */
  renew(evicts: boolean): Promise<Peer[] | undefined>;
  leave(): Promise<void>;
  /** Takes the lease on a journal, if there is such a journal. Gives the other server that holds it, if one does. */
  claim(code: string): Promise<Peer | undefined>;
  release(code: string): Promise<void>;
  /** Changes the notes on this server's own leases. */
  note(notes: ReadonlyMap<string, string>): Promise<void>;
  /** In the order of the codes. */
  lookUp(codes: readonly string[]): Promise<Lookup[]>;
}
