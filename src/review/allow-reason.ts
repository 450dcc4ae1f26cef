/** What stands for the reason in the posted comments and the manual. */
const TEMPLATE_REASON = /^\W*(?:your\s+)?reason(?:\s+here|\s+above the line)?\W*$/i;

export function isTemplateReason(reason: string): boolean {
  return TEMPLATE_REASON.test(reason);
}
