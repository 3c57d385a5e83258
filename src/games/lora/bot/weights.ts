import type { Contract } from '../contracts.ts';
export const TRAINED = {} as Record<Contract, { par: number; scale: number; bytes: string }>;
