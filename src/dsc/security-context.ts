export type SecurityContext = 'current' | 'elevated' | 'restricted';

export function asSecurityContext(text: string | undefined): SecurityContext | undefined {
  return text === 'current' || text === 'elevated' || text === 'restricted' ? text : undefined;
}
